slots:
  media_type: {questions: ["What kind of capture, such as photo or video?", "Which word names the sort of file?"], values: [photos, clip, snapshot, recordings]}
  position: {questions: ["Which one in order, such as first or last?", "Where does it come in the sequence?"], values: [latest, second, previous, oldest]}
  direction: {questions: ["Which way should the setting go?", "Which word gives the direction of the change?"], values: [up, down, higher, lower]}
  time: {questions: ["When or for how long?", "What date, time or duration is given?"], values: [last Sunday, "40 seconds", this morning, two hours]}
  label: {questions: ["What is the album called?", "What name did the user give the album?"], values: [Big Air, Summer Trip, best wipeouts, Keepers]}
  person: {questions: ["Who is in the shot?", "Which person should it show?"], values: [Anika, Joel Mensah, Yuto, Carmen]}
  relation: {questions: ["What is the person to someone?", "Which relationship is named?"], values: [niece, coach, roommate, dad]}
  relative_of: {questions: ["Whose relative or friend is it?", "Through whom is the person described?"], values: [my, our, Hana, Declan]}
  mode: {questions: ["Which shooting mode?", "What style should the camera shoot in?"], values: [slow motion, panorama, burst, night vision]}
  activity: {questions: ["What activity is being filmed?", "What were they doing?"], values: [kayaking, skating, rock climbing, paragliding]}
  setting: {questions: ["Which camera setting?", "What should be adjusted or checked?"], values: [exposure, sharpness, frame rate, white balance]}
  place: {questions: ["Where was it shot?", "Which place?"], values: [Lake Bled, Moab, Bondi Beach, Chamonix]}
intents:
  START_CAPTURE:
    names: [shootNow, cam_rec_on]
    descriptions: [take a picture or begin filming, start capturing something]
    says: |
      Take a [photo](media_type) in [five seconds](time)
      start rolling
      Can you film [Mateo](person) [surfing](activity) in [slow motion](mode)?
      get a [shot](media_type) of [[my](relative_of) [daughter](relation)](person>find_person)
      Please do a [time lapse](mode) for [half an hour](time)
      quick [video](media_type) not a photo
      I want a [picture](media_type) of [Ines](person), [Kofi](person) and [Lars](person)
      follow [[Tariq](relative_of)'s [brother](relation)](person>find_person) while he's [skiing](activity)
  STOP_CAPTURE:
    names: [endRecording, cam_rec_off]
    descriptions: [finish the current recording, stop filming]
    says: |
      Okay, that's a wrap
      cut
      Stop the [video](media_type) in [ten seconds](time)
      end the [time lapse](mode) at [sunset](time)
      We're done [snorkelling](activity), you can quit filming
      finish this [clip](media_type) and keep it in [Reef Days](label)
      That's enough of [Olu](person), stop now
      kill the [recording](media_type) after [2 more minutes](time)
  PAUSE_CAPTURE:
    names: [holdRecording, rec_pause]
    descriptions: [pause filming for a while, put the recording on hold]
    says: |
      Hold on, don't film this bit
      pause for [30 seconds](time)
      Can you put the [video](media_type) on hold?
      take a break from the [hyperlapse](mode) until [noon](time)
      Pause while [Freya](person) fixes her helmet
      freeze the [recording](media_type) ill carry on later
      Hold it until [[my](relative_of) [instructor](relation)](person>find_person) catches up
      were taking [five minutes](time) off from [biking](activity) so pause
  media_show:
    names: [viewGallery, PLAYBACK]
    descriptions: [look at saved footage, find and show photos or videos]
    says: |
      Show me the [last](position) [clip](media_type)
      [pics](media_type) from [Zermatt](place) [last February](time)
      Is there any [footage](media_type) of [[my](relative_of) [wife](relation)](person>find_person) [rafting](activity)?
      open [Dirt Jumps](label)
      I want to see the [burst](mode) [shots](media_type) of [Wei Ling](person) and [Pavel](person)
      lets see how that came out
      Play the [third](position) [video](media_type) from [yesterday afternoon](time)
      anything with [[[my](relative_of) [sister](relation)](relative_of>find_person)'s [boyfriend](relation)](person>find_person) in it
  media_delete:
    names: [eraseFiles, TRASH_FOOTAGE]
    descriptions: [delete photos or videos, remove footage from the card]
    says: |
      Get rid of the [latest](position) [photo](media_type)
      that was rubbish bin it
      Please erase the [videos](media_type) from [before March](time)
      wipe everything in [Test Runs](label)
      I don't need the [sledding](activity) [clips](media_type) from [Tromsø](place)
      delete the [first](position) one no the second is fine
      Remove the [pictures](media_type) of [[my](relative_of) [ex](relation)](person>find_person)
      trash the [slo mo](mode) of [darius](person) falling
  addtoalbum:
    names: [FILE_FOOTAGE, album_save]
    descriptions: [put footage into an album, group captures under a name]
    says: |
      Put that [clip](media_type) in [Epic Fails](label)
      make an album called [wet and wild](label) for the [canyoning](activity) [videos](media_type)
      The [Maui](place) [photos](media_type) belong in [Honeymoon](label)
      file the [previous](position) one under [show grandma](label)
      Can you group everything from [this weekend](time) together?
      keep [shots](media_type) of [noor](person) and [emeka](person) in [crew](label)
      Add this to an album
      collect the [panorama](mode) ones from [Glencoe](place)
  adjust_setting:
    names: [changeCameraOption, SET_CFG]
    descriptions: [change a camera setting or mode, alter how the camera shoots]
    says: |
      Turn the [brightness](setting) [up](direction)
      [zoom](setting) [out](direction) a little
      Switch to [underwater](mode) mode, we're going [diving](activity)
      [contrast](setting) and [saturation](setting) [down](direction) please
      I need a [higher](direction) [frame rate](setting) for [videos](media_type)
      its way too dark
      Use [night vision](mode) for [the next hour](time)
      [lower](direction) the [resolution](setting) my card cost 50 bucks and its nearly full
  setting_query:
    names: [whatSetting, GET_CFG]
    descriptions: [ask how the camera is currently set, check a setting's value]
    says: |
      What's the [resolution](setting) right now?
      is [stabilisation](setting) on
      Am I in [burst](mode) or [portrait](mode)?
      what [shutter speed](setting) did the [last](position) [photo](media_type) use
      Which mode is this?
      [iso](setting) for the [Yosemite](place) [shots](media_type)
      Did I leave the [exposure](setting) turned [down](direction)?
      how is it set up for [snowboarding](activity)
  faq_camera:
    names: [generalHelp, CAMERA_OTHER]
    descriptions: [any other question about the camera, get general advice]
    says: |
      Is this thing waterproof?
      will the battery last [three hours](time)
      What does [white balance](setting) mean?
      best way to mount it for [motocross](activity)
      Will it cope with the cold in [Lapland](place) in [January](time)?
      lens keeps fogging up
      How does [loop](mode) mode work?
      why are my [videos](media_type) so shaky
  find_person:
    names: [GET_PERSON, whoIsMeant]
    descriptions: [identify someone by their relationship, look up a relative or friend]
