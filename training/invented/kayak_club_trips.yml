slots:
  buddy:
    questions: ["Who else is paddling?", "Which person?"]
    values: [Moana, Erik Dahl, Suresh, Niamh]
  whose:
    questions: ["Whose companion or family member is it?", "Who are they connected to?"]
    values: [my, our, her, Jonas]
  kinship:
    questions: ["Which word says who they are, such as wife or instructor?", "What is their role?"]
    values: [wife, instructor, stepson, flatmate]
  notice:
    questions: ["What is it about?", "What do you want to get across?"]
    values: [the slipway is slimy, bring dry clothes, a missing car key, hose down the boats]
  member:
    questions: ["Who is the booking or trip for?", "Who is it by or for?"]
    values: [me, my, I, us, the juniors]
  slot_time:
    questions: ["When is it?", "What day, time or length?"]
    values: ["Sunday at 8am", in an hour, next Friday evening, "90 minutes"]
  measure:
    questions: ["What is asked, such as how long or weight?", "Which property?"]
    values: [how long, weight, how much, how many]
  verb:
    questions: ["What action is it about?", "Which technique, such as roll or carry?"]
    values: [roll, carry, patch, launch]
  descriptor:
    questions: ["What kind should it be?", "Which describing word is used?"]
    values: [stable, inflatable, lightweight, easy]
  gear:
    questions: ["Which equipment, such as kayak or paddle?", "What piece of kit?"]
    values: [kayak, paddle, helmet, spray deck]
  theme:
    questions: ["What is the topic?", "Which kind of paddling is the question on?"]
    values: [white water, cold water safety, touring, surfing]
  water:
    questions: ["Where on the water?", "Which river, lake or bay?"]
    values: [Loch Tay, River Wye, Mill Weir, Otter Bay]
  trip_title:
    questions: ["What is the trip called or for?", "What name does the trip have?"]
    values: [seal spotting, full moon, Soggy Bottoms, birthday]
intents:
  trip_organise:
    names: [CREATE_OUTING, planPaddle]
    descriptions: [set up a new club trip, organise an outing]
    says: |
      Set up a trip on [Lake Bled](water) for [Saturday at 9:30am](slot_time)
      new trip called [Puffin Run](trip_title)
      [I](member) want to lead an [easy](descriptor) trip with [[my](whose) [sister](kinship) [Aroha](buddy)](buddy>member_who)
      plan a [picnic](trip_title) trip for [the beginners](member)
      Can you make a trip to [clear litter from the reeds](notice) [next Sunday](slot_time)
      lets get some people out on the [Dart](water)
      Put a new trip on the board
  trip_join:
    names: [signUp, ADD_PADDLER]
    descriptions: [join an existing trip, put names down for an outing]
    says: |
      Put [me](member) down for the [sunrise](trip_title) trip
      [Kai](buddy), [Femi](buddy) and [Astrid](buddy) are coming too
      Sign [us](member) up for [tomorrow at 6pm](slot_time) with [[our](whose) [lodger](kinship)](buddy>member_who)
      count [me](member) in
      Is there room on the trip for [[Pavel](whose)'s [girlfriend](kinship)](buddy>member_who)
      add [[grandad](kinship)](buddy>member_who) to the [heron](trip_title) trip
      [I](member)'d like to come to [Derwentwater](water), I turn 40 that day
  trip_leave:
    names: [DROP_OUT, cantmakeit]
    descriptions: [withdraw from a trip, take a name off an outing]
    says: |
      Take [me](member) off the trip
      [we](member) cant do [thursday evening](slot_time) because [the van has broken down](notice)
      [[My](whose) [son](kinship) [Idris](buddy)](buddy>member_who) is out of the [island hop](trip_title) trip
      scratch [Helga](buddy) not Hanna
      Give away [my](member) place on the [Three Bridges](trip_title) trip
      gonna have to bail sorry
      Remove [[her](whose) [friend](kinship)](buddy>member_who) from the [Ullswater](water) trip
  tripWhen:
    names: [trip_time_query, GET_START]
    descriptions: [ask when a trip is, find out the launch time]
    says: |
      When is [my](member) trip
      what time does the [barbecue](trip_title) trip set off
      Is the trip still [Monday at 7](slot_time)
      when are [we](member) out with [Rashida](buddy)
      What day is [[our](whose) [coach](kinship)](buddy>member_who) taking [us](member) to [Symonds Yat](water)
      start time for the [charity](trip_title) trip
      When do [they](member) get back
  GEAR_RESERVE:
    names: [borrowKit, boat_book]
    descriptions: [reserve club equipment, borrow a boat or kit]
    says: |
      Can [I](member) have a [tandem](descriptor) [kayak](gear) for [two hours](slot_time)
      hold a [small](descriptor) [wetsuit](gear) for [Zuri](member)
      [We](member) need [helmets](gear) and [paddles](gear) [Friday at 4pm](slot_time)
      save a [canoe](gear) for [me](member) and note that [I'm left handed](notice)
      Book the [trailer](gear) for the [camping](trip_title) trip
      same boat as usual
      [I](member)'ll share a [boat](gear) with [[Mateo](whose)'s [cousin](kinship) [Pia](buddy)](buddy>member_who)
  gear_report:
    names: [LOG_DAMAGE, kitProblem]
    descriptions: [report damaged or lost equipment, flag a problem with kit]
    says: |
      Report that [the rudder cable has snapped](notice)
      log a fault on the [red](descriptor) [kayak](gear) saying [water gets in behind the seat](notice)
      Something's wrong with this [pump](gear)
      [[my](whose) [partner](kinship)](buddy>member_who) found [a crack along the hull](notice) [last night](slot_time)
      I need to report [two buckles missing](notice)
      the [dry bag](gear) [i](member) borrowed is wrecked
      Flag the [life jacket](gear) for [a jammed zip](notice)
  club_request:
    names: [askCommittee, NOTICEBOARD]
    descriptions: [pass any request or notice to the club, ask a volunteer to do something]
    says: |
      Ask someone to [unlock the boathouse](notice) [tomorrow at 7:45](slot_time)
      pin a notice about [swans nesting by the lock](notice)
      Get [Bronwyn](buddy) to [reserve [me](member) a [short](descriptor) [paddle](gear)](notice>GEAR_RESERVE)
      let [[our](whose) [secretary](kinship)](buddy>member_who) know that [the showers are cold again](notice)
      Ask the club to [add [[my](whose) [niece](kinship)](buddy>member_who) to the [otter](trip_title) trip](notice>trip_join)
      can a volunteer [organise a trip on the [Spey](water)](notice>trip_organise)
      Tell [Tunde](buddy) and [Elin](buddy) to [park behind the pub](notice)
  faq_paddling:
    names: [KAYAK_INFO, askAnything]
    descriptions: [ask about kayaking and equipment, general paddling questions]
    says: |
      [How long](measure) does it take to [dry](verb) a [thick](descriptor) [wetsuit](gear)
      [how much](measure) to [rent](verb) a [folding](descriptor) [kayak](gear) for [sea fishing](theme)
      What's the right [length](measure) of [carbon](descriptor) [paddle](gear) for [racing](theme)
      [how many](measure) people to [lift](verb) a [loaded](descriptor) [canoe](gear)
      What is the [quickest way](measure) to [empty](verb) a [flooded](descriptor) [boat](gear)
      [how often](measure) should you [replace](verb) a [foam](descriptor) [buoyancy aid](gear)
      Tell me the [brightness](measure) of [waterproof](descriptor) [torches](gear) for [paddling after dark](theme)
      [how hard](measure) is it to [roll](verb) a [wide](descriptor) [kayak](gear) in [surf](theme)
      Is there a [minimum age](measure) to [steer](verb) a [raft](gear) on the [Tryweryn](water)
      [tips](measure) for [packing](verb) [heavy](descriptor) [bags](gear) for [multi day touring](theme)
  member_who:
    names: [findPaddler, DIRECTORY]
    descriptions: [look up a person at the club, find someone by their relationship]
    says: |
      Who's [my](whose) [instructor](kinship)
      is [Leif](whose)'s [daughter](kinship) [Saga](buddy) a member
      Find [our](whose) [guide](kinship)
      who is the [treasurer](kinship)
      What's [his](whose) [brother](kinship) called
      look up [Gabriela Souza](buddy)
      Who is [Amina](whose)'s [emergency contact](kinship)
