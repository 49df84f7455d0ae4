slots:
  site: {questions: ["Which site?", "Where should the drone fly?"], values: [Redhill Quarry, north paddock, "Pier 4", Karoo Solar Farm]}
  client: {questions: ["Which client?", "Who is the survey for?"], values: [Skanska, Mr Oduya, Vestas, Patel Estates]}
  drone: {questions: ["Which aircraft?", "What drone is used?"], values: [Mavic, eBee, "unit 7", Kestrel]}
  sensor: {questions: ["Which sensor, such as thermal or lidar?", "What kind of imaging?"], values: [RGB, infrared, hyperspectral, zoom]}
  altitude: {questions: ["How high?", "At what altitude?"], values: ["90m", "250 feet", sixty metres, "35 m"]}
  pattern: {questions: ["Which flight pattern?", "How should the area be covered?"], values: [crosshatch, spiral, lawnmower, perimeter]}
  pilot: {questions: ["Which pilot?", "Who is flying?"], values: [Ines, Takumi, Bram de Wit, Folake]}
  date: {questions: ["Which day?", "On what date?"], values: [Monday, "17 March", last autumn, today]}
  mission: {questions: ["Which mission?", "What is the flight called?"], values: [roof check, "Stockpile 3", east sweep, baseline]}
  ordinal: {questions: ["Which in the sequence, such as first or last?", "What word picks out the flight?"], values: [second, previous, earliest, next]}
  output: {questions: ["Which deliverable?", "What should be produced from the data?"], values: [elevation model, NDVI map, mesh, inspection report]}
  file_format: {questions: ["Which file format?", "Export as what?"], values: [KML, OBJ, shapefile, CSV]}
  email: {questions: ["To which address?", "Who receives the download link?"], values: ["gis@example.org", "tan@example.com", "ops@example.net", "m.ruiz@example.com"]}
intents:
  mission.plan:
    names: [CREATE_FLIGHT, newSurvey]
    descriptions: [plan a survey flight, set up a new mission]
    says: |
      map [Holt Farm](site) at [80m](altitude) in a [grid](pattern) on [Friday](date)
      [Balfour](client) wants a [thermal](sensor) pass of the [depot roof](site)
      new mission called [spring canopy](mission) with [multispectral](sensor) and [lidar](sensor)
      got a job to set up
      put [Zoltan](pilot) on an [orbit](pattern) of [the place we flew for [Enel](client) in [May](date)](site>flight.lookup)
  mission.launch:
    names: [takeOff, START_FLIGHT]
    descriptions: [start a planned flight, launch the drone]
    says: |
      launch [dam face](mission)
      send the [Matrice](drone) up
      all clear go go
      fly [the mission [Amina](pilot) planned [yesterday](date)](mission>flight.lookup)
      get [Hawk 2](drone) airborne over [Tamar Bridge](site)
  mission.pause:
    names: [HOLD_POSITION, hover]
    descriptions: [pause a flight, hold the drone where it is]
    says: |
      hold it there
      pause [fence line](mission)
      keep the [Anafi](drone) hovering at [40 metres](altitude)
      wait theres a walker below
      freeze the [zigzag](pattern) a sec
  mission.resume:
    names: [continueFlight, UNPAUSE]
    descriptions: [resume a paused flight, carry on surveying]
    says: |
      ok carry on
      pick [pit west](mission) up where it stopped
      fresh battery in the [Phantom](drone), finish the job
      continue at [200 ft](altitude) not 300
      resume [the [last](ordinal) flight at [Gull Point](site)](mission>flight.lookup)
  mission.abort:
    names: [RTH, bringHome]
    descriptions: [abort a flight, return the drone to base]
    says: |
      bring it back now
      abort [tower scan](mission)
      land [Wingtra](drone) and [unit 3](drone)
      helicopter inbound get down
      [Lerato](pilot) says give up on [Mill Wood](site)
  flight.lookup:
    names: [searchLogbook, PAST_FLIGHTS]
    descriptions: [find a flight in the log, look up missions]
    says: |
      when did we [first](ordinal) fly [Cobalt Mine](site)
      [Mehdi](pilot)'s flights [last week](date)
      open the logbook
      what have we done for [Arup](client)
      any sorties above [120m](altitude) with the [Inspire](drone)
  data.process:
    names: [BUILD_OUTPUT, stitchImages]
    descriptions: [process survey data, generate a map or model]
    says: |
      make an [orthomosaic](output) from [vineyard B](mission)
      stitch the photos
      need [contours](output) and a [point cloud](output) of [Lot 19](site)
      run a [volume report](output) on [the [latest](ordinal) survey for [Cemex](client)](mission>flight.lookup)
      turn [[Tuesday](date)'s [infrared](sensor) flight](mission>flight.lookup) into a [heat map](output)
  data.export:
    names: [shareResults, DOWNLOAD]
    descriptions: [export survey results, deliver files]
    says: |
      export the [terrain model](output) as [GeoTIFF](file_format)
      share [cliff run](mission) with [jo@example.com](email)
      [LAS](file_format) and [DXF](file_format) for [Aecom](client), no pdf
      client is chasing the files
      give [survey@example.org](email) the [3D model](output) from [[Nils](pilot)'s [third](ordinal) flight](mission>flight.lookup)
  drone.status:
    names: [TELEMETRY, aircraftHealth]
    descriptions: [check a drone's state, ask about battery and position]
    says: |
      battery on the [Skydio](drone)
      how much juice left
      is the [RGB](sensor) camera on [Osprey](drone) recording
      where is [the drone [Carmen](pilot) flew [this morning](date)](drone>flight.lookup)
      are we at [50m](altitude) yet
  airspace.check:
    names: [canIFly, FAQ_RULES]
    descriptions: [ask whether flying is allowed, check airspace rules]
    says: |
      can we legally fly [Kings Dock](site) on [Sunday](date)
      is [500 feet](altitude) allowed
      any no fly zones nearby
      does [Arjun](pilot) need a waiver for the [Alta X](drone)
      restrictions over [Fort Amber](site)
