slots:
  service: {questions: ["Which service?", "What are you having done?"], values: [perm, keratin treatment, beard trim, cornrows]}
  stylist: {questions: ["Which stylist?", "Who would you like to do your hair?"], values: [Giulia, Dwayne, Soo-jin, Parveen]}
  avoid_stylist: {questions: ["Anyone you would rather not have?", "Which stylist is ruled out?"], values: [Kevin, Lulu, Anton, Shay]}
  day: {questions: ["Which day?", "What date do you want?"], values: [Wednesday, "the 23rd", next Friday, "8 Dec"]}
  clock: {questions: ["What time?", "At which hour?"], values: ["9:15", noon, half four, "6pm"]}
  old_day: {questions: ["Which day is the existing booking on?", "Moved from what date?"], values: [Monday, "the 2nd", today, this Saturday]}
  guest: {questions: ["Who is it for?", "Who is getting their hair done?"], values: [nephew, Amara, twins, grandad]}
  shade: {questions: ["Which colour?", "What shade are you after?"], values: [auburn, platinum, jet black, rose gold]}
  hair_type: {questions: ["What is your hair like, such as curly or fine?", "Hair type?"], values: [wavy, coarse, oily, "4C"]}
  product: {questions: ["What kind of product?", "Which hair care item?"], values: [mousse, dry shampoo, serum, clay]}
  brand: {questions: ["Which brand?", "Who makes it?"], values: [Redken, Davines, Wella, Cantu]}
  complaint: {questions: ["What went wrong?", "Why are you unhappy?"], values: [it is far too short, the toner washed out, my scalp stings, I waited an hour]}
intents:
  bookappt:
    names: [APPOINTMENT_CREATE, reserveChair]
    descriptions: [book a hair appointment, get a visit arranged]
    says: |
      [cut](service) and [blow dry](service) [Saturday](day) at [11](clock)
      get my [daughter](guest) in with [Noemi](stylist) for [braids](service)
      my roots are a disgrace, fit me in
      put me with [whoever did my [balayage](service) on [3 March](day)](stylist>pastvisit)
      [fade](service) [tomorrow](day) anyone but [Rico](avoid_stylist)
      i want to go [copper](shade) with [your [curly](hair_type) hair specialist](stylist>findstylist)
  moveappt:
    names: [RESCHEDULE, booking_change]
    descriptions: [move an appointment, change the day or time]
    says: |
      swap [Tuesday](old_day) for [Thursday](day)
      could i come [the 16th](day) rather than [the 9th](old_day)
      stuck at work, can we say [5:45](clock)
      need a different slot
      shift my [son](guest)'s [trim](service) from [Friday](old_day)
  cancelappt:
    names: [booking_delete, CALL_OFF]
    descriptions: [cancel an appointment, give up a booking]
    says: |
      cancel my [highlights](service)
      not coming [Monday](old_day) sorry
      tell [Bea](stylist) to give my slot away
      got flu wont make it
      [Idris](guest) doesnt need his [buzz cut](service) now
  freeslots:
    names: [checkAvailability, OPENINGS_QUERY]
    descriptions: [ask what times are free, check availability]
    says: |
      is [Thuy](stylist) free [Sunday](day)
      any gaps around [2pm](clock) or [3pm](clock)
      how busy are you
      when could [the one who does [locs](service)](stylist>findstylist) see me
      not with [Carl](avoid_stylist), whats open [today](day)
  pricelist:
    names: [service_cost, HOW_MUCH]
    descriptions: [ask the price of a service, find out costs]
    says: |
      how much are [extensions](service)
      what does [Mateo](stylist) charge for an [updo](service)
      is it dearer for [thick](hair_type) hair
      prices
      cost of [the treatment my [mum](guest) had [last week](day)](service>pastvisit)
  howlong:
    names: [serviceDuration, TIME_NEEDED]
    descriptions: [ask how long a service takes, find the length of a visit]
    says: |
      how long does a [silk press](service) take
      will i be out by [1](clock)
      is going [ash blonde](shade) an all day thing
      should i bring a book lol
      time needed for [twists](service) on [long](hair_type) hair
  findstylist:
    names: [STYLIST_RECOMMEND, whoIsBest]
    descriptions: [find a suitable stylist, ask who does a service]
    says: |
      whos good with [afro](hair_type) hair
      does [Oona](stylist) do [bridal styling](service)
      who would you recommend
      someone besides [Jade](avoid_stylist) who can do [lilac](shade)
      best person for my [toddler](guest)
  pastvisit:
    names: [visit_history, LAST_TIME]
    descriptions: [look up an earlier visit, ask what was done before]
    says: |
      what did i have last time
      who cut it on [5 January](day)
      was it [chestnut](shade) that [Farid](stylist) used
      when was my last [relaxer](service)
      did my [husband](guest) get a [hot shave](service)
  buyproduct:
    names: [RETAIL_ORDER, shopHaircare]
    descriptions: [buy hair products, ask for something to take home]
    says: |
      put a [Kerastase](brand) [conditioner](product) aside
      i need [shampoo](product) and a [mask](product) for [dry](hair_type) [bleached](hair_type) hair
      sell me [that stuff [Lina](stylist) used [yesterday](day)](product>pastvisit)
      do you sell anything to take home
      one [Olaplex](brand) [oil](product) pls
  complain:
    names: [feedback_negative, REDO_REQUEST]
    descriptions: [complain about a visit, report a bad result]
    says: |
      [the fringe is wonky](complaint)
      asked for [caramel](shade) and [it came out patchy](complaint)
      i want the manager
      [the girl who did my [layers](service) on [Saturday](day)](stylist>pastvisit) [burnt my ear](complaint)
      unhappy with [Piers](stylist), [he never listened](complaint)
