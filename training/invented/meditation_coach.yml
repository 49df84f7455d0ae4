slots:
  technique:
    questions: ["Which technique?", "What kind of practice?"]
    values: [body scan, box breathing, loving kindness, visualisation]
  goal:
    questions: ["What do you want help with?", "What is the practice for?"]
    values: [sleep, focus, confidence, patience]
  feeling:
    questions: ["How do you feel?", "Which mood are you in?"]
    values: [anxious, calm, restless, low]
  teacher:
    questions: ["Which teacher?", "Whose voice should guide you?"]
    values: [Tara, Anand Rao, Mei Ling, Joseph]
  course:
    questions: ["What is the course called?", "Which titled programme?"]
    values: [Quiet Mind, Letting Go, Seven Days of Calm, Begin Again]
  backdrop:
    questions: ["Which background sound?", "What should be heard behind the voice?"]
    values: [waves, birdsong, crackling fire, singing bowls]
  level:
    questions: ["Which level, such as beginner or advanced?", "How experienced are you?"]
    values: [beginner, advanced, intermediate, expert]
  posture:
    questions: ["Which posture, such as sitting or lying?", "What position is your body in?"]
    values: [sitting, lying, walking, standing]
  position:
    questions: ["Which one in order, such as next or last?", "Which position word picks the lesson?"]
    values: [next, last, first, third]
  when:
    questions: ["When or for how long?", "Which time expression is used?"]
    values: [ten minutes, this morning, every day, last week]
  reflection:
    questions: ["What do you want to write down?", "What is the journal entry?"]
    values: [my mind kept wandering, I am grateful for my health, it got easier, I need to slow down]
  friend:
    questions: ["Who is joining you?", "Which friend?"]
    values: [Hana, Pedro Alves, Niamh, Kojo]
  activity:
    questions: ["What are they invited to do?", "What will you do together?"]
    values: [sit quietly, take a break, unwind together, try it out]
intents:
  begin_meditation:
    names: [MEDITATE_NOW, practiceStart]
    descriptions: [start a meditation, begin a guided practice]
    says: |
      Start a [ten minute](when) [body scan](technique)
      im so [wound up](feeling) talk me down
      Guide me through something for [sleep](goal), I'm [lying](posture) down
      [next](position) lesson of [quiet mind](course)
      I want to do [mantra](technique) with [Deepa](teacher) and some [rain](backdrop)
      lets meditate
      Give me a [beginner](level) one before my 3 o'clock meeting
  pause_meditation:
    names: [hold_on, PAUSE_GUIDE]
    descriptions: [pause the meditation, stop for a moment]
    says: |
      Wait, someone's at the door
      pause for [a minute](when)
      Hold the [breath counting](technique) while I get a cushion
      one sec
      Can [Marcus](teacher) wait until [Lily](friend) is back?
      freeze it im switching to [kneeling](posture)
      Please put [Still Waters](course) on hold for [thirty seconds](when)
  end_meditation:
    names: [quitPractice, STOP_NOW]
    descriptions: [end the meditation, finish early]
    says: |
      That's enough for [today](when)
      stop, im too [fidgety](feeling)
      End the [yoga nidra](technique)
      i give up
      Bring it to a close in [two minutes](when)
      quit this [advanced](level) one its too much
      I feel [better](feeling) now, we can finish
  find_meditation:
    names: [library_search, EXPLORE]
    descriptions: [browse meditations and courses, see what is available]
    says: |
      Is there anything for [grief](goal) or [forgiveness](goal)?
      what has [sharon okoro](teacher) got
      Show me [walking](posture) practices under [15 minutes](when)
      whats new
      Do you have [intermediate](level) [zen](technique) courses?
      [concentration](goal) ones with [ocean](backdrop) sounds
      What can I try [seated](posture) when I'm [lonely](feeling)?
  join_course:
    names: [ENROL, course_signup]
    descriptions: [sign up for a course, join a programme]
    says: |
      Sign me up for [Kind to Yourself](course)
      ill take the [stress](goal) programme from [monday](when)
      I'd like to join [Yusuf](teacher)'s [beginner](level) course
      count me in
      Put me on [The Art of Rest](course) and [Morning Light](course)
      enrol me in the one [carla](friend) is doing
      Can I commit to the [vipassana](technique) series for [30 days](when)?
  leave_course:
    names: [dropCourse, UNENROL]
    descriptions: [leave a course, withdraw from a programme]
    says: |
      Take me off [Deep Roots](course)
      this programme isnt for me
      I don't want to carry on with the [self-esteem](goal) course
      drop the [chanting](technique) series it makes me [irritable](feeling)
      Withdraw me from [Ingrid Holm](teacher)'s class after [this week](when)
      leave the [first](position) course i joined
      [Open Heart](course) is too [advanced](level), unenrol me
  change_sound:
    names: [audio_prefs, SET_VOICE_BG]
    descriptions: [change the voice or background, adjust how it sounds]
    says: |
      Switch to [Amara](teacher)'s voice
      [forest](backdrop) instead of the waves
      Can I have silence behind it?
      add [wind chimes](backdrop) and a [stream](backdrop)
      Use [crickets](backdrop) [at night](when)
      this voice is annoying
      I'd rather hear [Tenzin](teacher) for [breathwork](technique)
  log_mood:
    names: [CHECK_IN, journalWrite]
    descriptions: [record a mood or reflection, write in the journal]
    says: |
      I'm feeling [peaceful](feeling) [this evening](when)
      journal [i noticed how tight my jaw gets](reflection)
      Log [tired](feeling) and [grumpy](feeling), not sad
      i want to check in
      After the [gratitude](technique) practice, note [I have more than I thought](reflection)
      [nearly fell asleep twice](reflection) put that for the [last](position) one
      Write down [talking to Mum really helped](reflection)
  view_history:
    names: [streak_query, MY_STATS]
    descriptions: [see past practice, ask about streaks and moods over time]
    says: |
      How many minutes did I do [this week](when)?
      streak
      How often was I [stressed](feeling) [in January](when)?
      how far am i through [finding ease](course)
      What was my [last](position) one with [Rohan](teacher)?
      have i done more than [bea](friend)
      Show me how much [noting](technique) I've practised
  invite_friend:
    names: [togetherInvite, GROUP_SIT]
    descriptions: [invite others to practise, do something together with friends]
    says: |
      Invite [Sana](friend) and [Tom](friend) to [do [box breathing](technique) for [five minutes](when)](activity>begin_meditation)
      ask [giulia](friend) to [sign up for [small steps](course)](activity>join_course)
      See if [Wen Zhao](friend) wants to [sit with me](activity) [tomorrow at 7](when)
      get [abe](friend) [lola](friend) and [min](friend) to [meditate with [pema](teacher)](activity>begin_meditation)
      Nudge [Idris](friend) to [check in on his mood](activity>log_mood)
      have [kat](friend) [invite [otto](friend) to [try a [standing](posture) practice](activity>begin_meditation)](activity>invite_friend)
      Would [Noa](friend) like to [join the [anger](goal) course](activity>join_course) with me?
