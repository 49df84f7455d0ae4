slots:
  featured:
    questions: ["Who is in it or being invited?", "Which people?"]
    values: [Maya, Oskar Lindgren, Thandiwe, Joaquin, Bao]
  possessor:
    questions: ["Whose loved one is it?", "Who are they described through, such as my or a name?"]
    values: [my, our, her, Elias, Sana]
  bond:
    questions: ["Which family or friendship word is used?", "What are they, such as granny or best friend?"]
    values: [granny, best friend, twin, bridesmaid, godfather]
  wording:
    questions: ["What should it say?", "What is it about?"]
    values: [the day we got lost, never grow up, first steps in the kitchen, fill in the missing dates]
  made_for:
    questions: ["Who is the scrapbook for or by?", "Whose is it, such as my or our?"]
    values: [my, me, I, us, our, the class]
  moment:
    questions: ["From when or by when?", "Which time is meant?"]
    values: [last Saturday night, "Friday at 5pm", latest, "the 2nd", "summer 2019"]
  aspect:
    questions: ["What is asked, such as how many or size?", "Which property does the user want?"]
    values: [how many, size, how long, price, how much]
  craft_action:
    questions: ["Which craft method?", "What would be done to the material?"]
    values: [glue, press, emboss, trim, laminate]
  look:
    questions: ["What should it look like?", "Which adjective describes it?"]
    values: [glossy, vintage, pink, sparkly, faded]
  keepsake:
    questions: ["Which item or material?", "What goes on the page?"]
    values: [photos, ticket stubs, ribbon, stickers, postcards]
  place:
    questions: ["Where was it taken?", "Which place?"]
    values: [Lisbon, the seaside, Lake Bled, Cornwall]
  idea_topic:
    questions: ["What topic are the ideas for?", "Which theme is asked about?"]
    values: [baby milestones, long term storage, travel journals, autumn]
  book_title:
    questions: ["What is the scrapbook called or for?", "Which scrapbook?"]
    values: [wedding, Year One, road trip, Silly Faces]
  page_pos:
    questions: ["Which page, such as first or last?", "Where in the book?"]
    values: [first, last, third, middle, back]
intents:
  createScrapbook:
    names: [NEW_BOOK, album_start]
    descriptions: [start a scrapbook, make a new memory book]
    says: |
      Make a scrapbook called [Muddy Boots](book_title)
      new scrapbook please
      Can you start a [graduation](book_title) scrapbook for [me](made_for)?
      i want a scrapbook about [how we did up the old barn](wording)
      Put something together for [us](made_for) with [[our](possessor) [niece](bond) [Lotte](featured)](featured>who_person) in [Bruges](place)
      a [vintage](look) scrapbook for [the netball team](made_for) by [next Friday evening](moment)
      Begin a scrapbook of [Ayaan](featured), [Zara](featured) and [Musa](featured)
  openScrapbook:
    names: [VIEW_BOOK, album_show]
    descriptions: [look through a scrapbook, show pages]
    says: |
      Show me [my](made_for) [latest](moment) scrapbook
      go to the [last](page_pos) page of the [honeymoon](book_title) scrapbook
      Is there a page with [[grandma](bond)](featured>who_person) in [Naples](place)?
      lets see the scrapbook
      What did [I](made_for) make [yesterday evening](moment)?
      find the page about [the dog stealing the cake](wording)
      Open [Renata](made_for)'s [puppy](book_title) scrapbook
  page_add_item:
    names: [STICK_IN, addPhoto]
    descriptions: [add photos or decorations, put something on a page]
    says: |
      Add the [photos](keepsake) of [[Elias](possessor)'s [twin](bond)](featured>who_person) from [Sunday at 3pm](moment)
      stick some [gold](look) [stars](keepsake) on the [front](page_pos) page
      The [camping](book_title) scrapbook could do with a [map](keepsake) of [Snowdonia](place)
      [pictures](keepsake) of [Ife](featured) and [Marguerite](featured) in [our](made_for) scrapbook
      Pop in a [drawing](keepsake) of [[[my](possessor) [mum](bond)](possessor>who_person)'s [cousin](bond)](featured>who_person)
      [lace](keepsake) not glitter on the [second](page_pos) page
      This page looks a bit bare
  page_remove_item:
    names: [PEEL_OFF, removePhoto]
    descriptions: [take something off a page, remove photos or decorations]
    says: |
      Take [[my](possessor) [ex](bond)](featured>who_person) out of the scrapbook
      lose the [blurry](look) [snaps](keepsake) from [last Monday](moment)
      I don't like the [bows](keepsake) on the [middle](page_pos) page
      no [Gustavo](featured) in the [reunion](book_title) scrapbook
      Undo what [I](made_for) added [10 minutes ago](moment)
      remove the bit saying [best holiday ever](wording)
  WRITE_CAPTION:
    names: [caption_add, journalText]
    descriptions: [write a caption, add words to a page]
    says: |
      Write [we laughed until we cried](wording) on the [third](page_pos) page
      caption saying [Nora's first time on a bike](wording) dated [4 July](moment)
      Under [[her](possessor) [godfather](bond) [Anselm](featured)](featured>who_person) put [always the last to leave](wording)
      add a line from [us](made_for) that [you will be missed](wording)
      It needs a few words
      a few lines about [missing the ferry home](wording) in the [Greek Odyssey](book_title) scrapbook
  invite_helper:
    names: [shareBook, COLLAB_INVITE]
    descriptions: [invite someone to work on a scrapbook, ask someone to contribute]
    says: |
      Ask [Keira](featured) to [add [photos](keepsake) from [Dublin](place)](wording>page_add_item)
      let [[my](possessor) [best friend](bond)](featured>who_person) into the [hen do](book_title) scrapbook
      Get [[Sana](possessor)'s [brother](bond)](featured>who_person) to [pick a nicer cover](wording) [tonight](moment)
      invite [Hiroshi Mori](featured) and [Dee](featured) to [my](made_for) scrapbook
      Have [[dad](bond)](featured>who_person) [order the [retirement](book_title) scrapbook in print](wording>printorder)
      can [Wiremu](featured) [write [happy sixtieth](wording) on the [back](page_pos) page](wording>WRITE_CAPTION)
  printorder:
    names: [ORDER_COPY, book_print]
    descriptions: [order a printed scrapbook, get a paper copy]
    says: |
      Print the scrapbook for [them](made_for) by [Thursday at noon](moment)
      i want a real one i can hold
      Can [we](made_for) get a [glossy](look) copy of the [baby](book_title) scrapbook?
      just the [first](page_pos) page on paper, my printer died in May
      Have it here for [me](made_for) [tomorrow before 9](moment)
      [matte](look) copy of [Ten Years On](book_title)
  craft_howto_query:
    names: [faq_craft, askCraft]
    descriptions: [ask a crafting question, get scrapbooking facts and ideas]
    says: |
      [How long](aspect) do I [press](craft_action) [fresh](look) [flowers](keepsake) for [wedding keepsakes](idea_topic)?
      [how much](aspect) paste to [stick](craft_action) [heavy](look) [card](keepsake)
      What [size](aspect) should I [crop](craft_action) [square](look) [photos](keepsake) for [collages](idea_topic)
      [how many](aspect) times can you [fold](craft_action) [thin](look) [vellum](keepsake)
      What's the [price](aspect) to [restore](craft_action) [faded](look) [letters](keepsake) for [family history](idea_topic)?
      [temperature](aspect) to [iron](craft_action) [creased](look) [ribbon](keepsake)
      What [resolution](aspect) to [scan](craft_action) [old](look) [postcards](keepsake)?
      [safest way](aspect) to [mount](craft_action) [fragile](look) [tickets](keepsake) for [long term storage](idea_topic)
      [Drying time](aspect) if I [paint](craft_action) [wooden](look) [buttons](keepsake)
      [cost](aspect) to [laminate](craft_action) [large](look) [maps](keepsake)
      Any ideas for [first day of school](idea_topic)?
  who_person:
    names: [FACE_LOOKUP, findTagged]
    descriptions: [find out who someone is, look up a tagged person]
    says: |
      Which one is [my](possessor) [great aunt](bond)?
      who was [Delphine](possessor)'s [bridesmaid](bond)
      Is [our](possessor) [nanny](bond) [Consuelo](featured) tagged?
      who's [Bartek](featured)
      What was [his](possessor) [roommate](bond) called
      look up [cousin](bond) [Alfie](featured)
