slots:
  object:
    questions: ["Which object, by title or description?", "What piece is it?"]
    values: [Woman at a Loom, the Harwell Chalice, Evening Tide, the Lamu Door]
  kind:
    questions: ["What type of object, such as map or vase?", "Which category of item?"]
    values: [photographs, coins, diary, mask]
  maker:
    questions: ["Who made it?", "Which artist or workshop?"]
    values: [Hokusai, Berthe Morisot, Wedgwood, Ben Enwonwu]
  donor:
    questions: ["Who gave it to the museum?", "Which donor?"]
    values: [Lady Ashcombe, the Mehta family, Otto Reiss, Mrs Tanaka]
  era:
    questions: ["From what period?", "When does it date from?"]
    values: ["1920s", Ming, Bronze Age, "17th century"]
  material:
    questions: ["What is it made of?", "Which medium?"]
    values: [bronze, vellum, jade, oak]
  accession:
    questions: ["What is the accession number?", "Which catalogue reference?"]
    values: ["1987.14.2", "MS 408", "P-3321", "2004.9"]
  origin:
    questions: ["Where is it being moved from?", "Which room does it leave?"]
    values: ["store B", the vault, "gallery 2", the annex]
  destination:
    questions: ["Where is it being moved to?", "Which room receives it?"]
    values: [conservation, east wing, "case 14", the photo studio]
  institution:
    questions: ["Which other institution?", "Who is the borrower or lender?"]
    values: [Rijksmuseum, Museo del Oro, Leeds University, Iziko]
  condition:
    questions: ["What condition is it in?", "What deterioration was seen?"]
    values: [foxing, paint is flaking, tarnished, woodworm]
  question_word:
    questions: ["Which question word is used about the history, such as who or when?", "What word opens the provenance question?"]
    values: [who, when, where, why]
intents:
  search_collection:
    names: [FIND_OBJECTS, coll_search]
    descriptions: [search the collection, find objects of some kind]
    says: |
      [Edo](era) [prints](kind) by [Hiroshige](maker)
      anything in [ivory](material) or [bone](material)
      what did [Colonel Pryce](donor) leave us
      more by [the painter of [Harbour at Dusk](object)](maker>provenance)
      [letters](kind), not postcards, from the [1940s](era)
      just let me browse
  provenance:
    names: [object_history_query, whoWhenWhere]
    descriptions: [ask about an object's origin, who made or gave it and when]
    says: |
      [who](question_word) carved [the Walrus Throne](object)
      [when](question_word) did we acquire [1962.3](accession)
      [where](question_word) did [Dr Amin](donor) get it
      [how](question_word) did [the [gold](material) [torc](kind)](object>search_collection) come to us
      ownership history please
  move_object:
    names: [LOCATION_UPDATE, relocateItem]
    descriptions: [move an object within the museum, change where it is kept]
    says: |
      [T.77](accession) from [the basement](origin) to [gallery 9](destination)
      into [the freezer](destination) with [the [wool](material) [banner](kind)](object>search_collection)
      empty [bay 4](origin)
      [the study room](destination) needs [Two Sisters](object) out of [rack 12](origin)
      this cant stay here
  lend:
    names: [loanOut, OUTGOING_LOAN]
    descriptions: [lend an object to another institution, send out a loan]
    says: |
      the [Prado](institution) wants [Saint with Lemons](object)
      send [1999.5](accession) and [1999.6](accession) to [Te Papa](institution)
      lend [the [sketchbook](kind) by [the maker of [Blue Heron](object)](maker>provenance)](object>search_collection)
      start paperwork for an outgoing
      [Tate](institution) can have our [Hepworth](maker)
  borrow:
    names: [loanIn, INCOMING_LOAN]
    descriptions: [borrow from another institution, request a loan]
    says: |
      ask the [Louvre](institution) for their [Roman](era) [lamps](kind)
      wed like [The Salt Gatherers](object) for [the main hall](destination)
      could [Kyoto National Museum](institution) spare a [lacquer](material) [box](kind)
      we need to borrow one
      get a [Kahlo](maker) on loan
  condition_report:
    names: [flagDamage, CONSERVATION_NOTE]
    descriptions: [report an object's condition, flag damage]
    says: |
      [mould](condition) on [MS 19](accession)
      [the [Victorian](era) [fan](kind)](object>search_collection) is [split along the ribs](condition)
      [Winter Orchard](object) came back from [MoMA](institution) [scratched](condition)
      [faded](condition) and [brittle](condition) [negatives](kind)
      a conservator should see this
  accession_new:
    names: [ADD_OBJECT, registerGift]
    descriptions: [register a new acquisition, add an object to the collection]
    says: |
      [Yusuf Demir](donor) has given us a [silver](material) [ewer](kind)
      enter [Girl with Kite](object) as [2026.31](accession)
      new arrival, [Art Deco](era) [brooch](kind) by [Lalique](maker)
      log a bequest from [the donor of [Red Cliffs](object)](donor>provenance)
      box just came in needs numbering
  deaccession:
    names: [REMOVE_OBJECT, disposeItem]
    descriptions: [remove an object from the collection, give up an item for good]
    says: |
      strike [1931.8](accession) from the register
      [the Ife Head](object) is going home permanently
      let go of the duplicate [plaster](material) [casts](kind)
      give [the [medals](kind) from [Ana Sousa](donor)](object>search_collection) back for good
      its a fake, we shouldnt keep it
  request_image:
    names: [digitise, GET_SCAN]
    descriptions: [ask for a picture of an object, order a scan]
    says: |
      hi res of [View from the Ramparts](object)
      scan every page of [D/44/2](accession)
      [Yale](institution) needs pictures of our [Inca](era) [textiles](kind)
      is there a tiff
      shoot the back of [the [Rodin](maker) [bust](kind)](object>search_collection)
