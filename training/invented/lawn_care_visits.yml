slots:
  contact:
    questions: ["Which person is it?", "Who is doing the work or letting the crew in?"]
    values: [Esteban, Ruth Mwangi, Craig, Linh]
  of_whom:
    questions: ["Whose gardener, neighbour or relative?", "Who has this person?"]
    values: [my, our, his, Doreen]
  capacity:
    questions: ["In what capacity, such as neighbour or gardener?", "What is the person to them?"]
    values: [neighbour, gardener, tenant, son]
  job:
    questions: ["What needs doing?", "What is it concerning?"]
    values: [tidy round the pond, mushrooms by the swing, the gate was left open, bag up the clippings]
  client:
    questions: ["Who is the service for?", "Whose lawn, plan or visit is it?"]
    values: [me, my, us, our, them]
  schedule:
    questions: ["For what time?", "When or how long?"]
    values: ["Wednesday at 8am", next weekend, two weeks, in an hour]
  asked:
    questions: ["What is the user after, such as how often or height?", "Which quantity or property?"]
    values: [how often, height, how much, cost]
  treatment:
    questions: ["Which treatment, such as mow or aerate?", "What action is taken on the grass?"]
    values: [mow, aerate, feed, scarify]
  state:
    questions: ["How is it described?", "What condition or sort?"]
    values: [patchy, shady, organic, wet]
  grass:
    questions: ["Which grass or plant?", "What is growing?"]
    values: [ryegrass, fescue, clover, turf]
  product:
    questions: ["Which product?", "What gets put on the lawn?"]
    values: [lime, fertiliser, compost, weedkiller]
  concern:
    questions: ["What topic is the advice about?", "Which problem or aim?"]
    values: [moss control, drought, dog damage, winter prep]
  plan_name:
    questions: ["What is the plan called or for?", "Which name did you give the plan?"]
    values: [cottage, spring rescue, Green Machine, rental]
  zone:
    questions: ["Which part of the garden, such as front or back?", "Which side?"]
    values: [front, back, side, verge]
intents:
  BOOK_VISIT:
    names: [sendCrew, job_request]
    descriptions: [book a one-off lawn visit, get someone to come and do a job]
    says: |
      Send someone to [rake up under the oak](job) [Saturday at 9am](schedule)
      can [[our](of_whom) [gardener](capacity) [Paulo](contact)](contact>get_contact) [mow](treatment) the [back](zone) [tomorrow](schedule)
      Book [me](client) a visit for [molehills all along the fence](job)
      its a jungle out there
      [We](client) need somebody to [level the dip by the shed](job)
      get [Darnell](contact) and [Oksana](contact) round [next friday afternoon](schedule)
      Please come and [strim around the trampoline](job) for [Mrs Patel](client)
  visit_move:
    names: [reschedule, CHG_DATE]
    descriptions: [move a visit to another time, change when the crew comes]
    says: |
      Move [my](client) visit to [Thursday at 2:30](schedule)
      can [Sven](contact) come [an hour later](schedule)
      [[My](of_whom) [tenant](capacity)](contact>get_contact) would prefer [the 8th](schedule)
      not monday, make it [tuesday morning](schedule)
      Shift the visit to [dig out the brambles](job) to [next week](schedule)
      that time doesnt work for [us](client)
      Bring the first visit on the [bowling green](plan_name) plan forward
  plan_create:
    names: [newProgramme, SUBSCRIBE]
    descriptions: [start a regular care plan, sign up for ongoing lawn care]
    says: |
      Set [me](client) up with a plan
      new plan called [Stripes Please](plan_name)
      I want an [organic](state) plan for the [front](zone) starting [1 April](schedule)
      make a [holiday home](plan_name) plan for [them](client)
      Can you [feed](treatment) and [weed](treatment) [our](client) lawn regularly
      same plan as [[Gita](of_whom)'s [brother](capacity)](contact>get_contact) recommended
      Start a [wedding](plan_name) plan with [Fergus](contact) doing the work
  plan_pause:
    names: [HOLD_SERVICE, takeabreak]
    descriptions: [pause a care plan, stop visits for a while]
    says: |
      Pause [my](client) plan for [three weeks](schedule)
      put the [orchard](plan_name) plan on hold because [the builders are in](job)
      No visits until [Monday the 20th](schedule) please
      tell [[our](of_whom) [lawn guy](capacity)](contact>get_contact) to hold off for a bit
      Freeze the plan, we're off to Malta
      stop the [weedkiller](product) on the [play area](plan_name) plan for [a month](schedule)
      Give [us](client) a break from the plan
  plan_resume:
    names: [restartService, UNPAUSE]
    descriptions: [resume a paused plan, get visits going again]
    says: |
      Start the plan again
      [we](client) are home so carry on from [friday at 10](schedule)
      Unpause the [Old Rectory](plan_name) plan
      [[my](of_whom) [handyman](capacity) [Joss](contact)](contact>get_contact) can come back [now](schedule)
      Switch [her](client) [summer](plan_name) plan back on
      grass is growing again lets go
      Pick the plan up again with [Abdi](contact), not Neil
  access_contact_set:
    names: [whoLetsIn, KEYHOLDER]
    descriptions: [say who will let the crew in, set the person on site]
    says: |
      [[Our](of_whom) [neighbour](capacity) [Ayesha](contact)](contact>get_contact) has the gate key
      [[grandma](capacity)](contact>get_contact) will be in [tomorrow at 11am](schedule)
      Knock for [Tomi](contact), [Bao](contact) or [Greer](contact)
      [[Frank](of_whom)'s [carer](capacity)](contact>get_contact) opens up for [his](client) visits
      Make [Helena Novak](contact) the keyholder on the [bungalow](plan_name) plan
      someone else will let you in
      [[My](of_whom) [daughter](capacity)](contact>get_contact) can unlock the [side](zone) for you
  officeNote:
    names: [FEEDBACK_ANY, crew_tell]
    descriptions: [leave any note or request, tell the company something]
    says: |
      Tell the crew to [watch out for the tortoise](job)
      i want to complain about [tyre marks on the patio](job) [last tuesday](schedule)
      Ask the office to [pause the [paddock](plan_name) plan for [ten days](schedule)](job>plan_pause)
      let [Marisol](contact) know that [the edges look lovely](job)
      Get them to [move [our](client) visit to [Sunday at 3](schedule)](job>visit_move)
      note saying [leave the daisies for the bees](job)
      Ask someone to [make [[my](of_whom) [lodger](capacity)](contact>get_contact) the keyholder](job>access_contact_set)
  faq_lawn:
    names: [grassAdvice, KNOWHOW]
    descriptions: [ask for lawn advice, questions on grass and treatments]
    says: |
      [How often](asked) should I [water](treatment) [new](state) [turf](grass) in [a heatwave](concern)
      [how much](asked) [lime](product) do you [spread](treatment) for [acid soil](concern)
      What's the right [height](asked) to [cut](treatment) [tall](state) [fescue](grass)
      [how long](asked) does [granular](state) [iron](product) take for [moss control](concern)
      What is the [best month](asked) to [sow](treatment) [dwarf](state) [ryegrass](grass)
      [cost](asked) to [aerate](treatment) [compacted](state) [bermuda](grass)
      [How many](asked) bags of [coarse](state) [sand](product) for [poor drainage](concern)
      is there a [safe way](asked) to [kill](treatment) [stubborn](state) [dandelions](grass)
      Tell me the [downsides](asked) of [spraying](treatment) [liquid](state) [seaweed](product) for [yellow patches](concern)
      [how deep](asked) to [plant](treatment) [white](state) [clover](grass) for [attracting bees](concern)
  get_contact:
    names: [personSearch, WHO]
    descriptions: [find a person by their role, look up someone linked to a customer]
    says: |
      Who is [our](of_whom) [gardener](capacity)
      whats [my](of_whom) [landlord](capacity)'s number
      Do you have [Edith](of_whom)'s [nephew](capacity) [Rory](contact)
      find the [caretaker](capacity)
      Who was [their](of_whom) [contractor](capacity) [last autumn](schedule)
      details on [Ignacio Vela](contact)
      Look up [Shanti](of_whom)'s [housesitter](capacity)
