slots:
  tool: {questions: ["Which tool, such as pencil or brush?", "What does the user draw with?"], values: [pencil, brush, crayon, marker]}
  shape: {questions: ["Which shape, such as circle or line?", "Which word names the geometric figure?"], values: [circle, square, arrow, triangle]}
  area: {questions: ["Where on the page?", "Which word gives the side or direction?"], values: [left, top, middle, bottom right]}
  colour: {questions: ["Which colour should be used?", "What is the new colour?"], values: [teal, pale pink, mustard, black]}
  old_colour: {questions: ["What colour is it now?", "Existing colour?"], values: [grey, red, dark green, beige]}
  subject: {questions: ["What thing is pictured?", "Which object in the picture?"], values: [horse, lighthouse, clouds, face]}
  style: {questions: ["In which art style?", "What look is wanted?"], values: [manga, cartoon, realistic, pop art]}
  title: {questions: ["What is the drawing called?", "Name of the picture?"], values: [Rainy Street, doodle two, My Dragon, Harbour at Dusk]}
  person: {questions: ["Which person?", "Who is it shared with or made by?"], values: [Imani, Jonas, Li Na, Rosa Diaz]}
  relation: {questions: ["Who are they to someone?", "What relationship is named?"], values: [tutor, uncle, friend, granddaughter]}
  when: {questions: ["When or how long?", "Which time is meant?"], values: [yesterday, five minutes ago, last Sunday, a week]}
  count: {questions: ["How many?", "What number?"], values: [three, "12", two, a dozen]}
intents:
  draw_item:
    names: [ADD_ELEMENT, canvas_draw]
    descriptions: [draw something on the page, add a shape or object]
    says: |
      Put [three](count) [yellow](colour) [stars](shape) at the [top](area)
      i want a [cartoon](style) [octopus](subject)
      Can you sketch a [barn](subject) and a [tractor](subject) in [charcoal](tool)
      [oval](shape) in the [centre](area)
      It needs a [moon](subject) on the [right](area)
      add another one
      Give me a [rectangle](shape), not a square
      [5](count) [navy](colour) [lines](shape) with the [pen](tool)
  erase_item:
    names: [rubOut, REMOVE_ELEMENT]
    descriptions: [erase part of the picture, remove a shape or object]
    says: |
      Rub out the [tree](subject) on the [left](area)
      lose the [orange](old_colour) [dots](shape)
      I don't like the [hat](subject) [Milo](person) added
      clear the page
      Take away [two](count) of the [birds](subject)
      get rid of the [pencil](tool) marks
      Remove what [my [toddler](relation)](person>resolve_person) scribbled [this morning](when)
      the [hexagon](shape) at the [bottom](area) has to go
  recolour:
    names: [colour_change, FILL]
    descriptions: [change the colour of something, fill in an area]
    says: |
      Make the [sky](subject) [lilac](colour)
      swap [brown](old_colour) for [gold](colour)
      I'd like [cream](colour) where the [white](old_colour) is
      fill it in
      Turn the [blue](old_colour) [heart](shape) [crimson](colour)
      the [door](subject) and [roof](subject) should be [olive](colour)
      That [purple](old_colour) is too loud, try something else
      [mint green](colour) for the [upper](area) half
  pick_tool:
    names: [SELECT_TOOL, toolswitch]
    descriptions: [choose a drawing tool, change what you draw with]
    says: |
      Give me the [airbrush](tool)
      [red](colour) [felt tip](tool) please
      I want to use [chalk](tool) instead of the pen
      something thinner
      Switch to the [brush](tool) I had [yesterday](when)
      a [nib](tool) for [comic](style) outlines
      Can I have the [highlighter](tool) in [lime](colour)
      [eraser](tool)
  undo:
    names: [goBack, edit_revert]
    descriptions: [undo recent changes, go back to an earlier state]
    says: |
      Oops, take that back
      undo [four](count) steps
      Go back to how it was [ten minutes ago](when)
      bring the [boat](subject) back
      Reverse [Anika](person)'s changes to [Snow Fox](title)
      no no i didnt mean that
      Undo the last [2](count) [crayon](tool) strokes
      my hand slipped one sec revert it
  open_drawing:
    names: [gallery_query, SHOW_PICTURE]
    descriptions: [open or find saved drawings, look through the gallery]
    says: |
      Open [Cat on a Wall](title)
      what did [Tiago](person) and [Esme](person) draw [last week](when)
      Where's the [castle](subject) [my [grandson](relation)](person>resolve_person) did?
      my gallery
      Show me my [impressionist](style) ones from [August](when)
      carry on with [untitled 7](title)
      Is there anything by [[Yara](person)'s [sister](relation)](person>resolve_person)
      pull up [six](count) recent [flower](subject) pictures
  save_drawing:
    names: [SAVE_AS, picture_keep]
    descriptions: [save the drawing, keep it under a name]
    says: |
      Save it as [Sunday Morning](title)
      dont lose this
      Call this one [Grandma's Garden](title)
      keep a copy every [five minutes](when)
      Store the [robot](subject) under the name [Bleep](title)
      im done keep it
      Please keep [two](count) copies of [Red Balloon](title)
      save the [pixel art](style) version as [icon final](title)
  share_drawing:
    names: [sendPicture, drawing_share]
    descriptions: [share a drawing with someone, let others see or join in]
    says: |
      Let [Kwame](person), [Lotte](person) and [Sam](person) see this
      share [Night Market](title) with [my [art teacher](relation)](person>resolve_person)
      [My [mum](relation)](person>resolve_person) would love this [parrot](subject), pass it on
      make a link
      Give [Elif Kaya](person) access for [two days](when)
      show it to [[my [son](relation)](person>resolve_person)'s [girlfriend](relation)](person>resolve_person)
      I want [Hugo](person) to draw on it with me [tonight](when)
      [Blue Horse](title) to [my [cousins](relation)](person>resolve_person) and [Dev](person)
  how_to_draw:
    names: [faq_tutorial, GET_LESSON]
    descriptions: [ask how to draw something, get drawing tips]
    says: |
      How do I draw [hands](subject)?
      teach me [anime](style) [eyes](subject)
      My [circles](shape) always come out wonky
      got [15 minutes](when) for a beginner lesson
      What's the trick to shading with a [ballpoint](tool)
      how do you mix [turquoise](colour)
      I'm no Picasso, where do I start?
      tips for a [lifelike](style) [wolf](subject)
  resolve_person:
    names: [GET_PERSON, who_lookup]
    descriptions: [find someone by relationship, identify the person described]
