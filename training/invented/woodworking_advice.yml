slots:
  helper:
    questions: ["Which person is involved?", "Who is the user working with or asking about?"]
    values: [Tobias, Amara Okafor, Jun, Felix Brandt, Rosalind]
  related_to:
    questions: ["Whose friend or relative is it?", "Who is the person connected to, such as my or her?"]
    values: [my, our, his, Ingrid, Kwame]
  relation:
    questions: ["What is the person to them?", "Which relationship, such as uncle or tutor?"]
    values: [uncle, tutor, neighbour, stepson, workmate]
  step:
    questions: ["What needs doing?", "What is it about?"]
    values: [clamp the sides together, a wobbly back leg, the glue has not set, buy longer screws]
  maker:
    questions: ["Whose project is it, or who is it for?", "Who is the work for or by, such as me or us?"]
    values: [me, my, I, us, our, the twins]
  when:
    questions: ["When or for how long?", "What time is mentioned?"]
    values: ["Monday at 9:15am", next Friday evening, "20 minutes", in an hour, tonight]
  measure:
    questions: ["What does the user want to know, such as how long or cost?", "Which property is asked about?"]
    values: [how long, how many, how much, thickness, price]
  technique:
    questions: ["Which action or method?", "What is done to the wood?"]
    values: [sand, glue, steam bend, varnish, carve]
  quality:
    questions: ["Which word describes the wood or piece?", "What is it like?"]
    values: [rough, damp, reclaimed, narrow, knotty]
  timber:
    questions: ["Which wood?", "What material is it made from?"]
    values: [oak, birch plywood, walnut, MDF, cedar]
  tool:
    questions: ["Which tool?", "What equipment is used?"]
    values: [chisel, jigsaw, block plane, mallet, router]
  topic:
    questions: ["What subject is the advice on?", "Which topic?"]
    values: [outdoor furniture, dust control, hidden joints, toy safety]
  project_name:
    questions: ["What is the project called or for?", "Which project?"]
    values: [hall bench, Big Bertha, spice rack, treehouse]
  position:
    questions: ["Which one in order, such as first or last?", "Which word picks one out of several?"]
    values: [first, last, next, second, oldest]
intents:
  START_PROJECT:
    names: [newBuild, project_create]
    descriptions: [start a new woodworking project, set up something to build]
    says: |
      Start a project called [Captain's Chest](project_name)
      i want a new project
      Set up a [bird table](project_name) project for [me](maker) in [larch](timber)
      Can you open a fresh project for [us](maker) with [[our](related_to) [lodger](relation) [Dmitri](helper)](helper>who_is)
      making something out of [reclaimed](quality) [pine](timber) [next Saturday morning](when)
      New project with [Hana](helper) and [Oluwaseun](helper) to [replace the rotten garden gate](step)
      begin a [toy box](project_name) project for [the grandkids](maker), oak is too dear so [poplar](timber)
  project_show:
    names: [viewBuilds, GET_PROJECT]
    descriptions: [show existing projects, see how a project is going]
    says: |
      Show me [my](maker) [last](position) project
      where are we up to on the [canoe paddle](project_name) project
      What did [I](maker) build in [March](when) with [[grandad](relation)](helper>who_is)?
      pull up the project
      Is there anything of [ours](maker) in [cherry](timber)?
      [Marisol](maker)'s [bunk bed](project_name) project please
      what's [my](maker) [oldest](position) unfinished thing
  project_scrap:
    names: [deleteBuild, ABANDON_PROJECT]
    descriptions: [delete a project, give up on a build]
    says: |
      Get rid of the [wine rack](project_name) project
      im giving up on this project
      Bin [my](maker) [second](position) project because [the boards all warped](step)
      Please delete the project [I](maker) began with [Yusuf Demir](helper)
      forget the [teak](timber) one, life's too short
      Wipe the project from [last Tuesday night](when)
      we wont be finishing the [dolls house](project_name) project
  addStep:
    names: [PLAN_TASK, step_add]
    descriptions: [add a step to a project, plan a piece of work]
    says: |
      Add a step to [drill the holes for the hinges](step) [tomorrow at 10](when)
      [Sunday afternoon](when) [I](maker) need to [tidy up the drawer fronts](step)
      Put [fit the brass handles](step) on the [dresser](project_name) project
      Put [[Noor](related_to)'s [brother](relation)](helper>who_is) down to [hold the frame steady](step)
      add a step to [ask [Lars](helper) for a [jigsaw](tool)](step>borrowtool)
      one more job for the project, [a second coat on the lid](step)
      Plan for [me](maker) to [get [[my](related_to) [aunt](relation)](helper>who_is) to lend a [lathe](tool)](step>borrowtool) on [the 5th](when)
  faq_wood_facts:
    names: [askWoodDetail, WOOD_NUMBERS]
    descriptions: [ask for a figure or fact about working wood, "ask about times, amounts or sizes"]
    says: |
      [How long](measure) does it take to [dry](technique) [green](quality) [ash](timber) for [chair making](topic)?
      [how many](measure) coats to [oil](technique) [bare](quality) [beech](timber)
      What [grit](measure) do I need to [sand](technique) [soft](quality) [spruce](timber)?
      [how much](measure) wax to [polish](technique) [old](quality) [mahogany](timber)
      What's the [temperature](measure) to [steam](technique) [thin](quality) [hickory](timber) for [boat building](topic)
      [speed](measure) for [cutting](technique) [thick](quality) [plywood](timber) with a [bandsaw](tool)
      What [angle](measure) should I [sharpen](technique) a [blunt](quality) [gouge](tool) at?
      [cost](measure) to [stain](technique) [pale](quality) [maple](timber) for [kitchen worktops](topic)
  general_advice:
    names: [woodHelp, GET_TIPS]
    descriptions: [get general woodworking advice, ask how to do something]
    says: |
      Any tips on [working in a small shed](topic)?
      i dont know where to begin
      What's the [best way](measure) to [join](technique) [wide](quality) [elm](timber) for [table tops](topic)
      whats the [risk](measure) in [burning](technique) [treated](quality) [fir](timber)
      Teach me about [dovetails](topic), I've had two coffees and I'm ready
      can you [paint](technique) [wet](quality) [chipboard](timber)
      Explain [wood movement](topic) for [me](maker) in under [5 minutes](when)
  borrowtool:
    names: [TOOL_LOAN_REQUEST, askToBorrow]
    descriptions: [borrow a tool from someone, ask for a tool on loan]
    says: |
      Can [I](maker) have [Priyanka](helper)'s [belt sander](tool) for [two days](when)?
      see if [[my](related_to) [neighbour](relation) [Otto](helper)](helper>who_is) can spare some [clamps](tool)
      Ask [Mei](helper), [Callum](helper) or [Idris](helper) for a [mitre saw](tool)
      need a [drill](tool) [6 pm tomorrow](when) to [put up the shelves](step)
      Would [[Freya](related_to)'s [dad](relation)](helper>who_is) lend [us](maker) a [spokeshave](tool) and a [rasp](tool)
      borrow a [router](tool) not a planer for the project
      I'm short of a [spirit level](tool) for the [pergola](project_name) project
  project_share:
    names: [sharePlans, GIVE_ACCESS]
    descriptions: [share a project with someone, let someone see the plans]
    says: |
      Let [[my](related_to) [tutor](relation)](helper>who_is) see the [jewellery box](project_name) project
      share the project with [Anouk](helper) and [Tariq Hassan](helper)
      Give [[[our](related_to) [daughter](relation)](related_to>who_is)'s [boyfriend](relation)](helper>who_is) the plans [tonight](when)
      show [[mum](relation)](helper>who_is) [my](maker) [latest](position) project saying [it only needs varnish now](step)
      Pass the drawings to [Bongani](helper) with a note that [the legs are too short](step)
      can [[his](related_to) [apprentice](relation) [Wen](helper)](helper>who_is) have a look until [Friday at noon](when)
  who_is:
    names: [FIND_WORKSHOP_PERSON, person_lookup]
    descriptions: [find out who someone is, look up a person by relationship]
    says: |
      Who is [Ingrid](related_to)'s [teacher](relation)?
      do you have [my](related_to) [cousin](relation) [Rafael](helper) saved
      Look up [Sunita Rao](helper)
      whats [our](related_to) [joiner](relation) called again
      Which one is [her](related_to) [husband](relation)?
      find [uncle](relation) [Pat](helper)
