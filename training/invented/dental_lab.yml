slots:
  appliance:
    questions: ["What is being made, such as crown or denture?", "Which type of restoration?"]
    values: [inlay, night guard, retainer, abutment]
  material:
    questions: ["Made of what?", "Which material do you want?"]
    values: [zirconia, acrylic, cobalt chrome, composite]
  tooth:
    questions: ["Which tooth?", "Where in the mouth does it go?"]
    values: ["UL6", "36", lower left canine, upper arch]
  shade:
    questions: ["Which shade?", "What colour should it be now?"]
    values: [A2, B1, bleach white, "3M2"]
  old_shade:
    questions: ["Which shade is being replaced?", "What colour was ordered before?"]
    values: [A3, C2, D4, B3]
  patient:
    questions: ["Who is the patient?", "Whose mouth is it for?"]
    values: [Mrs Adeyemi, Karl Brandt, Soo-jin Park, Mr Costa]
  dentist:
    questions: ["Which dentist prescribed it?", "Who is the clinician?"]
    values: [Dr Rao, Dr Feldman, Dr Nkosi, Dr Aziz]
  case:
    questions: ["What is the case number?", "Which job?"]
    values: ["D-4471", "90218", "PAN 33", "C1187"]
  date:
    questions: ["By what date?", "Which day?"]
    values: [Thursday, "the 21st", end of the month, next Monday]
  fault:
    questions: ["What is wrong with the work?", "Why does it need redoing?"]
    values: [open margin, bite is too high, rocks on the model, clasp snapped]
  method:
    questions: ["How is it to be made, such as milled or cast?", "Which technique?"]
    values: [pressed, printed, layered, sintered]
intents:
  new_case:
    names: [SUBMIT_RX, caseCreate]
    descriptions: [order new lab work, send in a prescription]
    says: |
      [emax](material) [veneer](appliance) on [11](tooth) shade [A1](shade)
      [Mr Oyelaran](patient) needs a [full denture](appliance) by [12 March](date)
      [milled](method) [titanium](material) [bar](appliance) for [Dr Weiss](dentist)
      got a new one for you
      [onlays](appliance) [46](tooth) and [47](tooth), [gold](material) not ceramic
      [crown](appliance) in [the shade we used for [Ana Ruiz](patient)](shade>shade_query)
  change_shade:
    names: [case_shade_update, recolour]
    descriptions: [change the shade on an order, pick another colour]
    says: |
      go from [A3.5](old_shade) to [B2](shade) on [55120](case)
      [BL3](shade) rather than [B1](old_shade) for [Leila Karimi](patient)
      she wants it whiter
      [C1](old_shade) was a mistake
      make [[Mrs Ito](patient)'s [bridge](appliance)](case>find_case) [D2](shade)
  shade_query:
    names: [GET_SHADE, whatcolour]
    descriptions: [ask which shade was used, look up a case's colour]
    says: |
      what shade did we put for [Tom Byrne](patient)
      was [K-208](case) an [A4](shade)
      colour on the [upper right central](tooth)?
      which tab did [Dr Sandhu](dentist) pick
      what did we match it to
  case_eta:
    names: [case_when_query, readyWhen]
    descriptions: [ask when work will be ready, check progress]
    says: |
      will [70345](case) be here by [Friday](date)
      how far along is [the [splint](appliance) for [Ms Novak](patient)](case>find_case)
      patient is in the chair and we have nothing
      has the [framework](appliance) been [cast](method) yet
      eta [Dr Chukwu](dentist)'s work
  rush_case:
    names: [EXPEDITE, case_priority_set]
    descriptions: [speed up an order, ask for earlier delivery]
    says: |
      bump [R-9910](case) to the front
      [Giulia Conti](patient) flies out so we must have it [tomorrow](date)
      hurry [the [PMMA](material) [temp](appliance)](case>find_case) along
      ill pay extra for express
      [4402](case) and [4403](case) needed sooner, [Wednesday](date) latest
  remake:
    names: [redoWork, RETURN_FOR_ADJUSTMENT]
    descriptions: [have faulty work redone, complain about the fit]
    says: |
      the [crown](appliance) on [26](tooth) [wont seat](fault)
      [contacts too tight](fault) and [porcelain chipped](fault) on [61877](case)
      redo [the [partial](appliance) from [Dr Moreau](dentist)](case>find_case), [it rubs her gum](fault)
      this has to be done over
      try again but [hand layered](method), [it looks flat](fault)
  cancel_case:
    names: [case_void, STOP_WORK]
    descriptions: [cancel an order, stop work on a case]
    says: |
      bin [E-3021](case)
      [Mr Hussain](patient) isnt going ahead
      [LR5](tooth) got extracted so forget the [post](appliance)
      stop [the job for [the dentist treating [Ewa Lis](patient)](dentist>find_dentist)](case>find_case)
      dont make it
  materials_faq:
    names: [faq_technical, askTechnician]
    descriptions: [ask a technical question, get advice on materials and methods]
    says: |
      [zirconia](material) or [PFM](material) for a grinder
      are [printed](method) [surgical guides](appliance) accurate
      how much reduction for a [second molar](tooth)
      which scanners do you accept
      can [Valplast](material) be [relined](method)
  find_case:
    names: [GET_CASE, jobLookup]
    descriptions: [identify a case without its number, find a job]
  find_dentist:
    names: [GET_DENTIST, prescriberOf]
    descriptions: [identify a dentist by patient, find the prescriber]
