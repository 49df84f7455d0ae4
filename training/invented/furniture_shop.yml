slots:
  item: {questions: ["What are you buying?", "Which goods, with their details?"], values: [a sideboard, two stools, a bunk bed, the blue armchair]}
  kind: {questions: ["What type of furniture?", "Which noun names the piece, such as sofa or desk?"], values: [dresser, futon, bench, bookcase]}
  range: {questions: ["Which product range?", "What is the model called?"], values: [Halden, Marlow, Kyoto, Old Harbour]}
  material: {questions: ["Made of what?", "Which material would you like?"], values: [teak, rattan, linen, steel]}
  colour: {questions: ["Which colour?", "What shade do you want?"], values: [ochre, navy, off white, sage]}
  quantity: {questions: ["How many?", "What number of pieces?"], values: ["3", five, a pair, "12"]}
  budget: {questions: ["What is your budget?", "Up to what price?"], values: ["£250", "900 dollars", a grand, "€75"]}
  size: {questions: ["What size?", "Which dimensions are needed?"], values: ["120cm", single, "6 foot", compact]}
  order_no: {questions: ["Order number?", "What is the reference on your receipt?"], values: ["F-2291", "880142", "WB773", "10056"]}
  date: {questions: ["Which day?", "When suits you?"], values: [Wednesday, "the 18th", next weekend, "4 July"]}
  address: {questions: ["Where should it go?", "What is the delivery address?"], values: ["8 Mill Lane", "22 Rua Nova", "Flat 3 Kings Court", "190 Pine St"]}
  relation: {questions: ["Whose place, such as mum or brother?", "How is the person related to the user?"], values: [aunt, son, partner, cousin]}
  fault: {questions: ["What is wrong with it?", "Describe the damage."], values: [the hinge snapped, it wobbles, a seam has split, screws are missing]}
intents:
  browse:
    names: [PRODUCT_SEARCH, findFurniture]
    descriptions: [look for furniture, browse the catalogue]
    says: |
      got any [walnut](material) [desks](kind) under [£400](budget)
      [green](colour) [velvet](material) [sofa](kind)
      my hallway looks so empty
      something in [pine](material) or [birch](material), no glass
      show [king size](size) [beds](kind) from the [Alba](range) line
  place_order:
    names: [BUY_ITEM, checkout]
    descriptions: [buy furniture, place an order]
    says: |
      i'll take [[four](quantity) [oak](material) [chairs](kind)](item)
      order [[one](quantity) [grey](colour) [ottoman](kind)](item) and [[2](quantity) [Lund](range) [shelves](kind)](item)
      send [the [Sorrento](range) [recliner](kind)](item) to [my [dad](relation)'s house](address>saved_address)
      ok ring it up
      buy [the display one](item) and ship to [41 Acacia Road](address)
      [[six](quantity) [black](colour) [bar stools](kind)](item) for [Friday](date) please
  stock_query:
    names: [checkAvailability, INSTOCK]
    descriptions: [ask if something is in stock, check availability]
    says: |
      is the [Bergen](range) [wardrobe](kind) sold out
      do you have [8](quantity) left in [mustard](colour)
      any more coming in
      [180cm](size) [table](kind) availble?
      could i walk out with a [bamboo](material) one [today](date)
  dimensions_query:
    names: [GET_MEASUREMENTS, howbig]
    descriptions: [ask how big a piece is, get measurements]
    says: |
      how deep is the [Nara](range) [cabinet](kind)
      will it fit through a [76cm](size) door
      seat height?
      width of the [leather](material) [loveseat](kind)
      is the [white](colour) [cot](kind) longer than [4 feet](size)
  delivery_change:
    names: [rebookDelivery, EDIT_SHIPPING]
    descriptions: [change the delivery day or place, rearrange a delivery]
    says: |
      bring [77310](order_no) on [Saturday](date) rather than Monday
      drop it at [my [sister](relation)'s flat](address>saved_address) instead
      i wont be home
      redirect the [mattress](kind) to [5 Quay Street](address)
      [next Tuesday](date) at [my [grandma](relation)'s](address>saved_address) would be better for [K-908](order_no)
  delivery_track:
    names: [order_eta, WHERES_MY_ORDER]
    descriptions: [ask when an order arrives, track a delivery]
    says: |
      wheres my [couch](kind)
      eta on [A55102](order_no)
      is it still coming [tomorrow](date)
      been waiting nine weeks now
      has the van left for [17 Elm Close](address)
  order_cancel:
    names: [CANCEL_PURCHASE, voidOrder]
    descriptions: [cancel an order, stop a purchase before delivery]
    says: |
      scrap order [66419](order_no)
      changed my mind dont send it
      take [the [two](quantity) [cream](colour) [footstools](kind)](item) off [B-310](order_no)
      i no longer want [the second one](item)
      call off [9921](order_no) and [9922](order_no)
  report_damage:
    names: [faultyItem, WARRANTY_CLAIM]
    descriptions: [report broken furniture, complain of a defect]
    says: |
      my [nightstand](kind) came and [the drawer won't shut](fault)
      [one leg is shorter than the rest](fault), order [30877](order_no)
      it arrived broken
      [there's a crack across the top](fault) of the [marble](material) [console](kind)
      got the [Tivoli](range) [yesterday](date) and [the springs already squeak](fault)
  faq_care:
    names: [cleaning_advice, howToMaintain]
    descriptions: [ask how to look after furniture, get care tips]
    says: |
      how do i clean [suede](material)
      can the [wicker](material) [lounger](kind) stay outside
      are the covers washable
      does [mahogany](material) need oiling
      will the [red](colour) fade in sunlight
  saved_address:
    names: [addressLookup, GET_ADDRESS]
    descriptions: [look up a saved address, find where a relative lives]
