slots:
  baby:
    questions: ["Which baby?", "What is the child's name?"]
    values: [Ayla, Mateo, Ren, Freddie]
  carer:
    questions: ["Which grown-up?", "Who is looking after the baby?"]
    values: [Joanne, Kwame Asante, Lupe, Henrik]
  relation:
    questions: ["What is their relationship or role?", "Who are they to that person, such as mum or nanny?"]
    values: [nanny, aunt, partner, grandad]
  whose:
    questions: ["Whose relative or helper?", "Who are they related to?"]
    values: [my, our, Selma, Rob]
  amount:
    questions: ["How much, as a number?", "What is the figure?"]
    values: ["120", four, "6.3", "2.5"]
  unit:
    questions: ["Which unit, such as ml or ounces?", "What is it measured in?"]
    values: [ml, ounces, spoons, kilos]
  side:
    questions: ["Which side, such as left or right?", "Which breast was used?"]
    values: [left, right, both, other]
  entry_kind:
    questions: ["What type of entry, such as feed or nap?", "Which word names the thing being logged?"]
    values: [feed, nap, diaper, bath]
  food:
    questions: ["What did the baby eat or drink?", "Which food?"]
    values: [formula, mashed pear, porridge, avocado]
  medicine:
    questions: ["Which medicine?", "What remedy or supplement was given?"]
    values: [Calpol, vitamin D, gripe water, saline]
  when:
    questions: ["When or how long?", "What time did it happen?"]
    values: [just now, "at 3am", an hour ago, last night]
  milestone:
    questions: ["What did the baby achieve?", "Which moment should be remembered?"]
    values: [sat up alone, clapped, found her toes, slept in the big cot]
intents:
  carer_lookup:
    names: [WHO_IS, relative_resolve]
    descriptions: [identify an adult by relationship, find who is meant by a role]
  log_feed:
    names: [ADD_FEEDING, babyAte]
    descriptions: [record a feed, log milk or food]
    says: |
      [Nora](baby) had [90](amount) [ml](unit) of [formula](food) [at 6](when)
      nursed on the [left](side) for [fifteen minutes](when)
      [[My](whose) [husband](relation)](carer>carer_lookup) gave her [four](amount) [ounces](unit)
      [banana](food) and [yogurt](food) for [idris](baby), he refused the peas
      Please log a [feed](entry_kind) on [both](side) sides
      he just ate
      She took the [right](side) side [around midnight](when)
  start_sleep:
    names: [sleep_begin, DOWN_NOW]
    descriptions: [record that the baby fell asleep, start tracking sleep]
    says: |
      [Otis](baby) is finally down
      start a [nap](entry_kind)
      She nodded off [ten minutes ago](when)
      out like a light
      [Bilal](carer) got [Hana](baby) and [Sami](baby) off [at 7:15](when)
      hes dropped off on [[my](whose) [mum](relation)](carer>carer_lookup)
      Can you mark [Wren](baby) as asleep [from noon](when)?
  end_sleep:
    names: [wokeUp, SLEEP_STOP]
    descriptions: [record that the baby woke, stop tracking sleep]
    says: |
      He's up
      [lila](baby) woke [at half five](when)
      End the [nap](entry_kind), the doorbell ruined it
      wide awake after [20 mins](when)
      [Ingrid](carer) says [Tao](baby) opened his eyes [just now](when)
      well that [snooze](entry_kind) is over
      [Eli](baby) and [Maya](baby) aren't sleeping any more
  log_diaper:
    names: [CHANGE_LOG, nappyadd]
    descriptions: [record a diaper change, log a wet or dirty nappy]
    says: |
      Wet [diaper](entry_kind) [at 2pm](when)
      just changed [kai](baby)
      Huge [poop](entry_kind), right through two vests
      [[our](whose) [sitter](relation)](carer>carer_lookup) did a [nappy](entry_kind) [before lunch](when)
      Put down a [pee](entry_kind) for [Esme](baby)
      another blowout
      [Carlos](carer) cleaned her up [a moment ago](when)
  log_medicine:
    names: [med_given, RECORD_DOSE]
    descriptions: [record medicine given, log a dose]
    says: |
      I gave [Zuri](baby) [2.5](amount) [ml](unit) of [Tylenol](medicine)
      [vitamin d](medicine) done [this morning](when)
      She had her [antibiotic](medicine) mixed into [apple puree](food)
      [three](amount) [drops](unit) [infacol](medicine)
      [Nadia](carer) put [teething gel](medicine) on [at bedtime](when)
      hes had his [dose](entry_kind)
      Record [ibuprofen](medicine) and [iron](medicine) for [Finn](baby)
  log_milestone:
    names: [firstsAdd, SAVE_MOMENT]
    descriptions: [save a milestone, remember something the baby did for the first time]
    says: |
      [Amir](baby) [rolled over](milestone) [today](when)!
      she [said dada](milestone)
      Save that he [took three steps](milestone) with [[Jess](whose)'s [father](relation)](carer>carer_lookup) watching
      ive got a new first to add
      For the memory book, [Suki](baby) [laughed out loud](milestone)
      he [waved goodbye](milestone) and [blew a kiss](milestone) [on saturday](when)
      Please note that [Remy](baby) [cut a tooth](milestone)
  last_event:
    names: [WHEN_LAST, log_recent_query]
    descriptions: [ask when something last happened, check the most recent entry]
    says: |
      When was [Ada](baby)'s last [feed](entry_kind)?
      how long since the [calpol](medicine)
      Did I finish on the [left](side)?
      last [bath](entry_kind)
      What time did [[my](whose) [wife](relation)](carer>carer_lookup) do the [bottle](entry_kind)?
      how long has he been awake
      When did she last have [egg](food)?
  daily_summary:
    names: [totalsReport, OVERVIEW]
    descriptions: [get totals or an overview, ask how a period went]
    says: |
      How many [diapers](entry_kind) [today](when)?
      total [ounces](unit) for [jude](baby) [yesterday](when)
      How did things go with [Marisol](carer)?
      give me the rundown
      Show me [naps](entry_kind) and [feeds](entry_kind) for [the past week](when)
      how much [breast milk](food) is [yara](baby) getting
      I need an overview for the doctor
  delete_entry:
    names: [UNDO_LOG, entry_remove]
    descriptions: [delete a wrong entry, undo something logged]
    says: |
      Undo that
      delete the [4am](when) [feed](entry_kind)
      [Pavel](carer) logged the [Nurofen](medicine) twice, take one out
      that [nap](entry_kind) for [ivy](baby) never happened
      Remove the [150](amount) [ml](unit) one
      scratch the [right](side) side entry
      Please erase the [carrots](food) from [Monday](when)
  invite_carer:
    names: [addCaregiver, SHARE_LOG]
    descriptions: [give another adult access to the log, invite a caregiver]
    says: |
      Add [Grace Obi](carer) and [Tim Hale](carer) to [Leo](baby)'s log
      let [[[my](whose) [sister](relation)](whose>carer_lookup)'s [au pair](relation)](carer>carer_lookup) use this [on friday](when)
      [[Our](whose) [midwife](relation)](carer>carer_lookup) wants to see the [weights](entry_kind)
      can someone else log things too
      Invite [Shirin](carer), [Doug](carer) and [Mina](carer)
      [oksana](carer) needs access [all next week](when)
      Please give [[Tariq](whose)'s [mother](relation)](carer>carer_lookup) a login
