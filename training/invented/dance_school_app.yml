slots:
  someone:
    questions: ["Who is the other person?", "With whom is it, or who should be told?"]
    values: [Marisa, Kofi Boateng, Ji-woo, Miss Petrova]
  connection_of:
    questions: ["Whose partner, teacher or relative is it?", "Which word shows whose they are?"]
    values: [my, our, their, Bianca]
  connection:
    questions: ["What are they to that person?", "Which role word is used, such as partner or mum?"]
    values: [partner, instructor, mum, fiancé]
  remark:
    questions: ["What's it about?", "What is the purpose or message?"]
    values: [work on my turns, the bus is running late, a sore left knee, tidy up the ending]
  dancer:
    questions: ["Who is it for, such as me or us?", "Whose class or routine is it?"]
    values: [me, my, I, us, the boys]
  slot_time:
    questions: ["Which day and time?", "When, or how long for?"]
    values: ["Monday at 6:15pm", tonight, next term, "40 minutes"]
  enquiry:
    questions: ["What is the user asking, such as price or how long?", "Which detail do they want?"]
    values: [price, how long, dress code, how many]
  doing:
    questions: ["Which action is asked about?", "What would the dancer do?"]
    values: [learn, hold, practise, hire]
  grade:
    questions: ["Which adjective describes it?", "What level or quality?"]
    values: [beginner, advanced, slow, soft]
  move:
    questions: ["Which step or move?", "What movement is meant?"]
    values: [pirouette, box step, body roll, shuffle]
  style:
    questions: ["Which style of dance?", "What kind of dancing is it?"]
    values: [salsa, ballet, Irish dancing, lindy hop]
  occasion:
    questions: ["What goal or occasion is the question about?", "What is the topic?"]
    values: [a first dance, better posture, grade exams, a school audition]
  routine_name:
    questions: ["What is the routine called or for?", "What title does the routine go by?"]
    values: [finale, Moonlight, spring show, Red Hats]
  session_word:
    questions: ["What sort of session, such as class or workshop?", "Which noun names the session?"]
    values: [class, lesson, workshop, rehearsal]
intents:
  school_info_query:
    names: [faq_classes, ABOUT_SCHOOL]
    descriptions: [ask about classes and fees, general question about the school]
    says: |
      [How much](enquiry) is it to [join](doing) a [beginner](grade) [tango](style) [class](session_word)?
      [minimum age](enquiry) to [start](doing) [competitive](grade) [street dance](style)
      [How many](enquiry) [private](grade) [lessons](session_word) to [prepare](doing) for [a wedding dance](occasion)?
      [dress code](enquiry) for the [adult](grade) [ballet](style) [workshop](session_word) on [saturday at 2](slot_time)
      What's the [fee](enquiry) to [repeat](doing) [intermediate](grade) [tap](style) for [medal tests](occasion)?
      is there parking, im coming from Waltz Road
  moveHelp:
    names: [ASK_TECHNIQUE, step_tips]
    descriptions: [ask how to do a move, get technique advice]
    says: |
      [How long](enquiry) does it take to [master](doing) a [double](grade) [pirouette](move)?
      [how many](enquiry) counts to [hold](doing) a [low](grade) [dip](move) in [rumba](style)
      What's the right [tempo](enquiry) to [practise](doing) a [basic](grade) [time step](move)?
      [how often](enquiry) to [drill](doing) [deep](grade) [pliés](move) for [stronger ankles](occasion)
      [Difficulty](enquiry) of a [backwards](grade) [moonwalk](move) for [a talent contest](occasion)
      how do you [lead](doing) a [spin](move)
  BOOK_CLASS:
    names: [class_reserve, signMeUp]
    descriptions: [book a class or lesson, reserve a place]
    says: |
      Put [me](dancer) down for [flamenco](style) [Thursday at 7pm](slot_time)
      [we](dancer) want a [lesson](session_word) with [Anatoly](someone) to [stop treading on each other](remark)
      Is there room for [the twins](dancer) in the [taster](session_word) [tomorrow morning](slot_time)?
      book [me](dancer) [kathak](style) with [[Sana](connection_of)'s [teacher](connection)](someone>people_find)
      A [rehearsal](session_word) for [our](dancer) [showcase](routine_name) routine, [90 minutes](slot_time) please
      fancy trying [bachata](style) or [kizomba](style), not salsa
  CANCEL_CLASS:
    names: [class_drop, cantMakeIt]
    descriptions: [cancel a booked class, give up a place]
    says: |
      [I](dancer) can't make it [tonight](slot_time)
      cancel [our](dancer) [lesson](session_word) and say [we both have a cold](remark)
      Take [them](dancer) out of [jazz](style) on [the 16th](slot_time)
      scrap the [session](session_word) with [[my](connection_of) [coach](connection) [Renata](someone)](someone>people_find)
      Please free up that place
  MOVE_CLASS:
    names: [class_reschedule, swapTime]
    descriptions: [change the time of a class, rebook for another day]
    says: |
      Shift [my](dancer) [class](session_word) to [next Friday evening](slot_time)
      could [we](dancer) do [5:30 on wednesday](slot_time) instead
      [[My](connection_of) [husband](connection)](someone>people_find) is working, so make the [foxtrot](style) [Sunday at 11am](slot_time)
      push the [practice](session_word) back [half an hour](slot_time)
      That time doesn't suit any more
  routine_new:
    names: [CREATE_ROUTINE, choreoStart]
    descriptions: [create a routine, start putting steps together]
    says: |
      Start a new routine
      make [us](dancer) a [disco](style) routine called [Glitterball](routine_name)
      Build an [easy](grade) routine with a [grapevine](move) and a [kick ball change](move)
      new [audition](routine_name) routine for [me](dancer) to [show off my jumps](remark)
      [The seniors](dancer) need a routine by [May 2nd](slot_time)
  routine_play:
    names: [SHOW_ROUTINE, runThrough]
    descriptions: [watch a saved routine, go through the steps of a routine]
    says: |
      Let's see the routine again
      walk through [my](dancer) [latest](slot_time) routine
      Show the [pirate](routine_name) routine that [[our](connection_of) [choreographer](connection)](someone>people_find) filmed [last Tuesday](slot_time)
      play the routine from the [lift](move)
      How does the [opening](routine_name) routine go?
  routine_share:
    names: [SEND_ROUTINE, passOnSteps]
    descriptions: [share a routine with people, send the steps to someone]
    says: |
      Send the routine to [Imani](someone), [Luca](someone) and [Freya](someone)
      show [[nana](connection)](someone>people_find) [my](dancer) [solo](routine_name) routine saying [look what I learned today](remark)
      Share the [Bollywood Nights](routine_name) routine with [[Ezra](connection_of)'s [partner](connection) [Wanjiru](someone)](someone>people_find)
      get the routine to [Paolo Conti](someone) and ask him to [book a [rehearsal](session_word) for [monday at 8](slot_time)](remark>BOOK_CLASS)
      [[Her](connection_of) [understudy](connection)](someone>people_find) needs the routine to [learn the second half](remark)
  leave_note:
    names: [TELL_STAFF, noteForTeacher]
    descriptions: [leave a note at the school, pass something on to a teacher]
    says: |
      Tell [[my](connection_of) [teacher](connection)](someone>people_find) that [I left my shoes in Studio 2](remark)
      note for [Madame Leclerc](someone) about [the costume being too long](remark)
      Ask the [[receptionist](connection)](someone>people_find) to [cancel [our](dancer) [samba](style) [class](session_word)](remark>CANCEL_CLASS)
      let [Dario](someone) and [Keiko](someone) know [Mia is going home with Jack](remark)
      Leave a note from [us](dancer) saying [thank you for a lovely term](remark)
      ask [[his](connection_of) [tutor](connection) [Bram](someone)](someone>people_find) to [make a [warm up](routine_name) routine](remark>routine_new)
  people_find:
    names: [WHO_IS_WHO, lookupPerson]
    descriptions: [find a person by their role, ask who someone is]
    says: |
      Who's [my](connection_of) [partner](connection) [this Saturday](slot_time)?
      who is [Nadia](connection_of)'s [instructor](connection)
      Show me [our](connection_of) [pianist](connection) [Emeka](someone)
      whos the [principal](connection)
      Does [Valentina Cruz](someone) still work here?
