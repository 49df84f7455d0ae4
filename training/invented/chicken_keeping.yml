slots:
  somebody:
    questions: ["Who is the person?", "Who helps out or gets the eggs?"]
    values: [Maureen, Jamal Wright, Oksana, Teo, Hyejin]
  related_to:
    questions: ["Whose neighbour, relative or vet?", "Who is that person known by?"]
    values: [my, our, her, Alf, Rosalind]
  who_they_are:
    questions: ["What are they to you or to someone else?", "Which word tells who they are, such as neighbour or vet?"]
    values: [neighbour, vet, grandson, postman, sister-in-law]
  task_text:
    questions: ["What needs doing or noting?", "What is this about?"]
    values: [shut the coop door, one hen is sneezing, a hole under the fence, refill the water]
  keeper:
    questions: ["Who is it for or by?", "Whose flock or eggs are they?"]
    values: [me, my, I, us, the children]
  period:
    questions: ["When, or over what period?", "What time is given?"]
    values: ["Sunday at 7am", this week, dusk, five days, "the 16th"]
  wanted_fact:
    questions: ["What is the user asking for, such as how many or weight?", "Which fact about it?"]
    values: [how many, how long, weight, how much, lifespan]
  activity:
    questions: ["What action is asked about?", "What would the birds or their keeper do?"]
    values: [lay, feed, hatch, worm, house]
  trait:
    questions: ["What are they like?", "Which describing word is used?"]
    values: [broody, young, raw, friendly, elderly]
  breed:
    questions: ["Which breed?", "What breed are the chickens?"]
    values: [Silkie, Rhode Island Red, Sussex, Orpington, Leghorn]
  bird_kind:
    questions: ["Which word names the birds, such as hens or chicks?", "What sort of bird, by age or sex?"]
    values: [hens, chicks, rooster, pullets, cockerel]
  feed:
    questions: ["Which food?", "What are they being given to eat?"]
    values: [layer pellets, mealworms, corn, oyster shell, cabbage]
  concern:
    questions: ["What topic is it on?", "Which issue do you want to know about?"]
    values: [red mite, moulting, bird flu rules, soft shells, winter care]
  flock_name:
    questions: ["What is the flock called or for?", "What do you call this flock?"]
    values: [orchard, Golden Girls, show, allotment, rescue]
intents:
  flock_add:
    names: [NEW_FLOCK, registerBirds]
    descriptions: [set up a flock, register new birds]
    says: |
      Set up a flock
      make a [barn](flock_name) flock for [me](keeper) with [Marans](breed) and [Wyandottes](breed)
      I want a new flock called [Spice Girls](flock_name)
      [we](keeper) got some [pullets](bird_kind) off [[Nell](related_to)'s [uncle](who_they_are)](somebody>WHO_LOOKUP) [Saturday morning](period)
      Please add a [breeding](flock_name) flock, [Brahmas](breed) not Cochins
      start a flock for [Class Four](keeper)
  showFlock:
    names: [flock_status, VIEW_BIRDS]
    descriptions: [show a flock, see how the birds are doing]
    says: |
      How's [my](keeper) flock doing?
      open the [back garden](flock_name) flock
      Which flock has the [speckled](trait) [rooster](bird_kind)?
      show the flock [Giorgos](somebody) looked after [last month](period)
      Bring up [our](keeper) [Feather Dusters](flock_name) flock
      list the flocks
  LOG_EGGS:
    names: [eggs_record, collectedToday]
    descriptions: [record eggs collected, add to the egg tally]
    says: |
      [I](keeper) collected the eggs [today at 7:30](period)
      [[my](related_to) [granddaughter](who_they_are) [Ife](somebody)](somebody>WHO_LOOKUP) found an egg from the [Araucana](breed)
      Put another egg down for the [paddock](flock_name) flock and note [it had a double yolk](task_text)
      log an egg
      [Sunil](somebody) and [Britta](somebody) emptied the nest boxes for [us](keeper) [last night](period)
      one more for the flock, nearly dropped it on the cat
  eggs_count_query:
    names: [eggTotals, HOW_MANY_EGGS]
    descriptions: [ask for egg totals, see what the flock has produced]
    says: |
      [How many](wanted_fact) eggs did [my](keeper) flock [lay](activity) [this week](period)?
      [total](wanted_fact) for the [bantam](flock_name) flock since [the 1st](period)
      What's the [average](wanted_fact) for the [older](trait) [hens](bird_kind)?
      [how many](wanted_fact) did [[grandma](who_they_are)](somebody>WHO_LOOKUP) [collect](activity) [yesterday afternoon](period)
      Show the egg chart
      [latest](period) tally for [us](keeper)
  give_eggs:
    names: [RESERVE_EGGS, eggGift]
    descriptions: [set eggs aside for someone, give eggs away]
    says: |
      Save a box for [Dolores](somebody), [Kit](somebody) and [Farid](somebody)
      eggs for [[our](related_to) [milkman](who_they_are)](somebody>WHO_LOOKUP) [Friday at 6am](period) saying [thanks for the old crates](task_text)
      Put some by for [[Yolanda](related_to)'s [mum](who_they_are) [Celia](somebody)](somebody>WHO_LOOKUP) from [me](keeper)
      [Nam Nguyen](somebody) wants some for [the school bake sale](task_text)
      Give the spare ones away
      keep the [Legbar](breed) eggs for the [[vicar](who_they_are)](somebody>WHO_LOOKUP)
  askSitter:
    names: [chore_delegate, GET_HELP]
    descriptions: [ask someone to look after the chickens, hand a job to a person]
    says: |
      Ask [Bronwyn](somebody) to [lock the girls in](task_text) [8 pm tomorrow](period)
      can [[my](related_to) [neighbour](who_they_are) [Aziz](somebody)](somebody>WHO_LOOKUP) mind the flock for [us](keeper) for [three days](period)
      Get [[Dad](who_they_are)](somebody>WHO_LOOKUP) to [save some eggs for [[his](related_to) [barber](who_they_are)](somebody>WHO_LOOKUP)](task_text>give_eggs)
      [change the straw](task_text) [next Sunday](period), see if [Lupe](somebody) or [Finn](somebody) can
      Have [Marek](somebody) [log the eggs from the [hilltop](flock_name) flock](task_text>LOG_EGGS)
      need a chicken sitter
  diarynote:
    names: [ADD_OBSERVATION, flock_note]
    descriptions: [write a note about the flock, record something noticed]
    says: |
      Note that [Henrietta is limping again](task_text)
      make a note for [me](keeper) to [order more wood shavings](task_text) [Monday at 9](period)
      Write something on the [ex-battery](flock_name) flock about [feathers growing back nicely](task_text)
      [fox prints by the gate](task_text) [this morning](period), put that in the diary
      Add a note to the flock
      jot down to [set up a [spring](flock_name) flock](task_text>flock_add)
  faq_feeding:
    names: [whatCanTheyEat, FEED_QUESTION]
    descriptions: [ask about feeding chickens, find out what and how much they eat]
    says: |
      [How much](wanted_fact) [starter crumb](feed) to [give](activity) [newborn](trait) [chicks](bird_kind)?
      [how long](wanted_fact) to [soak](activity) [dried](trait) [peas](feed)
      What's the [protein](wanted_fact) in [sprouted](trait) [barley](feed) for [feather regrowth](concern)?
      [how often](wanted_fact) can [hens](bird_kind) [eat](activity) [cooked](trait) [rice](feed)
      What's the right [amount](wanted_fact) of [grit](feed) to [scatter](activity) for [crop problems](concern)?
      are [grapes](feed) ok
  faq_general:
    names: [CHICKEN_ADVICE, askAnything]
    descriptions: [general chicken keeping advice, any other question about chickens]
    says: |
      [How long](wanted_fact) does a [broody](trait) [Pekin](breed) [sit](activity)?
      what [age](wanted_fact) do [Australorp](breed) [cockerels](bird_kind) [crow](activity)
      [How much](wanted_fact) room to [house](activity) [large](trait) [hens](bird_kind) to stop [feather pecking](concern)?
      tell me about [keeping rats away](concern)
      What [temperature](wanted_fact) to [keep](activity) [sick](trait) [chicks](bird_kind) with [coccidiosis](concern)?
      why are they so loud
  WHO_LOOKUP:
    names: [findPerson, contact_query]
    descriptions: [look up a person, find someone by their relationship]
    says: |
      Who's [our](related_to) [vet](who_they_are)?
      find [Gareth](related_to)'s [farmhand](who_they_are) [Ionut](somebody)
      Is [Precious Dlamini](somebody) saved?
      look up [auntie](who_they_are)
      What's [my](related_to) [breeder](who_they_are)'s name?
      who is [their](related_to) [landlady](who_they_are)
