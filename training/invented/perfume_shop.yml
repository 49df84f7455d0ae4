slots:
  perfume: {questions: ["Which perfume?", "What is the fragrance called?"], values: [Shalimar, Light Blue, Black Opium, Sauvage]}
  brand: {questions: ["Which brand?", "Who makes it?"], values: [Chanel, Diptyque, Armani, Byredo]}
  note: {questions: ["What should it smell of?", "Which ingredient is wanted?"], values: [vanilla, fig, sandalwood, jasmine]}
  avoid: {questions: ["Which smell should be avoided?", "What ingredient is unwanted?"], values: [musk, patchouli, rose, coconut]}
  quality: {questions: ["What character should it have?", "Which adjective describes the scent?"], values: [fresh, smoky, sweet, subtle]}
  form: {questions: ["Which form, such as spray or cologne?", "Which word names the product type?"], values: [spray, cologne, rollerball, eau de parfum]}
  size: {questions: ["What size, such as small or travel?", "How big a bottle?"], values: [small, large, travel, "50 ml"]}
  rank: {questions: ["Which ranking word?", "Cheapest, strongest or another?"], values: [cheapest, strongest, newest, most popular]}
  person: {questions: ["Who is it for?", "Who wears it?"], values: [Camille, Rohan, Adaeze Eze, Yuna]}
  relation: {questions: ["Who are they to you?", "Relationship?"], values: [wife, boyfriend, mother, best friend]}
  when: {questions: ["When?", "What date or period is given?"], values: [Friday, last Christmas, next week, two months]}
  budget: {questions: ["What is the budget?", "How much money?"], values: ["$80", forty pounds, "€120", "60 quid"]}
  message: {questions: ["What should the gift tag say?", "Words to engrave or write?"], values: [forever yours, happy birthday gorgeous, with love, thanks for everything]}
intents:
  recommend:
    names: [FIND_SCENT, fragrance_suggest]
    descriptions: [get a perfume suggestion, search by smell]
    says: |
      I want something [warm](quality) with [amber](note) and no [oud](avoid)
      whats nice for [my [girlfriend](relation)](person>get_person) under [£70](budget)
      Show me your [most popular](rank) [citrusy](quality) [cologne](form)
      help me choose
      [Lavender](avoid) gives me a headache but I love [peony](note)
      [light](quality) and [clean](quality) for [summer](when)
      What would [Selin](person) like from [Jo Malone](brand)
      anything without [leather](avoid) or [tobacco](avoid)
  find_similar:
    names: [dupeFinder, SMELLS_LIKE]
    descriptions: [find a perfume like another, get an alternative]
    says: |
      What smells like [Baccarat Rouge](perfume)?
      dupe for [Creed](brand) [Aventus](perfume) around [$40](budget)
      They stopped making my favourite, what's close?
      like [Angel](perfume) minus the [caramel](avoid)
      [My [nan](relation)](person>get_person) wore [L'Air du Temps](perfume), is there anything similar
      [closest](rank) thing to [Santal 33](perfume)
      A [softer](quality) take on [Poison](perfume) please
      same idea but with [pear](note)
  describe:
    names: [faq_scent, product_info]
    descriptions: [ask what a perfume is like, ask about its notes or wear]
    says: |
      What does [Mitsouko](perfume) smell like?
      is there [vetiver](note) in [Terre](perfume) by [Hermes](brand)
      Will the [eau de toilette](form) last [eight hours](when)
      is it unisex
      Is [Daisy](perfume) very [sugary](quality)
      tell me about the [latest](rank) [Gucci](brand)
      Is [Chloe](perfume) free of [almond](avoid)
      difference between [Libre](perfume) and [Idole](perfume)
  ask_price:
    names: [price_query, howmuch]
    descriptions: [ask the price, check for offers]
    says: |
      How much is the [100 ml](size) [No. 5](perfume)?
      [cheapest](rank) [Tom Ford](brand)
      Can I get [Alien](perfume) for [fifty dollars](budget)
      is it on offer
      What's a [mini](size) [rollerball](form) cost
      will [Dior](brand) be reduced on [Black Friday](when)
      It was 65 at the airport, what do you charge for [Eros](perfume)
      price on the [body mist](form)
  buy:
    names: [PLACE_ORDER, bottle_purchase]
    descriptions: [buy a perfume, order a bottle]
    says: |
      I'll have a [large](size) [Flowerbomb](perfume)
      send [Good Girl](perfume) to [my [sister](relation)](person>get_person) by [Thursday](when)
      Order the [Prada](brand) [aftershave](form) for [Emeka](person) and [Jens](person)
      ill take it
      Get [Noemi](person) [La Vie Est Belle](perfume) with a tag saying [you deserve it](message)
      [30ml](size) [Philosykos](perfume), not the 75
      Buy the [gift set](form) for [[my [husband](relation)](person>get_person)'s [mother](relation)](person>get_person)
      one [Kenzo](brand) [spray](form) please
  order_sample:
    names: [tryFirst, SAMPLE_REQUEST]
    descriptions: [ask for samples, try before buying]
    says: |
      Can I try [Gypsy Water](perfume) first?
      testers of [Cloud](perfume) and [Bloom](perfume)
      I'd like to sniff a few [woody](quality) ones at home
      any freebies to try
      Send [Parisa](person) some [Guerlain](brand) samples
      little vials with [neroli](note), skip the [incense](avoid)
      Let [my [fiancé](relation)](person>get_person) test [Spicebomb](perfume) before [June](when)
      sample of your [newest](rank) [oil](form)
  reorder:
    names: [sameAgain, order_repeat]
    descriptions: [order the same again, repeat an earlier purchase]
    says: |
      I've run out, same again please
      another bottle of what i got in [April](when)
      Repeat my [last](rank) order in the [bigger](size) size
      [my [mum](relation)](person>get_person) needs more of her usual
      Top me up on [Coco Mademoiselle](perfume) [every three months](when)
      rebuy the [Issey Miyake](brand) for [Dario](person)
      That [cedar](note) one from [last winter](when), again
      my [atomiser](form) is empty send a fresh one
  personalise:
    names: [ENGRAVE, giftwrap_add]
    descriptions: [add engraving or gift wrap, personalise a gift]
    says: |
      Engrave [always and forever](message) on the bottle
      can you wrap it
      Put [ten wonderful years](message) on the one for [my [wife](relation)](person>get_person)
      gift boxes for [Lina](person), [Thea](person) and [Maribel](person)
      The card with [Miss Dior](perfume) should read [knock them dead](message)
      etch [J and K](message) on the [small](size) one
      Add a ribbon to [yesterday](when)'s order
      tag for [Hamid Rahimi](person) [congratulations boss](message)
  return_item:
    names: [refund_request, SEND_BACK]
    descriptions: [return a perfume, get a refund]
    says: |
      [Obsession](perfume) is far too [heavy](quality), can I send it back?
      it leaked i want a refund
      [My [daughter](relation)](person>get_person) didn't like the [Versace](brand), I'm returning it
      take back the [travel](size) [spray](form) from [last week](when)
      I can't stand the [tuberose](avoid), money back please
      return label for [Anouk](person)'s [Si](perfume)
      Can I return it if it's been opened
      refund the [solid perfume](form)
  get_person:
    names: [FIND_RECIPIENT, whoFor]
    descriptions: [identify a person by relationship, look up the recipient]
