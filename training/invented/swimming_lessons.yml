slots:
  swimmer: {questions: ["Who is the swimmer?", "Who takes the lesson?"], values: [Noah, Amina, Kiran Shah, Lucy]}
  teacher: {questions: ["Which instructor?", "Who teaches it?"], values: [Marta, Deshawn, Mrs Okafor, Henrik]}
  relation: {questions: ["Who is the swimmer to you?", "Which relationship word is used?"], values: [son, twins, wife, stepdaughter]}
  stroke: {questions: ["Which stroke or skill?", "What is being practised?"], values: [backstroke, diving, treading water, butterfly]}
  group: {questions: ["What is the class called?", "Which named group?"], values: [Ducklings, Stage Four, Little Otters, Aqua Tots]}
  pool: {questions: ["Which pool?", "At what venue?"], values: [Riverside, Oak Park Baths, the Y, Northgate]}
  format: {questions: ["What format, such as private or group?", "Which word says how the lesson is run?"], values: [private, group, one-to-one, intensive]}
  level: {questions: ["What ability, such as beginner or advanced?", "Level?"], values: [beginner, advanced, intermediate, improver]}
  order: {questions: ["Which in the sequence, such as next or last?", "Which word picks the lesson by order?"], values: [next, last, first, final]}
  day: {questions: ["On which day?", "What is the date of the lesson?"], values: [Saturday, tomorrow, "9 April", next week]}
  time: {questions: ["At what time?", "What time of day is the lesson?"], values: ["4pm", morning, half past nine, noon]}
  new_day: {questions: ["Which day should it move to?", "New date?"], values: [Sunday, the week after, "the 20th", Wednesday]}
  reason: {questions: ["What is the reason?", "Why?"], values: [she has a cold, we are away, the car broke down, it clashes with football]}
intents:
  book_lesson:
    names: [ENROL_SWIMMER, lesson_create]
    descriptions: [book a swimming lesson, sign someone up]
    says: |
      Sign [Isla](swimmer) and [Rafi](swimmer) up for [Starfish](group)
      i want a [private](format) lesson [tuesday](day) at [6](time)
      Can you get [my [son](relation)](swimmer>find_swimmer) in with [Paolo](teacher)
      im 45 and its time i learned to swim
      Book [beginner](level) [front crawl](stroke) at [Hillcrest](pool)
      we'll take the [first](order) free spot on [Saturday](day)
      [Keisha](teacher) for [Tomas](swimmer), [10:30](time) please
      put [my [niece](relation)](swimmer>find_swimmer) down for the [crash course](format)
  cancel_lesson:
    names: [lesson_cancel, NOT_COMING]
    descriptions: [cancel a lesson, say a swimmer will miss it]
    says: |
      [Omar](swimmer) won't be there [today](day), [he has an ear infection](reason)
      cancel the [next](order) one
      We can't make [5 pm](time) because [the bus isn't running](reason)
      count us out
      Let [Bridget](teacher) know [my [girls](relation)](swimmer>find_swimmer) will miss [Dolphins](group)
      scrap [friday](day) [morning](time) at [Kingsway](pool)
      Drop my [one-to-one](format) as [I've hurt my shoulder](reason)
      no swimming for [Pia](swimmer) or [Jun](swimmer) [this week](day)
  move_lesson:
    names: [reschedule, CHANGE_BOOKING]
    descriptions: [move a lesson to another day, reschedule]
    says: |
      Move [Monday](day)'s lesson to [Thursday](new_day)
      can we do [sunday](new_day) instead of [saturday](day)
      Push [Leah](swimmer)'s [4 o'clock](time) to [next week](new_day), [she has a school trip](reason)
      need a different slot
      Shift [my [husband](relation)](swimmer>find_swimmer)'s [final](order) session to [the 18th](new_day)
      [tomorrow](new_day) would suit better for [Seahorses](group)
      Rearrange the one with [Viktor](teacher) since [I'm working late](reason)
      swap [3 March](day) for [10 March](new_day)
  pause_lessons:
    names: [membership_freeze, takeABreak]
    descriptions: [pause lessons for a while, keep the place during a break]
    says: |
      Freeze our lessons for [August](day)
      [Ade](swimmer) needs a break [his arm is in plaster](reason)
      Can you hold our place while [we're moving house](reason)
      pause it for now
      Put [my [daughter](relation)](swimmer>find_swimmer)'s [Sharks](group) spot on hold
      suspend the [group](format) classes from [monday](day)
      We'd like some time off but want to keep [Salma](teacher)
      stop billing for [Eva](swimmer) and [Max](swimmer) till were back
  lesson_time:
    names: [whenIsLesson, booking_time_query]
    descriptions: [ask when a booked lesson is, check lesson times]
    says: |
      When's [Hamza](swimmer)'s [next](order) lesson?
      what time are we on [wednesday](day)
      Is [Turtles](group) still at [9](time)
      when do we swim
      What day does [[my [sister](relation)](swimmer>find_swimmer)'s [boy](relation)](swimmer>find_swimmer) go
      date of my [last](order) [breaststroke](stroke) session
      Am I due at [Lakeside](pool) [this](day) [evening](time)
      when am i with [Coach Lin](teacher)
  who_teaches:
    names: [GET_INSTRUCTOR, staff_query]
    descriptions: [ask who teaches a class, find an instructor]
    says: |
      Who's taking [Penguins](group) [tomorrow](day)?
      is it [Femi](teacher) or [Carol](teacher) at [11](time)
      Who does [Sasha](swimmer) have this term
      whos good with nervous kids
      Which coach does [advanced](level) [butterfly](stroke)
      who had [my [grandson](relation)](swimmer>find_swimmer) for his [previous](order) class
      Does [Anil Rao](teacher) work at [Central Baths](pool)
      teachers name?
  find_classes:
    names: [timetable_search, LIST_CLASSES]
    descriptions: [see which classes are offered, check for spaces]
    says: |
      Are there any [intermediate](level) classes on [Sundays](day)?
      whats on at [Meadow Lido](pool)
      Is there room in [Water Babies](group) at [ten](time)
      anything for [tumble turns](stroke) or [diving](stroke)
      What do you offer for adults
      [semi-private](format) [weekday](day) [afternoons](time)
      Show me [novice](level) sessions, not the private ones
      does [Giulia](teacher) have spaces
  check_progress:
    names: [progressReport, SWIMMER_LEVEL]
    descriptions: [ask how a swimmer is doing, see badges and progress]
    says: |
      How's [Mila](swimmer) getting on with [floating](stroke)?
      is [my [eldest](relation)](swimmer>find_swimmer) ready for [Stage Five](group)
      Am I improving?
      what did [Joao](teacher) say about the [latest](order) lesson
      Did [Ali](swimmer), [Ren](swimmer) and [Cora](swimmer) get their badges on [Saturday](day)
      is [Ebony Clarke](swimmer) still a [beginner](level)
      Can [[Nina](swimmer)'s [brother](relation)](swimmer>find_swimmer) do [backstroke](stroke) yet
      report card
  general_faq:
    names: [faq_pool, askAnything]
    descriptions: [ask a general question, ask about prices or kit or facilities]
    says: |
      Do we need goggles?
      how much is a [private](format) lesson
      Is there parking at [Westfield Leisure](pool)
      can i watch [Tadpoles](group) from the side
      How warm is the water
      what should [Yosef](swimmer) bring to his [first](order) class
      Do the lockers take a £1 coin
      is the cafe open [sunday](day) at [8am](time)
  find_swimmer:
    names: [GET_FAMILY, relative_lookup]
    descriptions: [identify a swimmer by relationship, look up a family member]
