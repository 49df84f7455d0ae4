slots:
  individual:
    questions: ["Which person?", "Who is being contacted, added or asked about?"]
    values: [Ezra, Lucia Paredes, Minh, Abdi, Harriet]
  belongs_to:
    questions: ["Whose relative or leader is it?", "Who is that person connected to?"]
    values: [my, our, their, Isla, Kenji]
  tie:
    questions: ["How are they connected?", "What is the person to them, such as son or counselor?"]
    values: [daughter, nanny, uncle, cabin leader, godmother]
  message:
    questions: ["What is it about?", "What do you want to pass on?"]
    values: [wear a hat outside, we miss you lots, a lost retainer, the bus was late]
  party:
    questions: ["Who is it for or by?", "Whose booking is it?"]
    values: [me, us, our, them, the twins]
  date_time:
    questions: ["When is that?", "For what day, time or length of time?"]
    values: ["July 8th at 9am", next week, tonight, three days, Sunday afternoon]
  info:
    questions: ["What would you like to know, such as how many or age limit?", "Which fact is requested?"]
    values: [how many, how much, age limit, price, how long]
  verb:
    questions: ["What would the camper or parent do?", "Which action is asked about?"]
    values: [pack, rent, wash, label, try]
  descriptor:
    questions: ["What sort?", "Which describing word narrows it down?"]
    values: [waterproof, beginner, spare, overnight, indoor]
  gear:
    questions: ["Which item of kit?", "What belonging is mentioned?"]
    values: [sleeping bag, flashlight, towels, bug spray, boots]
  activity:
    questions: ["Which activity?", "What sport or craft?"]
    values: [archery, canoeing, pottery, drama, orienteering]
  theme:
    questions: ["What is the question's topic?", "Which matter do you want information on?"]
    values: [homesickness, nut allergies, sibling discounts, lake safety]
  session_name:
    questions: ["What is the session called or for?", "Which named session?"]
    values: [Little Otters, science, Trailblazers, teen leadership, Wild Woods]
  position:
    questions: ["Which one in order, such as first or last?", "Which word gives its place in the sequence?"]
    values: [first, second, last, final, third]
intents:
  enrollSession:
    names: [SIGN_UP, session_book]
    descriptions: [sign up for a camp session, reserve a place at camp]
    says: |
      Sign [us](party) up for the [Junior Rangers](session_name) session
      is there room for [them](party) in a session starting [June 30th](date_time)
      I want a place in the [second](position) session for [Arjun](party)
      book a session
      Put [me](party) down for the same session as [[Tilly](belongs_to)'s [brother](tie)](individual>LOOKUP_PERSON)
      [two weeks](date_time) with [sailing](activity) and [tennis](activity) for [the boys](party), no horses
  session_withdraw:
    names: [CANCEL_PLACE, dropOut]
    descriptions: [withdraw from a session, give up a camp place]
    says: |
      Cancel [our](party) session
      take [her](party) out of the [Eagle Ridge](session_name) session since [she broke her wrist](message)
      Please give up the spot in the [last](position) session
      the [coding](session_name) session [next Monday](date_time) isnt going to work
      Drop the session, reason is [a family wedding in Lagos](message)
      not coming after all
  VIEW_SESSION:
    names: [sessionDetails, whats_on]
    descriptions: [see what is on in a session, show the camp programme]
    says: |
      What's on in [my](party) session [tomorrow morning](date_time)?
      show the [Starlight](session_name) session
      Is [[our](belongs_to) [son](tie) [Felix](individual)](individual>LOOKUP_PERSON) doing [kayaking](activity) [Thursday at 2](date_time)?
      which session are [Omar](individual), [Wren](individual) and [Sofia](individual) in
      Open the [first](position) session
      whats planned for the [arts](session_name) session
  camper_note_send:
    names: [writeToCamper, BUNK_NOTE]
    descriptions: [send a note to a camper, write to a child at camp]
    says: |
      Tell [Maya](individual) that [the dog misses her](message)
      note from [us](party) to [[my](belongs_to) [grandson](tie)](individual>LOOKUP_PERSON) saying [good luck in the talent show](message)
      Let [Idris](individual) and [Poppy](individual) know [tonight](date_time) that [Grandma is coming on Sunday](message)
      i want to write a bunk note
      Can you tell [[Ravi](belongs_to)'s [sister](tie) [Anika](individual)](individual>LOOKUP_PERSON) to [use sunscreen every day](message)?
      [so proud of you kiddo](message) to [Noah Feldman](individual) from [me](party)
  staff_request:
    names: [CONTACT_STAFF, askOffice]
    descriptions: [ask camp staff for something, raise a matter with the office]
    says: |
      Ask the [[nurse](tie)](individual>LOOKUP_PERSON) to [check the rash on his arm](message) [this evening](date_time)
      need a word with [[her](belongs_to) [counselor](tie)](individual>LOOKUP_PERSON) about [teasing in the cabin](message)
      Get the office to [sign [us](party) up for the [Explorers](session_name) session](message>enrollSession)
      ask staff to [let [[my](belongs_to) [neighbor](tie)](individual>LOOKUP_PERSON) do pickup](message>addPickup)
      I need to reach somebody there
      have them [cancel the [final](position) session](message>session_withdraw) [today](date_time)
  addPickup:
    names: [AUTHORIZE_COLLECTION, pickup_person_add]
    descriptions: [allow a person to collect a camper, add someone to the pickup list]
    says: |
      [[Grandpa](tie)](individual>LOOKUP_PERSON) is collecting on [Friday at 5:30pm](date_time)
      add [Chidi Eze](individual) and [Beatriz](individual) to [our](party) pickup list
      Please let [[our](belongs_to) [au pair](tie) [Linnea](individual)](individual>LOOKUP_PERSON) do pickup for [us](party)
      someone different is coming [4 pm tomorrow](date_time)
      I'm off playing golf so [Gustavo](individual) will come for [me](party)
      [[zara](belongs_to)s [dad](tie)](individual>LOOKUP_PERSON) can drive home after the session
  faq_packing:
    names: [kitQuestion, WHAT_TO_BRING]
    descriptions: [ask about kit and packing, what to bring to camp]
    says: |
      [How many](info) [spare](descriptor) [socks](gear) to [pack](verb) for [hiking](activity)?
      [how much](info) to [rent](verb) a [warm](descriptor) [sleeping bag](gear)
      What [size](info) of [plastic](descriptor) [trunk](gear) should you [bring](verb)?
      [how often](info) do they [wash](verb) [muddy](descriptor) [clothes](gear)
      What are the [rules](info) on [carrying](verb) an [inhaler](gear) for [exercise asthma](theme)?
      what goes in the bag
  faq_activity:
    names: [ACTIVITY_INFO, askAboutSports]
    descriptions: [ask about a camp activity, facts on sports and crafts]
    says: |
      What's the [minimum age](info) to [try](verb) [advanced](descriptor) [rock climbing](activity)?
      [how long](info) do kids [practice](verb) [outdoor](descriptor) [yoga](activity)
      What's the [cost](info) to [add](verb) [private](descriptor) [riding lessons](activity)?
      [how many](info) [life jackets](gear) can you [borrow](verb) for [rafting](activity)
      Do they do [fencing](activity)?
      [requirements](info) to [join](verb) [snorkeling](activity) with [a fear of deep water](theme)
  campinfo:
    names: [GENERAL_QUESTION, faq_misc]
    descriptions: [general camp information, any other question about camp]
    says: |
      Tell me about [financial aid](theme)
      [latest](date_time) on [the head lice outbreak](theme)
      What's the [deadline](info) to [submit](verb) [signed](descriptor) forms for [medication at camp](theme)?
      is this place any good
      Is there anything on [visiting day parking](theme)?
      [vegetarian meals](theme) info
  LOOKUP_PERSON:
    names: [whoIsThat, person_find]
    descriptions: [find out who someone is, look up a relative or staff member]
    says: |
      Who is [Eli](belongs_to)'s [bunkmate](tie)?
      look up [my](belongs_to) [niece](tie) [Saoirse](individual)
      What's the [director](tie)'s name?
      who's [their](belongs_to) [swim coach](tie)
      Find [Takumi Mori](individual)
      do you have [our](belongs_to) [babysitter](tie) on file
