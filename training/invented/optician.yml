slots:
  eyewear: {questions: ["What kind of eyewear, such as glasses or contacts?", "Which word names the product?"], values: [glasses, contacts, sunglasses, frames]}
  eye: {questions: ["Which eye or side, such as left or right?", "Which word says the side?"], values: [left, right, both, each]}
  order: {questions: ["Which one in order, such as next or last?", "Which word picks it in time order?"], values: [next, last, earliest, previous]}
  brand: {questions: ["Which brand?", "Who makes them?"], values: [Oakley, Acuvue, Persol, Biofinity]}
  shape: {questions: ["What frame shape?", "Which style of frame?"], values: [round, cat eye, aviator, square]}
  lens_feature: {questions: ["What lens type or coating?", "What should the lenses have?"], values: [anti glare, varifocal, polarised, blue light filter]}
  service: {questions: ["What is the appointment for?", "Which service?"], values: [eye test, fitting, retinal scan, pressure check]}
  branch: {questions: ["Which branch?", "At which store?"], values: [High Street, Westgate, Camden, Lakeside Mall]}
  date: {questions: ["On what day?", "Which date?"], values: [Tuesday, next week, "12 August", tomorrow]}
  time: {questions: ["At what time?", "What time of day?"], values: ["9:30", afternoon, "4pm", lunchtime]}
  patient: {questions: ["Who is it for?", "What is the patient's name?"], values: [Elsa, Viraj Shah, Momo, Dennis]}
  relation: {questions: ["What is the person to someone?", "Which relationship?"], values: [son, mother, partner, grandad]}
  whose: {questions: ["Whose relation?", "Who are they related to?"], values: [my, our, Carla, Ibrahim]}
  complaint: {questions: ["What is the problem?", "What trouble does the user describe?"], values: [things look blurry, the arm snapped off, they keep sliding down, I get headaches]}
intents:
  appt_book:
    names: [BOOK_EXAM, seeOptician]
    descriptions: [book an appointment, arrange to have eyes checked]
    says: |
      I need an [eye test](service) [Thursday](date) at [ten](time)
      get [[my](whose) [son](relation)](patient>patient_lookup) in at [Northcote](branch)
      Can someone see me? [I can't read road signs](complaint)
      [earliest](order) slot for a [contact lens trial](service)
      Book [Aisha](patient), [Ben](patient) and [Coco](patient) for [Saturday](date) [morning](time)
      its been 4 years i should get checked
      Please arrange a [glaucoma check](service) for [[Luis](whose)'s [father](relation)](patient>patient_lookup)
      want my [left](eye) eye looked at [today](date)
  appt_move:
    names: [RESCHEDULE_EXAM, changeSlot]
    descriptions: [move an appointment, choose another time or branch]
    says: |
      Can I come at [2:15](time) instead?
      push my [fitting](service) to [next monday](date)
      That time doesn't work any more
      switch [hye-jin](patient) to the [Old Town](branch) shop
      Move [[my](whose) [wife](relation)](patient>patient_lookup)'s [checkup](service) to [the 9th](date)
      make it [friday](date) not wednesday
      Could my [next](order) visit be in the [evening](time)?
      rebook [tomasz](patient) and [ola](patient) for [5pm](time)
  appt_cancel:
    names: [CANCEL_EXAM, dropSlot]
    descriptions: [cancel an appointment, say the patient is not coming]
    says: |
      I won't make it [tomorrow](date)
      cancel the [11am](time) at [Broadway](branch)
      [Farida Noor](patient) doesn't need the [field test](service) now
      take me off the list
      Please call off [[our](whose) [daughter](relation)](patient>patient_lookup)'s visit
      scrap my [next](order) [sight test](service)
      Cancel [June 2](date) for [Cyrus](patient)
      no need for the appointment about my [contacts](eyewear)
  appt_when:
    names: [GET_EXAM_TIME, myNextVisit]
    descriptions: [ask when an appointment is, check a booked or past visit]
    says: |
      When's my [next](order) [eye exam](service)?
      what time am i in
      Is [Greta](patient) booked for [3 o'clock](time)?
      when did [[my](whose) [dad](relation)](patient>patient_lookup) [last](order) come in
      Do I have anything at [Riverside](branch) [this week](date)?
      date of my [dry eye review](service)
      What day are [Jomo](patient) and [Wanjiru](patient) coming?
      was it [monday](date) or [tuesday](date)
  rx_show:
    names: [GET_PRESCRIPTION, myNumbers]
    descriptions: [see a prescription, ask about lens strength]
    says: |
      What's my prescription for the [right](eye) eye?
      how bad are my eyes
      Show me [Sacha](patient)'s [latest](order) numbers
      strength of my [reading glasses](eyewear)
      Did [both](eye) eyes change since [2024](date)?
      results for [[[my](whose) [partner](relation)](whose>patient_lookup)'s [mum](relation)](patient>patient_lookup)
      Does my prescription say [bifocal](lens_feature)?
      copy of the [previous](order) one from [Kingsway](branch)
  frames_browse:
    names: [SHOP_EYEWEAR, findFrames]
    descriptions: [look for new eyewear, browse frames]
    says: |
      Show me [round](shape) [Ray-Ban](brand) [frames](eyewear)
      [polarized](lens_feature) [shades](eyewear) for driving
      I want a new look
      [oval](shape) or [rimless](shape) nothing square
      Do you have [goggles](eyewear) for [[my](whose) [nephew](relation)](patient>patient_lookup)?
      any [gucci](brand) at [Queen Street](branch)
      Are there [specs](eyewear) with [scratch resistant](lens_feature) and [tinted](lens_feature) lenses?
      what suits a long face
  lenses_reorder:
    names: [REFILL_CONTACTS, sameAgain]
    descriptions: [reorder lenses, get more of the usual]
    says: |
      I'm down to my final pair
      more [Dailies](brand) for the [left](eye) eye
      Repeat my [last](order) order please
      [nuno](patient) needs [contacts](eyewear) by [friday](date)
      Can I get another box of [toric](lens_feature) [lenses](eyewear)?
      top up [both](eye) eyes ill collect at [Harbour Point](branch)
      Reorder [Air Optix](brand) for [[my](whose) [sister](relation)](patient>patient_lookup)
      same as usual
  order_ready:
    names: [ORDER_STATUS, areTheyIn]
    descriptions: [ask if an order is ready, track new glasses or lenses]
    says: |
      Are my [glasses](eyewear) ready?
      have they come in
      Can I pick up the [varifocals](lens_feature) at [noon](time)?
      wheres [leilani](patient)'s [prada](brand) pair
      Will the [sunglasses](eyewear) be at [Market Square](branch) by [the weekend](date)?
      status of my [most recent](order) order
      I'm still waiting for the [wraparound](shape) ones
      did the [right](eye) lens arrive
  repair_request:
    names: [FIX_GLASSES, brokenSpecs]
    descriptions: [get eyewear repaired, report damaged glasses]
    says: |
      Can you fix my [glasses](eyewear)? [The hinge is loose](complaint)
      [the dog chewed them](complaint) help
      I need a repair on the [left](eye) side
      my [tom ford](brand) [frames](eyewear) need mending [a screw fell out](complaint)
      [Idun](patient)'s pair needs work, [the nose pad came off](complaint)
      do you do repairs at [Eastfield](branch)
      Please sort out my [aviators](shape) [today](date), [they sit crooked](complaint)
      [its peeling off](complaint) the [anti reflective](lens_feature) coating i mean
  patient_lookup:
    names: [GET_PATIENT, familyMember]
    descriptions: [identify a patient by relationship, find a family member's record]
