slots:
  machine:
    questions: ["Which machine, such as treadmill or bike?", "What equipment is meant?"]
    values: [treadmill, bike, spinner, cycle]
  measure:
    questions: ["Which figure, such as calories or pace?", "What reading is the user talking about?"]
    values: [cadence, steps, speed, resistance]
  direction:
    questions: ["Which word says which way to change it, such as up or lower?", "More or less?"]
    values: [up, down, raise, reduce]
  level:
    questions: ["What number should the setting end up at?", "To what level?"]
    values: ["7", "12 percent", "nine", "5 mph"]
  step:
    questions: ["By how much?", "How big is the change?"]
    values: [a notch, "2", one level, a tiny bit]
  when:
    questions: ["When, or for how long?", "What date, time or duration is given?"]
    values: [last Sunday, "25 minutes", this month, half an hour]
  workout_type:
    questions: ["What kind of workout?", "Which style of exercise do you want?"]
    values: [hill climb, recovery, tempo, power walk]
  route:
    questions: ["Which place should the scenery show?", "Where is the virtual route?"]
    values: [Lake Garda, Big Sur, Kyoto, the Pyrenees]
  coach:
    questions: ["Who teaches the class?", "Which instructor?"]
    values: [Dana Okafor, Luis, Mei Tanaka, Coach Bev]
  rider:
    questions: ["Which other user is meant?", "Who is exercising, apart from the instructor?"]
    values: [Tomasz, Aisha, Greg Lund, Noor]
  label:
    questions: ["What is the saved workout called?", "What name did you give it?"]
    values: [leg burner, easy does it, Big Sweat, quick one]
  relation:
    questions: ["What is this person to someone, such as wife or friend?", "How are they related?"]
    values: [cousin, husband, neighbour, niece]
  relative_of:
    questions: ["Whose relative or friend?", "Through whom is the person described?"]
    values: [my, our, Hana, Pete]
intents:
  START_WORKOUT:
    names: [beginSession, exercise_go]
    descriptions: [start exercising now, begin a new workout]
    says: |
      Start a [20 minute](when) [interval](workout_type) session on the [bike](machine)
      let's get moving
      I want to run through [Patagonia](route) for [an hour](when)
      put on [lunchtime blast](label)
      Can you get the [treadmill](machine) going at [3 mph](level) for [[my](relative_of) [dad](relation)](rider>find_person)?
      something [low impact](workout_type) with [Renata](coach), no sprints
      Play the [endurance](workout_type) class by [Kofi Mensah](coach)
  PAUSE_WORKOUT:
    names: [holdSession, exercise_break]
    descriptions: [pause the workout, take a short break]
    says: |
      Hold on, my shoelace is undone
      pause the [treadmill](machine)
      Give me [two minutes](when) to catch my breath
      freeze [Ingrid](coach)'s class for [a sec](when)
      I need a water break
      halt the [bike](machine) for [30 seconds](when) someone's at door 2
      Please put the [Tuscany](route) ride on hold
  RESUME_WORKOUT:
    names: [continueSession, exercise_unpause]
    descriptions: [carry on with a paused workout, continue after a break]
    says: |
      Okay, I'm back
      keep going at [6](level)
      Pick up the [Yosemite](route) walk where I left it [yesterday](when)
      unpause [bike](machine)
      Restart the belt in [ten seconds](when)
      carry on with [killer hills](label)
      [Sanjay](rider) is ready to finish his [fat burn](workout_type) session
  END_WORKOUT:
    names: [finishSession, exercise_quit]
    descriptions: [end the workout for good, finish exercising]
    says: |
      That's enough, I'm done
      shut the [treadmill](machine) off in [five minutes](when)
      Quit this [HIIT](workout_type) class
      im wiped lets call it quits
      [[My](relative_of) [daughter](relation)](rider>find_person) has finished with the [bike](machine)
      end [slow plod](label) now i cant do any more
      Wrap up the [Iceland](route) run at [7:30](when)
  adjust_setting:
    names: [changeIntensity, SET_LEVEL]
    descriptions: [change speed or difficulty, make it harder or easier]
    says: |
      Turn the [resistance](measure) [up](direction) by [three](step)
      [incline](measure) [8 percent](level)
      Can you [lower](direction) the [speed](measure) to [4.5](level) for [a minute](when)?
      [faster](direction)
      Go [down](direction) [two notches](step), my knees are 60 years old
      make it [11](level) not 15
      [Increase](direction) the [slope](measure) and the [pace](measure) [a little](step)
  stats_query:
    names: [showProgress, GET_NUMBERS]
    descriptions: [ask about workout figures, see current or past results]
    says: |
      How many [calories](measure) did I burn [last week](when)?
      whats my [heart rate](measure)
      Show me [Yuki](rider)'s [distance](measure) on the [bike](machine) since [March](when)
      how am i doing
      How many [miles](measure) has [[my](relative_of) [wife](relation)](rider>find_person) done [today](when)?
      [watts](measure) and [cadence](measure) from [tuesday](when)'s [spin](workout_type) class
      What was my [pace](measure) on the [Boston](route) course?
  findclass:
    names: [browse_workouts, SEARCH_CLASSES]
    descriptions: [look for classes or routes, see what workouts are available]
    says: |
      Is there a [beginner jogging](workout_type) class under [15 minutes](when)?
      what has [Amara Diallo](coach) got
      Show me [cycle](machine) routes in [Norway](route) or [New Zealand](route)
      anything new to try
      Do [Jorge](coach) and [Wen](coach) teach [tabata](workout_type)?
      list [cooldown](workout_type) options for [[Olu](relative_of)'s [mum](relation)](rider>find_person)
      What could I do on the [treadmill](machine) in [three quarters of an hour](when)?
  workout_save:
    names: [storePreset, ADD_FAVOURITE]
    descriptions: [save a workout for reuse, keep these settings under a name]
    says: |
      Save this as [Monday misery](label)
      i loved that one keep it
      Store [level 14](level) for [40 minutes](when) and call it [thigh fryer](label)
      add [Bridget](coach)'s [climb](workout_type) to my favourites
      Keep these settings for [[my](relative_of) [son](relation)](rider>find_person) under [footy fitness](label)
      bookmark the [Amalfi Coast](route) ride
      Name this [treadmill](machine) programme [Walk It Off](label)
  workout_delete:
    names: [removePreset, ERASE_SESSION]
    descriptions: [delete a saved or logged workout, remove a workout from history]
    says: |
      Get rid of [couch escape](label)
      wipe [this morning](when)'s run it was the dog on the belt
      Please erase all of [Henrik](rider)'s [bike](machine) sessions
      i dont want that one saved anymore
      Take the [Sahara](route) route out of my favourites
      delete [gentle spin](label) and [puffed out](label)
      Remove the [sprint](workout_type) workout from [June 3rd](when)
  challengeUser:
    names: [START_RACE, invite_competitor]
    descriptions: [race or challenge other people, set up a competition]
    says: |
      I want to race [Priya](rider), [Tom](rider) and [Emeka](rider) on [Saturday](when)
      challenge [[my](relative_of) [brother](relation)](rider>find_person) on [steps](measure) [this week](when)
      Find me someone to compete against
      me versus [Lucia Ferraro](rider) up [Mont Ventoux](route)
      Dare [[[my](relative_of) [sister](relation)](relative_of>find_person)'s [boyfriend](relation)](rider>find_person) to try [wall of pain](label)
      set up a [bike](machine) contest with [dmitri](rider) and [sal](rider)
      Can I take on [[Farah](relative_of)'s [roommate](relation)](rider>find_person) for [ten minutes](when)?
  find_person:
    names: [GET_RELATIVE, lookupUser]
    descriptions: [identify someone by a relationship, work out which person is meant]
