slots:
  medicine: {questions: ["Which medicine?", "What is the drug or brand called?"], values: [ibuprofen, Calpol, loratadine, Gaviscon]}
  category: {questions: ["What class of medicine?", "Which general type of remedy is meant?"], values: [painkiller, antihistamine, laxative, antibiotics]}
  symptom: {questions: ["What is the complaint?", "Which symptom needs treating?"], values: [headache, heartburn, blocked nose, rash]}
  form: {questions: ["In what form, such as tablets or syrup?", "Which word says what form it comes in?"], values: [tablets, syrup, cream, drops]}
  amount: {questions: ["How many or how much?", "Quantity?"], values: [two, "200", half, "15"]}
  unit: {questions: ["Which unit, such as mg or teaspoons?", "What is it measured in?"], values: [mg, ml, teaspoons, boxes]}
  order: {questions: ["Which word picks one in time order?", "First, last or next?"], values: [last, next, first, latest]}
  when: {questions: ["When or for how long?", "What date, time or period is mentioned?"], values: [this morning, three days, "June 2028", bedtime]}
  person: {questions: ["Who is it for?", "Who takes the medicine?"], values: [Leila, Arjun, Grace Obi, Mateo]}
  relation: {questions: ["How are they related?", "Who is that person to someone?"], values: [son, grandma, partner, nephew]}
  note: {questions: ["What note should be kept?", "Any comment to add?"], values: [felt sick afterwards, keep in the fridge, lid is cracked, taken with toast]}
intents:
  ask_dose:
    names: [faq_dosage, HOW_MUCH_TO_TAKE]
    descriptions: [ask how much to take, find the right dose]
    says: |
      How much [Calpol](medicine) can [my [daughter](relation)](person>lookup_relative) have?
      is [400](amount) [mg](unit) of [ibuprofen](medicine) too much
      How many [tablets](form) for a [migraine](symptom)
      whats the max in [24 hours](when)
      Should [Theo](person) get [one](amount) [spoon](unit) of the [syrup](form)
      [melatonin](medicine) dose
      What does the label say about how much to take
      how many [puffs](unit) of the [inhaler](form) for [wheezing](symptom)
  ask_interaction:
    names: [canIMix, drug_combination_query]
    descriptions: [ask whether medicines go together, check for interactions]
    says: |
      Can I take [aspirin](medicine) with [warfarin](medicine)?
      [antibiotics](category) and [Rennie](medicine) ok together
      [My [dad](relation)](person>lookup_relative) is on [blood thinners](category), is [Advil](medicine) safe
      do these two clash
      I had [Lemsip](medicine) [an hour ago](when), can I add [paracetamol](medicine)
      does the [gel](form) interfere with [Noor](person)'s [statins](category)
      Is there anything I shouldn't mix with [sertraline](medicine)
      [zyrtec](medicine) plus [benadryl](medicine) plus [nyquil](medicine)
  ask_side_effects:
    names: [faq_sideeffects, GET_REACTIONS]
    descriptions: [ask about side effects, find out if a drug causes something]
    says: |
      Does [Piriton](medicine) cause [drowsiness](symptom)?
      could the [patches](form) be giving me [itching](symptom)
      What should I watch out for with [steroids](category)
      [Jamal](person) has had [nausea](symptom) since [Tuesday](when) is it the [metformin](medicine)
      Any downsides to this stuff?
      is [dizziness](symptom) normal after the [first](order) dose
      Can [codeine](medicine) give [my [mother](relation)](person>lookup_relative) [constipation](symptom)
      [naproxen](medicine) bad reactions
  find_remedy:
    names: [symptom_help, WHAT_TO_TAKE]
    descriptions: [ask what to take for a symptom, get a suggestion from the cabinet]
    says: |
      What's good for a [sore throat](symptom)?
      [Ava](person) and [Kenji](person) both have a [cough](symptom)
      I've had [back pain](symptom) for [two days](when), help
      something for [hay fever](symptom) a [spray](form) not pills
      Which [painkiller](category) is best for [toothache](symptom)
      i feel awful what can i take
      [[Sofia](person)'s [baby](relation)](person>lookup_relative) has a [fever](symptom)
      got [hives](symptom) and i have an exam at 9
  check_stock:
    names: [cabinet_query, doWeHave]
    descriptions: [check what is in the cabinet, ask how much is left]
    says: |
      Do we have any [Imodium](medicine) left?
      whats in the cabinet
      Is there enough [insulin](medicine) for [a fortnight](when)
      how many [boxes](unit) of [antacids](category) are there
      Are we out of [Bilal](person)'s [drops](form)
      any [lozenges](form) or [capsules](form) in there
      Show me what we've got for [my [husband](relation)](person>lookup_relative)
      have i still got [ten](amount) [sachets](form) of [Dioralyte](medicine)
  check_expiry:
    names: [EXPIRY_DATE, stillgood]
    descriptions: [ask when a medicine expires, find out-of-date items]
    says: |
      Is the [Sudocrem](medicine) still good?
      what goes off [next](order)
      Will [Freya](person)'s [EpiPen](medicine) be in date [this summer](when)
      anything out of date
      I opened the [ointment](form) [six months ago](when), can I still use it
      use by on the [decongestant](category)
      Which [pills](form) expire before [Christmas](when)
      how long does [amoxicillin](medicine) [liquid](form) keep
  log_dose:
    names: [RECORD_INTAKE, dose_add]
    descriptions: [record a dose taken, note that someone had medicine]
    says: |
      I just took [two](amount) [Tylenol](medicine)
      gave [Zara](person) and [Idris](person) [5](amount) [ml](unit) at [7 this morning](when)
      Log my [Nexium](medicine) and note [it helped straight away](note)
      taken
      [My [grandpa](relation)](person>lookup_relative) had his [second](order) [tablet](form), add that [he nearly choked on it](note)
      put down [one](amount) [antihistamine](category) for [sneezing](symptom)
      Please record [20](amount) [milligrams](unit), sorry not 10, [last night](when)
      [Chen Wei](person) had the [drops](form) comment [spat most of it out](note)
  dose_history:
    names: [whenDidITake, intake_log_query]
    descriptions: [ask about doses already taken, look at the dose log]
    says: |
      When did I [last](order) have [Nurofen](medicine)?
      did [Oskar](person) get his [vitamins](category) [today](when)
      Have I already had it?
      show [[my [wife](relation)](person>lookup_relative)'s [mum](relation)](person>lookup_relative)'s doses for [this week](when)
      What time was the [previous](order) [injection](form)
      how many [sleeping aids](category) did i use in [October](when)
      Who's been taking the [Strepsils](medicine)
      read me the log
  add_medicine:
    names: [cabinet_add, NEW_ITEM]
    descriptions: [add a medicine to the cabinet, record new supplies]
    says: |
      I bought [three](amount) [packs](unit) of [Claritin](medicine)
      new [bottle](unit) of [Pepto-Bismol](medicine) good until [May 2029](when)
      Add [Voltaren](medicine) [gel](form) with the note [keep away from the dog](note)
      put this in the cabinet
      Picked up [Priya Nair](person)'s [beta blockers](category) from Boots
      we now have [30](amount) [zinc](medicine) [chewables](form)
      Please enter [Canesten](medicine) and say [it's on the top shelf](note)
      restocked [Anbesol](medicine) for [mouth ulcers](symptom)
  lookup_relative:
    names: [GET_FAMILY_MEMBER, whoIs]
    descriptions: [find a person by relationship, identify a family member]
