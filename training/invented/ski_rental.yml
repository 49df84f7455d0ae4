slots:
  gear:
    questions: ["Which equipment, such as skis or helmet?", "What is being rented?"]
    values: [poles, snowboard, goggles, snowshoes]
  brand:
    questions: ["Which brand?", "Any make you prefer?"]
    values: [Rossignol, Burton, Völkl, Head]
  size:
    questions: ["What size do you need?", "Which size is wanted?"]
    values: ["27.5", "165cm", medium, "EU 41"]
  old_size:
    questions: ["What size do you have now?", "Which size is being handed back?"]
    values: ["26", "180", small, "UK 8"]
  level:
    questions: ["How good is the skier?", "Ability level?"]
    values: [beginner, advanced, rusty, first timer]
  terrain:
    questions: ["What kind of snow or terrain?", "Where on the mountain will it be used?"]
    values: [powder, moguls, park, groomers]
  shop:
    questions: ["Which shop?", "At which rental point?"]
    values: [Gondola Base, Les Praz, Hirafu, Village Square]
  start:
    questions: ["From which day?", "When does the rental begin?"]
    values: [Saturday, "Jan 14", tomorrow, Boxing Day]
  end:
    questions: ["Until which day?", "When does the rental finish?"]
    values: [Friday, "the 20th", Easter Monday, "3 March"]
  length:
    questions: ["For how long?", "How many days of hire?"]
    values: [three days, a week, half a day, the season]
  relative:
    questions: ["Which companion, such as wife or son?", "How is the other person related to the user?"]
    values: [husband, niece, buddy, twins]
  service:
    questions: ["What work should the workshop do?", "Which verb says how the gear is serviced?"]
    values: [wax, sharpen, tune, patch]
intents:
  rent:
    names: [RESERVE_GEAR, hireNew]
    descriptions: [rent equipment, make a reservation]
    says: |
      [skis](gear) and [boots](gear) [Monday](start) to [Thursday](end)
      [[Atomic](brand) [170](size) carvers](gear) for [five days](length)
      kit out my [daughter](relative), shes a [novice](level)
      a [helmet](gear) until [the day my [brother](relative) leaves](end>trip_date)
      we turned up with nothing
      [[158](size) [Jones](brand) splitboard](gear) at [Mid Station](shop) from [Feb 2](start)
  extend:
    names: [rental_prolong, keepLonger]
    descriptions: [keep the gear longer, extend a rental]
    says: |
      staying on till [Sunday](end)
      tack on [two days](length) for the [board](gear)
      keep them until [my [girlfriend](relative)'s last day](end>trip_date)
      not ready to give these back
      through [the 9th](end), not the 7th
  end_early:
    names: [EARLY_RETURN, rental_shorten]
    descriptions: [give gear back early, cut a rental short]
    says: |
      did my knee so im done [today](end)
      my [son](relative) hates it, can we hand his [skis](gear) in
      leaving sooner than planned
      ill drop them at [Lower Lot](shop) [Wednesday](end) instead
      finish when [my [dad](relative)'s hire ends](end>trip_date)
  exchange:
    names: [swapSize, GEAR_EXCHANGE]
    descriptions: [swap gear for another size, exchange equipment]
    says: |
      these [25.5](old_size) [boots](gear) pinch, got a [26.5](size)?
      [large](size) in place of the [XL](old_size)
      the [177s](old_size) are too much ski for me
      trade mine for [the size my [cousin](relative) has](size>size_of)
      toes are numb need others
  workshop:
    names: [SERVICE_GEAR, tuneup]
    descriptions: [have gear serviced, get a repair]
    says: |
      can you [wax](service) and [edge](service) my [Salomons](brand)
      [adjust](service) the [bindings](gear) for an [intermediate](level)
      hit a rock, big gouge
      [grind](service) [my [wife](relative)'s [K2](brand) board](gear) at [Summit Hut](shop)
      [dry](service) our [gloves](gear) please
  stock_query:
    names: [gear_avail_query, haveYouGot]
    descriptions: [ask if gear is available, check stock]
    says: |
      any [telemark skis](gear) left at [Furano](shop)
      do you carry [Nordica](brand) in [31](size)
      sold out for [New Year](start)?
      got [[kids](size) [Giro](brand) helmets](gear)
      whats still on the rack
  gear_advice:
    names: [faq_which_gear, RECOMMEND_SETUP]
    descriptions: [ask what gear suits, get equipment advice]
    says: |
      whats best for [ice](terrain)
      [expert](level), mostly [trees](terrain) and [backcountry](terrain)
      [Blizzard](brand) or [Fischer](brand) for a [cautious](level) skier
      how long should [poles](gear) be
      no idea what to pick
  rate_query:
    names: [PRICES, rental_cost_query]
    descriptions: [ask rental prices, find out the cost]
    says: |
      how much for [a weekend](length)
      [sledge](gear) rate
      what do you charge to [mount](service) [bindings](gear)
      total from [when my [sister](relative) arrives](start>trip_date) to [April 4](end)
      group discount?
  trip_date:
    names: [GET_TRIP_DAY, companionDate]
    descriptions: [a day given by someone's trip, look up a companion's dates]
  size_of:
    names: [GET_SIZE, sizeOnFile]
    descriptions: [a size given by who has it, look up someone's size]
