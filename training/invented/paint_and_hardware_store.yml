slots:
  product: {questions: ["Which product?", "What are you after?"], values: [wood filler, hinges, masking tape, primer]}
  item: {questions: ["What goes on the order?", "Which order line?"], values: [the starter kit, "SKU 20441", the decorator bundle, "part 77-B"]}
  brand: {questions: ["Which brand?", "Made by whom?"], values: [Makita, Jotun, Rust-Oleum, Stanley]}
  shade: {questions: ["Which colour?", "What is the shade called?"], values: [Hague Blue, Swiss Coffee, "RAL 7016", terracotta]}
  finish: {questions: ["Which finish, such as matt or gloss?", "How shiny should it be?"], values: [eggshell, flat, semi-gloss, silk]}
  surface: {questions: ["What surface is it for?", "What will it be used on?"], values: [brick, MDF, decking, bathroom tiles]}
  count: {questions: ["How many?", "What number do you want?"], values: ["5", two, "100", a dozen]}
  container: {questions: ["Sold in what, such as tins or boxes?", "Which word names the pack or unit?"], values: [tubs, quarts, rolls, cartridges]}
  size: {questions: ["What size?", "Which dimension or gauge?"], values: [M8, "3/4 inch", "50mm", "120 grit"]}
  area: {questions: ["How big is the area?", "What area must be covered?"], values: ["30 square metres", "400 sq ft", "12 by 14", "18 m2"]}
  tool: {questions: ["Which tool is hired?", "What machine do you want to borrow?"], values: [tile cutter, wallpaper steamer, nail gun, pressure washer]}
  duration: {questions: ["For how long?", "What hire period?"], values: [three days, a week, "4 hours", the afternoon]}
  project: {questions: ["What are you trying to do?", "Describe the job."], values: [hang a heavy mirror, seal a shower tray, stop a door squeaking, patch a hole]}
intents:
  place_order:
    names: [BUY_GOODS, clickcollect]
    descriptions: [order goods, buy products for collection]
    says: |
      [[3](count) [boxes](container) of [40mm](size) [screws](product)](item) and [[one](count) [tube](container) of [caulk](product)](item)
      set aside [the tiling kit](item) for me
      i'll have [[two](count) [tins](container) [Ronseal](brand) [varnish](product)](item)
      [SKU 55819](item) please
      want to put an order in
  stock_check:
    names: [HAVE_YOU_GOT, inv_lookup]
    descriptions: [ask if a product is in stock, check availability]
    says: |
      do you do [Zinsser](brand)
      any [M10](size) [coach bolts](product) left
      [satin](finish) [enamel](product) in [racing green](shade), not gloss
      would you have [[20](count) [bags](container) of [grout](product)](item) on hand
      has it come back in
  aisle_query:
    names: [WHERE_IN_STORE, findShelf]
    descriptions: [ask where a product is in the shop, find the aisle]
    says: |
      where do you keep [wall plugs](product)
      cant find the [Bosch](brand) [drill bits](product)
      [rollers](product) and [dust sheets](product) which way
      im lost, is there a map
      point me to the stuff for [concrete](surface)
  priceCheck:
    names: [GET_COST, howmuchis]
    descriptions: [ask what something costs, check a price]
    says: |
      how much is [[a](count) [gallon](container) of [Behr](brand) [primer](product)](item)
      [15mm](size) [copper pipe](product) price
      whats the [floor sander](tool) cost for [two days](duration)
      is [part 1190](item) on offer
      is that with tax
  MIX_PAINT:
    names: [tint_order, customColour]
    descriptions: [have paint mixed, tint paint to a colour]
    says: |
      make up [4](count) [litres](container) of [Elephant's Breath](shade) in [eggshell](finish)
      tint me [the colour I used on the [fence](surface)](shade>past_colour)
      [Sea Salt](shade) and [Naval](shade), both [matte](finish)
      can you match this chip
      more of [that [Dulux](brand) one from my [ceiling](surface)](shade>past_colour) but [soft sheen](finish)
  past_colour:
    names: [GET_SAVED_SHADE, tint_history]
    descriptions: [look up a colour bought before, find a saved shade]
    says: |
      what did i paint the [front door](surface) with
      which [Valspar](brand) shade was it last time
      my saved colours
      was it [Linen White](shade) I had on the [cabinets](surface)
      name of the [gloss](finish) you mixed me
  coverage_calc:
    names: [HOW_MUCH_NEEDED, qtyEstimate]
    descriptions: [work out how much is needed, estimate coverage]
    says: |
      how many [cans](container) for [45 sqm](area) of [render](surface)
      will [[2](count) [tubs](container) of [adhesive](product)](item) do [200 square feet](area)
      room is [4 by 5 metres](area), how much [emulsion](product)
      dont want to overbuy, help me work it out
      how far does [Sikkens](brand) [stain](product) go on [cedar](surface)
  tool_hire:
    names: [RENT_TOOL, loanStart]
    descriptions: [rent a tool, borrow equipment]
    says: |
      lend me a [paint sprayer](tool) for [the weekend](duration)
      [hedge trimmer](tool) and [ladder](tool), [one day](duration)
      i'd like to rent [something to [break up a patio](project)](tool>diy_advice)
      no point buying one, can i borrow it
      a [Hilti](brand) [core drill](tool) for [48 hours](duration)
  tool_hire_extend:
    names: [KEEP_TOOL_LONGER, loanRenew]
    descriptions: [keep a hired tool longer, extend a rental]
    says: |
      not done with the [rotavator](tool) yet
      give me [two more days](duration)
      hanging on to the [dehumidifier](tool) for [another week](duration) to [dry out the cellar](project)
      cant bring it back on time
      add [24 hrs](duration) to the [jackhammer](tool)
  diy_advice:
    names: [faq_howto, PROJECT_HELP]
    descriptions: [ask how to do a job, get advice on what to use]
    says: |
      best way to [get rid of mould](project)
      does [chalk paint](product) stick to [laminate](surface)
      trying to [fix a dripping tap](project), no clue
      [matt](finish) or [satin](finish) for [skirting boards](surface)
      total beginner where do i start
