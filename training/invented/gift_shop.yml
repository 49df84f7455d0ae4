slots:
  purchase: {questions: ["What would you like to buy?", "Which goods, with their details?"], values: [the one in the window, a hamper, your bestseller, that little set]}
  product: {questions: ["What type of gift?", "Which kind of item?"], values: [snow globe, scarf, jigsaw, photo frame]}
  quantity: {questions: ["How many?", "What number do you need?"], values: ["5", two, a dozen, "40"]}
  finish: {questions: ["Which colour or material?", "What finish should it have?"], values: [pewter, pink, wooden, tartan]}
  vibe: {questions: ["What sort of feel, such as funny or elegant?", "Which adjective describes the gift wanted?"], values: [quirky, practical, sentimental, posh]}
  recipient: {questions: ["Who is it for?", "Who receives the gift?"], values: [Auntie Bisi, Henrik, teacher, Mrs Yamada]}
  sender: {questions: ["Who is it from?", "Whose name goes on as the giver?"], values: [Grandpa, the Murphys, Anjali, all of us]}
  relation: {questions: ["Which relationship word, such as wife or boss?", "Through which tie is the person identified?"], values: [neighbour, cousin, fiance, godson]}
  person: {questions: ["Whose relative or friend?", "Through whom do you know them?"], values: [Paolo, Shirin, Dev, Maeve]}
  occasion: {questions: ["What is the occasion?", "What are you celebrating?"], values: [Eid, retirement, christening, Lunar New Year]}
  interest: {questions: ["What are they into?", "Which hobby or theme?"], values: [sailing, cats, astronomy, knitting]}
  price: {questions: ["How much do you want to spend?", "What value?"], values: ["£15", fifty dollars, a tenner, "€80"]}
  wording: {questions: ["What should it say?", "Which words do you want written?"], values: [with all my love, well done you, forever and a day, "est. 1998"]}
  code: {questions: ["What is the voucher or order code?", "Reference?"], values: ["GV-2281", "77X41", "903318", "JOY55"]}
intents:
  suggest_gift:
    names: [GIFT_IDEAS, inspireMe]
    descriptions: [get gift ideas, find a suitable present]
    says: |
      something [funny](vibe) for [Tariq](recipient) under [£20](price)
      ideas for [[Lena](person)'s [mother](relation)](recipient>resolve_person), she loves [orchids](interest)
      im hopeless at presents
      [housewarming](occasion) gift, [classy](vibe), no candles
      what do you get [my [boss](relation)](recipient>resolve_person) for [Diwali](occasion)
      hes into [chess](interest) and [cycling](interest)
  buy_gift:
    names: [ORDER_PLACE, addToBasket]
    descriptions: [buy a gift, order an item]
    says: |
      ill have [[two](quantity) [silver](finish) [bookmarks](product)](purchase)
      send [a [blue](finish) [teapot](product)](purchase) to [Wanda](recipient) from [Kofi](sender)
      [[12](quantity) [keyrings](product)](purchase) and [[3](quantity) [mugs](product)](purchase) pls
      sold, ill take it
      get [the second one you showed](purchase) for [[my [sister](relation)](person>resolve_person)'s [boyfriend](relation)](recipient>resolve_person)
  check_stock:
    names: [doYouSell, ITEM_AVAILABLE]
    descriptions: [ask if an item is sold, check stock]
    says: |
      do you do [fridge magnets](product)
      any [brass](finish) [compasses](product) left
      is it back in yet
      have you got [30](quantity) [Hanukkah](occasion) [cards](product)
      [dinosaur](interest) [socks](product)?
  wrap_gift:
    names: [GIFTWRAP, add_wrapping]
    descriptions: [have a gift wrapped, choose wrapping]
    says: |
      wrap it in [gold](finish)
      can you make it look nice with a bow
      [wedding](occasion) paper on order [51772](code)
      box up [the [glass](finish) [vase](product)](purchase) separately
      [Ximena](recipient)'s needs wrapping, mine doesnt
  write_tag:
    names: [cardMessage, GIFT_NOTE]
    descriptions: [add a gift message, write the tag]
    says: |
      tag should say [so proud of you](wording)
      to [Noor](recipient) from [Uncle Ray](sender): [don't open early](wording)
      sign it from [Mina](sender) and [Jules](sender)
      can i include a note
      from [Team Finance](sender) for [[Oskar](person)'s [wife](relation)](recipient>resolve_person), write [get well soon](wording)
  engrave_item:
    names: [PERSONALISE, etchText]
    descriptions: [engrave an item, personalise the gift itself]
    says: |
      engrave [best man 2025](wording) on the [hip flask](product)
      i want [A & K](wording) etched into the [copper](finish) [bangle](product)
      can it have initials on
      [home is where you are](wording) carved on the back
      personalise [Femi](recipient)'s [pen](product) for his [graduation](occasion)
  voucher_buy:
    names: [newGiftCard, SELL_VOUCHER]
    descriptions: [buy a gift voucher, get a gift card]
    says: |
      [£25](price) voucher for [Sunil](recipient)
      ill let her choose for herself, give me a gift card
      [four](quantity) tokens at [10 dollars](price) each
      store credit for [my [nephew](relation)](recipient>resolve_person)'s [birthday](occasion)
      e-voucher from [Nana](sender) worth [forty quid](price)
  voucher_balance:
    names: [CARD_VALUE_QUERY, whatsLeft]
    descriptions: [check a voucher's balance, ask if a gift card is valid]
    says: |
      whats left on [GV-9104](code)
      has my card expired
      is there still [£5](price) on [88K20](code)
      how much did [Beatriz](sender) load on it
      check [A771](code) and [A772](code)
  return_gift:
    names: [exchangeItem, REFUND]
    descriptions: [return a gift, exchange an unwanted item]
    says: |
      got [a [purple](finish) [cushion](product)](purchase) from [Aunt Edie](sender) and i hate it
      refund order [40663](code)
      she already has one
      can i swap [an unwanted [Christmas](occasion) present](purchase) without a receipt
      [Goran](recipient) wants to bring back [the [wallet](product)](purchase)
  resolve_person:
    names: [WHO_IS_MEANT, relativeLookup]
    descriptions: [identify a person by relationship, work out who is meant]
