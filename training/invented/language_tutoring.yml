slots:
  language:
    questions: ["Which language is being learned, or translated into?", "What is the target language?"]
    values: [Korean, Swahili, Portuguese, Arabic]
  source_language:
    questions: ["From which language?", "What language is the original in?"]
    values: [English, Dutch, Tagalog, Polish]
  tutor:
    questions: ["Which tutor?", "Who teaches the lesson?"]
    values: [Amélie, Mr Watanabe, Joao, Svetlana]
  level:
    questions: ["What level?", "How advanced is the learner?"]
    values: [B2, beginner, "HSK 3", upper intermediate]
  skill:
    questions: ["Which skill, such as speaking or writing?", "What ability is practised?"]
    values: [listening, pronunciation, reading, conversation]
  grammar:
    questions: ["Which grammar point?", "What rule do you want to cover?"]
    values: [subjunctive, articles, past perfect, measure words]
  phrase:
    questions: ["Which word or phrase?", "What text is in question?"]
    values: [nice to meet you, saudade, where is the station, ich bin kalt]
  when:
    questions: ["When?", "What day and time is the lesson?"]
    values: [Tuesday at 7pm, tomorrow, Saturday morning, "9 May"]
  frequency:
    questions: ["How often?", "How regularly should lessons repeat?"]
    values: [weekly, twice a week, every other day, monthly]
  duration:
    questions: ["For how long?", "What length of time?"]
    values: ["45 minutes", an hour, three weeks, the summer]
  deck:
    questions: ["What is the deck called?", "Which set of flashcards?"]
    values: [tricky verbs, travel, "chapter 6", false friends]
  trait:
    questions: ["What should the tutor be like?", "Which quality matters in a teacher?"]
    values: [patient, strict, native, funny]
intents:
  book_lesson:
    names: [lesson_create, GET_CLASS]
    descriptions: [book a lesson, set up regular classes]
    says: |
      [Italian](language) with [Chiara](tutor) [Monday at 6](when)
      [30 mins](duration) of [speaking](skill) [every weekday](frequency)
      put me with [a [gentle](trait) [Thai](language) teacher](tutor>find_tutor) [tonight](when)
      same again [right after my class with [Omar](tutor)](when>lesson_time)
      i could use a session
  cancel_lesson:
    names: [lesson_delete, skipClass]
    descriptions: [cancel one lesson, call off a class]
    says: |
      cant do [Thursday](when) sorry
      tell [Min-jun](tutor) i wont be there
      drop [German](language) [this Friday](when), keep the rest
      call off the one with [my [writing](skill) tutor](tutor>find_tutor)
      im ill, no class
  pause_plan:
    names: [SUSPEND_COURSE, plan_freeze]
    descriptions: [take a break from lessons, pause the course]
    says: |
      im travelling for [a month](duration), hold my lessons
      freeze [Russian](language) from [1 August](when)
      need a breather from the [daily](frequency) classes
      suspend everything [after my next [Greek](language) lesson](when>lesson_time)
      too busy at the moment ill be back
  find_tutor:
    names: [tutor_search, matchTeacher]
    descriptions: [find a tutor, look for a suitable teacher]
    says: |
      someone [cheap](trait) and [friendly](trait) for [A1](level) [French](language)
      who teaches [Yoruba](language)
      anyone like [Pilar](tutor) but more [demanding](trait)
      [advanced](level) [listening](skill) coach free [Sundays](when)
      me and my teacher dont click
  lesson_time:
    names: [lesson_when_query, nextClass]
    descriptions: [ask when a lesson is, check lesson times]
    says: |
      when do i see [Dilnoza](tutor)
      is [Mandarin](language) on [today](when)
      next class?
      what time is the lesson with [the [native](trait) [Turkish](language) guy](tutor>find_tutor)
      when are we doing [conditionals](grammar)
  translate:
    names: [howDoYouSay, TRANSLATE_PHRASE]
    descriptions: [translate a phrase, ask what something means]
    says: |
      how do you say [i missed the bus](phrase) in [Spanish](language)
      [Danish](source_language) to [English](language) [hyggelig](phrase)
      whats [ça ne fait rien](phrase) mean
      into [Hindi](language) from [Bengali](source_language) please
      [thank you](phrase) in [Czech](language) and [Slovak](language)
  explain_grammar:
    names: [faq_grammar, whyIsIt]
    descriptions: [have grammar explained, ask whether a sentence is right]
    says: |
      i dont get the [dative](grammar)
      is [yo soy cansado](phrase) wrong
      [particles](grammar) in [Japanese](language) for a [total novice](level)
      [preterite](grammar) vs [imperfect](grammar)
      why does the verb go at the end
  add_card:
    names: [vocab_save, CREATE_FLASHCARD]
    descriptions: [save a word to flashcards, add vocabulary]
    says: |
      add [der Schlüssel](phrase) to [house words](deck)
      keep [mariposa](phrase) and [abeja](phrase) for revision
      new deck called [office talk](deck)
      save [the [Finnish](language) for [good luck](phrase)](phrase>translate) in [basics](deck)
      i want to learn that one
  quiz:
    names: [TEST_ME, vocab_drill]
    descriptions: [be quizzed, practise with exercises]
    says: |
      test me on the [animals](deck) deck
      [ten minutes](duration) of [plurals](grammar)
      [C1](level) [reading](skill) exercise, nothing on idioms
      lets see what i remember
      drill [kanji 2](deck) [before my lesson with [my [strict](trait) tutor](tutor>find_tutor)](when>lesson_time)
