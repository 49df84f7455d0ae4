slots:
  activity: {questions: ["What would you like to do?", "Which volunteer task?"], values: [mentoring, litter picking, stewarding, befriending]}
  unwanted_activity: {questions: ["Is there anything you cannot do?", "Which task is ruled out?"], values: [cold calling, ladders, cleaning, public speaking]}
  cause: {questions: ["Which cause?", "What issue do you care about?"], values: [literacy, animal welfare, dementia, clean water]}
  charity: {questions: ["Which charity?", "What is the organisation's name?"], values: [Oxfam, Helping Hands, Seva Trust, Barnardo's]}
  location: {questions: ["Where?", "In which area?"], values: [Peckham, Durban, Eastside, Salford]}
  shift_time: {questions: ["When is the shift?", "What day and time?"], values: [Sunday morning, "Monday 2 to 5", "6 April", tonight]}
  hours: {questions: ["How much time?", "How long did you work?"], values: ["2 hours", ninety minutes, half a day, "7 hrs"]}
  giver: {questions: ["Who is giving up the shift?", "Whose shift was it?"], values: [Moira, Abdul, Chen Jie, Mrs Appiah]}
  taker: {questions: ["Who takes over the shift?", "Who is covering?"], values: [Luca, Nasreen, Tevita, Old Bill]}
  coordinator: {questions: ["Which coordinator?", "Who should approve or hear about it?"], values: [Deepa, Father Tom, Ms Larsen, Kwesi]}
  money: {questions: ["How much did you spend?", "What amount?"], values: ["£6.40", twelve dollars, "18 euros", a fiver]}
  expense: {questions: ["What was the expense for?", "What did you pay for?"], values: [stamps, mileage, paint, printing]}
  concern: {questions: ["What is worrying you?", "What happened?"], values: [the fire exit was locked, a client seemed confused, cash went missing, I was left alone]}
intents:
  FindOpportunity:
    names: [role_search, BROWSE_ROLES]
    descriptions: [find ways to volunteer, search for open roles]
    says: |
      anything to do with [refugees](cause) in [Sheffield](location)
      i like [gardening](activity) or [painting](activity) but no [driving](unwanted_activity)
      just retired and want to be useful
      got [3 hours](hours) spare [Saturday](shift_time) who needs me
      cant do [heavy lifting](unwanted_activity), what else has [Shelter](charity) got
      roles at [the [homelessness](cause) charity in [Leith](location)](charity>CharityInfo)
  ShiftJoin:
    names: [SIGN_UP, takeShift]
    descriptions: [sign up for a shift, commit to volunteering]
    says: |
      put me down for [sorting donations](activity) [Thursday at 10](shift_time)
      count me in
      i'll do [tomorrow evening](shift_time) at [City Harvest](charity)
      sign me up with [that [wildlife](cause) group](charity>CharityInfo) for [tree planting](activity)
      yes to [Friday](shift_time) in [Tooting](location), anything except [the till](unwanted_activity)
  ShiftDrop:
    names: [withdraw_shift, CANT_COME]
    descriptions: [pull out of a shift, cancel volunteering]
    says: |
      cant make [Wednesday afternoon](shift_time)
      take me off [tutoring](activity)
      something came up sorry
      let [the person running [dog walking](activity)](coordinator>WhoCoordinates) know im out [this weekend](shift_time)
      [Hassan](giver) is dropping his [Red Cross](charity) slot
  ShiftSwap:
    names: [HANDOVER, arrangeCover]
    descriptions: [pass a shift to another volunteer, arrange cover]
    says: |
      [Rosa](taker) is covering for [Eamon](giver) on [Tuesday at 6](shift_time)
      give [Ngozi](giver)'s shift to [Hiro](taker)
      can anyone trade with me
      [Vikram](taker) will do my [marshalling](activity)
      [Agnes](giver) needs a stand in [next Sunday](shift_time)
  ShiftList:
    names: [my_rota, SHOW_SHIFTS]
    descriptions: [see my shifts, ask when I am volunteering]
    says: |
      when am i next on
      am i down for [Christmas Eve](shift_time)
      my rota at [Age Concern](charity)
      is it [reception](activity) im doing in [Croydon](location)
      what have i promised for [next week](shift_time)
  HoursLog:
    names: [recordTime, TIMESHEET_ADD]
    descriptions: [log volunteered hours, record time given]
    says: |
      did [4 hours](hours) of [leafleting](activity) [yesterday](shift_time)
      log [45 mins](hours) for [Mind](charity)
      forgot to clock my time
      [five hours](hours), [the [Brixton](location) team leader](coordinator>WhoCoordinates) can confirm
      add [2.5 hrs](hours) and get [Samira](coordinator) to sign it
  ExpenseClaim:
    names: [REIMBURSE, money_back]
    descriptions: [claim expenses, get costs paid back]
    says: |
      spent [£9](money) on [parking](expense)
      claim for [gloves](expense) and [bin bags](expense), [14.50](money) in all
      im out of pocket
      send my [petrol](expense) receipt to [the lead at [the [hospice care](cause) charity](charity>CharityInfo)](coordinator>WhoCoordinates)
      [Anders](coordinator) said i could get [$30](money) back
  RaiseConcern:
    names: [safeguarding_report, FLAG_ISSUE]
    descriptions: [raise a concern, report something worrying]
    says: |
      im worried, [the man i visit has no heating](concern)
      tell [Yolanda](coordinator) that [the first aid kit is empty](concern)
      need to speak in confidence
      [a child was left unsupervised](concern) on [Monday night](shift_time)
      [whoever manages [Open Door](charity)](coordinator>WhoCoordinates) should know [the van brakes feel bad](concern)
  WhoCoordinates:
    names: [leader_lookup, GET_SUPERVISOR]
    descriptions: [ask who is in charge, find a coordinator]
    says: |
      who runs [fundraising](activity) in [Dundee](location)
      who do i report to
      is [Malik](coordinator) still the boss at [FareShare](charity)
      supervisor for [Saturday 9am](shift_time)
      whos leading [beach cleaning](activity)
  CharityInfo:
    names: [ABOUT_ORG, faq_charity]
    descriptions: [ask about a charity, identify an organisation]
    says: |
      what does [Sightsavers](charity) actually do
      which group handles [addiction](cause) in [Belfast](location)
      are they registered
      is [Little Lanterns](charity) religious
      tell me about the [mental health](cause) one
