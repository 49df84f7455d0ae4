slots:
  supporter:
    questions: ["Which person is involved?", "Who is following the patient's recovery?"]
    values: [Ingrid, Kwame Boateng, Mei, Dr Salazar]
  related_to:
    questions: ["Whose relative or carer is it?", "Who does that person belong with?"]
    values: [my, our, her, Tobias]
  relation:
    questions: ["What is that person to them, such as physio or sister?", "Which relationship?"]
    values: [physio, niece, surgeon, carer]
  remark:
    questions: ["What is it about?", "What should be written down?"]
    values: [the swelling has gone down, walk to the shops unaided, trouble sleeping on one side, buy a softer mat]
  patient:
    questions: ["Who is the routine or progress for?", "Who does the exercises?"]
    values: [me, my, I, us, them]
  when:
    questions: ["When, or for how long?", "What time is meant?"]
    values: ["Monday at 9:15am", tonight, "20 minutes", next Friday evening]
  detail:
    questions: ["What does the user want to know, such as how long or benefits?", "Which property is asked about?"]
    values: [how long, how many, risks, how often]
  movement:
    questions: ["Which action is asked about?", "What is done with the body?"]
    values: [hold, stretch, ice, strengthen]
  quality:
    questions: ["How is it described?", "What sort should it be?"]
    values: [gentle, seated, stiff, advanced]
  exercise:
    questions: ["Which exercise?", "What is the move called?"]
    values: [heel slides, bird dog, wall sits, chin tucks]
  body_part:
    questions: ["Which part of the body?", "Where on the body is it?"]
    values: [knee, lower back, wrist, left hip]
  condition:
    questions: ["What topic or condition is the advice on?", "What is being treated?"]
    values: [sciatica, tennis elbow, recovery after a fall, posture]
  routine_name:
    questions: ["What is the routine called or for?", "Which name does the routine have?"]
    values: [desk break, ski prep, Bendy Ben, holiday]
  position:
    questions: ["Which one in the order, such as first or last?", "Which position?"]
    values: [first, last, next, third]
intents:
  CREATE_ROUTINE:
    names: [newRoutine, plan_build]
    descriptions: [make a new exercise routine, set up a fresh rehab plan]
    says: |
      Can you make [me](patient) a [gentle](quality) routine for [tomorrow at 7am](when)
      new routine called [Wobbly Legs](routine_name)
      Set up a [gardening](routine_name) routine for [us](patient) with [squats](exercise) and [lunges](exercise)
      [i](patient) need something for [frozen shoulder](condition), about [15 minutes](when)
      Build the routine that [[my](related_to) [physio](relation) [Anneke](supporter)](supporter>who_is) suggested
      start from scratch with a blank routine
      Please put together a [seated](quality) routine for [Walter](patient)
  routine_start:
    names: [BEGIN_WORKOUT, letsgo]
    descriptions: [begin an existing routine, start exercising]
    says: |
      Let's do [my](patient) [wake up](routine_name) routine
      ok mat is out, go
      Start the routine from the [second](position) exercise
      run the [marathon](routine_name) routine for [ten minutes](when)
      [We](patient) are ready for the [ankle](body_part) work [now](when)
      play the routine [Farid](supporter) sent
      Begin the routine [[Lola](related_to)'s [trainer](relation)](supporter>who_is) made for [her](patient)
  routine_drop_exercise:
    names: [removeMove, EX_DEL]
    descriptions: [take an exercise out of a routine, stop including a move]
    says: |
      Take [planks](exercise) out of [my](patient) routine
      no more [clamshells](exercise) until [Thursday morning](when)
      Drop the [last](position) one from the [office](routine_name) routine because [it makes my fingers tingle](remark)
      [[our](related_to) [doctor](relation)](supporter>who_is) wants the [step ups](exercise) gone
      Lose the [bridges](exercise), not the leg raises
      get rid of anything [standing](quality) in the routine
      Please remove [calf raises](exercise) and note that [the stairs were enough](remark)
  faq_exercise:
    names: [ASK_ADVICE, rehab_info_query]
    descriptions: [ask about exercises or recovery, general physiotherapy questions]
    says: |
      [How long](detail) should I [hold](movement) a [side plank](exercise) for [core strength](condition)
      [how often](detail) do you [ice](movement) a [swollen](quality) [knee](body_part)
      What are the [risks](detail) of [stretching](movement) a [torn](quality) [hamstring](body_part)
      [how many](detail) [slow](quality) [heel drops](exercise) help with [Achilles pain](condition)
      What's the [best way](detail) to [tape](movement) a [weak](quality) [thumb](body_part)
      [benefits](detail) of [massaging](movement) the [foot](body_part) for [plantar fasciitis](condition)
      [How much](detail) can I [bend](movement) the [hip](body_part) after [joint replacement surgery](condition)
      is there a [weight limit](detail) for [assisted](quality) [dips](exercise) in [pregnancy](condition)
      Tell me the [difficulty](detail) of [single leg](quality) [deadlifts](exercise) for [balance](condition)
      [how far](detail) should you [turn](movement) a [sore](quality) [neck](body_part) with [whiplash](condition)
  addDiaryNote:
    names: [LOG_NOTE, diary_write]
    descriptions: [write a note in the recovery diary, record how things went]
    says: |
      Note that [my knee clicked on the stairs](remark) [yesterday at 6pm](when)
      jot down [felt dizzy after the lunges](remark)
      Leave a note for [Priya](supporter) and [Callum](supporter) about [the blue band snapping](remark)
      make a note to [drop the heel more slowly](remark)
      Write a note to [take [burpees](exercise) off the [beach](routine_name) routine](remark>routine_drop_exercise)
      note for [[mum](relation)](supporter>who_is) saying [the walking frame is too low](remark)
      Put down that I have to [share [my](patient) progress with [[my](related_to) [surgeon](relation)](supporter>who_is)](remark>shareProgress)
  set_goal:
    names: [GOAL_NEW, recoveryTarget]
    descriptions: [set a recovery goal, say what the patient is aiming for]
    says: |
      [I](patient) want to [climb Snowdon with Jo](remark) by [next June](when)
      goal for [Hamid](patient) is to [tie his own shoes](remark)
      By [the 5th](when) [I](patient) should be able to [drive again](remark)
      new target [ten laps of the pool](remark)
      Can you set [us](patient) a goal
      give the [tennis](routine_name) routine a goal to [serve without wincing](remark)
      Add a goal to [finish the whole [Iron Spine](routine_name) routine](remark>routine_start) [Sunday at noon](when)
  shareProgress:
    names: [progress_share, SEND_REPORT]
    descriptions: [let someone see the progress, share results with a person]
    says: |
      Share [my](patient) progress with [Yuki](supporter), [Dev](supporter) and [Marta](supporter)
      let [[my](related_to) [daughter](relation) [Chiara](supporter)](supporter>who_is) see how [i](patient) did [this week](when)
      Give [Dr Okonkwo](supporter) the [shoulder](body_part) results
      [[Bashir](related_to)'s [nurse](relation)](supporter>who_is) needs [his](patient) numbers [tomorrow at 10](when)
      Can [[grandad](relation)](supporter>who_is) follow the [bedtime](routine_name) routine results
      send the [latest](when) report to [Sofia Lindgren](supporter) not Erik
      Show [[his](related_to) [coach](relation)](supporter>who_is) the chart
  progress_show:
    names: [viewHistory, STATS_GET]
    descriptions: [look at past exercise, see how recovery is going]
    says: |
      How did [I](patient) do [last Tuesday evening](when)
      [how many](detail) [push ups](exercise) has [Nadia](patient) done [today](when)
      Is [my](patient) [elbow](body_part) getting any better
      stats please
      Did [they](patient) finish the routine
      show me the [first](position) session of the [cycling](routine_name) routine
      I've got five minutes to spare so bring up the charts
  who_is:
    names: [FIND_SUPPORTER, care_circle_lookup]
    descriptions: [find a person by who they are to someone, look up a carer or relative]
    says: |
      Who is [my](related_to) [physio](relation)
      look up [Esme](related_to)'s [carer](relation)
      Is [our](related_to) [son](relation) [Teo](supporter) on here
      find [grandma](relation)
      What's [her](related_to) [consultant](relation) called
      details for [Ravi Menon](supporter)
      Who was [Gus](related_to)'s [therapist](relation) [last year](when)
