slots:
  participant:
    questions: ["Which person?", "Who is to be invited, asked or removed?"]
    values: [Zainab, Leo Fischer, Anh, Mrs Kowalski]
  linked_to:
    questions: ["Whose teacher, friend or relative?", "Who is the person linked to?"]
    values: [my, our, their, Isla]
  link_type:
    questions: ["What is that person to them, such as teacher or cousin?", "Which role is mentioned?"]
    values: [teacher, lab partner, cousin, tutor]
  content:
    questions: ["What is it about?", "What should be written down?"]
    values: [the water turned cloudy, buy more cotton wool, why ice melts faster in salt, redo the second graph]
  entrant:
    questions: ["Who is it by or for?", "Whose work is it, such as my or our?"]
    values: [me, my, we, our, Year Six]
  date_time:
    questions: ["At what time or on what day?", "When or how long?"]
    values: ["Thursday at 3:45pm", last night, "15 minutes", "the 9th"]
  asked_property:
    questions: ["Which property is wanted, such as how many or mass?", "What does the user want to find out?"]
    values: [how many, how long, mass, boiling point]
  procedure:
    questions: ["What is done to the material?", "Which action or method?"]
    values: [dissolve, freeze, filter, weigh]
  trait:
    questions: ["Which adjective narrows it down?", "What sort is wanted?"]
    values: [easy, distilled, cheap, dry]
  stuff:
    questions: ["Which material or object is used?", "What thing is being worked with?"]
    values: [cornflour, magnets, copper wire, litmus paper]
  field:
    questions: ["Which science topic?", "What subject does it explore?"]
    values: [friction, sound waves, plant growth, the water cycle]
  experiment_name:
    questions: ["What is the experiment called or for?", "What title does the experiment have?"]
    values: [volcano, Mouldy Bread, paper bridge, Fizz Wizards]
  record_kind:
    questions: ["What kind of record, such as note or result?", "Which word names the type of entry?"]
    values: [note, result, hypothesis, observation]
  order_word:
    questions: ["Which one, such as first or last?", "Where does it come in the order?"]
    values: [first, last, second, final]
intents:
  ASK_SCIENCE:
    names: [faq_science, howDoesItWork]
    descriptions: [ask a science question, get a fact needed for an experiment]
    says: |
      [How long](asked_property) does it take to [sprout](procedure) [dried](trait) [beans](stuff)?
      [how much](asked_property) [salt](stuff) to [dissolve](procedure) for [growing crystals](field)
      What [voltage](asked_property) do you get from a [fresh](trait) [lemon](stuff)?
      [how many](asked_property) times to [rub](procedure) a [small](trait) [balloon](stuff) for [static electricity](field)
      What [temperature](asked_property) to [melt](procedure) [plain](trait) [wax](stuff) for [states of matter](field)?
      [how long](asked_property) to [soak](procedure) a [raw](trait) [egg](stuff) for [osmosis](field)
      What's the [density](asked_property) of [cold](trait) [honey](stuff)? My book by Newton Press doesn't say
  rules_query:
    names: [faq_rules, IS_IT_ALLOWED]
    descriptions: [ask what the fair allows, check the rules and limits]
    says: |
      What [height](asked_property) can a [folding](trait) [display board](stuff) be for [engineering](field)?
      [how many](asked_property) [live](trait) [snails](stuff) can you [show](procedure) for [animal behaviour](field)
      Are [we](entrant) allowed to [burn](procedure) [steel wool](stuff)?
      [age limit](asked_property) to [handle](procedure) [crushed](trait) [dry ice](stuff)
      Can [[Mum](link_type)](participant>identifyPerson) help with the experiment?
  idea_suggest:
    names: [GET_IDEAS, inspireme]
    descriptions: [suggest an experiment, get ideas for the fair]
    says: |
      [I](entrant) have no clue what experiment to do
      something [easy](trait) on [magnetism](field) for [us](entrant)
      What could [the juniors](entrant) do with [straws](stuff) and [rubber bands](stuff) but no glue?
      a [messy](trait) experiment that takes [20 minutes](date_time)
      Any ideas to [find out which biscuit survives dunking](content)?
  experiment_create:
    names: [NEW_EXPERIMENT, beginExperiment]
    descriptions: [set up a new experiment, start tracking an experiment]
    says: |
      Set up an experiment for [me](entrant) called [Rusty Nails](experiment_name)
      start a [slime](experiment_name) experiment [tomorrow after lunch](date_time)
      Make a new experiment about [whether cats prefer Mozart](content)
      [we](entrant) picked [air pressure](field), get it going with [Tomasz](participant) and [Adaeze](participant)
      Another experiment please
      begin the [bottle rocket](experiment_name) experiment that [[our](linked_to) [teacher](link_type) [Ms Rahman](participant)](participant>identifyPerson) suggested
  entry_add:
    names: [LOG_FINDING, jotDown]
    descriptions: [add an entry to the logbook, write down a finding]
    says: |
      Add an [observation](record_kind) that [the left seedling is leaning over](content)
      [result](record_kind) for [today at 7am](date_time) [the ice was completely gone](content)
      Save [my](entrant) [prediction](record_kind) that [the heavier car will win](content) in the [ramp](experiment_name) experiment
      make a [note](record_kind) to [invite [[my](linked_to) [uncle](link_type)](participant>identifyPerson) to the experiment](content>team_invite)
      Jot down [three jars smelled sour](content) for [Monday evening](date_time)
      leave [us](entrant) a [note](record_kind) to [book a practice for [Friday at 4](date_time)](content>book_practice)
  entry_read:
    names: [SHOW_LOG, readBack]
    descriptions: [read logbook entries, see what was recorded]
    says: |
      What was [our](entrant) [first](order_word) [measurement](record_kind)?
      read the [latest](date_time) [notes](record_kind) on the [worm farm](experiment_name) experiment
      Show me what [[Kofi](linked_to)'s [partner](link_type)](participant>identifyPerson) wrote [last Sunday morning](date_time)
      find the [comment](record_kind) about [the leaking funnel](content)
      How is the experiment going so far?
  entry_delete:
    names: [REMOVE_FINDING, scratchThat]
    descriptions: [delete a logbook entry, remove something recorded]
    says: |
      Scratch the [last](order_word) [reading](record_kind)
      delete [my](entrant) [note](record_kind) to [borrow scales from Jo](content)
      The [third](order_word) [result](record_kind) in the [sundial](experiment_name) experiment is wrong, take it out
      clear everything from [the 14th](date_time)
      Lose the [photo](record_kind) [[my](linked_to) [brother](link_type)](participant>identifyPerson) added
  team_invite:
    names: [ADD_MEMBER, bringIn]
    descriptions: [invite someone to an experiment, add a helper or teammate]
    says: |
      Add [Min-jun](participant), [Esme](participant) and [Rafa](participant) to [our](entrant) experiment
      get [[grandad](link_type)](participant>identifyPerson) on board to [help saw the wooden base](content)
      [[My](linked_to) [best friend](link_type) [Oona](participant)](participant>identifyPerson) wants to join the [tornado](experiment_name) experiment
      invite [Devika Nair](participant) to [check the rules on [heating](procedure) [sugar](stuff)](content>rules_query)
      Let [[Sasha](linked_to)'s [dad](link_type)](participant>identifyPerson) in until [next Wednesday](date_time)
  team_remove:
    names: [DROP_MEMBER, kickout]
    descriptions: [take someone off an experiment, remove a teammate]
    says: |
      Take [Callum](participant) off the experiment
      [[her](linked_to) [sister](link_type)](participant>identifyPerson) isnt helping any more
      Remove [Yara](participant) and [Pedro](participant) from the [solar oven](experiment_name) experiment [tonight](date_time)
      [i](entrant) want to do it alone now
      Drop [Nils](participant) and tell him that [teams can only have three people](content)
  book_practice:
    names: [REHEARSE_TALK, mockJudging]
    descriptions: [book a practice presentation, rehearse for the judges]
    says: |
      Book [me](entrant) a run through [Tuesday at 5:30pm](date_time)
      can [we](entrant) rehearse with [[our](linked_to) [mentor](link_type)](participant>identifyPerson) [in an hour](date_time)
      Practice for [Class 4B](entrant) at [9 am tomorrow](date_time) to [get the opening minute right](content)
      need to try the talk out loud
      Grab the [earliest](order_word) slot with [Professor Adler](participant)
  identifyPerson:
    names: [who_query, FIND_PEOPLE]
    descriptions: [find out who someone is, look up a person by role]
    says: |
      Who is [our](linked_to) [judge](link_type)?
      whos [Marta](linked_to)'s [lab partner](link_type)
      Look up [my](linked_to) [tutor](link_type) [Hassan](participant)
      name of the [organiser](link_type)
      Is there a [Wren Takahashi](participant) on here?
