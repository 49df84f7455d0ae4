slots:
  title:
    questions: ["Which book?", "What is the title of the work?"]
    values: [The Salt Orchard, Nine Winters, A Map of Small Things, Under Glass]
  person:
    questions: ["Which person?", "Who is being talked about?"]
    values: [Amara Eze, Tomasz, Lucia Ferri, Dr Banerjee]
  role:
    questions: ["What job does the person do, such as editor or translator?", "In which role?"]
    values: [editor, agent, illustrator, indexer]
  format:
    questions: ["Which format, such as paperback or ebook?", "In what binding or edition?"]
    values: [hardback, ebook, large print, paperback]
  genre:
    questions: ["What genre?", "Which category of writing is it?"]
    values: [cosy crime, memoir, poetry, space opera]
  subject:
    questions: ["What is the book about?", "Which topic does it cover?"]
    values: [growing up in Lagos, a lighthouse keeper, the silk trade, grief]
  copies:
    questions: ["How many copies?", "What quantity?"]
    values: ["3000", five hundred, "12k", a dozen]
  date:
    questions: ["For which date or period?", "When?"]
    values: [last quarter, "4 October", next spring, "2023"]
  old_date:
    questions: ["What was the date before the change?", "Which date is being given up?"]
    values: [March, "the 12th", this autumn, "1 June"]
  language:
    questions: ["Which language?", "What language is the edition in?"]
    values: [Korean, Catalan, Swahili, Dutch]
  rank:
    questions: ["Which ranking word is used, such as latest or best?", "Which word picks one book out of several?"]
    values: [latest, first, top, worst]
  task:
    questions: ["What work should be done?", "What is the job?"]
    values: [check the index, write the blurb, clear the photo permissions, fix the footnotes]
intents:
  SUBMIT_MANUSCRIPT:
    names: [ms_new, pitchBook]
    descriptions: [offer a manuscript, pitch a new book]
    says: |
      ive written a [thriller](genre) about [a deaf safecracker](subject)
      would you look at my novel called [Dust and Honey](title)
      pitching [narrative nonfiction](genre) on [eels](subject), in [Portuguese](language)
      finally finished my book and I want you to have it
      new one from [Hana Sedlak](person), [fantasy](genre) not horror
  ms_status:
    names: [CHECK_SUBMISSION, anyDecision]
    descriptions: [ask how a submission is doing, check for a decision on a manuscript]
    says: |
      has anyone read [The Ninth Ferry](title) yet
      sent you my [short stories](genre) in [January](date) and heard nothing
      is it a yes or a no
      did [[Dalia](person)'s [agent](role)](person>get_person) get a verdict
      where are we with [the [romance](genre) by [Femi Ojo](person)](title>get_book)
      its been since [last summer](date) and i just want to know whether [Cinder Lane](title) is still being considered
  ms_withdraw:
    names: [PULL_SUBMISSION, retractms]
    descriptions: [withdraw a manuscript, take a submission back]
    says: |
      [Low Tide](title) sold elsewhere so stop considering it
      please bin the draft i sent [last week](date)
      I changed my mind about publishing
      withdraw my [second](rank) submission, the one on [chess hustlers](subject)
      take [Kin](title) and [Red Clay Road](title) off your pile
      [[Yusra](person)'s [agent](role)](person>get_person) wants the [verse novel](genre) back
  orderReprint:
    names: [print_run_create, MORE_COPIES]
    descriptions: [order a print run, have more copies printed]
    says: |
      we're nearly out of [Paper Tigers](title), do another [2000](copies)
      run off [800](copies) in [hardback](format) please
      back to press with [[Mei Lin Tan](person)'s [latest](rank)](title>get_book)
      [5k](copies) [paperbacks](format) in [Spanish](language) by [August](date)
      warehouse is empty again
      shops keep asking for [the one about [tidal pools](subject)](title>get_book) and we have none
  sales_query:
    names: [GET_SALES, howsItSelling]
    descriptions: [ask how many copies sold, see sales figures]
    says: |
      how did [Blue Hour](title) do in [December](date)
      [best](rank) performing [gardening](genre) title [this year](date)
      have we passed [ten thousand](copies) in [ebook](format)
      numbers for [the book about [Antarctic dogs](subject)](title>get_book)
      is anybody buying it
      [German](language) and [Polish](language) units shifted
  royalty_query:
    names: [GET_ROYALTIES, authorEarnings]
    descriptions: [ask what an author is owed, see royalty payments]
    says: |
      have i earned out yet
      what do we owe [Siobhan Daly](person) for [Q3](date)
      my cut on the [mass market](format) of [Wolf Month](title)
      how much goes to [the [translator](role) of [Snow Country Letters](title)](person>get_person)
      [illustrator](role) payments due [next month](date)
      wheres my cheque
  pubdate_get:
    names: [WHEN_PUBLISHED, releaseDate]
    descriptions: [ask when a book comes out, get the publication date]
    says: |
      when can people buy [Harbour Lights](title)
      is the [Turkish](language) [paperback](format) still out in [May](date)
      [next](rank) [Rafael Ortiz](person) when
      launch day?
      when does [the [biography](genre) by [[Noor](person)'s [co-author](role)](person>get_person)](title>get_book) land
      on sale date [Gull Island](title) [audiobook](format)
  pubdate_change:
    names: [RESCHEDULE_RELEASE, slipTitle]
    descriptions: [move a publication date, bring forward or delay a book]
    says: |
      push [The Glass Aunt](title) from [April](old_date) to [September](date)
      make it [7 November](date) instead of [24 October](old_date)
      we wont make [February](old_date) for the [hardcover](format)
      bring the [young adult](genre) list forward to [summer](date)
      it has to slip
      [November](date) suits [Anjali](person) better than [July](old_date)
  assignWork:
    names: [TASK_GIVE, delegate]
    descriptions: [give a job to somebody, assign editorial work]
    says: |
      get [Priya](person) to [trim chapter four](task) by [Friday](date)
      ask [Joost](person) to [reprint [1500](copies) of [Tin Moon](title)](task>orderReprint)
      a [proofreader](role) should [go over the captions](task)
      [the [designer](role) of [Fen](title)](person>get_person) needs to [redo the spine](task)
      have [Kwame](person) [delay [Ash Valley](title) until [June](date)](task>pubdate_change)
      [chase the foreword](task), thats one for [Matteo](person)
  rights_misc:
    names: [faq_rights, PERMISSIONS]
    descriptions: [anything about rights or contracts, licensing questions]
    says: |
      are [Japanese](language) rights to [Soft Machines](title) free
      can i quote a page in my thesis
      who owns the film option on [Ivo Maric](person)'s stuff
      does my contract cover [braille](format)
      what is a reversion clause
      a theatre wants to adapt [The Tin Bride](title)
  get_person:
    names: [FIND_CONTRIBUTOR, whoIs]
    descriptions: [identify a person by role, look up who works on a book]
  get_book:
    names: [FIND_TITLE, bookLookup]
    descriptions: [identify a book by author or subject, look up a title]
