slots:
  product:
    questions: ["Which product?", "What item is the customer referring to?"]
    values: [Dew Drop, Midnight Repair, Cloud Cream, "Calm Balm No. 2"]
  product_type:
    questions: ["What kind of product, such as serum or cleanser?", "Which category?"]
    values: [serum, toner, eye cream, exfoliant]
  brand:
    questions: ["Which brand?", "Who makes it?"]
    values: [CeraVe, Laneige, Avène, Paula's Choice]
  skin_type:
    questions: ["What is your skin like, such as oily or dry?", "Skin type?"]
    values: [oily, dry, combination, mature]
  concern:
    questions: ["What would you like to treat?", "Which skin problem?"]
    values: [blackheads, fine lines, redness, sun spots]
  ingredient:
    questions: ["Which ingredient is wanted or asked about?", "What should be in it?"]
    values: [niacinamide, squalane, vitamin C, ceramides]
  avoid:
    questions: ["Which ingredient should be left out?", "What can't you use?"]
    values: [fragrance, parabens, lanolin, essential oils]
  body_area:
    questions: ["Where on the body?", "Which area is it for?"]
    values: [neck, hands, forehead, T-zone]
  quantity:
    questions: ["How many?", "Number of items?"]
    values: [two, "3", one, a pair]
  price:
    questions: ["What is your budget?", "Up to what price?"]
    values: ["£20", "$45", thirty euros, a tenner]
  frequency:
    questions: ["How often?", "At what interval?"]
    values: [every month, twice a week, nightly, "every 60 days"]
  date:
    questions: ["When?", "Which date or period?"]
    values: [last month, August, next Friday, "the 15th"]
  rank:
    questions: ["Which ranking word, such as cheapest or best?", "How should the options be ordered?"]
    values: [cheapest, best, newest, most popular]
  reaction:
    questions: ["What went wrong with it?", "Why is it being sent back or reported?"]
    values: [it made my face burn, the pump is broken, smells rancid, I came out in hives]
intents:
  recommend:
    names: [FIND_PRODUCT, whatShouldIUse]
    descriptions: [get a product suggestion, search the range]
    says: |
      [best](rank) [moisturiser](product_type) for [sensitive](skin_type) skin under [£25](price)
      help with [acne](concern) and [scarring](concern) on my [back](body_area)
      something with [peptides](ingredient) but no [alcohol](avoid) or [silicones](avoid)
      no idea where to start
      [shea](avoid) free [lip balm](product_type)
      what has [Bioderma](brand) got for [flaky](skin_type) [cheeks](body_area)
  buy:
    names: [PLACE_ORDER, addToBag]
    descriptions: [buy a product, place an order]
    says: |
      ill take [two](quantity) of the [Glow Tonic](product)
      send me [your [cheapest](rank) [sunscreen](product_type)](product>recommend)
      [3](quantity) x [the [mask](product_type) I had in [May](date)](product>past_orders)
      sold, ring it up
      [Rose Veil](product) and [Barrier Fix](product), not the mini kit
  ingredient_check:
    names: [WHATS_IN_IT, inci_query]
    descriptions: [ask what a product contains, check for an ingredient]
    says: |
      is there [retinol](ingredient) in [Night Shift Oil](product)
      whats it made of
      is [the [Cosrx](brand) [essence](product_type)](product>recommend) free of [gluten](avoid)
      how much [zinc](ingredient) does [Sun Shield 50](product) have
      cant have [nut oils](avoid), is [Velvet Butter](product) safe
  faq_usage:
    names: [HOW_TO_APPLY, directions]
    descriptions: [ask how to use a product, get routine advice]
    says: |
      can i use [glycolic acid](ingredient) [every day](frequency)
      does [toner](product_type) go before [serum](product_type)
      is [Polish Me](product) ok round the [eyes](body_area)
      how much do i put on
      directions for [the [peel](product_type) i got [last week](date)](product>past_orders)
  price_query:
    names: [HOW_MUCH, getPrice]
    descriptions: [ask a price, check what something costs]
    says: |
      whats [Hydra Bounce](product) going for
      is [Tatcha](brand) on sale
      cost of [your [strongest](rank) [gel](product_type) for [pigmentation](concern)](product>recommend)
      can i get [four](quantity) for less than [$60](price)
      how much is that
  sub_start:
    names: [AUTO_REFILL_ON, subscribe]
    descriptions: [start regular deliveries, subscribe to a product]
    says: |
      keep [Milk Wash](product) coming [every six weeks](frequency)
      i always run out, can it be automatic
      [monthly](frequency) [micellar water](product_type) starting [1 Feb](date)
      auto ship [whatever I ordered [in spring](date)](product>past_orders)
      [one](quantity) [Pore Patrol](product) [each quarter](frequency)
  sub_pause:
    names: [SKIP_REFILL, holdSubscription]
    descriptions: [pause regular deliveries, skip a refill]
    says: |
      still got loads, skip one
      hold my [Aqua Silk](product) till [October](date)
      away [next month](date) so dont send anything
      take a break from the [Kiehl's](brand) refills
      snooze the [face oil](product_type) for now
  sub_cancel:
    names: [AUTO_REFILL_OFF, unsubscribe]
    descriptions: [end a subscription, stop refills for good]
    says: |
      stop sending me stuff
      end [Bright Eyes](product) permanently, [it does nothing](reaction)
      im done with the [bimonthly](frequency) box
      no more [body lotion](product_type) after [June](date)
      cancel not pause
  return_item:
    names: [REFUND, sendBack]
    descriptions: [return a product, ask for money back]
    says: |
      [Clear Start](product) [gave me a rash](reaction), refund pls
      [the seal was already open](reaction) so its going back
      i want my money back
      returning [the [Nivea](brand) [scrub](product_type) from [Tuesday](date)](product>past_orders)
      [both](quantity) jars [leaked in the parcel](reaction)
  past_orders:
    names: [ORDER_HISTORY, whatDidIBuy]
    descriptions: [look up past purchases, see order history]
    says: |
      what did i get in [November](date)
      which [cleanser](product_type) was it i bought for [rosacea](concern)
      my purchases
      have i tried [Innisfree](brand) before
      show my [most recent](rank) order
