slots:
  resident:
    questions: ["Which resident?", "Who is being cared for?"]
    values: [Mrs Abara, Walter, Dolores Vega, Mr Singh]
  room:
    questions: ["Which room are they in now?", "Current room?"]
    values: ["14", "2B", Rose Suite, "108"]
  new_room:
    questions: ["Which room are they moving to?", "Destination room?"]
    values: ["21", "G4", Garden Annexe, "305"]
  medicine:
    questions: ["Which medicine?", "Name of the drug?"]
    values: [donepezil, ramipril, eye drops, senna]
  dose:
    questions: ["How much of it?", "What dose?"]
    values: ["5mg", two tablets, "10 ml", one puff]
  frequency:
    questions: ["How often?", "At what interval is it repeated?"]
    values: [twice daily, every four hours, nightly, weekly]
  day:
    questions: ["Which day?", "On what date?"]
    values: [Sunday, yesterday, "3 April", today]
  time:
    questions: ["At what time?", "What hour of the day?"]
    values: ["2pm", "07:30", teatime, half ten]
  visitor:
    questions: ["Who is visiting?", "Name of the guest?"]
    values: [Carol, Father Okoro, Imran, Dr Weiss]
  kin:
    questions: ["Which relative, such as son or niece?", "How are they related to the resident?"]
    values: [son, niece, wife, godson]
  observation:
    questions: ["What was noticed or what happened?", "What should the record say?"]
    values: [ate very little, seemed low in mood, slipped by the sink, slept right through]
  care_task:
    questions: ["What help is needed, such as bathing or dressing?", "Which kind of personal care?"]
    values: [bathing, dressing, feeding, nail care]
intents:
  med_given:
    names: [LOG_DOSE, marSign]
    descriptions: [record that a dose was given, sign for medication]
    says: |
      gave [Edith](resident) [500mg](dose) [paracetamol](medicine) at [8](time)
      [the gentleman in [12](room)](resident>who_is_in) has had his [insulin](medicine)
      [warfarin](medicine) and [statin](medicine) done for [Mr Petrov](resident)
      meds round finished
      [Hyacinth](resident) took [one sachet](dose) at [noon](time), not two
  med_start:
    names: [ADD_PRESCRIPTION, newMed]
    descriptions: [start a resident on a medicine, add a drug to the chart]
    says: |
      GP has put [Stanley](resident) on [amoxicillin](medicine) [three times a day](frequency)
      from [Monday](day) [Mrs Ito](resident) gets [20mg](dose) [omeprazole](medicine) [every morning](frequency)
      new script to add
      chart [lactulose](medicine) [15ml](dose) [as needed](frequency)
      begin [Bashir](resident) on [iron](medicine) [tomorrow](day)
  med_stop:
    names: [DISCONTINUE, endMed]
    descriptions: [stop a medicine, take a drug off the chart]
    says: |
      no more [codeine](medicine) for [Agnes](resident)
      take [the lady in [7](room)](resident>who_is_in) off [zopiclone](medicine)
      course ends [Friday](day) so cross it off
      doctor says discontinue
      [Luigi](resident) doesnt need the [daily](frequency) [aspirin](medicine) now
  med_query:
    names: [SHOW_MEDICATION, whatsDue]
    descriptions: [ask about a resident's medicines, see which doses are due]
    says: |
      whats [Norma](resident) on
      has [Mr Achebe](resident) had his [furosemide](medicine) [today](day)
      anything due at [6pm](time)
      is the [gabapentin](medicine) still [100mg](dose)
      show the drug chart
  care_note:
    names: [ADD_OBSERVATION, dailylog]
    descriptions: [write a note about a resident, record an observation or incident]
    says: |
      [Cyril](resident) [was confused and wandering the corridor](observation) around [3am](time)
      note for [Mabel](resident): [small bruise on left wrist](observation)
      [refused breakfast again](observation), thats [the chap in [30](room)](resident>who_is_in)
      need to write something up
      log that [Oksana](resident) [walked to the garden unaided](observation) [yesterday](day)
  wellbeing_query:
    names: [HOW_ARE_THEY, resident_update]
    descriptions: [ask how a resident is doing, get a general update]
    says: |
      hows [mum](resident) been
      did [Herbert](resident) have a good day on [Saturday](day)
      any worries about [Mrs Nasser](resident) or [Joan](resident)
      everyone ok?
      is [grandpa](resident) settling into [19](room)
  request_care:
    names: [SCHEDULE_ASSISTANCE, needCarer]
    descriptions: [arrange personal care, ask for a carer's help]
    says: |
      [Ivor](resident) would like a [shave](care_task) at [9.15](time)
      [turning](care_task) [every two hours](frequency) for [Mrs Baptiste](resident)
      can someone come and give a hand
      help with [washing](care_task) and [toileting](care_task) in [5](room)
      [hair wash](care_task) [on alternate days](frequency) for [Pearl](resident)
  visit_book:
    names: [ARRANGE_VISIT, guestAdd]
    descriptions: [arrange a visit, say that a guest is coming]
    says: |
      [Rukhsana](visitor) is popping in to see [dad](resident) [Sunday](day) at [3](time)
      expect [[Alf](resident)'s [daughter](kin)](visitor>next_of_kin) at [11am](time)
      [the [nephew](kin) of [the woman in [22](room)](resident>who_is_in)](visitor>next_of_kin) wants to come [Wednesday](day)
      can we come by
      [Rabbi Stern](visitor) will call in [fortnightly](frequency)
  visit_cancel:
    names: [CALL_OFF_VISIT, guestRemove]
    descriptions: [cancel a visit, say that a guest is not coming]
    says: |
      [Bronwyn](visitor) has a cold and is staying away
      [[Mr Liu](resident)'s [grandson](kin)](visitor>next_of_kin) cant do [Thursday](day)
      strike the [4 o'clock](time) visit
      sorry we wont get there
      [Vera](resident) doesnt want to see [Keith](visitor) [today](day)
  room_move:
    names: [TRANSFER_RESIDENT, changeRoom]
    descriptions: [move a resident to another room, change rooms]
    says: |
      [Doris](resident) goes from [9](room) to [16](new_room)
      into [Willow Suite](new_room) out of [203](room) on [the 5th](day)
      [11](room) is too noisy for [Mr Gomez](resident)
      can she be somewhere downstairs
      give [G1](new_room) to [Seamus](resident)
  who_is_in:
    names: [ROOM_OCCUPANT, resident_lookup]
    descriptions: [identify a resident by room, ask who is in a room]
    says: |
      whose is [18](room)
      who sleeps in [Lavender](room)
      is anybody in [4A](room)
      list of who is where
      who had [26](room) [last week](day)
  next_of_kin:
    names: [GET_RELATIVE, family_lookup]
    descriptions: [identify a resident's relative, look up a family member]
