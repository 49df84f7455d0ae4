slots:
  honoree:
    questions: ["Who is being honoured?", "Which person's name is meant?"]
    values: [Aiko, Samuel Adeyemi, Brigid, Omar Nasser]
  possessor:
    questions: ["Whose teammate, boss or relative?", "Who is the person described through?"]
    values: [our, my, his, Leila]
  standing:
    questions: ["What role do they have, such as captain or aunt?", "Who are they to that person?"]
    values: [captain, aunt, boss, teacher]
  wording:
    questions: ["What should it say?", "What is it about?"]
    values: [thanks for twenty great seasons, never missing a match, the plate came loose, simply the best]
  customer:
    questions: ["Who is the order by?", "Whose order is it?"]
    values: [me, my, I, our, them]
  deadline:
    questions: ["For when?", "Which date or time?"]
    values: ["Friday at 3pm", next month, "in 2 days", tomorrow morning]
  query_point:
    questions: ["What is asked for, such as price or how long?", "Which detail does the user want?"]
    values: [price, how long, how many, weight]
  technique:
    questions: ["Which method?", "What is done to it, such as etch or polish?"]
    values: [etch, polish, laser, stamp]
  look:
    questions: ["What should it look like?", "Which adjective describes it?"]
    values: [shiny, tall, antique, plain]
  award:
    questions: ["What kind of award, such as cup or medal?", "Which item?"]
    values: [cup, medal, plaque, shield]
  material:
    questions: ["What is it made of?", "Which material?"]
    values: [brass, oak, crystal, pewter]
  theme:
    questions: ["Which sport or topic?", "What field is the award in?"]
    values: [darts, long service, junior football, public speaking]
  order_tag:
    questions: ["What is the order called or for?", "Which name was the order given?"]
    values: [spring gala, sports day, Big Night, leavers]
  quantity:
    questions: ["How many pieces?", "What number is needed?"]
    values: ["12", three, a dozen, "40"]
intents:
  placeOrder:
    names: [ORDER_NEW, award_buy]
    descriptions: [order an engraved award, start a new order]
    says: |
      [I](customer) want a [glass](material) [trophy](award) for [[our](possessor) [coach](standing) [Mehmet](honoree)](honoree>PERSON_GET)
      [30](quantity) [swimming](theme) [medals](award) by [saturday at 10am](deadline)
      Start an order called [Founders Dinner](order_tag)
      get [us](customer) a [small](look) [plaque](award) saying [in memory of Rex](wording)
      Can you do [shields](award) for [Ana](honoree), [Kenji](honoree) and [Wanjiru](honoree)
      something for [[grandpa](standing)](honoree>PERSON_GET) that says [king of the allotment](wording)
      Open a [regatta](order_tag) order for [Harbour Juniors](customer)
  inscription_set:
    names: [addEngraving, WRITE_TEXT]
    descriptions: [give the words to engrave, add an inscription]
    says: |
      Put [Player of the Year](wording) on the [cup](award)
      [[Tess](possessor)'s [dad](standing)](honoree>PERSON_GET) should get one saying [always first to the bar](wording)
      Please [etch](technique) [with love from all of us](wording) on [my](customer) order
      the [quiz](order_tag) order should read [smartest table in Leeds](wording)
      Add the names [Ifeoma Obi](honoree) and [Lars Holm](honoree)
      i have the words ready now
      Write [you made Mondays bearable](wording) for [[my](possessor) [manager](standing)](honoree>PERSON_GET)
  inscription_fix:
    names: [CORRECT_TEXT, changeWording]
    descriptions: [change an inscription already given, correct a spelling]
    says: |
      It's [Siobhan](honoree), not Shivaun
      change [our](customer) [plaque](award) to say [opened by the village](wording)
      There's a typo on the [prize day](order_tag) order
      swap the name to [[my](possessor) [niece](standing) [Alba](honoree)](honoree>PERSON_GET)
      Make it [runner up](wording) instead before [noon tomorrow](deadline)
      [i](customer) got the year wrong on the order
      Can you redo the line for [[their](possessor) [goalkeeper](standing)](honoree>PERSON_GET)
  order_status_query:
    names: [isItReady, TRACK]
    descriptions: [ask how an order is coming along, check if it is ready]
    says: |
      Is [my](customer) order done
      will the [retirement](order_tag) order be ready [thursday at 4:30](deadline)
      Where are [our](customer) [bronze](material) [medals](award)
      any progress on the one for [[Yusuf](possessor)'s [teacher](standing)](honoree>PERSON_GET)
      Show me the [latest](deadline) order
      has the [tankard](award) for [Dougal](honoree) shipped
      What's happening with the order [Carmen](customer) placed [last Monday](deadline)
  ORDER_CANCEL:
    names: [callOff, order_void]
    descriptions: [cancel an order, stop awards being made]
    says: |
      Cancel the order please
      [we](customer) dont need the [golf](theme) [cups](award) any more
      Stop the [summer league](order_tag) order because [the final was rained off](wording)
      forget the one for [[our](possessor) [chairman](standing)](honoree>PERSON_GET)
      Pull [two](quantity) [rosettes](award) from [their](customer) order
      bin what [i](customer) ordered [yesterday evening](deadline)
      I've said it three times, drop the order
  order_repeat:
    names: [sameAgain, REORDER]
    descriptions: [order the same again, repeat an earlier order]
    says: |
      Same as [last year](deadline) please
      redo [my](customer) [club champs](order_tag) order for [june 3rd at 6pm](deadline)
      Another [five](quantity) of those [slate](material) [coasters](award)
      copy the order but for [Thandi](honoree) and [Joao](honoree)
      [We](customer) need the [Star Baker](order_tag) order again
      one more like that for [[mum](standing)](honoree>PERSON_GET)
      Repeat it in [silver](material), not gold
  workshop_note:
    names: [tellEngraver, MISC_REQUEST]
    descriptions: [leave any other request for the engraver, raise something with the workshop]
    says: |
      Ask the engraver to [leave room for next year's winner](wording)
      tell them that [the lid arrived dented](wording) [this morning](deadline)
      Get the workshop to [repeat [our](customer) [fun run](order_tag) order](wording>order_repeat)
      note on the order to [wrap each one separately](wording)
      Please ask someone to [cancel the [shield](award) for [[my](possessor) [uncle](standing)](honoree>PERSON_GET)](wording>ORDER_CANCEL)
      complaint about [fingerprints all over the base](wording)
      Ask them to [fix the spelling of [Nguyen Thi Lan](honoree)](wording>inscription_fix) by [5 pm today](deadline)
  faq_awards:
    names: [productQuestion, INFO]
    descriptions: [ask about awards and engraving, questions on prices and methods]
    says: |
      [How much](query_point) to [engrave](technique) a [large](look) [salver](award)
      [how long](query_point) does it take to [sandblast](technique) a [curved](look) [crystal](material) [bowl](award)
      What's the [price](query_point) of a [mini](look) [trophy](award) for [ballroom dancing](theme)
      [how many](query_point) letters can you [stamp](technique) on a [round](look) [medal](award)
      What is the [safest way](query_point) to [clean](technique) a [tarnished](look) [cup](award)
      [height](query_point) of the [deluxe](look) [statuette](award) for [employee of the month](theme)
      Is there a [minimum order size](query_point) to [print](technique) [colourful](look) [ribbons](award)
      [cost](query_point) to [replate](technique) an [old](look) [fishing](theme) [shield](award)
      Tell me the [weight](query_point) of a [solid](look) [marble](material) [plaque](award)
      [how deep](query_point) do you [carve](technique) [walnut](material) [boards](award) for [lawn bowls](theme)
  PERSON_GET:
    names: [findHonoree, roster_lookup]
    descriptions: [find a person by their role, look up who someone is]
    says: |
      Who is [our](possessor) [treasurer](standing)
      how is [Malik](possessor)'s [wife](standing) spelled
      Do you have [my](possessor) [godson](standing) [Emil](honoree) saved
      full name of the [headteacher](standing)
      Look up [her](possessor) [mentor](standing)
      search for [Paloma Ruiz](honoree)
      Who was [their](possessor) [captain](standing) [last season](deadline)
