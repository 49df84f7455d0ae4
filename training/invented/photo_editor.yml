slots:
  image: {questions: ["Which picture?", "What file should be worked on?"], values: ["IMG_2210", "harbour.png", "DSC0457", cover shot]}
  album: {questions: ["What is the album called?", "Which collection?"], values: [Lisbon Trip, client proofs, Baby Noa, keepers]}
  subject: {questions: ["What in the picture?", "Which object or area is meant?"], values: [lamp post, teeth, horizon, foreground]}
  setting: {questions: ["Which setting, such as contrast or exposure?", "What property is adjusted?"], values: [vibrance, clarity, shadows, grain]}
  amount: {questions: ["By how much?", "How strong is the change?"], values: ["15%", a touch, two stops, "40"]}
  preset: {questions: ["Which filter?", "What is the preset's name?"], values: [Golden Hour, Noir, Velvia, Faded Polaroid]}
  old_colour: {questions: ["Which colour is being replaced?", "What colour is it now?"], values: [beige, dark green, maroon, grey]}
  colour: {questions: ["Which colour should it be?", "What colour do you want?"], values: [teal, pale pink, gold, "#ff8800"]}
  format: {questions: ["Which file format, such as JPEG or PNG?", "Save as what type?"], values: [webp, HEIC, PSD, gif]}
  size: {questions: ["What size or ratio?", "Which dimensions?"], values: ["4:5", "800x600", A3, widescreen]}
  caption: {questions: ["What should the text say?", "Which words go on the picture?"], values: [Save the date, sold out, Greetings from Oslo, do not copy]}
  position: {questions: ["Which one in the sequence, such as first or last?", "Which word gives its place in the order?"], values: [next, fourth, newest, previous]}
  edit: {questions: ["Which edit should be repeated?", "What should be done to every photo?"], values: [auto enhance, straighten, denoise, fix red eye]}
  taken: {questions: ["When was it taken?", "Shot on which date?"], values: [last summer, Sunday, "June 2019", this morning]}
intents:
  INCREASE_SETTING:
    names: [adjustUp, slider_raise]
    descriptions: [raise an image setting, add more of a property]
    says: |
      bump [saturation](setting) by [20](amount)
      way too dark
      the [sky](subject) needs [a bit](amount) more [contrast](setting)
      more [warmth](setting) and [sharpness](setting) on [the [last](position) photo](image>photo_search)
      [exposure](setting) up [half a stop](amount) on [IMG_0093](image)
  DECREASE_SETTING:
    names: [adjustDown, slider_lower]
    descriptions: [lower an image setting, tone a property down]
    says: |
      ease off the [highlights](setting)
      her [face](subject) is blown out, pull it back [slightly](amount)
      [vignette](setting) minus [30](amount)
      ouch thats too bright
      less [noise](setting) in [night3.raw](image), leave the clarity alone
  applyFilter:
    names: [preset_use, SET_LOOK]
    descriptions: [apply a filter, give a photo a preset look]
    says: |
      try [Portra 400](preset)
      [Moody Forest](preset) at [60 percent](amount) on [the shot of the [cabin](subject)](image>photo_search)
      make it look vintage
      not Sepia, [Silver Screen](preset) for [portrait_02](image)
      slap [Lomo](preset) on just the [wall](subject)
  crop:
    names: [image_reframe, TRIM_PHOTO]
    descriptions: [crop a picture, change the framing]
    says: |
      make it [square](size)
      cut [banner.jpg](image) down to [16:9](size) around the [boat](subject)
      too much empty space at the edges
      tighter on the [bride](subject)
      i need [the [second](position) one in [Headshots](album)](image>photo_search) framed for [35x45mm](size)
  object_erase:
    names: [REMOVE_THING, magiceraser]
    descriptions: [remove something from a picture, erase an object]
    says: |
      lose the [power lines](subject) and the [bins](subject)
      that [tourist](subject) ruins [P1040](image)
      can my [ex](subject) vanish from [the picture from [New Year's Eve](taken)](image>photo_search)
      rub that out
      zap the [pimple](subject), keep the freckles
  object_recolour:
    names: [CHANGE_COLOR, swapHue]
    descriptions: [change the colour of something, recolour an object]
    says: |
      turn the [red](old_colour) [car](subject) [navy](colour)
      [lavender](colour) wherever it's [yellow](old_colour)
      what would the [door](subject) look like in [sage green](colour)
      that [orange](old_colour) has to be some other shade
      [backdrop](subject) from [cream](old_colour) to [pure white](colour) in [sku_118](image)
  add_text:
    names: [CAPTION_CREATE, txtOverlay]
    descriptions: [put words on a picture, add a caption]
    says: |
      write [Happy 60th Baba](caption) in [silver](colour)
      stamp [proof only](caption) across [draft7.tif](image)
      it should say [we have moved](caption) above the [roof](subject)
      needs a title
      [make it brighter](caption) as the slogan, [black](colour) letters
  export_image:
    names: [SAVE_AS, downloadPic]
    descriptions: [export a picture to a file, save in a format]
    says: |
      gimme a [png](format) and a [pdf](format)
      the printer wants [Menu Shots](album) as [TIFF](format) at [A4](size)
      done, save it out
      [logo_final](image) [512px](size) [jpg](format)
      download [the [latest](position) pic of the [puppy](subject)](image>photo_search)
  batch_run:
    names: [APPLY_TO_ALL, bulkedit]
    descriptions: [run an edit on many photos, repeat an action across an album]
    says: |
      for everything in [Tokyo](album), [boost [brightness](setting) [10%](amount)](edit>INCREASE_SETTING)
      [crop to [3:2](size)](edit>crop) on the whole [Regatta](album) set
      [auto level](edit) all the ones from [Tuesday](taken)
      do that to the rest too
      go through [listings](album) and [erase the [number plates](subject)](edit>object_erase)
      [deskew](edit) each scan in [Nonna's Box](album)
  photo_search:
    names: [FIND_PHOTO, lib_query]
    descriptions: [find a picture, look up photos by their details]
    says: |
      got any with [flamingos](subject)
      open the [first](position) one in [Graduation](album)
      [snow](subject) pics [December 2021](taken)
      where did [scan_0044](image) go
      show me my photos
  undo:
    names: [REVERT_EDIT, stepBack]
    descriptions: [undo an edit, go back to an earlier version]
    says: |
      nope that was better before
      take [Clarendon](preset) back off
      reverse the [last](position) change
      put the [tint](setting) back how it was on [beach4](image)
      ctrl z
