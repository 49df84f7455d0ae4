slots:
  lot: {questions: ["Which lot?", "What is the lot number?"], values: ["88", "214A", forty two, "1003"]}
  object: {questions: ["What kind of object?", "What is the piece?"], values: [tapestry, snuff box, longcase clock, brooch]}
  maker: {questions: ["Who made it?", "Which artist or maker?"], values: [Lalique, Amrita Sher-Gil, Meissen, Ben Enwonwu]}
  title: {questions: ["What is the work called?", "Title of the piece?"], values: [The Blue Boat, Girl with Pears, Evening at Sea, Untitled Red]}
  period: {questions: ["From which period?", "What era or style?"], values: [Georgian, Qing, "1950s", art nouveau]}
  sale: {questions: ["Which sale?", "What is the auction called?"], values: [Fine Jewels, Asian Art, Country House, Modern Prints]}
  amount: {questions: ["How much?", "What sum do you want to set?"], values: ["£600", two thousand, "$15k", "350 euros"]}
  old_amount: {questions: ["What was the earlier figure?", "Which sum is being replaced?"], values: ["400", "£1,100", nine hundred, "5k"]}
  date: {questions: ["Which day?", "When?"], values: [Thursday, last May, "21 November", next week]}
  extreme: {questions: ["Which ranking word, such as cheapest or oldest?", "How is the lot singled out?"], values: [dearest, smallest, finest, earliest]}
  aspect: {questions: ["Which detail, such as condition or provenance?", "What does the user want to know of the lot?"], values: [weight, hallmarks, history, measurements]}
  paddle: {questions: ["Paddle number?", "What is your bidder ID?"], values: ["512", "P-77", "9034", "B16"]}
intents:
  bid_place:
    names: [MAKE_BID, absenteeBid]
    descriptions: [place a bid, offer money for a lot]
    says: |
      [£450](amount) on lot [37](lot)
      i'll go to [3000](amount) for [the [Hokusai](maker) [woodcut](object)](lot>lot_search)
      paddle [208](paddle) in for [61](lot) and [62](lot) at [90 quid](amount) each
      count me in on this one
      bid [$800](amount) on [the [oldest](extreme) [map](object) in [Travel and Exploration](sale)](lot>lot_search)
  bid_change:
    names: [raiseBid, BID_EDIT]
    descriptions: [change an existing bid, raise or lower a maximum]
    says: |
      up my [500](old_amount) to [750](amount) on [119](lot)
      make it [£2,200](amount) instead of [£2,000](old_amount)
      been outbid, go higher
      [twelve hundred](old_amount) was too much for [the [Ming](period) [bowl](object)](lot>lot_search), lower it
      new ceiling for [7B](lot) is [10k](amount)
  bid_withdraw:
    names: [RETRACT_BID, cancelBid]
    descriptions: [withdraw a bid, take back an offer]
    says: |
      pull me out of [145](lot)
      i bid by accident
      forget my [£300](amount) on [the [Omega](maker) [watch](object)](lot>lot_search)
      retract all for paddle [771](paddle) in [Rare Books](sale)
      im out on [23](lot) but not 24
  lot_search:
    names: [browseCatalogue, FIND_LOTS]
    descriptions: [search the catalogue, find lots for sale]
    says: |
      any [Victorian](period) [lockets](object) coming up
      [Lucie Rie](maker) or [Shoji Hamada](maker) [vases](object)
      [cheapest](extreme) [rug](object) in [Interiors](sale)
      is [Harbour at Dusk](title) in [Friday](date)'s catalogue
      whats going under the hammer
  lot_detail:
    names: [LOT_INFO_QUERY, tellMeMore]
    descriptions: [ask about a lot, get details of a piece]
    says: |
      [condition](aspect) of [302](lot)
      whats the [provenance](aspect) of [the painting called [Two Sisters](title)](lot>lot_search)
      [estimate](aspect) and [dimensions](aspect) for lot [nine](lot)
      is it genuine
      does [the [largest](extreme) [Edo](period) [screen](object)](lot>lot_search) have any [restoration](aspect)
  result_query:
    names: [hammerPrice, SOLD_FOR]
    descriptions: [ask what a lot sold for, see auction results]
    says: |
      what did [56](lot) fetch
      did i win
      how did [the [Tiffany](maker) [lamp](object)](lot>lot_search) do [yesterday](date)
      [highest](extreme) price at [Old Masters](sale)
      did [Study of a Horse](title) beat [40,000](amount)
  valuation_request:
    names: [APPRAISE, whatsItWorth]
    descriptions: [have something valued, ask what an item is worth]
    says: |
      inherited a [Regency](period) [tea caddy](object), worth anything?
      could an expert see my [Jamini Roy](maker) on [Tuesday](date)
      found this in the attic
      value a [sword](object) and some [medals](object)
      would my [Gibson](maker) [mandolin](object) make [five grand](amount)
  consign_item:
    names: [sellWithUs, CONSIGN]
    descriptions: [put an item up for auction, sell something]
    says: |
      enter my [Cartier](maker) [bracelet](object) in [Winter Luxury](sale)
      want to sell [Rain over Lagos](title), reserve [£9,000](amount)
      clearing dads house and it all has to go
      list an [art deco](period) [mirror](object) for [12 June](date)
      take my [stamps](object), im keeping the coins
  sale_when:
    names: [AUCTION_DATE, saleTimes]
    descriptions: [ask when a sale happens, find auction times]
    says: |
      when is [Wine and Spirits](sale)
      roughly what time will [410](lot) come up
      next auction?
      is [Toys and Models](sale) still on [Saturday](date)
      how soon does [the [Miró](maker) [lithograph](object)](lot>lot_search) close
  faq_terms:
    names: [house_rules, GENERAL_HELP]
    descriptions: [ask about fees and rules, general auction questions]
    says: |
      whats the buyers premium
      do you ship abroad
      what does bought in mean
      is there vat on anything over [£1000](amount)
      can someone else use paddle [340](paddle)
