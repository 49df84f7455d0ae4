slots:
  task:
    questions: ["What do you want to do to it?", "Which verb names the work?"]
    values: [hang, unblock, sand, replace]
  fixture:
    questions: ["What are you working on?", "Which thing in the house?"]
    values: [tap, shelf, fence, skirting board]
  tool:
    questions: ["Which tool?", "What are you using to do the work?"]
    values: [drill, hacksaw, spirit level, pliers]
  supply:
    questions: ["Which supply gets used up?", "What product is needed?"]
    values: [grout, wood glue, screws, primer]
  surface:
    questions: ["What is the surface made of?", "Which material are you working into?"]
    values: [brick, plaster, oak, concrete]
  position:
    questions: ["Which step in order, such as next or previous?", "Which position word is used?"]
    values: [next, previous, first, third]
  format:
    questions: ["In what form, such as video or diagram?", "What kind of guide?"]
    values: [video, diagram, photos, instructions]
  level:
    questions: ["How hard should it be?", "Which difficulty word, such as easy or advanced?"]
    values: [easy, advanced, beginner, simple]
  when:
    questions: ["When or how long?", "What time is mentioned?"]
    values: [this weekend, two hours, by Monday, overnight]
  project:
    questions: ["What is the project called?", "Which saved project?"]
    values: [Loft Rescue, baby's room, Shed of Dreams, summer jobs]
  helper:
    questions: ["Who is helping?", "Which person?"]
    values: [Gareth, Noor Haddad, Tomoko, Luca]
  job:
    questions: ["What job is to be done?", "Which piece of work is planned?"]
    values: [clear the room, hold the ladder, tidy up afterwards, measure everything]
intents:
  how_to:
    names: [GET_GUIDE, faq_howto]
    descriptions: [find out how to do a job, get a guide for home improvement]
    says: |
      How do I [hang](task) a [mirror](fixture) on [drywall](surface)?
      [video](format) on [bleeding](task) a [radiator](fixture)
      Is there an [easy](level) way to [strip](task) [wallpaper](fixture)?
      teach me to use a [jigsaw](tool)
      I want to [build](task) a [bench](fixture) out of [pine](surface)
      [diagram](format) for [fitting](task) a [door handle](fixture)
      Walk me through [sanding](task) and [staining](task) the [deck](fixture)
  move_step:
    names: [stepNav, GUIDE_ADVANCE]
    descriptions: [go to another step, move through the guide]
    says: |
      [Next](position) step
      ok done that now what
      Go back to the [second](position) one
      skip to the bit with the [chisel](tool)
      Take me to the [final](position) part of the [video](format)
      ive done the [filler](supply) already move on
      What came in the [previous](position) step?
  explain_step:
    names: [MORE_DETAIL, step_clarify]
    descriptions: [explain the current step, ask for more detail]
    says: |
      I don't get it
      which way up does the [bracket](fixture) go here
      Can you show a [picture](format) of that [last](position) bit?
      what do you mean by [countersink](task)
      Say that again in [simple](level) words
      how am i meant to hold the [trowel](tool) for this part
      Why does the [first](position) step call for [masking tape](supply)?
  tools_needed:
    names: [whatDoINeed, KIT_QUERY]
    descriptions: [ask which tools and supplies a job takes, check equipment needed]
    says: |
      What do I need to [tile](task) a [splashback](fixture)?
      can i get away with a [screwdriver](tool) instead
      Will [wall plugs](supply) do for [stone](surface)?
      kit for [garage makeover](project)
      Do I need [caulk](supply) or [putty](supply) for the [window](fixture)?
      what should i have ready
      I've got a [hammer](tool) and [nails](supply), is that enough?
  time_estimate:
    names: [HOW_LONG, duration_q]
    descriptions: [ask how long a job takes, check drying or working time]
    says: |
      How long does [varnish](supply) take to dry on [plywood](surface)?
      can i [paint](task) the [ceiling](fixture) in [one afternoon](when)
      Will [Cosy Nook](project) be done [by Christmas](when)?
      is this an all day thing
      How many hours for a [beginner](level) to [assemble](task) a [wardrobe](fixture)?
      how much quicker with [mateusz](helper) and a [roller](tool)
      Is [24 hours](when) enough for the [silicone](supply)?
  troubleshoot:
    names: [somethingWrong, FIX_PROBLEM]
    descriptions: [get help when something is broken, find the cause of a problem]
    says: |
      My [toilet](fixture) has been running [since Tuesday](when)
      the [drill](tool) wont go into the [concrete](surface)
      Why is the [paint](supply) bubbling?
      i think ive made it worse
      The [gate](fixture) still sticks after [Femi](helper) [planed](task) it
      squeaky [stairs](fixture) in a 1930s house
      The [screws](supply) keep pulling out of the [chipboard](surface)
  create_project:
    names: [project_new, STARTPROJ]
    descriptions: [create a project, begin planning a new piece of work]
    says: |
      Start a project called [Bathroom Blitz](project)
      new project to [[insulate](task) the [attic](fixture)](job>how_to)
      I'm planning something big for [next spring](when)
      set up [treehouse](project) with [ana](helper) and [joel](helper)
      Make a plan named [Kerb Appeal](project) to [smarten up the front](job)
      i want to track a new job
      Please open a fresh one for the [patio](fixture), [intermediate](level) level
  assign_job:
    names: [GIVE_TASK, whoDoesWhat]
    descriptions: [give a job to a helper, put a task on someone in a project]
    says: |
      Put [Ingrid](helper) down to [[seal](task) the [bath](fixture) with [mastic](supply)](job>how_to)
      [dev](helper) and [carmen](helper) can [move the furniture](job) [on saturday](when)
      Have [Paolo Ricci](helper) [find out why the [gutter](fixture) drips](job>troubleshoot)
      get [will](helper) to [work out what we need to [lay](task) [laminate](supply)](job>tools_needed)
      In [Kitchen Redo](project), [Salma](helper) should [[sand](task) the [beech](surface) [worktop](fixture)](job>how_to)
      ask [ted](helper) to [get [uma](helper) to [[oil](task) the [hinges](fixture)](job>how_to)](job>assign_job)
      Someone else needs to [sweep up](job)
  finish_project:
    names: [projectClose, MARK_COMPLETE]
    descriptions: [mark a project finished, close completed work]
    says: |
      [Hallway Refresh](project) is finished
      all done at last
      [Bram](helper) and I wrapped up the [pergola](fixture) [yesterday](when)
      close [man cave](project)
      You can tick off the one to [[regrout](task) the [shower](fixture)](job>how_to)
      the [blinds](fixture) are up so thats complete
      Please archive my [first](position) project
  safety_check:
    names: [faq_safety, IS_IT_SAFE]
    descriptions: [ask whether something is safe, questions about precautions]
    says: |
      Is it safe to [rewire](task) a [socket](fixture) myself?
      do i need a mask for [mdf](surface)
      Can I sleep in the room [tonight](when) after using [white spirit](supply)?
      should a [novice](level) touch an [angle grinder](tool)
      Could I get hurt doing this?
      ok for [ravi](helper) to go up the [ladder](tool) alone
      What are the risks of [cutting](task) [glass](surface)?
