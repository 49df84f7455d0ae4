slots:
  guest:
    questions: ["Who is the person concerned?", "With whom, or to whom?"]
    values: [Alistair, Yuki Mori, Babak, Carmen Vidal]
  belongs_with:
    questions: ["Whose relation or pal is it?", "Which name or possessive says whose person it is?"]
    values: [my, our, his, Norman]
  kinship:
    questions: ["What kind of relation or acquaintance?", "Which noun says who they are to someone?"]
    values: [grandson, neighbour, club secretary, nephew]
  job_text:
    questions: ["What needs doing?", "What's the gist?"]
    values: [repaint the tunnel mouth, a wobble on the inner curve, the lights keep flickering, glue down the fence]
  modeller:
    questions: ["Who is it for or by, such as me or them?", "Whose layout or job is it?"]
    values: [me, my, I, our, the kids]
  timing:
    questions: ["When, or for what length of time?", "Which time expression is used?"]
    values: [ten minutes, "Sunday at 2:30pm", tomorrow night, "the 28th"]
  spec:
    questions: ["Which figure is asked for, such as length or how many?", "What property does the user ask about?"]
    values: [length, how many, value, how much]
  craft_verb:
    questions: ["Which modelling action?", "What would the user do to it?"]
    values: [solder, paint, oil, glue]
  attribute:
    questions: ["Which word describes the item?", "What colour, age or quality is it?"]
    values: [green, rusty, flexible, secondhand]
  piece:
    questions: ["What kind of model or part?", "Which item is meant?"]
    values: [tank engine, footbridge, buffer stop, coal wagon]
  manufacturer:
    questions: ["Which company makes it?", "What brand is the model?"]
    values: [Hornby, Kato, Roco, Dapol]
  theme:
    questions: ["Which scene or subject is it for?", "What is the topic?"]
    values: [mountain scenery, a seaside town, outdoor running, night lighting]
  layout_label:
    questions: ["What is the layout called or for?", "Which name has the layout been given?"]
    values: [loft, Christmas, Millbrook Junction, coffee table]
  pace:
    questions: ["How fast, such as slowly or faster?", "Which word gives the speed?"]
    values: [slowly, faster, gently, flat out]
intents:
  hobby_howto:
    names: [faq_modelling, ASK_TIPS]
    descriptions: [ask for modelling advice, question about building or upkeep]
    says: |
      [How often](spec) should you [oil](craft_verb) an [old](attribute) [steam engine](piece)?
      [how much](spec) [fine](attribute) [ballast](piece) to [spread](craft_verb) for [a goods yard](theme)
      [How long](spec) does it take to [pour](craft_verb) [clear](attribute) [resin](piece) for [a canal scene](theme)?
      what [radius](spec) to [bend](craft_verb) [flexible](attribute) [track](piece)
      [How many](spec) [tall](attribute) [trees](piece) to [plant](craft_verb) for [a Bavarian forest](theme)?
      right [voltage](spec) to [wire](craft_verb) [tiny](attribute) [street lamps](piece)
  modelLookup:
    names: [CATALOGUE_INFO, item_facts]
    descriptions: [get facts on a particular model, look up a product]
    says: |
      What's the [value](spec) of a [boxed](attribute) [Märklin](manufacturer) [shunter](piece)?
      [length](spec) of the [blue](attribute) [Bachmann](manufacturer) [dining car](piece)
      [How much](spec) to [motorise](craft_verb) a [Peco](manufacturer) [turntable](piece)?
      [release year](spec) of the [Lionel](manufacturer) [caboose](piece) for [wild west railroads](theme)
      What [scale](spec) is the [wooden](attribute) [Faller](manufacturer) [sawmill](piece)? I saw one in York
  RUN_LAYOUT:
    names: [layout_start, goTrains]
    descriptions: [set the models running, start a layout]
    says: |
      Fire up the layout
      run the [garden](layout_label) layout [slowly](pace) for [15 minutes](timing)
      Send the [red](attribute) [diesel](piece) round [fast](pace) for [the kids](modeller)
      get [my](modeller) layout going at [6 pm tomorrow](timing)
      [[My](belongs_with) [granddaughter](kinship)](guest>lookup_acquaintance) wants to see the [tram](piece) move
      all aboard
  HALT_LAYOUT:
    names: [layout_stop, allstop]
    descriptions: [stop the models, switch a layout off]
    says: |
      Stop everything!
      shut the [attic](layout_label) layout down [in half an hour](timing)
      Bring the [railcar](piece) to rest [gently](pace), not the express
      power off [our](modeller) layout [tonight at 10](timing)
      Pause the layout for [two minutes](timing)
  newLayout:
    names: [CREATE_PLAN, layout_design]
    descriptions: [start planning a layout, create a new layout]
    says: |
      [I](modeller) want to plan a new layout
      make [us](modeller) a layout called [Pebble Bay](layout_label) based on [Cornish fishing villages](theme)
      Start a [bookshelf](layout_label) layout with a [viaduct](piece) and a [signal box](piece)
      blank layout for [the cub pack](modeller)
      Design a layout to [fit under the spare bed](job_text)
  workbench_add:
    names: [LOG_JOB, addRepair]
    descriptions: [note a job for the workbench, record a fault to fix]
    says: |
      Add a job for [me](modeller) to [clean the wheels on the Mallard](job_text) [Saturday morning](timing)
      note that [the points stick near the station](job_text) on the [shed](layout_label) layout
      Put [[Dad](kinship)](guest>lookup_acquaintance) down to [build the cardboard church](job_text)
      job for [next monday at 7](timing) [run the [Atlas](manufacturer) [loco](piece) [slowly](pace)](job_text>RUN_LAYOUT)
      [We](modeller) need to [lend the [crane](piece) to [Ivor](guest)](job_text>lend_item), log that
      new job [rewire the level crossing](job_text) with [[our](belongs_with) [electrician](kinship) [Pavel](guest)](guest>lookup_acquaintance)
  workbench_show:
    names: [LIST_JOBS, whatsLeft]
    descriptions: [see outstanding jobs, check what is on the workbench]
    says: |
      What's left to do on the layout?
      [my](modeller) jobs for [this weekend](timing)
      Is there a job about [the cracked platform](job_text) on the [Alpine](layout_label) layout?
      what was [[Rhys](belongs_with)'s [uncle](kinship)](guest>lookup_acquaintance) meant to fix
      Read the [latest](timing) job for [us](modeller)
  workbench_done:
    names: [FINISH_JOB, tickOff]
    descriptions: [mark a job as finished, close a workbench job]
    says: |
      Tick off [painting the little sheep](job_text)
      [i](modeller) finished the job to [swap the couplings](job_text) [last night](timing)
      [Imran](guest) and [Beth](guest) sorted [the dead spot in the tunnel](job_text)
      thats the [harbour](layout_label) layout all fixed
      [[His](belongs_with) [friend](kinship) [Otto](guest)](guest>lookup_acquaintance) did that one
  invite_operator:
    names: [SHARE_CONTROLS, guest_invite]
    descriptions: [invite someone to run the layout, give a guest the controls]
    says: |
      Ask [Hugo](guest), [Lakshmi](guest) and [Wei](guest) over for [Friday at 7:30pm](timing)
      let [[my](belongs_with) [nephew](kinship)](guest>lookup_acquaintance) drive the layout for [an hour](timing)
      Invite [[Grandma](kinship)](guest>lookup_acquaintance) to [our](modeller) [winter village](layout_label) layout saying [come and see the new snow](job_text)
      give [Gerald Amoah](guest) the controls so he can [stop the [cellar](layout_label) layout](job_text>HALT_LAYOUT)
      Can [[Tess](belongs_with)'s [son](kinship) [Milo](guest)](guest>lookup_acquaintance) have a go?
  lend_item:
    names: [RECORD_LOAN, borrowedBy]
    descriptions: [record that a model is on loan, lend something out]
    says: |
      [Farouk](guest) has [my](modeller) [Fleischmann](manufacturer) [snowplough](piece) until [the 3rd](timing)
      lending the [spare](attribute) [controller](piece) to [[our](belongs_with) [treasurer](kinship)](guest>lookup_acquaintance)
      Loan [Signe](guest) the [coaches](piece) to [try them on her new bridge](job_text)
      someone is borrowing the layout for [three weeks](timing)
      Put the [water tower](piece) down as borrowed
  lookup_acquaintance:
    names: [WHO_IS, memberFind]
    descriptions: [look up someone by who they are, find a fellow modeller]
    says: |
      Who is [our](belongs_with) [chairman](kinship)?
      find [Agnes](belongs_with)'s [grandson](kinship)
      Is [my](belongs_with) [brother-in-law](kinship) [Tunde](guest) a member?
      show the [dealer](kinship)
      Tell me about [Klaus Richter](guest)
