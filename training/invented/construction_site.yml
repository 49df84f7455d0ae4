slots:
  material: {questions: ["Which material?", "What building supplies?"], values: [plasterboard, sharp sand, scaffold boards, mineral wool]}
  quantity: {questions: ["How many?", "What quantity?"], values: ["60", twelve, "3.5", a dozen]}
  unit: {questions: ["In what unit, such as bags or tonnes?", "Which word says how it is counted?"], values: [rolls, lengths, packs, litres]}
  load: {questions: ["What is in the delivery?", "Which goods, with their amount?"], values: [the steel order, the windows, the roof package, the usual fixings]}
  machine: {questions: ["Which machine?", "What plant or equipment?"], values: [scissor lift, dumper, wacker plate, concrete pump]}
  area: {questions: ["Where on site?", "Which zone?"], values: [Block C, east stairwell, "plot 22", podium deck]}
  worker: {questions: ["Which worker?", "Who should do it?"], values: [Mihai, Big Dave, Sipho Dlamini, Araceli]}
  trade: {questions: ["Which trade or role, such as roofer or foreman?", "What is the person's job?"], values: [glazier, banksman, surveyor, tiler]}
  company: {questions: ["Which firm?", "What supplier or subcontractor?"], values: [Jewson, Okafor Civils, Holcim, Brandt Roofing]}
  date: {questions: ["On what date?", "Which day?"], values: [Tuesday, "9 August", end of the week, tomorrow]}
  time: {questions: ["At what time?", "What hour of the day?"], values: ["6:45", noon, "3pm", half seven]}
  job: {questions: ["What work needs doing?", "What is the task?"], values: [strip the formwork, sweep the access road, cap the drains, prime the steel]}
  problem: {questions: ["What is wrong?", "Describe the problem."], values: [the trench is flooding, tiles are hollow, a ladder is not tied, paint is peeling]}
intents:
  ORDER_MATERIALS:
    names: [supply_request, matOrder]
    descriptions: [order building materials, have supplies delivered]
    says: |
      need [[40](quantity) [bags](unit) of [cement](material)](load) by [Thursday](date)
      we're out of [wall ties](material)
      get [Travis Perkins](company) to drop [[2](quantity) [pallets](unit) [blocks](material)](load) and [[six](quantity) [sheets](unit) [ply](material)](load) at [gate 3](area)
      [[8](quantity) [cube](unit) of [C30](material)](load) for [7am](time) [monday](date)
      put in for [the second fix package](load)
      stores are bare, do a restock
  delivery_when:
    names: [GET_DELIVERY_TIME, wagonEta]
    descriptions: [ask when a delivery arrives, check the time of a drop]
    says: |
      when's the [rebar](material) landing
      is [Cemex](company) still good for [10:30](time)
      any wagons due [today](date)
      eta on [the kitchen units](load) for [plot 9](area)
      lads are stood around waiting, where's that lorry
  stock_howmuch:
    names: [COUNT_MATERIALS, onsiteqty]
    descriptions: [ask how much material is on site, check stock]
    says: |
      how many [rolls](unit) of [membrane](material) left
      enough [bricks](material) for [Friday](date)?
      whats sitting in the [compound](area)
      have we still got [[ten](quantity) [tonnes](unit) of [gravel](material)](load)
      run me a stock count
  plant_hire:
    names: [BOOK_MACHINE, onHire]
    descriptions: [hire a machine, book plant for the site]
    says: |
      we'll want a [mini digger](machine) on [the 12th](date)
      [two](quantity) [cherry pickers](machine) from [Sunbelt](company), [8 sharp](time)
      sort [Kemal](worker) out with a [breaker](machine)
      [mobile crane](machine) for [the day [Aalto Steel](company) start](date>find_milestone)
      cant shift this by hand, get some kit in
  plant_offhire:
    names: [RETURN_MACHINE, endHire]
    descriptions: [send a hired machine back, end a plant hire]
    says: |
      finished with the [roller](machine)
      [Speedy](company) can have their [generator](machine) back [wednesday](date)
      off hire the [telehandler](machine) and [mixer](machine), keep the forklift
      why are we still paying for that thing, send it back
      get the [hoist](machine) collected from [north elevation](area) at [4](time)
  assignTask:
    names: [CREATE_JOB, work_allocate]
    descriptions: [give someone a task, allocate work]
    says: |
      have [Joaquim](worker) [backfill the trench](job) [tomorrow](date)
      tell [the [foreman](trade) from [Doyle Brothers](company)](worker>who_on_site) to [order [[20](quantity) [lengths](unit) of [batten](material)](load)](job>ORDER_MATERIALS)
      someone has to [cover the skips](job) before [5pm](time)
      [Nia](worker) and [Pavel](worker) on [hanging doors](job), [level 4](area)
      get [Yusuf](worker) to [send the [excavator](machine) back](job>plant_offhire)
      find the new lad something to do
  who_on_site:
    names: [FIND_WORKER, crew_query]
    descriptions: [find out who is working, identify a worker by role or firm]
    says: |
      any [sparkies](trade) in [today](date)
      who's signed in from [Mace](company)
      has [Thandiwe](worker) turned up
      which [plumber](trade) was in the [basement](area) at [2pm](time)
      roll call
  report_hazard:
    names: [SAFETY_ALERT, nearmiss]
    descriptions: [report a safety danger, log a near miss]
    says: |
      [handrail is missing](problem) on the [roof](area), someone will fall
      near miss at [11:15](time), [a brick fell off the scaffold](problem)
      unsafe: [live cable lying in water](problem)
      [the [driver](trade) of the [dumper](machine)](worker>who_on_site) [has no hard hat on](problem)
      this is an accident waiting to happen
  snag_add:
    names: [LOG_DEFECT, punchlist_create]
    descriptions: [record defective work, add a snag]
    says: |
      [flat 6](area) [skirting is coming away](problem)
      snag for [Verde Interiors](company): [the ceiling joints show](problem)
      [window won't shut](problem), put it down for the [joiner](trade)
      shoddy finish here, log it
      client noticed [the floor slopes](problem) in the [lobby](area)
  snag_close:
    names: [RESOLVE_DEFECT, punchlist_done]
    descriptions: [mark a snag as fixed, sign off a defect]
    says: |
      [Ruslan](worker) sorted the [cracked sill](problem)
      [unit 14](area) all made good
      tick that one off
      [leaking trap](problem) was fixed [yesterday](date) by [the [apprentice](trade)](worker>who_on_site)
      sign off everything against [Kato Drywall](company)
  find_milestone:
    names: [GET_PROGRAMME_DATE, milestoneLookup]
    descriptions: [identify a date from the works programme, look up when a stage happens]
