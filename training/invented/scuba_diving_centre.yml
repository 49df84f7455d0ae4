slots:
  site:
    questions: ["Which dive site?", "Where is the dive?"]
    values: [Blue Hole, Shark Point, Thistlegorm, Coral Garden]
  dive_type:
    questions: ["What kind of dive, such as night or wreck?", "Which style of diving?"]
    values: [night, wreck, drift, shore]
  cert:
    questions: ["Which qualification or course?", "What certification level?"]
    values: [Open Water, Rescue Diver, Divemaster, Advanced]
  agency:
    questions: ["Which training agency?", "Who issued the card?"]
    values: [PADI, SSI, BSAC, CMAS]
  gear:
    questions: ["Which equipment?", "What kit is needed?"]
    values: [regulator, fins, BCD, torch]
  own_gear:
    questions: ["Which equipment does the diver already have?", "What should be left out of the rental?"]
    values: [mask, computer, boots, snorkel]
  size:
    questions: ["What size?", "Which size, such as small or XL?"]
    values: [medium, XL, "42", "12 litre"]
  gas:
    questions: ["Which breathing gas?", "What mix?"]
    values: [air, nitrox, "EAN32", trimix]
  depth:
    questions: ["How deep?", "What depth?"]
    values: ["18m", "60 feet", thirty metres, "12 m"]
  count:
    questions: ["How many?", "For what number of divers or items?"]
    values: [two, "4", six, "9"]
  when:
    questions: ["When?", "Which day and time?"]
    values: [tomorrow morning, "Friday 8am", "12 June", this weekend]
  person:
    questions: ["Which diver or guide?", "Who?"]
    values: [Made, Ahmed, Solveig, Keoni]
  creature:
    questions: ["Which sea creature?", "What marine life is mentioned?"]
    values: [mantas, turtles, frogfish, hammerheads]
intents:
  trip_book:
    names: [BOOK_DIVE, getOnBoat]
    descriptions: [book a dive, reserve places on a boat]
    says: |
      [three](count) of us for [Elphinstone](site) on [Thursday](when)
      fancy a [cave](dive_type) dive with [Itzel](person)
      take me to [the place with the [seahorses](creature)](site>site_recommend) [tomorrow at 7](when)
      i want to get wet
      add [Rune](person) and [Adaeze](person) to the [sunset](dive_type) boat
      my partner and i are here till [Sunday](when) and would love a [reef](dive_type) dive, ideally with [Komang](person)
  trip_cancel:
    names: [CANCEL_DIVE, offTheBoat]
    descriptions: [cancel a dive, give up a place on a boat]
    says: |
      blocked ears, count me out [today](when)
      [Hiroshi](person) is skipping [Manta Alley](site)
      scrap our [deep](dive_type) one
      [two](count) of our group are dropping out of [the day [Farah](person) guides](when>trip_when)
      wont be diving after all
      too hungover for [Batu Bolong](site)
  trip_when:
    names: [BOAT_TIMES, departure_q]
    descriptions: [ask when a dive leaves, get the trip schedule]
    says: |
      what time do we leave for [Crystal Rock](site)
      when's the next [muck](dive_type) dive
      which days is [Paulo](person) leading
      when do you go to [the spot for [thresher sharks](creature)](site>site_recommend)
      be at the jetty when?
      departure times
  site_recommend:
    names: [WHERE_TO_DIVE, findSite]
    descriptions: [ask where to dive, find a suitable site]
    says: |
      where can i see [octopus](creature) or [nudibranchs](creature)
      somewhere above [15m](depth) for an [[SSI](agency) Scuba Diver](cert)
      best [wall](dive_type) round here
      whats unmissable
      good spot for [mola mola](creature) in [August](when)
      anywhere easy for a nervous beginner
  rentGear:
    names: [HIRE_KIT, equipment_rental]
    descriptions: [rent equipment, borrow dive kit]
    says: |
      need a [[large](size) wetsuit](gear), got my own [reg](own_gear)
      full set except [goggles](own_gear) and [flippers](own_gear)
      [[two](count) [small](size) hoods](gear) for [Saturday](when)
      bringing a [wing](own_gear) but lend me [weights](gear) and an [SMB](gear)
      i havent got any kit
      [[size 44](size) booties](gear), have [gloves](own_gear) already
  serviceGear:
    names: [REPAIR_KIT, equipment_service]
    descriptions: [have equipment serviced, get dive kit repaired]
    says: |
      my [drysuit](gear) leaks at the neck
      [second stage](gear) is free flowing, can you sort it by [Monday](when)
      annual service due
      get [Wayan](person) to look at the [inflator](gear)
      hydro test on [[four](count) [15L](size) cylinders](gear)
      [compass](gear) is stuck
  tankfill:
    names: [FILL_CYLINDER, gas_order]
    descriptions: [have tanks filled, order breathing gas]
    says: |
      top up [2](count) with [32%](gas)
      [oxygen](gas) and [helium](gas) for a [70 metre](depth) plan
      im empty
      [air](gas) not nitrox in the [10 litre](size)
      pump them before [the boat to [the site with [eagle rays](creature)](site>site_recommend)](when>trip_when)
      [28 percent](gas) in the twins for [tonight](when)
  course_enrol:
    names: [START_TRAINING, getCertified]
    descriptions: [sign up for a course, get a diving qualification]
    says: |
      want to do my [[PADI](agency) Advanced](cert) [next month](when)
      never dived, teach me
      [Sidemount](cert) with [Lourdes](person) for [five](count) people
      i'd like to be qualified to [40m](depth)
      crossover to [NAUI](agency)
      ready for [Deep Specialty](cert)
  LOG_DIVE:
    names: [logbook_add, recordDive]
    descriptions: [record a finished dive, add to the logbook]
    says: |
      did [Canyon](site) [this morning](when), max [28m](depth), saw a [moray](creature)
      note a [drift](dive_type) on [EAN36](gas) with [Birgit](person)
      stamp my book
      [barracuda](creature) and [dolphins](creature) at [50 ft](depth), write that down
      that makes [100](count) dives, add it
  faq_diving:
    names: [GENERAL_QUESTION, rules_info]
    descriptions: [general questions on diving and safety, ask about the centre's rules]
    says: |
      how long before i can fly
      do you recognise [RAID](agency) cards
      can a [Junior Open Water](cert) go to [20 metres](depth)
      are [lionfish](creature) dangerous
      is asthma a problem
