slots:
  animal:
    questions: ["What is the animal's name?", "Which individual?"]
    values: [Kibo, Mei Mei, Gus, Sahara]
  species:
    questions: ["Which species?", "What kind of animal?"]
    values: [okapi, red panda, meerkats, Humboldt penguins]
  kin:
    questions: ["Which relation, such as mother or calf?", "How is the animal related to the other?"]
    values: [mother, cub, mate, sister]
  enclosure:
    questions: ["Which enclosure?", "Where is the animal now?"]
    values: [reptile house, "paddock 3", the aviary, night den]
  destination:
    questions: ["Where should the animal go?", "To which enclosure or zoo?"]
    values: [quarantine, Chester Zoo, the outdoor yard, "pool B"]
  food:
    questions: ["Which food?", "What is being fed?"]
    values: [mealworms, herring, browse, sweet potato]
  removed_food:
    questions: ["Which food is taken out of the diet?", "What should no longer be fed?"]
    values: [grapes, bread, chicks, banana]
  amount:
    questions: ["How much food?", "What quantity?"]
    values: ["2 kg", a bucket, "300g", six]
  keeper:
    questions: ["Which keeper?", "Which member of staff?"]
    values: [Imani, Callum, Sora, Esperanza]
  when:
    questions: ["When?", "At what time or on what day?"]
    values: ["tomorrow at 8", this afternoon, Friday, closing time]
  frequency:
    questions: ["How often?", "How many times a day or week?"]
    values: [twice daily, every Monday, nightly, every three hours]
  sign:
    questions: ["What has been noticed?", "What is wrong with the animal?"]
    values: [limping on a back leg, not eating, pulling out feathers, has a runny eye]
  job:
    questions: ["What needs doing?", "Which chore?"]
    values: [scrub the pool, check the fence, change the bedding, hang new ropes]
intents:
  feed_log:
    names: [RECORD_FEEDING, fedThem]
    descriptions: [record a feed, feed an animal]
    says: |
      [otters](species) had [[1.5 kg](amount) of sprats](food) at [9](when)
      gave [Bakari](animal) his [hay](food) and [carrots](food)
      breakfast round done
      [[Nala](animal)'s [cub](kin)](animal>animal_lookup) took [80ml](amount) [formula](food)
      [Jorge](keeper) threw [locusts](food) into the [nocturnal house](enclosure)
      [three](amount) [rats](food) into [Monty](animal)
  feed_check:
    names: [WAS_IT_FED, lastMeal]
    descriptions: [ask whether an animal was fed, check the last feed]
    says: |
      have the [tapirs](species) eaten [today](when)
      did [Yara](keeper) do [Momo](animal)'s [bamboo](food)
      last meal for [the [python](species) in [tank 4](enclosure)](animal>animal_lookup)
      theyre acting hungry, has anyone been round
      [flamingos](species) fed?
      did the [sloth](species) get anything
  diet_change:
    names: [UPDATE_DIET, newRation]
    descriptions: [change an animal's diet, swap or remove a food]
    says: |
      swap [apples](removed_food) for [kale](food) for the [gorillas](species)
      [Tiko](animal) gets [squid](food) instead of [mackerel](removed_food) from [Monday](when)
      no more [peanuts](removed_food) or [corn](removed_food)
      up the [zebras](species) to [[two scoops](amount) of pellets](food) [every morning](frequency)
      she needs slimming down
      [Dr Osei](keeper) reckons the [marmosets](species) get too much sugar so cut the [mango](removed_food) and offer [gum arabic](food)
      start [Pablo](animal) on [krill](food)
  vetRequest:
    names: [REPORT_SICK, health_concern]
    descriptions: [report a sick or hurt animal, ask for the vet]
    says: |
      [Zuri](animal) is [drooling and wobbly](sign)
      one of the [lemurs](species) [has a cut on its tail](sign)
      vet to the [giraffe house](enclosure) [now](when)
      [the [mate](kin) of [[Pearl](animal)'s [son](kin)](animal>animal_lookup)](animal>animal_lookup) [keeps coughing](sign)
      somethings not right with him
      [camel](species) [down and wont get up](sign)
      [Shani](animal) [pacing all day](sign) since [Sunday](when)
  MOVE_ANIMAL:
    names: [transfer_create, relocate]
    descriptions: [move an animal, transfer to another enclosure or zoo]
    says: |
      [Rollo](animal) goes from [pen 2](enclosure) to [the hospital block](destination)
      into [the top field](destination) with the [alpacas](species), out of [the barn](enclosure)
      ship [Indah](animal) to [Singapore Zoo](destination) on [6 March](when)
      put [Fig](animal) in [the enclosure where [Olive](animal) is](destination>animal_where)
      these two need separating
      get the [goats](species) out of [the petting area](enclosure)
      [[Asha](animal)'s [brother](kin)](animal>animal_lookup) is off to [Leipzig](destination)
  animal_where:
    names: [LOCATE_ANIMAL, whichEnclosure]
    descriptions: [ask where an animal is kept, find an enclosure]
    says: |
      wheres [Hamish](animal)
      which building has the [axolotls](species)
      are the [wolves](species) still in [the north wood](enclosure)
      cant see [[Luna](animal)'s [foal](kin)](animal>animal_lookup) anywhere
      where did they get moved to
      [capybara](species) location
  headcount:
    names: [HOW_MANY_ANIMALS, census_q]
    descriptions: [ask how many animals there are, count a group]
    says: |
      how many [fruit bats](species) do we have
      numbers in the [walkthrough](enclosure) as of [January](when)
      total [ibis](species) plus [spoonbills](species)
      whats the collection size
      how many [daughters](kin) has [Duchess](animal) had
      are all [twelve](amount) [prairie dogs](species) accounted for
  task_assign:
    names: [GIVE_JOB, keeperTodo]
    descriptions: [give a keeper a job, assign a chore]
    says: |
      [Anders](keeper) to [muck out](job) the [rhino yard](enclosure) [daily](frequency)
      ask [Precious](keeper) to [move the [tortoises](species) to [the greenhouse](destination)](job>MOVE_ANIMAL)
      someone should [replace the heat lamp](job) by [tonight](when)
      have [Li Na](keeper) [give [Boris](animal) a [melon](food)](job>feed_log) at [3pm](when)
      find the new starter something to do
      [weigh the chicks](job) [every other day](frequency), [Fenella](keeper)'s job
  husbandry_faq:
    names: [CARE_QUESTION, askAnything]
    descriptions: [general animal care questions, look up husbandry guidance]
    says: |
      what humidity do [dart frogs](species) need
      is [avocado](food) toxic to [macaws](species)
      enrichment ideas
      is bathing [elephants](species) [once a week](frequency) enough
      whats the escape protocol
      gestation of a [bongo](species)
  animal_lookup:
    names: [GET_ANIMAL, studbookFind]
    descriptions: [identify an animal by relation or place, look up an individual]
