slots:
  stitch: {questions: ["Which stitch?", "What stitch pattern is meant?"], values: [zigzag, straight, blind hem, satin]}
  fabric: {questions: ["Which fabric?", "What material is being sewn?"], values: [denim, silk, fleece, linen]}
  item: {questions: ["What is being made or mended?", "Which garment or object?"], values: [skirt, curtains, tote bag, quilt]}
  part: {questions: ["Which part of the machine?", "What piece or attachment?"], values: [bobbin, needle, zipper foot, feed dogs]}
  setting: {questions: ["Which setting, such as length or tension?", "Which word names what is adjusted?"], values: [length, tension, width, speed]}
  direction: {questions: ["Which way, such as up or down?", "Which word gives the direction of change?"], values: [up, down, shorter, looser]}
  number: {questions: ["What number is given for the setting or size?", "To what value?"], values: ["2.5", four, "3", half]}
  unit: {questions: ["Which unit, such as mm or inches?", "What is it measured in?"], values: [mm, inches, cm, millimetres]}
  preset: {questions: ["What is the saved setup called?", "Which preset name?"], values: [Thick Seams, baby clothes, My Usual, Patchwork]}
  lettering: {questions: ["What words should be embroidered?", "What text goes on the fabric?"], values: [Best Dad, home sweet home, JKL, Class of 2030]}
  person: {questions: ["Which person?", "Who is it for or who used the machine?"], values: [Edith, Manuel, Shirin Rao, Bao]}
  when: {questions: ["When or for how long?", "What day or period?"], values: [yesterday, last weekend, ten minutes, in March]}
intents:
  selectStitch:
    names: [STITCH_SET, pick_pattern]
    descriptions: [switch to a stitch, choose the stitch to sew]
    says: |
      Switch to [zigzag](stitch)
      give me [overlock](stitch) for this [jersey](fabric)
      I want [the stitch I used on the [apron](item)](stitch>recallStitch)
      [straight](stitch) not stretch at [3](number) [mm](unit)
      Can you set up a [buttonhole](stitch) for the [shirt](item)?
      go back to [what [Marisol](person) used [on sunday](when)](stitch>recallStitch)
      Change the stitch please
      [scallop](stitch) for [anya](person)'s [dress](item)
  adjustSetting:
    names: [SETTING_CHANGE, tweak_machine]
    descriptions: [change a machine setting, raise or lower a value]
    says: |
      Turn the [tension](setting) [down](direction) a bit
      [length](setting) [2.5](number) [millimetres](unit)
      Whoa, too fast
      make the [zigzag](stitch) [wider](direction)
      Please put the [needle](part) [up](direction)
      [increase](direction) [width](setting) and [length](setting) for the [canvas](fabric)
      Set the [speed](setting) to [two](number) while [Ife](person) is learning
      [lower](direction) the [pressure](setting) on the [foot](part)
  checkSetting:
    names: [SETTING_GET, current_setup]
    descriptions: [ask how the machine is set, read out a setting]
    says: |
      What's the [tension](setting) at?
      which stitch am i on
      Is the [width](setting) still [five](number)?
      [seam allowance](setting) in [inches](unit)
      Are the [feed dogs](part) [down](direction)?
      what [length](setting) does [Jeans Hem](preset) use
      What [speed](setting) did [Colette](person) have [this morning](when)?
      how much is left on the [bobbin](part)
  recommendSetup:
    names: [WHAT_TO_USE, fabric_advice]
    descriptions: [get advice on the right setup, ask what suits a fabric]
    says: |
      What [needle](part) do I need for [leather](fabric)?
      best way to hem [chiffon](fabric) [curtains](item)
      Is [triple stitch](stitch) okay on [lycra](fabric)?
      what [tension](setting) for [the fabric of [Hana](person)'s [coat](item)](fabric>recallFabric)
      I'm joining [velvet](fabric) and [cotton](fabric), any advice?
      what should i use here
      Which stitch suits [the material I had [last Tuesday](when)](fabric>recallFabric)?
      paid 30 quid for this [tweed](fabric) so what settings
  savePreset:
    names: [PRESET_STORE, keep_setup]
    descriptions: [save the current settings, store a setup under a name]
    says: |
      Save this as [Stretchy Stuff](preset)
      thats perfect keep these settings
      Store it for [Nkechi](person) and [Walt](person) under [beginners](preset)
      call this one [cushion edges](preset)
      Can you keep [blanket stitch](stitch) at [4](number) [mm](unit) for next time?
      make a preset for [corduroy](fabric)
      Save [the stitch from [last night](when)](stitch>recallStitch) as [Pretty Border](preset)
      hang on to this setup for the [bunting](item)
  loadPreset:
    names: [PRESET_USE, restore_setup]
    descriptions: [load saved settings, go back to a stored setup]
    says: |
      Load [Quilt Binding](preset)
      my usual please
      Bring back the settings from [Friday](when)
      use [gudrun](person)'s saved setup
      I'm doing [trousers](item) again, put on [Quick Fix](preset)
      pull up my [satin](fabric) preset
      Go to [doll clothes](preset) but with the [speed](setting) [lower](direction)
      restore what i saved for the [pillowcase](item)
  embroiderText:
    names: [MONOGRAM, stitch_letters]
    descriptions: [embroider words, sew lettering on something]
    says: |
      Embroider [Welcome Little One](lettering) on the [blanket](item)
      put [RMS](lettering) on a [towel](item) for [Rohan](person)
      I want to do some lettering
      [kiss the cook](lettering) about [2](number) [inches](unit) tall
      Can you write [Team Bride](lettering) in [chain stitch](stitch)?
      name tags for [ali](person), [frida](person) and [june](person)
      Sew [No Peeking](lettering) on the [felt](fabric) [stocking](item)
      spell [love you](lettering) in [the stitch i used on [the cloth from [Christmas](when)](fabric>recallFabric)](stitch>recallStitch)
  howTo:
    names: [FAQ_STEPS, show_tutorial]
    descriptions: [get step by step instructions, learn how to do something]
    says: |
      How do I wind the [bobbin](part)?
      walk me through threading
      Show me how to attach the [walking foot](part)
      ive never shortened [jeans](item) before
      Can you teach me [backstitch](stitch) in [five minutes](when)?
      where does the oil go
      How do I turn the [tension](setting) [up](direction) by hand?
      steps for a zip in a [wool](fabric) [jacket](item)
  troubleshoot:
    names: [FIX_FAULT, somethings_wrong]
    descriptions: [get help with a fault, report any sewing problem]
    says: |
      The thread keeps snapping
      why is the [organza](fabric) puckering
      My [handwheel](part) has been stuck since [yesterday](when)
      big tangle underneath
      It skips on [zigzag](stitch) with [the fabric [Dina](person) used](fabric>recallFabric)
      [pedal](part) and [light](part) both dead
      What does E6 mean?
      it chewed up my [blouse](item)
  recallStitch:
    names: [GET_PAST_STITCH, stitch_lookup]
    descriptions: [identify a stitch used earlier, look up a stitch by project]
  recallFabric:
    names: [GET_PAST_FABRIC, fabric_lookup]
    descriptions: [identify a fabric used earlier, look up a fabric by project]
