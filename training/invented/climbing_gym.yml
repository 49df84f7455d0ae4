slots:
  climber:
    questions: ["With whom?", "Which other person is meant?"]
    values: [Jonas, Aiko Tanaka, Bex, Mustafa, Lindiwe]
  anchor_person:
    questions: ["Whose partner, coach or relative?", "Who is the person described in relation to?"]
    values: [my, our, her, Stefan, Malia]
  link:
    questions: ["What are they to that person, such as coach or friend?", "Which noun gives the relationship?"]
    values: [coach, belay partner, girlfriend, roommate, physio]
  comment:
    questions: ["What's it about?", "What should be written down?"]
    values: [work on slow footwork, the top hold spins, a sore left shoulder, bring the long rope]
  member:
    questions: ["Who is it for, or who did it?", "Which member or members does it apply to?"]
    values: [me, my, I, us, the kids]
  slot_time:
    questions: ["When or how long?", "What time do you mean?"]
    values: ["Thursday at 7pm", tonight, "90 minutes", this weekend, in an hour]
  measure:
    questions: ["What is being asked, such as how much or height?", "Which quantity or property?"]
    values: [how much, how long, height, price, how many]
  doing:
    questions: ["Which action?", "What does the user ask about doing?"]
    values: [hire, resole, practise, replace, stretch]
  modifier:
    questions: ["What kind?", "Which adjective is used for it?"]
    values: [easy, steep, worn, adjustable, slippery]
  equipment:
    questions: ["Which piece of gear?", "What equipment?"]
    values: [harness, chalk bag, shoes, rope, helmet]
  wall_feature:
    questions: ["Which kind of wall or hold?", "What is being climbed?"]
    values: [slab, overhang, crimps, arete, cave]
  advice_topic:
    questions: ["What do you want advice on?", "Which topic?"]
    values: [finger injuries, fear of falling, rest days, grip strength]
  plan_name:
    questions: ["What is the plan called or for?", "Which name does the plan have?"]
    values: [endurance, Winter Power, comeback, Spain trip, lunch break]
  scope:
    questions: ["Which word says how many of them, such as all or both?", "Does it cover all or only some?"]
    values: [all, both, every, each, some]
intents:
  plan_start:
    names: [NEW_TRAINING_PLAN, makePlan]
    descriptions: [create a training plan, begin a new programme]
    says: |
      Make [me](member) a plan
      start a [competition](plan_name) plan for [us](member) [next Monday](slot_time)
      I want a plan called [Strong Fingers](plan_name) to [hang one-handed by Christmas](comment)
      new plan with [[my](anchor_person) [trainer](link) [Paolo](climber)](climber>find_climber) for [six weeks](slot_time)
      Build a plan around [slopers](wall_feature) and [pinches](wall_feature), no cracks
      time to get serious about training
  plan_pause:
    names: [SUSPEND_PLAN, takeBreak]
    descriptions: [pause a training plan, put training on hold]
    says: |
      Pause [my](member) plan
      put the [bouldering](plan_name) plan on ice for [a fortnight](slot_time)
      Freeze [all](scope) [our](member) plans because [we're moving house](comment)
      need a break till [the 20th](slot_time), [tweaked a tendon](comment)
      Can you hold the [Road to Font](plan_name) plan?
      stop [both](scope) plans for now
  plan_resume:
    names: [restartPlan, CONTINUE_TRAINING]
    descriptions: [resume a paused plan, pick training back up]
    says: |
      Turn the plan back on
      pick up the [core](plan_name) plan again [tomorrow at 6am](slot_time)
      Unfreeze [every](scope) plan for [them](member)
      [[my](anchor_person) [doctor](link)](climber>find_climber) cleared it so carry on with the plan
      Get [Nikhil](member)'s [after school](plan_name) plan going again
      back in action
  BOOK_CLIMB:
    names: [reserveWall, session_book]
    descriptions: [book a time to climb, reserve a place on the wall]
    says: |
      Book [me](member) in [Saturday at 10am](slot_time) with [Freya](climber) and [Dae-ho](climber)
      any space on the [auto belay](wall_feature) for [us](member) [tonight](slot_time)
      I'd like [two hours](slot_time) with [[Carmen](anchor_person)'s [instructor](link)](climber>find_climber) to [learn lead clipping](comment)
      get [the scouts](member) on the wall [5:45 pm Wednesday](slot_time) with [helmets](equipment)
      I've been at a desk for nine hours, book a climb
      slot with [[dad](link)](climber>find_climber) please
  inviteBuddy:
    names: [ASK_TO_JOIN, partner_invite]
    descriptions: [invite someone to climb, ask a person to come along]
    says: |
      See if [Ximena](climber), [Lars](climber) and [Tunde](climber) fancy [Sunday afternoon](slot_time)
      invite [[our](anchor_person) [neighbour](link) [Gwen](climber)](climber>find_climber) saying [first visit is free](comment)
      Ask [Rohan Mehta](climber) along and tell him to [bring his own chalk](comment)
      invite [[Bo](anchor_person)'s [wife](link)](climber>find_climber) to [book the [speed wall](wall_feature) for [us](member)](comment>BOOK_CLIMB)
      Find somebody to hold the rope for [me](member)
      get [both](scope) [[my](anchor_person) [brothers](link)](climber>find_climber) to come
  logclimb:
    names: [RECORD_ASCENT, logbook_add]
    descriptions: [record a climb, write something in the logbook]
    says: |
      [I](member) topped the [tricky](modifier) [roof](wall_feature) [yesterday evening](slot_time)
      log that [the heel hook finally stuck](comment)
      [We](member) did [all](scope) the [slabs](wall_feature) with [Yara](climber)
      add a logbook note to [resume the [stamina](plan_name) plan](comment>plan_resume) [next week](slot_time)
      Write down something about [cold hands on the first go](comment)
      tick that one off
  gear_query:
    names: [faq_equipment, askGear]
    descriptions: [ask about climbing gear, questions on hiring or looking after equipment]
    says: |
      [How much](measure) to [hire](doing) a [small](modifier) [harness](equipment)?
      [how often](measure) should you [wash](doing) a [dirty](modifier) [rope](equipment)
      What's the [price](measure) to [resole](doing) [soft](modifier) [shoes](equipment)?
      [how many](measure) [quickdraws](equipment) to [carry](doing) on the [tall](modifier) [tower](wall_feature)
      What's the [weight limit](measure) to [use](doing) the [wooden](modifier) [hangboard](equipment)?
      do you sell [tape](equipment)
  technique_query:
    names: [TRAINING_TIPS, howToClimb]
    descriptions: [ask about technique or training, get climbing advice]
    says: |
      [How long](measure) to [hang](doing) on [tiny](modifier) [edges](wall_feature) for [finger strength](advice_topic)?
      best [angle](measure) to [stand](doing) on [smooth](modifier) [volumes](wall_feature)
      [How many](measure) times should you [repeat](doing) an [easy](modifier) [traverse](wall_feature) for [warming up](advice_topic)?
      tips on [getting past a plateau](advice_topic)
      What are the [benefits](measure) of [downclimbing](doing) [jugs](wall_feature) for [bad knees](advice_topic)?
      how do people get good at this
  GYM_INFO:
    names: [faq_general, aboutTheGym]
    descriptions: [general questions about the gym, anything else about visiting]
    says: |
      Are you open [Monday at 6:30am](slot_time)?
      [latest](slot_time) about [the new extension](advice_topic)
      What's the [fee](measure) to [book](doing) a [private](modifier) room for [birthday parties](advice_topic)?
      is there parking
      What about [student discounts](advice_topic)?
      [how often](measure) do they [reset](doing) the [main](modifier) [boulder](wall_feature)
  find_climber:
    names: [MEMBER_LOOKUP, whoIs]
    descriptions: [look up a person, find someone by who they are to another]
    says: |
      Who is [my](anchor_person) [belayer](link)?
      search for [Anouk](anchor_person)'s [boyfriend](link) [Sami](climber)
      Is [Grace Mbeki](climber) a member?
      who's the [head setter](link)
      What's [his](anchor_person) [mentor](link) called?
      find [our](anchor_person) [team captain](link)
