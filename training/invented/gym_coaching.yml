slots:
  exercise: {questions: ["Which exercise?", "What movement is it?"], values: [front squat, face pulls, farmer carries, hip thrust]}
  replacement: {questions: ["Which exercise should take its place?", "What do you want to do instead?"], values: [goblet squats, ring rows, step ups, floor press]}
  body_part: {questions: ["Which part of the body?", "What muscle or joint?"], values: [calves, lats, left wrist, core]}
  equipment: {questions: ["What equipment is available?", "Using which gear?"], values: [barbell, sandbag, cable machine, TRX]}
  without: {questions: ["What must be left out?", "Anything to avoid?"], values: [running, overhead work, machines, sit ups]}
  load: {questions: ["How much weight?", "What number is on the bar?"], values: ["62.5", "135", forty, "18"]}
  unit: {questions: ["Which unit, such as kg or pounds?", "What is the weight measured in?"], values: [kilos, lb, kgs, plates]}
  reps: {questions: ["How many repetitions?", "Reps per set?"], values: ["7", fifteen, "20", nine]}
  plan: {questions: ["What is the programme called?", "Which training plan?"], values: [Winter Bulk, Starting Strength, beach prep, Engine Builder]}
  coach: {questions: ["Which coach?", "Who is the trainer?"], values: [Marisol, Coach Dae, Femi, Anya Volkova]}
  day: {questions: ["Which day?", "When is it?"], values: [Thursday, last week, "2 April", tonight]}
  duration: {questions: ["For how long?", "What length of time?"], values: ["25 minutes", a fortnight, six weeks, an hour]}
  intensity: {questions: ["How hard, such as light or brutal?", "Which word describes the difficulty?"], values: [moderate, tough, beginner, relaxed]}
intents:
  LOG_SET:
    names: [lift_record, addresult]
    descriptions: [record a completed exercise, log a lift]
    says: |
      [bench](exercise) [80](load) [kg](unit) x [5](reps)
      just smashed [twelve](reps) [pull ups](exercise)
      [yesterday](day) i held a [plank](exercise) for [90 seconds](duration)
      put down [8](reps) [rows](exercise) with the [[50](load) [lb](unit) dumbbell](equipment), felt [easy](intensity)
      [deadlift](exercise) done at [140](load), sorry not 150
      same again for the next set
  lift_history_query:
    names: [SHOW_PAST_LIFTS, myNumbers]
    descriptions: [look up past training, ask what was lifted before]
    says: |
      what did I [squat](exercise) [last Monday](day)
      have i ever hit [100](load) [kilos](unit) on [cleans](exercise)
      my numbers from [the day I trained with [Ravi](coach)](day>find_session)
      am i getting stronger
      how often have I worked [hamstrings](body_part) [this month](day)
  suggestWorkout:
    names: [GET_ROUTINE, wod_gen]
    descriptions: [suggest a single workout, come up with exercises to do]
    says: |
      got [20 mins](duration) and a [[16](load) [kg](unit) kettlebell](equipment)
      something [gentle](intensity) for [hips](body_part) and [lower back](body_part)
      [legs](body_part) [today](day) but no [lunges](without) or [jumping](without)
      only [bands](equipment) in this hotel, what can i do
      bored, surprise me
      give me a [savage](intensity) finisher minus the [burpees](without)
  swap_exercise:
    names: [REPLACE_MOVE, plan_substitute]
    descriptions: [replace one exercise with another, substitute a movement in a plan]
    says: |
      [dips](replacement) instead of [skull crushers](exercise)
      trade [back squats](exercise) for [leg press](replacement) in [Base Block](plan)
      i hate [thrusters](exercise), take them out for something else
      can I do [rowing](replacement) in its place on [Friday](day)
      switch [chin ups](exercise) to [pulldowns](replacement) in [the plan [Ingrid](coach) wrote](plan>find_plan)
  plan_start:
    names: [BEGIN_PROGRAM, enrollPlan]
    descriptions: [start a new training programme, begin a plan]
    says: |
      put me on [Couch to Barbell](plan) from [Monday](day)
      ready to try [the [intermediate](intensity) one by [Tariq](coach)](plan>find_plan)
      i need a [12 week](duration) program for [glutes](body_part)
      lets kick off [Iron Summer](plan)
      never trained before and want a proper schedule
  plan_pause:
    names: [HOLD_PROGRAM, takeBreak]
    descriptions: [pause a training programme, take a break from the plan]
    says: |
      away for [ten days](duration), freeze everything
      put [Hypertrophy B](plan) on ice until [March](day)
      got flu, no training for a bit
      hold [my [shoulder](body_part) programme](plan>find_plan) for [a week](duration)
      need a breather from [GZCL](plan)
  plan_resume:
    names: [CONTINUE_PROGRAM, unpause]
    descriptions: [resume a paused programme, carry on after a break]
    says: |
      I'm back, where were we
      pick [Strong Mums](plan) up again [tomorrow](day)
      [knee](body_part) is fine now so unfreeze it, keep it [light](intensity)
      carry on with [the programme I did with [Zuri](coach) [last spring](day)](plan>find_plan)
      holiday's over lets go
  BOOK_PT:
    names: [coach_session_create, getTrainer]
    descriptions: [book time with a coach, arrange personal training]
    says: |
      [half an hour](duration) with [Mateo](coach) on [Saturday](day)
      can [whoever wrote [Power Six](plan)](coach>find_coach) watch my [snatch](exercise)
      i want a one to one
      get me in with [Hye-jin](coach) or [Bram](coach) [next week](day)
      book [the trainer behind [the [kettlebell](equipment) plan](plan>find_plan)](coach>find_coach)
  faq_form:
    names: [EXPLAIN_TECHNIQUE, howToLift]
    descriptions: [explain how to perform an exercise, technique advice]
    says: |
      where do my [elbows](body_part) go in a [push up](exercise)
      [RDL](exercise) cues
      how do you hold a [trap bar](equipment)
      when should i breathe
      talk me through a [turkish get up](exercise)
  report_pain:
    names: [INJURY_LOG, ouch]
    descriptions: [report pain or an injury, say that something hurts]
    says: |
      [right shoulder](body_part) pinches on [overhead press](exercise)
      tweaked my [neck](body_part) on [the day I did [shrugs](exercise)](day>find_session)
      [shins](body_part) have been killing me for [three days](duration)
      something went pop
      cant walk after [Olu](coach)'s class
  find_plan:
    names: [GET_PROGRAM, planLookup]
    descriptions: [identify a plan by its details, look up a programme]
  find_coach:
    names: [GET_TRAINER, coachLookup]
    descriptions: [identify a coach by their work, look up a trainer]
  find_session:
    names: [GET_WORKOUT_DAY, sessionLookup]
    descriptions: [identify a day by its workout, look up a past session]
