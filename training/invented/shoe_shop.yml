slots:
  style:
    questions: ["What type of shoe?", "Which kind of footwear are you after?"]
    values: [loafers, wellies, sandals, ankle boots]
  brand:
    questions: ["Which brand?", "Who makes the shoes?"]
    values: [Clarks, Asics, Camper, New Balance]
  colour:
    questions: ["What colour?", "Which shade would you like?"]
    values: [tan, navy, off white, burgundy]
  material:
    questions: ["Made of what?", "Which material?"]
    values: [suede, canvas, mesh, patent leather]
  size:
    questions: ["What size do you want?", "Which size is needed?"]
    values: ["8", "42", six and a half, "10.5"]
  old_size:
    questions: ["What size do you have now?", "Which size is being sent back?"]
    values: ["7", "39", eleven, "5.5"]
  width:
    questions: ["Which fitting, such as wide or narrow?", "How broad should the shoe be?"]
    values: [wide, narrow, regular, extra wide]
  department:
    questions: ["Which range, such as men's or kids?", "Which word says what section of the shop?"]
    values: [men's, ladies, kids, unisex]
  sort:
    questions: ["Which ranking word, such as cheapest or newest?", "Which ones should come first?"]
    values: [cheapest, newest, lightest, latest]
  when:
    questions: ["When?", "What day, time or length of time?"]
    values: [Friday afternoon, last week, two days, "May 9th"]
  problem:
    questions: ["What's wrong with them?", "What reason does the customer give?"]
    values: [they pinch my toes, the zip broke, they squeak, the sole is peeling]
  wearer:
    questions: ["Who are the shoes for?", "Which person is named?"]
    values: [Amelie, Kenji, Folake Ade, Bruno]
  relation:
    questions: ["How are they related?", "What is this person to someone?"]
    values: [wife, nephew, friend, grandad]
  whose:
    questions: ["Whose relative or friend?", "Who are they connected to?"]
    values: [my, our, Carla, Yusuf]
intents:
  shoe_search:
    names: [BROWSE_FOOTWEAR, findShoes]
    descriptions: [look for shoes, browse the range]
    says: |
      Show me [women's](department) [black](colour) [leather](material) [boots](style)
      need something for [[my](whose) [son](relation)](wearer>person_lookup) to wear to school
      What are the [cheapest](sort) [wide](width) [trainers](style)?
      just browsing
      I want [heels](style) in [gold](colour) or [silver](colour) to go with a green dress
      [newest](sort) [hoka](brand)
      Any [cork](material) [clogs](style) that aren't brown?
  stock_check:
    names: [isAvailable, IN_STOCK]
    descriptions: [check whether a shoe is in stock, ask if a size is available]
    says: |
      Do you have these in a [9](size)?
      any [white](colour) [converse](brand) left in [38](size)
      Will the [narrow](width) [brogues](style) be back by [next Tuesday](when)?
      are they sold out
      Have you got [boys](department) [football boots](style), size [three](size) or [four](size)?
      does it come in [nubuck](material)
      Is there a pair in [[my](whose) [husband](relation)](wearer>person_lookup)'s size?
  BUY_SHOES:
    names: [placeOrder, purchase_pair]
    descriptions: [buy a pair of shoes, place an order]
    says: |
      I'll take the [red](colour) ones in a [6](size)
      get [slippers](style) for [Nana Joy](wearer), [Arjun](wearer) and [Elke](wearer)
      Order the [Birkenstock](brand) [mules](style) to arrive [before the weekend](when)
      yep ring them up
      Send [[Dario](whose)'s [girlfriend](relation)](wearer>person_lookup) the [satin](material) [flats](style)
      [mens](department) [vans](brand) [44](size) [standard](width) fit buy now
      Same again as my [last](sort) pair, please
  RETURN_SHOES:
    names: [getRefund, send_back]
    descriptions: [return shoes for a refund, get money back]
    says: |
      I want my money back, [they leak in the rain](problem)
      return the size [5](old_size) [espadrilles](style)
      Can I send back the [Geox](brand) pair I got [three weeks ago](when)?
      not keeping these
      [Thandi](wearer) doesn't want the [pink](colour) [jelly shoes](style)
      refund pls [both shoes are left feet](problem)
      The [velvet](material) ones are going back because [the dye rubs off](problem)
  EXCHANGE_SHOES:
    names: [swapSize, replace_pair]
    descriptions: [swap shoes for another size or colour, exchange a pair]
    says: |
      Swap the [8](old_size) for an [8.5](size)
      i need a [41](size) instead of the [40](old_size) as [they're too tight](problem)
      Could I trade these for [grey](colour)?
      [[my](whose) [daughter](relation)](wearer>person_lookup) has outgrown the [12](old_size) already can we go up one
      Change my [Skechers](brand) to the [extra wide](width) version
      id rather have a different pair
      [The heel slips](problem), so send me a [seven](size) in their place
  order_status:
    names: [trackOrder, WHERE_ARE_MY_SHOES]
    descriptions: [track an order, ask when shoes will arrive]
    says: |
      Where are my [moccasins](style)?
      has it shipped
      Will [Ilya](wearer)'s [Nike](brand) [cleats](style) be here by [Thursday noon](when)?
      still waiting on the [blue](colour) pair from [monday](when)
      Track my [most recent](sort) order
      any sign of the ones for [[our](whose) [granddaughter](relation)](wearer>person_lookup)
      It's been [ten days](when) and nothing has come to number 14
  faq_sizing:
    names: [fitAdvice, SIZE_HELP]
    descriptions: [get advice on fit, ask how sizes run]
    says: |
      Do [Dr Martens](brand) run big?
      whats a [43](size) in american
      Does [sheepskin](material) stretch after [a few weeks](when)?
      how do i measure my feet
      Would [slim](width) fit help if [my foot slides forward](problem)?
      is a [youth](department) [5](size) the same as [ladies](department)
      Should [Mirela](wearer) go up a size in [running shoes](style)?
  bookfitting:
    names: [MEASURE_APPOINTMENT, fitting_schedule]
    descriptions: [book a fitting in the shop, arrange to have feet measured]
    says: |
      Can I bring [Ollie](wearer) and [Saanvi](wearer) in to be measured [Saturday at 10](when)?
      i want someone to check my feet
      Book [[[my](whose) [brother](relation)](whose>person_lookup)'s [toddler](relation)](wearer>person_lookup) a fitting
      [ski boots](style) fitting [tomorrow evening](when)
      I need a [children's](department) appointment on [the 22nd](when)
      slot for [[my](whose) [mum](relation)](wearer>person_lookup) because [her shoes rub her bunion](problem)
      Get [Hassan Warsame](wearer) seen for [walking boots](style)
  holdPair:
    names: [RESERVE_IN_STORE, put_aside]
    descriptions: [have a pair put aside, reserve shoes without buying]
    says: |
      Put the [cream](colour) [wedges](style) aside until [5pm](when)
      dont sell those ill be right in
      Can you keep a [37](size) and a [38](size) behind the counter?
      reserve [timberland](brand) for [paolo](wearer)
      Hold the [girls](department) [plimsolls](style) for [48 hours](when)
      save me the [rubber](material) ones in [broad](width)
      [[My](whose) [partner](relation)](wearer>person_lookup) wants to try them on [Sunday](when), hang on to them
  shoe_repair:
    names: [MEND_SHOES, fixPair]
    descriptions: [get shoes repaired, ask for mending or resoling]
    says: |
      Can you resole my [Loake](brand) [oxfords](style)?
      [the strap snapped](problem) can it be mended
      I need these fixed by [Wednesday](when)
      do you do cobbling
      Patch up [Eun-ji](wearer)'s [brown](colour) [riding boots](style), [there's a hole in the toe](problem)
      new heels on my [oldest](sort) [stilettos](style)
      [The stitching has come loose](problem) on the [calfskin](material) pair, please sew it
  person_lookup:
    names: [GET_RELATIVE, whoIsMeant]
    descriptions: [identify someone by relationship, find the person described]
