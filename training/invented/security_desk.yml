slots:
  visitor:
    questions: ["Who is visiting?", "What is the guest's name?"]
    values: [Farid Haidari, Ms Okafor, Jun Park, Elodie]
  employee:
    questions: ["Which staff member?", "Who in the building is the host or badge holder?"]
    values: [Greta Holm, Sanjay, Mr Abara, Lupe]
  relation:
    questions: ["How is the person related, such as manager or assistant?", "Which word gives the relationship?"]
    values: [boss, intern, wife, lawyer]
  company:
    questions: ["From which company?", "What firm are they with?"]
    values: [Otis, Brightwell Audit, DHL, Kumar and Sons]
  area:
    questions: ["Which part of the building?", "Where?"]
    values: [loading dock, "floor 12", east stairwell, roof]
  excluded_area:
    questions: ["Which area is left out?", "Where should it not apply?"]
    values: [vault, "lab 2", executive suite, basement]
  when:
    questions: ["When?", "What day and time is meant?"]
    values: ["Tuesday at 4pm", last night, this morning, "9:30 tomorrow"]
  duration:
    questions: ["For how long?", "How long should it last?"]
    values: [two weeks, "90 minutes", all day, a month]
  credential:
    questions: ["What kind of pass, such as badge or fob?", "Which word names the thing that opens doors?"]
    values: [badge, fob, keycard, permit]
  plate:
    questions: ["What is the number plate?", "Which vehicle registration?"]
    values: ["KX19 TRV", "7ABC221", "B-MW 4410", "GJ05 8812"]
  item:
    questions: ["Which object?", "What was lost or found?"]
    values: [umbrella, wallet, reading glasses, scarf]
  look:
    questions: ["What does it look like?", "Which colour or quality?"]
    values: [navy, leather, small, striped]
  incident:
    questions: ["What happened?", "What is being reported?"]
    values: [someone is trying door handles, a window is smashed, a man followed me in, the gate is jammed]
intents:
  visitor_add:
    names: [REGISTER_GUEST, expectSomeone]
    descriptions: [register an expected visitor, put a guest on the list]
    says: |
      [Chiara Conti](visitor) from [Deloitte](company) is coming to see [Musa](employee) [friday at 10](when)
      expect [[Helen](employee)'s [husband](relation)](visitor>lookup_person) around [noon](when)
      [Tariq](employee) is hosting [Bo Zhang](visitor) and [Ines](visitor) for [three hours](duration)
      got a guest coming
      let [Pavel](visitor) up when he arrives, car is [LM68 OPA](plate)
      [Schindler](company) engineer due [Wednesday 8am](when), van reg [WN70 XCA](plate)
  visitor_remove:
    names: [CANCEL_GUEST, notComing]
    descriptions: [take a visitor off the list, cancel a visit]
    says: |
      [Mr Adeyemi](visitor) isnt coming after all
      scratch the [Siemens](company) people [tomorrow](when)
      visit's off
      take [my [accountant](relation)](visitor>lookup_person) off the list
      [Rosa](employee) no longer expects [Dr Weiss](visitor)
      [Joaquin](visitor) has postponed
  visitor_arrived_q:
    names: [HAS_GUEST_ARRIVED, checkSignIn]
    descriptions: [ask whether a visitor has arrived, check the sign-in book]
    says: |
      is [Naledi](visitor) here yet
      anyone waiting for [Oskar](employee) in the [lobby](area)
      did the [Rentokil](company) guy show [this morning](when)
      has [YT21 HHD](plate) come through
      any sign of them
      has [[Beatriz](employee)'s [candidate](relation)](visitor>lookup_person) signed in
  GRANT_ACCESS:
    names: [door_allow, addPermission]
    descriptions: [give someone access to an area, allow entry]
    says: |
      [Amir](employee) needs to get into the [archive](area) for [a week](duration)
      open everything but the [cash office](excluded_area) to [[Lena](employee)'s [deputy](relation)](employee>lookup_person)
      add [level 3](area) and the [gym](area) to my [fob](credential)
      except for [suite 510](excluded_area), give [Thandi](employee) the whole [west wing](area)
      let the [Kone](company) crew on the [roof](area) from [Monday 7am](when)
      ive just moved teams and the reader outside the [print room](area) keeps flashing red at me
  REVOKE_ACCESS:
    names: [door_deny, removePermission]
    descriptions: [take away access, block a pass]
    says: |
      kill [Derek](employee)'s [card](credential) [right now](when)
      [Yasmin](employee) shouldnt be in the [clean room](area) any more
      lock [the [temp](relation) of [[Hugo](employee)'s [manager](relation)](employee>lookup_person)](employee>lookup_person) out of everywhere apart from the [canteen](excluded_area)
      bar [Colin Reeve](visitor) for [six months](duration)
      deactivate it
      [Stefan](employee) leaves [Friday at 5](when), shut off his [tag](credential)
  replacePass:
    names: [NEW_BADGE, credential_reissue]
    descriptions: [get a replacement pass, reissue a badge]
    says: |
      my [badge](credential) snapped in half
      left my [swipe](credential) at home, need one for [the day](duration)
      [Ngozi](employee) wants a new [key](credential) for the [bike store](area)
      can you print me another
      spare [pass](credential) for [my [trainee](relation)](employee>lookup_person)
      [keycard](credential) went through the wash
  lost_report:
    names: [I_LOST_SOMETHING, missingProperty]
    descriptions: [report lost property, ask if a belonging was handed in]
    says: |
      anyone hand in a [[green](look) raincoat](item)
      think i left my [laptop](item) in [room 4B](area) [yesterday](when)
      cant find my [[silver](look) bracelet](item) or my [gloves](item)
      [Mateo](employee) is missing a [thermos](item), its [dented](look)
      lost property?
      [[tartan](look) flask](item) gone walkabout
  found_report:
    names: [I_FOUND_SOMETHING, handIn]
    descriptions: [report a found object, hand in property]
    says: |
      somebody left a [[big](look) [red](look) suitcase](item) by the [lifts](area)
      picked up a [ring](item) [ten minutes ago](when)
      this isnt mine, who do i give it to
      theres a [lanyard](credential) on the floor in the [atrium](area)
      found [headphones](item), [white](look)
  incidentlog:
    names: [REPORT_CONCERN, sec_incident]
    descriptions: [report a security problem, tell the guards about anything wrong]
    says: |
      [the fire door is propped open](incident) on [floor 6](area)
      log that [two men were filming the entrance](incident) at [dusk](when)
      [RF12 KLO](plate) [is blocking the ramp](incident)
      send a guard quick
      [Aiko](employee) says [her desk was broken into](incident)
      [a stranger is asleep on the sofa](incident) in [reception](area)
  escort_request:
    names: [WALK_ME_OUT, guardEscort]
    descriptions: [ask a guard to accompany someone, request an escort]
    says: |
      dont fancy walking to the [car park](area) alone at [11pm](when)
      can someone take [Mrs Petrakis](visitor) up to [Idris](employee)
      [Veolia](company) need minding for [an hour](duration) in the [plant room](area)
      walk me out please
      escort for [[Sven](employee)'s [client](relation)](visitor>lookup_person)
  lookup_person:
    names: [GET_PERSON, resolveRelation]
    descriptions: [identify someone through another person, look up a related person]
