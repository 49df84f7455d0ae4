slots:
  colleague:
    questions: ["Who is the other person?", "Who sends, receives or collects it?"]
    values: [Anders, Mei Lin Chua, Tobias, Rukhsana, Paul Okoro]
  whose:
    questions: ["Whose coworker or contact is meant?", "Who does that person work with or for?"]
    values: [my, our, his, Greta, Sanjay]
  job:
    questions: ["What is their role?", "Which word says who they are to someone, such as boss or assistant?"]
    values: [manager, intern, accountant, deputy, supplier]
  instruction:
    questions: ["What needs doing or saying?", "What is it regarding?"]
    values: [leave it by the lifts, the corner was crushed, a missing signature, keep it upright]
  on_behalf:
    questions: ["On whose behalf is this?", "Whose post is it?"]
    values: [me, my, us, our, the legal team]
  time:
    questions: ["When?", "Which time or period applies?"]
    values: ["Wednesday at 2pm", this morning, in an hour, two weeks, "the 19th"]
  asked:
    questions: ["Which figure is wanted, such as cost or how long?", "What is being asked about it?"]
    values: [cost, how long, how many, weight limit, cutoff]
  handling:
    questions: ["What would be done with it?", "Which action is the question about?"]
    values: [ship, wrap, insure, frank, store]
  quality:
    questions: ["What is the item like?", "Which adjective describes it?"]
    values: [fragile, heavy, urgent, oversized, confidential]
  contents:
    questions: ["What is inside?", "Which goods are being sent?"]
    values: [laptop, brochures, contracts, fabric samples, keys]
  packaging:
    questions: ["What does it come in, such as a box or an envelope?", "Which kind of mail piece?"]
    values: [box, envelope, parcel, tube, letter]
  carrier:
    questions: ["Which delivery company?", "Who carries it?"]
    values: [DHL, Royal Mail, FedEx, Aramex, Canada Post]
  subject:
    questions: ["Which topic is the question on?", "What area of the rules?"]
    values: [customs forms, personal deliveries, overseas returns, holiday closures]
  shipment_label:
    questions: ["What is the shipment called or for?", "Which name does the shipment go by?"]
    values: [trade show, Project Heron, new starter, "Q3 audit", Lisbon office]
intents:
  shipment_create:
    names: [SEND_ITEM, newOutgoing]
    descriptions: [send something out, set up a new shipment]
    says: |
      I want to start a shipment
      get these [catalogues](contents) to [[our](whose) [printer](job) [Vikram](colleague)](colleague>staff_lookup) by [Monday at noon](time)
      Please set up a [conference](shipment_label) shipment for [us](on_behalf) with [UPS](carrier)
      [padded envelope](packaging) going to [Elodie](colleague) and [Tariq](colleague), note saying [sign both copies](instruction)
      Send a [fragile](quality) [box](packaging) for [me](on_behalf) by [DPD](carrier), not FedEx
      new shipment called [Spring Samples](shipment_label) leaving [tomorrow 8am](time)
  trackShipment:
    names: [WHERE_IS_IT, shipment_status]
    descriptions: [track a shipment, see where outgoing post has got to]
    says: |
      Where's [my](on_behalf) shipment?
      has the [board meeting](shipment_label) shipment got there yet
      Did [[Ilse](whose)'s [lawyer](job)](colleague>staff_lookup) get the [deeds](contents)?
      status of the shipment from [last Thursday](time)
      Is [our](on_behalf) [Nairobi launch](shipment_label) shipment still with [TNT](carrier)?
      track it
  CANCEL_SHIPMENT:
    names: [stopSending, shipment_void]
    descriptions: [cancel a shipment, stop something from going out]
    says: |
      Don't let that shipment go out
      scrap the [client gifts](shipment_label) shipment because [half the addresses are wrong](instruction)
      Please pull the [letter](packaging) to [Hamid Rahimi](colleague)
      cancel [their](on_behalf) shipment for [Friday afternoon](time)
      Never mind the [tube](packaging) for the [[architect](job)](colleague>staff_lookup)
      call the whole shipment off
  inbox_arrivals_query:
    names: [anyPost, CHECK_ARRIVALS]
    descriptions: [ask whether post has arrived, check incoming deliveries]
    says: |
      Is there anything for [me](on_behalf) [today](time)?
      any [parcels](packaging) from [[my](whose) [publisher](job)](colleague>staff_lookup)
      Did the [monitors](contents) for [the design team](on_behalf) turn up [this morning](time)?
      [how many](asked) [large](quality) [boxes](packaging) of [paper](contents) came from [Evri](carrier)
      I've been stuck in meetings for three hours, has the post come?
      anything from [Bao](colleague), [Ruth](colleague) or [Emeka](colleague)
  holdmail:
    names: [PAUSE_DELIVERY, keep_my_post]
    descriptions: [hold incoming post for a while, pause desk deliveries]
    says: |
      Hold [my](on_behalf) post for [ten days](time)
      stop bringing things up until [the 23rd](time) as [the floor is being painted](instruction)
      Keep any [confidential](quality) [letters](packaging) for [us](on_behalf) downstairs
      pause deliveries
      Can you hang on to the [recruitment fair](shipment_label) shipment until [next Tuesday at 9](time)?
      sit on whatever comes from [[Yusuf](whose)'s [agent](job)](colleague>staff_lookup)
  allow_pickup:
    names: [authoriseCollector, LET_SOMEONE_COLLECT]
    descriptions: [let someone else collect post, name a person to pick up an item]
    says: |
      [Marisol](colleague) can pick up [my](on_behalf) [parcel](packaging)
      let [[my](whose) [assistant](job) [Joon](colleague)](colleague>staff_lookup) sign for it [3pm today](time)
      The [[receptionist](job)](colleague>staff_lookup) will grab the shipment for [us](on_behalf)
      hand the [passports](contents) to [Dele](colleague) or [Kirsten](colleague) and say to [lock them in the safe](instruction)
      Someone else is collecting
      ok for [[her](whose) [trainee](job)](colleague>staff_lookup) to take the [crate](packaging)
  MAILROOM_REQUEST:
    names: [askClerk, general_job]
    descriptions: [ask the mailroom staff to do something, leave any request or complaint]
    says: |
      Ask the mailroom to [bring a trolley to the third floor](instruction) in [half an hour](time)
      tell them downstairs that [Nadia's parcel was left in the rain](instruction)
      Get someone to [track the [expo](shipment_label) shipment](instruction>trackShipment) [first thing tomorrow](time)
      i have a complaint about [letters going to the wrong desk](instruction)
      Leave a request to [send the [badges](contents) to [[our](whose) [organiser](job)](colleague>staff_lookup)](instruction>shipment_create)
      [restock the brown tape](instruction) for [us](on_behalf) please
  faq_postage:
    names: [ratesAndTimes, POSTAGE_INFO]
    descriptions: [ask about postage prices and times, get a fact about sending an item]
    says: |
      [How much](asked) to [post](handling) a [heavy](quality) [parcel](packaging) of [books](contents)?
      [how long](asked) does [DHL](carrier) take to [deliver](handling) an [urgent](quality) [letter](packaging)
      What's the [fee](asked) to [insure](handling) a [new](quality) [camera](contents)?
      [how many](asked) stamps to [mail](handling) a [thick](quality) [envelope](packaging)
      What's the [size limit](asked) for [couriering](handling) [framed](quality) [prints](contents)?
      [cutoff](asked) to [drop off](handling) a [packet](packaging) for [next day delivery](subject)
  faq_rules:
    names: [POLICY_QUESTION, mailroomHelp]
    descriptions: [ask about mailroom rules, general mailroom information]
    says: |
      What's the policy on [online shopping sent to work](subject)?
      [how long](asked) do you [keep](handling) [unclaimed](quality) [packages](packaging)
      What [paperwork](asked) is needed to [export](handling) [batteries](contents) under [dangerous goods rules](subject)?
      [latest](time) on [the postal strike](subject)
      How does this place work?
      [steps](asked) to [shred](handling) [old](quality) [payslips](contents) for [data protection](subject)
  staff_lookup:
    names: [findColleague, WHO_IS]
    descriptions: [find a person by their role, look someone up in the directory]
    says: |
      Who's [Camille](whose)'s [secretary](job)?
      find [my](whose) [supervisor](job) [Igor](colleague)
      Where does [Wanjiru Kamau](colleague) sit?
      name of [our](whose) [office manager](job)
      Look up the [caretaker](job)
      is [his](whose) [teammate](job) in the directory
