slots:
  bike:
    questions: ["Which bike is it?", "What bicycle is being worked on?"]
    values: [Trek Domane, tandem, Brompton, Giant Escape]
  bike_type:
    questions: ["What style of bike, such as road or gravel?", "Which category of bicycle?"]
    values: [road, gravel, folding, cargo]
  colour:
    questions: ["What colour?", "Which shade is mentioned?"]
    values: [teal, matt black, orange, silver]
  part:
    questions: ["Which component?", "What part of the bike?"]
    values: [cassette, bottom bracket, saddle, spokes]
  brand:
    questions: ["Who makes the part?", "Which component brand?"]
    values: [Shimano, Campagnolo, Maxxis, Hope]
  position:
    questions: ["Which side or end, such as front or left?", "Where on the bike is the part?"]
    values: [front, rear, left, both]
  action:
    questions: ["What should the mechanic do, such as replace or adjust?", "Which verb names the work?"]
    values: [replace, grease, tighten, align]
  symptom:
    questions: ["What is the bike doing wrong?", "Describe the trouble."]
    values: [it wobbles at speed, clicks when I pedal, keeps going flat, feels spongy]
  when:
    questions: ["What day and time?", "When would suit?"]
    values: ["Saturday at 10", tomorrow, "the 8th", Monday lunchtime]
  ticket:
    questions: ["Job number?", "What is the code on your repair tag?"]
    values: ["W-2291", "804", "BK77", "31560"]
  owner:
    questions: ["Whose bike is it?", "Who owns it?"]
    values: [Joris, daughter, Amina, husband]
  job:
    questions: ["What work is the price for?", "Which job should be quoted?"]
    values: [a full service, a safety check, wheel build, winter overhaul]
intents:
  book_repair:
    names: [NEW_JOB, workshopBook]
    descriptions: [book work on a bike, ask a mechanic to do something]
    says: |
      can you [true](action) my [back](position) [wheel](part) on [Thursday](when)
      [bleed](action) the [brakes](part) on [my [wife](owner)'s [red](colour) [hybrid](bike_type)](bike)
      bringing the [Cannondale Topstone](bike) in [tomorrow at 8](when)
      [swap](action) [chain](part) and [cables](part), leave the tyres
      my ride needs some love
      [fit](action) [SKS](brand) [mudguards](part) pls
  move_booking:
    names: [RESCHEDULE_JOB, changeSlot]
    descriptions: [change the drop-off time, move a workshop booking]
    says: |
      cant make it, is [Friday 5pm](when) ok
      shift [W-1043](ticket) to [next Tuesday](when)
      i'll bring [the [green](colour) [touring](bike_type) bike](bike) on [Wednesday](when) instead
      need a different day
      could the [Bianchi](bike) come in earlier, say [this evening](when)
  cancel_job:
    names: [DROP_BOOKING, job_cancel]
    descriptions: [call off a repair, cancel a booking]
    says: |
      fixed it myself so never mind
      scrap job [5512](ticket)
      dont bother with the [headset](part) after all
      we sold [my [son](owner)'s [BMX](bike_type)](bike) so free up [Saturday](when)
      cancel the [Ribble](bike)
  job_ready_query:
    names: [IS_IT_DONE, repairstatus]
    descriptions: [ask if a bike is ready, check a repair's progress]
    says: |
      can i pick it up yet
      status [BK19](ticket)
      will [[Naledi](owner)'s [mountain](bike_type) bike](bike) be done by [noon](when)
      hows my [Specialized Sirrus](bike) getting on
      have you done the [fork](part) on [7730](ticket)
  get_quote:
    names: [PRICE_WORK, faq_labour_cost]
    descriptions: [ask what work would cost, get an estimate]
    says: |
      how much for [a basic tune up](job)
      whats the damage to [[replace](action) a [rear](position) [derailleur](part)](job>book_repair)
      price to [[respray](action) the [frame](part) of [my [blue](colour) [track](bike_type) bike](bike)](job>book_repair)
      [tubeless conversion](job) cost on a [Canyon Grail](bike)
      are you expensive
      estimate for [[rebuilding](action) [both](position) [hubs](part)](job>book_repair)
  diagnose:
    names: [WHATS_WRONG, troubleshoot_bike]
    descriptions: [find the cause of a problem, ask why a bike misbehaves]
    says: |
      [it skips gears going uphill](symptom) any idea why
      [left](position) [crank](part) [creaks when I stand up](symptom)
      my [Tern](bike) [pulls to one side](symptom)
      something feels off
      is it bad if the [rotor](part) [squeals in the wet](symptom)
  part_stock:
    names: [CHECK_PART, haveYouGot]
    descriptions: [ask whether a part is in stock, check availability of spares]
    says: |
      got any [SRAM](brand) [brake pads](part)
      [brown](colour) [Brooks](brand) [bar tape](part) in stock?
      do u carry [Schwalbe](brand) or [Continental](brand) [tubes](part)
      is there a [right](position) [shifter](part) on the shelf
      do you sell spares
  part_order:
    names: [ORDER_PART, getItIn]
    descriptions: [order in a part, buy a component]
    says: |
      get me in a [purple](colour) [Chris King](brand) [headset](part)
      I'll take the [Look](brand) [pedals](part), not the Time ones
      order a [kickstand](part) for the [Gazelle](bike) by [Friday](when)
      yes send off for it
      put a [front](position) [rack](part) on order against [W-66](ticket)
  borrow_bike:
    names: [COURTESY_BIKE, loaner]
    descriptions: [borrow a bike during a repair, request a loan bicycle]
    says: |
      how do i get to work while you have mine
      any [electric](bike_type) loaner for [Monday](when)
      lend me something till [4471](ticket) is finished
      need a spare [kids](bike_type) or [folding](bike_type) bike [this weekend](when)
      courtesy bike please
  faq_shop:
    names: [GENERAL_INFO, about_workshop]
    descriptions: [any general question about the workshop, opening hours and policies]
    says: |
      you open [Sunday](when)?
      do you touch [recumbent](bike_type) bikes
      where do I park
      is your work guaranteed
      are you a [Bosch](brand) dealer
