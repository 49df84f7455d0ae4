slots:
  tenant:
    questions: ["Which tenant?", "Who is the renter concerned?"]
    values: [Ms Adeyemi, Pavel Novak, the Garcias, Hui Min]
  building:
    questions: ["Which building or street address?", "What property is this about?"]
    values: [Alder Court, "18 Mill Lane", Harbour Lofts, The Maltings]
  unit:
    questions: ["Unit number?", "What is the number of the flat?"]
    values: ["4B", "117", "G2", "22"]
  fault:
    questions: ["What is wrong?", "Describe the problem that needs fixing."]
    values: [the sink won't drain, mould on the ceiling, door is sticking, no hot water]
  trade:
    questions: ["What kind of tradesperson, such as plumber or roofer?", "Which sort of worker is needed?"]
    values: [glazier, joiner, plasterer, gas engineer]
  old_rent:
    questions: ["What was the rent before?", "Previous rent?"]
    values: ["£820", "1100", "$1,450", "700 euros"]
  new_rent:
    questions: ["What will the rent be?", "Which amount should be charged from now on?"]
    values: ["£875", "1180", "$1,600", "760 euros"]
  date:
    questions: ["When?", "On what date or at what time does it apply?"]
    values: ["1 March", next month, "Friday at 2pm", tomorrow morning]
  term:
    questions: ["For how long?", "What length of tenancy?"]
    values: [six months, "2 years", a year, "90 days"]
  relation:
    questions: ["How is the person connected to the tenant, such as guarantor or flatmate?", "Which word gives the person's role?"]
    values: [guarantor, partner, lodger, carer]
  visitor:
    questions: ["Who should be let in?", "Who gets the key?"]
    values: [Dmitri, Sana Qureshi, Brightway Cleaning, Mr Tan]
intents:
  REPORT_REPAIR:
    names: [maintenance_new, logFault]
    descriptions: [report something broken, ask for a repair at a property]
    says: |
      [water is coming through the bathroom ceiling](fault) in [3A](unit)
      need a [locksmith](trade) at [Birch House](building) [today](date)
      [Mrs Kowalski](tenant) says [the boiler keeps cutting out](fault)
      get an [electrician](trade) and a [painter](trade) over to [[Tunde](tenant)'s building](building>find_address)
      somethings broken again
      [lift stuck between floors](fault), [Regent Tower](building)
  repair_status:
    names: [maintenance_query, whereIsMyFix]
    descriptions: [check progress on a repair, ask whether a fault has been fixed]
    says: |
      did the [plumber](trade) ever turn up at [12](unit)
      any movement on the [cracked window](fault)
      is it fixed yet
      whats happening with the [leaking gutter](fault) at [where [Ines](tenant) lives](building>find_address)
      has the [roofer](trade) finished at [9 Canal Street](building)
  renewLease:
    names: [EXTEND_TENANCY, lease_renew]
    descriptions: [extend a tenancy, keep a tenant on for another term]
    says: |
      [Farid](tenant) wants to stay another [12 months](term)
      roll [7C](unit) over for [two years](term) at [£990](new_rent)
      keep [the couple in [15](unit)](tenant>find_tenant) on for [18 months](term)
      we'd love to stay on
      fresh contract for [Yuki Mori](tenant) starting [June 1st](date)
  endLease:
    names: [GIVE_NOTICE, lease_terminate]
    descriptions: [end a tenancy, record that a tenant is leaving]
    says: |
      [Oyelaran](tenant) is moving out on [the 30th](date)
      serve notice on [2F](unit) not 2E
      I'm handing my keys back
      [whoever rents [41 Quarry Road](building)](tenant>find_tenant) leaves [end of August](date)
      [Bea](tenant) and [Callum](tenant) wont be renewing
  rent_change:
    names: [SET_RENT, adjustrent]
    descriptions: [raise or lower the rent, set a different rent]
    says: |
      put [5D](unit) up from [900](old_rent) to [950](new_rent)
      [$1,700](new_rent) instead of [$1,625](old_rent) for [Mr Haddad](tenant) from [January](date)
      [£600](old_rent) is way under market for [Elm Mews](building), raise it
      drop [Noor](tenant) to [800](new_rent) for [three months](term)
      time for the annual increase
  rent_arrears_query:
    names: [whoOwes, LIST_LATE_RENT]
    descriptions: [see unpaid rent, ask who is behind on payments]
    says: |
      who hasnt paid
      is [Siobhan Doyle](tenant) behind
      arrears [Kingfisher Wharf](building) [last quarter](date)
      does [the guy in [8](unit) at [Linden Place](building)](tenant>find_tenant) owe us anything
      outstanding balances for [101](unit) and [104](unit)
  grant_access:
    names: [ISSUE_KEY, letin]
    descriptions: [let someone into a property, give someone a key or fob]
    says: |
      let [Marek](visitor) into [6A](unit) [Monday at 9](date)
      [[Priya](tenant)'s [mother](relation)](visitor>find_associate) needs a fob
      spare key for [the [flatmate](relation) of [the woman in [19](unit)](tenant>find_tenant)](visitor>find_associate)
      [Apex Surveyors](visitor) can go in [this afternoon](date)
      can you buzz my [brother](visitor) in
  revoke_access:
    names: [CANCEL_KEY, lockout]
    descriptions: [withdraw someone's access, deactivate a key or fob]
    says: |
      [Jonas](visitor) shouldnt be able to get in any more
      kill the fob for [[Amara](tenant)'s [ex](relation)](visitor>find_associate)
      lost fob pls disable
      take [Sparkle Ltd](visitor) off the door list at [Foundry Yard](building)
      no entry to [11B](unit) for [Luis](visitor) after [Sunday](date)
  find_tenant:
    names: [WHO_LIVES_AT, occupant_lookup]
    descriptions: [identify the tenant of a home, ask who lives somewhere]
    says: |
      who's in [14](unit)
      name on the lease at [2 Orchard Close](building)
      who had [9E](unit) [last winter](date)
      list the occupants of [Sycamore Heights](building)
      who lives there now
  find_address:
    names: [WHERE_TENANT_LIVES, tenant_address_query]
    descriptions: [find where a tenant lives, look up a renter's property]
    says: |
      where does [Kwabena](tenant) live
      which block is [Dr Lindqvist](tenant) in
      address for [chen wei](tenant)
      where did we put [the Morettis](tenant)
      which place is she renting
  find_associate:
    names: [GET_RELATED_PERSON, tenant_connection]
    descriptions: [identify someone through their tie to a tenant, look up a tenant's relative or associate]
