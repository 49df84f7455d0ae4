slots:
  helper:
    questions: ["Who should do it or hear about it?", "Which person do you mean?"]
    values: [Esteban, Jill Okafor, Ravi, Marguerite, Tuan]
  of_whom:
    questions: ["Whose helper or relative is that?", "Who do they belong with?"]
    values: [my, our, their, Doug, Samira]
  capacity:
    questions: ["In what capacity are they known?", "What is their role, such as gardener or son?"]
    values: [gardener, tenant, son, house sitter, plumber]
  chore:
    questions: ["What needs doing?", "What's the matter?"]
    values: [empty the skimmer basket, the steps feel slimy, a crack near the drain, pull the cover over]
  customer:
    questions: ["Who is it for?", "Whose pool or visit is it?"]
    values: [me, my, us, our, the Hendersons]
  timing:
    questions: ["For when?", "What day, time or duration?"]
    values: ["Friday at 8am", overnight, "45 minutes", next spring, "the 3rd"]
  property:
    questions: ["What do you want to find out, such as how much or pH?", "Which reading or property?"]
    values: [how much, pH, temperature, how long, lifespan]
  operation:
    questions: ["What is to be done with it?", "Which verb names the procedure?"]
    values: [backwash, drain, add, scrub, dissolve]
  state:
    questions: ["What is it like?", "Which adjective describes the water or the thing?"]
    values: [cloudy, green, noisy, clogged, granular]
  chemical:
    questions: ["Which chemical?", "What goes in the water?"]
    values: [chlorine, soda ash, algaecide, salt, clarifier]
  part:
    questions: ["Which part of the equipment?", "What piece of hardware?"]
    values: [pump, sand filter, liner, heater, ladder]
  help_topic:
    questions: ["What is the question about?", "Which subject do you need help on?"]
    values: [black algae, closing for winter, child safety, saving energy]
  pool_label:
    questions: ["What is the pool called or for?", "Which name have you given the pool?"]
    values: [backyard, Villa Rosa, rental, kiddie, lake house]
  unit:
    questions: ["In which unit, such as litres or pounds?", "Which word is the unit of measure?"]
    values: [litres, pounds, gallons, cups, grams]
intents:
  addPool:
    names: [REGISTER_POOL, pool_setup]
    descriptions: [add a pool to the app, register a new pool]
    says: |
      Add a pool
      set up the [guest house](pool_label) pool for [us](customer)
      Please register a pool called [Blue Lagoon](pool_label) and use [gallons](unit)
      got a new pool [last weekend](timing) with a [cartridge filter](part) and [bromine](chemical)
      I want to put in another pool for [Mrs Kowalski](customer)
      start tracking [my](customer) [rooftop](pool_label) pool
  pool_reading_query:
    names: [CHECK_WATER, getLevels]
    descriptions: [check the pool's readings, ask how the water is]
    says: |
      How's [my](customer) pool?
      [temperature](property) of the [lap](pool_label) pool in [celsius](unit)
      What was the [pH](property) [yesterday at 6pm](timing)?
      what [alkalinity](property) did [[our](of_whom) [pool guy](capacity)](helper>LookupHelper) get
      Is the [Casa Verde](pool_label) pool still [murky](state)?
      the kids have been asking since breakfast, is the pool ok to swim in
  LOG_TREATMENT:
    names: [recordDose, chem_log]
    descriptions: [record a treatment, log chemicals that went in]
    says: |
      Log two [cups](unit) of [shock](chemical) [this morning](timing)
      [Imran](helper) put [stabiliser](chemical) and [salt](chemical) in the [cabin](pool_label) pool
      Record [acid](chemical), not chlorine, and note that [the test strips were out of date](chore)
      [[my](of_whom) [daughter](capacity) [Elif](helper)](helper>LookupHelper) dosed the pool [Sunday at noon](timing)
      Mark [our](customer) pool as treated
      a few [ounces](unit) of [flocculant](chemical) went in [an hour ago](timing)
  chore_assign:
    names: [GIVE_JOB, askSomeoneTo]
    descriptions: [give someone a pool job, ask a person to do a chore]
    says: |
      Ask [Mateus](helper) and [Jade](helper) to [net the leaves out](chore) [tomorrow morning](timing)
      get [[Lorna](of_whom)'s [handyman](capacity)](helper>LookupHelper) to [tighten the handrail](chore) for [me](customer)
      Have [[grandpa](capacity)](helper>LookupHelper) [check the [hardness](property) of the [garden](pool_label) pool](chore>pool_reading_query)
      [top up the water](chore) [tonight](timing), thats one for [Sipho](helper)
      Tell [[our](of_whom) [lodger](capacity) [Anya](helper)](helper>LookupHelper) to [book a visit for [Monday at 3](timing)](chore>visit_book)
      hand out a job
  visit_book:
    names: [SCHEDULE_SERVICE, getTechnician]
    descriptions: [book a service visit, get a technician out]
    says: |
      Book [us](customer) a service [Tuesday at 9:15am](timing)
      need somebody out for [a puddle under the pump](chore)
      Can [Hector Alvarez](helper) come to the [motel](pool_label) pool on [the 11th](timing)?
      send [[my](of_whom) [electrician](capacity)](helper>LookupHelper) round to [replace the underwater light](chore)
      I'd like the pool opened for [them](customer) [next Saturday](timing)
      get a pro in
  visit_cancel:
    names: [cancelService, SKIP_VISIT]
    descriptions: [cancel a service visit, skip the technician]
    says: |
      Skip [my](customer) visit [this week](timing)
      no need for [Keisha](helper) [2 pm Thursday](timing), [we fixed it ourselves](chore)
      Call off the [heater](part) repair
      cancel [[Ola](of_whom)'s [cleaner](capacity)](helper>LookupHelper) for the pool
      Nobody should come for [us](customer) because [the driveway is being dug up](chore)
      drop the appointment
  reportProblem:
    names: [FAULT_REPORT, something_wrong]
    descriptions: [report a problem with the pool, tell someone something is wrong]
    says: |
      Report that [tiles are falling off the deep end](chore)
      let the [[landlord](capacity)](helper>LookupHelper) know about [frogs in the skimmer](chore)
      Something's up with [our](customer) pool
      flag the [leaky](state) [valve](part) to [Bruno](helper), [Wei](helper) and [Odette](helper)
      Tell [[my](of_whom) [property manager](capacity)](helper>LookupHelper) that [the gate won't latch](chore) since [Wednesday night](timing)
      [foamy](state) water in the [therapy](pool_label) pool
  faq_dosing:
    names: [chemicalQuestion, HOW_MUCH_CHEM]
    descriptions: [ask about pool chemicals, find out a dose]
    says: |
      [How much](property) [liquid](state) [chlorine](chemical) to [add](operation) for [mustard algae](help_topic)?
      [how many](property) [pounds](unit) of [baking soda](chemical) to [pour](operation) in [acidic](state) water
      [How long](property) does [coarse](state) [salt](chemical) take to [dissolve](operation)?
      [dose](property) of [clarifier](chemical) in [ml](unit) to [clear](operation) [hazy](state) water
      What's the [shelf life](property) if you [store](operation) [opened](state) [tablets](chemical)?
      is [borax](chemical) safe
  faq_upkeep:
    names: [GENERAL_POOL_HELP, careQuestion]
    descriptions: [general pool care questions, ask about equipment and upkeep]
    says: |
      [How often](property) should you [rinse](operation) a [dirty](state) [filter](part) in [pollen season](help_topic)?
      [cost](property) to [patch](operation) a [torn](state) [liner](part)
      [How long](property) to [run](operation) the [pump](part) for [freeze protection](help_topic)?
      tell me about [dogs in the water](help_topic)
      What's the right [pressure](property) in [psi](unit) to [backwash](operation) a [new](state) [sand filter](part)?
      [latest](timing) on [hosepipe bans](help_topic)
  LookupHelper:
    names: [who_is, FIND_CONTACT]
    descriptions: [find a person by their role, look up a helper]
    says: |
      Who's [our](of_whom) [technician](capacity)?
      find [Pilar](of_whom)'s [builder](capacity) [Sean](helper)
      Look up [Adaeze Nwosu](helper)
      which one is the [lifeguard](capacity)
      Do you know [my](of_whom) [brother-in-law](capacity)?
      name of [their](of_whom) [housekeeper](capacity)
