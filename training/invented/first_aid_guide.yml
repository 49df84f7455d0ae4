slots:
  contact:
    questions: ["Which person is involved?", "Who is being contacted, added or asked about?"]
    values: [Ifeoma, Daniel Roth, Mei, Sanjay Kulkarni]
  whose_contact:
    questions: ["Whose relative or helper is it?", "To whom is that person connected?"]
    values: [my, our, her, Tobias]
  tie:
    questions: ["How is the person related, such as sister or doctor?", "What is that person to them?"]
    values: [aunt, childminder, flatmate, stepson]
  account:
    questions: ["What is it about?", "What should the entry say?"]
    values: [slipped on the wet stairs, replace the old gauze, a fall from the swing, the rash has spread]
  kept_for:
    questions: ["Who is it for, such as me or us?", "Whose kit, record or lesson is it?"]
    values: [me, my, us, our, the scouts]
  when:
    questions: ["When, or for how long?", "What date or time is given?"]
    values: [tonight, "Monday at 9:15am", in an hour, "the 5th"]
  detail:
    questions: ["What does the user want to know, such as how long or risks?", "Which property is asked about?"]
    values: [how long, how many, side effects, shelf life]
  action:
    questions: ["Which treatment action is meant?", "What would be done to the injury?"]
    values: [rinse, elevate, cover, disinfect]
  quality:
    questions: ["How is the injury or supply described?", "Which describing word is used?"]
    values: [deep, sterile, mild, waterproof]
  supply:
    questions: ["Which first aid supply?", "What item is used or stocked?"]
    values: [gauze, eye wash, finger splint, burn gel]
  ailment:
    questions: ["Which injury or condition is the topic?", "What needs treating?"]
    values: [nettle rash, heat exhaustion, black eye, stubbed toe]
  kit_name:
    questions: ["What is the kit called or for?", "Which name does the kit have?"]
    values: [boat, upstairs, ski trip, Little Bumps]
  position:
    questions: ["Which one in order, such as first or next?", "Which word gives the place in the sequence?"]
    values: [first, next, previous, third]
intents:
  faq_treatment:
    names: [ASK_FIRST_AID, howToTreat]
    descriptions: [ask about treating an injury, any question on first aid care]
    says: |
      [How long](detail) do you [cool](action) a [small](quality) [burn](ailment)?
      [how often](detail) to [ice](action) a [bad](quality) [ankle sprain](ailment)
      What are the [risks](detail) if you [pop](action) a [large](quality) [blister](ailment)?
      [how much](detail) [saline](supply) to [flush](action) [sand in the eye](ailment)
      Can you [remove](action) a [tiny](quality) [splinter](ailment) with [tweezers](supply)?
      [how tight](detail) to [wrap](action) an [elastic](quality) [bandage](supply) for a [twisted knee](ailment)
      [[My](whose_contact) [toddler](tie)](contact>who_is) has a [nosebleed](ailment), [how long](detail) do I [pinch](action)?
  supplyInfo:
    names: [supply_query, ABOUT_ITEM]
    descriptions: [ask about a first aid product, get facts on a dressing or cream]
    says: |
      What's the [shelf life](detail) of [unopened](quality) [antiseptic cream](supply)?
      [how many](detail) [large](quality) [dressings](supply) does a kit need for [cuts and grazes](ailment)
      Best [temperature](detail) to [store](action) [reusable](quality) [cold packs](supply)
      [side effects](detail) of [strong](quality) [hydrocortisone](supply) for [midge bites](ailment)
      What [size](detail) [sling](supply) to [support](action) a [broken wrist](ailment)?
      [how often](detail) should you [change](action) a [wet](quality) [plaster](supply)
  CREATE_KIT:
    names: [kit_new, startkit]
    descriptions: [set up a new first aid kit, begin tracking another kit]
    says: |
      I want to start a new kit
      make [me](kept_for) a [camping](kit_name) kit with [blister pads](supply) and [tape](supply)
      Set up a kit for [us](kept_for) called [Glovebox](kit_name)
      [we](kept_for) need another kit by [next Friday evening](when)
      Please put a kit together for [the under tens](kept_for)
      new [pottery studio](kit_name) kit, note that [it lives behind the blue door](account)
  SHOW_KIT:
    names: [kit_contents, whatsInKit]
    descriptions: [see what a kit holds, check the stock in a kit]
    says: |
      What's in the kit?
      any [safety pins](supply) left in [my](kept_for) [hiking](kit_name) kit
      Does anything in [our](kept_for) kit run out before [March 3rd](when)?
      open the [second](position) kit
      Show the [nursery](kit_name) kit that [[Amara](whose_contact)'s [nanny](tie)](contact>who_is) packed
      is the kit short of anything
  SHARE_KIT:
    names: [kit_give_access, sendKit]
    descriptions: [let someone else see a kit, share a kit with people]
    says: |
      Let [Farid](contact), [Lucy](contact) and [Kenji](contact) see the kit
      share the [van](kit_name) kit with [[our](whose_contact) [driver](tie) [Oleg](contact)](contact>who_is)
      Give [[Grandma](tie)](contact>who_is) access to [my](kept_for) kit until [Sunday at noon](when)
      send the kit to [Paloma Ruiz](contact) saying [we are out of plasters again](account)
      Pass the kit to [[my](whose_contact) [husband](tie)](contact>who_is) and ask him to [check what's in the [garage](kit_name) kit](account>SHOW_KIT)
      [Thandi](contact) should have the [football](kit_name) kit too, not Greg
  log_incident:
    names: [ADD_ACCIDENT, recordInjury]
    descriptions: [write down an accident, add an entry to the injury record]
    says: |
      Write down that [a shelf fell on Ben in the shed](account) [yesterday at 4pm](when)
      log for [me](kept_for) [caught my thumb in the car door](account)
      Record a [wasp sting](ailment) for [them](kept_for) [this morning](when), [Ingrid](contact) saw it
      [20 minutes ago](when) [tripped over the garden hose](account) put that in [my](kept_for) record
      Add an entry about [a bump at the Riverside playground](account), witnessed by [[her](whose_contact) [teacher](tie) [Mr Osei](contact)](contact>who_is)
      i need to report an accident
  view_incidents:
    names: [GET_ACCIDENTS, injuryHistory]
    descriptions: [look at past accident entries, read the injury record]
    says: |
      Read [my](kept_for) [last](position) entry
      what did [we](kept_for) log on [Tuesday afternoon](when)
      Find the entry about [falling off the trampoline](account)
      anything that mentions [[Yusuf](whose_contact)'s [brother](tie)](contact>who_is) from [last month](when)
      Is there one saying [the swelling went down](account)?
      pull up the ones with [Hana](contact) and [Declan](contact)
  erase_incident:
    names: [DELETE_ACCIDENT, dropEntry]
    descriptions: [delete an accident entry, take something out of the record]
    says: |
      Get rid of the entry about [touching the hot iron](account)
      scrap the [first](position) one from [the 12th](when)
      That [concussion](ailment) entry was a mistake
      wipe [our](kept_for) whole record
      Remove the one saying [Pia swallowed a coin](account) that [[Dad](tie)](contact>who_is) added
  stepnav:
    names: [GO_TO_STEP, guide_move]
    descriptions: [move between steps of a guide, hear another instruction]
    says: |
      [Next](position) step please
      go back to the [previous](position) bit
      Skip to the [final](position) step for [choking](ailment)
      ok done that, now what
      Give it [30 seconds](when) and then read the [fourth](position) step
  book_lesson:
    names: [JOIN_COURSE, trainingSignup]
    descriptions: [book a first aid lesson, get a place on a course]
    says: |
      Sign [me](kept_for) up for a lesson [Saturday at 10am](when)
      [i](kept_for) want a class to [learn what to do when a baby chokes](account)
      Can [Dr Nakamura](contact) teach [us](kept_for) about [seizures](ailment) [6 pm tomorrow](when)?
      book [the lifeguards](kept_for) in with [[our](whose_contact) usual [trainer](tie)](contact>who_is) for [two hours](when)
      Get [me](kept_for) a session on [how to [clean](action) a [dog bite](ailment)](account>faq_treatment)
      a lesson [next week](when) to [set up a [travel](kit_name) kit](account>CREATE_KIT)
  who_is:
    names: [LOOKUP_PERSON, contact_query]
    descriptions: [find a person by who they are to someone, look up a saved contact]
    says: |
      Who is [Leila](whose_contact)'s [next of kin](tie)?
      show [my](whose_contact) [doctor](tie)
      Do you have details for [our](whose_contact) [neighbour](tie) [Wojtek](contact)?
      who's the [school nurse](tie)
      Look up [Chiara Bellini](contact)
      is [Sam](contact) down as [his](whose_contact) [carer](tie)
