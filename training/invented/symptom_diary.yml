slots:
  symptom:
    questions: ["Which symptom?", "What are you feeling?"]
    values: [nausea, dizziness, cramps, rash]
  absent_symptom:
    questions: ["Which symptom does the user say is absent?", "What do you not have?"]
    values: [fever, vomiting, aura, chills]
  body_part:
    questions: ["Where on the body?", "Which body part is affected?"]
    values: [lower back, left knee, scalp, jaw]
  quality:
    questions: ["What does it feel like, such as sharp or dull?", "Which adjective describes the sensation?"]
    values: [throbbing, burning, mild, stabbing]
  score:
    questions: ["How bad is it out of ten?", "What rating is given?"]
    values: ["7", three, "9", "2"]
  old_score:
    questions: ["What rating was entered before?", "Which score is being replaced?"]
    values: ["5", eight, "1", "6"]
  when:
    questions: ["When was this?", "Which time or period?"]
    values: [last night, "Monday at 3pm", this week, "8am"]
  duration:
    questions: ["How long did it last?", "For what length of time?"]
    values: [twenty minutes, all day, "3 hours", a few seconds]
  medicine:
    questions: ["Which medicine?", "What did you take?"]
    values: [naproxen, cetirizine, Gaviscon, inhaler]
  dose:
    questions: ["What dose?", "How much was taken?"]
    values: ["400mg", two puffs, half a tablet, "10 ml"]
  trigger:
    questions: ["What may have set it off?", "Which trigger is suspected?"]
    values: [red wine, bright light, skipping lunch, pollen]
  clinician:
    questions: ["Which doctor or nurse?", "Who is the health professional?"]
    values: [Dr Mensah, Nurse Aoife, Dr Petrova, Mr Qureshi]
intents:
  LOG_SYMPTOM:
    names: [entry_add, feelingBad]
    descriptions: [record a symptom, note how the user feels]
    says: |
      [[dull](quality) ache in my [right hip](body_part)](symptom), about a [4](score)
      [cough](symptom) and [sore throat](symptom) but no [temperature](absent_symptom)
      no [sickness](absent_symptom) just [vertigo](symptom) for [ten minutes](duration)
      got [heartburn](symptom) right after [I took the [ibuprofen](medicine)](when>med_last_q)
      feel rubbish
      [hives](symptom) all over my [arms](body_part) [this morning](when), probably the [prawns](trigger)
      woke at [3am](when) with [[tight](quality) pressure across my [forehead](body_part)](symptom), no [blurred vision](absent_symptom), maybe [the paint fumes](trigger)
  END_SYMPTOM:
    names: [entry_close, feelingBetter]
    descriptions: [mark a symptom as over, say that it has stopped]
    says: |
      [migraine](symptom) lifted at [4pm](when)
      all better now
      the [[itchy](quality) patch on my [neck](body_part)](symptom) cleared after [two days](duration)
      [wheezing](symptom) went away when [I used [Ventolin](medicine)](when>med_last_q)
      [ankle](body_part) is fine again
      no longer bothering me since [lunchtime](when)
  editEntry:
    names: [CORRECT_LOG, fix_record]
    descriptions: [correct a diary entry, change a recorded score]
    says: |
      make that a [6](score) not a [3](old_score)
      i put [nine](old_score) for [Tuesday](when) but really it was [five](score)
      it was the [elbow](body_part) not the wrist
      the [7](old_score) on my [tinnitus](symptom) is wrong
      that last one needs correcting
      bump [4](old_score) up to [8](score)
  deleteEntry:
    names: [REMOVE_LOG, erase_record]
    descriptions: [delete a diary entry, remove something recorded]
    says: |
      get rid of [yesterday](when)'s [bloating](symptom)
      logged that twice by accident
      wipe the [codeine](medicine) entry
      scrub everything since [the [fainting](symptom) episode](when>symptom_when_q)
      undo
      that [sneezing](symptom) wasnt me it was my son, take it out
  med_log:
    names: [TOOK_MEDICINE, addDose]
    descriptions: [record a dose, note medicine that was taken]
    says: |
      just had [[500mg](dose) paracetamol](medicine)
      [sumatriptan](medicine) [one tablet](dose) at [7:15](when)
      popped [Imodium](medicine) and [Buscopan](medicine) for the [spasms](symptom)
      took my pills
      [Dr Lindgren](clinician)'s [steroid cream](medicine) on both [hands](body_part) at [bedtime](when)
      [3 drops](dose) [Otex](medicine) [left ear](body_part)
  med_last_q:
    names: [WHEN_LAST_DOSE, doseTime]
    descriptions: [ask when a medicine was taken, find the time of a dose]
    says: |
      when did i last have [aspirin](medicine)
      have I had my [levothyroxine](medicine) [today](when)
      how long since the last dose
      what time was the [20mg](dose)
      last [antihistamine](medicine)?
      did i already take the [iron](medicine)
  symptom_when_q:
    names: [WHEN_DID_IT_HAPPEN, lastEpisode]
    descriptions: [ask when a symptom occurred, find the date of an episode]
    says: |
      when did the [palpitations](symptom) begin
      last time it hit [10](score)
      what day did i get that [[shooting](quality) pain in the [shoulder](body_part)](symptom)
      date of my latest flare
      when was the [headache](symptom) that went on for [30 hours](duration)
  symptom_count_q:
    names: [HOW_OFTEN, episodeTally]
    descriptions: [ask how many times a symptom occurred, count episodes]
    says: |
      how many [nosebleeds](symptom) in [February](when)
      number of [severe](quality) days
      tally [seizures](symptom) since [I started [lamotrigine](medicine)](when>med_last_q)
      how often do i get [sweats](symptom) without [shaking](absent_symptom)
      count anything above [eight](score)
      bad days total
  patterns:
    names: [FIND_TRIGGERS, diary_insights]
    descriptions: [look for causes and trends, analyse the diary]
    says: |
      is [coffee](trigger) behind my [jitters](symptom)
      am i getting worse
      does [running](trigger) or [sitting too long](trigger) bother my [spine](body_part) more
      has [omeprazole](medicine) helped [this month](when)
      what keeps causing this
      any link between [dairy](trigger) and [eczema](symptom)
  shareReport:
    names: [EXPORT_DIARY, doctor_summary]
    descriptions: [share the diary with a clinician, make a report]
    says: |
      let [Dr Achebe](clinician) see [the past six weeks](when)
      pdf please
      summary of the [fatigue](symptom) for [the doctor who prescribed [prednisone](medicine)](clinician>find_clinician)
      [Sister Maribel](clinician) wants my records
      share it with [the specialist for my [eyes](body_part)](clinician>find_clinician)
  find_clinician:
    names: [GET_DOCTOR, careTeamLookup]
    descriptions: [identify a clinician indirectly, look up who treats something]
