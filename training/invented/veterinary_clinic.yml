slots:
  pet:
    questions: ["What is the pet's name?", "Which patient?"]
    values: [Biscuit, Mr Whiskers, Kenji, Olive]
  species:
    questions: ["What kind of animal, such as dog or rabbit?", "Which species?"]
    values: [cat, ferret, parrot, guinea pig]
  breed:
    questions: ["Which breed?", "What breed is your animal?"]
    values: [whippet, Maine Coon, border collie, shiba inu]
  symptom:
    questions: ["What is wrong with the animal?", "What signs have you noticed?"]
    values: [limping, off his food, a runny nose, scratching all night]
  procedure:
    questions: ["Which treatment or procedure?", "What should the vet do?"]
    values: [spay, ultrasound, nail trim, booster]
  medicine:
    questions: ["Which medicine?", "What is the drug called?"]
    values: [Metacam, prednisolone, Frontline, ear drops]
  vet:
    questions: ["Which vet?", "Who should see the animal?"]
    values: [Dr Okafor, Dr Lindqvist, Marisol, Dr Tran]
  when:
    questions: ["For when?", "What day and time is the visit?"]
    values: [Monday at 9, tomorrow morning, next week, 4 May]
  old_when:
    questions: ["When was the visit originally?", "Which time is being given up?"]
    values: [Thursday, today at 3, the 12th, Saturday noon]
  weight:
    questions: ["How much does it weigh?", "Body weight?"]
    values: ["12 kg", "nine pounds", "800 grams", "31 kilos"]
  relation:
    questions: ["Whose animal is it, such as sister or neighbour?", "How is the owner related to the user?"]
    values: [aunt, flatmate, son, landlord]
intents:
  book_visit:
    names: [CREATE_CONSULT, newAppt]
    descriptions: [book a visit to the vet, get an animal seen]
    says: |
      can [Dr Haddad](vet) see [Pickles](pet) [Friday at 4pm](when)
      my [beagle](breed) is due a [dental](procedure)
      [Luna](pet) and [Taro](pet) both need [vaccinations](procedure)
      get [my [mum](relation)'s [cat](species)](pet>lookup_pet) in [tomorrow](when)
      any free slots
      [microchipping](procedure) with [whoever saw [Bruno](pet)](vet>lookup_vet) please
  move_visit:
    names: [visit_reschedule, CHANGE_CONSULT]
    descriptions: [move a visit to another time, change a booking]
    says: |
      cant do [Tuesday](old_when), is [Wednesday at 10](when) ok
      push [Nala](pet)'s [x-ray](procedure) to [next Monday](when)
      [the 18th](when) instead of [the 15th](old_when)
      we need a different day
      bring [my [brother](relation)'s [pug](breed)](pet>lookup_pet) forward from [Sunday](old_when)
  cancel_visit:
    names: [dropAppt, CANCEL_CONSULT]
    descriptions: [call off a visit, cancel a booking]
    says: |
      [Ziggy](pet) is fine now so we wont come [today](when)
      scrap the [neutering](procedure)
      take us off [Dr Mbeki](vet)'s list for [Thursday 2pm](when)
      no longer need the appointment
      cancel for [Mochi](pet), not Miso
  symptom_advice:
    names: [triage, faq_is_it_serious]
    descriptions: [ask about an animal's symptoms, find out if a problem is urgent]
    says: |
      my [rabbit](species) [hasnt eaten since breakfast](symptom)
      [vomiting](symptom) and [shaking](symptom), [6 kg](weight) [dachshund](breed)
      should i worry that [Pepper](pet) [keeps walking in circles](symptom)
      [my [neighbour](relation)'s [tortoise](species)](pet>lookup_pet) has [swollen eyes](symptom)
      something is off with her help
      no fever just [a dry cough](symptom)
  refill:
    names: [rx_repeat, ORDER_MEDICATION]
    descriptions: [get more of a medicine, repeat a prescription]
    says: |
      we're nearly out of [Apoquel](medicine)
      more [insulin](medicine) for [Sultan](pet) by [Saturday](when)
      repeat the [gabapentin](medicine) from [the vet who did [my [dad](relation)'s [lurcher](breed)](pet>lookup_pet)](vet>lookup_vet)
      last pill went this second, need another box
      [Bravecto](medicine) and [Milbemax](medicine) same again
  dose_query:
    names: [howMuchToGive, rx_dosage]
    descriptions: [ask how much medicine to give, check a dose]
    says: |
      how much [meloxicam](medicine) for a [22 kg](weight) [dog](species)
      one tablet or two for [Freya](pet)
      [Panacur](medicine) [kitten](species) [900g](weight)
      label rubbed off, what do i give
      is half a [Rimadyl](medicine) enough for [my [daughter](relation)'s [spaniel](breed)](pet>lookup_pet)
  price_query:
    names: [faq_fees, GET_COST]
    descriptions: [ask what treatment costs, get a price]
    says: |
      whats the damage for a [cruciate repair](procedure)
      [castration](procedure) price [40 kilo](weight) [rottweiler](breed)
      do you charge less for a [hamster](species)
      how dear is [Librela](medicine)
      fees?
  results_query:
    names: [lab_results_get, testoutcome]
    descriptions: [ask for test results, hear how a procedure went]
    says: |
      are [Chai](pet)'s [bloods](procedure) back
      what did [Dr Petrova](vet) find on the [biopsy](procedure)
      did [my [gran](relation)'s [budgie](species)](pet>lookup_pet) come through the [surgery](procedure) ok
      heard from the lab yet
      [urine test](procedure) from [yesterday](when), good or bad
  clinic_general:
    names: [faq_other, aboutPractice]
    descriptions: [any other question about the clinic, general information]
    says: |
      is there parking
      do you treat [snakes](species)
      is [Dr Yilmaz](vet) still with you
      open [Christmas Eve](when)?
      do i need to bring a carrier
  lookup_pet:
    names: [GET_ANIMAL, petByOwner]
    descriptions: [identify an animal by its owner, find a patient]
  lookup_vet:
    names: [GET_CLINICIAN, vetByPatient]
    descriptions: [identify a vet by their patient, find who treated an animal]
