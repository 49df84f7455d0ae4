slots:
  item: {questions: ["Which gift?", "What product is meant?"], values: [toaster, bath towels, pram, picnic basket]}
  brand: {questions: ["Which brand?", "Who makes it?"], values: [Dyson, Denby, Lego, Bodum]}
  store: {questions: ["Which shop sells it?", "From what store?"], values: [Target, John Lewis, Etsy, Argos]}
  occasion: {questions: ["What is the occasion, such as wedding or birthday?", "Which word names the celebration?"], values: [wedding, birthday, baby shower, graduation]}
  status: {questions: ["In what state, such as bought or available?", "Which word gives the gift's status?"], values: [bought, available, reserved, delivered]}
  rank: {questions: ["Which ranking word is used?", "Cheapest, newest or another ranking?"], values: [cheapest, priciest, newest, most wanted]}
  owner: {questions: ["Whose registry is it?", "Who receives the gift?"], values: [Maya, Chidi, Elena Petrova, Josh]}
  giver: {questions: ["Who gives the gift?", "Who is it from?"], values: [Walter, Sunita, Ahmed Saleh, Bo]}
  relation: {questions: ["How are they related?", "Who is the person to someone?"], values: [niece, colleague, godmother, neighbour]}
  amount: {questions: ["How much money?", "What is the budget?"], values: ["$40", fifty pounds, "€25", "100 dollars"]}
  when: {questions: ["When?", "What date or period is given?"], values: ["June 12th", next spring, this week, Saturday]}
  note: {questions: ["What should the card say?", "Wording of the note?"], values: [with all our love, you two are the best, enjoy the new place, thanks a million]}
intents:
  create_registry:
    names: [NEW_REGISTRY, registry_setup]
    descriptions: [start a gift registry, set up a registry for an occasion]
    says: |
      Start a [wedding](occasion) registry for [Aisha](owner) and [Ben](owner)
      were having a [housewarming](occasion) on [the 3rd of May](when) and people keep asking what we want
      I want to set one up for [my [daughter](relation)](owner>get_person)
      new registry
      Can you make a [christening](occasion) page with [Macy's](store)
      [retirement](occasion) one for [Olu Bankole](owner) [next month](when)
      Create one with the greeting [your company is gift enough](note)
      how do i get started
  add_gift:
    names: [registryAddItem, WISH_FOR]
    descriptions: [add a gift to a registry, ask for an item]
    says: |
      We'd love a [Le Creuset](brand) [casserole dish](item)
      add [wine glasses](item) and [napkins](item) from [Ikea](store)
      Put a [scooter](item) on [Finn](owner)'s [birthday](occasion) registry
      add this too
      Include the [cheapest](rank) [Philips](brand) [blender](item)
      stick a [tent](item) on there around [£150](amount)
      Add a [quilt](item) with the note [any colour but brown](note)
      [my [son](relation)](owner>get_person) wants [headphones](item) for his 16th
  remove_gift:
    names: [registryRemoveItem, UNWISH]
    descriptions: [remove a gift from a registry, stop asking for an item]
    says: |
      We already own a [kettle](item), take it off
      delete the [Smeg](brand) stuff
      Drop anything over [$300](amount) from the [anniversary](occasion) page
      changed our minds about that
      Remove the [vase](item) I added [yesterday](when)
      [Nia](owner) doesnt want the [cot](item) or the [mobile](item) now
      Clear out the [sold out](status) things from [Wayfair](store)
      lose the [priciest](rank) one
  view_registry:
    names: [registry_query, SHOW_WISHES]
    descriptions: [look at a registry, see what someone wants]
    says: |
      What do [Carlos](owner) and [Wen](owner) want?
      whats still [available](status) under [60 euros](amount)
      Show me [[my [boss](relation)](owner>get_person)'s [daughter](relation)](owner>get_person)'s [bat mitzvah](occasion) registry
      open it up
      Is there any [Wedgwood](brand) on [Harriet Cole](owner)'s
      [most wanted](rank) [unclaimed](status) gifts
      Find the [engagement](occasion) registry for [this Saturday](when)
      did [my [nephew](relation)](owner>get_person) ask for a [skateboard](item)
  reserve_gift:
    names: [CLAIM_ITEM, illgetthat]
    descriptions: [reserve a gift to give, claim an item on a registry]
    says: |
      I'll get the [teapot](item) for [Sana](owner)
      dibs on that one
      Put [Rob](giver), [Keiko](giver) and [Anders](giver) down for the [barbecue](item)
      hold the [Bosch](brand) [drill](item) until [Friday](when)
      [My [aunt](relation)](giver>get_person) is taking the [rug](item), card to say [happy nesting](note)
      to [Pablo](owner) from [Greta](giver) the [chess set](item)
      Reserve the [least expensive](rank) thing at [Selfridges](store)
      ill take the [lamp](item) not the mirror
  release_gift:
    names: [UNCLAIM_ITEM, reservation_cancel]
    descriptions: [give up a reserved gift, cancel a claim]
    says: |
      I can't afford the [mixer](item) after all
      let someone else have it
      [Yusuf](giver) isn't getting the [hammock](item) any more
      unreserve what i picked for [Clara](owner) on [Monday](when)
      Take my name off the [Sonos](brand) [speaker](item)
      free up [my [brother](relation)](giver>get_person)'s pick
      I'm not going to the [shower](occasion), release my gift
      undo my claim
  contribute_cash:
    names: [chipIn, fund_pay]
    descriptions: [give money towards a gift, chip in to a fund]
    says: |
      Put [$50](amount) towards the [sofa](item)
      can i just give money
      [Twenty quid](amount) from [Dan](giver) and [Mirela](giver) for [Tess](owner)
      chip in [75](amount) and write [have a drink on us](note)
      Send [my [goddaughter](relation)](owner>get_person) [£30](amount) on [her birthday](when)
      the [piano](item) costs 900, ill cover [200](amount)
      I'd like to help with the [graduation](occasion) fund
      [ten dollars](amount) each month for [Ezra](owner)
  who_gave:
    names: [purchases_query, GIFT_TRACKER]
    descriptions: [ask who gave what, check gifts received]
    says: |
      Who got us the [clock](item)?
      what did [Uma](giver) and [Lars](giver) give
      Has anything been [bought](status) since [Sunday](when)
      did [[Leo](owner)'s [grandma](relation)](giver>get_person) send something
      Who's behind the [latest](rank) parcel from [Amazon](store)
      who hasnt given anything
      Has [Bongani Dube](giver)'s present been [shipped](status)
      who put in the [$500](amount)
  send_thanks:
    names: [thankYouCard, THANK_GIVER]
    descriptions: [thank a giver, send a thank-you card]
    says: |
      Thank [Moira](giver) for the [candlesticks](item)
      card to [Raj](giver) saying [we use it every day](note)
      Tell [my [in-laws](relation)](giver>get_person) [you really shouldn't have](note)
      do the thank yous
      Send our gratitude to [Ana](giver), [Piotr](giver) and [Jo](giver) [tomorrow](when)
      from [Ivy](owner) to [Mr Tanaka](giver) [i love my new bike](note)
      Please thank everyone whose gift was [delivered](status) [last week](when)
      say cheers for the [£40](amount)
  get_person:
    names: [FIND_RELATIVE, personByRole]
    descriptions: [identify someone by relationship, look up the person described]
