slots:
  force:
    questions: ["Which of your troops get the order?", "Who should carry it out?"]
    values: [Alpha squad, the vanguard, Iron Legion, everyone]
  unit_type:
    questions: ["What type of unit?", "Which class of soldier or vehicle?"]
    values: [pikemen, catapults, frigates, scouts]
  count:
    questions: ["How many, such as five or all?", "What number or share?"]
    values: [five, all, "200", half]
  origin:
    questions: ["Where from?", "Which place are they leaving?"]
    values: [Stonehaven, the docks, "sector 4", Karak]
  place:
    questions: ["Where should it happen or where are they going?", "Which spot on the map?"]
    values: [the north ridge, Eldmoor, "F7", the river crossing]
  faction:
    questions: ["Which other player or nation?", "What rival is involved?"]
    values: [Carthage, Mongols, DarkLord99, House Varn]
  structure:
    questions: ["Which building?", "What kind of structure?"]
    values: [barracks, granary, watchtower, shipyard]
  offered:
    questions: ["What resource do you give?", "What is the player paying with?"]
    values: [timber, wool, coal, grain]
  wanted:
    questions: ["What resource do you want to get?", "Which goods should come in?"]
    values: [iron, gold, marble, oil]
  technology:
    questions: ["Which technology?", "What should be researched?"]
    values: [Gunpowder, crop rotation, Steam Power, masonry]
  manner:
    questions: ["In what manner, such as quietly or aggressively?", "How should they go about it?"]
    values: [quietly, aggressively, carefully, at full speed]
  superlative:
    questions: ["Which ranking word, such as nearest or weakest?", "How is one picked out from the rest?"]
    values: [nearest, weakest, richest, biggest]
intents:
  cmd_move:
    names: [MARCH, relocateUnits]
    descriptions: [move troops, send units somewhere]
    says: |
      [[ten](count) [archers](unit_type)](force) from [Redfort](origin) to [the pass](place)
      get [Bravo company](force) over to [D4](place) [stealthily](manner)
      head for [the [closest](superlative) [harbour](structure)](place>map_locate)
      to [Ashvale](place), out of [the marsh](origin), go
      keep marching
  cmd_attack:
    names: [ASSAULT, engage]
    descriptions: [attack an enemy, order a strike]
    says: |
      hit [Persia](faction) with [[all](count) my [cavalry](unit_type)](force)
      flatten [the [weakest](superlative) [Viking](faction) [outpost](structure)](place>map_locate)
      chaaarge
      [Wolf Pack](force) storm [Tyre](place) [recklessly](manner)
      take out their [walls](structure) and [towers](structure), spare the temple
      have [the [bombers](unit_type) at [the [northernmost](superlative) [airfield](structure)](origin>map_locate)](force) raid [Port Azul](place)
  cmd_defend:
    names: [HOLD_POSITION, guard]
    descriptions: [defend a place, order troops to stand guard]
    says: |
      dont let [Rome](faction) take [the bridge](place)
      dig in
      [[3](count) [spearmen](unit_type)](force) watch the [mine](structure)
      [Home Guard](force) hold [Highgate](place) [at all costs](manner)
      protect [our [largest](superlative) [farm](structure)](place>map_locate)
  cmd_retreat:
    names: [FALL_BACK, withdraw]
    descriptions: [pull troops out of a fight, retreat]
    says: |
      run away!
      get [Third Fleet](force) out of [the strait](origin) [fast](manner)
      abandon [Novgrad](origin) and regroup at [the hill](place)
      we're losing, pull [[half](count) the [tanks](unit_type)](force) back
      break off from the [Zulus](faction)
  train_units:
    names: [RECRUIT, makeArmy]
    descriptions: [produce new units, recruit soldiers]
    says: |
      pump out [20](count) [musketeers](unit_type)
      need more [villagers](unit_type) and [monks](unit_type) in [Thebes](place)
      queue [two](count) [knights](unit_type) at the [stable](structure)
      army's too small
      [galleys](unit_type) not triremes, [six](count) of them
  build:
    names: [CONSTRUCT, placeBuilding]
    descriptions: [construct a building, put up a structure]
    says: |
      stick a [lumber mill](structure) by [the east woods](place)
      [4](count) [houses](structure) asap
      [Oakhurst](place) could use an [aqueduct](structure)
      have [[some](count) [engineers](unit_type)](force) raise a [fort](structure)
      start construction
  demolish:
    names: [RAZE_OWN, removeBuilding]
    descriptions: [tear down your own building, remove a structure]
    says: |
      that [windmill](structure) is in my way
      scrap [both](count) my [forges](structure) in [Lund](place)
      knock down our [oldest](superlative) [silo](structure)
      misplaced it, tear it down
      sell off the [radar dish](structure)
  trade:
    names: [EXCHANGE_RESOURCES, barter]
    descriptions: [swap resources, offer a trade]
    says: |
      [100](count) [wood](offered) for [stone](wanted)
      get [horses](wanted) off [Egypt](faction), pay in [silk](offered)
      dump our spare [fish](offered) and [furs](offered) on the market
      see if [xX_Nomad](faction) will part with [uranium](wanted)
      lets make a deal
  research:
    names: [UNLOCK_TECH, techup]
    descriptions: [research a technology, start studying an upgrade]
    says: |
      go for [Navigation](technology) next
      [bronze working](technology) then [the wheel](technology)
      scholars are idle, give them something
      rush [Ballistics](technology) at the [university](structure)
      unlock [chain mail](technology) for the [infantry](unit_type)
  make_peace:
    names: [OFFER_TRUCE, diplomacy_peace]
    descriptions: [propose peace, end a war]
    says: |
      bury the hatchet with [Babylon](faction)
      offer the [Aztecs](faction) [50](count) [gems](offered) to stop fighting
      im sick of this war
      ceasefire w [Blue Team](faction) and [Sparta](faction)
      truce if they hand over [copper](wanted)
  map_locate:
    names: [WHERE_IS, findOnMap]
    descriptions: [find something on the map, ask where a place or unit is]
    says: |
      wheres the [nearest](superlative) [market](structure)
      lost track of [Delta wing](force)
      show me the [Ottoman](faction) [castle](structure)
      where did my [settlers](unit_type) go
      where am i
