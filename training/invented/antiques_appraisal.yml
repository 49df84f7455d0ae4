slots:
  contact:
    questions: ["Who is the person concerned?", "Which person is named or described?"]
    values: [Winifred, Anwar Siddiqui, Luc, Petra Novak, Hiro]
  possessor:
    questions: ["Whose relation or adviser is this?", "To whom is the person attached?"]
    values: [my, our, his, Edith, Kwame]
  kinship:
    questions: ["What kind of relation or adviser?", "Who are they to that person?"]
    values: [great aunt, dealer, solicitor, father-in-law, restorer]
  remark:
    questions: ["What do you want to say about it?", "What is it for or about?"]
    values: [check the hinges, it came from a house sale, a chip on the rim, the lid is a replacement]
  client:
    questions: ["Who is this being done for?", "Whose collection or valuation is it?"]
    values: [me, my, us, them, the family]
  moment:
    questions: ["At what time?", "Which date, time or span is given?"]
    values: ["Saturday at 11am", last month, "30 minutes", "the 2nd", tomorrow evening]
  attribute:
    questions: ["What is asked, such as value or how old?", "Which attribute should be looked up?"]
    values: [value, how old, how much, origin, how long]
  treatment:
    questions: ["What would be done to the piece?", "Which action or method?"]
    values: [polish, restore, insure, clean, reframe]
  condition:
    questions: ["What state is it in?", "Which adjective qualifies the piece?"]
    values: [cracked, signed, faded, mint, rusty]
  piece:
    questions: ["What is the object?", "Which kind of antique?"]
    values: [teapot, writing desk, brooch, pocket watch, rug]
  maker:
    questions: ["Who made it?", "Which maker or brand?"]
    values: [Wedgwood, Lalique, Steiff, Tiffany, Noritake]
  field:
    questions: ["What topic should it cover?", "Which subject are you curious about?"]
    values: [hallmarks, ivory laws, auction fees, spotting fakes, Art Deco]
  collection_title:
    questions: ["What is the collection called or for?", "What title does the collection have?"]
    values: [attic, Nana's Things, to sell, dining room, Blue and White]
  material:
    questions: ["What is it made of, such as silver or oak?", "Which word names the material?"]
    values: [silver, oak, brass, porcelain, glass]
intents:
  collection_new:
    names: [CREATE_COLLECTION, startCatalogue]
    descriptions: [create a collection, begin a new group of antiques]
    says: |
      Start a collection
      make [me](client) a [garage finds](collection_title) collection
      I want a new collection called [Heirlooms](collection_title) for [us](client)
      set up a collection for [probate](collection_title) with [Agnes](contact) and [Rafael](contact)
      Can you open a fresh collection for [Mrs Adeyemi](client) [today](moment)?
      need somewhere to list all this stuff
  ADD_PIECE:
    names: [collection_item_add, logAntique]
    descriptions: [add a piece to a collection, record an antique]
    says: |
      Put the [Meissen](maker) [figurine](piece) in [my](client) collection
      add a [brass](material) [telescope](piece) from [[grandad](kinship)](contact>identifyContact) to the [study](collection_title) collection
      Log a [chipped](condition) [jug](piece) and note that [the handle was glued in the sixties](remark)
      got a [locket](piece) and a [hat pin](piece) off [[Moira](possessor)'s [mother](kinship)](contact>identifyContact) [last Sunday](moment)
      This goes in the [Keepers](collection_title) collection
      record the [walnut](material) [dresser](piece) and a [sideboard](piece) with a note to [find the missing key](remark)
  showCollection:
    names: [collection_view, LIST_PIECES]
    descriptions: [show a collection, list recorded antiques]
    says: |
      What's in [our](client) collection?
      open the [cottage](collection_title) collection
      Show the [pewter](material) things added [this week](moment)
      which pieces came from [[my](possessor) [uncle](kinship) [Bogdan](contact)](contact>identifyContact)
      Is there any [Moorcroft](maker) in the collection?
      list everything
  share_collection:
    names: [GIVE_ACCESS, collshare]
    descriptions: [share a collection with someone, let a person view the pieces]
    says: |
      Let [Ingrid](contact), [Tomasz](contact) and [Ayo](contact) see the collection
      send the [estate](collection_title) collection to [[our](possessor) [executor](kinship)](contact>identifyContact) saying [nothing has been sold yet](remark)
      Give [[Chen](possessor)'s [insurer](kinship)](contact>identifyContact) access for [48 hours](moment)
      [Delphine Roux](contact) should have [my](client) collection by [Friday at 5pm](moment)
      Show it to [[mum](kinship)](contact>identifyContact) and ask her to [pick what she wants to keep](remark)
      share this collection
  valuation_book:
    names: [bookAppraiser, REQUEST_VISIT]
    descriptions: [book an appraisal, have an expert look at something]
    says: |
      Book [me](client) a valuation [Tuesday at 10:30](moment)
      can [Alistair](contact) come [next Friday evening](moment) to [look through the loft](remark)
      I need an expert for [a trunk of old army medals](remark)
      get [us](client) in with [[my](possessor) [jeweller](kinship) [Soraya](contact)](contact>identifyContact) on [the 14th](moment)
      Have someone look at the [Omega](maker) [wristwatch](piece) for [them](client)
      arrange a visit to [add the [clocks](piece) to the [hallway](collection_title) collection](remark>ADD_PIECE)
  valuation_cancel:
    names: [CALL_OFF_VISIT, unbook]
    descriptions: [cancel an appraisal, call off the expert]
    says: |
      Cancel [my](client) valuation
      tell [Mr Haddad](contact) not to come [3 pm tomorrow](moment) because [we've decided to keep it](remark)
      Forget the appointment about the [violin](piece)
      scrap [our](client) [Monday morning](moment) slot, [the car has broken down](remark)
      Call it off and leave word to [share the collection with [[her](possessor) [nephew](kinship)](contact>identifyContact)](remark>share_collection)
      dont need the expert now
  price_query:
    names: [WHATS_IT_WORTH, quickEstimate]
    descriptions: [ask the worth or age of a piece, get a quick estimate]
    says: |
      [How much](attribute) would a [boxed](condition) [Hornby](maker) [toy engine](piece) get if you [auction](treatment) it?
      whats the [value](attribute) of a [dented](condition) [copper](material) [kettle](piece)
      [How old](attribute) is an [unmarked](condition) [jade](material) [bangle](piece)?
      [going rate](attribute) to [sell](treatment) a [working](condition) [Singer](maker) [sewing machine](piece)
      I found it under a pile of newspapers, is it a treasure?
      [price](attribute) of a [Royal Doulton](maker) [vase](piece) [last year](moment)
  faq_care:
    names: [careAdvice, RESTORE_INFO]
    descriptions: [ask about caring for antiques, questions on cleaning and repair]
    says: |
      [How often](attribute) should you [wax](treatment) a [dry](condition) [mahogany](material) [table](piece)?
      [how long](attribute) to [soak](treatment) [stained](condition) [napkins](piece) for [mildew](field)
      What's the [cost](attribute) to [reupholster](treatment) a [torn](condition) [armchair](piece)?
      right [humidity](attribute) to [store](treatment) [maps](piece) against [foxing and mould](field)
      What are the [risks](attribute) of [buffing](treatment) [tarnished](condition) [spoons](piece)?
      [how many](attribute) coats to [varnish](treatment) a [chest](piece) after [woodworm damage](field)
  LEARN:
    names: [antiques_general, faqTopics]
    descriptions: [learn about antiques in general, read up on a subject]
    says: |
      Teach me about [Victorian mourning customs](field)
      [latest](moment) on [the furniture market](field)
      What's the [limit](attribute) to [export](treatment) [rare](condition) [coins](piece) under [heritage law](field)?
      where does a beginner start
      Is there a guide to [inheritance tax](field)?
      [pottery marks](field) explained
  identifyContact:
    names: [person_search, WHO_IS_IT]
    descriptions: [work out who a person is, find a contact by relationship]
    says: |
      Who's [my](possessor) [appraiser](kinship)?
      find [Olga](possessor)'s [framer](kinship) [Benedict](contact)
      Pull up [granny](kinship)
      what was [our](possessor) [auctioneer](kinship) called
      Have you got [Fatima Zahra](contact)?
      [their](possessor) [cousin](kinship), who is that
