slots:
  product:
    questions: ["Which goods?", "What article is being handled?"]
    values: [hex bolts, printer paper, wiper blades, rubber gloves]
  sku:
    questions: ["What is the SKU?", "Which article code?"]
    values: ["KX-2201", "884120", "AB77", "T9-004"]
  qty:
    questions: ["How many?", "What quantity?"]
    values: ["14", "six", "a dozen", "250"]
  unit:
    questions: ["Which packing unit, such as case or pallet?", "Counted in what?"]
    values: [cartons, rolls, eaches, drums]
  source:
    questions: ["Where is it taken from?", "Which location is it in now?"]
    values: ["aisle 4", "B-12-3", the mezzanine, cold store]
  target:
    questions: ["Where should it go?", "Destination location?"]
    values: ["dock 2", packing, "C-01-1", overflow]
  picker:
    questions: ["Which worker?", "Who does the picking?"]
    values: [Tomasz, Ayesha, Kwame, Linh]
  wave:
    questions: ["What is the wave called?", "Which batch of picks?"]
    values: [early bird, export, north run, rush two]
  customer:
    questions: ["Which customer is it for?", "What company ordered it?"]
    values: [Harlow Tools, Nordkap AB, Sato Trading, Brightco]
  damage:
    questions: ["What is the damage?", "What condition are the goods in?"]
    values: [torn, leaking, dented, past their date]
  rank:
    questions: ["Which word picks one out, such as next or oldest?", "Which one in order?"]
    values: [first, last, biggest, nearest]
  job:
    questions: ["What is the job being handed out?", "What should the worker do?"]
    values: [sweep the bay, wrap the outbound load, charge the scanners, flatten cardboard]
intents:
  move_stock:
    names: [TRANSFER_STOCK, binToBin]
    descriptions: [move goods between locations, relocate stock]
    says: |
      [3](qty) [pallets](unit) of [cement](product) from [the yard](source) to [bay 6](target)
      top up [A-02-1](target) out of [reserve](source)
      clear [RT-550](sku) off [rack 9](source)
      put the [ladders](product) [where the [paint](product) is](target>locate_stock)
      these go to [quarantine](target) not returns
      this lot needs shifting
  locate_stock:
    names: [stock_where_query, findbin]
    descriptions: [ask where goods are stored, find a location]
    says: |
      where do we keep [cable ties](product)
      [77301](sku) which bin
      [closest](rank) spot with [bubble wrap](product)
      cant find the [hinges](product) or the [brackets](product)
      which shelf is it on
  count_stock:
    names: [stock_qty_query, onHand]
    descriptions: [ask how much is in stock, check a quantity]
    says: |
      how many [boxes](unit) of [fuses](product) left
      have we got [80](qty) of [MM-19](sku)
      whats the level in [D-07-2](source)
      enough [sealant](product) for [Ortega Marine](customer)?
      on hand figure pls
  report_damage:
    names: [FLAG_BAD_GOODS, dmg]
    descriptions: [report damaged goods, write off broken stock]
    says: |
      [two](qty) [sacks](unit) of [grit](product) are [split open](damage)
      [crushed](damage) and [wet](damage) [cases](unit) in [aisle 11](source)
      forklift went into it, cant ship that
      [Z4410](sku) [has the seal missing](damage)
      the [mirrors](product) for [Chez Amadou](customer) are [cracked](damage)
  start_wave:
    names: [releaseWave, BEGIN_PICKING]
    descriptions: [start a batch of picks, release a wave]
    says: |
      kick off the [Dublin](wave) wave
      drop the [oldest](rank) batch to the floor
      new wave for [Fenwick Ltd](customer) called [bulky bits](wave)
      [Ravi](picker) and [Ines](picker) are ready for their picks
      lets get going
  pause_wave:
    names: [wave_hold, SUSPEND_PICKING]
    descriptions: [put a batch of picks on hold, pause a wave]
    says: |
      freeze [late shift](wave) for now
      hold everything for [Kowal GmbH](customer)
      spill on the floor, nobody pick
      park the [second](rank) wave
      stop [the wave [Dmitri](picker) is on](wave>lookup_wave) a sec
  resume_wave:
    names: [wave_unhold, CONTINUE_PICKING]
    descriptions: [carry on with a paused wave, resume picking]
    says: |
      all clear, carry on
      unfreeze [smalls](wave)
      [Patel Bros](customer) paid so their picks can go again
      pick [the batch for [Lumo](customer)](wave>lookup_wave) back up
      [Yuki](picker) is back from break, restart [blue totes](wave)
  assign_job:
    names: [giveTask, DISPATCH_WORKER]
    descriptions: [give a worker a job, hand out a task]
    says: |
      get [Femi](picker) to [take [five](qty) [crates](unit) to [dock 3](target)](job>move_stock)
      [Oksana](picker) should [relabel the top racks](job)
      have someone [check how many [drill bits](product) we have](job>count_stock)
      tell [Jorge](picker) to [shift the [tiles](product) to [wherever [GR-8](sku) lives](target>locate_stock)](job>move_stock)
      [whoever has the [Leeds](wave) wave](picker>who_picks) can [empty the bins](job)
      [Mei](picker) has nothing to do
  who_picks:
    names: [wave_who_query, GET_PICKER]
    descriptions: [ask who is picking something, find the worker on a wave]
    says: |
      whos on [fragile](wave)
      who pulled the [valves](product) for [Aquatek](customer)
      [fastest](rank) picker?
      is it [Hamid](picker) doing the [last](rank) batch
      whose trolley is this
  lookup_wave:
    names: [GET_WAVE, batchFind]
    descriptions: [identify a wave indirectly, find a batch by worker or customer]
