slots:
  worker:
    questions: ["Which employee?", "Whose shift is it?"]
    values: [Aisha, Tom B, Giuseppe, Nomvula]
  cover:
    questions: ["Who takes over the shift?", "Who is the replacement?"]
    values: [Kenji, Bronwyn, Samir, Lola]
  shift:
    questions: ["Which shift, such as early or night?", "What type of shift?"]
    values: [early, late, night, split]
  day:
    questions: ["Which day?", "For what date or week?"]
    values: [Tuesday, "the 23rd", next week, Christmas Eve]
  start:
    questions: ["Starting at what time?", "When does it begin?"]
    values: ["6am", "14:00", nine, noon]
  end:
    questions: ["Finishing at what time?", "When does it end?"]
    values: ["10pm", midnight, "17:30", four]
  role:
    questions: ["In which role?", "What job title?"]
    values: [supervisor, cashier, porter, forklift driver]
  site:
    questions: ["At which location or department?", "Where is the work?"]
    values: ["ward 5", the depot, Riverside, packing]
  count:
    questions: ["How many people?", "What headcount?"]
    values: [two, "5", a dozen, one]
  reason:
    questions: ["What is the reason?", "Why?"]
    values: [my car broke down, I have an exam, the kids are ill, it is my graduation]
  leave_type:
    questions: ["What kind of leave, such as annual or unpaid?", "Which word names the type of absence?"]
    values: [annual, unpaid, parental, compassionate]
  rank:
    questions: ["Which word picks the shift, such as next or last?", "Which one in order?"]
    values: [next, last, first, upcoming]
intents:
  rota_when_q:
    names: [MY_SHIFTS, whenWorking]
    descriptions: [ask when someone works, see shift times]
    says: |
      am i in [tomorrow](day)
      [Danuta](worker)'s [next](rank) [night](shift)
      what time does [the [manager](role) at [Hilltop](site)](worker>rota_who_q) start
      show my shifts
      do I finish at [6](end) on [Sat](day)
      when's [Zoltan](worker) back in
  rota_who_q:
    names: [WHO_IS_ON, staffOnDuty]
    descriptions: [ask who is working, find the person on a shift]
    says: |
      whos on [lates](shift) [today](day)
      which [pharmacist](role) is in from [8](start)
      who am i with at [the kiosk](site)
      anyone alongside [Efe](worker) till [11pm](end)
      names for [the day of [Marco](worker)'s [last](rank) shift](day>rota_when_q)
      [chef](role) [Sunday](day) [brunch](shift) who
  rota_hours_q:
    names: [TOTAL_HOURS, howManyHrs]
    descriptions: [ask how many hours were worked, total up time]
    says: |
      how many hours have i got [this month](day)
      is [Ruth](worker) into overtime
      add up [Chen](worker) and [Alvaro](worker) for [last week](day)
      total time on [graveyards](shift)
      have i hit my contract
  shift_create:
    names: [ADD_SHIFT, rosterOn]
    descriptions: [put someone on the rota, create a shift]
    says: |
      put [Hamza](worker) on [7](start) to [3](end) [Monday](day)
      we need [[three](count) [pickers](role)](worker) in [dispatch](site) for the [twilight](shift)
      until [2am](end) from [6pm](start), [Svetlana](worker), [front desk](site)
      roster [[two](count) [lifeguards](role)](worker) on [Sunday](day)
      add another slot
  shift_delete:
    names: [REMOVE_SHIFT, rosterOff]
    descriptions: [take a shift off the rota, stand someone down]
    says: |
      [Paolo](worker) isnt needed [Thursday](day)
      scrap the [morning](shift) at [Dockside](site), [we're shut for stocktake](reason)
      stand down [4](count) of the [stewards](role)
      delete the [10am](start) one
      take that off the board
  HAND_OVER:
    names: [shift_swap, getCover]
    descriptions: [give a shift to a colleague, arrange cover]
    says: |
      [Mei](cover) is doing [Jamal](worker)'s [Friday](day)
      give [Orla](worker)'s [close](shift) to [Viktor](cover)
      can anyone take mine, [ive got a funeral](reason)
      let [whoever is on [earlies](shift) at [Elm Court](site)](cover>rota_who_q) fill in for [Tess](worker)
      [Dev](cover) will cover, not Sam
      i already asked [Thuy](cover) and shes happy to work my [evening](shift) on [the 30th](day)
  claimShift:
    names: [PICK_UP_OPEN, extraHours]
    descriptions: [take an open shift, volunteer for more work]
    says: |
      ill do the spare [double](shift) on [the 12th](day)
      could use more money, anything going
      dibs on [1pm](start) till [9](end)
      happy to be [runner](role) at [the stadium](site)
      me for the [first](rank) gap you have
  leave_request:
    names: [BOOK_TIME_OFF, holidayReq]
    descriptions: [ask for time off, request leave]
    says: |
      id like [3 August](day) and [4 August](day) off
      [unpaid](leave_type) leave [Wednesday](day) as [im moving flat](reason)
      [paternity](leave_type) for [Idris](worker) from [October](day)
      i need a break
      [study](leave_type) leave on [the day of my [next](rank) [long day](shift)](day>rota_when_q)
      use a [lieu](leave_type) day [Monday](day)
  leave_approve:
    names: [GRANT_TIME_OFF, okLeave]
    descriptions: [approve a leave request, allow time off]
    says: |
      yes [Camille](worker) can have [Easter](day)
      sign off the [bereavement](leave_type) request
      fine by me, [Yusuf](cover) can stand in
      ok the holiday for [the [cleaner](role) on [nights](shift)](worker>rota_who_q)
      approve them all
  sickcall:
    names: [REPORT_ABSENCE, cantComeIn]
    descriptions: [report being off sick, say that someone will not turn up]
    says: |
      not going to make it [today](day), [ive been throwing up](reason)
      [Petra](worker) is out because [she sprained her wrist](reason)
      too ill for my [5am](start)
      no show in [goods in](site)
      staying in bed sorry
      [the [driver](role) due at [4am](start)](worker>rota_who_q) has flu
  hr_faq:
    names: [POLICY_QUESTION, misc]
    descriptions: [general questions on work rules, pay and break policies]
    says: |
      do [weekends](day) pay extra
      how long a break on a [split](shift)
      does [annual](leave_type) leave roll over
      can a [trainee](role) work alone
      whats the notice period
