slots:
  service:
    questions: ["What type of clean?", "Which service is wanted?"]
    values: [deep clean, end of tenancy, carpet shampoo, spring clean]
  room:
    questions: ["Which room?", "Which part of the home should be done?"]
    values: [kitchen, ensuite, hallway, conservatory]
  skip_room:
    questions: ["Which room should be left alone?", "What area is excluded?"]
    values: [study, nursery, garage, guest room]
  cleaner:
    questions: ["Which cleaner?", "Who should do or did the work?"]
    values: [Marisol, Anh, Blessing, Piotr]
  address:
    questions: ["At what address?", "Where is the property?"]
    values: ["14 Alder Close", "flat 3B Quay House", "220 Pine St", Rose Cottage]
  owner:
    questions: ["Whose home is it?", "Who lives there?"]
    values: [mum, Mr Haddad, brother, Carmen]
  date:
    questions: ["On which day?", "What is the new or wanted date?"]
    values: [Thursday, "9 July", tomorrow, next weekend]
  old_date:
    questions: ["Which day was it originally booked for?", "What date is it moved from?"]
    values: [Monday, "the 4th", this Friday, today]
  time:
    questions: ["At what time?", "Which time of day?"]
    values: ["9am", afternoon, "2:30", first thing]
  frequency:
    questions: ["How often, such as weekly or monthly?", "How regularly should they come?"]
    values: [weekly, fortnightly, once a month, twice a week]
  hours:
    questions: ["For how long?", "How many hours or weeks?"]
    values: [three hours, "90 minutes", half a day, two weeks]
  instruction:
    questions: ["What should the cleaner be told?", "What is the instruction?"]
    values: [use the side door, keep the cat in, avoid bleach, strip the beds]
  complaint:
    questions: ["What was the problem?", "What is the customer unhappy about?"]
    values: [the floor was sticky, a vase got chipped, nobody turned up, the bins were left full]
intents:
  visit_book:
    names: [BOOK_CLEAN, oneOff]
    descriptions: [book a single clean, arrange a cleaning visit]
    says: |
      need an [oven clean](service) at [8 Birch Row](address) [Saturday](date) [morning](time)
      place is a tip, send help
      [four hours](hours) at [my [dad](owner)'s flat](address>saved_address), everything bar the [loft](skip_room)
      can [the lady who came [last Tuesday](date)](cleaner>who_came) do the [bathroom](room) and [lounge](room)
      [window wash](service) at [11](time) not 10
      in-laws land on [the 8th](date) and the [dining room](room) is a disgrace, can you fit us in
  plan_start:
    names: [SET_UP_REGULAR, subscribe]
    descriptions: [start regular cleaning, set up a repeating visit]
    says: |
      id like someone [every other week](frequency) for [2 hours](hours)
      [Joyce](cleaner) [every Wednesday](frequency) at [1pm](time) from [March](date)
      make it a regular thing
      [monthly](frequency) [ironing](service) at [[Nana Efua](owner)'s](address>saved_address)
      [daily](frequency) [tidy up](service), leave out the [office](skip_room)
      same slot [each Friday](frequency) please
  plan_pause:
    names: [SUSPEND_REGULAR, holidayHold]
    descriptions: [pause regular cleaning, suspend visits for a while]
    says: |
      we're away for [three weeks](hours)
      no need for [Luz](cleaner) until [the 20th](date)
      builders in at [51 Canal Road](address), hold off for now
      put the [weekly](frequency) on ice
      short break please
      skip us for [a month](hours) then carry on
  plan_end:
    names: [STOP_REGULAR, unsubscribe]
    descriptions: [end regular cleaning, terminate the contract]
    says: |
      dont send anyone ever again
      we've sold [Ivy Lodge](address) so close the account
      stop the [fortnightly](frequency) for good after [June](date)
      im leaving you because [its a different person each time](complaint)
      end the contract for [my [aunt](owner)'s bungalow](address>saved_address)
      we'll do our own cleaning from now on
  visit_move:
    names: [RESCHEDULE_CLEAN, changeDay]
    descriptions: [move a visit to another time, rebook a clean]
    says: |
      [Friday](date) instead of [Wednesday](old_date)
      swap [tomorrow](old_date) for [the 16th](date) at [3](time)
      [Monday](old_date) is no good any more what else have you got
      could [Sunita](cleaner) come later, say [noon](time)
      shift the [steam clean](service) to [next week](date)
      not [Sunday](old_date), do [Tuesday](date) [evening](time)
  who_came:
    names: [WHICH_CLEANER, staff_query]
    descriptions: [ask who the cleaner is, find out who is assigned to a visit]
    says: |
      who am i getting on [Thursday](date)
      name of the guy that did the [patio](room)
      is it [Irina](cleaner) again
      who covers [[Mrs Goldberg](owner)'s house](address>saved_address)
      who was that
      whos got the [10am](time) at [6 Kiln Lane](address)
  leaveNote:
    names: [ADD_INSTRUCTION, cleaner_brief]
    descriptions: [leave instructions for the cleaner, add a request to a visit]
    says: |
      tell [Dorota](cleaner) [the key is under the mat](instruction)
      stay out of the [box room](skip_room), focus on the [stairs](room)
      in the [utility](room) please [descale the taps](instruction)
      let [whoever comes [Friday](date)](cleaner>who_came) know to [ring the top bell](instruction)
      i have some special requests
      [dont use the lemon spray](instruction) and ignore the [pantry](skip_room)
  COMPLAIN:
    names: [report_problem, badClean]
    descriptions: [complain about a clean, report damage or poor work]
    says: |
      [there was still hair in the plughole](complaint) in the [shower room](room)
      [Marek](cleaner) [left an hour early](complaint) [yesterday](date)
      not impressed at all
      [the person who did [my [son](owner)'s place](address>saved_address)](cleaner>who_came) [scratched the hob](complaint)
      paid for a [move out clean](service) and [the skirting is filthy](complaint)
      [the back door was left unlocked](complaint) at [my [sister](owner)'s](address>saved_address)
  quote_get:
    names: [PRICE_ESTIMATE, howmuch]
    descriptions: [ask what a clean would cost, get a quote]
    says: |
      ballpark for an [after builders clean](service)
      whats your hourly rate
      is [twice a month](frequency) cheaper
      cost of [5 hrs](hours) at [77 Mercer Ave](address) minus the [cellar](skip_room)
      just the [bedrooms](room), how much
  faq_agency:
    names: [ABOUT_US, otherQuestions]
    descriptions: [general questions about the agency, insurance and products and policies]
    says: |
      do they bring their own hoover
      are you insured
      what's included in a [standard clean](service)
      do you work on [Boxing Day](date)
      must i be home
  saved_address:
    names: [GET_ADDRESS, homeOf]
    descriptions: [identify a property by who lives there, look up a saved address]
