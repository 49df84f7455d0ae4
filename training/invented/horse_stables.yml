slots:
  horse:
    questions: ["Which horse?", "What is the animal's name?"]
    values: [Biscuit, Midnight Run, Sultan, Lady Grey]
  excluded_horse:
    questions: ["Which horse should be skipped?", "Is any animal an exception?"]
    values: [Pepper, Titan, Moss, Bella]
  horse_kind:
    questions: ["What sort of horse, such as mare or pony?", "Which noun describes the animal?"]
    values: [mare, gelding, pony, foal]
  coat:
    questions: ["What colour is the horse?", "Coat?"]
    values: [bay, dun, piebald, roan]
  person:
    questions: ["Which rider or owner?", "Who is the client?"]
    values: [Harriet, Mr Al-Thani, Saoirse, Kenji]
  discipline:
    questions: ["What kind of riding?", "Which discipline is taught?"]
    values: [dressage, polo, western, cross country]
  level:
    questions: ["How experienced is the rider, such as beginner or advanced?", "Ability level?"]
    values: [beginner, advanced, rusty, intermediate]
  when:
    questions: ["When?", "Which day and time?"]
    values: ["Saturday 10am", tonight, next Wednesday, "at 4"]
  feed:
    questions: ["Which feed?", "What should the horse eat?"]
    values: [haylage, oats, sugar beet, linseed]
  amount:
    questions: ["How much feed?", "What ration?"]
    values: ["2kg", one scoop, three flakes, a handful]
  from_place:
    questions: ["Where is the horse being taken from?", "Which stall or field is it leaving?"]
    values: ["stall 3", top field, foaling box, Long Meadow]
  to_place:
    questions: ["Where should the horse go?", "Destination on the yard?"]
    values: [indoor school, "paddock 2", barn, walker]
  symptom:
    questions: ["What is the matter with the horse?", "Which signs have you seen?"]
    values: [has a runny nose, is off her food, swollen hock, keeps pawing the ground]
intents:
  lesson_book:
    names: [BOOK_RIDE, newLesson]
    descriptions: [book a riding lesson, arrange time in the saddle]
    says: |
      [show jumping](discipline) for [Imogen](person) [Sunday at 2](when)
      total [novice](level), would love to learn
      can i ride [the [grey](coat) [gelding](horse_kind)](horse>horse_lookup) [tomorrow](when)
      put [Tariq](person) and [Lena](person) down for [hacking](discipline), any horse but [Diesel](excluded_horse)
      i want a lesson
      [experienced](level) rider after some [side saddle](discipline) on [Duchess](horse)
  lesson_cancel:
    names: [CANCEL_RIDE, dropLesson]
    descriptions: [cancel a riding lesson, say a rider cannot come]
    says: |
      [Maisie](person) wont be riding [this week](when)
      scrub my [dressage](discipline) hour
      cant come sorry
      call off the [improvers](level) group [Thursday 6pm](when)
      no need to tack up [Apollo](horse), im not coming
  feed_set:
    names: [CHANGE_RATION, updateDiet]
    descriptions: [set what a horse is fed, change a ration]
    says: |
      give [Juno](horse) [half a scoop](amount) of [barley](feed) from now on
      everyone gets [hay](feed) except [Pudding](excluded_horse)
      put [[Carlos](person)'s [stallion](horse_kind)](horse>horse_lookup) on [alfalfa](feed) and [bran](feed)
      he's getting fat, cut his food
      [500g](amount) [balancer](feed) for [zorro](horse) not chaff
  feed_query:
    names: [SHOW_RATION, whatDoesItEat]
    descriptions: [ask what a horse is fed, check the feed chart]
    says: |
      what does [Clover](horse) get [in the evening](when)
      is [the [chestnut](coat) [filly](horse_kind)](horse>horse_lookup) on [molasses](feed)
      feed chart
      is it [two nets](amount) for [Bandit](horse)?
      who has [garlic](feed) besides [Ziggy](excluded_horse)
  move_horse:
    names: [TURN_OUT, bringIn]
    descriptions: [move a horse on the yard, turn out or bring in]
    says: |
      take [Shadow](horse) from [box 6](from_place) to the [sand school](to_place)
      into the [orchard](to_place) from the [barn](from_place), all bar [Nero](excluded_horse) and [Fly](excluded_horse)
      get [the [black](coat) [cob](horse_kind)](horse>horse_lookup) off the [river field](from_place) [before dark](when)
      bring them in
      [Kismet](horse) out to [paddock 5](to_place) [at 7](when)
  call_vet:
    names: [REPORT_ILLNESS, horse_sick]
    descriptions: [report a sick or hurt horse, get the vet out]
    says: |
      [Rocco](horse) [is rolling and sweating](symptom)
      [lame on the near fore](symptom), its [[Anouk](person)'s [pony](horse_kind)](horse>horse_lookup)
      vet NOW
      [the [foal](horse_kind) of [the [palomino](coat) [mare](horse_kind)](horse>horse_lookup)](horse>horse_lookup) [won't stand up](symptom)
      someone should look at [Willow](horse) [today](when), she [has a nasty cough](symptom)
  book_farrier:
    names: [SHOEING, hoofcare]
    descriptions: [book the farrier, arrange shoeing or trimming]
    says: |
      [Major](horse) threw a shoe
      trims for the [yearlings](horse_kind) [on the 12th](when)
      feet are overdue
      new set for [Indigo](horse) and [Tam](horse) [Friday morning](when)
      shoe the lot, skip [Goldie](excluded_horse)
  horse_lookup:
    names: [WHICH_HORSE, identifyHorse]
    descriptions: [identify a horse from a description, ask which horses there are]
    says: |
      whats the [skewbald](coat) one called
      which is [Mrs Oduya](person)'s
      any [ponies](horse_kind) suit a [nervous](level) child
      who have you got on the yard
      which ones do [eventing](discipline)
  horse_whereabouts:
    names: [WHERE_IS_HORSE, locate]
    descriptions: [ask where a horse is, find a horse's stall or field]
    says: |
      wheres [Marmite](horse)
      cant find [[Ravi](person)'s [bay](coat)](horse>horse_lookup)
      which field is [Storm Petrel](horse) in [this afternoon](when)
      his box is empty??
      where did you put the [broodmares](horse_kind)
  livery_info:
    names: [faq_boarding, GENERAL_ENQUIRY]
    descriptions: [ask about keeping a horse here, general questions about the yard]
    says: |
      any room for a [colt](horse_kind) from [April](when)
      whats full board cost
      is [chaff](feed) or [hay](feed) included
      do you have facilities for [driving](discipline)
      thinking of moving [Esperanza](horse) to your yard
