slots:
  subject: {questions: ["Which school subject?", "What class is it for?"], values: [maths, biology, French, history]}
  topic: {questions: ["Which topic?", "What is being studied?"], values: [fractions, volcanoes, the Cold War, adverbs]}
  work_kind: {questions: ["What kind of work, such as essay or worksheet?", "Which word names the type of task?"], values: [essay, worksheet, project, report]}
  difficulty: {questions: ["How hard, such as easy or tough?", "Which level of difficulty?"], values: [easy, hard, simple, advanced]}
  position: {questions: ["Which one in order, such as first or next?", "Which word gives the position?"], values: [first, next, last, third]}
  problem: {questions: ["What is the problem to work out?", "Which question was set?"], values: ["12 times 14", why ice floats, "x + 3 = 10", half of ninety]}
  answer: {questions: ["What answer did the student get?", "What does the student think it is?"], values: ["42", nitrogen, three quarters, "1066"]}
  count: {questions: ["How many questions or cards?", "What number is wanted?"], values: [five, "10", twenty, a few]}
  when: {questions: ["When or for how long?", "What day or period?"], values: [tomorrow, next Wednesday, fifteen minutes, this term]}
  person: {questions: ["Which student or teacher?", "Who is mentioned?"], values: [Mr Okoye, Lina, Ms Tanaka, Jayden]}
  relation: {questions: ["What is the person to someone?", "Which role or relationship?"], values: [teacher, lab partner, sister, tutor]}
  whose: {questions: ["Whose teacher, friend or relative?", "Who are they connected to?"], values: [my, our, Asha, Nico]}
  deck: {questions: ["What is the flashcard set called?", "Which deck?"], values: [Tricky Words, Exam Cram, bones, Unit Four]}
  book: {questions: ["Which book?", "What is the title being read?"], values: [Holes, Macbeth, Animal Farm, The Giver]}
intents:
  explain_topic:
    names: [TEACH_ME, conceptHelp]
    descriptions: [explain an idea, answer any general study question]
    says: |
      I don't understand [photosynthesis](topic)
      [easy](difficulty) version of [long division](topic) please
      What's the difference between [mass](topic) and [weight](topic)?
      im so lost in [chemistry](subject)
      Can you explain [negative numbers](topic) to [[my](whose) [little brother](relation)](person>person_find)?
      what is [symbolism](topic) in [lord of the flies](book)
      [Mrs Haddad](person) covered [erosion](topic) [today](when) and I missed it
      say that again differently
  solve_problem:
    names: [WORK_IT_OUT, getSolution]
    descriptions: [solve a question, give the full answer]
    says: |
      What's [15 percent of 80](problem)?
      solve [3x - 7 = 11](problem)
      Just tell me the answer
      do the [last](position) one on my [physics](subject) [worksheet](work_kind)
      Please work out [the area of a circle with radius 4](problem)
      [how many moles are in 36 grams of water](problem) show the steps
      [[Omar](whose)'s [tutor](relation)](person>person_find) set [7 squared minus 9](problem), what is it?
      finish this [algebra](topic) question for me
  give_hint:
    names: [NUDGE, clueOnly]
    descriptions: [give a hint without the answer, help the student get started]
    says: |
      Give me a clue but don't spoil it
      how do i even start [2/3 plus 1/4](problem)
      I'm stuck on the [second](position) question
      little nudge on [ratios](topic)
      What's the [next](position) step in [5y = 45](problem)?
      hint for the [geography](subject) [quiz](work_kind)
      Can [Sora](person) have a tip for this [hard](difficulty) one?
      ive tried 3 times point me the right way
  check_answer:
    names: [AM_I_RIGHT, verifyResult]
    descriptions: [check whether an answer is right, mark an answer]
    says: |
      Is [56](answer) right for [7 times 8](problem)?
      i got [mitochondria](answer) for the [first](position) one
      Did I get it right?
      for [the capital of peru](problem) i put [lima](answer)
      [[My](whose) [dad](relation)](person>person_find) says it's [0.75](answer), is he right?
      is it [nine](answer) or [minus nine](answer)
      Mark my [Spanish](subject) [exercise](work_kind)
      [tomas](person) and [aaliyah](person) both got [120 degrees](answer) correct?
  proofread:
    names: [REVIEW_WRITING, fixMyEssay]
    descriptions: [check a piece of writing, give feedback on spelling and style]
    says: |
      Can you look over my [essay](work_kind) on [Of Mice and Men](book)?
      any spelling mistakes
      Does my [last](position) paragraph make sense?
      tidy up the [science](subject) [report](work_kind) before [friday](when)
      Check the [poem](work_kind) I wrote for [[our](whose) [teacher](relation)](person>person_find)
      is my [speech](work_kind) about [recycling](topic) any good
      Please read [Yasmin](person)'s [story](work_kind) for errors
      make this sound better
  quiz_me:
    names: [PRACTICE_TEST, drillStart]
    descriptions: [ask the student practice questions, start a quiz]
    says: |
      Test me on [Roman emperors](topic)
      [ten](count) [tough](difficulty) [maths](subject) questions
      I want to practise [Irregular Nasties](deck) for [ten minutes](when)
      see how much i know
      Ask [Kiran](person), [Belle](person) and [Moses](person) about [Wonder](book)
      drill [[my](whose) [daughter](relation)](person>person_find) on [times tables](topic) not division
      I have a [German](subject) [exam](work_kind) [on Monday](when), grill me
      [3](count) more [medium](difficulty) ones
  flashcards_make:
    names: [CREATE_DECK, newCards]
    descriptions: [make flashcards, build a study deck]
    says: |
      Make [twenty](count) cards on [cell parts](topic)
      new deck called [Dates To Know](deck)
      Turn this into flashcards
      cards for [romeo and juliet](book) name it [star crossed](deck)
      Can you put [ions](topic) and [isotopes](topic) in [Chem Final](deck)?
      [basic](difficulty) [latin](subject) cards for [eun-ji](person)
      I need [15](count) cards for [[[my](whose) [friend](relation)](whose>person_find)'s [sister](relation)](person>person_find)
      build a set from the [third](position) chapter
  due_query:
    names: [WHATS_DUE, listHomework]
    descriptions: [see what homework is due, ask about deadlines]
    says: |
      What's due [tomorrow](when)?
      do i have homework
      When does [Mr Petrov](person) want the [project](work_kind)?
      anything left for [art](subject) or [music](subject)
      What has [[my](whose) [son](relation)](person>person_find) got [this week](when)?
      deadline for the [Hatchet](book) [review](work_kind)
      Which [assignment](work_kind) comes [next](position)?
      is the [rainforest](topic) [poster](work_kind) late
  mark_done:
    names: [FINISHED_TASK, tickOff]
    descriptions: [mark homework as finished, record that work is handed in]
    says: |
      I finished my [English](subject)
      all done
      Tick off the [decimals](topic) [sheet](work_kind)
      handed the [essay](work_kind) to [dr silva](person) [this morning](when)
      [Matilda](book) is read, cross it off
      [noah](person) did his [economics](subject) already
      Mark the [first](position) one complete
      thats [Verb Pile](deck) out of the way
  person_find:
    names: [GET_PERSON, whoIsThat]
    descriptions: [identify a person by role or relationship, look up someone's teacher or relative]
