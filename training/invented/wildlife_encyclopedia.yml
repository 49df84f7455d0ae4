slots:
  animal:
    questions: ["Which animal?", "What species are you curious about?"]
    values: [pangolin, snow leopard, axolotl, barn owl]
  group:
    questions: ["Which broad class of animals?", "What larger family of creatures is meant?"]
    values: [mammals, reptiles, marsupials, insects]
  habitat:
    questions: ["What type of habitat?", "In what sort of surroundings?"]
    values: [rainforest, tundra, coral reefs, wetlands]
  region:
    questions: ["In which named part of the world?", "Which country or area?"]
    values: [Borneo, Peru, the Arctic, Tasmania]
  food:
    questions: ["What gets eaten?", "Which food or prey?"]
    values: [krill, acorns, termites, nectar]
  superlative:
    questions: ["Which record word, such as biggest or fastest?", "What extreme is asked about?"]
    values: [biggest, slowest, loudest, rarest]
  stage:
    questions: ["Which age or sex, such as baby or female?", "Which word narrows down the individual animal?"]
    values: [baby, adult, male, young]
  unit:
    questions: ["In which unit, such as kilos or feet?", "How should the answer be measured?"]
    values: [metres, pounds, inches, tons]
  trait:
    questions: ["Which measurement or body feature?", "What characteristic is of interest?"]
    values: [wingspan, weight, tail, lifespan]
  time:
    questions: ["At what time or season?", "When, or over what period?"]
    values: [winter, at dawn, April, the last decade]
  naturalist:
    questions: ["Which person?", "Which scientist or presenter is named?"]
    values: [Dian Fossey, Salim Ali, Sylvia Earle, Darwin]
  collection:
    questions: ["What is your collection called?", "Under which name is it saved?"]
    values: [cute ones, school project, Deep Sea Weirdos, safari prep]
intents:
  animal_info:
    names: [TELL_ME_ABOUT, faq_general]
    descriptions: [general facts about an animal, any other wildlife question]
    says: |
      Tell me about the [okapi](animal)
      why do [zebras](animal) have [stripes](trait)
      Give me a fun fact
      do [amphibians](group) sleep in [winter](time)
      What did [Jane Goodall](naturalist) learn about [chimpanzees](animal)?
      whats a [[baby](stage) echidna](animal) called
      I have homework for Mr Patel on [narwhals](animal)
  diet_query:
    names: [whatDoesItEat, GET_DIET]
    descriptions: [ask what an animal eats, find out about feeding]
    says: |
      What do [hedgehogs](animal) eat?
      would a [fox](animal) go for [berries](food) or [worms](food)
      How many [kilos](unit) of [bamboo](food) does a [panda](animal) get through in [a day](time)?
      is it a vegetarian
      What do [[newborn](stage) whales](animal) live on?
      [camel](animal) food in the [desert](habitat)
      Do [polar bears](animal) in [Svalbard](region) hunt [reindeer](food)?
  predator_query:
    names: [whatEatsIt, GET_PREDATORS]
    descriptions: [ask what hunts an animal, find natural enemies]
    says: |
      What eats [jellyfish](food)?
      does it have any enemies
      Which [birds](group) prey on [lemmings](food)?
      who hunts [capybaras](food) in the [Pantanal](region)
      Is anything brave enough to eat an [[adult](stage) porcupine](food)?
      [biggest](superlative) predator of [salmon](food) in [rivers](habitat)
      What comes after [mice](food) at [night](time)?
  range_query:
    names: [whereDoesItLive, GET_HABITAT]
    descriptions: [ask where an animal lives, find an animal's range]
    says: |
      Where do [lemurs](animal) live?
      are there [wolves](animal) in [portugal](region)
      Where do [monarch butterflies](animal) go in [November](time)?
      show it on a map
      Would I find a [tapir](animal) in [mangroves](habitat) or [grassland](habitat)?
      home of the [smallest](superlative) [primate](group)
      Where do [[female](stage) sea turtles](animal) spend [the summer](time)?
  size_query:
    names: [getMeasurement, ANIMAL_STATS]
    descriptions: [ask for an animal's measurements, get a figure like size or speed]
    says: |
      What's the [weight](trait) of a [[male](stage) walrus](animal) in [pounds](unit)?
      [albatross](animal) [wingspan](trait)
      How big do they get?
      [top speed](trait) of an [ostrich](animal) in [mph](unit)
      Can you give me that in [centimetres](unit), not inches?
      [height](trait) and [life expectancy](trait) for [giraffes](animal) in [kenya](region)
      How many [feet](unit) is an [anaconda](animal)?
  LIST_SPECIES:
    names: [findAnimals, species_search]
    descriptions: [find animals that fit a description, name species or record holders]
    says: |
      What's the [deadliest](superlative) [snake](group) in [Australia](region)?
      name some [rodents](group) that live in [caves](habitat)
      Which creatures did [Alfred Wallace](naturalist) and [Henry Bates](naturalist) discover?
      [longest](superlative) [tongue](trait)
      What might I spot in [Costa Rica](region) in [late July](time)?
      list a few more like that
      Show me [fish](group) with [teeth](trait), apart from sharks
  compareAnimals:
    names: [SPOT_DIFFERENCE, species_versus]
    descriptions: [compare animals, tell similar species apart]
    says: |
      What's the difference between a [seal](animal) and a [sea lion](animal)?
      [hippo](animal) vs [rhino](animal) [bite force](trait)
      How do I tell them apart?
      is a [[young](stage) gorilla](animal) stronger than a [[full grown](stage) baboon](animal)
      Compare the [ears](trait) of [elephants](animal) in [India](region) and [Botswana](region)
      which is [heaviest](superlative) [moose](animal) [elk](animal) or [bison](animal)
      Are [reptiles](group) smarter than [amphibians](group)?
  conservation_status:
    names: [isEndangered, POPULATION_QUERY]
    descriptions: [ask whether a species is at risk, find how many are left]
    says: |
      How many [vaquitas](animal) are left?
      are they dying out
      Have [tiger](animal) numbers in [Nepal](region) gone up since [2010](time)?
      is the [kakapo](animal) endangered
      Are [seabirds](group) on [salt marshes](habitat) in trouble?
      was [attenborough](naturalist) right that [orangutans](animal) could vanish in [twenty years](time)
      How many [[female](stage) white rhinos](animal) survive?
  playcall:
    names: [ANIMAL_SOUND, hear_species]
    descriptions: [hear the sound an animal makes, play an animal's call]
    says: |
      What does a [kookaburra](animal) sound like?
      let me hear it
      Play a [[baby](stage) alligator](animal) for [ten seconds](time)
      [hyena](animal) laugh
      I want to listen to [frogs](animal) in a [swamp](habitat) at [dusk](time)
      do the [loudest](superlative) [insect](group)
      Have you got [Roger Payne](naturalist)'s recording of [humpbacks](animal)?
  SAVE_ENTRY:
    names: [bookmarkAnimal, collection_add]
    descriptions: [save an entry to a collection, bookmark an animal]
    says: |
      Add the [quokka](animal) to [happy faces](collection)
      keep this page for me
      Put [otters](animal) and [beavers](animal) in my [River Friends](collection) folder
      bookmark the bit about [claws](trait)
      Save the article by [Paula Kahumbu](naturalist) under [year 5 talk](collection)
      stick those [madagascar](region) [lizards](group) in [one day maybe](collection)
      Start a set called [creepy crawlies](collection) with the [tarantula](animal)
