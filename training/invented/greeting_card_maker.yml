slots:
  recipient:
    questions: ["Who is the card for?", "Who receives it?"]
    values: [Beatriz, Hamish, Mrs Tanaka, Ade]
  signer:
    questions: ["Who is the card from?", "Whose names go at the bottom?"]
    values: [Nell, Karim, Joy Mensah, Stefano]
  relation:
    questions: ["What is the relationship?", "Who are they to that person, such as aunt or boss?"]
    values: [aunt, boss, grandson, neighbour]
  related_to:
    questions: ["Whose relative or friend?", "Through whom do you know them?"]
    values: [my, our, Claire, Imran]
  occasion:
    questions: ["What is the occasion?", "What is being celebrated or marked?"]
    values: [birthday, retirement, Lunar New Year, sympathy]
  motif:
    questions: ["What should be pictured?", "Which image is on the card?"]
    values: [sunflowers, penguins, balloons, sailboat]
  tone:
    questions: ["What mood should it have?", "Which tone?"]
    values: [funny, heartfelt, formal, cheeky]
  panel:
    questions: ["Which part of the card, such as front or inside?", "Where on the card?"]
    values: [front, inside, back, envelope]
  finish:
    questions: ["Which finish, such as matte or glossy?", "What kind of paper surface?"]
    values: [matte, glossy, foil, textured]
  size:
    questions: ["Which card size?", "How big, such as small or large?"]
    values: [small, large, standard, giant]
  wording:
    questions: ["What should it say?", "Which words go on the card?"]
    values: [thinking of you always, you did it, many happy returns, we miss you]
  when:
    questions: ["When?", "By or on what date?"]
    values: [by Friday, "on 14 February", next week, yesterday]
  address:
    questions: ["Where should it be posted?", "What is the address?"]
    values: ["12 Elm Road", "90 King Street, Perth", "4 Rue Cler", "Flat 3, Mill Court"]
  copies:
    questions: ["How many copies?", "What number of cards?"]
    values: [two, "30", fifteen, "100"]
intents:
  relation_lookup:
    names: [WHO_EXACTLY, person_by_tie]
    descriptions: [identify someone by relationship, a person named through another]
  create_card:
    names: [MAKE_CARD, cardNew]
    descriptions: [start a new card, design a card for someone]
    says: |
      Make a [birthday](occasion) card for [Ximena](recipient)
      [[my](related_to) [grandma](relation)](recipient>relation_lookup) turns 90 [on sunday](when) and i need a card
      I want to do something [sweet](tone) with [otters](motif) for [Jon](recipient) and [Ayumi](recipient)
      start a blank one
      Can you create a [large](size) [farewell](occasion) card from [Pat](signer)?
      [get well](occasion) for [[ravi](related_to)'s [dad](relation)](recipient>relation_lookup)
      Let's design a [thank you](occasion) for [Mr Adeyemi](recipient)
  browse_designs:
    names: [templates_show, GALLERY]
    descriptions: [look through designs, see card templates]
    says: |
      Show me [Diwali](occasion) designs
      got any with [cats](motif) or [foxes](motif)
      Is there anything [elegant](tone) in [foil](finish)?
      just browsing
      What do you have for a [housewarming](occasion), nothing with flowers?
      [mini](size) [christmas](occasion) templates
      Let me see what was added [this month](when)
  set_wording:
    names: [writeText, CARD_TEXT_SET]
    descriptions: [put given words on the card, change the card text]
    says: |
      Write [so proud of you](wording) on the [inside](panel)
      [front](panel) should say [look who's forty](wording)
      Change it to [here's to many more years](wording)
      i want to type my own words
      On [Olu](recipient)'s card put [see you at Easter](wording)
      [do not open early](wording) on the [envelope](panel)
      Please add [with all our love](wording) to the [wedding](occasion) one
  suggest_wording:
    names: [VERSE_IDEAS, helpMeWrite]
    descriptions: [get ideas for what to write, have a verse suggested]
    says: |
      I don't know what to say
      give me a [witty](tone) line for a [retirement](occasion)
      What do I write to [[my](related_to) [boss](relation)](recipient>relation_lookup) for a [new baby](occasion)?
      something more [gentle](tone) than [sorry for your loss](wording)
      Can you think of a [romantic](tone) poem for [Elise](recipient)?
      pun about [bees](motif) for the [cover](panel)
      Ideas for a [warm](tone) but [professional](tone) verse
  change_picture:
    names: [art_swap, SET_IMAGE]
    descriptions: [change the picture, add artwork to the card]
    says: |
      Put a [dinosaur](motif) on the [front](panel)
      use [tulips](motif) not roses
      I don't like that picture
      add [stars](motif) and a [moon](motif) to the [back](panel)
      [Tomas](recipient) loves [trains](motif), so use those
      make the artwork more [playful](tone)
      Swap the image on the [Eid](occasion) card for [lanterns](motif)
  sign_card:
    names: [addSignature, FROM_WHO]
    descriptions: [sign the card, add the names of the senders]
    says: |
      Sign it from [Maria](signer), [Kenji](signer) and [Bo](signer)
      add [[my](related_to) [husband](relation)](signer>relation_lookup)'s name too
      It's from [Fatou](signer) to [Greg](recipient)
      forgot to sign it
      Put [[[my](related_to) [sister](relation)](related_to>relation_lookup)'s [kids](relation)](signer>relation_lookup) at the bottom
      [lucy](recipient)'s one is from [anwar](signer)
      Can [Dora Papadakis](signer) go on the [inside](panel) as a signer?
  post_card:
    names: [MAIL_IT, card_dispatch]
    descriptions: [have the card posted, deliver a card to someone]
    says: |
      Post it to [Helen](recipient) at [27 Birch Avenue](address)
      get this to [[our](related_to) [landlady](relation)](recipient>relation_lookup) [by the 3rd](when)
      It's ready, off it goes
      ship the [glossy](finish) one to [8 harbour view cork](address)
      Please mail the [anniversary](occasion) card [on Monday](when)
      [sunil](recipient) and [asha](recipient) should get it [before thanksgiving](when)
      Deliver it to [410 Pine St, Denver](address)
  cancel_card:
    names: [stopDelivery, ORDER_CANCEL]
    descriptions: [cancel a card order, stop a card being posted]
    says: |
      Cancel the card to [Rupert](recipient)
      they broke up so dont post the [engagement](occasion) one
      Stop the order I made [this morning](when)
      changed my mind
      I don't want the [50](copies) [matte](finish) ones after all
      pull the one going to [6 station road](address)
      Don't let the [rude](tone) one reach [[my](related_to) [uncle](relation)](recipient>relation_lookup)
  track_card:
    names: [delivery_status, WHERE_CARD]
    descriptions: [ask whether a card has arrived, track a posted card]
    says: |
      Has [Yolanda](recipient) got her card?
      wheres my order
      Will the [Mother's Day](occasion) one arrive [by Saturday](when)?
      did it reach [55 ocean drive](address)
      Is the [hedgehog](motif) card on its way to [[Sven](related_to)'s [fiancee](relation)](recipient>relation_lookup)?
      status of the [twelve](copies) i ordered [last week](when)
      When does it get there?
  print_cards:
    names: [PRINT_COPIES, printout]
    descriptions: [print the card, get paper copies]
    says: |
      Print [20](copies) on [matte](finish)
      i want a paper copy
      Run off [six](copies) [small](size) ones
      just print the [front](panel)
      Can I get [forty](copies) of the [Hanukkah](occasion) card in [satin](finish)?
      [jumbo](size) [glitter](finish) [one](copies) copy
      I need the [robin](motif) design printed [today](when)
