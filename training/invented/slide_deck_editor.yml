slots:
  deck:
    questions: ["Which presentation?", "What is the deck called?"]
    values: ["Q3 Review", Seed Pitch, onboarding, Coral Reefs]
  slide:
    questions: ["Which slide, such as a number or last?", "What slide is acted on?"]
    values: ["4", last, seventh, current]
  target_slide:
    questions: ["Next to which slide should it go?", "Which slide marks the destination?"]
    values: ["2", first, ten, closing]
  placement:
    questions: ["Which word says where it goes, such as before or after?", "In what position?"]
    values: [before, after, top left, centre]
  element:
    questions: ["What kind of object, such as chart or title?", "Which thing on the slide?"]
    values: [table, logo, heading, arrow]
  text:
    questions: ["What should it say?", "What is the new wording?"]
    values: [Thank you, Our next steps, Why now, Revenue doubled]
  old_text:
    questions: ["Which wording is being replaced or looked for?", "What does it say now?"]
    values: [TBD, Acme, lorem ipsum, Draft]
  colour:
    questions: ["Which colour?", "What shade should be used?"]
    values: [teal, dark grey, "#FF8800", white]
  font:
    questions: ["Which typeface?", "What font?"]
    values: [Garamond, Inter, Open Sans, Futura]
  style:
    questions: ["Which text style, such as bold or italic?", "How should it look?"]
    values: [bold, italic, underlined, smaller]
  effect:
    questions: ["Which animation?", "How should it appear or leave?"]
    values: [fade, wipe, zoom, dissolve]
  person:
    questions: ["Which colleague?", "Who is the collaborator?"]
    values: [Anika, Jean-Luc, Temi, Hyun-woo]
  topic:
    questions: ["What is it about?", "On what subject?"]
    values: [pricing, hiring plans, market size, soil erosion]
intents:
  slide_add:
    names: [NEW_SLIDE, insertPage]
    descriptions: [add a slide, insert a new page]
    says: |
      i need one on [competitors](topic) [after](placement) slide [3](target_slide)
      blank page please
      stick a divider saying [Part Two](text) [before](placement) [the slide about [costs](topic)](target_slide>slide_find)
      extra slide in [Board Update](deck) covering [churn](topic)
      another one with a [timeline](element) and a [quote](element)
      squeeze in a recap [following](placement) the [ninth](target_slide)
  slide_delete:
    names: [REMOVE_SLIDE, dropPage]
    descriptions: [delete a slide, remove a page]
    says: |
      lose [8](slide) and [9](slide)
      bin [the one [Carlos](person) added](slide>slide_find)
      the [final](slide) page can go
      cut slide [five](slide), sorry [six](slide) too, from [Sales Kickoff](deck)
      we dont need that page
      [3](slide) is a duplicate
  slide_move:
    names: [REORDER, shufflePages]
    descriptions: [move a slide, change the order of slides]
    says: |
      [12](slide) belongs [ahead](placement) of [7](target_slide)
      right [after](placement) the [opening](target_slide) slide put number [15](slide)
      drag [the slide with the [map](element)](slide>slide_find) [behind](placement) [the [budget](topic) one](target_slide>slide_find)
      the order is all wrong
      bump the [second](slide) one later
      i think the story flows better if [14](slide) comes just [before](placement) [10](target_slide)
  slide_find:
    names: [GO_TO_SLIDE, searchDeck]
    descriptions: [find a slide, jump to a page]
    says: |
      where do we talk about [retention](topic)
      which page says [confidential](old_text)
      take me to [20](slide)
      [next](slide)
      the one with the [pie chart](element) in [Thesis Defence](deck)
      did i cover [licensing](topic) anywhere
  element_add:
    names: [INSERT_OBJECT, putOnSlide]
    descriptions: [put an object on a slide, insert a picture or shape]
    says: |
      [[green](colour) circle](element) in the [bottom right](placement)
      slide [6](slide) could use a [photo](element) of [wind turbines](topic)
      add a [[bold](style) caption reading [Source: survey](text)](element)
      [page numbers](element) on [every](slide) slide
      this looks empty, put something there
      [QR code](element) [top corner](placement)
  element_delete:
    names: [REMOVE_OBJECT, clearItem]
    descriptions: [remove an object from a slide, delete a picture or box]
    says: |
      that [[red](colour) banner](element) has to go
      no [footer](element) on the [first](slide) slide
      strip the [icons](element) [Wei](person) put in
      take out the [box](element) saying [placeholder](old_text)
      get that thing off the page
      too cluttered, lose the [watermark](element)
  replaceText:
    names: [EDIT_WORDING, find_replace]
    descriptions: [change the wording, replace text]
    says: |
      change [customers](old_text) to [members](text) throughout
      should be [2027 Outlook](text) not [2026 Outlook](old_text)
      have the [title](element) on [11](slide) read [Where we go from here](text)
      swap out [synergy](old_text)
      fix the typo
      [Questions?](text) where it says [The End](old_text)
  FORMAT:
    names: [style_set, makePretty]
    descriptions: [change fonts or colours, restyle anything]
    says: |
      [headings](element) in [Lato](font), [navy](colour), [all caps](style)
      make the [bullets](element) [bigger](style)
      [Georgia](font) not Arial for [the deck [Shirin](person) shared](deck>deck_lookup)
      its ugly, jazz it up
      [black](colour) [background](element) on [the [risks](topic) slide of [[Ola](person)'s deck](deck>deck_lookup)](slide>slide_find)
      [Verdana](font) [italic](style)
  animate:
    names: [ADD_TRANSITION, fx]
    descriptions: [animate an object, set a slide transition]
    says: |
      have the [graph](element) [fly in](effect)
      [morph](effect) on [all](slide) slides
      let the [[yellow](colour) star](element) [spin](effect) then [bounce](effect)
      add some motion
      reveal the [rows](element) one by one
  deck_share:
    names: [INVITE_EDITOR, giveAccess]
    descriptions: [share a presentation, let someone see the deck]
    says: |
      let [Folasade](person) into [Roadmap v2](deck)
      [Nils](person) and [Ximena](person) should be able to edit
      get me a link
      give [Arjun](person) [the presentation about [safety training](topic)](deck>deck_lookup)
      [Mo](person) cant open [Lecture 5](deck), fix that
  deck_lookup:
    names: [GET_DECK, whichPresentation]
    descriptions: [identify a deck by owner or subject, look up a presentation]
