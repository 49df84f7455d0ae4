slots:
  sitter: {questions: ["Which sitter?", "Who will look after the children?"], values: [Chloe, Amina Diallo, Jesús, Mrs Park]}
  child: {questions: ["Which child?", "Who needs looking after?"], values: [Theo, Mila, Ayaan, Esme]}
  relation: {questions: ["What are they to someone?", "Which relationship is given?"], values: [nephew, twins, sister, colleague]}
  whose: {questions: ["Whose relation?", "Through whom are they known?"], values: [my, our, Dana, Kenji]}
  carer_kind: {questions: ["What kind of carer, such as nanny or sitter?", "Which word names the type of help?"], values: [nanny, babysitter, au pair, childminder]}
  ranking: {questions: ["Which ranking word, such as cheapest or nearest?", "How should the results be ranked?"], values: [cheapest, closest, best, top rated]}
  rate_unit: {questions: ["Per what, such as hour or night?", "What unit is the price charged by?"], values: [hour, night, day, week]}
  price: {questions: ["How much money?", "What is the budget?"], values: ["$18", "12 pounds", "100 dollars", "€15"]}
  date: {questions: ["On which day?", "What date?"], values: [Friday, tomorrow, "June 9", next Saturday]}
  time: {questions: ["At what time?", "What time does it start?"], values: ["7pm", half six, noon, "8:15"]}
  duration: {questions: ["For how long?", "How long is the sitting?"], values: [three hours, all day, "90 minutes", a fortnight]}
  qualification: {questions: ["What must the sitter have?", "Which certificate or credential?"], values: [first aid, driving licence, CPR, background check]}
  duty: {questions: ["What should the sitter help with?", "Which task is part of the job?"], values: [bath time, school pickup, homework, potty training]}
  comment: {questions: ["What does the parent want to say?", "What is the note or review?"], values: [no sweets after six, she was wonderful, the key is under the pot, he was late twice]}
intents:
  findSitter:
    names: [SEARCH_CARERS, sitter_browse]
    descriptions: [look for a babysitter, search for childcare]
    says: |
      I need someone for [Friday](date) at [7](time)
      [cheapest](ranking) [nanny](carer_kind) with [first aid](qualification)
      Who can watch [Leo](child) and [Sienna](child) for [four hours](duration)?
      anyone under [$20](price) an [hour](rate_unit) who does [bedtime](duty)
      Find a [sitter](carer_kind) for [[my](whose) [niece](relation)](child>personByRelation), not a nanny
      help im desperate for childcare
      Show me the [nearest](ranking) people with a [car](qualification) for the [school run](duty)
      we have a table for 8 [tonight](date) and nobody for the kids
  bookSitter:
    names: [HIRE_CARER, booking_new]
    descriptions: [book a particular sitter, hire someone for a sitting]
    says: |
      Book [Gabriela](sitter) for [Saturday](date) at [6:30](time)
      lets go with her
      Can we have [[Nina](whose)'s [daughter](relation)](sitter>personByRelation) again [tomorrow](date)?
      get [tunde](sitter) for [ivy](child), [max](child) and [ren](child) for [two hours](duration)
      I'll take [Holly Chen](sitter) at [80 dollars](price) a [night](rate_unit)
      hire the [top rated](ranking) one for [monday](date)
      Please reserve [Marek](sitter) for [[our](whose) [twins](relation)](child>personByRelation), including [dinner](duty)
      lock in that [au pair](carer_kind) for [a month](duration)
  moveBooking:
    names: [RESCHEDULE_SITTING, booking_move]
    descriptions: [change the day or time of a sitting, reschedule the sitter]
    says: |
      Can [Yara](sitter) come at [five](time) instead?
      shift it to [the 14th](date)
      We need a different evening
      make [oscar](child)'s sitting [wednesday](date) not thursday
      Have the [childminder](carer_kind) start at [8am](time)
      [[my](whose) [cousin](relation)](sitter>personByRelation) should come [sunday](date) now
      Move [Bridget](sitter) to [next week](date) and say [sorry for the short notice](comment)
      do the [nursery pickup](duty) at [3:45](time) instead
  extendBooking:
    names: [STAY_LONGER, booking_extend]
    descriptions: [make a sitting longer, ask the sitter to stay on]
    says: |
      We're running late, can she stay?
      add [45 minutes](duration)
      Keep [Lindiwe](sitter) for [an extra hour](duration) [tonight](date)
      ill pay [£10](price) more if the [sitter](carer_kind) stays on
      Can [Josh](sitter) stay with [Amelie](child) [two more hours](duration)?
      need a bit longer on [friday](date) to cover [bath time](duty)
      Extend it and tell her [the motorway is closed](comment)
      another [half hour](duration) for [[my](whose) [stepson](relation)](child>personByRelation)
  cancelBooking:
    names: [CALL_OFF, booking_cancel]
    descriptions: [cancel a sitting, say the sitter is not needed]
    says: |
      We're staying in [tonight](date) after all
      cancel [Priscilla](sitter)
      No need for the [nanny](carer_kind) on [3 March](date)
      call off the [4pm](time) and say [we all have colds](comment)
      [Idris](child) doesn't need watching any more
      drop both [mei](sitter) and [carlos](sitter) [this weekend](date)
      Please cancel my booking
      scrap the one for [[[my](whose) [sister](relation)](whose>personByRelation)'s [baby](relation)](child>personByRelation)
  askRate:
    names: [SITTER_PRICE, cost_query]
    descriptions: [ask what a sitter charges, find out the cost]
    says: |
      What does [Fiona](sitter) charge per [hour](rate_unit)?
      how much for [five hours](duration) on [new years eve](date)
      Is [laundry](duty) extra?
      going rate for a [night nurse](carer_kind) per [week](rate_unit)
      Would [Abdul](sitter) do it for [50 euros](price)?
      whats the damage
      How much more if I add [Poppy](child)?
      whats the [lowest](ranking) price per [day](rate_unit)
  sitterProfile:
    names: [ABOUT_SITTER, carer_info]
    descriptions: [ask anything about a sitter, see a sitter's background]
    says: |
      Does [Tamsin](sitter) have [CPR](qualification) and a [police check](qualification)?
      tell me about [wen jie](sitter)
      Is she any good?
      has [[our](whose) [neighbour](relation)](sitter>personByRelation) done [bottle feeding](duty)
      How old is the [closest](ranking) [babysitter](carer_kind)?
      has [rosalind](sitter) sat for [arlo](child) before
      Does [Emeka](sitter) hold a [teaching degree](qualification)?
      show me her references
  leaveInstructions:
    names: [SITTER_NOTE, care_note_add]
    descriptions: [leave instructions for the sitter, add a care note]
    says: |
      Let [Dalia](sitter) know [the inhaler is in the blue bag](comment)
      note for [tomorrow](date) [lights out by eight](comment)
      For [Finn](child): [absolutely no peanuts](comment)
      i want to add some instructions
      Put under [nap time](duty) that [she needs her rabbit](comment)
      [use the side gate](comment) tell the [sitter](carer_kind) that
      Add a note about [[my](whose) [son](relation)](child>personByRelation), [he's scared of the dark](comment)
      [no screens](comment) for [zara](child) and [hamza](child)
  reviewSitter:
    names: [RATE_CARER, feedback_add]
    descriptions: [review a sitter, give feedback after a sitting]
    says: |
      Review for [Ingrid](sitter): [the kids adored her](comment)
      id like to leave feedback on [last night](date)
      Give [Mohammed](sitter) five stars
      say [she was on her phone the whole time](comment) in the review
      Can I rate the [nanny](carer_kind) from [Tuesday](date)?
      thumbs up for [lucy](sitter) [kind and right on time](comment)
      I want to rate how [Ama](sitter) handled [bedtime](duty)
      let me rate her
  personByRelation:
    names: [GET_PERSON, family_lookup]
    descriptions: [identify someone by relationship, find who a relative or friend is]
