slots:
  cow: {questions: ["Which animal?", "What is her name or tag?"], values: [Buttercup, "4471", Gauri, "UK2209"]}
  animal_kind: {questions: ["What class of animal, such as heifer or calf?", "Which word says the kind of stock?"], values: [steers, milkers, yearlings, dry cows]}
  breed: {questions: ["Which breed?", "What breed are they?"], values: [Ayrshire, Sahiwal, Brown Swiss, Montbeliarde]}
  sire: {questions: ["Which bull?", "Whose semen was used?"], values: [Goldwyn, Maverick, "HO-8812", Thor]}
  from_field: {questions: ["Where are they now?", "Moved out of where?"], values: [Top Meadow, "pen 5", the yard, Stony Acre]}
  to_field: {questions: ["Where should they go?", "Moved into which field or shed?"], values: [River Flat, the cubicles, "paddock 11", Oak Ley]}
  ailment: {questions: ["What is wrong with her?", "Which illness?"], values: [ketosis, ringworm, bloat, pink eye]}
  drug: {questions: ["Which treatment was given?", "What medicine?"], values: [oxytocin, Ubrolexin, ivermectin, copper bolus]}
  amount: {questions: ["How much?", "What quantity, with its unit?"], values: ["24 litres", "15 ml", "3 kg", two tubes]}
  feed: {questions: ["Which feed?", "What are they eating?"], values: [maize silage, brewers grains, lucerne, beet pulp]}
  metric: {questions: ["Which measure, such as yield or butterfat?", "What milk figure?"], values: [lactose, urea, solids, bactoscan]}
  date: {questions: ["When?", "On which day or milking?"], values: [this morning, "6 April", last week, Sunday night]}
  rank: {questions: ["Which ranking word, such as best or lowest?", "Which end of the list?"], values: [highest, poorest, youngest, bottom]}
  kin: {questions: ["Which relative of the animal?", "How is she related, such as dam or daughter?"], values: [granddam, twin, half sister, mother]}
intents:
  milk_log:
    names: [RECORD_YIELD, addMilking]
    descriptions: [record milk produced, enter a milking result]
    says: |
      [Clover](cow) gave [31 litres](amount) [this morning](date)
      [882](cow) [14.5 L](amount)
      tank was at [4200 litres](amount) [last night](date), put that in
      only got [two gallons](amount) off [[Mabel](cow)'s [daughter](kin)](cow>herd_find)
      ready to enter the parlour figures
  milk_query:
    names: [GET_MILK_STATS, prodReport]
    descriptions: [ask about milk production or quality, see milk figures]
    says: |
      [protein](metric) and [fat](metric) for [March](date)
      hows [1190](cow) milking
      [cell count](metric) on [our [oldest](rank) [Jersey](breed)](cow>herd_find)
      are we up or down
      average [yield](metric) of the [heifers](animal_kind) [yesterday](date)
  herd_find:
    names: [LOOKUP_ANIMAL, whichCow]
    descriptions: [identify animals by their details, find a cow]
    says: |
      who's [Nandini](cow)'s [dam](kin)
      list [calves](animal_kind) by [Supershot](sire)
      which one has the [worst](rank) [SCC](metric)
      [Guernseys](breed) with [foot rot](ailment)
      pull up [sisters](kin) of [the [top](rank) [Holstein](breed)](cow>herd_find)
  herd_count:
    names: [HOW_MANY_HEAD, headcount]
    descriptions: [count animals, ask how many are in the herd]
    says: |
      how many [springers](animal_kind) have we got
      total head
      number of [Friesian](breed) [bulls](animal_kind) and [cows](animal_kind)
      how many went down with [milk fever](ailment) [last year](date)
      tally the ones in [Church Field](from_field)
  MOVE_STOCK:
    names: [paddock_shift, relocateHerd]
    descriptions: [move animals to another place, shift stock between fields]
    says: |
      [heifers](animal_kind) off [Long Bank](from_field) onto [Mill Piece](to_field) [tomorrow](date)
      into the [calving pen](to_field) with [Rosie](cow) and [Tilda](cow)
      [paddock 4](from_field) is grazed bare, get them out
      put [the [calf](animal_kind) with [scours](ailment)](cow>herd_find) in [isolation](to_field)
      bring them to the [big shed](to_field) from [the marsh](from_field)
      time they had fresh grass
  report_sick:
    names: [HEALTH_ISSUE, cowUnwell]
    descriptions: [report a sick animal, flag a health problem]
    says: |
      [307](cow) is [lame](ailment)
      think [Bijli](cow) has [mastitis](ailment), not just bruising
      some [weanlings](animal_kind) [coughing](ailment) since [Monday](date)
      one's down and wont get up
      [the [twin](kin) of [[Pearl](cow)'s [mother](kin)](cow>herd_find)](cow>herd_find) has a [fever](ailment)
  treatment_log:
    names: [RECORD_MEDICINE, medbook]
    descriptions: [record a treatment given, enter medicine in the book]
    says: |
      jabbed [5521](cow) with [20ml](amount) [penicillin](drug)
      [Metacam](drug) and [calcium](drug) into [Dot](cow) at [dawn](date)
      did the [calves](animal_kind) for [lungworm](ailment) [today](date)
      vet dosed her, write it up
      gave [the [Shorthorn](breed) with [metritis](ailment)](cow>herd_find) [Excenel](drug)
  withdrawal_query:
    names: [MILK_WITHHOLD, faq_holdtime]
    descriptions: [ask when milk is safe after treatment, check a withdrawal period]
    says: |
      when can [Hazel](cow) go back in the tank
      withhold on [Tylan](drug)?
      whose milk am i dumping [tonight](date)
      is [76](cow) clear of the [oxytet](drug) yet
      is she safe to ship
  logInsemination:
    names: [RECORD_SERVICE, ai_entry]
    descriptions: [record an insemination, note that a cow was bred]
    says: |
      served [Freckles](cow) to [Lambda](sire) [Thursday](date)
      [Kingpin](sire) straw in [2038](cow)
      put [Angus](breed) on [the [lowest](rank) [yield](metric) cow](cow>herd_find)
      AI man's been, log it
      [Samson](sire) covered [Luna](cow) and [Mpho](cow)
  ration_change:
    names: [SET_FEED, adjustDiet]
    descriptions: [change what animals are fed, adjust a ration]
    says: |
      up the [barley](feed) to [4 kg](amount)
      [dry cows](animal_kind) on [hay](feed) and [straw](feed) from [Saturday](date)
      [Moss](cow) is thin, give her extra [cake](feed)
      cut their grub back a bit
      [500 g](amount) [soya meal](feed) each, not rapeseed
