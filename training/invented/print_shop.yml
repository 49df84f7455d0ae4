slots:
  product:
    questions: ["What is being printed, such as flyers or posters?", "Which kind of printed item?"]
    values: [flyers, postcards, booklets, stickers]
  quantity:
    questions: ["How many copies?", "Size of the print run?"]
    values: ["250", a dozen, "5k", eighty]
  size:
    questions: ["What dimensions?", "Which paper size?"]
    values: ["A5", letter, "24x36", "DL"]
  finish:
    questions: ["Which finish, such as gloss or matte?", "How should the surface look?"]
    values: [gloss, matte, satin, embossed]
  stock:
    questions: ["What material should it be printed on?", "Which paper?"]
    values: [kraft, "350gsm card", linen, foam board]
  line_item:
    questions: ["What would you like to order?", "Which goods make up the order?"]
    values: [the usual, the starter pack, our stationery set, the wedding bundle]
  file:
    questions: ["Which artwork file should be used?", "File name?"]
    values: [logo_final.pdf, cover.ai, spring2.png, layout v3]
  old_file:
    questions: ["Which file is being replaced?", "What artwork should no longer be used?"]
    values: [draft1.pdf, old_logo.eps, front.jpg, proof A]
  order:
    questions: ["Which order?", "What is the job reference?"]
    values: ["PJ-3301", "88214", "A771", "#502"]
  customer:
    questions: ["Which client is it for?", "Under what company or person's name?"]
    values: [Okafor Dental, Blue Fig Studio, Marta Ruiz, St Anne's School]
  date:
    questions: ["Which date?", "By or from when?"]
    values: [Friday, "noon tomorrow", last May, "the 22nd"]
  address:
    questions: ["Where should it be delivered?", "Delivery address?"]
    values: ["4 Dock Road", "Unit 9, Vale Park", head office, "77 King St"]
  complaint:
    questions: ["What is wrong with the print?", "Why is the customer unhappy?"]
    values: [the text is blurry, pages are out of order, trimmed crooked, there are streaks]
intents:
  PLACE_ORDER:
    names: [print_new, orderPrints]
    descriptions: [order printing, start a new print job]
    says: |
      [[500](quantity) [matte](finish) [business cards](product)](line_item) by [Wednesday](date)
      run off [[20](quantity) [A2](size) [posters](product)](line_item) and [[300](quantity) [leaflets](product)](line_item)
      need something printed
      put [gala.pdf](file) on [vinyl](stock) for [Haddad Motors](customer)
      we'll go with [the trade show package](line_item)
      [[one](quantity) [6ft](size) [banner](product)](line_item) to [31 Mercer Ave](address)
  REORDER:
    names: [print_repeat, sameAgain]
    descriptions: [repeat an earlier job, print the same thing again]
    says: |
      we've run out, same again
      another [1000](quantity) of [PJ-1180](order)
      rerun [the [labels](product) we had in [March](date)](order>FIND_ORDER)
      top up [Nakamura Law](customer)'s [letterheads](product)
      repeat [6619](order) but [silk](finish) rather than gloss
  GET_QUOTE:
    names: [price_query, howMuchPrint]
    descriptions: [ask for a price, get a printing estimate]
    says: |
      what would [[75](quantity) [foiled](finish) [invitations](product)](line_item) set me back
      cost of [A0](size) on [canvas](stock)
      is [recycled paper](stock) dearer
      your rates?
      ballpark for [the deluxe set](line_item)
  CANCEL_ORDER:
    names: [job_cancel, stoppress]
    descriptions: [cancel a print job, drop an order for good]
    says: |
      pull [B209](order), the event is off
      we dont want the [programmes](product) any more
      kill [the job for [Sunrise Yoga](customer)](order>FIND_ORDER)
      forget the whole thing
      cancel [4410](order) and [4411](order)
  HOLD_ORDER:
    names: [job_pause, waitPrinting]
    descriptions: [pause a print job, hold an order for now]
    says: |
      dont print yet!!
      sit on [PJ-72](order) until [Monday](date)
      freeze the [brochures](product) while we check a typo
      park [[Ferreira & Co](customer)'s [catalogue](product) job](order>FIND_ORDER) for a bit
      hold off on [#918](order)
  APPROVE_PROOF:
    names: [proof_ok, signOff]
    descriptions: [approve a proof, give the go-ahead to print]
    says: |
      looks great, roll it
      happy with [cover_v4.pdf](file)
      green light on [C5520](order)
      [Idris Bello](customer) has okayed the [certificates](product)
      the [uncoated](finish) sample is the one, go ahead
  SWAP_ARTWORK:
    names: [file_replace, newArtwork]
    descriptions: [replace the artwork on a job, use a different file]
    says: |
      use [back2.tif](file) instead of [back.tif](old_file)
      ditch [mockup.psd](old_file), the right one is [master.pdf](file)
      i uploaded the wrong version
      [flyer_old.indd](old_file) is out of date on [30071](order)
      [badge.svg](file) goes on [[yesterday](date)'s [mugs](product) order](order>FIND_ORDER)
  SET_DELIVERY:
    names: [ship_to, changeAddress]
    descriptions: [arrange delivery, say where an order should go]
    says: |
      drop them at [12 Rue Verte](address) [Thursday before 10](date)
      courier [K883](order) to [the Leeds warehouse](address)
      cant collect, can you post it
      send the boxes to [Hall 3, Expo Centre](address) care of [Vantage Labs](customer)
      [900 Pine Blvd](address) not 800
  FIND_ORDER:
    names: [job_lookup, orderStatus]
    descriptions: [look up an order, check on a print job]
    says: |
      where's [PJ-9045](order) at
      what did [Kiwi Plumbing](customer) get printed [last year](date)
      are my [thesis copies](product) off the press
      show my jobs
      find the [laminated](finish) [A3](size) [maps](product)
  complain:
    names: [QUALITY_ISSUE, badprint]
    descriptions: [complain about a finished job, report a print defect]
    says: |
      [the blue came out purple](complaint) on [7128](order)
      not impressed at all
      got the [tickets](product) and [half are upside down](complaint)
      [ink rubs off on your hands](complaint), this is [the batch sent to [5 Bay Street](address)](order>FIND_ORDER)
      [staples are falling out](complaint) of our [zines](product)
