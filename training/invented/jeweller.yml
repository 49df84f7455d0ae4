slots:
  piece:
    questions: ["Which piece of jewellery?", "What item are we talking about?"]
    values: [brooch, anklet, cufflinks, signet ring]
  metal:
    questions: ["Which metal?", "What is it made of?"]
    values: [platinum, rose gold, sterling silver, titanium]
  unwanted_metal:
    questions: ["Which metal must be avoided?", "What should it not contain?"]
    values: [nickel, brass, copper, yellow gold]
  stone:
    questions: ["Which gemstone?", "What is it set with?"]
    values: [garnet, tanzanite, moonstone, diamond]
  cut:
    questions: ["What shape of stone, such as oval or pear?", "Which cut?"]
    values: [oval, marquise, cushion, baguette]
  budget:
    questions: ["How much do you want to spend?", "Price limit?"]
    values: ["£300", "2k", "$850", five hundred]
  current_size:
    questions: ["What size is it now?", "Existing size?"]
    values: ["M", "6.5", "54", "18 inches"]
  target_size:
    questions: ["What size should it become?", "Size wanted?"]
    values: ["P", "8", "57", "20 inches"]
  inscription:
    questions: ["What should be engraved?", "Which words go on it?"]
    values: [Always yours, per aspera ad astra, "R & J 2019", Best Dad]
  date:
    questions: ["When is it needed?", "Which day?"]
    values: [Saturday, "14 February", next week, Diwali]
  occasion:
    questions: ["What is the occasion?", "Which celebration, such as a wedding or birthday?"]
    values: [wedding, graduation, christening, retirement]
  person:
    questions: ["Who is it for, or whose is it?", "Which person is mentioned?"]
    values: [fiancée, niece, Halima, grandad]
  damage:
    questions: ["What happened to it?", "How is it damaged?"]
    values: [the clasp snapped, got bent in a door, a claw is loose, badly scratched]
intents:
  browse_catalog:
    names: [SHOW_JEWELLERY, productSearch]
    descriptions: [look for jewellery to buy, browse the collection]
    says: |
      [[white gold](metal) [sapphire](stone) earrings](piece) under [£600](budget)
      something for my [mum](person)'s [birthday](occasion), no [nickel](unwanted_metal)
      show me [bangles](piece) or [chokers](piece)
      just looking
      anything with [opal](stone) that isnt [silver](unwanted_metal)
      got [1500](budget) for a [[princess](cut) cut [diamond](stone) ring](piece)
  commission_piece:
    names: [CUSTOM_ORDER, bespoke]
    descriptions: [have something made to order, design a one-off piece]
    says: |
      could you make a [[palladium](metal) band](piece) in size [N](target_size)
      i have my own design in mind
      one-off [tiara](piece) with [pearls](stone) and [aquamarine](stone) by [my [sister](person)'s [wedding](occasion)](date>occasion_date)
      build something around a [trillion](cut) [spinel](stone), max [$3000](budget)
      handmade [nose stud](piece) for [Anjali](person), anything but [steel](unwanted_metal)
  resize:
    names: [CHANGE_SIZE, ring_resize]
    descriptions: [make a piece bigger or smaller, alter the size]
    says: |
      take my [ring](piece) from [7](current_size) to [6](target_size)
      needs to be a [Q](target_size), its an [O](current_size) at the moment
      it keeps sliding off my finger
      shorten the [[gold](metal) chain](piece) to [45cm](target_size)
      [52](current_size) is too tight for [Ingrid](person)
  engrave:
    names: [ADD_INSCRIPTION, personalise]
    descriptions: [engrave words on a piece, add an inscription]
    says: |
      put [to the moon and back](inscription) inside the [locket](piece)
      [mi vida](inscription) on the back please
      can you do lettering on [tungsten](metal)
      I want [Well done Kemi](inscription) on it before [her [graduation](occasion)](date>occasion_date)
      have the [tie clip](piece) say [J.W.H.](inscription)
  repair:
    names: [FIX_JEWELLERY, mend]
    descriptions: [mend a damaged piece, book a repair]
    says: |
      my [bracelet](piece) [went down the waste disposal](damage)
      [one link has split](damage), can it be soldered by [Tuesday](date)
      [[nan](person)'s [ruby](stone) pendant](piece) [has lost its loop](damage)
      do you do mending
      [string broke](damage) on the [necklace](piece)
  clean_polish:
    names: [BOOK_CLEANING, shineup]
    descriptions: [have a piece cleaned, restore the shine]
    says: |
      it's gone all dull
      freshen up my [[emerald](stone) studs](piece) for [our [anniversary](occasion)](date>occasion_date)
      get the tarnish off some [silver](metal)
      ultrasonic for [hoops](piece) and a [charm](piece) [tomorrow](date)
      make my [wedding band](piece) sparkle again
  valuation:
    names: [APPRAISE, whatsItWorth]
    descriptions: [have a piece valued, ask what something is worth]
    says: |
      whats an old [cameo](piece) worth
      insurer wants a figure for [my [aunt](person)'s [jade](stone) bangle](piece)
      appraisal [Thursday](date)?
      is this [round](cut) [topaz](stone) valuable
      inherited a box of stuff, no clue of its value
  sell_to_us:
    names: [TRADE_IN, buyback]
    descriptions: [sell jewellery to the shop, trade a piece in]
    says: |
      do you buy scrap [gold](metal)
      want rid of my [engagement ring](piece)
      cash for a [[platinum](metal) pocket watch](piece)
      i'd like to part exchange
      would you take some loose [amethysts](stone) off my hands
  order_status:
    names: [IS_IT_READY, trackOrder]
    descriptions: [ask when an order will be ready, check on work in progress]
    says: |
      is the [medallion](piece) back from the bench
      will it be here for [[Tomas](person)'s [confirmation](occasion)](date>occasion_date)
      can I collect [today](date)
      been three weeks and heard nothing
      eta on the [lapel pin](piece)
  occasion_date:
    names: [GET_OCCASION_DAY, whenIsEvent]
    descriptions: [work out a date from an occasion, find the day of a celebration]
