slots:
  ride: {questions: ["Which ride?", "What attraction is meant?"], values: [Thunder Run, Sky Screamer, Jungle Rapids, Tiny Teacups]}
  show: {questions: ["Which show?", "What is the performance called?"], values: [Starlight Parade, Pirates Ahoy, Ice Magic, Stunt Mania]}
  zone: {questions: ["Which area of the park?", "In what land?"], values: [Frontier Town, Dino Valley, Future Port, Fairy Wood]}
  character: {questions: ["Which character?", "Who do they want to meet?"], values: [Captain Claw, Princess Mira, Benny Bear, Robo Rex]}
  ride_type: {questions: ["What type of ride, such as coaster or carousel?", "Which word names the kind of attraction?"], values: [coaster, carousel, water ride, simulator]}
  facility: {questions: ["Which facility, such as toilets or lockers?", "What amenity is needed?"], values: [toilets, lockers, first aid, exit]}
  rank: {questions: ["Which ranking word is used?", "Nearest, scariest or something else?"], values: [nearest, scariest, fastest, next]}
  person: {questions: ["Who is going on it?", "Which guests?"], values: [Ellie, Tariq, Sun-hee, Marco Bell]}
  height: {questions: ["How tall is the rider?", "Height?"], values: ["110 cm", four feet, "42 inches", "1.3 metres"]}
  when: {questions: ["When or how long?", "What time is mentioned?"], values: ["3 pm", after lunch, right now, half an hour]}
  count: {questions: ["For how many people?", "Party size?"], values: [two, "5", four, six]}
  lost_item: {questions: ["What was lost?", "Describe the missing thing."], values: [blue backpack, car keys, toy rabbit, prescription glasses]}
intents:
  wait_time:
    names: [queue_length_query, howLongIsTheLine]
    descriptions: [ask how long a queue is, check waiting times]
    says: |
      How long is the line for [Viper](ride)?
      is [Splash Canyon](ride) busy [right now](when)
      What's the wait at [the [biggest](rank) [coaster](ride_type)](ride>find_ride)
      queues
      Will [Ghost Manor](ride) or [Orbit](ride) be quieter after [5](when)
      sign says 20 minutes is that right
      Is there a big crowd waiting for [Daisy Dragon](character)
      wait times in [Wild West](zone)
  find_ride:
    names: [ATTRACTION_SEARCH, suggestRide]
    descriptions: [find rides, get a suggestion for what to go on]
    says: |
      What's the [scariest](rank) thing here?
      any [water rides](ride_type) in [Pirate Cove](zone)
      Something [Poppy](person) and [Arlo](person) would like
      what should we do
      We've got [forty minutes](when), what can [three](count) of us go on
      [gentlest](rank) [train ride](ride_type)
      Is there a ride with [Professor Fizz](character) in it
      i want a [drop tower](ride_type) not a spinner
  directions:
    names: [whereIs, park_navigate]
    descriptions: [get directions in the park, find a place]
    says: |
      Where are the [closest](rank) [restrooms](facility)?
      take me to [Kraken](ride)
      How do I get to [the [log flume](ride_type) in [Bear Country](zone)](ride>find_ride)
      im lost
      [Mina](person) needs [first aid](facility), which way
      way to [Circus of Dreams](show)
      Is there a [water fountain](facility) in [Toy Town](zone)
      walk us to [the [nearest](rank) [carousel](ride_type)](ride>find_ride)
  height_check:
    names: [CAN_RIDE, faq_restrictions]
    descriptions: [check ride restrictions, ask if someone may ride]
    says: |
      Is [Jonah](person) tall enough for [Cyclone](ride)?
      shes [105 cm](height) can she go on [Moon Hopper](ride)
      Can I do the [bumper cars](ride_type) if I'm pregnant
      minimum height
      [Aditi](person) is [44 inches](height), is [the [fastest](rank) ride in [Space Base](zone)](ride>find_ride) allowed
      does [Wave Rider](ride) need an adult
      Will they let [Luca](person) and [Bea](person) on at [three foot six](height)
      age limit for [Zombie Night](show)
  show_times:
    names: [entertainment_schedule, GET_SHOWTIME]
    descriptions: [ask when a show starts, see what performances are on]
    says: |
      When's the [next](rank) [Sea Lion Splash](show)?
      whats on [this afternoon](when)
      Have we missed [Lantern Parade](show)
      shows in [Castle Square](zone) around [2](when)
      What time does [Knights of Fire](show) finish
      is [Bubble Lab](show) on [tomorrow](when)
      When do things kick off on stage
      [last](rank) performance of [Sky Lights](show)
  meet_character:
    names: [characterFinder, MEET_GREET]
    descriptions: [find a character to meet, ask about meet and greets]
    says: |
      [Zoe](person) is desperate to see [Queen Frost](character)
      wheres [Wally Walrus](character) at [noon](when)
      Who's out for photos in [Storybook Lane](zone)
      autographs
      Can we hug [Pip](character) and [Momo](character) [today](when)
      is [Sheriff Sam](character) by the [entrance](facility)
      I want a picture with the [nearest](rank) mascot
      does [Merlin](character) come out after [Wizard School](show)
  book_pass:
    names: [FASTPASS_CREATE, skipline]
    descriptions: [reserve a ride or show slot, skip the queue]
    says: |
      Get [four](count) of us on [Inferno](ride) at [1:30](when)
      i dont want to queue
      Reserve [Dragon Flight](ride) for [Sami](person), [Rui](person) and [Kate](person)
      [2](count) seats for [Aqua Spectacular](show) [tonight](when)
      Fast pass for [the [tallest](rank) [coaster](ride_type)](ride>find_ride) please
      grab the [earliest](rank) slot on [Mine Cart Mayhem](ride)
      Hold a place with [Fairy Fern](character) for [Nour](person)
      book [five](count) on [Comet](ride) not Meteor
  cancel_pass:
    names: [FASTPASS_CANCEL, slot_release]
    descriptions: [cancel a reserved slot, give up a pass]
    says: |
      [Dylan](person) chickened out of [Free Fall](ride)
      cancel our [4 o'clock](when)
      We won't make [Puppet Palace](show)
      give our slots to someone else
      Drop the pass for [the [simulator](ride_type) in [Tomorrow City](zone)](ride>find_ride)
      release [two](count) of the places
      Take [Hye-jin Park](person) off the [next](rank) booking
      skip our [Tidal Wave](ride) reservation were soaked
  lost_property:
    names: [reportLost, MISSING_ITEM]
    descriptions: [report something lost, ask about lost property]
    says: |
      I left my [black rucksack](lost_item) on [Twister](ride)
      has anyone handed in a [wallet](lost_item)
      [Remy](person) dropped his [stuffed giraffe](lost_item) near the [lockers](facility)
      ive lost something
      My [hat](lost_item) and [sunglasses](lost_item) flew off [an hour ago](when)
      [silver bracelet](lost_item) missing somewhere in [Safari Plains](zone)
      Can't find our [camera](lost_item) since [Magic Hour](show)
      my [hearing aid](lost_item) fell out on [the [swing ride](ride_type) in [Old Harbour](zone)](ride>find_ride)
