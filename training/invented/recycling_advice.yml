slots:
  item: {questions: ["What is being thrown away?", "Which object?"], values: [yoghurt pots, mattress, batteries, egg boxes]}
  material: {questions: ["What is it made of?", "Which material?"], values: [glass, cardboard, aluminium, polystyrene]}
  condition: {questions: ["What state is it in?", "Which word describes its condition?"], values: [broken, greasy, empty, wet]}
  bin: {questions: ["Which bin, such as blue or garden?", "Which word identifies the bin?"], values: [blue, green, garden, general]}
  facility: {questions: ["What kind of place, such as tip or bottle bank?", "Which type of drop-off point?"], values: [tip, bottle bank, scrapyard, recycling centre]}
  rank: {questions: ["Which word ranks or orders the choices?", "Nearest, next or something else?"], values: [nearest, next, closest, cheapest]}
  place: {questions: ["In which town or street?", "Where?"], values: [Croydon, "14 Mill Lane", Spokane, Elm Street]}
  when: {questions: ["When?", "What day or time is mentioned?"], values: [tomorrow, "Sunday at 4", this month, Boxing Day]}
  count: {questions: ["How many?", "Number of items?"], values: [two, "6", a dozen, four]}
  person: {questions: ["Which person is named?", "Who is it for?"], values: [Edith, Musa, Jan Kowalski, Thandi]}
  relation: {questions: ["Who are they to the user?", "Relationship?"], values: [neighbour, mother, tenant, flatmate]}
  problem: {questions: ["What went wrong?", "What is the complaint?"], values: [the lid has snapped, nobody came, it was left half full, there is glass all over the road]}
intents:
  which_bin:
    names: [SORT_ITEM, wheredoesitgo]
    descriptions: [ask which bin something goes in, check if it is recyclable]
    says: |
      Can a [greasy](condition) [pizza box](item) go in the [blue](bin) bin?
      [foil](material) [trays](item)
      Where do I put [tea bags](item) and [corks](item)
      is this recyclable
      Is [shredded](condition) [paper](material) [green](bin) or [black](bin)
      do they take [cartons](item) in [Norwich](place)
      It has a little 5 on the bottom, which bin?
      [cracked](condition) [ceramic](material) [mug](item) trash or not
  how_to_prepare:
    names: [faq_prep, CLEAN_BEFORE]
    descriptions: [ask how to prepare an item for recycling, ask about rinsing or flattening]
    says: |
      Do I have to rinse [jam jars](item)?
      lids on or off
      Should I flatten [cardboard](material) [boxes](item) for the [purple](bin) bin
      how do i wrap [smashed](condition) [glass](material) safely
      Must the labels come off [tins](item)
      what do i do to a [laptop](item) before the [depot](facility)
      Is it okay to squash [plastic](material) [bottles](item)
      do [dirty](condition) [tubs](item) need washing first
  find_dropoff:
    names: [location_search, GET_SITE]
    descriptions: [find a drop-off point, ask where to take something]
    says: |
      Where's the [nearest](rank) [tip](facility)?
      who takes [leftover](condition) [paint](item) around [Tacoma](place)
      I've got [four](count) [tyres](item) in the car, where to?
      [clothes bank](facility) near [Bridge Road](place)
      Is there a [scrapyard](facility) for [copper](material)
      somewhere close to [my [gran](relation)](person>get_resident) for [light bulbs](item)
      Show me the [closest](rank) place for [ink cartridges](item)
      drop off points
  site_hours:
    names: [openingTimes, facility_hours_query]
    descriptions: [ask when a site is open, check closing time]
    says: |
      Is the [dump](facility) open on [bank holidays](when)?
      what time do they shut [today](when)
      Can I turn up at the [Hackney](place) [recycling centre](facility) [Sunday at 8](when)
      opening hours
      When's the [quietest](rank) time to go
      how late can i bring [rubble](material)
      Will the [transfer station](facility) be closed over [Easter](when)
      [earliest](rank) i can get in [tomorrow](when)
  collection_day:
    names: [BIN_DAY, schedule_query]
    descriptions: [ask when bins are collected, ask which bin goes out]
    says: |
      When's the [next](rank) [garden](bin) collection?
      which one goes out [tonight](when)
      What day do they come to [22 Acacia Drive](place)
      is it bin day
      When does [my [dad](relation)](person>get_resident) need his [brown](bin) bin out
      [food](bin) caddy [this week](when) or not
      Are they doing [Winnie](person) and [Errol](person)'s road on [Friday](when)
      how often is [glass](material) picked up in [Bath](place)
  book_pickup:
    names: [bulkyWasteCreate, REQUEST_COLLECTION]
    descriptions: [book a bulky item pickup, have something taken away]
    says: |
      Please come and take my [sofa](item) [next Tuesday](when)
      [two](count) [wooden](material) [wardrobes](item) at [5 Quay Street](place)
      [My [neighbour](relation)](person>get_resident) has a [dead](condition) [freezer](item) she can't lift
      too big for my car can you fetch it
      Book the [soonest](rank) slot for [Gloria Mensah](person)
      get a [fridge](item) and a [cooker](item) from [[my [wife](relation)](person>get_resident)'s [uncle](relation)](person>get_resident)
      I need [3](count) [mattresses](item) gone by [the weekend](when)
      collect the [rusty](condition) [swing](item), not the slide
  cancel_pickup:
    names: [bulkyWasteCancel, STOP_COLLECTION]
    descriptions: [cancel a booked pickup, call off a collection]
    says: |
      Don't come for the [armchair](item), I sold it
      cancel [thursday morning](when)
      [Stefan](person) and [Lola](person) took the [bed](item) so no need now
      call off the van
      Scrap the booking for [my [tenant](relation)](person>get_resident)
      were keeping the [piano](item) after all
      Please cancel the [next](rank) pickup at [Rose Cottage](place)
      took the [two](count) [doors](item) to the [tip](facility) myself so dont bother
  report_problem:
    names: [complaint_new, reportIssue]
    descriptions: [report a collection problem, complain about a bin or site]
    says: |
      I want to report that [the lorry drove straight past](problem)
      [grey](bin) bin, [a wheel has come off](problem)
      At the [bottle bank](facility) in [Selby](place) [everything is overflowing](problem)
      i have a complaint
      [Nobody emptied it](problem) [yesterday](when)
      reporting for [my [landlady](relation)](person>get_resident), [the crew damaged her gate](problem)
      [Someone's dumped rubbish](problem) on [Canal Walk](place)
      this is [Ivan Horvat](person) and [my bin has vanished](problem)
  reuse_ideas:
    names: [faq_reduce, UPCYCLE]
    descriptions: [get ideas for reusing things, ask how to waste less]
    says: |
      What can I make out of [torn](condition) [jeans](item)?
      how do i waste less
      Seems a shame to bin [twenty](count) [glass](material) [jars](item)
      uses for [coffee grounds](item)
      Is there a craft [Suki](person), [Ned](person) and [Ola](person) could do with [egg boxes](item)
      [easiest](rank) way to cut down on [plastic](material)
      Can [worn out](condition) [towels](item) have a second life
      upcycling project for [half term](when)
  get_resident:
    names: [FIND_PERSON, residentLookup]
    descriptions: [identify someone by relationship, find the person described]
