slots:
  species:
    questions: ["What kind of plant is it?", "Which species?"]
    values: [monstera, peace lily, aloe vera, rubber plant]
  nickname:
    questions: ["What have you named the plant?", "Which pet name does the plant go by?"]
    values: [Spike, Big Green, Fernando, Lady Leaf]
  room:
    questions: ["Where is the plant now?", "Which spot does it stand in?"]
    values: [kitchen, hallway, study, bay window]
  new_room:
    questions: ["Where is it going?", "Which spot is it moved to?"]
    values: [balcony, landing, spare room, porch]
  care:
    questions: ["Which care job, such as water or repot?", "Which word says what is done for the plant?"]
    values: [water, mist, prune, feed]
  part:
    questions: ["Which part, such as leaves or roots?", "What bit of the plant?"]
    values: [leaves, stem, buds, roots]
  light:
    questions: ["What light level, such as low or bright?", "Which word describes the light?"]
    values: [low, bright, indirect, shady]
  symptom:
    questions: ["What looks wrong?", "Which sign of trouble do you see?"]
    values: [wilting, brown spots, limp, pale]
  pest:
    questions: ["Which bug?", "What pest is on it?"]
    values: [aphids, thrips, scale, whitefly]
  when:
    questions: ["When?", "For what time or period?"]
    values: [this morning, next week, on Friday, for ten days]
  sitter:
    questions: ["Who looks after the plants?", "Which person does the job?"]
    values: [Marta, Idris Bello, Chen, Poppy]
  note:
    questions: ["What should the note say?", "What do you want written down?"]
    values: [hates tap water, came from a cutting, pot has no hole, grows towards the door]
  job:
    questions: ["What should the helper do?", "Which task is handed over?"]
    values: [keep an eye on things, open the blinds, empty the saucers, check the soil]
intents:
  add_plant:
    names: [NEW_PLANT, collectionAdd]
    descriptions: [add a plant to the collection, register a new houseplant]
    says: |
      I just bought a [fiddle leaf fig](species)
      add a [pothos](species) called [noodle](nickname) in the [bathroom](room)
      Please put a [jade plant](species) and a [hoya](species) in my collection
      got a new one
      Meet [Sir Prickles](nickname), he's a [barrel cactus](species)
      new [calathea](species) [bedroom](room) [medium](light) light
      An [orchid](species) came home with me [yesterday](when), only ten dollars
  remove_plant:
    names: [plant_delete, RIP_PLANT]
    descriptions: [remove a plant from the collection, stop tracking a plant]
    says: |
      [Gerald](nickname) didn't make it
      delete the [fern](species) in the [office](room)
      I gave the [yucca](species) away [last week](when)
      take it off my plants
      The [mealybugs](pest) killed my [croton](species), so remove it
      stop tracking [bob](nickname) and [minnie](nickname)
      I don't have that one any more
  move_plant:
    names: [changeRoom, RELOCATE]
    descriptions: [record that a plant changed place, move a plant to another room]
    says: |
      Move [Ziggy](nickname) from the [lounge](room) to the [conservatory](new_room)
      the [begonia](species) lives in the [nursery](new_room) now
      I took the [palm](species) out of the [dining room](room)
      its going on the [patio](new_room) [for the summer](when)
      Put [Audrey](nickname) in the [den](new_room) instead of the [attic](room)
      change where this plant is
      I shifted the [ivy](species) to a [darker](light) place
  log_care:
    names: [CARE_DONE, markdone]
    descriptions: [record care that was given, log watering or feeding]
    says: |
      I [watered](care) the [snake plant](species) [this morning](when)
      [repotted](care) [kevin](nickname)
      [Anjali](sitter) [misted](care) everything in the [sunroom](room)
      all done tick it off
      Just [wiped](care) the [leaves](part) on the [alocasia](species)
      [fed](care) and [rotated](care) the [pilea](species) [on sunday](when)
      Mark the [bonsai](species) as [trimmed](care), not watered
  care_due:
    names: [care_next_query, WHATS_DUE]
    descriptions: [ask when care is next needed, see which plants need attention]
    says: |
      When should I [water](care) [Monty](nickname) next?
      is anyone thirsty [today](when)
      What needs doing in the [living room](room)?
      time to [fertilise](care) the [anthurium](species) yet
      Is there anything to [prune](care) [this weekend](when)?
      whats overdue
      Can the [spider plant](species) wait [until Thursday](when)?
  care_history:
    names: [lastCared, SHOW_CARE_LOG]
    descriptions: [ask about past care, see when something was last done]
    says: |
      When did I last [feed](care) the [dracaena](species)?
      did [tomasz](sitter) [water](care) [leafy](nickname) [on tuesday](when)
      Show me what I've done so far
      how long since i [repotted](care) the [peperomia](species)
      Have I ever [sprayed](care) it for [gnats](pest)?
      [kitchen](room) history [past month](when)
      What did [Ama](sitter) and [Luis](sitter) do while I was in Spain?
  diagnose:
    names: [PLANT_DOCTOR, faq_sick_plant]
    descriptions: [find out what is wrong with a plant, get help with symptoms or pests]
    says: |
      Why are the [leaves](part) on my [philodendron](species) [yellow](symptom)?
      [stem](part) is [mushy](symptom) and [black](symptom)
      I think [Doris](nickname) has [spider mites](pest)
      is it dying
      My [gardenia](species) has been [drooping](symptom) [since Monday](when)
      [crispy](symptom) [tips](part) but no aphids
      Are [springtails](pest) the reason the [roots](part) look [slimy](symptom)?
  care_advice:
    names: [faq_general, askAnything]
    descriptions: [general questions about growing plants, get care tips]
    says: |
      Can a [ZZ plant](species) cope with [low](light) light?
      how do i [propagate](care) [string of pearls](species)
      What's good for a [sunny](light) [windowsill](room)?
      tips for a beginner
      Should I [cut](care) the old [flowers](part) [in winter](when)?
      is [dieffenbachia](species) safe for cats
      Does an [African violet](species) like [direct](light) or [filtered](light) sun?
  assign_sitter:
    names: [DELEGATE, helper_ask]
    descriptions: [hand a plant job to another person, arrange a plant sitter]
    says: |
      Ask [Yuki](sitter) to [[water](care) the [ficus](species)](job>log_care) [on Saturday](when)
      have [ben](sitter) [move [olive](nickname) to the [shed](new_room)](job>move_plant)
      [Rosa Diaz](sitter) and [Emeka](sitter) will [look in on things](job) [while I'm away](when)
      get [sam](sitter) to [find out why the [buds](part) are [dropping](symptom)](job>diagnose)
      I need someone to [[mist](care) the [air plants](species) in the [loft](room)](job>log_care)
      can [fatima](sitter) [open the curtains](job) and [[turn](care) [herbert](nickname)](job>log_care)
      Tell [Niall](sitter) to [get [Asha](sitter) to [[soak](care) the [staghorn](species)](job>log_care)](job>assign_sitter)
  add_note:
    names: [journalEntry, PLANT_MEMO]
    descriptions: [write a note about a plant, add a journal entry]
    says: |
      Note on [Basil Fawlty](nickname): [the cat keeps chewing him](note)
      write down [prefers rainwater](note) for the [maranta](species)
      I want to jot something down
      journal for [today](when) [finally looking happy](note)
      Please add [was a gift from work](note) to the [amaryllis](species)
      [getting too tall for the shelf](note) put that on [stretch](nickname)
      For the [cyclamen](species) in the [porch](room), save [keep it cool](note)
