slots:
  machine: {questions: ["Which machine?", "What equipment is affected?"], values: [palletiser, "CNC 4", boiler, shrink wrapper]}
  area: {questions: ["Where in the plant?", "Which line or area?"], values: ["line 6", paint shop, goods in, Hall B]}
  part: {questions: ["Which spare part?", "What component is needed?"], values: [solenoid, drive chain, o-rings, fuse]}
  brand: {questions: ["Which manufacturer?", "What make is it?"], values: [Festo, ABB, Omron, Grundfos]}
  qty: {questions: ["How many?", "What quantity?"], values: ["24", three, "100", a dozen]}
  symptom: {questions: ["What is going wrong?", "Describe the fault."], values: [running hot, it trips on startup, losing pressure, smells of burning]}
  job: {questions: ["What work should be done?", "What is the task?"], values: [grease the rails, flush the coolant, check the guards, realign the rollers]}
  technician: {questions: ["Who should do it?", "Which technician?"], values: [Dmitri, Aisha Bello, Nguyen, Big Col]}
  shift: {questions: ["Which shift, such as day or night?", "What crew rotation?"], values: [early, late, swing, weekend]}
  priority: {questions: ["How urgent is it?", "Which word gives the priority, such as low or critical?"], values: [high, routine, "P2", medium]}
  interval: {questions: ["How often?", "At what service interval?"], values: [quarterly, "every 2000 cycles", annually, each Monday]}
  work_order: {questions: ["Which work order?", "Job number?"], values: ["WO-118", "55201", "M904", "7763"]}
  metric: {questions: ["Which reading?", "What is being measured?"], values: [oil level, torque, rpm, current draw]}
intents:
  BRKDN:
    names: [report_breakdown, machineFault]
    descriptions: [report a breakdown, say that a machine is faulty]
    says: |
      the [filler](machine) on [line 2](area) is [leaking oil](symptom)
      [critical](priority): [extruder](machine) [won't start](symptom)
      everything just stopped
      [grinding noise](symptom) from the [Kuka](brand) [robot](machine)
      [sparks coming out the back](symptom) of [the machine [Pedro](technician) fixed on [night](shift) shift](machine>HIST)
  WO_NEW:
    names: [createWorkOrder, raise_job]
    descriptions: [create a work order, give someone a one-off job]
    says: |
      get [Halima](technician) to [tighten the loose bolts](job)
      raise a job to [order [four](qty) [bearings](part)](job>PART_ORD)
      have [the fitter on [evening](shift) shift](technician>ONDUTY) [lock out the [mixer](machine)](job>LOTO)
      new ticket, [low](priority) priority
      ask [Sven](technician) to [read the [pressure](metric) on the [compressor](machine)](job>READING)
      someone needs to [sweep out the swarf](job) in [bay 3](area)
  WO_CLOSE:
    names: [completeJob, work_done]
    descriptions: [close a work order, mark a job finished]
    says: |
      [WO-4432](work_order) is done
      sign off [901](work_order) and [905](work_order), not 903
      all sorted running fine now
      [Tunde](technician) finished the [lathe](machine), used [2](qty) [belts](part)
      close the [urgent](priority) one in [packing](area)
  WO_REASSIGN:
    names: [handOverJob, change_assignee]
    descriptions: [give a job to someone else, reassign a work order]
    says: |
      pass [6120](work_order) to [Magda](technician)
      hand the [kiln](machine) job to [whoever covers the [foundry](area)](technician>ONDUTY)
      i cant take this one
      leave [WO-77](work_order) for the [morning](shift) crew
      [Jorge](technician) should have [M215](work_order) instead of me
  PM_PLAN:
    names: [recurringService, preventive_setup]
    descriptions: [plan recurring maintenance, set up a regular service]
    says: |
      service the [chiller](machine) [every 6 months](interval)
      [weekly](interval) someone should [drain the water traps](job)
      set a routine to [check the [vibration](metric) of the [fan](machine)](job>READING) [daily](interval)
      we need a preventive schedule
      put [Wanjiru](technician) on the [hoist](machine) [every 500 hours](interval)
  PART_ORD:
    names: [buySpares, parts_purchase]
    descriptions: [order spare parts, restock a component]
    says: |
      order [10](qty) [SKF](brand) [seals](part)
      we're out of [filters](part) and [gaskets](part)
      new [gearbox](part) for the [conveyor](machine), [urgent](priority)
      restock the usual spares
      get [six](qty) more [nozzles](part) in
  PART_STK:
    names: [sparesOnHand, stores_query]
    descriptions: [check spares in stock, ask whether a part is in stores]
    says: |
      any [contactors](part) in stores
      have we got [8](qty) [Sick](brand) [sensors](part)
      whats running low
      how many [blades](part) left for the [bandsaw](machine)
      spare [motor](part) on the shelf?
  LOTO:
    names: [isolateMachine, lock_out]
    descriptions: [lock out a machine, isolate equipment for safe work]
    says: |
      isolate the [press](machine) in [stamping](area)
      nobody is to run the [shredder](machine)
      tag it out
      [Emeka](technician) is going inside the [oven](machine) so make it safe
      lock off [the one serviced under [WO-310](work_order)](machine>HIST)
  READING:
    names: [sensor_query, getGauge]
    descriptions: [read a sensor, ask for a machine measurement]
    says: |
      [temperature](metric) of the [furnace](machine)
      whats the [flow rate](metric) on [pump 3](machine)
      show me the gauges
      [humidity](metric) and [dust level](metric) in the [clean room](area)
      is [voltage](metric) ok on the [Fanuc](brand)
  HIST:
    names: [serviceHistory, past_repairs]
    descriptions: [look up past repairs, see what was worked on]
    says: |
      when was the [labeller](machine) last looked at
      what did [Yosef](technician) repair
      has it been [jamming](symptom) before
      service log
      how many times have we swapped the [valve](part) on the [autoclave](machine)
  ONDUTY:
    names: [whoIsWorking, rota_lookup]
    descriptions: [ask who is on duty, find the technician covering an area]
    says: |
      whos on [nights](shift)
      is [Farah](technician) in
      anybody around
      who covers [assembly](area) on the [afternoon](shift) shift
      engineer for [line 9](area)?
