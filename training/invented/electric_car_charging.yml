slots:
  car: {questions: ["Which car?", "What vehicle is being charged?"], values: [Leaf, Model Y, Kona, Polestar]}
  network: {questions: ["Which charging company?", "Whose network is it?"], values: [Ionity, ChargePoint, Fastned, EVgo]}
  connector: {questions: ["Which plug type?", "What connector does the car need?"], values: [CCS, "Type 2", CHAdeMO, NACS]}
  speed: {questions: ["How fast a charger, such as rapid or slow?", "Which word gives the charging speed?"], values: [rapid, slow, fast, trickle]}
  ranking: {questions: ["Which ranking word, such as nearest or cheapest?", "How should the options be ranked?"], values: [nearest, cheapest, closest, best]}
  amount: {questions: ["What number is the level or range?", "How much charge?"], values: ["80", ninety, "200", "35"]}
  unit: {questions: ["Which unit, such as percent or miles?", "What is it measured in?"], values: [percent, miles, km, kWh]}
  location: {questions: ["Where?", "At or near which place?"], values: [Bristol, home, Oak Street, Utrecht]}
  amenity: {questions: ["What should be next to the charger?", "Which amenity is wanted?"], values: [toilets, playground, coffee, wifi]}
  when: {questions: ["When or for how long?", "What time or period?"], values: [midnight, "by 7am", last month, twenty minutes]}
  person: {questions: ["Which person?", "Who is the driver or host?"], values: [Anil, Greta Lund, Chen, Femi]}
  problem: {questions: ["What is wrong with the charger?", "What fault is reported?"], values: [the screen is blank, the cable is cut, it keeps tripping, my card is refused]}
intents:
  charge_start:
    names: [BEGIN_CHARGING, topUpNow]
    descriptions: [start charging now, top up the car]
    says: |
      Charge the [Zoe](car) to [80](amount) [percent](unit)
      juice it up
      I'm plugged in at [Shell Recharge](network), go ahead
      give [[Maya](person)'s car](car>car_lookup) a [quick](speed) boost
      Please add [100](amount) [miles](unit) now
      start the [ccs](connector) one in bay 4
      Top up the [Bolt](car) for [half an hour](when)
      fill up [the car at [the cottage](location)](car>car_lookup)
  charge_stop:
    names: [END_CHARGING, cutPower]
    descriptions: [stop charging, end the charge]
    says: |
      That's enough, I need to go
      stop charging the [ioniq](car)
      End my [Electrify America](network) charge
      cut it off in [ten minutes](when)
      Can you stop [the one [Dev](person) drives](car>car_lookup)?
      [60](amount)[%](unit) will do so stop
      Finish up at [Gatwick](location) and release the cable
      no more [rapid](speed) charging stop now
  charge_schedule:
    names: [PLAN_CHARGE, chargeLater]
    descriptions: [schedule charging for later, have the car ready by a time]
    says: |
      Have the [Tesla](car) ready by [6:30 tomorrow](when)
      charge [every night after 11](when)
      I need [300](amount) [km](unit) by [Saturday morning](when)
      do it later when its [cheapest](ranking)
      Set a [slow](speed) charge at [home](location) [overnight](when)
      [rosa](person) leaves at [8 on monday](when) so have it full
      Can you plan charging for the [Mini](car) and the [ID.4](car)?
      start at [2am](when) not midnight
  battery_query:
    names: [GET_RANGE, howFull]
    descriptions: [check battery level or range, ask how much charge there is]
    says: |
      How many [miles](unit) have I got?
      battery
      Can I make it to [Sacramento](location)?
      is the [enyaq](car) above [50](amount) [percent](unit)
      Have I got enough to reach [[Olga](person)'s house](location>place_lookup)?
      how full is [[Tariq Aziz](person)'s van](car>car_lookup)
      What will the level be at [9pm](when)?
      range in [kilometres](unit) please
  station_find:
    names: [SEARCH_CHARGERS, whereToPlug]
    descriptions: [find a charging point, look for somewhere to charge]
    says: |
      Where's the [nearest](ranking) [fast](speed) charger?
      im nearly flat help
      Is there a [Type 2](connector) near [[Bilal](person)'s office](location>place_lookup)?
      somewhere with [toilets](amenity) and a [cafe](amenity) around [york](location)
      Show me [Gridserve](network) or [InstaVolt](network), not BP
      [cheapest](ranking) plug open [after midnight](when)
      I want a charger with a [play area](amenity) that fits the [Niro](car)
      chargers by [where [[Jun](person)'s car](car>car_lookup) is parked](location>place_lookup)
  station_reserve:
    names: [BOOK_CHARGER, holdBay]
    descriptions: [reserve a charging point, hold a bay]
    says: |
      Hold that charger for [fifteen minutes](when)
      book a [chademo](connector) in [Dundee](location) for [noon friday](when)
      Save me a spot
      reserve bays for [Elif](person) and [Connor](person) at [Allego](network)
      Can I book the [closest](ranking) [ultra rapid](speed)?
      grab the one by the [supermarket](amenity)
      I want a slot near [[Ruth](person)'s flat](location>place_lookup) [this evening](when)
      dibs on a [nacs](connector) for the [rivian](car)
  cost_query:
    names: [GET_PRICE, whatWillItCost]
    descriptions: [ask the price of charging, find out what a charge will cost]
    says: |
      What does [Blink](network) charge per [kWh](unit)?
      how much to get to [90](amount) [percent](unit)
      Is it dearer [at weekends](when)?
      price of [rapid](speed) in [Lyon](location)
      What would filling the [Mach-E](car) cost?
      is this one free to use
      What's the [lowest](ranking) rate [tonight](when)?
      cost per [mile](unit) at [home](location)
  history_show:
    names: [PAST_CHARGES, usageReport]
    descriptions: [see past charges, review usage and spending]
    says: |
      What did I spend [last month](when)?
      my charging history
      Show me where [Sven](person), [Aditi](person) and [Lola](person) charged
      how many [kwh](unit) went into the [corsa](car) [in july](when)
      Receipts from [Pod Point](network) please
      my [longest](ranking) charge [this year](when)
      Did I plug in at [Heathrow](location) [on the 3rd](when)?
      list my [fast](speed) charges
  fault_report:
    names: [BROKEN_CHARGER, reportIssue]
    descriptions: [report a faulty charger, complain about a charging point]
    says: |
      I want to report that [the plug won't come out](problem)
      this ones broken
      At the [Osprey](network) in [Luton](location) [the card reader is dead](problem)
      [it shuts off after a minute](problem) on the [ccs](connector) side
      Please log that [a petrol truck is blocking the bay](problem)
      since [yesterday](when) [the light just blinks red](problem)
      The charger by the [car wash](amenity) needs fixing, [it's sparking](problem)
      [hassan](person) says [the cable is frayed](problem)
  car_lookup:
    names: [GET_VEHICLE, whichCar]
    descriptions: [identify a car by driver or place, work out which vehicle is meant]
  place_lookup:
    names: [GET_PLACE, whichAddress]
    descriptions: [find a place through a person or car, work out which location is meant]
