slots:
  course:
    questions: ["Which course?", "What is the course's title?"]
    values: [Intro to Logic, Drawing for Cowards, "Statistics 101", Rust in Practice]
  topic:
    questions: ["What subject does the user want to learn about?", "On which topic?"]
    values: [linear algebra, negotiation, colour theory, bookkeeping]
  teacher:
    questions: ["Who teaches it?", "Which instructor?"]
    values: [Professor Iyer, Marta Kovacs, Dele, Dr Huang]
  level:
    questions: ["What level, such as beginner or advanced?", "How hard should it be?"]
    values: [beginner, intermediate, expert, easy]
  material:
    questions: ["What kind of content, such as quiz or video?", "Which word names the part of the course?"]
    values: [quiz, lecture, worksheet, exam]
  position:
    questions: ["Which one in order, such as first or final?", "Which position does it have in the course?"]
    values: [third, final, next, previous]
  duration:
    questions: ["For how long?", "What length of time?"]
    values: [two weeks, "48 hours", a month, three days]
  date:
    questions: ["Which date?", "When?"]
    values: [Monday, "15 March", after Easter, next term]
  price:
    questions: ["What is the budget?", "How much money?"]
    values: ["$40", free, "20 euros", fifteen quid]
  reason:
    questions: ["What is the reason?", "Why does the learner ask for this?"]
    values: [I was in hospital, work is too busy, it moves too fast, I am moving house]
  code:
    questions: ["What is the coupon code?", "Which voucher?"]
    values: ["LEARN20", "spring-5", "ALUM2026", WELCOME]
  language:
    questions: ["In which language?", "What language should it be taught or subtitled in?"]
    values: [Hindi, French, Arabic, Tagalog]
intents:
  catalog_search:
    names: [FIND_COURSE, browse]
    descriptions: [search for courses, identify a course by subject or teacher]
    says: |
      anything on [machine vision](topic) under [$30](price)
      [beginner](level) [calligraphy](topic) in [Urdu](language)
      I want to get better at [public speaking](topic) in about [six weeks](duration)
      what else does [Nadia Benali](teacher) do
      [free](price) stuff on [SQL](topic) or [spreadsheets](topic), not python
      surprise me
      looking for something [gentle](level) on [astronomy](topic) i can finish before [December](date) without spending more than [50 pounds](price)
  ENROLL:
    names: [course_join, signMeUp]
    descriptions: [join a course, register as a student]
    says: |
      count me in for [Physics of Sailing](course)
      ill take [the [advanced](level) one on [tax law](topic)](course>catalog_search) with code [TAX15](code)
      get me a seat in [[Okonkwo](teacher)'s [genetics](topic) class](course>catalog_search) starting [September](date)
      [Excel Bootcamp](course) voucher [hello50](code)
      yes lets do that one
      add me to the [Spanish](language) run of [First Aid Essentials](course)
  UNENROLL:
    names: [course_leave, dropout]
    descriptions: [leave a course for good, drop a class]
    says: |
      im done with [Latin II](course), [its way over my head](reason)
      get me out of [the course by [Brandt](teacher)](course>catalog_search)
      i quit
      drop [UX Basics](course) and [Type Design](course) as of [Friday](date)
      remove me because [my employer stopped paying](reason)
      not for me, take me off permanently
  pauseStudy:
    names: [course_freeze, TAKE_BREAK]
    descriptions: [pause a course for a while, take a study break]
    says: |
      need [a fortnight](duration) off from [Organic Chemistry](course)
      [having a baby](reason) so put things on ice till [May](date)
      hold my place ill be back
      freeze [my [welding](topic) course](course>catalog_search) for [10 days](duration)
      break from [tomorrow](date) pls
      [im travelling](reason) for [a month](duration), dont kick me out
  resumeStudy:
    names: [course_unfreeze, COME_BACK]
    descriptions: [resume a paused course, continue studying]
    says: |
      im back
      pick up [Story Structure](course) where i left off
      unfreeze it on [the 1st](date)
      ready to carry on with the [next](position) [module](material)
      [my exams are over](reason), switch [Data Ethics](course) on again
      holiday over, lets go
  deadline_query:
    names: [WHEN_DUE, getDueDate]
    descriptions: [ask when work is due, find a deadline]
    says: |
      how long have i got for the [second](position) [essay](material)
      anything to hand in [this week](date)
      cutoff for the [Microeconomics](course) [project](material)
      when does [Ms Tanaka](teacher) want it
      am i late
      [fourth](position) [problem set](material) due date
  deadline_extend:
    names: [ASK_EXTENSION, moreTime]
    descriptions: [ask for more time, move a deadline]
    says: |
      can i have [three more days](duration) on the [lab](material), [my laptop died](reason)
      push the [final](position) [assignment](material) to [Sunday](date)
      no way im finishing on time
      let me hand in by [the day of the [last](position) [exam](material) of [the [optics](topic) course](course>catalog_search)](date>deadline_query)
      extend it until [whenever the [Calculus](course) [test](material) is due](date>deadline_query)
      [24 hrs](duration) grace pls
  grade_show:
    names: [GET_MARKS, howDidIDo]
    descriptions: [see marks, ask about a score]
    says: |
      did i pass
      what did [Guerrero](teacher) give me on the [first](position) [paper](material)
      [quiz](material) and [homework](material) scores for [Anatomy Made Simple](course)
      results from [yesterday](date)
      my average in [the [basic](level) [coding](topic) class](course>catalog_search)
      am i failing [Ancient Egypt](course)
  grade_appeal:
    names: [DISPUTE_MARK, regrade]
    descriptions: [challenge a mark, ask for regrading]
    says: |
      that score is a joke
      have the [midterm](material) looked at again since [question 4 had two right answers](reason)
      [Dr Sokolov](teacher) was unfair on my [fifth](position) [exercise](material)
      remark please, [Game Theory](course)
      i deserve better, [half my upload was ignored](reason)
      i want a second marker on [the [ethics](topic) course](course>catalog_search)
  faq_billing:
    names: [PAYMENT_HELP, moneyQuestions]
    descriptions: [any question on prices or refunds, billing help]
    says: |
      why was i charged [59 dollars](price) on [Jan 2](date)
      [STUDENT10](code) doesnt work
      do certificates cost extra
      money back for [Watercolour Skies](course), [the sound is awful](reason)
      are [Italian](language) subtitles included in the price
