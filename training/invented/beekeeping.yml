slots:
  hive:
    questions: ["Which hive?", "What name or number has the colony been given?"]
    values: [Big Bertha, "hive 7", Blue Roof, Hilda]
  source_hive:
    questions: ["Which hive is it taken from?", "Which colony is the donor?"]
    values: ["hive 2", Old Oak, Maud, "nuc B"]
  apiary:
    questions: ["At which site?", "Where are the bees kept?"]
    values: [Miller's Field, the allotment, Kestrel Farm, the school roof]
  pest:
    questions: ["Which pest or disease?", "What is harming the bees?"]
    values: [varroa, wax moth, chalkbrood, hornets]
  product:
    questions: ["What is given to the bees?", "Which feed or medicine?"]
    values: [oxalic acid, fondant, Apivar, thin syrup]
  quantity:
    questions: ["How much or how many?", "What is the figure?"]
    values: ["3", "2.5", twelve, half]
  unit:
    questions: ["Which unit, such as frames or litres?", "What is it counted in?"]
    values: [frames, litres, strips, kg]
  temper:
    questions: ["How are the bees behaving, such as calm or angry?", "Which adjective describes the colony?"]
    values: [calm, defensive, weak, noisy]
  forage:
    questions: ["Which flower is the honey from?", "What are they foraging on?"]
    values: [heather, lime, rapeseed, manuka]
  date:
    questions: ["On what date?", "When was or is it?"]
    values: [today, last Sunday, "12 April", mid August]
  frequency:
    questions: ["How often?", "At what interval?"]
    values: [weekly, every five days, twice a year, each morning]
  note:
    questions: ["What did the keeper observe?", "What should the note say?"]
    values: [no eggs seen, queen cells on the bottom bar, stores are low, lots of drones]
  keeper:
    questions: ["Which beekeeper?", "Whose is it?"]
    values: [Anselm, Fatuma, Gwen, Mr Ito]
intents:
  inspection_log:
    names: [ADD_INSPECTION, noteVisit]
    descriptions: [record a hive inspection, write down what was seen]
    says: |
      opened [Buttercup](hive) [today](date), [brood pattern is patchy](note)
      [number 4](hive) very [feisty](temper) and [the queen is unmarked](note)
      jot down for [the [quiet](temper) colony at [Long Meadow](apiary)](hive>which_hive) that [they are drawing new comb](note)
      just been through the bees
      [Ravi](keeper) saw [small hive beetle](pest) in [Juno](hive)
      [Saffron](hive) covering [nine](quantity) [seams](unit), [gentle](temper), [saw the queen laying](note)
  inspection_show:
    names: [GET_INSPECTIONS, hiveHistory]
    descriptions: [look at past inspections, read a colony's records]
    says: |
      what did i write about [Clover Cottage](hive) in [May](date)
      were they [grumpy](temper) last time too
      records for [[Ingrid](keeper)'s hive](hive>which_hive)
      any [nosema](pest) on file at [Pond Lane](apiary)
      show my notes
      when did [Olga](keeper) last look inside [Marigold](hive)
  feedBees:
    names: [RECORD_FEED, colony_feed]
    descriptions: [record feeding, give the bees food]
    says: |
      gave [Athena](hive) [[2](quantity) [litres](unit) of heavy syrup](product)
      [pollen patties](product) on [H3](hive) and [H5](hive) [yesterday](date)
      topping up the feeders at [the orchard](apiary) [every other day](frequency)
      theyre starving so i fed them
      [sugar](product), [one](quantity) [pound](unit)
      [the [light](temper) hive](hive>which_hive) got [candy](product) on [Boxing Day](date)
  treatment_start:
    names: [BEGIN_TREATMENT, medicate]
    descriptions: [start treating a colony, begin medicine against a pest]
    says: |
      hitting the [mites](pest) with [formic acid](product) from [Monday](date)
      put [[two](quantity) [trays](unit) of Apiguard](product) in [Tall Tom](hive)
      dose [the one with [tropilaelaps](pest)](hive>which_hive) [every 7 days](frequency)
      [thymol](product) not amitraz for [Brook End](apiary)
      time to medicate
      drop count was awful so im trickling [Api-Bioxal](product) on everything at [Heron Bank](apiary) [this weekend](date)
  treatment_stop:
    names: [END_TREATMENT, stripsOut]
    descriptions: [finish a treatment, stop medicine]
    says: |
      pulled the [Bayvarol](product) out of [Matilda](hive)
      no more dosing, [bees are bearding badly](note)
      [varroa](pest) course finished [3 October](date)
      thats enough of that stuff
      quit the [weekly](frequency) [vapour](product) at [[Tomos](keeper)'s site](apiary>which_site)
      [Ceres](hive) is off the meds
  TRANSFER_FRAMES:
    names: [hive_boost, moveBetweenColonies]
    descriptions: [move frames or bees between hives, strengthen one colony from another]
    says: |
      [3](quantity) [frames](unit) from [Goliath](source_hive) into [Pip](hive)
      [box 9](hive) got brood out of [box 1](source_hive)
      borrow a [super](unit) off [the [strong](temper) one](source_hive>which_hive)
      shake nurses from [Vesta](source_hive) to [the [small](temper) colony at [[Zofia](keeper)'s yard](apiary>which_site)](hive>which_hive)
      evening out the colonies
      took eggs from [Minerva](source_hive)
  harvest_add:
    names: [LOG_HONEY, extracted]
    descriptions: [record a honey harvest, log extracted honey]
    says: |
      spun [18](quantity) [kg](unit) of [borage](forage) [this morning](date)
      [Primrose](source_hive) gave us [forty](quantity) [jars](unit)
      took off the [acacia](forage) and [chestnut](forage) at [Monte Alto](apiary)
      honey's in
      [Abebe](keeper) extracted [5](quantity) [buckets](unit)
      [7](quantity) [combs](unit) of [linden](forage) cut from [[Niamh](keeper)'s colony](source_hive>which_hive)
  harvest_total_q:
    names: [HOW_MUCH_HONEY, yieldReport]
    descriptions: [ask how much honey was taken, get yield totals]
    says: |
      how many [pounds](unit) did we get [last summer](date)
      [buckwheat](forage) yield at [Quarry Top](apiary)
      was it a good year
      did we beat [100](quantity) [kilos](unit)
      total from [Nefertiti](source_hive) so far
  swarmalert:
    names: [REPORT_SWARM, swarm_collect]
    descriptions: [report a swarm, ask for a swarm to be collected]
    says: |
      huge ball of bees hanging on my fence
      [Daisy](source_hive) took off [an hour ago](date)
      get [Leif](keeper) to [Church Farm](apiary) with a skep, they seem [docile](temper)
      half my colony is up a tree
      cast spotted at [the vineyard](apiary)
  faq_bees:
    names: [ASK_ADVICE, generalQuestion]
    descriptions: [general beekeeping advice, any other question about bees]
    says: |
      how do i recognise [foulbrood](pest)
      is opening up [twice a week](frequency) too much
      why does [ivy](forage) honey set so fast
      what does it mean if [there are several eggs per cell](note)
      best smoker fuel
      do they sleep
  which_hive:
    names: [FIND_COLONY, hiveLookup]
    descriptions: [identify a hive from a description, look up a colony]
  which_site:
    names: [FIND_APIARY, siteLookup]
    descriptions: [identify a site by its keeper, look up an apiary]
