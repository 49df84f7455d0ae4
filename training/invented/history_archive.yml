slots:
  person:
    questions: ["Which person?", "Who is being researched?"]
    values: [Mary Seacole, Jakob Lindner, Mansa Musa, Edith Pryce]
  kin:
    questions: ["Which relative or role, such as widow or successor?", "How is the person connected?"]
    values: [father, widow, successor, apprentice]
  place:
    questions: ["Which place?", "What town or country is it about?"]
    values: [Smyrna, Cork, Bengal, Tanner Street]
  event:
    questions: ["Which historical event?", "What happening is meant?"]
    values: [Boxer Rebellion, dock strike, Great Fire, partition]
  period:
    questions: ["Which year or era?", "What date is it from?"]
    values: ["1848", the Edo period, "the 1920s", "3 May 1791"]
  start_year:
    questions: ["From which year?", "When does the range begin?"]
    values: ["1700", "1914", "1066", "1865"]
  end_year:
    questions: ["Up to which year?", "When does the range end?"]
    values: ["1750", "1945", "1603", "1901"]
  record_type:
    questions: ["What kind of record, such as maps or letters?", "Which type of document?"]
    values: [maps, wills, photographs, census returns]
  topic:
    questions: ["On what subject?", "Which theme is being studied?"]
    values: [child labour, whaling, witchcraft, canal building]
  shelfmark:
    questions: ["What is the reference number?", "Which item in the catalogue?"]
    values: ["MS 2210", "PR/4/17", "box 88", "Add 4471"]
  collection:
    questions: ["Which collection?", "What is the name of the set of papers?"]
    values: [Harcourt Papers, Mission Archive, Rao Bequest, Guild Rolls]
  extreme:
    questions: ["Which ranking word, such as oldest or latest?", "Which word picks out one from many?"]
    values: [oldest, earliest, last, largest]
intents:
  ask_when:
    names: [GET_HISTORIC_DATE, whatYear]
    descriptions: [ask when something happened, find a historical date]
    says: |
      what year was the [Treaty of Waitangi](event)
      [Ibn Battuta](person) born
      how long ago did [Danzig](place) get its [first](extreme) charter
      date of death for [[Tolstoy](person)'s [wife](kin)](person>ask_who)
      and when did it end
      which century was the [Fronde](event)
  ask_who:
    names: [GET_HISTORIC_PERSON, whoWas]
    descriptions: [ask who someone was, identify a historical person]
    says: |
      who led the [Salt March](event)
      tell me about [Queen Nzinga](person)
      [governor](kin) of [Jamaica](place) in [1831](period)
      name the [mother](kin) of [[Akbar](person)'s [heir](kin)](person>ask_who)
      who was in charge back then
      [Sun Yat-sen](person)'s [doctor](kin)
  ask_where:
    names: [GET_HISTORIC_PLACE, whereWas]
    descriptions: [ask where something happened, locate a historical site]
    says: |
      where was the [armistice](event) signed
      burial place of [Hatshepsut](person)
      what is [Edessa](place) called now
      where did [the [brother](kin) of [Van Gogh](person)](person>ask_who) live in [1886](period)
      whereabouts was that
      site of the [Battle of Adwa](event)
  ask_why:
    names: [EXPLAIN_HISTORY, general_history_q]
    descriptions: [ask for causes or background, any broad history question]
    says: |
      what caused the [Taiping Rebellion](event)
      how did [rationing](topic) work in [Malta](place)
      explain [serfdom](topic) like im ten
      what was life like in [the year of the [Armada](event)](period>ask_when)
      why did empires fall
      were [guilds](topic) a good thing for ordinary people in [Flanders](place)
  catalogSearch:
    names: [FIND_RECORDS, holdings_query]
    descriptions: [search the catalogue, find documents]
    says: |
      [passenger lists](record_type) for [Trieste](place) between [1890](start_year) and [1910](end_year)
      anything on [smuggling](topic) or [piracy](topic) up to [1820](end_year)
      your [oldest](extreme) [deed](record_type) in the [Wynne Estate Papers](collection)
      [diaries](record_type) from [the town where [Bolivar](person) died](place>ask_where)
      [baptisms](record_type) not burials, [1780](start_year) onwards
      tracing my family
      im writing a dissertation on [midwifery](topic) and wonder what you hold before [1660](end_year), going back to [1540](start_year)
  record_count:
    names: [HOW_MANY_ITEMS, countHoldings]
    descriptions: [ask how many records exist, count items held]
    says: |
      how big is the [Sassoon Collection](collection)
      number of [posters](record_type) about [suffrage](topic)
      do many [letters](record_type) by [Olaudah Equiano](person) survive
      total items [1939](start_year) to [1946](end_year)
      how much stuff do you hold
      roughly how many [glass plates](record_type) of [Lahore](place)
  ORDER_TO_ROOM:
    names: [item_request, viewOriginal]
    descriptions: [request an original for the reading room, ask to see a document in person]
    says: |
      have [QS/12/3](shelfmark) waiting at my desk
      i want to handle the real thing
      fetch [the [earliest](extreme) [plan](record_type) of [Leith](place)](shelfmark>catalogSearch) from the strongroom
      bring up [vol 19](shelfmark) and [vol 20](shelfmark) of the [Admiralty Series](collection)
      can i see the [Tudor](period) [seals](record_type) in person
      [C 142/88](shelfmark) to table please
  ORDER_COPY:
    names: [item_scan, reprographics]
    descriptions: [order a scan or photocopy, get a reproduction]
    says: |
      high res of [PH 7731](shelfmark) please
      scan [the [will](record_type) of [[Ann Lister](person)'s [uncle](kin)](person>ask_who)](shelfmark>catalogSearch)
      i live abroad, could you digitise it
      photocopy the [1871](period) [rate book](record_type)
      prints of the [flood](event) [negatives](record_type)
      jpeg of your [largest](extreme) [tithe map](record_type)
  transcribe_req:
    names: [READ_HANDWRITING, palaeography]
    descriptions: [have a document transcribed, get help reading old writing]
    says: |
      cant make out a word of [DD/44](shelfmark)
      type up this [medieval](period) [charter](record_type) for me
      what does this scrawl say
      decipher [Pepys](person)'s shorthand
      plain text of [folio 6](shelfmark) in the [Medici Letterbooks](collection)
  donate:
    names: [OFFER_MATERIAL, deposit_new]
    descriptions: [offer documents to the archive, donate old papers]
    says: |
      found [ledgers](record_type) in the attic, want them?
      id like to give you [[Hiro Sato](person)'s [grandson](kin)](person>ask_who)'s [sketchbooks](record_type)
      we have [minutes](record_type) on [coal mining](topic) from [1952](start_year) until [1984](end_year) needing a home
      do you take gifts
      leaving you my [Suez Crisis](event) [postcards](record_type)
