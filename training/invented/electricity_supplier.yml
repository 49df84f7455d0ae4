slots:
  tariff:
    questions: ["Which plan do you want or ask about?", "Name of the tariff?"]
    values: [Green Fix, Night Owl, "Saver 24", Flexi Plus]
  old_tariff:
    questions: ["Which plan are you leaving?", "What tariff is the customer on now?"]
    values: [Standard Variable, Basic Home, "Economy 7", Tracker]
  address:
    questions: ["Which property is supplied, or will be?", "What is the address?"]
    values: ["8 Holly Row", "Flat 2, Quay House", "51 Station Rd", "NE4 6QT"]
  old_address:
    questions: ["Where are you moving out of?", "Previous address?"]
    values: ["3 Fern Way", "90 Albion Street", Rose Cottage, "17 Kirkgate"]
  premises:
    questions: ["What kind of premises, such as flat or shop?", "Which noun names the property?"]
    values: [flat, shop, bungalow, workshop]
  holder:
    questions: ["Whose property or account is it?", "Who is the account holder?"]
    values: [father, Mrs Iqbal, landlord, Goran]
  reading:
    questions: ["What number does the meter show?", "Meter reading?"]
    values: ["48213", "007719", "3120.5", "66402"]
  register:
    questions: ["Which rate, such as day or night?", "Which dial of the meter is meant?"]
    values: [day, night, "off-peak", export]
  amount:
    questions: ["How much money?", "What sum?"]
    values: ["£85", "120", "$43.10", sixty quid]
  date:
    questions: ["When, or for what period?", "Which date?"]
    values: [last month, "1 Nov", this winter, Tuesday]
  frequency:
    questions: ["How often do you want to pay?", "At what interval?"]
    values: [monthly, every two weeks, quarterly, once a year]
  unit:
    questions: ["In which unit, such as kWh or pounds?", "How should usage be measured?"]
    values: [kWh, pounds, units, dollars]
  reason:
    questions: ["Why do you think so or need this?", "What explanation does the customer give?"]
    values: [I lost my job, the house was empty, it was only an estimate, we were charged twice]
intents:
  submitReading:
    names: [METER_READ, give_reading]
    descriptions: [send in a meter reading, report what the meter shows]
    says: |
      meter says [20931](reading)
      [day](register) [44102](reading) [night](register) [18876](reading)
      [5567](reading) at [my [mother](holder)'s [cottage](premises)](address>property_lookup) as of [this morning](date)
      got some numbers for you
      sorry its [71045](reading) not 71054
  bill_view:
    names: [GET_BILL, whatDoIOwe]
    descriptions: [see a bill, ask what is owed]
    says: |
      whats the damage for [January](date)
      am i in credit
      statement for [6 Tanner Street](address)
      how much is due on [the [salon](premises)](address>property_lookup)
      did [Mr Osei](holder) get invoiced [last quarter](date)
  bill_pay:
    names: [MAKE_PAYMENT, settleup]
    descriptions: [pay a bill, make a one-off payment]
    says: |
      take [£64](amount) now
      let me clear it
      put [forty](amount) towards [[grandma](holder)'s [flat](premises)](address>property_lookup)
      ill settle [whatever [March](date)'s bill came to](amount>bill_view)
      pay [the balance on [my [son](holder)'s [studio](premises)](address>property_lookup)](amount>bill_view) on [Friday](date)
  bill_dispute:
    names: [CHALLENGE_BILL, overcharged]
    descriptions: [dispute a charge, say that a bill is wrong]
    says: |
      [£412](amount)?? no way, [we were abroad the whole time](reason)
      this cant be right
      [October](date) is wrong because [you read next door's meter](reason)
      you billed me at [peak](register) rate by mistake
      im not paying [$230](amount) for [22 Larch Drive](address)
  payment_plan:
    names: [SET_INSTALMENTS, spreadCost]
    descriptions: [pay in regular instalments, arrange a repayment plan]
    says: |
      could I do [£20](amount) [a week](frequency)
      [my hours got cut](reason) and i need to spread it out
      switch me to paying [every month](frequency) from [the 1st](date)
      cant afford it in one go
      split [what I owe for [December](date)](amount>bill_view) into [fortnightly](frequency) bits
  usage_query:
    names: [GET_CONSUMPTION, howMuchPower]
    descriptions: [see electricity use, ask how much was consumed]
    says: |
      how many [kilowatt hours](unit) did we burn [last week](date)
      [overnight](register) use in [euros](unit)
      are we using more than normal
      consumption at [our [warehouse](premises)](address>property_lookup) for [June](date) and [July](date)
      graph it in [kwh](unit) rather than money
  tariff_switch:
    names: [CHANGE_PLAN, moveTariff]
    descriptions: [change to another tariff, switch plan]
    says: |
      off [Classic](old_tariff) and onto [EV Drive](tariff) please
      I'll have [Solar Share](tariff) instead of [Fixed 12](old_tariff)
      get me out of [Pay As You Go](old_tariff)
      put me on something cheaper
      sign [4 Weir Lane](address) up for [Eco Max](tariff) from [Monday](date)
  tariff_info:
    names: [faq_rates, PLAN_DETAILS]
    descriptions: [ask about tariffs, find out rates and terms]
    says: |
      whats the [night](register) rate on [Agile Home](tariff)
      [Secure 2028](tariff) vs [Simply Flex](tariff)
      what deals have you got
      is there a plan for a [farm](premises)
      explain the standing charge
  moving_home:
    names: [TRANSFER_SUPPLY, changeOfAddress]
    descriptions: [move the account to a new home, report a house move]
    says: |
      leaving [14 Cliff Road](old_address) for [2 Abbey Mews](address) on [the 28th](date)
      new place is [73 Oak Ave](address), old one was [Flat 9 Mill Court](old_address)
      we've sold up
      handing back [60 Bridge St](old_address), final read [90117](reading)
      relocating to a [houseboat](premises) [next spring](date)
  report_outage:
    names: [POWER_CUT, nopower]
    descriptions: [report a power cut, say that the supply is off]
    says: |
      whole street's gone dark
      no juice at [29 Linden Grove](address) since [6am](date)
      [[Farah](holder)'s [bakery](premises)](address>property_lookup) has lost supply
      blackout, come quick as [my husband is on oxygen](reason)
      it went off again [last night](date)
  property_lookup:
    names: [GET_SUPPLY_ADDRESS, findPremises]
    descriptions: [identify a property by its owner or kind, look up a supply address]
