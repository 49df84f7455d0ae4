slots:
  block:
    questions: ["Which block of vines?", "What is the parcel called?"]
    values: [North Slope, "block 7", Les Cailloux, river flat]
  grape:
    questions: ["Which grape variety?", "What is the cultivar?"]
    values: [Riesling, Tempranillo, pinot noir, Saperavi]
  task:
    questions: ["Which vine work, such as prune or net?", "What verb names the field job?"]
    values: [thin, mow, tie, graft]
  pest:
    questions: ["Which pest or disease?", "What is attacking the vines?"]
    values: [botrytis, leafhoppers, downy mildew, starlings]
  product:
    questions: ["What should be sprayed?", "Which treatment product?"]
    values: [sulphur, Bordeaux mixture, neem oil, Serenade]
  metric:
    questions: ["Which measurement, such as Brix or pH?", "What was measured?"]
    values: [acidity, sugar, temperature, free SO2]
  reading:
    questions: ["What was the reading?", "Which figure was measured?"]
    values: ["23.5", "3.4", "18 degrees", "6 g/l"]
  from_vessel:
    questions: ["Which vessel is the wine in now?", "Out of which tank or barrel?"]
    values: ["tank 2", the press, "barrel 41", the big foudre]
  to_vessel:
    questions: ["Which vessel should it go into?", "Into which tank or barrel?"]
    values: ["tank 9", amphora, new barriques, the concrete egg]
  vintage:
    questions: ["Which vintage?", "What year is the wine from?"]
    values: ["2019", "2022", last year, "'21"]
  date:
    questions: ["On what day?", "When?"]
    values: [Wednesday, tomorrow, "15 September", next week]
  worker:
    questions: ["Who does the work?", "Which person or crew?"]
    values: [Esteban, Nino, the Moreau crew, Sipho]
intents:
  plan_work:
    names: [FIELD_TASK_ADD, vinejob]
    descriptions: [plan work on the vines, give out a field job]
    says: |
      have [Bogdan](worker) [prune](task) [Top Terrace](block) on [Monday](date)
      [weed](task) and [mulch](task) under the [Gamay](grape)
      [net](task) [the rows with [wasps](pest)](block>find_block)
      [Alba](worker) and [Teo](worker) can [leaf pluck](task) [today](date)
      its a jungle out there send someone
  spray:
    names: [APPLY_TREATMENT, block_spray]
    descriptions: [spray the vines, treat against a pest]
    says: |
      hit [Church Field](block) with [copper](product)
      [kaolin](product) against [fruit fly](pest) [Thursday](date)
      treat [the parcel [Manu](worker) did [yesterday](date)](block>find_block)
      use [potassium bicarb](product), no sulphur, on the [Chenin](grape)
      get the sprayer out
  report_pest:
    names: [scoutingNote, PEST_SIGHTING]
    descriptions: [report a pest or disease, log something seen on the vines]
    says: |
      seeing [powdery mildew](pest) in [block 3](block)
      [deer](pest) have been at the young [Syrah](grape)
      [Ioana](worker) found [mites](pest) and [mealybug](pest)
      leaves look spotty
      [black rot](pest) in [the [Merlot](grape) plot](block>find_block)
  schedule_harvest:
    names: [PICK_BLOCK, harvest_create]
    descriptions: [set a picking day, order the harvest of a block]
    says: |
      bring in the [Viognier](grape) [Saturday](date)
      [Stony Rise](block) comes off [the 28th](date), straight to [tank 5](to_vessel)
      pick [wherever [Brix](metric) is over [24](reading)](block>find_block)
      get [Duarte](worker) picking [Old Orchard](block) [the day after the [Malbec](grape) comes in](date>harvest_query)
      fruit is ready lets go
  harvest_query:
    names: [harvest_when_query, pickDate]
    descriptions: [ask when grapes are picked, check a harvest date]
    says: |
      when are we picking [La Colina](block)
      what day did the [Furmint](grape) come off in [2023](vintage)
      is [Friday](date) still the plan for the [Grenache](grape)
      how long till vintage starts
      pick date for [the block [Wiremu](worker) looks after](block>find_block)
  log_reading:
    names: [LAB_ENTRY, reading_add]
    descriptions: [record a measurement, enter a lab figure]
    says: |
      [pH](metric) [3.25](reading) in [tank 4](from_vessel)
      [East Bank](block) is at [21.8](reading) [brix](metric)
      got [0.998](reading) for [density](metric) on the [Albariño](grape)
      [TA](metric) was [7.1](reading) not 7.7
      i have numbers to enter
  show_reading:
    names: [LAB_LOOKUP, reading_get]
    descriptions: [ask for a measurement, see lab figures]
    says: |
      whats the [alcohol](metric) on the [2024](vintage) [Zinfandel](grape)
      [sugar](metric) and [acid](metric) for [Windmill](block)
      [temp](metric) in [the vat holding the [Barbera](grape)](from_vessel>find_vessel)
      how is [barrel 17](from_vessel) doing
      latest figures
  rack_wine:
    names: [cellarTransfer, MOVE_WINE]
    descriptions: [move wine between vessels, rack a tank]
    says: |
      rack [T6](from_vessel) into [T11](to_vessel)
      fill [the puncheons](to_vessel) from [tank 1](from_vessel) [tomorrow](date)
      the [2025](vintage) [Semillon](grape) needs to come off its lees
      pump over to [the tank with fruit from [the [Cinsault](grape) rows](block>find_block)](to_vessel>find_vessel)
      drain [vat C](from_vessel)
  bottle:
    names: [BOTTLING_RUN, wine_bottle]
    descriptions: [bottle a wine, plan a bottling run]
    says: |
      bottle the [2020](vintage) [Nebbiolo](grape) on [3 March](date)
      [cask 8](from_vessel) is ready for glass
      [Greta](worker) can run the line [Tuesday](date)
      time to cork it
      put the [Hilltop](block) [Chardonnay](grape) under screwcap
  find_block:
    names: [GET_BLOCK, parcelLookup]
    descriptions: [identify a block by description, find a parcel]
  find_vessel:
    names: [GET_VESSEL, tankByContents]
    descriptions: [identify a vessel by its contents, find a tank]
