slots:
  patient: {questions: ["Which patient?", "Who is being cared for?"], values: [Mrs Adeyemi, Tomasz Wrona, Mr Huang, Fatima Noor]}
  bed: {questions: ["Which bed number?", "What bed is the patient in?"], values: ["14", "3B", "twenty", "C7"]}
  from_ward: {questions: ["Which ward are they leaving?", "Moved from where?"], values: [resus, Cedar ward, day surgery, HDU]}
  to_ward: {questions: ["Which ward are they going to?", "Where should the patient end up?"], values: [ICU, Willow ward, orthopaedics, the stroke unit]}
  drug: {questions: ["Which medicine?", "What is the name of the drug?"], values: [ramipril, codeine, gentamicin, apixaban]}
  dose: {questions: ["What dose?", "How much is given?"], values: ["20 mg", "two tablets", "5ml", "1 gram"]}
  route: {questions: ["How is it given, such as oral or IV?", "Which word gives the route?"], values: [oral, IM, topical, rectally]}
  frequency: {questions: ["How often?", "At what interval is it repeated?"], values: [twice daily, nightly, "every 8 hours", as needed]}
  test: {questions: ["Which test or scan?", "What investigation is meant?"], values: [MRI, liver function, urine dip, echo]}
  staff: {questions: ["Which member of staff?", "Who should be involved from the team?"], values: [Dr Banerjee, Nurse Kelly, Oksana, Dr Mbeki]}
  role: {questions: ["Which job role, such as nurse or consultant?", "What kind of professional?"], values: [dietitian, midwife, pharmacist, anaesthetist]}
  reason: {questions: ["Why?", "What is the clinical concern?"], values: [she is very drowsy, his wound is oozing, potassium is high, he refused it]}
intents:
  prescribe_drug:
    names: [MED_START, newRx]
    descriptions: [start a medicine, add a drug to the chart]
    says: |
      put [Mr Okafor](patient) on [amoxicillin](drug) [500mg](dose) [three times a day](frequency)
      [IV](route) [furosemide](drug) [40 mg](dose) for [the man in bed [6](bed)](patient>find_patient)
      write up [paracetamol](drug) and [ondansetron](drug), not morphine
      [Ines](patient) needs [enoxaparin](drug) [subcut](route) [once daily](frequency)
      new script please
      can she have [10ml](dose) of [lactulose](drug) [by mouth](route)
  hold_drug:
    names: [pause_medication, MEDHOLD]
    descriptions: [withhold a medicine for now, pause a prescription]
    says: |
      hold the [warfarin](drug) because [her INR is 5](reason)
      skip [bisoprolol](drug) for [Mrs Lindqvist](patient), [pulse is too slow](reason)
      no [metformin](drug) for [the lady in [12](bed)](patient>find_patient) until further notice
      suspend all his meds
      [Dr Sato](staff) wants the [oral](route) [iron](drug) left off for a bit
  resume_drug:
    names: [restartMedication, med_unhold]
    descriptions: [restart a paused medicine, lift a hold on a drug]
    says: |
      [Yusuf](patient) can go back on his [aspirin](drug)
      restart [digoxin](drug) at [125 micrograms](dose)
      unhold everything
      [kidneys have recovered](reason) so give the [lisinopril](drug) again
      pick the [insulin](drug) back up for [Ms Tran](patient) [every morning](frequency)
  transfer_patient:
    names: [PATIENT_MOVE, wardTransfer]
    descriptions: [move a patient to another ward, arrange a transfer]
    says: |
      move [Mr Petrov](patient) from [A&E](from_ward) to [cardiology](to_ward)
      [Maple ward](to_ward) will take [Aroha Ngata](patient) from [recovery](from_ward)
      step [the boy in bed [2](bed)](patient>find_patient) down from [intensive care](from_ward)
      send her to [renal](to_ward), not respiratory
      got one to shift
      [Gwen](patient) goes to [isolation](to_ward) as [she has norovirus](reason)
  order_test:
    names: [REQUEST_INVESTIGATION, lab_req]
    descriptions: [request a test, order a scan or lab work]
    says: |
      get an [ECG](test) and a [troponin](test) on [Mr Diallo](patient)
      [chest xray](test) for [the patient in [9A](bed)](patient>find_patient)
      we need [blood gases](test) [every 4 hours](frequency)
      [CT head](test) pls, [she fell out of her chair](reason)
      how do i request a scan
  get_results:
    names: [lab_result_query, showResults]
    descriptions: [look up test results, see what a test showed]
    says: |
      are [Mrs Haddad](patient)'s [cultures](test) back
      what did the [ultrasound](test) show
      anything from the lab yet
      [CRP](test) [Jin Park](patient)
      was the [biopsy](test) that [Dr Rossi](staff) ordered normal
  request_review:
    names: [ESCALATE, askClinician]
    descriptions: [ask a clinician to see a patient, escalate a concern]
    says: |
      need [Dr Achebe](staff) to see [Mr Flynn](patient), [he has chest pain](reason)
      get [[Mrs Osei](patient)'s [consultant](role)](staff>who_is_assigned) up here
      can [the [nurse](role) for [the man in bed [4](bed)](patient>find_patient)](staff>who_is_assigned) come, [his drip has tissued](reason)
      someone come quick
      i'd like [the [surgeon](role) looking after [Leila](patient)](staff>who_is_assigned) to take a look
      any [physio](role) free to assess [Hamish](patient)
  who_is_assigned:
    names: [care_team_query, WHOHAS]
    descriptions: [ask who looks after a patient, find the responsible staff member]
    says: |
      who has [Mr Nakamura](patient)
      which [registrar](role) covers bed [17](bed)
      named [nurse](role) for [Precious Dube](patient)
      is [Dr Weiss](staff) in charge of [Anil](patient)
      whose patient is this
  find_patient:
    names: [patientLookup, BED_OCCUPANT]
    descriptions: [identify or locate a patient, see who is in a bed]
    says: |
      who's in bed [11](bed)
      where have they put [Mrs Kowalczyk](patient)
      is [Sione](patient) still in [5C](bed)
      occupants of [7](bed) and [8](bed)
      i've lost a patient
  faq_ward:
    names: [general_info, wardHelp]
    descriptions: [general questions about the ward, ask about rules and facilities]
    says: |
      what are visiting hours
      are flowers allowed
      where's the [vancomycin](drug) kept
      does a [student](role) need a badge
      spare linen?
