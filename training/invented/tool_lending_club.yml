slots:
  tool:
    questions: ["Which tool?", "What piece of equipment?"]
    values: [pressure washer, ladder, circular saw, wheelbarrow]
  category:
    questions: ["Which family of tools?", "What broad category?"]
    values: [gardening, plumbing, woodworking, decorating]
  brand:
    questions: ["Which brand?", "Who makes the tool?"]
    values: [Makita, Bosch, Ryobi, Stihl]
  power:
    questions: ["How is it powered, such as cordless or petrol?", "Which word gives the power type?"]
    values: [cordless, petrol, electric, manual]
  quantifier:
    questions: ["Which quantity word, such as all or both?", "Which word says how many of them?"]
    values: [all, both, any, every]
  loan_state:
    questions: ["Which status, such as overdue or available?", "What state is the loan or tool in?"]
    values: [overdue, available, reserved, late]
  lender:
    questions: ["Who is the tool coming from?", "Who owns or has it now?"]
    values: [Derek, Shanice, Ivan Petrov, Mala]
  borrower:
    questions: ["Who is the tool going to?", "Who is borrowing it?"]
    values: [Ewan, Tuyet, Grace Otieno, Pablo]
  relation:
    questions: ["What are they to that person?", "Which relationship word?"]
    values: [neighbour, tenant, brother, friend]
  related_to:
    questions: ["Whose neighbour or relative?", "Who are they known through?"]
    values: [my, our, Fiona, Hakim]
  when:
    questions: ["When or for how long?", "What dates does it cover?"]
    values: [this weekend, three days, until Tuesday, tomorrow at ten]
  purpose:
    questions: ["What do you need it for?", "What job are you doing?"]
    values: [put up shelves, clean the patio, dig a pond, fix my bike]
  fault:
    questions: ["What is wrong with it?", "Which damage are you reporting?"]
    values: [the handle is cracked, it won't start, a wheel came off, the cable is frayed]
intents:
  member_lookup:
    names: [MEMBER_BY_TIE, whoIsThat]
    descriptions: [identify a member by relationship, a person described through someone else]
  search_tools:
    names: [catalogue_query, FIND_TOOL]
    descriptions: [see what tools the club has, search for equipment]
    says: |
      Does anyone have a [tile cutter](tool)?
      [available](loan_state) [gardening](category) stuff
      What can I use to [get rid of a tree stump](purpose)?
      [any](quantifier) [cordless](power) [dewalt](brand) things
      Show me what [[my](related_to) [neighbour](relation)](lender>member_lookup) has to lend
      what have you got
      Is there a [sander](tool) [free](loan_state) [on Sunday](when)?
  borrow_tool:
    names: [CHECK_OUT, loanRequest]
    descriptions: [borrow a tool, ask for a loan]
    says: |
      I'd like to borrow [Winston](lender)'s [hedge trimmer](tool) [this Saturday](when)
      put me down for the [jigsaw](tool) and the [clamps](tool)
      Can I have the [Kärcher](brand) for [two days](when) to [wash the driveway](purpose)?
      ill take it
      Book the [petrol](power) [mower](tool) for [[my](related_to) [dad](relation)](borrower>member_lookup)
      need [both](quantifier) [ladders](tool) to [paint the stairwell](purpose)
      Get me the [router](tool) from [[Aiko](related_to)'s [husband](relation)](lender>member_lookup)
  renew_loan:
    names: [keepLonger, LOAN_EXTEND]
    descriptions: [keep a tool longer, extend a loan]
    says: |
      Can I hang on to the [drill](tool) [until Friday](when)?
      not finished yet need it longer
      Renew [all](quantifier) my loans for [a week](when)
      ask [bogdan](lender) for [two more days](when)
      I still have to [finish the fence](purpose), so extend the [post driver](tool)
      push back the [overdue](loan_state) one
      Give [Salim](borrower) extra time with the [Milwaukee](brand)
  return_tool:
    names: [CHECK_IN, tool_back]
    descriptions: [return a tool, record that something was given back]
    says: |
      I gave the [chainsaw](tool) back to [Moira](lender)
      dropped [both](quantifier) off [this morning](when)
      I'm done with the [electric](power) [planer](tool)
      [jun](borrower) brought my [spade](tool) back
      Check in the [plumbing](category) kit, I left it by number 42
      its back in the shed
      Returning the [Hilti](brand) to [[our](related_to) [landlord](relation)](lender>member_lookup) [tomorrow](when)
  cancel_request:
    names: [holdCancel, NEVER_MIND]
    descriptions: [cancel a request to borrow, drop a reservation]
    says: |
      I don't need the [cement mixer](tool) after all
      cancel [next weekend](when)
      Withdraw my request to [Esperanza](lender)
      scrap [all](quantifier) my [pending](loan_state) ones
      We paid someone to [sand the floors](purpose), so take my name off
      forget it i bought my own
      [Theo](borrower) no longer wants the [Festool](brand) [track saw](tool)
  pass_on:
    names: [TRANSFER_LOAN, handover]
    descriptions: [hand a borrowed tool to another member, transfer a loan]
    says: |
      Pass the [strimmer](tool) from [Ola](lender) to [Dennis](borrower)
      [rukhsana](borrower) is taking it off [neil](lender) [tonight](when)
      I'm handing the [steamer](tool) on to [[my](related_to) [sister](relation)](borrower>member_lookup)
      move the loan to [[[my](related_to) [friend](relation)](related_to>member_lookup)'s [son](relation)](borrower>member_lookup)
      [Chen](borrower) and [Ali](borrower) get the [decorating](category) gear straight from me
      can someone else take over my loan
      Switch it to [Marta Nowak](borrower) so she can [lay turf](purpose)
  offer_tool:
    names: [listMyTool, DONATE_OR_LEND]
    descriptions: [offer a tool for lending, add own equipment to the club]
    says: |
      I've got a [Bosch](brand) [heat gun](tool) people can use
      list my [manual](power) [log splitter](tool) under [outdoor](category)
      How do I share my own things?
      happy to lend my [trailer](tool) [on weekdays](when)
      [[Ken](related_to)'s [widow](relation)](lender>member_lookup) is offering [all](quantifier) his [metalwork](category) tools
      add a [rake](tool) [hoe](tool) and [shears](tool) from me
      Put up my [battery](power) [leaf blower](tool) for others
  report_damage:
    names: [BROKEN, fault_report]
    descriptions: [report a damaged tool, say something is faulty]
    says: |
      The [mitre saw](tool) has a problem, [the guard sticks](fault)
      sorry i broke it
      [The battery won't charge](fault) on [Lamar](lender)'s [Ryobi](brand)
      [it started smoking](fault) when i tried to [cut paving slabs](purpose)
      [Petra](borrower) says [a rung is loose](fault) on the [stepladder](tool)
      [both](quantifier) [chisels](tool) came damaged
      I noticed [yesterday](when) that [the hose leaks](fault)
  who_has:
    names: [loan_holder_query, WHOHASIT]
    descriptions: [ask who has a tool, find the current borrower]
    says: |
      Who's got my [socket set](tool)?
      is the [nail gun](tool) with [farouk](borrower)
      Who had the [Husqvarna](brand) [last week](when)?
      who took it
      Which members have [overdue](loan_state) [camping](category) gear?
      does [[sue](related_to)'s [lodger](relation)](borrower>member_lookup) still have it
      Who did [Anika](lender) lend the [corded](power) one to?
  due_date:
    names: [WHEN_DUE, returnBy]
    descriptions: [ask when a tool is due back, check return dates]
    says: |
      When is the [rotavator](tool) due?
      am i [late](loan_state) with anything
      When does [Giorgos](lender) want his [level](tool) back?
      return dates for [all](quantifier) of them
      Does it have to go back [today](when)?
      how long can i keep this
      What day should [Beth](borrower) bring back the [Stanley](brand)?
