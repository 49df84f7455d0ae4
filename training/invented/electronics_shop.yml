slots:
  device:
    questions: ["What type of product?", "Which kind of gadget?"]
    values: [monitor, drone, graphics card, camera]
  brand:
    questions: ["Which brand?", "Who makes it?"]
    values: [Lenovo, Canon, Asus, Anker]
  unwanted_brand:
    questions: ["Which brand does the customer not want?", "What maker is excluded?"]
    values: [Acer, Apple, Huawei, Epson]
  model:
    questions: ["Which model?", "What is the model name or number?"]
    values: ["X1 Carbon", "EOS R8", "RTX 4070", Steam Deck]
  feature:
    questions: ["What feature must it have?", "Which spec matters?"]
    values: ["32GB RAM", waterproof, OLED, backlit keys]
  budget:
    questions: ["What price?", "How much will the customer spend?"]
    values: ["$500", two grand, "89.99", "300 euros"]
  sort:
    questions: ["Which ranking word, such as cheapest or newest?", "How should the products be ranked?"]
    values: [cheapest, lightest, best rated, fastest]
  branch:
    questions: ["Which store?", "At which branch?"]
    values: [Leeds, Westgate Mall, downtown, Osaka]
  order_no:
    questions: ["What is the order or ticket number?", "Which reference?"]
    values: ["A-99120", "551872", "RP4410", "WEB 2290"]
  problem:
    questions: ["What is wrong with it?", "Describe the fault."]
    values: [it will not charge, the fan rattles, there is a dead pixel, the hinge is loose]
  date:
    questions: ["When?", "On which day?"]
    values: [Saturday, last month, "2 December", today]
  payment:
    questions: ["Which word says how the user pays?", "Paying by what, such as cash or instalments?"]
    values: [cash, card, instalments, voucher]
intents:
  product_find:
    names: [RECOMMEND_ITEM, whatShouldIGet]
    descriptions: [look for a product, get a recommendation]
    says: |
      [cheapest](sort) [laptop](device) with a [touchscreen](feature), no [HP](unwanted_brand)
      after a [[wireless](feature) [Logitech](brand) mouse](device) around [£30](budget)
      anything but [Samsung](unwanted_brand) or [LG](unwanted_brand) for a [projector](device)
      [quietest](sort) [keyboard](device) you sell
      need something for my gran
      [Nikon](brand) rather than [Sony](unwanted_brand), [4K](feature) and [dustproof](feature)
      my son starts college soon and needs a [chromebook](device) with [long battery life](feature), id rather avoid [Toshiba](unwanted_brand)
  stock_q:
    names: [CHECK_AVAILABILITY, instock]
    descriptions: [ask if a product is in stock, check availability at a store]
    says: |
      got any [Pixel Tablet](model) left in [Bristol](branch)
      is [the [newest](sort) [GoPro](brand)](model>product_find) on the shelf
      [SD cards](device) [Harbour Street](branch) [today](date)?
      still sold out?
      will the [Switch 2](model) be back by [Friday](date)
      [[curved](feature) [MSI](brand) monitor](device) anywhere near [Cardiff](branch)
  price_q:
    names: [GET_PRICE, howMuch]
    descriptions: [ask what a product costs, check a price]
    says: |
      what does the [Dell](brand) [XPS 13](model) go for
      damage for [your [biggest](sort) [TV](device)](model>product_find)
      is it still [199](budget) if i pay [cash](payment)
      [Kobo](brand) [ereader](device) cost
      how much
      [Quest 3](model) gone down at all?
  BUY_ITEM:
    names: [order_create, checkout]
    descriptions: [buy a product, place an order]
    says: |
      ill take the [Mini 4 Pro](model) on [finance](payment)
      ring up [the [smallest](sort) [power bank](device) under [$25](budget)](model>product_find)
      one [[Brother](brand) printer](device), [PayPal](payment), collect at [Croydon](branch)
      sold, wrap it up
      put a [tripod](device) and a [flash](device) on my [card](payment)
      same again as [what i ordered on [Monday](date)](order_no>find_purchase)
  RETURN_ITEM:
    names: [order_refund, sendBack]
    descriptions: [return a purchase, get a refund]
    says: |
      want my money back on [77310](order_no), [the screen flickers](problem)
      this [webcam](device) isnt for me
      bringing back [the [Garmin](brand) I bought [last Tuesday](date)](order_no>find_purchase)
      refund as [store credit](payment) is fine
      take it back
      [B-30457](order_no) wrong colour dont want it
  repair_book:
    names: [FIX_DEVICE, serviceRequest]
    descriptions: [book a repair, have a device fixed]
    says: |
      my [[Fujifilm](brand) lens](device) [wont focus](problem)
      can [Camden](branch) look at a [PS5](model) on [Monday](date), [it eats discs](problem)
      [the left stick drifts](problem) can you mend it
      fix [the [tablet](device) from your [Lyon](branch) shop](order_no>find_purchase)
      do you have a technician free
      [it gets really hot and shuts off](problem)
  repair_status:
    names: [IS_IT_FIXED, serviceProgress]
    descriptions: [ask how a repair is going, check if a device is ready]
    says: |
      any progress on [RP-2281](order_no)
      dropped a [console](device) at [Northside](branch) [a week ago](date), done yet?
      can i come get my [MacBook Air](model)
      whats taking so long
      has the part for my [Wacom](brand) come in
      ticket [6604](order_no) update
  tradeIn:
    names: [SELL_OLD_DEVICE, part_exchange]
    descriptions: [trade in an old device, ask for a trade-in value]
    says: |
      what would you give me for a [ThinkPad T480](model)
      old [[Pentax](brand) DSLR](device), [the battery door is missing](problem), worth anything
      id swap mine for [150 dollars](budget) in [vouchers](payment)
      do you buy used gear
      part ex my [smartwatch](device)
      upgrading, whats my [Surface Go](model) good for
  warranty_q:
    names: [CHECK_COVER, faq_guarantee]
    descriptions: [ask about the warranty, check if something is covered]
    says: |
      is [WEB-5016](order_no) still covered
      how many years do [Philips](brand) give
      am i protected if [it fell in the bath](problem)
      guarantee on [the [scanner](device) i got in [March](date)](order_no>find_purchase)
      does cover transfer to a new owner
  shop_other:
    names: [GENERAL_HELP, storeInfo]
    descriptions: [any other question about the shop, hours and policies]
    says: |
      is [Eastfield](branch) open [Sunday](date)
      do you accept [Amex](payment)
      where can I recycle a dead [hard drive](device)
      are you hiring
      parking nearby?
  find_purchase:
    names: [GET_ORDER, receiptLookup]
    descriptions: [identify an earlier purchase, look up an order by its details]
