slots:
  medicine: {questions: ["Which medicine?", "What is the drug called?"], values: [ramipril, Zyrtec, levothyroxine, naproxen]}
  strength: {questions: ["What strength?", "Which dose is on the label?"], values: ["5 mg", "250mg", "2%", "100 mcg"]}
  form: {questions: ["In what form, such as tablets or cream?", "Which word says how the medicine comes?"], values: [lozenges, gel, spray, patches]}
  symptom: {questions: ["What symptom or condition?", "What is troubling the patient?"], values: [heartburn, eczema, sore throat, gout]}
  patient: {questions: ["Who is it for?", "Patient's name?"], values: [Halima Yusuf, Mr Petrakis, Joon, Odile Marchand]}
  relation: {questions: ["Which relative, such as son or wife?", "How is the patient related?"], values: [grandson, partner, aunt, stepdad]}
  prescriber: {questions: ["Who prescribed it?", "Which doctor?"], values: [Dr Banerjee, Dr. Osei, Nurse Kelly, the dentist]}
  rx_number: {questions: ["Prescription number?", "What code is on the label?"], values: ["RX448201", "6620-14", "0098123", "N-7741"]}
  old_branch: {questions: ["Which pharmacy has it now?", "Moving from where?"], values: [Walgreens, Mill Lane, Rowlands, the hospital pharmacy]}
  branch: {questions: ["At which pharmacy do you want it?", "Which branch should serve you?"], values: [Northgate, Cedar Plaza, Station Road, Old Town]}
  date: {questions: ["On what day?", "When?"], values: [Wednesday, "the 28th", this afternoon, last month]}
  frequency: {questions: ["How often?", "At what interval?"], values: [every eight hours, weekly, once a day, each quarter]}
intents:
  rx_refill:
    names: [ORDER_REPEAT, topUpMeds]
    descriptions: [order a prescription again, refill a medicine once]
    says: |
      down to my last two [metformin](medicine) [500mg](strength)
      more [insulin](medicine) for [my [dad](relation)](patient>lookup_patient) by [Friday](date)
      [RX771034](rx_number) again please
      running low on [the [pills](form) [Dr Adeyemi](prescriber) gave me](medicine>lookup_medicine)
      same as usual thanks
      [Farida Khan](patient) needs [sertraline](medicine) and [omeprazole](medicine), not the statin
  rx_status:
    names: [IS_IT_READY, checkScript]
    descriptions: [ask if a prescription is ready, check the progress of an order]
    says: |
      can i come and get it yet
      did [Dr Novak](prescriber) send over the [amoxicillin](medicine)
      any movement on [55-20981](rx_number)
      is [my [daughter](relation)](patient>lookup_patient)'s [inhaler](form) waiting at [Riverside](branch)
      will the bag for [Tevita](patient) be done [today](date)
  rx_transfer:
    names: [MOVE_PRESCRIPTION, switchPharmacy]
    descriptions: [move a prescription to another pharmacy, change the dispensing branch]
    says: |
      from [CVS](old_branch) to [Elm Street](branch) pls
      I'd rather collect my [warfarin](medicine) at [Harbourside](branch) than [Kings Cross](old_branch)
      pull everything for [Lars Eide](patient) over from [Boots](old_branch)
      moving house so i need a different chemist
      send [A20931](rx_number) to [the branch [my [mum](relation)](patient>lookup_patient) uses](branch>lookup_branch)
  autorefill_on:
    names: [START_AUTO_REPEAT, subscribeMeds]
    descriptions: [set up automatic refills, have a medicine refilled regularly]
    says: |
      just send my [lisinopril](medicine) [every month](frequency) without me asking
      tired of reordering, can it be automatic
      standing order for [Mei](patient)'s [drops](form) starting [1 July](date)
      keep [the [gel](form) for my [acne](symptom)](medicine>lookup_medicine) coming [every 6 weeks](frequency)
      put [309977](rx_number) on auto
  autorefill_off:
    names: [STOP_AUTO_REPEAT, unsubscribeMeds]
    descriptions: [stop automatic refills, end a regular refill]
    says: |
      i have a cupboard full, stop sending it
      [Dr Liang](prescriber) took me off [gabapentin](medicine) so no more
      end the [monthly](frequency) [patches](form) for [my [husband](relation)](patient>lookup_patient)
      no auto refills after [October](date)
      take [RX10552](rx_number) off repeat
  stockCheck:
    names: [DO_YOU_HAVE, inv_query]
    descriptions: [ask if a medicine is in stock, check availability]
    says: |
      got any [Calpol](medicine) at [Westfield](branch)
      [melatonin](medicine) [3mg](strength) [gummies](form)?
      is [Ozempic](medicine) back on the shelf
      do you carry [iron](medicine) as a [liquid](form) rather than tablets
      is the shortage over
  ask_dosage:
    names: [HOW_TO_TAKE, faq_dose]
    descriptions: [ask how much to take, dosing directions]
    says: |
      is [400 mg](strength) [ibuprofen](medicine) [three times a day](frequency) ok
      how much [syrup](form) can [my [toddler](relation)](patient>lookup_patient) have
      before or after food?
      forgot my [Eliquis](medicine) [last night](date) do i double up
      max [paracetamol](medicine) for a [migraine](symptom)
  ask_interaction:
    names: [CAN_I_MIX, drugdrug]
    descriptions: [ask if medicines can be combined, check for interactions]
    says: |
      [aspirin](medicine) with [clopidogrel](medicine) safe?
      does [St John's wort](medicine) clash with [what [Dr Reyes](prescriber) prescribed [Monday](date)](medicine>lookup_medicine)
      can i drink on [metronidazole](medicine)
      are these two ok together
      [Ikram](patient) is on [lithium](medicine) and wants to take [Advil](medicine)
  ask_side_effects:
    names: [ADVERSE_QUERY, faq_reactions]
    descriptions: [ask about side effects, whether a medicine causes a symptom]
    says: |
      could [amlodipine](medicine) be behind my [swollen ankles](symptom)
      [dizzy](symptom) and [nauseous](symptom) since starting the [capsules](form)
      will it knock me out
      what should I watch for on [prednisolone](medicine) [20mg](strength)
      does [Champix](medicine) give you [nightmares](symptom)
  recommend_otc:
    names: [SUGGEST_REMEDY, whatHelps]
    descriptions: [suggest something for a symptom, recommend a remedy]
    says: |
      anything for [hay fever](symptom)
      [my [son](relation)](patient>lookup_patient) has had a [dry cough](symptom) since [Sunday](date)
      best [ointment](form) for [insect bites](symptom)
      feel rotten, what should i buy
      [cold sore](symptom) help
  lookup_patient:
    names: [GET_FAMILY_MEMBER, whoPatient]
    descriptions: [identify a patient by relationship, look up a family member]
  lookup_medicine:
    names: [GET_MEDICATION, whichDrug]
    descriptions: [identify a medicine by its details, look up a prescribed drug]
  lookup_branch:
    names: [GET_STORE, whichPharmacy]
    descriptions: [identify a branch indirectly, look up someone's pharmacy]
