slots:
  item: {questions: ["Which product?", "What is being sent back?"], values: [blender, rain jacket, desk lamp, sandals]}
  brand: {questions: ["Which brand?", "Who makes it?"], values: [Adidas, Philips, Uniqlo, Bosch]}
  seller: {questions: ["Which shop sold it?", "Where was it bought?"], values: [Zalando, Argos, Etsy, Maple Outlet]}
  order_number: {questions: ["What is the order number?", "Which reference is given?"], values: ["88213", "RT-4410", "A77B2", "302-119"]}
  reason: {questions: ["Why is it going back?", "What is wrong?"], values: [it arrived cracked, the zip sticks, I changed my mind, a part is missing]}
  refund_method: {questions: ["How should the money come back, such as card or voucher?", "Which word says how the user is repaid?"], values: [card, voucher, store credit, cash]}
  old_size: {questions: ["What size does the user have now?", "Which size is being returned?"], values: [small, "9", XL, "38"]}
  new_size: {questions: ["What size is wanted instead?", "Which size should be sent?"], values: [medium, "10", XS, "42"]}
  quantifier: {questions: ["How much of the order, such as all or both?", "Which word says how many?"], values: [all, both, one, half]}
  order: {questions: ["Which one in sequence, such as last or first?", "Which word picks it by position?"], values: [last, latest, first, most recent]}
  when: {questions: ["When?", "What date, time or period is mentioned?"], values: [last Monday, "tomorrow before 10", three weeks ago, "on 2 April"]}
  person: {questions: ["Which person?", "Who bought it or will hand it over?"], values: [Rosa, Idris Khan, Minh, Agnes]}
intents:
  return_start:
    names: [SEND_BACK, newReturn]
    descriptions: [return a purchase, send something back for a refund]
    says: |
      I want to send back the [Nike](brand) [trainers](item) because [they rub my heel](reason)
      return [all](quantifier) of order [55120](order_number)
      The [kettle](item) has to go, [it leaks](reason)
      dont want it anymore
      Can I return [what [Sofia](person) ordered [last week](when)](item>purchase_lookup) for [store credit](refund_method)?
      [scarf](item) and [gloves](item) going back not the hat
      Please take back my [last](order) order from [Wayfair](seller)
      money back on my [card](refund_method) for [the thing i got from [ebay](seller)](item>purchase_lookup)
  exchange_start:
    names: [SWAP_ITEM, newExchange]
    descriptions: [swap a product for another, get a different size or a replacement]
    says: |
      Swap the [jeans](item) from a [32](old_size) to a [34](new_size)
      need a [large](new_size) instead of the [medium](old_size)
      Can I get another [mug](item)? [The handle snapped off](reason)
      exchange [both](quantifier) [zara](brand) [shirts](item) for [XL](new_size)
      I'd like a different colour
      [the present from [Uma](person)](item>purchase_lookup) is a [6](old_size) and i need bigger
      Please replace the [Anker](brand) [charger](item) in [K-9921](order_number)
      same [boots](item) but in [41](new_size)
  return_cancel:
    names: [KEEP_ITEM, undoReturn]
    descriptions: [cancel a return, keep the product after all]
    says: |
      Actually I'll keep the [rug](item)
      cancel return [RT-2087](order_number)
      Never mind, it works now
      [Tomasz](person) likes the [hoodie](item) after all so stop the return
      Undo my [latest](order) return please
      were keeping [both](quantifier) [pillows](item)
      Withdraw the request I made [yesterday](when) with [ASOS](seller)
      ill hang on to [what came [on friday](when)](item>purchase_lookup)
  return_track:
    names: [WHERE_IS_RETURN, parcelStatus]
    descriptions: [track a returned parcel, ask if the return arrived]
    says: |
      Did you get the [toaster](item) back?
      track [70034](order_number)
      Where's the parcel [Mariam](person) dropped off [on Tuesday](when)?
      has it reached the warehouse
      Have [all](quantifier) my returns got to [Target](seller)?
      [sony](brand) [camera](item) return whereabouts
      Is the [first](order) box still on its way?
      did [the stuff [Li Na](person) bought at [Shein](seller)](item>purchase_lookup) make it back
  refund_when:
    names: [REFUND_ETA, moneyBackDate]
    descriptions: [ask when a refund will arrive, chase a refund]
    says: |
      When do I get my money?
      still nothing on my [paypal](refund_method) after [two weeks](when)
      Will the [coat](item) refund be here by [Friday](when)?
      how long till the [voucher](refund_method) shows up
      I've asked 3 times, when is [B4471](order_number) being paid?
      refund date for my [most recent](order) return
      Has [Costco](seller) paid [Elias Berg](person) back yet?
      waiting on the [dyson](brand) money
  refund_amount:
    names: [REFUND_HOW_MUCH, moneyBackTotal]
    descriptions: [ask how much will be refunded, check the refund total]
    says: |
      How much will I get for the [tent](item)?
      do i get the full price back
      What's the total if I return [half](quantifier) of [66301](order_number)?
      is it more if i take a [gift card](refund_method)
      What am I owed for [the things I bought [in May](when)](item>purchase_lookup)?
      refund value [lego](brand) [castle](item)
      Why was my [last](order) refund short?
      what do the [belt](item) and [wallet](item) come to
  pickup_book:
    names: [COLLECT_PARCEL, arrangeCollection]
    descriptions: [have a return collected, book a home pickup]
    says: |
      Can someone collect the [mattress](item) [Thursday morning](when)?
      come and get it
      [Nadia](person) or [Felipe](person) will be home [after 4pm](when) to hand it over
      pickup for [RT-5562](order_number) [tomorrow](when)
      I can't carry the [Samsung](brand) [monitor](item) to the post office
      send a driver for [all](quantifier) the [ikea](seller) boxes
      Please fetch [the order [Joy Adeyemi](person) placed](item>purchase_lookup) [on the 8th](when)
      collect from [oskar](person) [between 9 and 12](when)
  label_get:
    names: [RETURN_LABEL, getQrCode]
    descriptions: [get a shipping label, get the code for dropping off a return]
    says: |
      I need a label for the [dress](item)
      qr code for [41198](order_number)
      What do I stick on the box?
      lost the slip for my [second](order) return
      Can [Arjun](person) get a copy of the label?
      labels for [each](quantifier) of the [puma](brand) parcels
      The barcode from [Monday](when) won't scan, give me a new one
      postage sticker for the size [12](old_size) [skirt](item)
  faq_policy:
    names: [RETURN_RULES, generalHelp]
    descriptions: [ask about the return rules, any other returns question]
    says: |
      Are [earrings](item) returnable?
      do i need the original box
      Is [45 days](when) too late for [Walmart](seller)?
      am i covered if [the seal is broken](reason)
      Do you ever give [cash](refund_method)?
      are returns free
      What's the rule on [Apple](brand) [tablets](item)?
      is [something bought [on black friday](when)](item>purchase_lookup) final sale
  purchase_lookup:
    names: [FIND_PURCHASE, whichItem]
    descriptions: [identify a product by who bought it or when, look up a past purchase]
