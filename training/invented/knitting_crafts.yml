slots:
  craft:
    questions: ["Which craft, such as knitting or crochet?", "How will it be made?"]
    values: [crochet, weaving, macramé, felting]
  garment:
    questions: ["What are you making?", "Which kind of finished item?"]
    values: [cardigan, mittens, tea cosy, shawl]
  pattern:
    questions: ["Which pattern?", "What is the design's title?"]
    values: [Winter Fern, Harbour Gansey, Little Acorns, Flax]
  designer:
    questions: ["Who designed it?", "Pattern author?"]
    values: [Kaffe Fassett, Noriko Sato, Elsa Berg, Tin Can Knits]
  project:
    questions: ["What is your project called?", "Which label did the user give the project?"]
    values: [Dad's jumper, stashbuster, endless blanket, market stall]
  yarn:
    questions: ["Which yarn?", "What are you working with?"]
    values: [Cascade 220, Drops Air, Rowan Felted Tweed, handspun]
  fibre:
    questions: ["Which fibre?", "What is the yarn made of?"]
    values: [alpaca, cotton, bamboo, cashmere]
  avoided_fibre:
    questions: ["Which fibre is ruled out?", "What material should be avoided?"]
    values: [acrylic, wool, angora, nylon]
  colour:
    questions: ["Colour?", "What shade is it?"]
    values: [mustard, dusty pink, charcoal, sea green]
  number:
    questions: ["How many?", "What is the count?"]
    values: ["4", twelve, "150", a couple of]
  unit:
    questions: ["Counted in what, such as rows or skeins?", "Which unit follows the number?"]
    values: [rows, skeins, grams, rounds]
  technique:
    questions: ["Which stitch or technique?", "What method do you want help with?"]
    values: [brioche, long tail cast on, blocking, French knots]
  mishap:
    questions: ["What went wrong?", "Describe the mistake."]
    values: [the edge keeps curling, I twisted the join, it shrank in the wash, there's a hole in the middle]
intents:
  pattern_search:
    names: [FIND_PATTERN, inspireMe]
    descriptions: [look for a pattern, get ideas for what to make]
    says: |
      [crochet](craft) [bucket hat](garment) ideas
      what can i do with [[two](number) [balls](unit) of [mohair](fibre)](yarn)
      [socks](garment) or [slippers](garment) by [Andrea Mowry](designer)
      something with [cables](technique), no [wool](avoided_fibre)
      my needles are bored
  pattern_save:
    names: [FAVOURITE_PATTERN, queueit]
    descriptions: [save a pattern for later, add a design to favourites]
    says: |
      ooh keep [Ranunculus](pattern) for later
      bookmark [that [vest](garment) by [Mette Wendelboe](designer)](pattern>pattern_search)
      love it, hang on to that one
      queue [Night Shift](pattern) and [Sophie Scarf](pattern)
      heart [the [embroidery](craft) [sampler](garment)](pattern>pattern_search)
  project_start:
    names: [CAST_ON, newWIP]
    descriptions: [start a new project, begin making something]
    says: |
      casting on [Musselburgh](pattern) in [Malabrigo Rios](yarn)
      new [quilt](garment), call it [baby Noor](project)
      im going to [knit](craft) a [balaclava](garment) with [the [rust](colour) [merino](fibre)](yarn)
      starting another one dont judge
      track [Ola's tote](project) as a new make
  project_finish:
    names: [MARK_COMPLETE, castoff]
    descriptions: [mark a project as finished, record a completed make]
    says: |
      [rainbow throw](project) is off the needles!
      ends woven in, all done
      finally completed the [poncho](garment)
      wrapped up [xmas gifts](project), used [9](number) [skeins](unit)
      my [Love Note](pattern) is ready to wear
  project_abandon:
    names: [FROG_IT, wip_delete]
    descriptions: [give up a project, unravel and discard a make]
    says: |
      frogging the [sweater](garment), [it came out enormous](mishap)
      i give up on [lace nightmare](project)
      rip the whole thing out
      never going to finish that [cross stitch](craft) [cushion](garment)
      ditch [sofa runner](project) and keep the other
  progress_log:
    names: [COUNT_ROWS, rowcounter]
    descriptions: [record progress, add to the row count]
    says: |
      did [14](number) [rows](unit) on [commute socks](project)
      plus [one](number)
      [three](number) more [squares](unit) for the [blanket](garment)
      got [6](number) [inches](unit) of [ribbing](technique) done
      bump the counter
  stash_add:
    names: [ADD_YARN, newHaul]
    descriptions: [add yarn to the stash, record a yarn purchase]
    says: |
      just bought [[5](number) [hanks](unit) of [teal](colour) [silk](fibre)](yarn)
      log some [Lettlopi](yarn)
      was given [[200](number) [grams](unit) of [linen](fibre)](yarn) and [a [cream](colour) cone](yarn)
      went a bit mad at the wool shop
      [Noro Kureyon](yarn) arrived, stash it
  stash_query:
    names: [CHECK_YARN, doIHave]
    descriptions: [see what yarn is in the stash, ask whether you own a yarn]
    says: |
      have i got anything [navy](colour) or [black](colour)
      how many [metres](unit) of [Sandnes Sunday](yarn) left
      whats in my hoard thats not [polyester](avoided_fibre)
      any [yak](fibre) lying around
      show my yarn
  yarn_needed:
    names: [CALC_YARDAGE, howMuchYarn]
    descriptions: [work out how much yarn a design takes, ask about yardage]
    says: |
      how many [balls](unit) does [Weekender](pattern) take
      would [[400](number) [yards](unit) of [camel](fibre)](yarn) stretch to a [cowl](garment)
      yardage for [the [Stephen West](designer) [wrap](garment)](pattern>pattern_search)
      will i run out
      does [tunisian crochet](craft) eat more yarn
  howto:
    names: [EXPLAIN_TECHNIQUE, faq_stitches]
    descriptions: [learn a technique, any how-to question about crafts]
    says: |
      walk me through [kitchener stitch](technique)
      wth is [ssk](technique)
      [intarsia](technique) vs [fair isle](technique)
      how do you get started with [tatting](craft)
      how do i read a chart
  fix_mistake:
    names: [TROUBLESHOOT, rescue]
    descriptions: [fix an error in the work, get help with something that went wrong]
    says: |
      [dropped a stitch way back](mishap) help
      [the dye bled everywhere](mishap) on my [Shifty](pattern)
      ive messed up
      doing [short rows](technique) and [I keep getting gaps](mishap)
      [one sleeve is longer](mishap), can the [pullover](garment) be saved
