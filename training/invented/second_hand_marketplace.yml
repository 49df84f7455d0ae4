slots:
  item:
    questions: ["What is the item?", "What is being bought or sold?"]
    values: [chest of drawers, pram, road bike, sewing machine]
  brand:
    questions: ["Which brand?", "Who made it?"]
    values: [Ercol, Makita, Patagonia, Bugaboo]
  condition:
    questions: ["In what condition, such as mint or worn?", "What state is it in?"]
    values: [like new, worn, unopened, scuffed]
  category:
    questions: ["Under which category?", "Which section of the site?"]
    values: [furniture, kidswear, tools, collectables]
  price:
    questions: ["What is the asking or offered price?", "How much?"]
    values: ["£45", "120", thirty bucks, "€8"]
  old_price:
    questions: ["What was the price before?", "Which amount is being replaced?"]
    values: ["£60", "200", fifty, "$15"]
  member:
    questions: ["Which buyer or seller?", "What is the other user's name?"]
    values: ["retro_raj", Helga, "mina88", Babatunde]
  area:
    questions: ["In which area?", "Near where?"]
    values: [Peckham, Kreuzberg, "90210", north Dublin]
  distance:
    questions: ["Within what distance?", "How far will the user travel?"]
    values: ["5 miles", "10km", walking distance, two blocks]
  handover:
    questions: ["How does the item change hands, such as collection or post?", "Which word gives the delivery method?"]
    values: [collection, post, courier, locker]
  when:
    questions: ["When?", "What day and time?"]
    values: ["Sunday at 2", tonight, last week, tomorrow morning]
  rank:
    questions: ["Which ranking word, such as highest or newest?", "How are the results ordered?"]
    values: [highest, newest, closest, cheapest]
  issue:
    questions: ["What is the complaint?", "What went wrong with the deal?"]
    values: [it never arrived, the photos are stolen, it is a fake, they asked for a deposit]
intents:
  listing_create:
    names: [SELL_ITEM, postAd]
    descriptions: [put something up for sale, create a listing]
    says: |
      getting rid of a [[barely used](condition) [Bosch](brand) drill](item) for [£35](price)
      [wardrobe](item), [pickup](handover) only, [Salford](area)
      stick my [skis](item) and [boots](item) under [winter sports](category)
      clearing out the garage
      want [80](price) for a [Fender](brand) [amp](item), [bit scratched](condition)
      my kids have outgrown their [bunk bed](item), its [sturdy](condition) and id be happy with [£110](price)
  listing_reprice:
    names: [CHANGE_PRICE, markDown]
    descriptions: [change the asking price, discount a listing]
    says: |
      drop the [cot](item) from [70](old_price) to [50](price)
      make it [$12](price), it was [$18](old_price)
      nobody's biting at [£300](old_price)
      put [my [oldest](rank) ad in [books](category)](item>listing_search) down to [a fiver](price)
      go cheaper
      [35](price) now for the [rug](item)
  listing_remove:
    names: [DELETE_AD, unlist]
    descriptions: [take a listing down, mark an item as gone]
    says: |
      the [sofa](item) has gone
      decided to keep my [[Omega](brand) watch](item)
      pull everything in [toys](category)
      take down what i posted [yesterday](when)
      not for sale any more
      sold it to a neighbour
  listing_search:
    names: [FIND_ITEM, browseAds]
    descriptions: [search listings, look for something to buy]
    says: |
      anyone selling a [kayak](item) within [20 miles](distance) of [Bangor](area)
      [cheapest](rank) [[refurbished](condition) [Dyson](brand) vacuum](item)
      what else has [vintage_vera](member) got
      [garden](category) stuff under [25](price) with [delivery](handover)
      just browsing
      [desk](item) not table, [3km](distance) max
      [Barbour](brand) [coat](item) [Stockport](area)
  offer_make:
    names: [PLACE_BID, haggle]
    descriptions: [make an offer, propose a price to a seller]
    says: |
      would [Kasia](member) take [40](price)
      [£90](price) for [the [mirror](item) in [Hove](area)](item>listing_search), can [collect](handover) [today](when)
      try [fifteen](price) on the [lamp](item)
      lowball them
      up my bid from [55](old_price) to [65](price)
      see if [dana_k](member) will go to [$70](price)
  offer_accept:
    names: [AGREE_SALE, takeBid]
    descriptions: [accept an offer, agree to a buyer's price]
    says: |
      deal
      [Tiago](member) can have it for [22](price)
      say yes to [the [highest](rank) bidder on the [tent](item)](member>who_member)
      [100](price) works if its by [courier](handover)
      go with [jo_thrifts](member)
      go on then they can have it
  offer_decline:
    names: [REJECT_BID, noDeal]
    descriptions: [turn down an offer, refuse a buyer's price]
    says: |
      [ten quid](price)? theyre joking
      tell [Anwar](member) no
      pass on [the person who bid [last night](when)](member>who_member)
      too low for a [mint](condition) [Leica](brand)
      knock back the [lowest](rank) one
      not a chance
  arrangeHandover:
    names: [SET_PICKUP, meet_or_ship]
    descriptions: [arrange collection or delivery, agree how the item is handed over]
    says: |
      ill meet [Sinead](member) in [Brixton](area) [Saturday at 11](when)
      need a label to [post](handover) the [jacket](item)
      get [the buyer of [my [newest](rank) [Ikea](brand) listing](item>listing_search)](member>who_member) to come [after work](when)
      how do i get it to them
      [drop off](handover) is fine up to [4 miles](distance)
      [Monday 6pm](when) at mine for the [fridge](item)
  REPORT_USER:
    names: [dispute_open, flagScam]
    descriptions: [report a user or a bad deal, open a dispute]
    says: |
      [bargainking7](member) [took my money and vanished](issue)
      listed as [brand new](condition) but [the zip is broken](issue)
      smells like a scam
      [the seller of the [treadmill](item)](member>who_member) [was abusive](issue)
      [these are knockoffs](issue) not real [Nike](brand)
  valuation_q:
    names: [WHATS_IT_WORTH, priceGuide]
    descriptions: [ask what an item is worth, get pricing advice]
    says: |
      going rate for a [[chipped](condition) [Le Creuset](brand) pot](item)
      is [150](price) fair for a [cello](item)
      what could i get for this
      do [antiques](category) fetch more in [Bath](area)
      value my [stamp album](item)
  who_member:
    names: [GET_USER, resolveMember]
    descriptions: [identify a buyer or seller indirectly, look up a member]
