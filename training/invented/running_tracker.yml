slots:
  distance:
    questions: ["How far, as a number?", "What is the distance figure?"]
    values: ["5", ten, "13.1", "800"]
  unit:
    questions: ["Which unit, such as miles or km?", "What is the distance measured in?"]
    values: [miles, km, metres, laps]
  metric:
    questions: ["Which statistic, such as pace or calories?", "What measurement do you want?"]
    values: [pace, cadence, heart rate, elevation]
  rank:
    questions: ["Which superlative or position picks the run?", "Which one, such as fastest or last?"]
    values: [fastest, longest, last, slowest]
  run_type:
    questions: ["What kind of run?", "Which style of workout?"]
    values: [tempo, intervals, recovery, fartlek]
  route:
    questions: ["What is the saved route called?", "Which named route?"]
    values: [Canal Loop, Big Hill, bakery dash, Two Bridges]
  place:
    questions: ["Where?", "In which park or area?"]
    values: [Hyde Park, Nairobi, riverside, Golden Gate Park]
  when:
    questions: ["When or for how long?", "Which time expression is given?"]
    values: [this week, yesterday evening, "40 minutes", in March]
  buddy:
    questions: ["Which other runner?", "Who else is involved?"]
    values: [Keiko, Dan Murphy, Tunde, Elif]
  relation:
    questions: ["What are they to that person?", "Which relationship word is used?"]
    values: [coach, cousin, neighbour, boss]
  related_to:
    questions: ["Whose friend or relative?", "Who is the runner connected to?"]
    values: [my, our, Greta, Malik]
  shoes:
    questions: ["Which shoes?", "What brand or model was worn?"]
    values: [Hokas, Nike Pegasus, Brooks Ghost, Sauconys]
  comment:
    questions: ["How did it feel?", "What remark should be saved?"]
    values: [legs felt heavy, could have gone on, got a stitch, really enjoyed it]
intents:
  find_runner:
    names: [RUNNER_BY_RELATION, getPerson]
    descriptions: [identify a person through a relationship, work out who is meant]
  start_run:
    names: [BEGIN_TRACKING, runGo]
    descriptions: [start recording a run, begin a new workout now]
    says: |
      Start a [5](distance) [km](unit) [easy](run_type) run
      im heading out
      Let's do [Harbour Lights](route) with [Sofia](buddy) and [Jamal](buddy)
      track me for [half an hour](when)
      I'm about to run in [Central Park](place) in my [Asics](shoes)
      [hill repeats](run_type) with [[my](related_to) [sister](relation)](buddy>find_runner) go
      Please record this one, I'm going for [eight](distance) [miles](unit)
  pause_run:
    names: [run_hold, PAUSE_TRK]
    descriptions: [pause the current run, stop recording for a moment]
    says: |
      Hang on, my lace is undone
      pause for [two minutes](when)
      Hold it while I wait for [Gita](buddy)
      need a breather
      Can you freeze the [intervals](run_type) [for a bit](when)?
      red light on 5th street dont count this
      Take a break until [[my](related_to) [son](relation)](buddy>find_runner) catches up
  resume_run:
    names: [continueRun, UNPAUSE]
    descriptions: [carry on a paused run, restart recording after a break]
    says: |
      Okay, I'm moving again
      carry on with the [tempo](run_type)
      Pick it back up in [ten seconds](when)
      unpause, [2](distance) more [laps](unit) to go
      [Arjun](buddy) is here now so keep going
      back on [mill lane loop](route)
      Please continue where I left off
  finish_run:
    names: [END_AND_SAVE, run_done]
    descriptions: [end the run and save it, finish the current workout]
    says: |
      That's it, I'm done
      end it and note [knee was sore](comment)
      Save this as [Sunrise Circuit](route)
      stop at [10](distance) [k](unit)
      Finish up and say [best I've felt in ages](comment)
      im home, wrap it up and tag [chloe](buddy)
      End my [trail](run_type) run and put it on the [Salomons](shoes)
  log_past_run:
    names: [manualEntry, ADD_OLD_RUN]
    descriptions: [enter a run that already happened, add an untracked run]
    says: |
      I ran [six](distance) [miles](unit) [on Tuesday morning](when)
      forgot my watch, did [3.5](distance) [km](unit) round [phoenix park](place)
      Add a [treadmill](run_type) run for [yesterday](when), [it was so boring](comment)
      me and [[lars](related_to)'s [girlfriend](relation)](buddy>find_runner) did [old quarry](route) [last night](when)
      Put down [12](distance) [kilometres](unit), not 10, in the [New Balance](shoes)
      one of my runs never got recorded
      Log a [jog](run_type) in [Brighton](place) with [Wanjiru Kamau](buddy)
  delete_run:
    names: [run_discard, REMOVE_ACTIVITY]
    descriptions: [delete a recorded run, discard a workout]
    says: |
      Delete my [last](rank) run
      that was me on the bike get rid of it
      Remove the [0.2](distance) [mile](unit) one from [Friday](when)
      the [duck pond](route) run is in there twice
      Please scrap the [sprints](run_type) I did with [Theo](buddy)
      dont save this
      My [quickest](rank) run in [Leeds](place) is a glitch, wipe it
  get_stats:
    names: [stats_query, HOW_AM_I_DOING]
    descriptions: [ask about running figures, general progress questions]
    says: |
      What's my [pace](metric)?
      how many [miles](unit) [this month](when)
      Show me [heart rate](metric) and [cadence](metric) for the [latest](rank) run
      [calories](metric) [today](when)
      How far have I gone in the [Mizunos](shoes)?
      am i getting any better
      What was my [speed](metric) when I ran with [[my](related_to) [dad](relation)](buddy>find_runner)?
  get_record:
    names: [PB_LOOKUP, personalbest]
    descriptions: [ask for a personal record, find the best ever result]
    says: |
      What's my [fastest](rank) [5](distance) [k](unit)?
      [longest](rank) run [this year](when)
      Did I just break a record?
      pb on [castle climb](route)
      What's the [highest](rank) [elevation](metric) I've ever done?
      my [best](rank) [400](distance) [metres](unit) [since january](when)
      Show me my [cross country](run_type) records
  challenge_friend:
    names: [sendChallenge, RACE_INVITE]
    descriptions: [challenge other people to a run, start a contest]
    says: |
      Challenge [Nia](buddy), [Piotr](buddy) and [Sean](buddy) to [50](distance) [km](unit) [in June](when)
      bet i can beat [[my](related_to) [roommate](relation)](buddy>find_runner) on [the zigzag](route)
      I want to race [Hana Sato](buddy) [next Sunday at 9](when)
      dare [[[my](related_to) [husband](relation)](related_to>find_runner)'s [trainer](relation)](buddy>find_runner) to do [twenty](distance) [laps](unit)
      Set up a contest for [most](rank) [steps](metric)
      i fancy some competition
      See if [[Ali](related_to)'s [brother](relation)](buddy>find_runner) will take me on
  find_route:
    names: [route_suggest, WHERE_TO_RUN]
    descriptions: [find somewhere to run, suggest or show a route]
    says: |
      Where can I run near [Shoreditch](place)?
      give me a [4](distance) [mile](unit) loop
      Is there anywhere good for [strides](run_type) in [Austin](place)?
      bored of the same streets
      Show me [Lighthouse Way](route) on the map
      [flattest](rank) way round [lake merritt](place)
      I've only got [25 minutes](when), where should I go?
