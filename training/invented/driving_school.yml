slots:
  session:
    questions: ["What is booked, such as a lesson or a test?", "Which word names the kind of appointment?"]
    values: [lesson, test, course, assessment]
  gearbox:
    questions: ["Manual or automatic?", "Which kind of transmission, such as manual or auto?"]
    values: [manual, automatic, auto, stick]
  order:
    questions: ["Which one in sequence, such as next or last?", "Which word gives its place in order?"]
    values: [next, last, first, earliest]
  when:
    questions: ["What day or time?", "When, or for how long?"]
    values: ["Tuesday at 4pm", two hours, next week, Saturday morning]
  new_when:
    questions: ["When should it be moved to?", "What is the new time?"]
    values: [Thursday, "5:30", the week after, Monday lunchtime]
  instructor:
    questions: ["Which instructor?", "Who is teaching?"]
    values: [Mr Hussain, Denise, Kwabena, Olga Marin]
  learner:
    questions: ["Who is learning to drive?", "Which pupil is it for?"]
    values: [Aaliyah, Josh Kim, Mateus, Freya]
  skill:
    questions: ["Which driving skill?", "What do you want to practise in the car?"]
    values: [parallel parking, hill starts, roundabouts, reversing]
  topic:
    questions: ["Which theory topic?", "What subject from the rule book?"]
    values: [road signs, stopping distances, speed limits, right of way]
  pickup:
    questions: ["Where should we collect you?", "What is the meeting place?"]
    values: [home, "22 Birch Close", college, Tesco car park]
  reason:
    questions: ["Why?", "What reason is given?"]
    values: [I have flu, my shift changed, I lost my glasses, we are away]
  relation:
    questions: ["How is the person related?", "What are they to someone?"]
    values: [son, niece, friend, wife]
  related_to:
    questions: ["Whose relative or friend is it?", "Who are they related to?"]
    values: [my, our, Dina, Marek]
intents:
  BOOK_SESSION:
    names: [scheduleDrive, booking_new]
    descriptions: [book a lesson or test, arrange time behind the wheel]
    says: |
      Book an [automatic](gearbox) [lesson](session) with [Sandra](instructor) on [Friday at 3](when)
      [[my](related_to) [daughter](relation)](learner>get_person) just turned 17 and wants to start
      I need [90 minutes](when) on [motorway driving](skill) and [merging](skill)
      get me behind the wheel
      Can you put [Tiago](learner) and [Nell](learner) down for the [earliest](order) [mock test](session)?
      [manual](gearbox) [tomorrow 9am](when) from [the library](pickup)
      Sign [[Asha](related_to)'s [brother](relation)](learner>get_person) up for a [refresher](session)
  MOVE_SESSION:
    names: [rescheduleDrive, booking_shift]
    descriptions: [move a booking to another time, reschedule a lesson or test]
    says: |
      Move my [Monday](when) [lesson](session) to [Wednesday at 2](new_when)
      can we do [6pm](new_when) rather than [4pm](when)
      Push the [next](order) one back, [I've got an exam at school](reason)
      need a different day
      [[My](related_to) [son](relation)](learner>get_person)'s [test](session) has to shift to [mid July](new_when)
      ask [Gurpreet](instructor) if [sunday](new_when) works instead
      Bring [Leila](learner)'s [night driving](skill) slot forward to [this evening](new_when)
  CANCEL_SESSION:
    names: [dropDrive, booking_remove]
    descriptions: [cancel a booking, call off a lesson or test]
    says: |
      I can't make it [today](when), [I've sprained my ankle](reason)
      scrap my [lesson](session) with [bill](instructor)
      Call it off
      [[our](related_to) [nephew](relation)](learner>get_person) is dropping out of the [course](session)
      Cancel the [last](order) two because [money is tight](reason)
      no driving for [Oksana](learner) [next week](when)
      Please take me off the [stick shift](gearbox) [class](session) on [the 8th](when)
  booking_when_query:
    names: [showSchedule, NEXT_LESSON_TIME]
    descriptions: [ask when a booking is, see upcoming lessons]
    says: |
      When's my [next](order) [lesson](session)?
      am i driving [this weekend](when)
      What time is [Farid](instructor) coming to [the office](pickup)?
      what have i got booked
      Which day is [[my](related_to) [wife](relation)](learner>get_person)'s [exam](session)?
      times for [cian](learner) and [mei](learner)
      How long until my [first](order) go at [dual carriageways](skill)?
  booking_who_query:
    names: [whichInstructor, GET_TEACHER]
    descriptions: [ask who the instructor is, find who teaches something]
    says: |
      Who's taking me out on [Thursday](when)?
      which of your people teach [auto](gearbox)
      Is it [Rhona](instructor) or [Mr Adeyemi](instructor) for my [assessment](session)?
      who have i got
      Who's good with [clutch control](skill)?
      name of [Benji](learner)'s teacher
      Who did [[[my](related_to) [friend](relation)](related_to>get_person)'s [sister](relation)](learner>get_person) learn with?
  changePickup:
    names: [SET_MEETING_POINT, pickup_update]
    descriptions: [change where the learner is collected, set a pickup place]
    says: |
      Pick me up from [work](pickup) [tomorrow](when), not home
      tell [Yolanda](instructor) im at [5 Quarry Road](pickup)
      I'll be somewhere else this time
      collect [Idris](learner) at [Westfield Academy](pickup)
      Start the [next](order) [lesson](session) from [the gym](pickup) as [our street is closed](reason)
      meet outside [lidl](pickup) instead
      Fetch [[my](related_to) [grandson](relation)](learner>get_person) from [the sports hall](pickup) on [Tuesdays](when)
  changeInstructor:
    names: [SWITCH_TEACHER, instructor_replace]
    descriptions: [ask for a different instructor, switch teacher]
    says: |
      I'd like someone else, [he keeps shouting](reason)
      switch me to [Noreen](instructor)
      Can [Pia](learner) go with [Anton Weiss](instructor) from [next month](when)?
      me and my teacher dont click
      Give me a different person for [bay parking](skill)
      move me over to [chen](instructor) since [i want a calmer teacher](reason)
      Could a woman take over my [manual](gearbox) [lessons](session)?
  progress_report:
    names: [amIReady, SHOW_PROGRESS]
    descriptions: [ask how a learner is doing, check readiness for the test]
    says: |
      Am I ready for my [test](session)?
      hows [[my](related_to) [stepson](relation)](learner>get_person) getting on with [junctions](skill)
      What did [Moira](instructor) think of my [three point turn](skill) [last Friday](when)?
      am i any good yet
      Show me [Santiago Ruiz](learner)'s scores on [hazard perception](topic)
      feedback from the [latest](order) [drive](session)
      Have my [mirror checks](skill) and [steering](skill) improved?
  theoryquiz:
    names: [PRACTICE_QUESTIONS, quiz_start]
    descriptions: [practise theory questions, start a quiz]
    says: |
      Quiz me on [road markings](topic)
      [ten minutes](when) of questions on [first aid](topic) and [tyre safety](topic)
      Let's revise
      ask [Hamza](learner) some stuff about [traffic lights](topic)
      Give me the questions I got wrong [yesterday](when)
      drill me on [towing rules](topic) but skip signs
      Redo the [previous](order) set on [pedestrian crossings](topic)
  faq_prices:
    names: [lessonCost, GET_FEES]
    descriptions: [ask about prices, find out what lessons or tests cost]
    says: |
      How much is a [two hour](when) [lesson](session)?
      is [automatic](gearbox) dearer than [manual](gearbox)
      What do you charge?
      do i get a deal on the [first](order) one
      Does [Lorenzo](instructor) cost more on [Sundays](when)?
      any fee to collect from [Ashby village](pickup)
      What would a [crash course](session) for [Uma](learner) and [Rafi](learner) set me back?
  get_person:
    names: [FIND_RELATIVE, personByRelation]
    descriptions: [identify a person through a relationship, work out who is meant]
