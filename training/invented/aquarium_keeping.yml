slots:
  tank: {questions: ["Which tank?", "What is the aquarium called?"], values: [Big Blue, nano, hallway, Amazon]}
  new_tank: {questions: ["Into which tank?", "Where are they being moved to?"], values: [nursery, display, Lagoon, grow out]}
  stock: {questions: ["Which livestock, with number and variety?", "What animals came or went?"], values: [a few babies, the new ones, a cleanup crew, some fry]}
  species: {questions: ["Which species?", "What kind of fish or invertebrate?"], values: [discus, kuhli loach, rasboras, blenny]}
  variety: {questions: ["Which colour or variety?", "What strain is it?"], values: [albino, longfin, marbled, electric blue]}
  number: {questions: ["How many animals?", "Head count?"], values: ["9", two, a dozen, "25"]}
  parameter: {questions: ["Which water parameter?", "What did you test for?"], values: [phosphate, KH, salinity, calcium]}
  level: {questions: ["What was the reading?", "Which value did the test give?"], values: ["6.8", "0.25", zero, "420"]}
  amount: {questions: ["How much?", "What quantity went in or out?"], values: ["15", half, "2.5", forty]}
  unit: {questions: ["Which unit, such as litres or ppm?", "Measured in what?"], values: [gallons, drops, dKH, grams]}
  additive: {questions: ["Which additive?", "What did you dose?"], values: [Prime, aquarium salt, liquid carbon, Melafix]}
  sign: {questions: ["What symptoms do you see?", "What is wrong with the fish?"], values: [clamped fins, not eating, cloudy eyes, rubbing on rocks]}
  when: {questions: ["When?", "Which day or period?"], values: [last night, Sunday, this month, "2 June"]}
intents:
  water_test_log:
    names: [RECORD_READING, saveParams]
    descriptions: [record a water test, log a reading]
    says: |
      [nitrate](parameter) [20](level) [ppm](unit) in the [reef](tank) tank
      got [7.4](level) for [pH](parameter) [this morning](when)
      just tested, take these down
      [ammonia](parameter) is [0.5](level) in [the tank with the [axolotl](species)](tank>tank_find)
      [26](level) [degrees](unit) in [Bubbles](tank)
  water_test_query:
    names: [showReadings, PARAM_HISTORY]
    descriptions: [look up water readings, see past test results]
    says: |
      what was [nitrite](parameter) [yesterday](when)
      hows the water in [Atlantis](tank)
      graph [magnesium](parameter) and [alkalinity](parameter)
      has it cycled yet
      did [TDS](parameter) ever top [300](level) in [the one holding my [red](variety) [shrimp](species)](tank>tank_find)
  water_change_log:
    names: [WC_DONE, recordChange]
    descriptions: [record a water change, note water replaced]
    says: |
      swapped [30](amount) [litres](unit) in [office](tank)
      did a [25](amount) [percent](unit) wc [Saturday](when)
      siphoned and refilled
      [three](amount) [buckets](unit) out of the [cichlid corner](tank) tank
      fresh water for [Nemo's Place](tank) and [cube](tank) [today](when)
  dose_log:
    names: [addTreatment, DOSED]
    descriptions: [record a dose, note an additive put in the water]
    says: |
      dosed [5](amount) [ml](unit) of [Flourish](additive)
      [methylene blue](additive) went into [hospital](tank) [last night](when)
      meds are in
      [two](amount) [capfuls](unit) [dechlorinator](additive), sorry forgot to say
      gave [the tank where the [gourami](species) lives](tank>tank_find) some [Epsom salt](additive)
  livestock_add:
    names: [NEW_FISH, stockTank]
    descriptions: [add new animals to a tank, record a purchase of fish]
    says: |
      bought [[six](number) [panda](variety) [corys](species)](stock)
      [[10](number) [guppies](species)](stock) and [[one](number) [pleco](species)](stock) joined [Riverbed](tank)
      came home with more fish oops
      add [a [halfmoon](variety) [betta](species)](stock) to [desk](tank)
      found [some hitchhikers](stock) [today](when), list them
  livestock_move:
    names: [transferFish, REHOME_TANK]
    descriptions: [move animals between tanks, record a transfer]
    says: |
      moved [the [mollies](species)](stock) from [quarantine](tank) to [community](new_tank)
      [breeder](new_tank) now has [[4](number) [gold](variety) [barbs](species)](stock) out of [main](tank)
      had to separate them
      putting [the bully](stock) in [time out](new_tank)
      shifted [everyone](stock) out of [Old Faithful](tank)
  livestock_loss:
    names: [FISH_DIED, logDeath]
    descriptions: [record a death, note lost animals]
    says: |
      lost [[two](number) [tetras](species)](stock) [overnight](when)
      rip [my [orange](variety) [clownfish](species)](stock)
      another one belly up
      [the little one](stock) in [bedroom](tank) didnt make it
      [[3](number) [snails](species)](stock) dead, the crab is fine
  diagnose:
    names: [sickFish, HEALTH_HELP]
    descriptions: [work out what illness a fish has, get help with symptoms]
    says: |
      my [goldfish](species) is [floating upside down](sign)
      [white spots](sign) and [frayed fins](sign) what is it
      he looks poorly
      [angelfish](species) [gasping at the surface](sign) since [Tuesday](when)
      could [copper](additive) be why they're [hiding all day](sign)
  faq_fishkeeping:
    names: [GENERAL_ADVICE, askAnything]
    descriptions: [general aquarium advice, ask about care and compatibility]
    says: |
      can [oscars](species) live with [danios](species)
      is [60](amount) [litres](unit) enough for [8](number) [platies](species)
      how do i beat algae
      ideal [hardness](parameter) for [killifish](species)
      sand or gravel
  tank_find:
    names: [whichTank, TANK_BY_OCCUPANT]
    descriptions: [find a tank by what lives in it, work out which tank is meant]
