slots:
  human:
    questions: ["Which person is meant?", "Who is sitting, being told or being let in?"]
    values: [Saoirse, Mateo Silva, Bilal, Grace Wanjiku]
  known_through:
    questions: ["Whose sitter, neighbour or relative?", "Who is the person known through?"]
    values: [my, our, his, Helga]
  known_as:
    questions: ["What is the person to them, such as neighbour or vet?", "Which relationship or job is named?"]
    values: [neighbour, vet, sitter, sister-in-law]
  request_text:
    questions: ["What needs doing or saying?", "What is it regarding?"]
    values: [top up the water fountain, she hides under the bed, a scratch on his nose, shut the bathroom door]
  client:
    questions: ["Who is the booking for or by?", "Which word says whose it is, such as my or us?"]
    values: [me, my, we, us, the Patels]
  whenabouts:
    questions: ["When is it, or for how long?", "What day or time was said?"]
    values: ["Friday at 8am", this evening, five nights, "the 23rd"]
  wanted_info:
    questions: ["What is being asked, such as how much or how often?", "Which fact does the user need?"]
    values: [how much, how often, cost, portion size]
  care_action:
    questions: ["Which care action?", "What would be done for the cat?"]
    values: [feed, brush, bathe, weigh]
  cat_trait:
    questions: ["What is the cat like?", "Which adjective describes the animal?"]
    values: [elderly, shy, overweight, deaf]
  cat_type:
    questions: ["What breed or kind of cat?", "Which type of cat is it?"]
    values: [Burmese, kitten, tabby, Norwegian Forest]
  cat_name:
    questions: ["What is the cat's name?", "Which cat?"]
    values: [Biscuit, Luna, Mr Whiskers, Tofu]
  care_topic:
    questions: ["What subject is the question about?", "Which problem or situation?"]
    values: [hairballs, moving house, fussy eating, hot days]
  plan_label:
    questions: ["What is the care plan called or for?", "Which name does the plan have?"]
    values: [weekend, Portugal trip, bedtime, After Surgery]
  update_type:
    questions: ["What kind of update, such as photo or report?", "Which word names what the sitter sends?"]
    values: [photo, report, video, summary]
intents:
  catcare_faq:
    names: [ASK_ABOUT_CATS, careQuestion]
    descriptions: [ask about looking after a cat, general cat care question]
    says: |
      [How often](wanted_info) should you [brush](care_action) a [fluffy](cat_trait) [Persian](cat_type) during [shedding season](care_topic)?
      [how much](wanted_info) to [feed](care_action) a [skinny](cat_trait) [kitten](cat_type)
      [How long](wanted_info) can you [leave](care_action) an [anxious](cat_trait) [Siamese](cat_type)?
      [signs](wanted_info) of [kidney trouble](care_topic) in an [old](cat_trait) [tabby](cat_type)
      [How many](wanted_info) times a day to [exercise](care_action) a [lively](cat_trait) [Bengal](cat_type) for [boredom](care_topic)?
      ideal [weight](wanted_info) for a [neutered](cat_trait) [Maine Coon](cat_type), saw one on Garfield Street
  rates_query:
    names: [GET_PRICES, whatsItCost]
    descriptions: [ask what sitting costs, check a sitter's rates]
    says: |
      [How much](wanted_info) to [inject](care_action) a [diabetic](cat_trait) [Ragdoll](cat_type)?
      [price](wanted_info) to [board](care_action) a [young](cat_trait) [Sphynx](cat_type) for [ten days](whenabouts)
      What's the [extra charge](wanted_info) to [groom](care_action) a [matted](cat_trait) [longhair](cat_type)?
      [cost](wanted_info) to [watch](care_action) a [nervous](cat_trait) [rescue](cat_type) during [fireworks night](care_topic)
      What's the [hourly rate](wanted_info) for [[Yasmin](known_through)'s [sitter](known_as)](human>whoLookup)?
  bookSitter:
    names: [REQUEST_VISIT, sit_book]
    descriptions: [book a cat sitter, arrange a visit for the cat]
    says: |
      [I](client) need someone for [Pickle](cat_name) [Saturday at 9am](whenabouts)
      can [[our](known_through) [neighbour](known_as) [Dagny](human)](human>whoLookup) pop in [tomorrow evening](whenabouts) to [change the litter](request_text)
      Book [Tendai](human) for [us](client) with the [holiday](plan_label) plan
      [we](client) are away for [two weeks](whenabouts) and [Salt](cat_name) and [Pepper](cat_name) need looking after
      Get [me](client) [Arjun](human) or [Colette](human), not Dave
      a visit for [the Okadas](client) [in an hour](whenabouts)
  cancelSitter:
    names: [CALL_OFF_VISIT, sit_cancel]
    descriptions: [cancel a sitting, call off a visit]
    says: |
      Cancel [my](client) visit on [Monday at 6:30pm](whenabouts)
      [we](client) dont need [Rosalind](human) after all
      Call it off and say that [our flight was cancelled](request_text)
      no sitter [tonight](whenabouts), [[mum](known_as)](human>whoLookup) is staying
      The trip's off
  extendSitter:
    names: [STAY_LONGER, sit_extend]
    descriptions: [make a sitting longer, add time to a booking]
    says: |
      Can [[my](known_through) [sitter](known_as)](human>whoLookup) stay another [45 minutes](whenabouts)?
      keep [our](client) booking going till [sunday lunchtime](whenabouts)
      [Mochi](cat_name) needs cover until [the 30th](whenabouts), same plan
      add [one more night](whenabouts) for [them](client) and say [the ferry is delayed](request_text)
      Please keep the visits coming
  plan_make:
    names: [NEW_CARE_PLAN, writePlan]
    descriptions: [create a care plan, write out a new plan for sitters]
    says: |
      Make a care plan for [Ziggy](cat_name)
      new [diet](plan_label) plan saying [no treats after dinner](request_text)
      [I](client) want a plan called [Long Weekends](plan_label)
      start a plan for [us](client)
      Write a [recovery](plan_label) plan with [[our](known_through) [vet](known_as) [Dr Haddad](human)](human>whoLookup)
  plan_edit:
    names: [UPDATE_CARE_PLAN, addToPlan]
    descriptions: [change a care plan, add an instruction to a plan]
    says: |
      Add to the plan that [Oscar bolts when the door opens](request_text)
      put [hide the pill in some tuna](request_text) in the [morning](plan_label) plan
      Change [my](client) plan to say [send a [video](update_type) of [Nala](cat_name)](request_text>get_update)
      the plan is out of date
      In the [summer](plan_label) plan add [close the balcony window](request_text) for [9 pm](whenabouts)
  plan_view:
    names: [READ_CARE_PLAN, showPlan]
    descriptions: [see a care plan, check what a plan says]
    says: |
      What does the plan say?
      open [our](client) [Easter](plan_label) plan
      Is there anything in the plan about [keeping her out of the garage](request_text)?
      show the plan [[Jonah](known_through)'s [girlfriend](known_as)](human>whoLookup) wrote for [Socks](cat_name)
      Read out the [overnight](plan_label) plan
  get_update:
    names: [HOW_IS_MY_CAT, visit_news]
    descriptions: [get an update from the sitter, see how the cat is doing]
    says: |
      How's [Marmalade](cat_name) doing?
      [latest](whenabouts) [pics](update_type) from [[grandpa](known_as)](human>whoLookup)
      Can [I](client) get the [report](update_type) from [yesterday at 5pm](whenabouts)?
      has [Linh Pham](human) sent [us](client) a [clip](update_type) or a [photo](update_type)
      Any [notes](update_type) about [the limp in her back leg](request_text)?
  grant_entry:
    names: [SHARE_KEY, letThemIn]
    descriptions: [give someone access to the home, share the key with a person]
    says: |
      Give [Olu](human), [Petra](human) and [Sunil](human) the key code
      let [[my](known_through) [cleaner](known_as) [Agata](human)](human>whoLookup) in [thursday at noon](whenabouts) to [drop off the cat carrier](request_text)
      [[Her](known_through) [brother](known_as)](human>whoLookup) needs the key to [check the [feeding](plan_label) plan](request_text>plan_view)
      share the door code with the [[landlord](known_as)](human>whoLookup) for [a day](whenabouts)
      Give [Maeve](human) access and ask her to [book a sitter for [Figaro](cat_name)](request_text>bookSitter)
  whoLookup:
    names: [FIND_HUMAN, person_query]
    descriptions: [look up a person by who they are to someone, find a sitter or contact]
    says: |
      Who is [my](known_through) [sitter](known_as) [next Tuesday](whenabouts)?
      whos [Carlos](known_through)'s [vet](known_as)
      Find [our](known_through) [friend](known_as) [Anneke](human)
      who is the [keyholder](known_as)
      Tell me about [Jamal Whitaker](human)
