slots:
  visitor:
    questions: ["Who is coming?", "Which person is meant?"]
    values: [Amara, Luis Ferreira, Jin, Mrs Kowalski]
  known_by:
    questions: ["Whose friend, relative or helper is it?", "Who knows the visitor?"]
    values: [my, our, their, Selma]
  tie:
    questions: ["How are they connected, such as cousin or cleaner?", "What is the visitor to them?"]
    values: [cousin, cleaner, landlord, nanny]
  errand:
    questions: ["What needs doing?", "What is it regarding?"]
    values: [water the plants, a leak in the hallway, measure for curtains, the gate is stuck open]
  resident:
    questions: ["Who is it for?", "Which resident is it for or from?"]
    values: [me, my, us, them, the Haddads]
  time:
    questions: ["When?", "At what time or for how long?"]
    values: ["6 pm tomorrow", in an hour, "the 5th", tonight]
  aspect:
    questions: ["What is being asked, such as how much or rules?", "Which fact is wanted?"]
    values: [how much, how long, rules, fee]
  action:
    questions: ["Which action is the question about?", "What would the resident do with it?"]
    values: [store, move, replace, borrow]
  trait:
    questions: ["What is the thing like?", "Which word describes it?"]
    values: [heavy, spare, fragile, large]
  item:
    questions: ["Which thing?", "What is the object?"]
    values: [parcel, keys, sofa, dry cleaning]
  subject:
    questions: ["Which building topic?", "What occasion or matter does the question concern?"]
    values: [moving day, fire safety, short term lets, recycling]
  area:
    questions: ["Where in the building?", "Which place, such as lobby or garage?"]
    values: [lobby, garage, roof terrace, side entrance]
  company:
    questions: ["Which company?", "What firm brings it?"]
    values: [DHL, Ikea, FedEx, Bloom and Wild]
  pass_label:
    questions: ["What is the pass called or for?", "What name is on the pass?"]
    values: [housewarming, book club, Summer Stay, renovation]
intents:
  pass_create:
    names: [ALLOW_VISITOR, letThemUp]
    descriptions: [give a visitor a pass, tell the doorman to let someone in]
    says: |
      Please let [[our](known_by) [landlord](tie) [Osman](visitor)](visitor>lookupPerson) up [Monday at 9:15am](time) to [check the boiler](errand)
      [Tariq](visitor), [Bea](visitor) and [Hyun](visitor) are coming to see [me](resident) [tonight](time)
      Make a [poker night](pass_label) pass for [us](resident)
      need a pass for [[my](known_by) [sitter](tie)](visitor>lookupPerson) to [feed Biscuit](errand)
      Can I get a new pass called [Cousins Week](pass_label)
      buzz [Odile Marchand](visitor) in at the [back door](area)
      Let [[auntie](tie)](visitor>lookupPerson) in to [collect [my](resident) [parcel](item)](errand>RELEASE_ITEM)
  pass_extend:
    names: [prolongAccess, PASS_EXT]
    descriptions: [make a pass last longer, give a visitor more time]
    says: |
      Extend the [painters](pass_label) pass until [Friday at 5](time)
      [[Ines](known_by)'s [brother](tie)](visitor>lookupPerson) is staying [three more days](time)
      Can you add [two hours](time) to [my](resident) pass
      keep the pass going a bit
      [Viktor](visitor) needs longer to [finish tiling the bathroom](errand)
      stretch [our](resident) [wedding](pass_label) pass to [the 19th](time)
      Don't let the [garage](area) access run out yet
  pass_cancel:
    names: [REVOKE_ENTRY, nomoreaccess]
    descriptions: [cancel a pass, stop someone being let in]
    says: |
      Cancel the pass
      dont let [[my](known_by) [ex](tie) [Grant](visitor)](visitor>lookupPerson) up any more
      Scrap [my](resident) [piano lessons](pass_label) pass from [next week](time)
      [Zainab](visitor) and [Cole](visitor) arent coming [saturday night](time) after all
      Kill the [brunch](pass_label) pass, not the other one
      take [[their](known_by) [dog walker](tie)](visitor>lookupPerson) off the list
      Void the pass [I](resident) made [this morning](time)
  desk_delivery_query:
    names: [anyParcels, CHECK_DELIVERIES]
    descriptions: [ask whether something has arrived, see what is waiting at the desk]
    says: |
      Is there anything downstairs for [me](resident)
      did [UPS](company) leave a [long](trait) [box](item) [yesterday afternoon](time)
      [How many](aspect) [packages](item) are waiting for [us](resident)
      any [flowers](item) for [Rosalind](resident)
      Has [Wayfair](company) been yet
      did [[dad](tie)](visitor>lookupPerson) drop off [my](resident) [charger](item)
      I've been in Lisbon, what piled up
  RELEASE_ITEM:
    names: [handOver, desk_item_give]
    descriptions: [have the doorman hand something over, let someone collect an item]
    says: |
      Give the [spare](trait) [keys](item) to [[our](known_by) [cleaner](tie) [Luz](visitor)](visitor>lookupPerson)
      [Anders](visitor) can take [my](resident) [envelope](item) at any point [today](time)
      Hand the [laptop](item) to [DPD](company) [tomorrow at 11](time)
      [[Kofi](known_by)'s [assistant](tie)](visitor>lookupPerson) will pick up the [suit](item) for [him](resident)
      Please pass the [umbrella](item) on to [Min-jun](visitor)
      its fine to hand it over
      Let [Petra](visitor) have the [small](trait) [suitcase](item) in the [mail room](area)
  askDoorman:
    names: [GENERAL_REQUEST, desk_favour]
    descriptions: [ask the doorman for any other favour, leave word at the front desk]
    says: |
      Ask the doorman to [bring the trolley round](errand) [in 20 minutes](time)
      tell the desk that [we are away in Crete](errand) until [Sunday evening](time)
      Could someone [carry the Christmas tree upstairs](errand) for [me](resident)
      get the porter to [cancel the [yoga](pass_label) pass](errand>pass_cancel)
      Leave word about [the smell of gas by the bins](errand)
      ask the night guy to [let [[my](known_by) [nephew](tie)](visitor>lookupPerson) in](errand>pass_create)
      I need a hand down here
  visitor_log:
    names: [WHO_CAME, showVisits]
    descriptions: [see who has visited, check arrivals]
    says: |
      Did anyone come for [us](resident) [last night](time)
      who used the [open house](pass_label) pass
      Has [[my](known_by) [plumber](tie)](visitor>lookupPerson) turned up to [unblock the sink](errand)
      [how long](aspect) was [Dario](visitor) here [today](time)
      Show me the [latest](time) visitors
      has the pass been used
      Was somebody here about [the broken intercom](errand)
  faq_building:
    names: [houseRules, BLDG_INFO]
    descriptions: [ask about building rules and services, general questions on the building]
    says: |
      [How long](aspect) can you [store](action) a [chilled](trait) [parcel](item)
      [how much](aspect) to [replace](action) a [lost](trait) [fob](item)
      What are the [rules](aspect) on [charging](action) [electric](trait) [bikes](item) for [fire safety](subject)
      [how many](aspect) [folding](trait) [chairs](item) can one [borrow](action) for [a birthday party](subject)
      Is there a [fee](aspect) to [dump](action) an [old](trait) [mattress](item)
      [size limit](aspect) for [moving](action) [furniture](item) in the [service lift](area)
      What's the [deposit](aspect) to [reserve](action) the [loading bay](area) for [moving out](subject)
      [how often](aspect) do they [wash](action) the [outside](trait) [windows](item)
      Tell me the [policy](aspect) on [installing](action) a [lockbox](item) for [holiday rentals](subject)
      whats the [fine](aspect) for [leaving](action) [wet](trait) [boots](item) in the [corridor](area)
  lookupPerson:
    names: [contact_find, WHO_IS_LISTED]
    descriptions: [look up a person known to a resident, find someone by relationship]
    says: |
      Who do you have as [my](known_by) [housekeeper](tie)
      is [Freya](known_by)'s [boyfriend](tie) [Nils](visitor) on file
      What's [our](known_by) [landlady](tie)'s name
      look up [nana](tie)
      Find [his](known_by) [roommate](tie)
      do you know a [Chidi Eze](visitor)
      Who's [Mr Abbas](known_by)'s [carer](tie)
