slots:
  model:
    questions: ["Which model or file?", "What is being printed?"]
    values: [benchy, hinge_v3.stl, dragon egg, cable clip]
  printer:
    questions: ["Which printer?", "What is the machine called?"]
    values: [Big Bertha, "P07", Voron two, Gandalf]
  filament:
    questions: ["Which material, such as PLA or nylon?", "What filament should be used?"]
    values: [PETG, ABS, TPU, carbon fibre]
  old_filament:
    questions: ["Which filament comes out?", "What material is being replaced?"]
    values: [PLA, ASA, woodfill, PVA]
  colour:
    questions: ["What colour?", "Which colour of plastic?"]
    values: [black, neon green, clear, teal]
  copies:
    questions: ["How many copies?", "Number of parts?"]
    values: ["20", three, a hundred, "8"]
  setting:
    questions: ["Which setting, such as infill or speed?", "What parameter is changed?"]
    values: [layer height, bed temp, flow, retraction]
  value:
    questions: ["To what value?", "What should the setting be?"]
    values: ["0.2mm", "40%", "215", maximum]
  client:
    questions: ["Who ordered it?", "Which client?"]
    values: [Robotix Club, Imani, Studio Kaze, Mr Horvat]
  defect:
    questions: ["What went wrong with the print?", "Which defect do you see?"]
    values: [stringing, layer shift, corners lifting, blobs]
  state:
    questions: ["What state is the machine in, such as idle or busy?", "Which word describes the printer's status?"]
    values: [free, offline, jammed, heating]
  quantifier:
    questions: ["Which word says how many machines, such as all or any?", "Does it cover every printer?"]
    values: [all, every, both, any]
intents:
  start_print:
    names: [job_create, PRINT_MODEL]
    descriptions: [start a print, queue a model]
    says: |
      [12](copies) of [gear_final.3mf](model) in [grey](colour) [PETG](filament)
      [Anouk](client) wants [two](copies) [chess sets](model)
      run [lamp shade](model) on [whichever is [idle](state)](printer>find_printer)
      [lid](model) and [base](model) on [Hulk](printer), [orange](colour) not red
      make another
      do [[five](copies) [white](colour) planters](model) for [Verde Co](client)
  pause_print:
    names: [job_hold, PAUSE]
    descriptions: [pause a print, hold a job for a moment]
    says: |
      hold [P12](printer) while i drop the magnets in
      pause [all](quantifier) machines
      freeze [the one doing the [helmet](model)](printer>find_printer)
      wait wait hang on
      put [Nexa Labs](client)' job on ice
  resume_print:
    names: [job_continue, UNPAUSE]
    descriptions: [resume a paused print, continue a job]
    says: |
      [Tiny Tim](printer) can carry on
      power is back, get [every](quantifier) printer going again
      continue the [vase](model)
      wake [the [paused](state) one with [nylon](filament)](printer>find_printer)
      ok keep going
  abort_print:
    names: [killJob, CANCEL_PRINT]
    descriptions: [abandon a print, cancel a job]
    says: |
      [spaghetti](defect) on [M3](printer), kill it
      [Sergei](client) backed out so ditch the [keycaps](model)
      scrap [both](quantifier) of them
      abort [the machine running [the part [Lucia](client) sent](model>find_model)](printer>find_printer)
      thats ruined dont bother finishing
  swap_spool:
    names: [LOAD_FILAMENT, material_change]
    descriptions: [change the filament, load a spool]
    says: |
      switch [Rosie](printer) from [ABS](old_filament) to [TPU](filament)
      load [purple](colour) [silk PLA](filament)
      [polycarbonate](filament) in, [HIPS](old_filament) out
      pull the [PETG](old_filament) from [the [jammed](state) printer](printer>find_printer)
      spool is nearly empty
  set_parameter:
    names: [slicer_set, tweak]
    descriptions: [change a print setting, adjust the slicer]
    says: |
      [infill](setting) [60 percent](value) for the [bracket](model)
      drop [nozzle temp](setting) to [205](value) on [A1 left](printer)
      [supports](setting) [off](value)
      [fan](setting) to [half](value) on [each](quantifier) machine
      more [walls](setting) on [[Dae-ho](client)'s file](model>find_model)
  find_printer:
    names: [printer_which_query, FLEET_STATUS]
    descriptions: [find a printer, ask which machines are in some state]
    says: |
      [any](quantifier) printers [free](state)
      which one has [blue](colour) [ASA](filament) in
      whats [offline](state) or [erroring](state)
      who is printing the [drone frame](model)
      farm overview
  time_left:
    names: [job_eta, howLong]
    descriptions: [ask how long a print will take, check time remaining]
    says: |
      how long to go on [Thor](printer)
      when are [Mbali](client)'s [badges](model) done
      hours for [50](copies) [spacers](model)?
      nearly there?
      eta on [the upload from [Orbit Dental](client)](model>find_model)
  troubleshoot:
    names: [faq_quality, DIAGNOSE]
    descriptions: [get help with print problems, ask why a print failed]
    says: |
      why do i get [warping](defect) with [ABS](filament)
      [first layer wont stick](defect) on [Ender 4](printer)
      [gaps](defect) and [ringing](defect), is it the [speed](setting)
      prints look awful lately
      the [octopus](model) [snaps at the joints](defect)
  find_model:
    names: [GET_FILE, modelByClient]
    descriptions: [identify a model by who sent it, find a file]
