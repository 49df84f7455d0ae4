slots:
  treatment:
    questions: ["Which treatment?", "What would you like to have done?"]
    values: [hot stone massage, facial, reflexology, body scrub]
  facility:
    questions: ["Which spa facility?", "What area of the spa do you want to use?"]
    values: [sauna, steam room, hot tub, plunge pool]
  pressure:
    questions: ["How much pressure, such as light or firm?", "Which word says how hard the massage is?"]
    values: [light, firm, gentle, medium]
  gender:
    questions: ["Which gender of therapist, such as male or female?", "A man or a woman?"]
    values: [female, male, woman, man]
  pick:
    questions: ["Which ranking word, such as earliest or cheapest?", "Which word picks one option out of several?"]
    values: [earliest, cheapest, next, latest]
  body_area:
    questions: ["Which part of the body?", "Where does it need attention?"]
    values: [shoulders, lower back, feet, scalp]
  day:
    questions: ["On which day?", "What date?"]
    values: [Friday, tomorrow, "12 May", this weekend]
  time:
    questions: ["At what time?", "What time of day?"]
    values: ["2pm", morning, half past ten, noon]
  length:
    questions: ["For how long?", "How long should it last?"]
    values: ["60 minutes", half an hour, two hours, "45 min"]
  therapist:
    questions: ["Which therapist?", "Who gives the treatment?"]
    values: [Anong, Birgit, Samuel Osei, Lupe]
  guest:
    questions: ["Who is the visit for?", "Who is coming along?"]
    values: [Harriet, Deepa Rao, Milos, Yasmin]
  health_note:
    questions: ["What should we know about your health?", "Which medical detail is mentioned?"]
    values: [I'm pregnant, I have a nut allergy, I bruise easily, my knee was operated on]
  relation:
    questions: ["What are they to someone, such as mother or friend?", "How is the guest related?"]
    values: [mother, best friend, fiance, colleague]
  relation_of:
    questions: ["Whose relative or friend?", "Who is the guest connected to?"]
    values: [my, our, Nina, Karim]
intents:
  bookTreatment:
    names: [RESERVE_MASSAGE, treatment_create]
    descriptions: [book a massage or treatment, make an appointment]
    says: |
      Book a [90 minute](length) [Swedish massage](treatment) on [Saturday](day) at [11](time)
      i need pampering
      I'd like a [manicure](treatment) for [[my](relation_of) [mum](relation)](guest>guest_lookup) with [Thuy](therapist)
      [firm](pressure) [back](body_area) rub [tonight](time) with a [woman](gender)
      Put [Elena](guest), [Bisi](guest) and [Jo](guest) in for [facials](treatment)
      grab the [earliest](pick) [shiatsu](treatment) [tomorrow](day)
      Can I have [aromatherapy](treatment) with rose? I'm in room 204
  bookFacility:
    names: [RESERVE_SAUNA, spa_pass]
    descriptions: [reserve a spa facility, get access to the pools or sauna]
    says: |
      Reserve the [hot tub](facility) for [an hour](length) at [7pm](time)
      day pass please
      I want the [sauna](facility) and [ice bath](facility) on [Sunday](day)
      me and [[my](relation_of) [husband](relation)](guest>guest_lookup) fancy the [hammam](facility)
      Get [Rosalind](guest) into the [salt cave](facility) [this afternoon](time)
      [float tank](facility) [40 mins](length)
      Save us the [next](pick) slot in the [steam room](facility) with menthol
  moveBooking:
    names: [RESCHEDULE_VISIT, booking_shift]
    descriptions: [move a booking, change the day or time of a visit]
    says: |
      Move my [pedicure](treatment) to [Wednesday](day)
      can we make it [3:30](time) not 2
      I'm going to need another day
      push [[my](relation_of) [sister](relation)](guest>guest_lookup)'s [mud wrap](treatment) to [next week](day)
      Could [Katya](therapist) see me in the [evening](time) instead?
      switch the [jacuzzi](facility) to [the 6th](day) at [noon](time)
      Postpone my [next](pick) visit, [I've got a cold](health_note)
  cancelBooking:
    names: [CALL_OFF_VISIT, booking_delete]
    descriptions: [cancel a booking, call off a spa visit]
    says: |
      Cancel my [Thai massage](treatment) on [Monday](day)
      we're not coming
      [Ottilie](guest) and [Wale](guest) have dropped out
      scrap the [10am](time) with [henrique](therapist)
      I won't need the [thermal pool](facility) after all
      [[Lara](relation_of)'s [bridesmaid](relation)](guest>guest_lookup) cant do her [spray tan](treatment)
      Call off [today](day), [I've come out in a rash](health_note)
  openings_query:
    names: [CHECK_AVAILABILITY, anySlots]
    descriptions: [ask about free slots, check when someone is available]
    says: |
      Is [Malee](therapist) free on [Thursday](day) [morning](time)?
      any gaps
      What's the [latest](pick) I could get a [head massage](treatment)?
      got a [male](gender) therapist available [today](day)
      Is the [infrared cabin](facility) taken at [five](time)?
      when do [Ravi](therapist) or [Signe](therapist) have [75 minutes](length)
      Would there be room for [[our](relation_of) [daughter](relation)](guest>guest_lookup) too?
  price_query:
    names: [GET_RATES, howMuchSpa]
    descriptions: [ask about prices, find what a treatment costs]
    says: |
      How much is [half an hour](length) of [reflexology](treatment)?
      price list
      What's your [cheapest](pick) thing for [hands](body_area)?
      is argan oil extra
      Do you charge more for the [rooftop pool](facility) on [weekends](day)?
      cost of [cupping](treatment) with [Dr Lin](therapist)
      What would it come to for me and [Consuelo](guest)?
  SET_PREFERENCES:
    names: [customiseMassage, prefs_update]
    descriptions: [say how you like your massage, set pressure or other preferences]
    says: |
      I like it [soft](pressure) with jasmine
      focus on my [neck](body_area) and [calves](body_area), skip the feet
      Always give me a [female](gender) therapist
      no chatting please
      Tell [Iosif](therapist) to go [harder](pressure) on [Tuesday](day)
      [[my](relation_of) [wife](relation)](guest>guest_lookup) prefers coconut to peppermint
      Make the [sports massage](treatment) [strong](pressure) on the [hamstrings](body_area)
  ADD_HEALTH_NOTE:
    names: [declareCondition, medical_flag]
    descriptions: [tell the spa about a health matter, add a medical note]
    says: |
      Just so you know, [I have high blood pressure](health_note)
      let [Paloma](therapist) know [i take blood thinners](health_note)
      I need to update my medical form
      note for [Gideon](guest) [he has a pacemaker](health_note)
      Before my [peel](treatment) on [Friday](day), [my skin is very sensitive](health_note)
      put on my file that [im twenty weeks pregnant](health_note)
      Careful with my [hip](body_area), [I had surgery recently](health_note)
  faq_treatments:
    names: [SPA_ADVICE, explainOrSuggest]
    descriptions: [ask about treatments in general, get a suggestion or explanation]
    says: |
      What's good for stiff [shoulders](body_area)?
      what do i wear
      What's the difference between [reiki](treatment) and [lomi lomi](treatment)?
      is the [sauna](facility) ok if [i have asthma](health_note)
      What's your [most popular](pick) [gentle](pressure) option?
      does chamomile help you sleep
      What would [[[my](relation_of) [partner](relation)](relation_of>guest_lookup)'s [dad](relation)](guest>guest_lookup) enjoy?
  leavetip:
    names: [THANK_THERAPIST, gratuity_add]
    descriptions: [tip a therapist, leave a gratuity]
    says: |
      Add a tip for [Marisela](therapist)
      she was amazing give her a bit extra
      I forgot the gratuity on [yesterday](day)'s [seaweed wrap](treatment)
      tip [Jun](therapist) and [Abena](therapist) the usual
      Leave something for the [man](gender) who did my [feet](body_area)
      round up the bill for my [last](pick) visit
      [Corinne](guest) wants to tip for her [4 o'clock](time)
  guest_lookup:
    names: [GET_RELATIVE, whichGuest]
    descriptions: [identify a guest by relationship, find who is meant]
