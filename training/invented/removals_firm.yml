slots:
  origin: {questions: ["Where are you moving from?", "Collection address?"], values: [Bristol, "12 Kiln Road", Antwerp, "SE15 4QN"]}
  destination: {questions: ["Where are you moving to?", "Where is it all going?"], values: [Aberdeen, "7 Rue Pasteur", Wellington, "M20 2RN"]}
  move_date: {questions: ["When is the move?", "On which day?"], values: ["14 August", next Monday, end of the month, Friday]}
  property: {questions: ["What kind of property, such as flat or house?", "Which noun names the premises?"], values: [cottage, maisonette, townhouse, shop]}
  goods: {questions: ["Which belongings?", "What is on the inventory?"], values: [the big stuff, a treadmill, garden things, some paintings]}
  thing: {questions: ["What object is it?", "Which type of item?"], values: [harp, safe, filing cabinets, bicycle]}
  count: {questions: ["How many?", "What number of them?"], values: ["30", four, "15", a hundred]}
  quality: {questions: ["Which word describes the item, such as fragile or heavy?", "Anything special about it?"], values: [delicate, oversized, valuable, bulky]}
  term: {questions: ["For how long?", "How long will it be stored?"], values: [a month, "9 weeks", half a year, a few days]}
  booking: {questions: ["Booking reference?", "Which job number?"], values: ["MV2210", "R-884", "60317", "HX45"]}
  contact: {questions: ["Whose place is it?", "Which person is meant?"], values: [uncle, Mrs Demir, landlord, Joaquin]}
  instruction: {questions: ["What should the crew know?", "Any instructions for the movers?"], values: [use the side gate, the lift is out, mind the low beam, keys are next door]}
intents:
  getQuote:
    names: [ESTIMATE_MOVE, price_query]
    descriptions: [get a price for a move, ask for an estimate]
    says: |
      how much from [Leicester](origin) to [Cardiff](destination)
      ballpark for a [bungalow](property) going to [Cork](destination)
      are you expensive
      price to take [[two](count) [antique](quality) [dressers](thing)](goods) to [my [niece](contact)'s place](destination>addressOf)
      to [Lille](destination) out of [Dover](origin), small [studio](property), what would that run me
  bookMove:
    names: [move_create, CONFIRM_JOB]
    descriptions: [book a removal, confirm a move]
    says: |
      book us in for [3 September](move_date)
      happy with the quote lets go
      need a van [Saturday](move_date) from [my [brother](contact)'s [flat](property)](origin>addressOf) to [88 Weir Street](destination)
      we're relocating the [office](property) to [Reading](destination)
      come get [everything](goods) from [4 Lotus Court](origin)
  changeMove:
    names: [AMEND_BOOKING, move_edit]
    descriptions: [change a booked move, alter the date or address]
    says: |
      completion slipped, make it [the 28th](move_date)
      [MV7719](booking) now goes to [Swansea](destination) not Newport
      pick up at [[Priyanka](contact)'s](origin>addressOf) instead
      plans have changed a bit
      bring [40982](booking) forward to [Wednesday](move_date)
  cancelMove:
    names: [move_abort, CANCEL_JOB]
    descriptions: [cancel a move, call off the removal]
    says: |
      sale fell through we're staying put
      cancel [R-102](booking)
      dont send the lads [tomorrow](move_date)
      [Glasgow](destination) is off
      wont need you for the [apartment](property) in [Hove](origin) after all
  addInventory:
    names: [ITEM_ADD, more_stuff]
    descriptions: [add belongings to the move, declare extra items]
    says: |
      also [[20](count) [boxes](thing)](goods) and [[one](count) [very heavy](quality) [pool table](thing)](goods)
      forgot [whatever's in the loft](goods)
      theres more than i said
      put [a [fragile](quality) [chandelier](thing)](goods) on [MV3056](booking)
      [the shed contents](goods) too but not the mower
  dropInventory:
    names: [item_remove, LEAVE_BEHIND]
    descriptions: [take belongings off the move, leave something behind]
    says: |
      we sold [the [piano](thing)](goods)
      knock [[three](count) [wardrobes](thing)](goods) off
      [the kitchen stuff](goods) is staying at the [house](property)
      less to take than i thought
      my [sister](contact) is keeping [all the plants](goods)
  storeGoods:
    names: [STORAGE_REQUEST, warehouse_in]
    descriptions: [put belongings into storage, rent storage space]
    says: |
      hold [our furniture](goods) for [six weeks](term)
      nowhere to put it all yet
      store [[12](count) [crates](thing)](goods) from [1 May](move_date)
      need a unit for [3 months](term)
      keep [the lot](goods) [two years](term) while we're in [Dubai](destination)
  crewNote:
    names: [add_instruction, TELL_MOVERS]
    descriptions: [leave instructions for the crew, give access details]
    says: |
      tell the crew [park round the back](instruction)
      note for [71540](booking) [the dog is friendly but loud](instruction)
      they should know [the stairs are really narrow](instruction)
      can i leave the driver some directions
      [load the beds last](instruction) and [don't block the neighbour](instruction)
  trackVan:
    names: [CREW_ETA, where_is_lorry]
    descriptions: [ask where the van is, check when the crew arrives]
    says: |
      where are they
      has the lorry left [Derby](origin)
      eta at [Perth](destination) for [HX90](booking)
      are they near [my [dad](contact)'s [farmhouse](property)](destination>addressOf) yet
      sat on the floor here waiting for [my things](goods)
  addressOf:
    names: [CONTACT_ADDRESS, lookup_place]
    descriptions: [look up someone's address, find a person's property]
