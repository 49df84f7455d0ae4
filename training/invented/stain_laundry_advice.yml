slots:
  stain:
    questions: ["What caused the stain?", "What was spilled?"]
    values: [red wine, grass, engine oil, turmeric]
  item:
    questions: ["Which garment or item?", "What needs cleaning?"]
    values: [shirt, duvet cover, jeans, tablecloth]
  fabric:
    questions: ["What is it made of?", "Which fabric?"]
    values: [linen, wool, polyester, silk]
  colour:
    questions: ["What colour is it?", "Which shade is the cloth?"]
    values: [white, navy, pale pink, black]
  cleaner:
    questions: ["What do you want to clean it with?", "Which product or remedy would be used?"]
    values: [white vinegar, baking soda, OxiClean, dish soap]
  avoid:
    questions: ["What can't you use?", "Which product is ruled out or missing?"]
    values: [bleach, ammonia, softener, borax]
  condition:
    questions: ["What state is the stain in, such as fresh or dried?", "Which word says how set the mark is?"]
    values: [fresh, dried, old, set-in]
  heat:
    questions: ["How warm, such as cold or hot?", "Which temperature?"]
    values: [cold, hot, lukewarm, "40 degrees"]
  cycle:
    questions: ["Which programme, such as delicates or quick?", "What machine setting?"]
    values: [delicates, quick, eco, heavy duty]
  time:
    questions: ["When or for how long?", "What time or period is mentioned?"]
    values: [overnight, two days ago, "20 minutes", last night]
  owner:
    questions: ["Whose laundry is it?", "Who does the item belong to?"]
    values: [Milo, Adwoa, Jun, Clara Voss]
  mishap:
    questions: ["What went wrong in the wash?", "What has happened to it?"]
    values: [it shrank, the colours ran, it smells musty, it went stiff]
  relation:
    questions: ["What relation is the person?", "Who are they to someone?"]
    values: [husband, baby, flatmate, aunt]
  relation_of:
    questions: ["Whose relative or friend?", "Through whom is the person known?"]
    values: [my, our, Tina, Jamal]
intents:
  remove_stain:
    names: [GET_IT_OUT, stainHelp]
    descriptions: [get a stain out, ask how to treat a spill]
    says: |
      How do I get [dried](condition) [blood](stain) out of a [[white](colour) [cotton](fabric) sheet](item)?
      [[my](relation_of) [son](relation)](owner>who_is) got [mud](stain) and [ketchup](stain) all over his [hoodie](item)
      I spilled [coffee](stain) [ten minutes ago](time), help
      [biro](stain) on [suede](fabric) without [alcohol](avoid)
      There's a mark and I have no idea what it is
      [fresh](condition) [candle wax](stain) only got [salt](cleaner)
      [Ravi](owner)'s [tie](item) has [gravy](stain) on it from the cheese festival
  wash_how:
    names: [WASH_SETTINGS, howToLaunder]
    descriptions: [ask how to wash something, choose a cycle or temperature]
    says: |
      What setting for a [[cashmere](fabric) jumper](item)?
      [towels](item) on [hot](heat) or [warm](heat)
      Can [Zara](owner)'s [leotard](item) go on [gentle](cycle)?
      never done laundry before where do i start
      Is a [30 minute](time) [speed wash](cycle) enough for [gym kit](item)?
      washing [[our](relation_of) [baby](relation)](owner>who_is)'s [sleepsuits](item) with no [fragrance](avoid)
      Should [dark](colour) [denim](fabric) be done at [30](heat)?
  dry_how:
    names: [DRYING_ADVICE, canTumble]
    descriptions: [ask how to dry something, check if it can be tumble dried]
    says: |
      Can I tumble dry a [[down](fabric) jacket](item) on [low](heat)?
      hang it or lay it flat
      I need [Noemi](owner)'s [uniform](item) dry by [7am](time)
      will the sun fade my [[red](colour) curtains](item)
      Is [air fluff](cycle) okay for [viscose](fabric)?
      [trainers](item) still soggy after [two days](time)
      Best way to dry [[my](relation_of) [gran](relation)](owner>who_is)'s [quilt](item)?
  iron_how:
    names: [REMOVE_CREASES, pressingAdvice]
    descriptions: [ask how to iron or steam, get creases out]
    says: |
      How do I press a [[linen](fabric) suit](item)?
      its all crumpled
      Is a [cool](heat) iron safe on [chiffon](fabric)?
      [[Mona](relation_of)'s [boyfriend](relation)](owner>who_is) needs his [shirt](item) crease free [tonight](time)
      Can I get crisp [collars](item) without [starch](avoid)?
      steam or iron for [[green](colour) [velvet](fabric) trousers](item)
      Get the wrinkles out of [Bilal](owner)'s [kurta](item)
  product_safe_query:
    names: [CAN_I_USE, isItSafe]
    descriptions: [ask whether a cleaner is safe to use, check a product on a fabric]
    says: |
      Will [peroxide](cleaner) ruin [silk](fabric)?
      ok to mix [bleach](cleaner) and [vinegar](cleaner)
      Can I use [Vanish](cleaner) on a [[yellow](colour) cardigan](item)?
      is this stuff harmful
      Would [acetone](cleaner) damage [Ingrid](owner)'s [raincoat](item)?
      is [bio powder](cleaner) alright for [[my](relation_of) [daughter](relation)](owner>who_is)'s things
      Is [lemon juice](cleaner) risky in [boiling](heat) water?
  product_substitute:
    names: [USE_INSTEAD, findAlternative]
    descriptions: [find a replacement for a laundry product, ask what to use instead]
    says: |
      I'm out of [detergent](avoid), what else works?
      [shampoo](cleaner) instead of [Woolite](avoid)
      What can replace [dryer sheets](avoid) and [fabric conditioner](avoid)?
      any homemade alternative
      No [stain spray](avoid) here, would [toothpaste](cleaner) do for [lipstick](stain)?
      something other than [chlorine](avoid) for [cream](colour) [napkins](item)
      Swap [washing soda](avoid) for [bicarb](cleaner)?
  soak_time_query:
    names: [HOW_LONG_SOAK, treatmentTime]
    descriptions: [ask how long to soak, find how long to leave a treatment on]
    says: |
      How long do I leave the [cornflour](cleaner) on [grease](stain)?
      is [overnight](time) too long for [lace](fabric)
      When can I rinse it?
      soak time [old](condition) [sweat](stain) marks [cold](heat) water
      Is [an hour](time) in [Napisan](cleaner) enough for [bibs](item)?
      how many minutes for [stubborn](condition) [beetroot](stain)
      [Emre](owner)'s [socks](item) have been in the bucket since [noon](time), are they done?
  sortLoad:
    names: [WASH_TOGETHER, load_combine]
    descriptions: [ask what can be washed together, sort laundry into loads]
    says: |
      Can [grey](colour) go in with [white](colour)?
      [jeans](item) and [bras](item) same load
      Help me split this pile
      do i keep [Asha](owner), [Ben](owner) and [Luca](owner)'s stuff apart
      Is it fine to put [fleece](fabric) with [towels](item) on [normal](cycle)?
      what goes with a [[purple](colour) bath mat](item)
      Should [[[my](relation_of) [sister](relation)](relation_of>who_is)'s [twins](relation)](owner>who_is) get their own wash?
  fixdisaster:
    names: [RESCUE_GARMENT, undo_damage]
    descriptions: [fix laundry damage, rescue something ruined in the wash]
    says: |
      I washed a [[merino](fabric) top](item) on [60](heat) and [it's gone tiny](mishap)
      [everything came out covered in tissue](mishap)
      Can I save [Dorota](owner)'s [blouse](item)? [The sleeves have stretched](mishap)
      i think ive wrecked it
      [It's all bobbly](mishap) after the [cottons](cycle) programme
      left the load in [all weekend](time) and now [it stinks](mishap)
      [[My](relation_of) [wife](relation)](owner>who_is) will kill me, [the dye has bled](mishap) on her [scarf](item)
  faq_care_label:
    names: [EXPLAIN_SYMBOL, labelMeaning]
    descriptions: [explain a care label, ask what a laundry symbol or term means]
    says: |
      What does the crossed out triangle mean?
      whats [permanent press](cycle)
      There's a circle with a P on my [coat](item)
      label says [tepid](heat) what does that mean
      Explain the tag on [Sefa](owner)'s [[rayon](fabric) dress](item)
      what does no [optical brighteners](avoid) mean on a tag
      Why does my [blanket](item) have two lines under the tub picture?
  who_is:
    names: [GET_RELATIVE, resolvePerson]
    descriptions: [identify someone by relationship, work out which person is meant]
