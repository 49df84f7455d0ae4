slots:
  individual:
    questions: ["Who is the other person?", "Who collects, receives or sees it?"]
    values: [Anouk, Femi Adeyemi, Rosa, Jun Park]
  related_to:
    questions: ["Whose friend or relation is meant?", "Who does that person belong with?"]
    values: [my, their, our, Matteo]
  relation:
    questions: ["What is their relationship?", "Which word says who they are, such as niece or boss?"]
    values: [niece, boss, godfather, lodger]
  instruction:
    questions: ["What needs doing?", "What is the message or remark?"]
    values: [tighten the hanging wire, keep the signature showing, a chip on the top edge, it arrived scratched]
  customer:
    questions: ["Who is the work for or by?", "Whose order is it, such as my or our?"]
    values: [me, my, I, us, the Hendersons]
  time_phrase:
    questions: ["For when?", "Which day, time or length of time?"]
    values: ["Friday at 3:30", tomorrow morning, in ten days, "the 21st"]
  aspect:
    questions: ["What is being asked, such as how much or width?", "Which fact is wanted?"]
    values: [how much, price, weight, how long]
  technique:
    questions: ["What would be done to the picture?", "Which method is meant?"]
    values: [stretch, mount, hang, laminate]
  look:
    questions: ["Which adjective describes it?", "What is it like?"]
    values: [antique, slim, glossy, oversized]
  artwork:
    questions: ["What kind of thing goes in the frame?", "Which piece is being framed?"]
    values: [etching, diploma, cross stitch, concert ticket]
  material:
    questions: ["What is the frame or glazing made of?", "Which material?"]
    values: [walnut, brass, museum glass, bamboo]
  setting:
    questions: ["What room or situation is it for?", "Which use is the question about?"]
    values: [sunny hallway, rented flat, overseas shipping, art fair]
  project_title:
    questions: ["What is the project called or for?", "Which name was the project given?"]
    values: [staircase, Lisbon, graduation, Blue Wall]
  ranking:
    questions: ["Which ranking word is used, such as cheapest or newest?", "How should the choices be ranked?"]
    values: [cheapest, lightest, best, oldest]
intents:
  framing_advice_query:
    names: [faq_framing, AskFramer]
    descriptions: [ask a general framing question, get advice on mounting or hanging]
    says: |
      [How high](aspect) should you [hang](technique) a [tall](look) [poster](artwork) in a [narrow stairwell](setting)?
      [how many](aspect) hooks to [secure](technique) a [heavy](look) [mirror](artwork)
      [How long](aspect) does it take to [flatten](technique) an [old](look) [map](artwork)?
      [downsides](aspect) of [pine](material) for a [photo](artwork) in a [steamy bathroom](setting)
      What's the [best](ranking) way to [clean](technique) [frosted](look) [acrylic](material)?
      what [depth](aspect) do you need to [pin](technique) a [signed](look) [rugby shirt](artwork)
  GET_QUOTE:
    names: [price_check, howmuch]
    descriptions: [ask what framing will cost, get an estimate]
    says: |
      [How much](aspect) to [stretch](technique) a [big](look) [canvas](artwork)?
      [cost](aspect) to [float mount](technique) a [square](look) [watercolour](artwork) in [oak](material)
      What's the [price](aspect) of [thin](look) [aluminium](material) for a [school art show](setting)?
      [how much](aspect) to [dry mount](technique) a [finished](look) [jigsaw](artwork) by [Thursday lunchtime](time_phrase)
      Give [me](customer) a quote to [swap the yellowed card for a white one](instruction)
      [total](aspect) for [our](customer) [landing](project_title) project with the [cheapest](ranking) [glass](material)
      What's the [fee](aspect) to [reframe](technique) a [faded](look) [certificate](artwork)? It sat in a cardboard box for years
  startProject:
    names: [NEW_PROJECT, project_create]
    descriptions: [begin a framing project, have something new framed]
    says: |
      Start a project for [me](customer)
      new [honeymoon](project_title) project with a [sketch](artwork) and two [postcards](artwork)
      [I](customer) want a [tapestry](artwork) done in [ash](material), not plastic
      make a project called [Nana Turns Ninety](project_title) for [us](customer) due [June 8th](time_phrase)
      Can you open a project to [get all the Kyoto prints matching](instruction)?
      got some [medals](artwork) that need a [black](look) frame for [the rowing club](customer)
  editProject:
    names: [CHANGE_ORDER, project_amend]
    descriptions: [change a framing project, add a request to an order]
    says: |
      Switch the project to [maple](material)
      add to the [hallway](project_title) project that [the border should be a bit wider](instruction)
      Tell them to [leave the torn edge visible](instruction) on [my](customer) project
      [[my](related_to) [wife](relation)](individual>findSomeone) wants it [matte](look) instead
      Put a note on the [newest](ranking) project to [deliver it to [Bashir](individual) on [Monday](time_phrase)](instruction>arrange_delivery)
      i changed my mind about the colour
  cancelProject:
    names: [STOP_ORDER, project_drop]
    descriptions: [cancel a framing project, call off an order]
    says: |
      Forget the whole project
      bin [my](customer) [baby room](project_title) project
      Please cancel, and tell them that [we found a frame in the attic](instruction)
      [we](customer) dont need the [portrait](artwork) from [last Wednesday](time_phrase) any more
      Drop the project [[Elif](related_to)'s [assistant](relation)](individual>findSomeone) set up
  project_status:
    names: [IS_IT_READY, trackOrder]
    descriptions: [check progress on a project, ask if a frame is ready]
    says: |
      Is [my](customer) project done yet?
      will the [anniversary](project_title) project be ready [Saturday at 11](time_phrase)
      Any progress on the job to [reglue the bottom corner](instruction)?
      hows the [lino print](artwork) that [[mum](relation)](individual>findSomeone) dropped off on [the 4th](time_phrase)
      Where has [our](customer) [oldest](ranking) project got to?
      has [Gustavo](individual) started on the project
  arrange_pickup:
    names: [BOOK_COLLECTION, collectFrame]
    descriptions: [say who will collect and when, arrange to fetch a finished frame]
    says: |
      [[Our](related_to) [son](relation) [Idris](individual)](individual>findSomeone) will fetch it [tomorrow at 5pm](time_phrase)
      [Nell](individual) or [Takumi](individual) can collect for [me](customer)
      Can I come by for it [in half an hour](time_phrase)?
      let [[Priya](related_to)'s [roommate](relation)](individual>findSomeone) pick up the [studio](project_title) project
      Collection [next Tuesday morning](time_phrase), and ask them to [wrap it for a bike ride](instruction)
  arrange_delivery:
    names: [SEND_FRAME, shipit]
    descriptions: [have a finished frame delivered, send a framed picture to someone]
    says: |
      Send it to [[Grandpa](relation)](individual>findSomeone) with a card saying [happy birthday from all of us](instruction)
      deliver the project to [Zofia Nowak](individual) [friday before 2](time_phrase)
      Ship the [collage](artwork) to [[my](related_to) [cousin](relation) [Lupe](individual)](individual>findSomeone) for [me](customer)
      can you bring it round [tonight](time_phrase) and [leave it in the porch](instruction)
      I can't get to the shop, please post it
  sharePreview:
    names: [SHOW_MOCKUP_TO, preview_send]
    descriptions: [share a preview with someone, get an opinion on a design]
    says: |
      Show [Aiko](individual), [Ben](individual) and [Marisol](individual) how it looks
      send the [seaside](project_title) project preview to [[our](related_to) [decorator](relation)](individual>findSomeone)
      Let [[his](related_to) [sister](relation)](individual>findSomeone) see it and ask her to [change the project to [cherry](material)](instruction>editProject)
      share the mockup with [Kwame](individual) about [whether gold is too much](instruction)
      Pass the preview to [Sven](individual) so he can [get a [price](aspect) for [birch](material)](instruction>GET_QUOTE)
  findSomeone:
    names: [person_lookup, WHO_IS_THAT]
    descriptions: [look up a person by relationship, find someone saved in the app]
    says: |
      Who's [my](related_to) [framer](relation)?
      find [Odile](related_to)'s [agent](relation)
      Is [our](related_to) [daughter](relation) [Tamsin](individual) saved on here?
      details for [Rahul Mehta](individual)
      Which one is the [courier](relation)?
