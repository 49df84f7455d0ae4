slots:
  person:
    questions: ["Which inventor or contact?", "Who is the person named?"]
    values: [Hedy Lamarr, Sanjay, Olga Petrenko, Wei]
  anchor:
    questions: ["Whose colleague or relative is meant?", "Through whom is the person identified?"]
    values: [my, our, his, Greta]
  link:
    questions: ["What are they to that person, such as lawyer or partner?", "Which connection?"]
    values: [lawyer, partner, professor, grandfather]
  idea:
    questions: ["What is it about?", "What is the gist?"]
    values: [a kettle that folds flat, keep socks paired in the wash, this looks too close to ours, a quieter leaf blower]
  account:
    questions: ["Who is the folder or search for?", "Who is it kept for or done by?"]
    values: [me, my, I, us, them]
  period:
    questions: ["Which time?", "When or over what period?"]
    values: [last year, "Tuesday at 2pm", "the 1990s", latest]
  fact:
    questions: ["What is wanted, such as cost or how long?", "Which property is in question?"]
    values: [cost, how long, how many, deadline]
  step:
    questions: ["Which action is asked about?", "What is to be done to the patent, such as file or renew?"]
    values: [file, renew, challenge, license]
  status:
    questions: ["Which adjective narrows it down?", "What sort are they?"]
    values: [expired, pending, provisional, foreign]
  document:
    questions: ["Which kind of document, such as patent or drawing?", "What type of record?"]
    values: [patent, application, drawings, claims]
  field:
    questions: ["Which subject area?", "What is the topic?"]
    values: [solar panels, toys, medical devices, water purification]
  firm:
    questions: ["Which company?", "What business holds it?"]
    values: [Dyson, Bosch, Lego, Shimano]
  folder:
    questions: ["What is the folder called or for?", "Which name does the folder go by?"]
    values: [garage project, rivals, Moonshot, thesis]
  number:
    questions: ["Which patent number?", "What is the reference?"]
    values: ["US7654321", "EP1234567", "GB2450012", "9,112,004"]
intents:
  SEARCH_PATENTS:
    names: [priorArt, invention_find]
    descriptions: [search for patents, see whether something has been invented]
    says: |
      Has anyone invented [a leash that measures pulling](idea)
      find [me](account) [expired](status) [patents](document) on [beekeeping](field)
      Show me what [[my](anchor) [grandfather](link) [Istvan](person)](person>peopleLookup) invented in [the 1960s](period)
      anything by [Akira Yoshino](person) or [John Goodenough](person)
      Is there a [patent](document) for a way to [peel eggs with steam](idea)
      [latest](period) [applications](document) from [Makita](firm) not Ryobi
      I thought of this in the shower, look up [a mirror that never fogs](idea)
  patent_open:
    names: [readDoc, SHOW_ONE]
    descriptions: [open one particular patent, read a specific document]
    says: |
      Open [US5443036](number)
      let me see the [drawings](document) for [EP0998877](number)
      Read the [summary](document) [[our](anchor) [attorney](link)](person>peopleLookup) flagged
      back to the one [i](account) had up [yesterday at 3pm](period)
      Pull up the one about [a bicycle with square wheels](idea)
      full text pls
      Can you read the [claims](document) of the one [Fatou](person) found
  folder_create:
    names: [NEW_COLLECTION, mkfolder]
    descriptions: [make a folder for patents, start a collection]
    says: |
      Make [me](account) a folder
      new folder called [Sticky Stuff](folder)
      Set up a [science fair](folder) folder for [the kids](account)
      [we](account) need somewhere to keep the [drone](field) results
      Can you start a folder with [[Ilse](anchor)'s [supervisor](link)](person>peopleLookup) in it
      create a [pitch deck](folder) folder for [us](account)
      Start an empty folder for [Renzo](account)
  folder_add:
    names: [saveResult, BOOKMARK]
    descriptions: [save a patent into a folder, keep a result]
    says: |
      Save this to [my](account) folder
      stick [GB2299001](number) in the [maybe](folder) folder
      Keep the [Philips](firm) [patent](document) for [me](account)
      add everything from [this morning](period) to [our](account) [hinge ideas](folder) folder
      Hang on to the one by [[my](anchor) [neighbour](link) [Tomasz](person)](person>peopleLookup)
      put it in the folder with a note saying [check the spring mechanism](idea)
      Bookmark the [granted](status) ones only
  folder_share:
    names: [GIVE_ACCESS, sendCollection]
    descriptions: [share a folder with someone, let a person see saved patents]
    says: |
      Share [my](account) folder with [Noam](person), [Adaeze](person) and [Lin](person)
      let [[our](anchor) [investor](link) [Beatriz](person)](person>peopleLookup) see the [prototype](folder) folder
      [[Hugo](anchor)'s [accountant](link)](person>peopleLookup) needs access until [Friday at 6pm](period)
      give [[dad](link)](person>peopleLookup) a look at the folder
      Send the [Plan B](folder) folder to [[my](anchor) [cofounder](link)](person>peopleLookup) saying [we may have a problem](idea)
      open it up to [Karim Haddad](person) for [48 hours](period)
      Can [[her](anchor) [tutor](link)](person>peopleLookup) view [their](account) folder
  watch_start:
    names: [followTopic, MONITOR]
    descriptions: [keep watching for new patents, follow a company or subject]
    says: |
      Keep an eye on [Garmin](firm) for [me](account)
      watch for anything about [shoes that lace themselves](idea) until [next March](period)
      Follow new [electric boat](field) [applications](document)
      [i](account) want to know if [JP2020123](number) changes
      Track [Temple Grandin](person) for [six months](period)
      from [monday morning](period) follow [pending](status) stuff on [hearing aids](field)
      Keep checking this search
  askExpert:
    names: [HUMAN_HELP, research_request]
    descriptions: [hand any job to a researcher, get help from an expert]
    says: |
      Ask a researcher to [explain claim four in plain English](idea)
      [i](account) need advice about [a letter from Samsung's lawyers](idea) by [tomorrow at 9](period)
      Have someone [search for [Korean](status) [patents](document) on [rice cookers](field)](idea>SEARCH_PATENTS)
      get an expert to [share the [lawsuit](folder) folder with [[my](anchor) [solicitor](link)](person>peopleLookup)](idea>folder_share)
      Tell the team that [the translation makes no sense](idea)
      ask them to [keep tabs on [Nike](firm)](idea>watch_start)
      Is there a real person available [Wednesday at 11:30](period)
  faq_patents:
    names: [howItWorks, GEN_Q]
    descriptions: [ask how patents work, questions on fees and procedure]
    says: |
      [How much](fact) is it to [file](step) a [provisional](status) [application](document)
      [how long](fact) does it take to [get](step) a [patent](document) in [software](field)
      What's the [deadline](fact) to [revive](step) a [lapsed](status) [patent](document)
      [how many](fact) [independent](status) [claims](document) can you [include](step)
      What are the [chances](fact) of [appealing](step) a [rejected](status) [application](document) in [gene editing](field)
      [fee](fact) to [translate](step) a [German](status) [abstract](document)
      Tell me the [requirements](fact) for [submitting](step) [colour](status) [drawings](document)
      [how often](fact) must you [renew](step) a [European](status) [patent](document)
      What's the [going rate](fact) to [license](step) a [design](document) for [garden furniture](field)
      [how hard](fact) is it to [sell](step) an [unused](status) [patent](document) on [board games](field)
  peopleLookup:
    names: [WHO_IS, contact_resolve]
    descriptions: [identify a person through someone else, look up a contact]
    says: |
      Who is [our](anchor) [agent](link)
      who was [Edison](anchor)'s [assistant](link)
      Find [my](anchor) [classmate](link) [Ruta](person)
      name of [their](anchor) [examiner](link)
      Is [uncle](link) [Babak](person) in here
      who is [Lonnie Johnson](person)
      Look up [Simone](anchor)'s [business partner](link)
