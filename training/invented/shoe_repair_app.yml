slots:
  who:
    questions: ["Which person is named or described?", "Who else is dealing with the shoes?"]
    values: [Bogdan, Alice Tran, Nkechi, Omar Haddad]
  possessor:
    questions: ["Whose person is that?", "Through whom is the person known?"]
    values: [my, his, our, Greta]
  capacity:
    questions: ["What is the person's role or family tie?", "Who are they to the user, such as uncle or cobbler?"]
    values: [uncle, cobbler, housemate, partner]
  issue:
    questions: ["What's it regarding?", "What should be done or passed on?"]
    values: [glue the flap back down, the left one squeaks, a hole near the toe, match the original stitching]
  on_behalf:
    questions: ["For whom is it?", "Who is the customer, such as I or them?"]
    values: [me, my, I, them, the twins]
  moment:
    questions: ["When is that?", "What time, day or period?"]
    values: ["8am tomorrow", this weekend, three days, "Wednesday at 12:45"]
  fact:
    questions: ["What does the user ask for, such as cost or how long?", "Which measure or property?"]
    values: [cost, how long, how often, lifespan]
  process:
    questions: ["Which treatment?", "What action would be carried out on the shoes?"]
    values: [resole, dye, polish, widen]
  descriptor:
    questions: ["What are the shoes like?", "Which colour or condition is given?"]
    values: [brown, scuffed, vintage, soaked]
  footwear:
    questions: ["What type of shoes?", "Which kind of footwear is it?"]
    values: [brogues, clogs, riding boots, espadrilles]
  maker:
    questions: ["Which brand?", "Who made the shoes?"]
    values: [Clarks, Red Wing, Camper, Ecco]
  concern:
    questions: ["What topic is the question on?", "Which use or hazard is asked about?"]
    values: [road salt, wide feet, long walks, mould]
  ticket_label:
    questions: ["What is the ticket called or for?", "What name is on the repair ticket?"]
    values: [wedding, school, winter batch, Old Faithfuls]
  quantifier:
    questions: ["Which word says how many, such as both or all?", "Does it cover all or only some?"]
    values: [both, all, every, each]
intents:
  care_faq:
    names: [SHOE_CARE_QUESTION, askCare]
    descriptions: [ask how to look after shoes, general shoe care question]
    says: |
      [How often](fact) should you [wax](process) [new](descriptor) [hiking boots](footwear) for [wet weather](concern)?
      [how long](fact) to [dry](process) [soggy](descriptor) [trainers](footwear)
      What [temperature](fact) to [wash](process) [white](descriptor) [Converse](maker) for [grass stains](concern)?
      [how many](fact) coats to [waterproof](process) [tan](descriptor) [desert boots](footwear)
      Can you [stretch](process) [tight](descriptor) [pumps](footwear) for [bunions](concern)?
      [lifespan](fact) of [Birkenstock](maker) [sandals](footwear) with [daily beach use](concern)
  repairEstimate:
    names: [quote_get, COST_OR_TIME]
    descriptions: [ask the price or wait for a repair, get a repair estimate]
    says: |
      [How much](fact) to [reheel](process) [red](descriptor) [stilettos](footwear)?
      [wait time](fact) to [resole](process) [worn](descriptor) [Dr Martens](maker)
      What's the [charge](fact) to [restitch](process) [both](quantifier) [loafers](footwear)?
      [price](fact) to [dye](process) [cream](descriptor) [slingbacks](footwear) for [a black tie dinner](concern)
      [How long](fact) would it take to [put a new zip in the right one](issue)?
      [how much](fact) to [reline](process) [old](descriptor) [Ugg](maker) [slippers](footwear), my dog Clark got at them
  OPEN_TICKET:
    names: [repair_request, fixmyshoes]
    descriptions: [request a shoe repair, open a new repair ticket]
    says: |
      Open a ticket for [me](on_behalf) to [replace the broken buckle](issue)
      [my](on_behalf) [wellies](footwear) need help, [water gets in at the heel](issue)
      Start a [ballroom](ticket_label) ticket for [the girls](on_behalf), needed by [Friday at 6pm](moment)
      new ticket please
      Ask [[my](possessor) [cobbler](capacity) [Enzo](who)](who>person_search) to [add a thin rubber sole](issue) [this week](moment)
      [i](on_behalf) need a ticket named [interview](ticket_label) for some [Loake](maker) [oxfords](footwear)
  CLOSE_TICKET:
    names: [repair_cancel, neverMind]
    descriptions: [cancel a repair, withdraw a ticket]
    says: |
      Cancel [all](quantifier) [my](on_behalf) tickets
      dont bother with the [golf](ticket_label) ticket
      Call off the ticket about [the loose insole](issue)
      kill the ticket [[dad](capacity)](who>person_search) opened [yesterday evening](moment)
      [We](on_behalf) bought new [boots](footwear) so stop the repair
  CHECK_TICKET:
    names: [repair_status, areTheyReady]
    descriptions: [see how a repair is going, check a ticket]
    says: |
      Are [my](on_behalf) [Timberlands](maker) ready?
      whats happening with the [work](ticket_label) ticket
      Will [both](quantifier) tickets be finished [in two hours](moment)?
      show the [latest](moment) ticket
      Any word on the [moccasins](footwear) [[Suki](possessor)'s [boyfriend](capacity)](who>person_search) brought in?
      has [Hamid](who) looked at [our](on_behalf) ticket
  ticket_comment:
    names: [ADD_NOTE, tellRepairer]
    descriptions: [add a remark to a ticket, pass a message to the repairer]
    says: |
      Add to the ticket that [the laces can be thrown away](issue)
      tell [Marguerite](who) to [keep the Vibram logo showing](issue)
      Put a note on the [festival](ticket_label) ticket saying [have a courier come [Monday at 9:15am](moment)](issue>bookCourier)
      note on [every](quantifier) ticket [no scented sprays please](issue)
      Ask the [[apprentice](capacity)](who>person_search) to [quote the [cost](fact) to [shine](process) the [derbies](footwear)](issue>repairEstimate)
  bookCourier:
    names: [HOME_PICKUP, collection_book]
    descriptions: [have shoes collected from home, book a courier]
    says: |
      Can someone fetch [my](on_behalf) shoes [tomorrow at 8:30](moment)?
      collect the [cowboy boots](footwear) from [[our](possessor) [doorman](capacity) [Luis](who)](who>person_search)
      Send a courier for [us](on_behalf) [next Thursday afternoon](moment) and tell them to [use the side gate](issue)
      pickup for the [tap class](ticket_label) ticket [tonight](moment)
      [Ayesha](who) will be home to hand them over
  moveCourier:
    names: [RESCHEDULE_PICKUP, collection_change]
    descriptions: [change the courier time, move a collection]
    says: |
      Push [my](on_behalf) pickup back [45 minutes](moment)
      not today, make it [saturday at 10](moment)
      [[My](possessor) [flatmate](capacity)](who>person_search) is out, so could the courier come [the 19th](moment)?
      need a different collection slot
      Move it to [7 pm Sunday](moment) and say that [the buzzer is broken](issue)
  allow_collector:
    names: [ADD_PICKUP_PERSON, authorise]
    descriptions: [let someone else collect the shoes, name who may pick up]
    says: |
      Let [Tariq](who), [Mo](who) and [Eleni](who) pick up for [me](on_behalf)
      [[nan](capacity)](who>person_search) is getting the [church](ticket_label) ticket shoes
      Please give [all](quantifier) the pairs to [[Joaquin](possessor)'s [mother](capacity) [Inés](who)](who>person_search)
      put [Fiona MacLeod](who) on the ticket
      [[Her](possessor) [coach](capacity)](who>person_search) can take the [ice skates](footwear) [after school](moment)
  person_search:
    names: [FIND_PERSON, whosWho]
    descriptions: [find who someone is, look up a person through their role]
    says: |
      Who was [my](possessor) [repairer](capacity) [last spring](moment)?
      look up [Dev](possessor)'s [wife](capacity)
      Have you got [our](possessor) [au pair](capacity) [Maja](who) listed?
      whos the [manager](capacity)
      Find [Chinedu Okafor](who)
