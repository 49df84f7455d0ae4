slots:
  piece:
    questions: ["Which piece?", "What did the user make?"]
    values: [teapot, planter, butter dish, mugs]
  clay:
    questions: ["Which clay body?", "What is it made of?"]
    values: [porcelain, speckled stoneware, terracotta, paper clay]
  glaze:
    questions: ["Which glaze is wanted?", "What is the glaze called?"]
    values: [tenmoku, Floating Blue, celadon, Oatmeal]
  unwanted_glaze:
    questions: ["Which glaze should be avoided?", "What glaze is ruled out or replaced?"]
    values: [shino, Iron Red, copper green, Honey Flux]
  technique:
    questions: ["Which method, such as throwing or coiling?", "What technique is it about?"]
    values: [trimming, slip casting, sgraffito, handbuilding]
  firing:
    questions: ["What sort of firing, such as bisque or raku?", "How is it fired?"]
    values: [bisque, raku, soda, reduction]
  person:
    questions: ["Which potter or teacher?", "Who?"]
    values: [Yuki, Marguerite, Tunde, Ana Paula]
  day:
    questions: ["Which day?", "On what date?"]
    values: [Saturday, tomorrow, "the 18th", next week]
  time:
    questions: ["At what time?", "What time of day?"]
    values: ["6pm", morning, half ten, "14:00"]
  amount:
    questions: ["How many?", "What is the number?"]
    values: ["4", ten, "25", a couple]
  unit:
    questions: ["In what unit, such as kilos or bags?", "Which word is the measure?"]
    values: [kg, bags, pints, pounds]
  fault:
    questions: ["What went wrong?", "How does the user describe the problem?"]
    values: [the rim warped, it stuck to the shelf, full of pinholes, the lid fused shut]
intents:
  wheel_reserve:
    names: [BOOK_WHEEL, grabBench]
    descriptions: [reserve a wheel or bench, book studio time]
    says: |
      can i come in and do some [throwing](technique) [thursday](day) at [7](time)
      [two](amount) wheels [Sunday](day) [afternoon](time)
      save a spot for [Ilse](person) and [Rahul](person)
      I want a bench right after [[Keiko](person)'s [slab building](technique) class](time>get_class)
      need studio time
      is there a free seat i could have [Wednesday](day) around [half five](time) to finish [trimming](technique) my [bottles](piece)
  wheel_release:
    names: [CANCEL_WHEEL, freeBench]
    descriptions: [cancel a wheel reservation, give up booked studio time]
    says: |
      cant make it [tonight](time) give my wheel away
      [Bogdan](person) isnt coming [Monday](day)
      drop the [10am](time), keep the other one
      someone else can have my bench
      free up [three](amount) of our seats on [the 21st](day)
      not staying on after [the [glazing](technique) lesson](time>get_class) any more
  JOIN_CLASS:
    names: [course_signup, learnPottery]
    descriptions: [sign up for a class, take a pottery lesson]
    says: |
      id love to learn [coiling](technique)
      put me down for [raku](firing) with [Esteban](person) on [June 3](day)
      never touched clay, where do I start
      [4](amount) places on the [teapot](piece) workshop
      enrol me with [whoever teaches [mishima](technique) on [Fridays](day)](person>get_potter)
      [kintsugi](technique) sounds fun, any room [next month](day)
  kilnAdd:
    names: [REQUEST_FIRING, fire_my_work]
    descriptions: [queue work for the kiln, have pieces fired]
    says: |
      my [[six](amount) [porcelain](clay) cups](piece) are bone dry and ready for [bisque](firing)
      squeeze this [vase](piece) into the [wood](firing) load [Saturday](day)
      fire [the [earthenware](clay) tiles](piece) please
      these can go in
      [Oona](person) has [bowls](piece) and a [jug](piece) to go in the kiln
      [Nasrin](person)'s [urn](piece) is due its [gloss](firing) firing
  kilnRemove:
    names: [CANCEL_FIRING, pull_my_work]
    descriptions: [take work out of the kiln queue, stop a piece from being fired]
    says: |
      dont fire the [platter](piece), [its still damp](fault)
      take mine off the [salt](firing) cart
      hold back [[Dmitri](person)'s lantern](piece) until [Tuesday](day)
      wait leave them out
      skip my [beads](piece) for the [8am](time) load
      [ive spotted a hairline crack](fault), keep the [tureen](piece) back
  kilnStatus:
    names: [IS_IT_READY, firing_query]
    descriptions: [ask whether fired work is ready, ask when the kiln is unloaded]
    says: |
      is my [casserole](piece) out yet
      when does the [reduction](firing) cool down
      can I collect [the [two](amount) [celadon](glaze) plates](piece) [tomorrow](day)
      will it be unloaded before [the class of [the person who does [carving](technique)](person>get_potter)](time>get_class)
      cooked yet?
      did everything survive
  choose_glaze:
    names: [GLAZE_FOR_ME, setFinish]
    descriptions: [say which glaze to apply, have the studio glaze a piece]
    says: |
      do my [mug](piece) in [Seafoam](glaze) not [Temmoku Gold](unwanted_glaze)
      anything but [ash](unwanted_glaze) on the [sugar pot](piece)
      instead of [matte white](unwanted_glaze) use [oxblood](glaze)
      [Chun](glaze) inside and [rutile blue](glaze) outside, by [dipping](technique)
      could you guys colour it for me
      no [tin white](unwanted_glaze) this time
  buySupplies:
    names: [ORDER_CLAY, shop_materials]
    descriptions: [buy clay or glaze, get materials]
    says: |
      [12](amount) [kilos](unit) of [B-mix](clay)
      im out of [black stoneware](clay)
      [one](amount) [jar](unit) of [Ancient Jasper](glaze) for [Wanjiru](person)
      sell me [3](amount) [blocks](unit) [grogged buff](clay), pickup [noon](time)
      need more mud
      [half](amount) a [tub](unit) of [slate blue](glaze)
  troubleshoot:
    names: [faq_defects, WHY_DID_IT_FAIL]
    descriptions: [ask why a piece went wrong, get advice on a fault]
    says: |
      why did [the handle crack off](fault) in the [bisque](firing)
      [nuka](glaze) on [red clay](clay), [it crawled everywhere](fault)
      [the walls keep collapsing](fault) when im [pulling](technique)
      my [[bone china](clay) saucer](piece) [came out bloated](fault)
      what am i doing wrong
      [tiny blisters all over](fault) after [brushing](technique) on [Amber](glaze)
  studio_info:
    names: [GENERAL, askStudio]
    descriptions: [general studio questions, prices and hours and rules]
    says: |
      open on [New Year's Day](day)?
      how much is membership
      is [Lichen](glaze) food safe
      do you charge by the [pound](unit) for [soda](firing)
      are aprons provided
  get_class:
    names: [CLASS_TIME, lessonLookup]
    descriptions: [find the time of a class, refer to a lesson]
  get_potter:
    names: [FIND_TEACHER, whoTeaches]
    descriptions: [identify a teacher by what they do, look up a potter]
