slots:
  matter: {questions: ["Which matter?", "What is the case name or number?"], values: [Rahman v Coyle, "2026-0417", Project Heron, Estate of Lund]}
  client: {questions: ["Who is the client?", "Whom do we act for?"], values: [Brightwater Ltd, Mrs Nakamura, Idris Bello, Calloway Farms]}
  opponent: {questions: ["Who is on the other side?", "Against whom?"], values: [Apex Haulage, the city council, Viktor Hlavac, Norcross Insurance]}
  lawyer: {questions: ["Which lawyer should handle it?", "Who is the fee earner?"], values: [Priyanka, Tom Eze, Ms Lindholm, Guillermo]}
  previous_lawyer: {questions: ["Who had it until now?", "Which lawyer is handing over?"], values: [Agnes, Mr Sato, Deshawn, Ruth Adler]}
  role: {questions: ["Which role, such as partner or paralegal?", "What position does the person hold?"], values: [trainee, barrister, clerk, senior associate]}
  practice: {questions: ["Which area of law?", "What type of case?"], values: [probate, immigration, defamation, tax]}
  doc_type: {questions: ["What kind of document, such as lease or affidavit?", "Which paper?"], values: [subpoena, deed of trust, term sheet, defence]}
  hours: {questions: ["How much time was spent?", "How long did it take?"], values: ["0.4", two hours, "45 minutes", half a day]}
  activity: {questions: ["What work was done or is needed?", "Describe the task."], values: [reviewing disclosure, prepare the bundle, researching limitation, chase the expert]}
  date: {questions: ["Which date?", "For when?"], values: [Monday, "17 November", last quarter, close of business]}
  court: {questions: ["Which court?", "In what forum?"], values: [High Court, Ninth Circuit, Leeds County Court, the land tribunal]}
intents:
  matter_open:
    names: [NEW_CASE, intake]
    descriptions: [open a new matter, take on a case]
    says: |
      [Zofia Wrobel](client) wants to sue [Hartley Motors](opponent)
      new [divorce](practice) file for [Mr Achebe](client), [Helen](lawyer) leading
      we won the pitch, set it up
      start one called [Project Saffron](matter) under [mergers](practice)
      we're defending [Kite Foods](client) against [Omar Said](opponent) in [the Commercial Court](court)
  matter_close:
    names: [ARCHIVE_CASE, closefile]
    descriptions: [close a matter, archive a finished case]
    says: |
      [Diaz v Pruitt](matter) settled, wrap it up
      archive [the [conveyancing](practice) file for [Ms Tuilagi](client)](matter>matter_lookup)
      nothing more to do on this one
      shut [M-2281](matter) and [M-2304](matter) as of [Friday](date)
      [Orbis](client) has sacked us so put their files away
  matter_reassign:
    names: [HAND_OVER, changeLawyer]
    descriptions: [give a matter to another lawyer, transfer a case]
    says: |
      [Jun](lawyer) is taking over from [Beatrice](previous_lawyer)
      move [Re Ashdown](matter) from [Kofi](previous_lawyer) to [an [associate](role) in [insolvency](practice)](lawyer>who_handles)
      [Marek](previous_lawyer) leaves on [the 30th](date), spread his cases around
      pass [our case against [Telford Steel](opponent)](matter>matter_lookup) to [Shirin](lawyer)
      someone else should run this
  matter_lookup:
    names: [FIND_CASE, caseStatus]
    descriptions: [find a matter, see where a case stands]
    says: |
      where are we on [Novak v Greer](matter)
      everything live for [Sunbird Hotels](client)
      [Aoife](lawyer)'s [employment](practice) cases
      what have we got in [the Court of Appeal](court)
      any developments?
  who_handles:
    names: [GET_LAWYER, staff_query]
    descriptions: [ask who works on a matter, identify a lawyer]
    says: |
      who's the [partner](role) on [1187-B](matter)
      anyone here do [patents](practice) or [trade marks](practice)
      who looks after [Dr Menon](client)
      whose file is this
      which [paralegal](role) has [the claim against [Veolux](opponent)](matter>matter_lookup)
  TIME_ENTRY:
    names: [logHours, billable_add]
    descriptions: [record time worked, enter billable hours]
    says: |
      [1.5](hours) on [Project Lark](matter) for [marking up the warranties](activity)
      spent [three hours](hours) [yesterday](date) [interviewing witnesses](activity)
      bill [Yamato Corp](client) [20 mins](hours)
      put me down for [an hour](hours) [drafting the [NDA](doc_type)](activity>draftDoc)
      need to do my timesheet
  time_report:
    names: [SHOW_HOURS, wip_query]
    descriptions: [see recorded time, ask how many hours were billed]
    says: |
      how much has [Esteban](lawyer) clocked [this week](date)
      unbilled on [Fenwick Trust](matter)
      am i on target
      have we gone past [50 hours](hours) for [Lotus Dental](client)
      hours by [the [trainee](role) on [the [Baptiste](client) case](matter>matter_lookup)](lawyer>who_handles)
  draftDoc:
    names: [CREATE_DOCUMENT, doc_generate]
    descriptions: [draft a legal document, prepare a first version]
    says: |
      [Mrs Oyelowo](client) needs a [will](doc_type) and a [power of attorney](doc_type)
      knock up a [cease and desist](doc_type) to [Pixelbay](opponent)
      [witness statement](doc_type) for [Cho v Lambert](matter) by [noon tomorrow](date)
      give me a first cut from the template
      a [licence](doc_type), not a lease, for [Greenhollow](client)
  fileDoc:
    names: [SUBMIT_TO_COURT, efile]
    descriptions: [file a document with a court, lodge papers]
    says: |
      lodge the [appeal notice](doc_type) at [the Upper Tribunal](court)
      the [motion](doc_type) has to reach [SDNY](court) [today](date)
      its signed, get it to the registry
      efile [answer](doc_type) [CV-88213](matter)
      submit [Anika](lawyer)'s [brief](doc_type) to [the court hearing [Ruiz v Ward](matter)](court>matter_lookup)
  delegate:
    names: [ASSIGN_TASK, askColleague]
    descriptions: [ask a colleague to do something, delegate a task]
    says: |
      get [Wanjiru](lawyer) to [file the [petition](doc_type) in [family court](court)](activity>fileDoc)
      can [Luca](lawyer) [paginate the exhibits](activity) by [Thursday](date)
      ask [a [junior](role)](lawyer>who_handles) to [run conflicts on [Delmar Shipping](opponent)](activity>conflict_check)
      somebody needs to [collect the originals](activity)
      im swamped, farm this out
  conflict_check:
    names: [CHECK_CONFLICTS, coi]
    descriptions: [check for a conflict of interest, ask if the firm can act]
    says: |
      are we free to act against [Meridian Oil](opponent)
      clear [Tomasz Bak](client), other side is [Ulla Berg](opponent)
      any reason we can't take this on
      coi search [Hexa Labs](client) v [Quill Press](opponent) and [Dana Roth](opponent)
      would representing [the Sandhu family](client) be a problem
