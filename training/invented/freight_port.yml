slots:
  container:
    questions: ["What is the container number?", "Which box?"]
    values: ["MSKU4471920", "TGHU 88213", "CAIU7730", "oolu 5521"]
  vessel:
    questions: ["Which ship?", "What is the vessel called?"]
    values: [Nordic Tern, Santa Ines, Hai Feng, Cape Agulhas]
  cargo:
    questions: ["What goods are carried?", "What is inside?"]
    values: [frozen squid, steel coils, cocoa beans, car parts]
  box_type:
    questions: ["What kind of container, such as reefer or flat rack?", "Which equipment type?"]
    values: [reefer, open top, tank, high cube]
  from_place:
    questions: ["Where is it coming from?", "Which place does it leave?"]
    values: [Durban, "block C4", Busan, the rail yard]
  to_place:
    questions: ["Where is it going?", "What is the destination?"]
    values: [Antwerp, "berth 9", Callao, the bonded shed]
  company:
    questions: ["Which firm?", "What company is the customer or carrier?"]
    values: [Okoro Logistics, Hapag, Lindqvist Timber, Delta Agro]
  when:
    questions: ["At what day and time?", "When should this take place?"]
    values: ["Monday at 6am", tonight, "14 May", before noon]
  count:
    questions: ["How many?", "What number of units?"]
    values: ["12", forty, three, "250"]
  reason:
    questions: ["Why?", "What reason does the user give?"]
    values: [the seal is broken, duty is unpaid, paperwork is missing, it smells of fuel]
  order:
    questions: ["Which one in the sequence, such as next or last?", "Which word gives the position in the order?"]
    values: [next, last, first, earliest]
intents:
  vessel_eta_query:
    names: [GET_ARRIVAL_TIME, whenShipDue]
    descriptions: [ask when a ship arrives, get the expected time of arrival]
    says: |
      when is the [Baltic Heron](vessel) due
      eta [Kota Lestari](vessel)
      how long till the [next](order) one from [Santos](from_place) ties up
      will [the ship carrying [HLXU2209](container)](vessel>find_vessel) be in by [friday morning](when)
      any idea what time she docks
      Is [the [Maersk](company) boat from [Tema](from_place)](vessel>find_vessel) running late?
  vessel_berth_query:
    names: [WHERE_MOORED, shipposition]
    descriptions: [ask where a ship is berthed, find the quay of a vessel]
    says: |
      which quay is [Ocean Amara](vessel) on
      where did they put [the ship with the [bananas](cargo)](vessel>find_vessel)
      berth for [Stella Kosan](vessel) [tomorrow](when)
      i cant find my ship
      where are [Al Zubara](vessel) and [Polar Mist](vessel) moored
      is [the [first](order) ship to [Lisbon](to_place)](vessel>find_vessel) at the north terminal
  locateContainer:
    names: [box_track, FIND_UNIT]
    descriptions: [find a container in the yard, ask where a box is]
    says: |
      wheres [TCLU9981](container)
      we've lost a [reefer](box_type) full of [mangoes](cargo)
      [GESU 40117](container) stack position pls
      has [the box of [tiles](cargo) off [the ship from [Valencia](from_place)](vessel>find_vessel)](container>find_box) turned up anywhere
      driver says its not where it should be
      track [Yilmaz Textiles](company) units
      nobody here can tell me where [the [Andes Fruit](company) box](container>find_box) ended up after it came off
  MOVE_BOX:
    names: [yard_shift, relocateContainer]
    descriptions: [move containers within the port, order a yard shift]
    says: |
      shift [FCIU3302](container) from [row 8](from_place) to [the scanner](to_place)
      I need [[six](count) [flat racks](box_type)](container) over at [gate 2](to_place) by [5pm](when)
      to [block F](to_place) out of [block A](from_place), [BMOU771](container) and [BMOU772](container)
      get the [tanks](box_type) away from [the north fence](from_place)
      send it to [shed 4](to_place) not shed 3
      restack please
  hold_place:
    names: [BLOCK_CONTAINER, stopUnit]
    descriptions: [put a container on hold, stop goods from leaving]
    says: |
      dont let [SEGU6610](container) out, [the weight doesnt match](reason)
      freeze everything for [Barbosa Imports](company) because [they owe us storage](reason)
      hold [the [last](order) box of [fireworks](cargo)](container>find_box)
      that one stays put until [Wednesday](when)
      block the [lithium cells](cargo) bound for [Jeddah](to_place)
  hold_lift:
    names: [RELEASE_CONTAINER, unblockUnit]
    descriptions: [release a held container, let stopped goods leave]
    says: |
      [ZIMU1185](container) is good to go
      [the vet signed it off](reason) so free the [lamb](cargo)
      take the stop off
      release [[two](count) [high cubes](box_type)](container) for [Nguyen Brothers](company)
      green light for [CMAU 0094](container) from [midnight](when)
      [customs are happy now](reason), [the one with the [whisky](cargo)](container>find_box) can roll
  bookSpace:
    names: [shipment_create, NEW_BKG]
    descriptions: [book cargo space on a sailing, arrange a shipment]
    says: |
      got [[20](count) [dry vans](box_type) of [rice](cargo)](container) for [Dakar](to_place)
      room on the [earliest](order) sailing [Gdansk](from_place) to [Halifax](to_place)?
      we want to export [marble](cargo) and [olive oil](cargo) [next month](when)
      put us on the [Ever Lucent](vessel), account [Sato Kikai](company)
      new booking
      need space to [Mombasa](to_place) from [Mundra](from_place)
  cancelSpace:
    names: [shipment_cancel, DROP_BKG]
    descriptions: [cancel a cargo booking, withdraw a shipment]
    says: |
      pull our [soybeans](cargo) off the [Grande Lagos](vessel)
      [Kowalski Meble](company) wont be shipping on [the 9th](when) as [the buyer backed out](reason)
      scrap the [second](order) booking to [Piraeus](to_place)
      we dont need those [eight](count) slots any more
      forget the whole shipment
      we're backing out of [Thursday](when)'s sailing from [Izmir](from_place)
  yard_count:
    names: [HOW_MANY_BOXES, stockLevel]
    descriptions: [ask how many containers there are, count units]
    says: |
      how many [reefers](box_type) came off [Seaspan Rio](vessel) [yesterday](when)
      total [open tops](box_type) for [Cosco](company)
      are we over [900](count) yet
      how full is the yard
      tally of [cotton](cargo) going to [Chittagong](to_place)
      number of empties
  faq_port:
    names: [general_info, OTHER_QUESTION]
    descriptions: [general questions about the port, rules and fees and opening hours]
    says: |
      what does demurrage mean
      are the gates open [Sunday night](when)
      do you handle [live cattle](cargo)
      daily charge for plugging in a [reefer](box_type)
      do visitors need hard hats
      max draught at low tide
  find_vessel:
    names: [GET_SHIP, vesselLookup]
    descriptions: [identify a ship by its load or route, look up a vessel]
  find_box:
    names: [GET_CONTAINER, unitLookup]
    descriptions: [identify a container by its contents, look up a box number]
