slots:
  area:
    questions: ["Which part of the display, such as window or full screen?", "How much of the screen is captured?"]
    values: [window, full screen, tab, left half]
  source:
    questions: ["Which input, such as mic or webcam?", "Which sound or picture source is meant?"]
    values: [mic, webcam, system audio, camera]
  position:
    questions: ["Which one in order, such as last or first?", "Which word picks out the recording by position?"]
    values: [last, first, latest, second]
  app:
    questions: ["Which program is being recorded?", "What app is on screen?"]
    values: [Excel, Minecraft, Figma, Safari]
  destination:
    questions: ["Which service should it go to?", "Where do you want it uploaded?"]
    values: [Dropbox, Vimeo, Google Drive, OneDrive]
  title:
    questions: ["What is the recording called?", "Which clip, by its current name?"]
    values: [boss fight, tax form walkthrough, Demo Two, how to log in]
  new_title:
    questions: ["What should the new name be?", "What do you want to rename it to?"]
    values: [final cut, Lesson One, keep this, for grandad]
  when:
    questions: ["When or for how long?", "What time, date or duration is mentioned?"]
    values: [ten minutes, yesterday, "3pm", "30 seconds"]
  file_type:
    questions: ["Which file format?", "What type of file should it be?"]
    values: ["MP4", GIF, WebM, PNG]
  quality:
    questions: ["At what quality?", "Which resolution?"]
    values: ["1080p", "4K", low, HD]
  recipient:
    questions: ["Who should get it?", "Who is it shared with?"]
    values: [Anouk, Tunde Bello, Hye-jin, Carlos]
  role:
    questions: ["What is this person to someone, such as boss or sister?", "What role or relation describes them?"]
    values: [boss, tutor, sister, teammate]
  role_of:
    questions: ["Whose boss, friend or relative?", "Through whom do you know them?"]
    values: [my, our, Petra, Amit]
intents:
  REC_START:
    names: [beginCapture, record_screen]
    descriptions: [start recording the screen, make a new video]
    says: |
      Record the [[Chrome](app) window](area) with my [microphone](source)
      and action
      Capture [Fortnite](app) in [1440p](quality) for [20 minutes](when)
      film the [whole screen](area) and call it [printer setup](title)
      I want to make a video showing [[my](role_of) [grandma](role)](recipient>contact_lookup) how to use [Word](app)
      start rolling in [5 seconds](when)
      Get this on tape with [webcam](source) and [computer sound](source)
  REC_STOP:
    names: [endCapture, record_finish]
    descriptions: [finish the recording, stop recording and save]
    says: |
      That's a wrap
      stop and save it as [budget tour](title)
      End the [Zoom](app) capture at [4:15](when)
      ok finished keep it as an [mp4](file_type)
      Quit recording after [one more minute](when)
      im done with [level 9 speedrun](title) you can stop
      Finish up the [desktop](area) recording
  REC_PAUSE:
    names: [holdCapture, record_suspend]
    descriptions: [pause the recording, stop filming for a moment]
    says: |
      Hang on, I need to type my password
      pause for [15 seconds](when)
      Put the [Photoshop](app) recording on hold
      wait dont film this bit
      Freeze [chess lesson](title) for [a moment](when)
      brb hold the [tab](area) capture
      Take a break from recording until [half two](when)
  REC_RESUME:
    names: [continueCapture, record_unpause]
    descriptions: [continue a paused recording, carry on filming]
    says: |
      Okay, carry on
      unpause in [three seconds](when)
      Pick [garden plan demo](title) back up
      im back keep filming [roblox](app)
      Continue the [previous](position) recording with the [camera](source)
      go on from where we were, [full screen](area) now
      You can keep going for another [two minutes](when)
  screenshot:
    names: [TAKE_STILL, snapScreen]
    descriptions: [take a still picture of the screen, grab a screenshot]
    says: |
      Grab a picture of the [[Maps](app) window](area)
      snap this
      Take a [JPEG](file_type) of the [top half](area) in [10 seconds](when)
      still of [netflix](app) in [high](quality) quality
      Screenshot that error 404 for [Gwen](recipient)
      print screen and name it [proof of payment](title)
      Can I get an image of the [second monitor](area)?
  clip_trim:
    names: [CUT_VIDEO, shortenRecording]
    descriptions: [trim a recording, cut part of a clip out]
    says: |
      Chop [eight seconds](when) off the [last](position) clip
      lose the bit where i cough
      Cut [Sims house tour](title) down to [a minute](when)
      trim the [third](position) one from [2:40](when)
      The [Blender](app) video drags at the end, snip it
      shorten [intro take](title) and [outro take](title)
      Take the silence out of [yesterday](when)'s recording
  clip_rename:
    names: [CHANGE_TITLE, relabelRecording]
    descriptions: [rename a recording, give a clip another title]
    says: |
      Rename [untitled 4](title) to [Maths Help](new_title)
      call the [newest](position) one [epic fail](new_title) instead
      [Holiday slideshow](new_title) is a better name for [test run](title)
      that title is wrong
      Change the name of [Friday](when)'s [Keynote](app) clip to [pitch practice](new_title)
      [old draft](title) should be [do not use](new_title)
      Relabel it [Where the Button Is](new_title)
  clip_delete:
    names: [DISCARD_VIDEO, trashRecording]
    descriptions: [delete a recording, throw a clip away]
    says: |
      Bin the [latest](position) take
      that was awful scrap it
      Delete [mic check](title) and [oops](title)
      clear out all the [gifs](file_type) from [last month](when)
      Remove the one I made for [[my](role_of) [landlord](role)](recipient>contact_lookup)
      wipe the [720p](quality) copies but not the 4K
      I don't need the [Tetris](app) videos any more
  clip_share:
    names: [UPLOAD_VIDEO, exportRecording]
    descriptions: [share or upload a recording, export a clip for others]
    says: |
      Share [login bug](title) with [Marisol](recipient), [Ken](recipient) and [Abdi](recipient)
      put the [last](position) one on [youtube](destination) in [full HD](quality)
      Let [[my](role_of) [teacher](role)](recipient>contact_lookup) see this
      export as [mov](file_type) to [icloud](destination)
      Give [[[my](role_of) [manager](role)](role_of>contact_lookup)'s [assistant](role)](recipient>contact_lookup) the [PowerPoint](app) recording
      [[Zoe](role_of)'s [dad](role)](recipient>contact_lookup) wants a copy of [recital edit](title)
      Upload it to [Box](destination) for [Stellan Berg](recipient) [tonight](when)
  source_mute:
    names: [DISABLE_INPUT, turnOffSource]
    descriptions: [turn off a sound or camera input, leave an input out of the recording]
    says: |
      Mute my [mic](source)
      no [facecam](source) for [the next five minutes](when)
      I don't want to be heard
      kill the [audio](source) from [discord](app)
      Switch off the [camera](source) and the [headset](source)
      hide my face
      Leave [system sound](source) out of the [next](position) video
  contact_lookup:
    names: [GET_PERSON, whoByRole]
    descriptions: [identify a person by role or relationship, find who is meant]
