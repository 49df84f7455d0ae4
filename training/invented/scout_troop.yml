slots:
  scout_or_adult:
    questions: ["Which scout or adult?", "Who is it about?"]
    values: [Finlay, Aisha Rahman, Mateo, Xin Yi, Tamsin]
  linked_to:
    questions: ["Whose child, parent or leader?", "Which name or pronoun says whose they are?"]
    values: [my, our, his, Noor, Jacob]
  link:
    questions: ["Which role do they have, such as son or leader?", "How are they linked?"]
    values: [son, leader, stepmum, buddy, guardian]
  details:
    questions: ["What is it about?", "What's the job or reason?"]
    values: [bring a packed lunch, a sprained ankle, sweep the hall, the minibus is full]
  on_behalf:
    questions: ["Who is it for or by, such as me or us?", "Whose camp or request is it?"]
    values: [me, my, I, us, our, the Cubs]
  date_time:
    questions: ["When?", "Which day, time or duration?"]
    values: ["Thursday at 6:30pm", next weekend, two nights, "the 8th", tonight]
  query_point:
    questions: ["What is wanted, such as how many or age?", "Which property is the question about?"]
    values: [how many, age, how long, length, how much]
  skill_verb:
    questions: ["Which outdoor action?", "What do they want to do with the gear?"]
    values: [pitch, tie, pack, light, waterproof]
  gear_quality:
    questions: ["What is the gear like?", "Which adjective is given?"]
    values: [wet, lightweight, new, muddy, warm]
  gear:
    questions: ["Which piece of gear?", "What equipment?"]
    values: [tent, compass, sleeping bag, rope, stove]
  badge:
    questions: ["Which badge?", "What award is it?"]
    values: [Navigator, first aid, Astronomer, swimming]
  learning_topic:
    questions: ["Which topic is asked about?", "What area of scouting?"]
    values: [night hikes, river safety, uniform, leaving no trace]
  camp_name:
    questions: ["What is the camp called or for?", "Which camp?"]
    values: [summer, Frostbite, district, Wild Woods]
  quantifier:
    questions: ["Which word says how many of them, such as all or any?", "All of them or only some?"]
    values: [all, any, every, both, some]
intents:
  CAMP_CREATE:
    names: [planCamp, new_outing]
    descriptions: [plan a new camp, organise a trip away]
    says: |
      Set up a camp called [Operation Otter](camp_name) for [the Beavers](on_behalf)
      we should go away somewhere
      Plan a [survival](camp_name) camp for [us](on_behalf) [next Friday evening](date_time)
      new camp to [practise cooking on open fires](details)
      Can you organise a camp for [three nights](date_time) with [[our](linked_to) [leader](link) [Rhys](scout_or_adult)](scout_or_adult>roster_who)?
      i want a camp for the [Pioneer](badge) badge
  camp_signup:
    names: [ENROL_SCOUT, addToCamp]
    descriptions: [sign someone up for a camp, take a place on a trip]
    says: |
      Put [[my](linked_to) [daughter](link) [Esme](scout_or_adult)](scout_or_adult>roster_who) down for the [Easter](camp_name) camp
      [Ravi](scout_or_adult), [Bea](scout_or_adult) and [Olek](scout_or_adult) are coming
      Count [me](on_behalf) in for [both](quantifier) camps
      is there room on the camp for [[Noor](linked_to)'s [brother](link)](scout_or_adult>roster_who)
      Book [us](on_behalf) on the [canoe](camp_name) camp, arriving [Saturday at 9:15am](date_time)
      [[our](linked_to) [twins](link)](scout_or_adult>roster_who) want to go to [every](quantifier) camp
      Sign up [Kehinde Bello](scout_or_adult) with a note that [he can't eat nuts](details)
  camp_withdraw:
    names: [PULL_OUT, dropFromCamp]
    descriptions: [take someone off a camp, give up a place]
    says: |
      Take [Sofia](scout_or_adult) off the [winter](camp_name) camp because [she has chickenpox](details)
      [[my](linked_to) [stepson](link)](scout_or_adult>roster_who) cant make the camp
      [We](on_behalf) have to drop out of [all](quantifier) camps in [August](date_time)
      give up [my](on_behalf) place, [a family wedding](details)
      It's [Hugo](scout_or_adult) who isn't going, not Henry
      cant come after all
  camp_info:
    names: [showCamps, GET_CAMP]
    descriptions: [see details of a camp, ask what camps are planned]
    says: |
      Show me [our](on_behalf) camps for [next month](date_time)
      [how much](query_point) is the [Jamboree](camp_name) camp
      Are there [any](quantifier) camps on [the 5th](date_time)?
      whats happening with the camp
      Do [I](on_behalf) need a [torch](gear) for the [lakeside](camp_name) camp?
      is [[Jacob](linked_to)'s [dad](link)](scout_or_adult>roster_who) going to the [family](camp_name) camp
  giveDuty:
    names: [ASSIGN_JOB, rota_add]
    descriptions: [give someone a job, volunteer for a duty]
    says: |
      Ask [Milo](scout_or_adult) to [raise the flag](details) [Monday at 7pm](date_time)
      put [me](on_behalf) down for [washing up after supper](details)
      Get [[Akela](link)](scout_or_adult>roster_who) to [give [Priya](scout_or_adult) the [Cyclist](badge) badge](details>badge_award)
      [tomorrow morning](date_time) [[[my](linked_to) [son](link)](linked_to>roster_who)'s [buddy](link)](scout_or_adult>roster_who) has to [fill the water cans](details)
      Have [Dara](scout_or_adult) [sign [Leon](scout_or_adult) up for the [spring](camp_name) camp](details>camp_signup)
      someone needs to [air the tents](details) [tonight](date_time)
      [I](on_behalf) can [drive the minibus](details) at [6 pm Sunday](date_time)
  badge_award:
    names: [markEarned, GRANT_BADGE]
    descriptions: [award a badge, record that a badge was earned]
    says: |
      [Yasmin](scout_or_adult) and [Cormac](scout_or_adult) passed [first aid](badge) [last night](date_time)
      give [[her](linked_to) [grandson](link)](scout_or_adult>roster_who) the [Chef](badge) badge for [feeding twenty people](details)
      Tick off [Hikes Away](badge) for [all](quantifier) of [them](on_behalf)
      [Tao](scout_or_adult) earned it for [building a rope bridge](details)
      Please mark [my](on_behalf) [Stargazer](badge) badge as done
      thats another badge finished, took 40 tries
  badge_progress:
    names: [checkBadges, BADGE_STATUS]
    descriptions: [check progress on badges, ask which badges someone has]
    says: |
      [How many](query_point) badges have [I](on_behalf) got?
      how close is [[my](linked_to) [youngest](link)](scout_or_adult>roster_who) to [Naturalist](badge)
      Show me [our](on_behalf) [latest](date_time) badges
      has [Zoltan](scout_or_adult) got [any](quantifier) yet
      What's left for [the Owls](on_behalf) on [map reading](badge)?
      badges so far
  faq_scoutcraft:
    names: [askSkills, outdoor_query]
    descriptions: [ask about outdoor skills and gear, any general scouting question]
    says: |
      [How long](query_point) does it take to [dry](skill_verb) a [wet](gear_quality) [tent](gear)?
      [how many](query_point) people to [carry](skill_verb) a [loaded](gear_quality) [canoe](gear) for [river safety](learning_topic)
      What [age](query_point) can they [use](skill_verb) a [folding](gear_quality) [knife](gear) for [whittling](learning_topic)?
      [how much](query_point) gas to [run](skill_verb) a [small](gear_quality) [stove](gear)
      What [length](query_point) do I [cut](skill_verb) [thin](gear_quality) [rope](gear) for [knot practice](learning_topic)
      [temperature](query_point) to [wash](skill_verb) a [muddy](gear_quality) [sleeping bag](gear)
      What's the [weight limit](query_point) when you [pack](skill_verb) a [junior](gear_quality) [rucksack](gear) for [hill walking](learning_topic)?
      [how often](query_point) to [wax](skill_verb) [new](gear_quality) [boots](gear)
      [Right height](query_point) to [hang](skill_verb) a [double](gear_quality) [hammock](gear)
      [cost](query_point) to [mend](skill_verb) a [torn](gear_quality) [groundsheet](gear)
      Tell me about [the scout promise](learning_topic)
  roster_who:
    names: [findInTroop, PERSON_SEARCH]
    descriptions: [look someone up in the troop, ask who a parent or leader is]
    says: |
      Who is [Amelia](linked_to)'s [guardian](link)?
      whos [our](linked_to) [quartermaster](link)
      Is [my](linked_to) [nephew](link) [Idris](scout_or_adult) on the roster?
      look up [Grace Mutua](scout_or_adult)
      What's [his](linked_to) [patrol leader](link) called
      find the [treasurer](link)
