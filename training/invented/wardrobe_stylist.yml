slots:
  garment:
    questions: ["Which type of clothing?", "What piece is it?"]
    values: [blazer, jeans, loafers, cardigan]
  colour:
    questions: ["What colour?", "Which shade is it?"]
    values: [navy, mustard, cream, forest green]
  fabric:
    questions: ["What is it made of?", "Which material?"]
    values: [linen, wool, denim, silk]
  brand:
    questions: ["Which label made it?", "What brand?"]
    values: [Zara, Uniqlo, Patagonia, Mango]
  item:
    questions: ["Which thing from the wardrobe, in full?", "What is the whole description of the piece?"]
    values: [the new one, my usual, that old thing, this piece]
  style:
    questions: ["What sort of look?", "Which style do you want?"]
    values: [casual, smart, boho, understated]
  occasion:
    questions: ["What are you dressing for?", "Which occasion?"]
    values: [interview, wedding, picnic, first date]
  season:
    questions: ["Which season, such as summer or winter?", "What time of year are the clothes for?"]
    values: [summer, winter, spring, autumn]
  rank:
    questions: ["Which ranking word, such as most or least?", "Which word orders the pieces?"]
    values: [most, least, newest, oldest]
  quantifier:
    questions: ["Which quantity word, such as all or any?", "Which word says how many are meant?"]
    values: [all, any, some, every]
  look_name:
    questions: ["What is the outfit called?", "Which saved look?"]
    values: [Boss Mode, lazy sunday, Old Faithful, Paris Me]
  when:
    questions: ["When?", "Which day or period?"]
    values: [tonight, last Friday, this month, for three days]
  person:
    questions: ["Which friend?", "Who else is involved?"]
    values: [Leila, Marcus Webb, Sunita, Jun]
intents:
  suggest_outfit:
    names: [WHAT_TO_WEAR, styleMe]
    descriptions: [suggest a whole outfit, help decide what to wear]
    says: |
      What should I wear to a [christening](occasion) [on Sunday](when)?
      i have nothing to wear
      Give me something [relaxed](style) for [brunch](occasion) with [Dalia](person)
      [edgy](style) look [tonight](when) no heels
      Can you dress me in [black](colour) for the [opera](occasion)?
      ideas for a [spring](season) [graduation](occasion)
      I want to look [polished](style) but [comfy](style) [tomorrow morning](when)
  match_item:
    names: [goes_with, PAIR_PIECE]
    descriptions: [find what goes with a piece, check whether things match]
    says: |
      What goes with my [[green](colour) [velvet](fabric) [skirt](garment)](item)?
      does [pink](colour) clash with [orange](colour)
      Can I wear [[brown](colour) [boots](garment)](item) with [this one](item)?
      need a [belt](garment) for the [[levis](brand) [shorts](garment)](item)
      Do these work together?
      do [any](quantifier) of my [scarves](garment) suit [tweed](fabric)
      Pair something [sporty](style) with the [[grey](colour) [hoodie](garment)](item)
  add_item:
    names: [closetAdd, NEW_GARMENT]
    descriptions: [add clothing to the wardrobe, record a new piece]
    says: |
      I bought a [[camel](colour) [cashmere](fabric) [coat](garment)](item) [yesterday](when)
      add [[adidas](brand) [trainers](garment)](item)
      [Noemi](person) gave me a [kimono](garment), please put it in
      scan [this thing](item) in
      New [sandals](garment) and a [hat](garment) for [summer](season)
      got [some](quantifier) bits from [cos](brand) to enter
      I've been shopping, let's update my closet
  remove_item:
    names: [DECLUTTER, item_drop]
    descriptions: [remove clothing from the wardrobe, record that a piece is gone]
    says: |
      I donated the [[red](colour) [parka](garment)](item)
      delete [all](quantifier) my [ties](garment)
      [That one](item) shrank, so take it out
      sold the [[gucci](brand) [bag](garment)](item) to [ife](person) [last week](when)
      Get rid of my [oldest](rank) [pyjamas](garment)
      it doesnt fit anymore
      Moths ate [every](quantifier) [merino](fabric) thing I own
  browse_closet:
    names: [wardrobe_query, SHOW_CLOTHES]
    descriptions: [see what is in the wardrobe, general search of owned clothes]
    says: |
      Show me [all](quantifier) my [dresses](garment)
      do i own [any](quantifier) [corduroy](fabric)
      What have I got from [Muji](brand) or [Gap](brand)?
      [winter](season) stuff
      Is there anything [lilac](colour) or [teal](colour) in there?
      open my closet
      Let me see my [newest](rank) [formal](style) things
  save_look:
    names: [outfitSave, KEEP_COMBO]
    descriptions: [save an outfit under a name, keep a combination]
    says: |
      Save this as [Power Lunch](look_name)
      love it keep that combo
      Call this outfit [Rainy Monday](look_name)
      store the [waistcoat](garment) and [chinos](garment) together as [gentleman](look_name)
      Remember this for the [office party](occasion)
      name it [golden hour](look_name) and file under [fall](season)
      Please keep what I wore [last night](when) as a look
  log_worn:
    names: [WORE_IT, wear_record]
    descriptions: [record what was worn, mark an outfit as worn]
    says: |
      I'm wearing [Easy Breezy](look_name) [today](when)
      had the [[white](colour) [shirt](garment)](item) on [tuesday](when)
      Mark [this one](item) as worn
      wore my [sari](garment) to the [engagement](occasion)
      I went with [Date Night Two](look_name) when I saw [Mattias](person) and [Bo](person)
      same as [yesterday](when) log it
      Put down [both](quantifier) [jumpers](garment) for [the weekend](when)
  wear_history:
    names: [wornStats, WHEN_WORN]
    descriptions: [ask what was worn before, see how often things get worn]
    says: |
      What do I wear the [least](rank)?
      has [camille](person) seen me in the [jumpsuit](garment)
      When did I last put on [Little Black Number](look_name)?
      [most](rank) worn [shoes](garment) [this year](when)
      What did I have on at the [reunion](occasion)?
      am i repeating myself a lot
      How often did I use [leather](fabric) [in October](when)?
  ask_friends:
    names: [GET_OPINION, poll_look]
    descriptions: [ask friends what they think of an outfit, get a second opinion]
    says: |
      Ask [Thandi](person), [Rosie](person) and [Yuna](person) what they think
      i need a second opinion
      See if [Ahmed Saleh](person) likes [Garden Guest](look_name)
      let [pia](person) vote on [blue](colour) or [burgundy](colour)
      Does [Lou](person) think it's too [flashy](style) for a [funeral](occasion)?
      run [the second option](item) past [eszter](person) [before 6](when)
      Can my friends rate [each](quantifier) of these?
  pack_trip:
    names: [suitcasePlan, CAPSULE]
    descriptions: [choose clothes for a trip, plan what to pack]
    says: |
      Help me pack for [five days](when)
      suitcase for a [summer](season) [cruise](occasion)
      I'm away [next Monday to Thursday](when) at a [conference](occasion), what do I take?
      carry on only, 7 kilos, what fits
      Pack [a few](quantifier) [cotton](fabric) [tops](garment) for me
      [minimal](style) travel capsule in [beige](colour)
      What do I bring for [skiing](occasion) with [Anders](person)?
