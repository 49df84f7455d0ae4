slots:
  child: {questions: ["Which child?", "What's your little one's name?"], values: [Amaru, Freya, Zayd, Mei-Lin]}
  adult: {questions: ["Which adult?", "Who is collecting?"], values: [Rosa Ferreira, Mr Adjei, Bente, Hassan Noor]}
  relation: {questions: ["What relationship, such as aunt or son?", "How are they related?"], values: [stepmum, godfather, nephew, au pair]}
  whose: {questions: ["Whose relative is it?", "Related to whom, such as my or her?"], values: [our, his, Theo, Anjali]}
  room: {questions: ["Which room or group?", "What is the class called?"], values: [Ladybirds, Little Acorns, Sunflower, Otters]}
  date: {questions: ["Which day?", "On what date?"], values: [Thursday, next week, "12 February", today]}
  time: {questions: ["At what time?", "What time of day?"], values: ["5:45", noon, half three, "8am"]}
  reason: {questions: ["What is the reason?", "Why?"], values: [she has chickenpox, we are travelling, my shift ran over, the car broke down]}
  allergen: {questions: ["What must the child not have?", "Which allergy or restriction?"], values: [sesame, gluten, latex, pork]}
  routine: {questions: ["Which part of the day, such as nap or lunch?", "What care activity?"], values: [snack, potty, outdoor play, bottle]}
  age: {questions: ["How old is the child?", "Age?"], values: ["18 months", three, "2 year old", ten weeks]}
  belonging: {questions: ["Which belonging?", "What has gone missing?"], values: [sippy cup, sun hat, toy rabbit, mittens]}
intents:
  report_absence:
    names: [NOT_COMING, attendance_off]
    descriptions: [say a child will be away, report an absence]
    says: |
      keeping [Idris](child) home [today](date), [he was sick in the night](reason)
      [[my](whose) [daughter](relation)](child>resolve_person) is off [Monday](date) and [Tuesday](date)
      dont expect us
      [we're visiting family](reason) so no [Luz](child) or [Pablo](child) [next week](date)
      tell [Ducklings](room) that [Aroha](child) wont be in
  late_pickup:
    names: [RUNNING_LATE, collectDelay]
    descriptions: [warn of a late collection, say you will pick up later]
    says: |
      [stuck in a meeting](reason), there by [6:15](time)
      can [Sami](child) stay till [half five](time) [Wednesday](date)
      so sorry im behind
      [[my](whose) [wife](relation)](adult>resolve_person) won't reach you before [6](time)
      more like [4.30](time) than 4 for [Edie](child)
  early_pickup:
    names: [LEAVING_EARLY, collectSooner]
    descriptions: [say a child will be collected early, pick up sooner than usual]
    says: |
      have [Kenji](child) ready at [1](time), [he has the dentist](reason)
      grabbing her straight after [lunch](routine) [Friday](date)
      half day for [[our](whose) [twins](relation)](child>resolve_person) [tomorrow](date)
      finished work so coming now
      [Gudrun](adult) will fetch [Nils](child) early, [11:30](time)
  authorisePickup:
    names: [ADD_COLLECTOR, guardian_allow]
    descriptions: [allow someone to collect a child, add an approved adult]
    says: |
      [Deborah Osei](adult) is ok to take [Kwabena](child) home
      [[Mila](whose)'s [grandpa](relation)](adult>resolve_person) is doing the run [Thursday](date)
      put [[[my](whose) [sister](relation)](whose>resolve_person)'s [boyfriend](relation)](adult>resolve_person) on the list
      someone new will be collecting
      you can hand him to [Farah](adult) or [Joel](adult)
  revokePickup:
    names: [REMOVE_COLLECTOR, guardian_block]
    descriptions: [stop someone from collecting a child, remove an approved adult]
    says: |
      [Craig Dunn](adult) must not leave with [Poppy](child)
      take [[our](whose) [nanny](relation)](adult>resolve_person) off, [she has moved away](reason)
      nobody but me from now on
      [Ximena](adult) isnt allowed after [1 March](date)
      strike [[his](whose) [uncle](relation)](adult>resolve_person) from the list
  daily_report:
    names: [HOW_WAS_DAY, child_log_query]
    descriptions: [ask how a child's day went, check meals and sleep]
    says: |
      did [Ravi](child) [nap](routine)
      has she stopped crying
      [bottles](routine) and [nappies](routine) for [Ada](child) [yesterday](date)
      what did the [Caterpillars](room) get up to
      did [[my](whose) [grandson](relation)](child>resolve_person) touch his [breakfast](routine)
  allergy_update:
    names: [SET_RESTRICTION, dietflag]
    descriptions: [record an allergy, say what a child cannot have]
    says: |
      no [eggs](allergen) or [dairy](allergen) for [Tomas](child)
      [Hina](child) reacts to [strawberries](allergen), bananas are fine
      keep [peanuts](allergen) out of his [snack](routine) since [he came up in hives](reason)
      got the allergy results to add
      [[my](whose) [son](relation)](child>resolve_person) cant have [gelatine](allergen)
  enrol_enquiry:
    names: [ASK_FOR_PLACE, waitlist]
    descriptions: [ask for a place at the nursery, enrol a child]
    says: |
      space for a [9 month old](age) from [September](date)?
      [Obi](child) is [two](age) and i'm going back to work
      how long is the wait for [Bumblebees](room)
      need childcare asap
      would love [[Elif](whose)'s [brother](relation)](child>resolve_person) to start too
  lost_property:
    names: [MISSING_ITEM, lostfound]
    descriptions: [ask about a lost belonging, report something left behind]
    says: |
      [Arlo](child) came home without his [wellies](belonging)
      is there a [blue blanket](belonging) in [Penguins](room)
      left the [dummy](belonging) and [lunchbox](belonging) [Friday](date)
      where do unclaimed things end up
      [teddy](belonging) vanished during [story time](routine)
  faq_nursery:
    names: [GENERAL_INFO, centreQuestions]
    descriptions: [general question about the nursery, opening hours and policies]
    says: |
      are you open on [Good Friday](date)
      is [7:15](time) too early to drop off
      staff ratio for [one year olds](age)
      what are the fees
      how do you handle [toilet training](routine)
  resolve_person:
    names: [GET_RELATIVE, familyLookup]
    descriptions: [identify a person by relationship, look up a family member]
