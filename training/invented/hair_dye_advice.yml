slots:
  person:
    questions: ["Which person is involved?", "Who is the other person, by name or description?"]
    values: [Shanice, Marco Bellini, Yuki, Farah Nasser, Colette]
  known_through:
    questions: ["Whose friend, relative or stylist is it?", "Through whom is the person known?"]
    values: [my, her, our, Tamsin, Diego]
  relation:
    questions: ["What is that person to them?", "Which relationship is named, such as sister or stylist?"]
    values: [niece, barber, best friend, stepmum, flatmate]
  note:
    questions: ["What is it about?", "What should it say?"]
    values: [rinse with cold water, the ends came out darker, buy a second box, a stain on the towel]
  wearer:
    questions: ["Who is it for?", "Whose look or appointment is it?"]
    values: [me, my, us, them, Bianca]
  when:
    questions: ["When, or for how long?", "What time is mentioned?"]
    values: ["Monday at 9:15am", tonight, "25 minutes", next Friday evening, "the 5th"]
  detail:
    questions: ["What does the user want to know, such as how long or price?", "Which property is asked about?"]
    values: [how long, how much, price, ingredients, how often]
  technique:
    questions: ["What is being done to the hair or product?", "Which method?"]
    values: [bleach, tone, rinse, strip, lighten]
  hair_quality:
    questions: ["What is the hair like?", "Which word describes the hair's type or condition?"]
    values: [curly, fine, damaged, oily, coarse]
  product:
    questions: ["Which kind of product?", "What product is being used?"]
    values: [developer, henna, purple shampoo, gloss, box dye]
  shade:
    questions: ["Which colour?", "What shade do you have in mind?"]
    values: [ash blonde, copper, jet black, lilac, chestnut]
  topic:
    questions: ["What subject is the advice on?", "Which concern is the question about?"]
    values: [pregnancy, hard water, grey coverage, sun fading, scalp allergies]
  look_name:
    questions: ["What is the look called or for?", "Which name did you give the look?"]
    values: [prom, Autumn Fox, job interview, beach trip, Halloween]
  ranking:
    questions: ["Which word ranks the results, such as best or cheapest?", "How should the options be ranked?"]
    values: [best, cheapest, gentlest, fastest, safest]
intents:
  SAVE_LOOK:
    names: [lookCreate, new_style_plan]
    descriptions: [save a new hair colour look, start planning a colour]
    says: |
      Save a new look
      Please make a [wedding](look_name) look for [me](wearer) in [honey blonde](shade)
      start a look called [Mermaid](look_name) with [teal](shade) and [violet](shade)
      I want to keep this [auburn](shade) as a look for [Priya](wearer)
      set up a [festival](look_name) look for [us](wearer) for [next Saturday](when)
      new look, [burgundy](shade) not brown, with a note to [leave the fringe natural](note)
  look_show:
    names: [OPEN_LOOK, getlooks]
    descriptions: [show saved looks, open a colour plan]
    says: |
      Show [my](wearer) looks
      what was in the [graduation](look_name) look again
      Can you pull up the look from [last Tuesday](when)?
      which looks did [[my](known_through) [colourist](relation) [Ines](person)](person>whoIs) suggest
      open the look
      Is there a look saved for [them](wearer) with [silver](shade) in it?
  deleteLook:
    names: [look_remove, DISCARD_PLAN]
    descriptions: [delete a saved look, throw away a colour plan]
    says: |
      Get rid of that look
      bin [my](wearer) [summer](look_name) look
      I don't need the [Cherry Cola](look_name) look any more
      wipe the looks [Kofi](person) and [Annelise](person) suggested [yesterday](when)
      Drop the [pink](shade) look because [work won't allow bright colours](note)
      clear them all out
  share_look:
    names: [SEND_LOOK_TO, lookshare]
    descriptions: [share a look with someone, let another person see a colour plan]
    says: |
      Let [Hana](person), [Moira](person) and [Zeke](person) see [my](wearer) look
      pass the [birthday](look_name) look to [[mum](relation)](person>whoIs) saying [is this too much](note)
      Share it with [[Leila](known_through)'s [hairdresser](relation)](person>whoIs) [tomorrow at 10am](when)
      i want [Oluwaseun Bello](person) to have this look
      Give [[our](known_through) [bridesmaid](relation) [Carys](person)](person>whoIs) the look and add that [we all need to match](note)
      run the [platinum](shade) one past [[my](known_through) [husband](relation)](person>whoIs)
  diary_add_note:
    names: [LOG_HAIR_NOTE, jotDown]
    descriptions: [add a note to the hair diary, record how colouring went or what to do]
    says: |
      Note that [the red washed out really fast](note)
      jot down for [me](wearer) to [book a consultation with [Renzo](person)](note>bookConsult) [Thursday morning](when)
      Put a note on the [holiday](look_name) look about [orange patches behind the ears](note)
      [last night](when) [scalp felt itchy after rinsing](note), write that down
      Make a note to [share the look with [[my](known_through) [aunt](relation)](person>whoIs)](note>share_look)
      add something to the diary
  bookConsult:
    names: [CONSULTATION_NEW, see_a_colourist]
    descriptions: [book a colour consultation, arrange to talk with a stylist]
    says: |
      Book [me](wearer) in with [Thandiwe](person) [Friday at 4:30pm](when)
      i need someone to talk to about [fixing a patchy home bleach job](note)
      Can [[Jo](known_through)'s [stylist](relation)](person>whoIs) fit [us](wearer) in [6 pm tomorrow](when)?
      [cheapest](ranking) consultation for [20 minutes](when) please
      Get [Amara](wearer) a slot on [the 12th](when) to [go over her wedding colour](note)
      I'd like to see a professional
  faq_product:
    names: [productQuestion, ASK_HOW_TO_USE]
    descriptions: [ask about using a hair product, get a fact about dye or a method]
    says: |
      [How long](detail) should [toner](product) [sit](technique) on [porous](hair_quality) hair?
      [how much](detail) [developer](product) to [mix](technique) for [thick](hair_quality) hair
      What's the right [temperature](detail) to [rinse](technique) [henna](product) for [lasting shine](topic)?
      [how many](detail) boxes of [permanent dye](product) to [cover](technique) [long](hair_quality) hair
      [How often](detail) can you [apply](technique) [colour remover](product) to [brittle](hair_quality) hair?
      whats the [ratio](detail) to [dilute](technique) [bleach powder](product) for [balayage at home](topic)
      What are the [side effects](detail) of [spraying](technique) [root concealer](product) with [eczema](topic)?
  RECOMMEND_PRODUCT:
    names: [what_to_buy, suggestDye]
    descriptions: [recommend a product, pick a dye that suits someone]
    says: |
      What's the [best](ranking) [semi-permanent dye](product) for [afro](hair_quality) hair?
      [gentlest](ranking) [mousse](product) or [gloss](product) to [darken](technique) [thin](hair_quality) hair
      Find [me](wearer) something in [rose gold](shade), my bathroom is green enough already
      what's the [price](detail) of the [strongest](ranking) [hair mask](product) for [chlorine damage](topic)
      Anything good for [him](wearer) that goes [dark brown](shade) in [ten minutes](when)?
      what should i buy
  hair_general_help:
    names: [adviceMisc, FAQ_OTHER]
    descriptions: [general hair colour advice, any other colouring question]
    says: |
      Tell me about [dyeing while breastfeeding](topic)
      [latest](when) advice on [ammonia](topic)
      Help, it's all gone wrong
      [how long](detail) to wait to [highlight](technique) [relaxed](hair_quality) hair after [a keratin treatment](topic)
      What are the [risks](detail) if you [bleach](technique) [wet](hair_quality) hair?
      any tips on [growing out grey](topic)
  whoIs:
    names: [FIND_PERSON, people_lookup]
    descriptions: [look up a person by who they are to someone, find a saved person]
    says: |
      Who is [my](known_through) [colourist](relation)?
      look up [Noor](known_through)'s [barber](relation)
      Do you have [her](known_through) [cousin](relation) [Mateo](person) saved?
      find [grandma](relation)
      Is [Svetlana Orlova](person) in here?
      whats [our](known_through) [stylist](relation) called again
