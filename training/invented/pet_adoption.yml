slots:
  species: {questions: ["What kind of animal, such as dog or cat?", "Which word names the animal type?"], values: [dog, kittens, rabbit, parrot]}
  breed: {questions: ["Which breed?", "What breed would you like?"], values: [beagle, Maine Coon, lurcher, Shiba Inu]}
  pet_name: {questions: ["What is the animal's name?", "Which pet is it about?"], values: [Biscuit, Luna, Mr Whiskers, Ziggy]}
  sex: {questions: ["Male or female?", "Which word gives the animal's sex?"], values: [male, female, boy, girl]}
  size: {questions: ["What size, such as small or large?", "How big should it be?"], values: [small, medium, big, tiny]}
  temperament: {questions: ["What personality should it have?", "How does the animal behave?"], values: [gentle, playful, quiet, cuddly]}
  shelter: {questions: ["Which shelter?", "What rescue is the animal at?"], values: [Happy Tails, Oakwood Rescue, Paws Haven, Second Chance]}
  when: {questions: ["When or for how long?", "What day and time?"], values: ["Saturday at 11", next week, two months, tomorrow morning]}
  person: {questions: ["Who is coming or adopting?", "Which people are named?"], values: [Leila, Tom Okafor, Sun-hee, Marta]}
  relation: {questions: ["What are they to someone?", "Which relationship?"], values: [partner, mum, flatmate, grandson]}
  related_to: {questions: ["Whose relation?", "Who is the person connected to?"], values: [my, our, Gita, Owen]}
  reason: {questions: ["What is the reason?", "Why does the user want this?"], values: [we are moving abroad, I work from home, the car broke down, we have a big yard]}
intents:
  SEARCH_PETS:
    names: [browseAnimals, pet_find]
    descriptions: [look for animals to adopt, browse available pets]
    says: |
      Show me [small](size) [dogs](species) at [Riverside Rescue](shelter)
      any [calm](temperament) [female](sex) [greyhounds](breed)
      I want a [cat](species), not a dog
      who needs a home
      Is there a [poodle](breed) or a [cockapoo](breed) for [[my](related_to) [nan](relation)](person>GET_PERSON)?
      [guinea pigs](species) that came in [this week](when)
      I'm on the 4th floor and need something [little](size) and [lazy](temperament)
      [friendly](temperament) [boy](sex) [puppy](species) pls
  GET_PET_DETAILS:
    names: [aboutAnimal, pet_profile]
    descriptions: [ask about one particular animal, see a pet's profile]
    says: |
      Tell me more about [Pepper](pet_name)
      is [mochi](pet_name) [good with kids](temperament)
      How old is the [husky](breed) at [North Star Shelter](shelter)?
      has she had her shots
      Is [Charlie](pet_name) a [boy](sex) or a [girl](sex)?
      whats the story with that [huge](size) [rabbit](species)
      Are [Salt](pet_name) and [Vinegar](pet_name) [shy](temperament)?
      will [bruno](pet_name) still be there [on friday](when)
  BOOK_VISIT:
    names: [meetAndGreet, visit_new]
    descriptions: [arrange to meet an animal, book a shelter visit]
    says: |
      Can I meet [Daisy](pet_name) [Saturday at 2](when)?
      id like to come by with [[my](related_to) [husband](relation)](person>GET_PERSON)
      Book [Imani](person), [Jorge](person) and me in at [Furry Friends](shelter)
      we wanna see the [kittens](species) [tomorrow](when)
      Please set up a visit
      [[Ana](related_to)'s [son](relation)](person>GET_PERSON) wants to say hi to [Rocket](pet_name)
      Is there a slot [after 5 today](when) to see the [male](sex) [collie](breed)?
      meet and greet for [priya nair](person) and the [ferret](species)
  MOVE_VISIT:
    names: [rescheduleMeeting, visit_change]
    descriptions: [change a booked visit, pick another time to meet the pet]
    says: |
      Can we see [Milo](pet_name) [on Sunday](when) instead?
      push my visit to [half past four](when) because [im stuck at work](reason)
      I need a different day
      [[my](related_to) [daughter](relation)](person>GET_PERSON) can only do [next thursday](when) so move it
      Please shift the [Hope Kennels](shelter) appointment to [the 19th](when)
      could we come earlier for the [spaniel](breed)
      Move [Henrik](person)'s visit, [his shift changed](reason)
      make it [10am](when) rather than later
  CANCEL_VISIT:
    names: [dropMeeting, visit_cancel]
    descriptions: [call off a shelter visit, cancel meeting a pet]
    says: |
      We can't come [tomorrow](when) after all
      cancel seeing [nala](pet_name), [ive got the flu](reason)
      Please tell [Willow Farm](shelter) we won't be there
      scrap the visit
      [Yusuf](person) and [Clara](person) aren't coming to see the [bunnies](species)
      call off the [monday 3pm](when) with the [boxer](breed)
      Cancel for [[our](related_to) [neighbour](relation)](person>GET_PERSON) as [she has no ride](reason)
      forget meeting [Otis](pet_name)
  APPLY_ADOPT:
    names: [adoptPet, application_new]
    descriptions: [apply to adopt an animal, give a pet a permanent home]
    says: |
      I want to adopt [Waffles](pet_name)
      hes the one lets do the paperwork
      We'd love to keep the [Siamese](breed) for good because [she already feels like family](reason)
      put [Dmitri Volkov](person) and [Aiko Mori](person) on the form for [Bean](pet_name)
      Apply for [Tilly](pet_name) for [[[my](related_to) [wife](relation)](related_to>GET_PERSON)'s [father](relation)](person>GET_PERSON)
      ill give the [large](size) [tortoise](species) a forever home
      Can [Shadow](pet_name) be ours from [1 June](when)?
      application for the [girl](sex) [pug](breed) at [city pound](shelter)
  APPLY_FOSTER:
    names: [fosterPet, temp_home_offer]
    descriptions: [offer a temporary home, sign up to foster]
    says: |
      I could take a [cat](species) for [six weeks](when)
      sign me up to foster
      Can we look after [Moose](pet_name) [until Christmas](when)?
      [[my](related_to) [roommate](relation)](person>GET_PERSON) and i can host [nervous](temperament) [pups](species)
      I can only do short term since [I travel a lot](reason)
      temporary home for a [medium](size) [terrier](breed)
      Does [Safe Paws](shelter) need fosterers [over the summer](when)? Count me in
      [beatriz](person) will mind the [hamsters](species) for a bit
  APPLICATION_STATUS:
    names: [checkApplication, app_progress]
    descriptions: [check on an application, ask whether an adoption was approved]
    says: |
      Have we been approved for [Ginger](pet_name)?
      any word yet
      I applied [ten days ago](when) at [Blue Barn](shelter), what's happening?
      did [kwame asante](person) get the [labrador](breed)
      Where is [[my](related_to) [sister](relation)](person>GET_PERSON)'s application at?
      still waiting to hear about the [budgie](species)
      Did my form go through?
      yes or no on [peanut](pet_name) and [jelly](pet_name)
  FAQ_ADOPTION:
    names: [generalQuestion, adoption_help]
    descriptions: [any general adoption question, ask about fees and rules]
    says: |
      How much does it cost to adopt a [kitten](species)?
      do i need a garden
      Are [dalmatians](breed) usually [noisy](temperament)?
      is [Meadow Sanctuary](shelter) open [on sundays](when)
      Do you have to be 21?
      are [male](sex) [rats](species) easier
      What should I buy for a [big](size) [dog](species)?
      whats a home check
  GET_PERSON:
    names: [personLookup, relative_find]
    descriptions: [identify a person by relationship, find someone's relative or friend]
