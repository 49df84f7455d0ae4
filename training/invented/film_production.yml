slots:
  scene:
    questions: ["Which scene?", "What is the scene's number or nickname?"]
    values: ["12A", rooftop chase, "47", farewell]
  person:
    questions: ["Which cast or crew member?", "Who?"]
    values: [Ngozi Eze, Mateo, Ingrid Holm, Jun]
  character:
    questions: ["Which character in the script?", "What part is played?"]
    values: [Captain Reyes, Old Martha, Silas, young Amir]
  role:
    questions: ["Which crew job, such as gaffer or editor?", "What position on the crew?"]
    values: [boom operator, first AD, grip, costume designer]
  location:
    questions: ["Where is the shoot?", "Which set or location?"]
    values: ["stage 3", Tbilisi, the old quarry, backlot]
  gear:
    questions: ["What equipment?", "Which piece of kit is needed?"]
    values: [dolly, fog machine, Steadicam, apple boxes]
  brand:
    questions: ["Which make?", "Who manufactures the kit?"]
    values: [Cooke, Aputure, Panavision, Sony]
  day:
    questions: ["On which day?", "What shoot date?"]
    values: [Wednesday, "day 14", "2 August", tomorrow]
  time:
    questions: ["At what time?", "What hour of the day?"]
    values: ["5:30am", dusk, noon, "1900"]
  duration:
    questions: ["For how long?", "How long is it needed?"]
    values: [half a day, three nights, two hours, a month]
  note:
    questions: ["What is the note?", "What should be written down about the take?"]
    values: [focus went soft, plane overhead, best performance so far, hat was missing]
  take:
    questions: ["Which take, such as first or last?", "Take number?"]
    values: [third, "6", previous, final]
intents:
  schedule_scene:
    names: [ADD_TO_STRIPBOARD, scenePlan]
    descriptions: [plan when a scene is shot, put a scene on the schedule]
    says: |
      lets shoot [22](scene) at [the lighthouse](location) [Monday](day) at [dawn](time)
      block out [four hours](duration) for the [bar fight](scene) scene
      [8](scene) and [9B](scene) go on [day 3](day)
      fit in [the scene where [Odile](character) meets [Bram](character)](scene>lookup_scene) on [Friday](day)
      we still have pickups to squeeze in
  drop_scene:
    names: [scene_omit, CUT_FROM_SCHEDULE]
    descriptions: [take a scene off the schedule, omit a scene]
    says: |
      [31](scene) is dead, director hates it
      lose the [dream](scene) sequence
      were not doing [the bit at [the docks](location)](scene>lookup_scene) [Thursday](day)
      omit [54C](scene) not 54B
      strike that one off the board
  calltime_query:
    names: [whenOnSet, crew_when_query]
    descriptions: [ask when someone is due on set, get a start time]
    says: |
      when is [Priyanka](person) due in [tomorrow](day)
      how early am i needed
      is the [focus puller](role) in at [6](time)
      what time does [the actor playing [Lazlo](character)](person>who_query) start
      [sparks](role) on set when, [June 9](day)
  location_query:
    names: [scene_where_query, GET_SET]
    descriptions: [ask where filming takes place, find a scene's location]
    says: |
      where are we [Saturday](day)
      is [17](scene) still at [Pinewood](location)
      where do i drive the truck
      which set is [Thandiwe](person) on at [3pm](time)
      address for [the scene with [the stuntman for [Vera](character)](person>who_query)](scene>lookup_scene)
  who_query:
    names: [GET_CAST_CREW, whois]
    descriptions: [ask who plays a part or does a job, look up cast or crew]
    says: |
      who plays [Inspector Bao](character)
      name of our [script supervisor](role)
      whos the [DP](role) in [Marrakesh](location)
      is [Callum Reid](person) in [40](scene)
      who have we got
  rent_gear:
    names: [kit_hire, REQUEST_EQUIPMENT]
    descriptions: [hire equipment, ask for kit]
    says: |
      need an [ARRI](brand) [camera body](gear) for [six days](duration)
      [crane](gear) and [rain towers](gear) at [Hatfield](location) by [7am](time)
      [Zeiss](brand) [primes](gear), not the zooms
      get [the [key grip](role)](person>who_query) more [sandbags](gear)
      were short on kit
  return_gear:
    names: [kit_offhire, RETURN_EQUIPMENT]
    descriptions: [send equipment back, end a hire]
    says: |
      done with the [jib](gear)
      the [DJI](brand) [drone](gear) can go back [Tuesday](day)
      have the rental house collect from [stage 5](location) at [18:00](time)
      stop paying for the [generator](gear) [Sven](person) ordered
      offhire the lot
  log_take:
    names: [continuityNote, TAKE_LOG]
    descriptions: [record a note about a take, log continuity]
    says: |
      [last](take) take [boom dipped into frame](note)
      scene [19](scene) take [4](take), [cup was in the wrong hand](note)
      mark the [second](take) one as [directors favourite](note)
      jot down [wig slipped](note) for [the [Nadia](character) scene in [the attic](location)](scene>lookup_scene)
      circle that
  hire_crew:
    names: [crew_book, ADD_DAYPLAYER]
    descriptions: [take on a crew member, book extra crew]
    says: |
      were down a [makeup artist](role) on [Sunday](day)
      bring [Farid Nassar](person) on as [armourer](role) for [a week](duration)
      [runner](role) + [medic](role) [Budapest](location)
      need more hands
      book [the [colourist](role) from [Lisbon](location)](person>who_query) again
  lookup_scene:
    names: [GET_SCENE, sceneByContent]
    descriptions: [identify a scene by what is in it, find a scene]
