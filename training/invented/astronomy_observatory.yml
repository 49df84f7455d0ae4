slots:
  target: {questions: ["Which object in the sky?", "What should be observed?"], values: [M31, Betelgeuse, "NGC 7000", Titan]}
  object_type: {questions: ["What kind of object, such as galaxy or comet?", "Which class of object?"], values: [quasar, open cluster, asteroid, double star]}
  constellation: {questions: ["In which constellation?", "What part of the sky?"], values: [Cygnus, Carina, Ursa Major, Lyra]}
  superlative: {questions: ["Which ranking word, such as brightest or nearest?", "Which word picks the object out?"], values: [faintest, largest, highest, reddest]}
  telescope: {questions: ["Which telescope?", "What instrument should be used?"], values: [the Dobsonian, Dome B, Big Ada, T3]}
  filter: {questions: ["Which filter?", "In what band?"], values: [OIII, luminance, Johnson V, infrared]}
  exposure: {questions: ["How long is each exposure?", "Integration time?"], values: ["30s", five minutes, "600 seconds", "200 ms"]}
  frames: {questions: ["How many frames?", "Number of exposures?"], values: ["25", ten, "144", three]}
  night: {questions: ["Which night?", "On what date?"], values: [Saturday, "12 August", tomorrow, last night]}
  time: {questions: ["At what time?", "When in the night?"], values: ["23:40", dusk, "3am", "04:15 UT"]}
  observer: {questions: ["Which observer?", "Who is the astronomer?"], values: [Dr Quispe, Thandeka, Prof Aoki, Lev]}
  job: {questions: ["What should be queued?", "Which operation runs later?"], values: [take flats, refocus, cool the camera, run a pointing model]}
intents:
  slew:
    names: [POINT_TELESCOPE, goto]
    descriptions: [point a telescope at something, move to a target]
    says: |
      swing over to [Saturn](target)
      put [the refractor](telescope) on [the [brightest](superlative) [star](object_type) in [Aquila](constellation)](target>object_search)
      lets have a look at [Albireo](target)
      [T2](telescope) to [M57](target), not M56
      aim at [what [Ngaire](observer) imaged [last night](night)](target>obs_log_query)
      back to the previous one
  capture_start:
    names: [TAKE_EXPOSURE, imgSeq]
    descriptions: [take images, start an exposure sequence]
    says: |
      [20](frames) x [120s](exposure) on [IC 434](target) in [H-alpha](filter)
      shoot [red](filter) [green](filter) and [blue](filter), [ten](frames) each
      grab a [two minute](exposure) frame of [the [nearest](superlative) [globular](object_type)](target>object_search)
      open the shutter
      get some data on [Eta Carinae](target) with [the Schmidt](telescope)
  capture_abort:
    names: [STOP_EXPOSURE, imgHalt]
    descriptions: [stop imaging, abort an exposure]
    says: |
      stop stop a satellite went through
      kill the [SII](filter) run on [Dome A](telescope)
      thats enough of [M101](target)
      bail out of this [900 second](exposure) sub
      end [Bashir](observer)'s sequence
  park:
    names: [STOW_TELESCOPE, shutdownScope]
    descriptions: [park a telescope, close down for the night]
    says: |
      we're done, put it to bed
      stow [the Cassegrain](telescope) and [T1](telescope)
      send [the scope [Ximena](observer) used](telescope>obs_log_query) home
      close up at [5:30](time)
      mount to safe position
  queue_add:
    names: [SCHEDULE_OPERATION, runLater]
    descriptions: [queue an operation for later, schedule a job for the night]
    says: |
      at [2am](time) [take [30](frames) frames of [the Crab Nebula](target)](job>capture_start)
      queue [collect darks](job) for [dawn](time)
      [Friday](night) [22:00](time), [point [the Newtonian](telescope) at [the [largest](superlative) [moon](object_type)](target>object_search)](job>slew)
      line up [check collimation](job) for [Ola](observer) [tomorrow](night)
      once it's [sunrise](time), [park [East Dome](telescope)](job>park)
      add something to the run list
  rise_set_when:
    names: [GET_VISIBILITY_TIME, ephem]
    descriptions: [ask when an object is visible, get rising and setting times]
    says: |
      when does [Jupiter](target) clear the horizon
      will [Mercury](target) still be up at [9pm](time) on [Sunday](night)
      transit times [Vega](target) [Deneb](target)
      how long till [Scorpius](constellation) sets
      when does it get properly dark
  position_where:
    names: [GET_COORDINATES, radec]
    descriptions: [ask where an object is in the sky, get its coordinates]
    says: |
      where's [Neptune](target) [tonight](night)
      RA and dec for [3C 273](target)
      how high is [Canopus](target) at [midnight](time)
      which way do i face
      is [Mars](target) in [Gemini](constellation) or [Taurus](constellation)
  object_search:
    names: [FIND_TARGETS, catalogQuery]
    descriptions: [find objects that match, search the sky catalogue]
    says: |
      good [galaxies](object_type) in [Virgo](constellation)
      [closest](superlative) [pulsar](object_type)?
      [nebulae](object_type) or [clusters](object_type) for [the 8 inch](telescope), no planets
      whats worth seeing
      anything in [Orion](constellation) that pops in [narrowband](filter)
  obs_log_query:
    names: [PAST_OBSERVATIONS, logbook]
    descriptions: [look up past observations, search the observing log]
    says: |
      what did [Dr Rao](observer) get on [Tuesday](night)
      have we ever done [Arp 273](target) in [ultraviolet](filter)
      who had [the solar scope](telescope) at [14:00](time)
      show the log
      any [comets](object_type) recorded [last month](night)
  faq_astro:
    names: [EXPLAIN_SPACE, generalAstronomy]
    descriptions: [general astronomy question, facts about space]
    says: |
      how far is [Proxima Centauri](target)
      what even is a [magnetar](object_type)
      why do we see only one side of [the Moon](target)
      how old is the universe
      story behind [Cassiopeia](constellation)
