slots:
  place: {questions: ["Where?", "Which street or address is this about?"], values: [Canal Street, "14 Birch Grove", Market Square, Mandela Way]}
  landmark: {questions: ["Near which landmark?", "What building identifies the spot?"], values: [town hall, Aldi, mosque, swimming baths]}
  side: {questions: ["Which word gives the position, such as behind or opposite?", "Where in relation to the landmark?"], values: [beside, in front of, next to, facing]}
  problem: {questions: ["What is the problem?", "What do you want the council to look at?"], values: [the drain is blocked, a tree has come down, glass everywhere, the sign is bent]}
  waste: {questions: ["Which sort of waste?", "What does the bin hold?"], values: [paper, plastics, general, cans]}
  bulky_item: {questions: ["What needs taking away?", "Which object is being thrown out?"], values: [freezer, carpet, pram, bathtub]}
  permit: {questions: ["Which type of permit?", "What is the licence for?"], values: [scaffolding, busking, disabled parking, market stall]}
  plate: {questions: ["Vehicle registration?", "What is the number plate?"], values: ["AB12 CDE", "KX70 PLM", "Y443 TRS", "LM19ZZA"]}
  date: {questions: ["On what date?", "Which day?"], values: [Monday, "12 April", next month, this week]}
  duration: {questions: ["For how long?", "What period should it cover?"], values: [a year, ten days, "3 months", a fortnight]}
  reference: {questions: ["What is your reference?", "Case number?"], values: ["CS-4410", "PCN99812", "220871", "R/55"]}
  grounds: {questions: ["On what grounds?", "Why do you disagree?"], values: [I had a ticket, the car was sold, the lines were faded, I was unloading]}
intents:
  street_report:
    names: [REPORT_ISSUE, fixmystreet]
    descriptions: [report a problem in a public place, tell the council something needs fixing]
    says: |
      [huge pothole](problem) on [Victoria Road](place)
      [the lamp keeps flickering](problem) in [the alley [behind](side) the [library](landmark)](place>locate_spot)
      at [the bus stop [opposite](side) [Lidl](landmark)](place>locate_spot) [someone has dumped tyres](problem)
      i want to report something
      [graffiti](problem) and [overflowing drains](problem) all along [Tagore Avenue](place)
      [a swing is broken](problem) at [the playground [near](side) [St Anne's](landmark)](place>locate_spot)
  bin_day_query:
    names: [whenIsCollection, BIN_SCHEDULE]
    descriptions: [ask when bins are emptied, find the collection day]
    says: |
      when does [recycling](waste) go out
      is it [glass](waste) or [cardboard](waste) [this Thursday](date)
      bin day [9 Orchard Rise](place)
      do the lorries come on [Boxing Day](date)
      which one do i put out
  bin_missed:
    names: [MISSED_COLLECTION, notEmptied]
    descriptions: [report an unemptied bin, say a collection was missed]
    says: |
      you skipped us again
      [garden](waste) bin still full since [Tuesday](date)
      nobody came to [Foundry Lane](place) [yesterday](date)
      they took the paper but left the [food](waste) caddy
      crew drove straight past [the flats [above](side) the [pharmacy](landmark)](place>locate_spot)
  bulky_pickup:
    names: [bookLargeItem, COLLECT_JUNK]
    descriptions: [book removal of a large item, have bulky waste taken]
    says: |
      need rid of a [mattress](bulky_item) and a [cooker](bulky_item)
      can you fetch a [sofa](bulky_item) from [63 Heath Drive](place) on [Friday](date)
      its too big for the bin
      the [piano](bulky_item) will be at [the garages [across from](side) the [school](landmark)](place>locate_spot)
      old [washing machine](bulky_item) pickup [2 Feb](date)
  permit_apply:
    names: [NEW_PERMIT, applyLicence]
    descriptions: [apply for a permit, get a new licence]
    says: |
      just moved in and need [resident parking](permit) for [GF21 HNB](plate)
      [skip](permit) licence for [two weeks](duration) from [6 May](date)
      id like a [street trading](permit) pitch on [the corner [outside](side) the [museum](landmark)](place>locate_spot)
      where's the application form
      [visitor](permit) pass [3 days](duration) [Albion Terrace](place)
  permit_renew:
    names: [extendPermit, PERMIT_RNW]
    descriptions: [renew a permit, extend an existing licence]
    says: |
      my [allotment](permit) permit runs out [Sunday](date)
      another [12 months](duration) on [RP-7731](reference)
      same again for [WV68 OKD](plate) and [BD15 XYT](plate)
      renew pls
      keep the [pavement seating](permit) licence going for [six weeks](duration)
  fine_appeal:
    names: [CONTEST_PENALTY, disputeTicket]
    descriptions: [challenge a fine, appeal against a penalty]
    says: |
      im not paying [PCN40021](reference), [the meter was broken](grounds)
      this ticket is unfair
      [my badge was on display](grounds) so why was [HJ09 MMA](plate) fined
      appeal the one from [Castle Hill](place) on [3 March](date)
      got fined in [the bay [by](side) the [clinic](landmark)](place>locate_spot) but [there were no signs](grounds)
  fine_pay:
    names: [settlePenalty, PAY_PCN]
    descriptions: [pay a fine, settle a penalty notice]
    says: |
      pay [ZX88123](reference)
      fair cop, take my money
      clear whatever's owed on [SN64 RUV](plate)
      settle the [Bridge Street](place) ticket from [last Saturday](date)
      i'll cough up for [51190](reference), not 51191
  case_status:
    names: [trackRequest, CASE_UPDATE]
    descriptions: [check progress of a request, ask about an open case]
    says: |
      any movement on [ENV-2093](reference)
      has my [filming](permit) permit been approved
      i told you about [rats](problem) on [Dock Road](place), what happened
      still heard nothing
      was the appeal for [PE17 LLQ](plate) decided
  faq_council:
    names: [GENERAL_ENQUIRY, council_other]
    descriptions: [any other council question, general information on services]
    says: |
      how do i register to vote
      who is the councillor for [Lark Hill](place)
      are your offices open [Easter Monday](date)
      what does my council tax pay for
      where does our [metal](waste) end up
  locate_spot:
    names: [resolvePlace, PLACE_BY_LANDMARK]
    descriptions: [find a place from a landmark, work out which spot is meant]
