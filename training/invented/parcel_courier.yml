slots:
  tracking: {questions: ["What is the tracking number?", "Which consignment code?"], values: ["JD00418827", "1Z77AX09", "PX-55120", "884 120 77"]}
  sender: {questions: ["Who sent it?", "Who is the shipment from?"], values: [Zalando, Oksana Bilyk, the passport office, Harlow Textiles]}
  recipient: {questions: ["Who is it addressed to?", "Who should receive it?"], values: [Tunde Bakare, Mrs Okada, Finch Labs, Soraya]}
  origin: {questions: ["Where does it ship from?", "Starting address?"], values: [Gdansk, "7 Tanner Row", Cebu, the warehouse]}
  destination: {questions: ["Where is it going?", "What's the delivery address?"], values: [Peru, "220 Alder Street", Tallinn, my office]}
  package_kind: {questions: ["What kind of shipment, such as parcel or envelope?", "Which word names the thing being shipped?"], values: [parcel, tube, crate, packet]}
  contents: {questions: ["What's inside?", "Which goods are shipped?"], values: [vinyl stickers, olive oil, wool socks, spare keys]}
  weight: {questions: ["How heavy is it?", "Weight?"], values: ["3 kg", "450 grams", eleven pounds, half a kilo]}
  service: {questions: ["Which service level, such as express or economy?", "How should it travel?"], values: [standard, priority, sea freight, tracked]}
  when: {questions: ["When?", "For what day and time?"], values: ["Monday before 10", this evening, "14 May", next week]}
  driver_note: {questions: ["What should the driver be told?", "Any delivery instruction?"], values: [knock loudly, the side gate sticks, use the loading bay, mind the wet paint]}
  relation: {questions: ["How is that person related?", "Which relationship, such as sister or landlord?"], values: [cousin, tenant, godmother, accountant]}
  relative_of: {questions: ["Whose contact is it?", "Relative to whom?"], values: [my, our, Ines, Kwame]}
intents:
  trackShipment:
    names: [WHERE_IS_PARCEL, ship_loc_query]
    descriptions: [find where a shipment is now, get the current location of a delivery]
    says: |
      [GB4471902](tracking)
      where's my [parcel](package_kind) from [Decathlon](sender)
      has the [box](package_kind) for [[my](relative_of) [niece](relation)](recipient>find_contact) left [Leipzig](origin) yet
      any sign of the [contact lenses](contents)
      look up [RX-2281](tracking) and [RX-2290](tracking) pls
      is my stuff still stuck at the depot
  shipment_eta:
    names: [GET_ARRIVAL_TIME, whenarrives]
    descriptions: [ask when a shipment will arrive, expected delivery time]
    says: |
      when does [77120934](tracking) get here
      will [Haruto](recipient) have the [envelope](package_kind) by [Friday](when)
      how long does [economy](service) take to [Chile](destination) from [Porto](origin)
      eta on the [packet](package_kind) [[our](relative_of) [supplier](relation)](sender>find_contact) sent
      been waiting in all morning, how much longer
      Is the [printer ink](contents) due [today](when)?
  BOOK_COLLECTION:
    names: [pickup_create, sendSomething]
    descriptions: [have a courier collect a shipment, send something new]
    says: |
      i've got a [pallet](package_kind) of [floor tiles](contents) ready at [Unit 4 Brook Estate](origin)
      send [two jars of honey](contents) to [[Dmitri](relative_of)'s [mother](relation)](recipient>find_contact) [overnight](service)
      come get a [[6 kg](weight) box](package_kind) [tomorrow at 3pm](when)
      need [documents](contents) in [Lyon](destination), [express](service) not standard
      to [Amara Diallo](recipient) from [Nordvik AS](sender), one [crate](package_kind), [Thursday](when)
      can someone swing by and take this away
  CANCEL_COLLECTION:
    names: [pickup_delete, callOffCourier]
    descriptions: [call off a booked collection, stop the courier from coming]
    says: |
      don't bother coming [Wednesday](when), it isn't packed
      scrap pickup [CL-9083](tracking)
      not sending the [guitar](contents) to [Bao](recipient) after all
      no van needed at [18 Quay Road](origin)
      ill drop it off myself so forget the booking
  delivery_reschedule:
    names: [CHANGE_DELIVERY_DAY, redeliver]
    descriptions: [have a delivery come at another time, arrange redelivery]
    says: |
      missed you, try again [saturday morning](when)
      can the [package](package_kind) from [Muji](sender) come on [the 19th](when) instead
      push [TT830012](tracking) back to [next Tuesday after 5](when)
      nobody will be in, pick another day
      bring the [mattress](contents) [Monday](when) rather than Sunday
  delivery_redirect:
    names: [CHANGE_ADDRESS, divertParcel]
    descriptions: [send a delivery to another place, change the address of a shipment]
    says: |
      take it to [the flat where [my](relative_of) [brother](relation) lives](destination>find_address) instead
      wrong address!! should be [41 Calle Mayor](destination)
      divert [ZP-1177](tracking) to [the Shell locker](destination)
      I've moved so the [letter](package_kind) from [Aviva](sender) has to go to [Dundee](destination)
      reroute the [shoes](contents) to [[[Leila](relative_of)'s [boss](relation)](recipient>find_contact)'s office](destination>find_address)
  add_driver_note:
    names: [SET_INSTRUCTIONS, drv_msg]
    descriptions: [leave an instruction for the driver, say how to hand over a delivery]
    says: |
      tell the driver [the buzzer is broken](driver_note)
      for [tomorrow](when): [leave it behind the green bin](driver_note)
      put [dog is loud but friendly](driver_note) on [AB66120](tracking)
      whoever brings the [wine](contents) should [come round the back](driver_note)
      can i leave directions for the courier
  quote:
    names: [GET_SHIPPING_PRICE, rate_query]
    descriptions: [ask what shipping costs, get a price for a shipment]
    says: |
      [2.5kg](weight) [Mumbai](origin) to [Toronto](destination) how much
      what would [next day](service) set me back for a [[900 g](weight) tube](package_kind)
      price [air](service) and [surface](service) for [books](contents) to [Ghana](destination)
      cost to get [a bike frame](contents) to [[my](relative_of) [uncle](relation)](recipient>find_contact) in [Izmir](destination)
      whats your cheapest rate
  report_damage:
    names: [claimCreate, BROKEN_IN_TRANSIT]
    descriptions: [report a damaged shipment, claim for goods broken on the way]
    says: |
      the [vase](contents) came in pieces
      [Ngozi](recipient) says the [carton](package_kind) was soaked through
      [mugs](contents) and [plates](contents) from [Denby](sender) all cracked, ref [DN50021](tracking)
      looks like someone drove over it
      [yesterday](when)'s [parcel](package_kind) was ripped open
  faq_shipping:
    names: [generalQuestion, courier_info]
    descriptions: [any other question about shipping rules, general courier information]
    says: |
      are [lithium batteries](contents) allowed
      do you even go to [the Faroe Islands](destination)
      who pays customs
      is [35 kilos](weight) too much for [standard](service)
      how should I wrap [a mirror](contents)
  find_contact:
    names: [GET_PERSON, contactLookup]
    descriptions: [identify a person through a relationship, look up someone's contact]
  find_address:
    names: [GET_ADDRESS, placeOfPerson]
    descriptions: [identify an address through a person, look up where someone lives or works]
