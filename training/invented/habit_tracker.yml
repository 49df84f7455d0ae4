slots:
  habit: {questions: ["Which habit?", "What activity is tracked?"], values: [flossing, meditation, reading, cold shower]}
  category: {questions: ["Which area of life?", "What category are the habits in?"], values: [health, learning, money, self care]}
  challenge: {questions: ["What is the challenge called?", "Name of the challenge?"], values: [Dry January, Page Turners, Step It Up, Early Birds]}
  amount: {questions: ["How many?", "What number is done or aimed for?"], values: ["20", eight, "5000", three]}
  unit: {questions: ["Counted in what, such as pages or glasses?", "Which unit?"], values: [pages, glasses, steps, reps]}
  frequency: {questions: ["How often, such as daily or weekly?", "How regularly?"], values: [daily, weekly, twice a day, every other day]}
  rank: {questions: ["Which ranking word, such as longest or worst?", "Which word picks one out?"], values: [longest, best, worst, current]}
  date: {questions: ["On which day or period?", "What date?"], values: [today, last week, Monday, February]}
  duration: {questions: ["For how long?", "Length of time?"], values: [ten minutes, "30 days", a fortnight, an hour]}
  person: {questions: ["Which buddy?", "Who else is involved?"], values: [Tess, Kaveh, Lina Berg, Chuka]}
  relation: {questions: ["Who are they to the user?", "Which relationship?"], values: [sister, roommate, trainer, husband]}
  note: {questions: ["What note or reason is given?", "Any comment?"], values: [felt great, I have the flu, harder than usual, we are travelling]}
intents:
  create_habit:
    names: [NEW_HABIT, tracking_start]
    descriptions: [start tracking a habit, set up a new routine]
    says: |
      I want to start [journaling](habit) [every night](frequency)
      track [water](habit) [8](amount) [glasses](unit) [daily](frequency)
      Add [stretching](habit) and [yoga](habit) under [fitness](category)
      new habit
      Help me [practise Spanish](habit) for [15 minutes](duration) from [Monday](date)
      i should really [make my bed](habit) more
      Set up [walking](habit) with [my [wife](relation)](person>find_buddy) [three times a week](frequency)
      begin [no sugar](habit) [tomorrow](date) for [a month](duration)
  log_habit:
    names: [checkIn, MARK_DONE]
    descriptions: [mark a habit as done, record progress]
    says: |
      I [meditated](habit) for [twenty minutes](duration)
      [30](amount) [pages](unit) [yesterday](date)
      Tick off [flossing](habit) and [vitamins](habit)
      done
      Log [running](habit) with [Idris](person) and note [my knee held up fine](note)
      did [50](amount) [reps](unit) of [squats](habit), [nearly gave up](note)
      Mark all my [morning](category) ones for [today](date)
      got off the number 12 bus early and did [4000](amount) [steps](unit)
  undo_log:
    names: [UNMARK, entry_delete]
    descriptions: [remove a check-in, undo a logged entry]
    says: |
      I didn't actually do [piano](habit) [today](date)
      untick that
      Take [two](amount) [cups](unit) off [Sunday](date)
      logged [swimming](habit) twice by accident
      Remove the [latest](rank) check-in
      [my [kid](relation)](person>find_buddy) tapped [push-ups](habit) undo it
      Wipe [Tuesday](date)'s entry in [Plank Club](challenge)
      that [half hour](duration) of [study](habit) shouldnt count
  change_goal:
    names: [target_update, EDIT_HABIT]
    descriptions: [change a habit's target, alter how often it is due]
    says: |
      Make [reading](habit) [ten](amount) [pages](unit), not 25
      this is too hard lower it
      I'd rather do [cycling](habit) [weekly](frequency)
      bump me to [12000](amount) [steps](unit) from [next week](date)
      Cut [guitar](habit) down to [five minutes](duration)
      match my goal to [Soo-ah](person)'s
      Switch my [chores](category) to [weekends only](frequency)
      [3](amount) [miles](unit) [every day](frequency) from now on
  pause_habit:
    names: [skipDay, habit_snooze]
    descriptions: [pause a habit, take days off without losing a streak]
    says: |
      Pause [jogging](habit) for [a week](duration), [I twisted my ankle](note)
      day off [today](date)
      Freeze my [work](category) habits because [I'm on holiday](note)
      i need a break
      Skip [gym](habit) and [sauna](habit) on [Friday](date)
      sit me out of [Couch Escape](challenge) for [3 days](duration)
      Protect my [longest](rank) streak while [the baby is teething](note)
      hold [tennis](habit) till [my [partner](relation)](person>find_buddy) is back
  delete_habit:
    names: [tracking_stop, DROP_HABIT]
    descriptions: [delete a habit, stop tracking for good]
    says: |
      I'm giving up on [knitting](habit)
      remove it for good
      Stop tracking [naps](habit) and [screen time](habit)
      bin everything in [finance](category)
      Delete [French](habit), [the course has ended](note)
      get rid of my [weakest](rank) habit
      No more [monthly](frequency) ones after [December](date)
      drop the one i do with [Paloma](person)
  get_streak:
    names: [streak_query, daysInARow]
    descriptions: [ask about a streak, see how many days in a row]
    says: |
      What's my [longest](rank) run of [no smoking](habit)?
      how many in a row
      Did I break the chain on [Saturday](date)
      [current](rank) [sketching](habit) streak
      How long has [my [brother](relation)](person>find_buddy) kept up [rowing](habit)
      have i hit [100 days](duration) yet
      Is [Thiago](person)'s streak still alive in [Sober October](challenge)
      streaks for [wellbeing](category)
  show_progress:
    names: [STATS, overview_get]
    descriptions: [see general progress, ask what is done or left]
    says: |
      How did I do [last month](date)?
      whats left [today](date)
      How many [laps](unit) have I done in [March](date)
      am i ahead of [Nuno](person), [Grace](person) and [Hui](person)
      Show me my [worst](rank) [daily](frequency) habit
      hows [[my [sister](relation)](person>find_buddy)'s [husband](relation)](person>find_buddy) doing in [Mile a Day](challenge)
      Did I [take my vitamins](habit) [yesterday](date)
      my charts
  invite_buddy:
    names: [challenge_invite, addFriend]
    descriptions: [invite someone to join a habit, challenge a friend]
    says: |
      Get [Amelie](person) and [Kojo](person) into [Spring Reset](challenge)
      dare [my [roommate](relation)](person>find_buddy) to [21 days](duration) of [cold showers](habit)
      I want someone to keep me honest
      invite [Hassan Ali](person) and say [bet you can't beat me](note)
      Start a challenge called [Bookworms](challenge) with [my [colleagues](relation)](person>find_buddy)
      race [Freddie](person) to [100](amount) [km](unit) in [May](date)
      Ask [[Ola](person)'s [cousin](relation)](person>find_buddy) to join
      add [Bex](person) as my [pilates](habit) buddy
  find_buddy:
    names: [GET_PERSON, buddy_lookup]
    descriptions: [identify a buddy by relationship, find who is meant]
