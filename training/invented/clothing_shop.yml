slots:
  item: {questions: ["Which item?", "What product is meant?"], values: [the Marlow, "SKU 40917", the Aspen Two, "style 5521"]}
  garment: {questions: ["What type of clothing, such as jeans or coat?", "Which kind of garment?"], values: [cardigan, dungarees, kurta, swim shorts]}
  brand: {questions: ["Which brand?", "Who makes it?"], values: [Carhartt, Ganni, Fabindia, Mango]}
  colour: {questions: ["What colour?", "Which shade would you like?"], values: [rust, charcoal, baby blue, ivory]}
  fabric: {questions: ["Which fabric?", "What is it made of?"], values: [corduroy, merino, hemp, satin]}
  unwanted: {questions: ["What does the shopper not want?", "Anything to exclude?"], values: [sequins, nylon, logos, beige]}
  size: {questions: ["Which size do you want?", "Size needed?"], values: [XS, "42", "34 long", "age 6"]}
  current_size: {questions: ["Which size do you have now?", "What size is being sent back?"], values: [XXL, "8", "30 regular", medium]}
  budget: {questions: ["What is the price limit?", "How much will you spend?"], values: ["$45", "70 euros", thirty quid, "200"]}
  occasion: {questions: ["What is the occasion?", "Where will it be worn?"], values: [funeral, prom, hiking, Eid]}
  order_no: {questions: ["Order number?", "What is the purchase reference?"], values: ["#30918", "W-77420", "1184402", "EU5563"]}
  reason: {questions: ["Why is it going back?", "What is the matter with it?"], values: [it is see-through, a button is missing, I changed my mind, it smells of smoke]}
  ranking: {questions: ["Which ranking word, such as cheapest or newest?", "How should results be sorted?"], values: [best rated, lightest, most popular, softest]}
  bought: {questions: ["When was it bought?", "Date of purchase?"], values: [last Friday, Boxing Day, two weeks ago, "3 May"]}
intents:
  browse:
    names: [SEARCH_PRODUCTS, catalog_query]
    descriptions: [look for clothes, search the range]
    says: |
      [linen](fabric) [trousers](garment) under [£60](budget)
      your [warmest](ranking) [parka](garment), no [fur](unwanted) or [down](unwanted)
      [olive](colour) or [tan](colour) [chinos](garment)
      [newest](ranking) stuff by [Adidas](brand)
      just having a look around
      after a [saree](garment) for [Diwali](occasion), anything but [pink](unwanted), [150](budget) tops
  stock_query:
    names: [IS_AVAILABLE, checkSize]
    descriptions: [ask if an item is in stock, check a size is available]
    says: |
      got [the [black](colour) [denim](fabric) [jacket](garment)](item) in a [large](size)
      is [the Juniper](item) back yet
      any [Levi's](brand) left in [32x30](size)
      sold out everywhere?
      [art. 88214](item) [petite 10](size)
  add_to_bag:
    names: [BUY_ITEM, cartAdd]
    descriptions: [buy an item, put something in the bag]
    says: |
      i'll take [the [cream](colour) [cashmere](fabric) [jumper](garment)](item)
      [the Hudson](item) in [M](size) please
      love it, sold
      another of [the [shirt](garment) I got [last month](bought)](item>past_purchase)
      chuck in [the [cheapest](ranking) [Puma](brand) [socks](garment)](item) too
  remove_from_bag:
    names: [DROP_ITEM, cartRemove]
    descriptions: [take an item out of the bag, decide against something before paying]
    says: |
      actually no [scarf](garment)
      take out [the [red](colour) [beret](garment)](item) before i pay
      empty it, starting over
      dont want [the Riviera](item) in there
      lose the [Gucci](brand) thing so I stay below [$300](budget)
  RETURN_ITEM:
    names: [refundRequest, rma_create]
    descriptions: [return something for a refund, send a purchase back]
    says: |
      money back on [#55102](order_no), [the zip broke](reason)
      [it shrank after one wash](reason) so the [hoodie](garment) is coming back
      refund [the [skirt](garment) from order [A7719](order_no)](item>past_purchase)
      need a returns label
      not keeping what i bought [Tuesday](bought), [looks nothing like the photo](reason)
  EXCHANGE_ITEM:
    names: [swapSize, rma_exchange]
    descriptions: [exchange for another size or colour, swap a purchase]
    says: |
      have a [12](current_size) need a [14](size)
      [small](size) instead of the [XL](current_size) on [902271](order_no)
      swap [the [blazer](garment) I ordered on [Black Friday](bought)](item>past_purchase) for [navy](colour)
      the [38](current_size) is no good, [it pinches under the arms](reason), go one up
      can i trade it for a different one
  past_purchase:
    names: [ORDER_HISTORY, whatIBought]
    descriptions: [look up an earlier purchase, see order history]
    says: |
      what was in [K-30021](order_no)
      which [Uniqlo](brand) [leggings](garment) did i get in [January](bought)
      show everything ive ever bought
      receipt for the [suede](fabric) [boots](garment)
      what size did I go for [last winter](bought)
  faq_fit:
    names: [SIZE_ADVICE, sizeguide]
    descriptions: [ask how something fits, sizing advice]
    says: |
      does [Zara](brand) run small
      would a [16](size) be baggy in [the Odessa](item)
      how do i measure my inseam
      is [the [silk](fabric) [slip dress](garment)](item) true to size
      between sizes in [bras](garment) help
  faq_care:
    names: [WASHING_ADVICE, garment_care_query]
    descriptions: [ask how to wash or care for clothes, care instructions]
    says: |
      can [alpaca](fabric) go in the machine
      tumble dry ok?
      how to rewax a [Barbour](brand)
      will [the [indigo](colour) [jeans](garment)](item) bleed
      ironing [velvet](fabric) and [rayon](fabric)
  styleMe:
    names: [OUTFIT_IDEAS, stylist]
    descriptions: [suggest an outfit, ask what to wear]
    says: |
      [job interview](occasion) and nothing to wear
      what goes with [mustard](colour) [culottes](garment)
      dress me for a [beach wedding](occasion) on [120 dollars](budget), no [heels](unwanted)
      i look boring, ideas?
      [first date](occasion) look around [the Camden](item)
