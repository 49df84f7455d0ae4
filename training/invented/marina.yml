slots:
  boat: {questions: ["What is the boat's name?", "Which vessel?"], values: [Second Wind, Kittiwake, La Gaviota, Knot Guilty]}
  boat_type: {questions: ["What type of boat, such as sloop or catamaran?", "Which kind of craft?"], values: [trawler, RIB, narrowboat, yawl]}
  owner: {questions: ["Who owns it?", "Whose boat?"], values: [Captain Rask, Moana Teiti, Mr Duval, Giorgos]}
  length: {questions: ["How long is the boat?", "Length overall?"], values: ["28 ft", "11.4 m", forty foot, nine metres]}
  berth: {questions: ["Which berth is wanted?", "Where should the boat go?"], values: [D14, the hammerhead, "slip 62", south pontoon]}
  old_berth: {questions: ["Which berth is being left?", "Where is the boat moving from?"], values: [A3, the visitors quay, "mooring 8", F20]}
  arrive: {questions: ["When do you arrive?", "Starting when?"], values: ["Friday at 6pm", "2 June", tonight, Easter]}
  depart: {questions: ["When do you leave?", "Until when?"], values: [Sunday noon, "the 21st", end of September, first light]}
  amenity: {questions: ["Which facility, such as shore power or showers?", "What amenity is needed?"], values: [ice, pump-out, parking, fresh water]}
  fuel: {questions: ["Which fuel?", "Diesel, petrol or something else?"], values: [gasoline, HVO, butane, two-stroke mix]}
  volume: {questions: ["How much fuel?", "What volume?"], values: ["80 litres", thirty gallons, half a tank, "250 L"]}
  work: {questions: ["What work should the yard do?", "Describe the job."], values: [replace the anodes, polish the topsides, unstep the mast, winterise the engine]}
intents:
  berth_reserve:
    names: [BOOK_SLIP, mooringCreate]
    descriptions: [reserve a berth, book a place for a boat]
    says: |
      [Halcyon](boat) coming in [Thursday around 4](arrive), off again [Saturday](depart)
      put down [a [36 foot](length) [ketch](boat_type)](boat) from [1 May](arrive) to [15 May](depart)
      we'll take [C7](berth) with [power](amenity) and [water](amenity)
      need somewhere to tie up
      hold [the slip next to [Blue Heron](boat)](berth>locate_boat) for [Anouk Visser](owner)
      leaving [the 9th](depart), arriving [the 6th](arrive), book it
  berth_availability:
    names: [ANY_SPACE, vacancy_query]
    descriptions: [ask if a berth is free, check for space]
    says: |
      room for a [14m](length) [cat](boat_type) [tomorrow](arrive)?
      is [B22](berth) empty till [Monday](depart)
      are you full
      anything free near the [laundry](amenity) from [July](arrive)
      could you even fit a [60 ft](length) [schooner](boat_type)
  berth_cancel:
    names: [DROP_BOOKING, mooringDelete]
    descriptions: [cancel a berth booking, give up a reservation]
    says: |
      not going to make it [Wednesday](arrive), engine trouble
      release [E5](berth)
      [Sirocco](boat) isn't coming after all
      scratch the booking for [[Mr Tan](owner)'s [cruiser](boat_type)](boat>find_boat)
      trip's off, give our spot away
  berth_extend:
    names: [STAY_LONGER, mooringProlong]
    descriptions: [extend a stay, keep a berth longer]
    says: |
      can we hang on until [Tuesday](depart)
      [Petrel](boat) now leaves [the 30th](depart) not the 27th
      we like it here, not ready to go
      keep [G11](berth) for us through [August](depart)
      [Ilse Brouwer](owner) is staying till [next weekend](depart)
  berth_move:
    names: [CHANGE_SLIP, shiftBoat]
    descriptions: [move a boat to another berth, change berths]
    says: |
      [A9](old_berth) to [H2](berth) please
      could [Tern](boat) have [the inner basin](berth) rather than [the outer wall](old_berth)
      too much swell on [pontoon K](old_berth), get us off it
      put us [where [[Rafael](owner)'s [trimaran](boat_type)](boat>find_boat) is](berth>locate_boat) instead
      want to be closer to the [toilets](amenity)
  locate_boat:
    names: [WHERE_MOORED, boat_pos_query]
    descriptions: [ask where a boat is berthed, find a boat's place]
    says: |
      where's [Mistral II](boat) lying
      which dock is [[Nkechi](owner)'s boat](boat>find_boat) on
      i forgot my slip number
      looking for [Andiamo](boat) and [Wild Goose](boat)
      where did you put [the [22ft](length) [skiff](boat_type)](boat)
  orderFuel:
    names: [REFUEL, bunkering]
    descriptions: [order fuel for a boat, fill the tank]
    says: |
      [200 litres](volume) [diesel](fuel) for [Orca](boat)
      running on fumes
      [unleaded](fuel), about [15 gallons](volume), before we go at [dawn](depart)
      fill up [[Sean](owner)'s [launch](boat_type)](boat>find_boat)
      out of [propane](fuel), can you bring some
  yard_job:
    names: [REQUEST_SERVICE, workorder]
    descriptions: [ask the yard to do work on a boat, raise a work order]
    says: |
      could the lads [scrub the hull](work) on [Merganser](boat)
      while i'm away have someone [top her up with [diesel](fuel)](work>orderFuel)
      [check the rigging](work) and [service the windlass](work) before we sail [Friday](depart)
      yard job: [tow [Juno](boat) from [B1](old_berth) to [the crane dock](berth)](work>berth_move)
      need a mechanic aboard
  faq_rates:
    names: [GET_FEES, howMuchMooring]
    descriptions: [ask about prices, what a berth or service costs]
    says: |
      nightly for [12 metres](length)
      is [electricity](amenity) extra
      what's [red diesel](fuel) going for
      damage for a [motorboat](boat_type) from [November](arrive) until [March](depart)
      what would you charge to [antifoul the bottom](work)
  marina_info:
    names: [GENERAL_FAQ, harbourHelp]
    descriptions: [any other question about the marina, facilities and rules]
    says: |
      code for the [showers](amenity)
      how deep is the entrance
      do you have [wifi](amenity) or a [chandlery](amenity)
      are [jet skis](boat_type) allowed
      can we live aboard
  find_boat:
    names: [GET_VESSEL, boatByOwner]
    descriptions: [identify a boat by its owner, look up a vessel]
