slots:
  toy:
    questions: ["What kind of toy?", "Which plaything is wanted?"]
    values: [jigsaw, rocking horse, kite, doll]
  brand:
    questions: ["Which make?", "What company makes the toy?"]
    values: [Playmobil, Brio, Schleich, Ravensburger]
  character:
    questions: ["Which character?", "Who from a show or story is on it?"]
    values: [Bluey, Spider-Man, Totoro, Moomin]
  interest:
    questions: ["What is the child into?", "Which theme?"]
    values: [dinosaurs, space, horses, magic tricks]
  avoid:
    questions: ["What should be avoided?", "What does the buyer not want?"]
    values: [batteries, glitter, guns, small parts]
  age:
    questions: ["How old is the child?", "For what age?"]
    values: ["4", eighteen months, seven, "10"]
  child:
    questions: ["Who is it for?", "Which child?"]
    values: [niece, Zainab, grandson, Mateus]
  material:
    questions: ["What is it made of, such as wooden or plush?", "Which material?"]
    values: [wooden, plush, tin, felt]
  colour:
    questions: ["What colour?", "In which shade?"]
    values: [purple, mint green, rainbow, yellow]
  count:
    questions: ["How many?", "What quantity is needed?"]
    values: [two, "15", a dozen, both]
  price:
    questions: ["What is your budget?", "How much money is mentioned?"]
    values: ["£20", a tenner, "35 dollars", "€50"]
  date:
    questions: ["By when?", "Which day?"]
    values: [Saturday, "19 December", tomorrow, next week]
  tag_text:
    questions: ["What should the gift tag say?", "Which words go on the card?"]
    values: [love from Gran, well done champ, for my little explorer, Eid Mubarak]
intents:
  giftIdeas:
    names: [SUGGEST_TOY, present_finder]
    descriptions: [get toy suggestions, find a suitable present]
    says: |
      my [nephew](child) is [6](age) and mad about [sharks](interest)
      something under [£15](price) with no [noise](avoid) and no [slime](avoid)
      no clue what kids like
      [Aarav](child) loves [diggers](interest) and [bugs](interest), just not [plastic](avoid)
      whats good for a [nine](age) year old [Pokemon](character) fan
      going to a party for a [5](age) year old i barely know, about [twelve pounds](price), nothing with [stickers](avoid)
      stocking fillers
  toy_in_stock:
    names: [CHECK_STOCK, doYouHave]
    descriptions: [ask if a toy is available, check stock]
    says: |
      got a [[wooden](material) [Hape](brand) kitchen](toy)?
      any [Paddington](character) [bears](toy) left
      does the [scooter](toy) come in [orange](colour)
      do you have [thirty](count) [yoyos](toy) in the back
      is it back yet
      [[blue](colour) [knitted](material) whale](toy) still around?
      more [Tonka](brand) coming [Thursday](date)?
  toy_buy:
    names: [PURCHASE, placeOrder]
    descriptions: [buy a toy, order something]
    says: |
      ill have [[two](count) [red](colour) [metal](material) fire engines](toy)
      send [the thing [Freya](child) asked for](toy>registry_show) by [Friday](date)
      [Lego](brand) [castle](toy) and a [puppet](toy) please
      ok ill pay now
      get me [whatever suits a [three](age) year old who likes [farms](interest)](toy>giftIdeas)
      [twenty](count) [bouncy balls](toy) for party bags
      [Gruffalo](character) [costume](toy), not the mouse one, ill take it
  toy_hold:
    names: [RESERVE_ITEM, putAside]
    descriptions: [reserve a toy, have something kept for later]
    says: |
      keep the [[pink](colour) trike](toy) behind the counter till [Sunday](date)
      dont sell the last [Elsa](character), im on my way
      stash [4](count) [Jellycat](brand) [bunnies](toy) for me
      can you put it by
      [$10](price) deposit to save the [dollhouse](toy)
      hang on to [the one [Idris](child) picked](toy>registry_show) until payday
  toy_unhold:
    names: [CANCEL_RESERVATION, backOnShelf]
    descriptions: [cancel a reservation, release a toy that was kept]
    says: |
      you can put the [marble run](toy) back out
      found it elsewhere thanks
      wont be collecting [the toy i reserved for [Kofi](child)](toy>find_held)
      let [one](count) of the [Barbie](character) ones go
      release [what you held on [Monday](date)](toy>find_held)
      no need to save it now
  WRAP_GIFT:
    names: [giftwrap, add_tag]
    descriptions: [have a toy gift wrapped, add a gift tag]
    says: |
      [gold](colour) paper and write [happy fifth birthday superstar](tag_text)
      make it look pretty
      tag on the [xylophone](toy) should read [from Uncle Seb](tag_text)
      wrap [all](count) of them for my [goddaughter](child), no [ribbon](avoid)
      put [get well soon](tag_text) on [the one saved for [Mina](child)](toy>find_held)
      card saying [we are so proud of you](tag_text)
  toy_return:
    names: [EXCHANGE_OR_REFUND, takeBack]
    descriptions: [return a toy, exchange a present]
    says: |
      [Oisin](child) already has this [chemistry set](toy)
      the [[Nerf](brand) blaster](toy) broke on day one
      i want my [25 quid](price) back
      bought [yesterday](date), wrong size, can i swap
      unwanted gift no receipt
      [three](count) pieces missing from the [puzzle](toy), id like another
  faq_safety:
    names: [AGE_SUITABILITY, isItSafe]
    descriptions: [ask whether a toy is safe, check the age rating]
    says: |
      are [Geomag](brand) [magnets](toy) ok at [2](age)
      could my [baby](child) choke on it
      is the [[rubber](material) giraffe](toy) free of [BPA](avoid)
      has this been recalled
      minimum age for a [pogo stick](toy)
      is the paint on [Grimms](brand) [blocks](toy) non toxic
  registry_show:
    names: [GET_BIRTHDAY_BOX, whatDidTheyPick]
    descriptions: [see what a child picked out, look in a birthday box]
    says: |
      what did [Leilani](child) choose
      anything under [20](price) in [Tom](child)'s birthday box
      which [Sylvanian](brand) bits did my [daughter](child) pick [last weekend](date)
      show me her picks
      did the [twins](child) ask for a [trampoline](toy)
      [Sven](child) birthday box
  find_held:
    names: [GET_RESERVATION, heldItemLookup]
    descriptions: [identify a reserved toy, look up what was put aside]
