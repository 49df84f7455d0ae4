slots:
  make: {questions: ["Which make?", "Who builds the car?"], values: [Toyota, Skoda, Kia, Peugeot]}
  model: {questions: ["Which model?", "What is the model name?"], values: [Corolla, Fabia, Leaf, Outback]}
  body: {questions: ["What body style, such as hatchback or van?", "Which word says the shape of vehicle?"], values: [hatchback, van, estate, SUV]}
  fuel: {questions: ["What does it run on?", "Petrol, diesel or something else?"], values: [petrol, diesel, electric, hybrid]}
  rank: {questions: ["Which ranking word, such as cheapest or newest?", "How should results be ranked?"], values: [cheapest, newest, nearest, best]}
  feature: {questions: ["What equipment must it have?", "Wanted feature?"], values: [sunroof, heated seats, tow bar, sat nav]}
  price: {questions: ["What price?", "How much money is mentioned?"], values: ["$9,000", five grand, "£12500", "7k"]}
  place: {questions: ["Which area?", "Where should the car be?"], values: [Leeds, Tucson, Galway, north London]}
  seller: {questions: ["Who is selling it?", "Which seller?"], values: [Dmitri, Ana Costa, Hassan, Joy]}
  when: {questions: ["When?", "What day, time or period?"], values: ["Saturday at 10", this week, tomorrow, a month]}
  label: {questions: ["What is the saved search called?", "Name for the search?"], values: [school run, cheap runabouts, dream cars, work van]}
  car: {questions: ["Which listed car is meant?", "What car is the user referring to?"], values: [that one, the blue one, this car, the one with the dent]}
intents:
  search_cars:
    names: [FIND_VEHICLE, listings_query]
    descriptions: [search for used cars, browse cars for sale]
    says: |
      Show me [diesel](fuel) [estates](body) near [Bristol](place)
      [cheapest](rank) [honda](make) [jazz](model)
      I need something with [seven seats](feature) and [cruise control](feature) under [$15,000](price)
      any [Mazda](make) or [Subaru](make) listed [today](when), no Fords
      What else is [Marek](seller) selling?
      my Fiesta died and i need wheels
      Is there a [convertible](body) for [six grand](price)
      just browsing
  car_details:
    names: [listingInfo, faq_vehicle]
    descriptions: [ask about a listed car, get general details]
    says: |
      Does [the red one](car) have [air con](feature)?
      mileage on [the [Nissan](make) [Micra](model)](car)
      Tell me more
      is [that one](car) [petrol](fuel) or [hybrid](fuel)
      How big is the boot on [the [pickup](body) in [Reno](place)](car)
      whats [Fatima](seller) asking for it
      Has it got [parking sensors](feature) and [Bluetooth](feature)
      more photos please
  history_check:
    names: [VEHICLE_HISTORY, pastcheck]
    descriptions: [check a car's past, ask about accidents and owners]
    says: |
      Has [this car](car) ever been in a crash?
      how many owners
      Was [the [Audi](make) I saved [yesterday](when)](car>show_saved) ever stolen
      any money owing on [the silver one](car)
      Did [Gareth Lloyd](seller) get it serviced [last year](when)
      i think the clock's been wound back
      Run a background report on [the [Golf](model)](car)
      did it fail any inspections in [the past three years](when)
  value_car:
    names: [whatsItWorth, price_estimate]
    descriptions: [estimate a car's value, ask if a price is fair]
    says: |
      What's my [Hyundai](make) [Tucson](model) worth?
      is [8500](price) fair for a [prius](model)
      Am I being ripped off?
      going rate for [electric](fuel) [vans](body) in [Dublin](place)
      Is [Tariq](seller) asking too much for [the white one](car)
      what will a [Volvo](make) fetch in [two years](when)
      Do [leather seats](feature) add much to a [Lexus](make)
      trade in value
  book_test_drive:
    names: [VIEWING_CREATE, testdrive]
    descriptions: [arrange a test drive, go and see a car]
    says: |
      Can I try [the [Renault](make) [Clio](model)](car) on [Sunday at 2](when)?
      id like to take it for a spin
      Set up viewings with [Ngozi](seller), [Paul](seller) and [Emre](seller)
      i could come to [Derby](place) [tomorrow after work](when) to see it
      Book me a go in [the [nearest](rank) [minivan](body)](car>search_cars)
      test drive [friday](when) not thursday
      I want to see [the green one](car) in person
      get me behind the wheel of a [Tesla](make) [this weekend](when)
  cancel_test_drive:
    names: [VIEWING_CANCEL, dropAppointment]
    descriptions: [cancel a test drive, call off a viewing]
    says: |
      I can't make [Monday at noon](when) after all
      tell [Ingrid](seller) im not coming
      Call off the [BMW](make) viewing in [Austin](place)
      bought one elsewhere so scrap the visit
      Cancel with [Luis Ortega](seller) and [Bea](seller)
      no longer want to try [the black one](car)
      Please drop [tomorrow](when)'s drive in the [Yaris](model)
      forget seeing the [coupe](body)
  make_offer:
    names: [offer_send, BID]
    descriptions: [offer a price for a car, haggle with a seller]
    says: |
      Offer [Sanjay](seller) [£4,200](price)
      would they take [3k](price) for [that one](car)
      I'll pay [eleven thousand](price) if I can have it by [Friday](when)
      try and knock them down a bit
      Put [$6,750](price) on [the [Jeep](make) from my [weekend toys](label) search](car>show_saved)
      its listed at 9000 but go in at [8200](price)
      Bid on [the [lowest mileage](rank) [Civic](model)](car>search_cars)
      [2500](price) final offer with the [roof rack](feature)
  save_search:
    names: [searchSave, WATCH_LISTINGS]
    descriptions: [save a search, keep watching for matching cars]
    says: |
      Save this as [first car for Mia](label)
      keep an eye out for a [Dacia](make) [Duster](model) for [a month](when)
      Let me know if a [camper](body) turns up around [Perth](place)
      remember these filters
      Watch for [plug-in](fuel) [sedans](body) below [20k](price), call it [commuter](label)
      store it under [dog friendly](label)
      Follow anything new from [Aiko Mori](seller)
      track [Fiat](make) ads with a [reversing camera](feature)
  show_saved:
    names: [GET_FAVOURITES, saved_list]
    descriptions: [show saved cars and searches, open favourites]
    says: |
      Open my [big boot](label) search
      what did i bookmark [last night](when)
      Show me my favourites
      [newest](rank) matches in [project cars](label)
      Which [Suzuki](make) did I like?
      the [hatchbacks](body) i starred, [closest](rank) on top
      Is there anything new in [winter beater](label)
      my shortlist
