slots:
  deck:
    questions: ["Which deck?", "What is the set of cards called?"]
    values: [Tricky Verbs, Bio Final, pub quiz, Week Three]
  target_deck:
    questions: ["Which deck should the cards move to?", "Where do they end up?"]
    values: [Mastered, later pile, Exam Cram, Odds and Ends]
  subject:
    questions: ["Which school subject or language?", "What field are you studying?"]
    values: [chemistry, Spanish, history, anatomy]
  topic:
    questions: ["Which topic within the subject?", "What are the cards about?"]
    values: [photosynthesis, fractions, Cold War, past tense]
  front:
    questions: ["What is the prompt on the card?", "What goes on the front?"]
    values: [capital of Peru, der Hund, osmosis, seven times eight]
  back:
    questions: ["What is the answer?", "What goes on the back?"]
    values: [Lima, the dog, fifty six, a kind of sugar]
  count:
    questions: ["How many cards?", "What number of cards?"]
    values: [ten, "25", five, "40"]
  status:
    questions: ["Which cards, such as new or missed?", "What state are the cards in?"]
    values: [new, missed, starred, overdue]
  rating:
    questions: ["How did you find it, such as easy or hard?", "Which word grades the card?"]
    values: [easy, hard, okay, tough]
  order:
    questions: ["In what order, such as random or reverse?", "How are the cards sequenced?"]
    values: [random, reverse, alphabetical, shuffled]
  when:
    questions: ["When or for how long?", "Which period?"]
    values: [today, "15 minutes", last week, before Friday]
  person:
    questions: ["Which other person?", "Who are you studying with?"]
    values: [Aditi, Sam Novak, Yara, Emeka]
  relation:
    questions: ["What are they to that person?", "Which relationship?"]
    values: [tutor, classmate, sister, lab partner]
  owner:
    questions: ["Whose friend or teacher?", "Who are they connected to?"]
    values: [my, our, Josh, Mariam]
intents:
  contact_lookup:
    names: [GET_PERSON, byRelation]
    descriptions: [identify someone through a relationship, work out which person is meant]
  start_review:
    names: [QUIZ_ME, studyBegin]
    descriptions: [start studying cards, be quizzed]
    says: |
      Quiz me on [French](subject) for [ten minutes](when)
      [20](count) [new](status) cards from [kanji basics](deck)
      Let's go over [mitosis](topic) and [meiosis](topic) in [random](order) order
      time to study
      I want to do [Driving Theory](deck) [backwards](order)
      test me and [[my](owner) [roommate](relation)](person>contact_lookup) on [geography](subject)
      Just the [starred](status) ones please, I've got an exam in room 12
  give_answer:
    names: [answerCard, MY_GUESS]
    descriptions: [answer the current card, make a guess]
    says: |
      Is it [Canberra](back)?
      [the powerhouse of the cell](back)
      I think [la manzana](front) means [apple](back)
      um [1789](back)
      It's Mars, no wait, [Jupiter](back)
      my answer is [sodium chloride](back)
      I'll go with [Marie Curie](back)
  rate_card:
    names: [card_grade, SET_DIFFICULTY]
    descriptions: [say how hard a card was, grade recall]
    says: |
      That was [easy](rating)
      mark [subjunctive of ir](front) as [hard](rating)
      I knew that one straight away
      [tricky](rating), show it again [tomorrow](when)
      Those last [three](count) were [fine](rating)
      totally blanked on it
      Rate the [algebra](topic) ones [difficult](rating)
  add_card:
    names: [NEW_CARD, cardcreate]
    descriptions: [make a new card, add a question and answer]
    says: |
      Add a card with [longest river](front) on the front and [the Nile](back) on the back
      new one in [travel words](deck) [grazie](front) means [thank you](back)
      I need a card for [ephemeral](front)
      [four](back) is the answer and [chambers in the heart](front) is the question
      Make [five](count) cards about [volcanoes](topic)
      let me add another
      Put [who painted Guernica](front) in [Art Bits](deck)
  edit_card:
    names: [card_fix, UPDATE_CARD]
    descriptions: [change an existing card, correct a card]
    says: |
      Change the answer on [boiling point of water](front) to [100 degrees](back)
      theres a typo on this card
      The back should say [Ankara](back), not Istanbul
      reword the front to [what causes tides](front)
      [Hyun](person) says the [biblioteca](front) card is wrong, it's [library](back)
      fix that one in [bones](deck)
      Can I correct a [physics](subject) card I made [yesterday](when)?
  move_cards:
    names: [TRANSFER, cardsRelocate]
    descriptions: [move cards between decks, put cards in another deck]
    says: |
      Move this from [Inbox](deck) to [Chem One](target_deck)
      the [missed](status) ones go in [trouble spots](target_deck)
      Into [Done and Dusted](target_deck), put the [easy](rating) cards from [Capitals](deck)
      this is in the wrong deck
      Shift [ten](count) [trigonometry](topic) cards over to [Maths Mock](target_deck)
      merge [unit 4](deck) into [finals](target_deck)
      [Habeas corpus](front) belongs in [Law Terms](target_deck)
  delete_deck:
    names: [deck_remove, DROP_SET]
    descriptions: [delete a whole deck, get rid of a set]
    says: |
      Delete [Old Vocab](deck)
      i passed so bin all the [latin](subject) decks
      Get rid of the set [[my](owner) [tutor](relation)](person>contact_lookup) gave me
      trash this whole deck
      I don't need [Flags](deck) or [Rivers](deck) any more
      remove the [tudors](topic) set from [last term](when)
      Please erase the deck I got from [Bianca](person)
  share_deck:
    names: [sendDeck, COLLAB_INVITE]
    descriptions: [share a deck with others, let someone use the cards]
    says: |
      Share [Brain Parts](deck) with [Omar](person), [Freya](person) and [Li Na](person)
      [[my](owner) [lab partner](relation)](person>contact_lookup) wants my [biology](subject) cards
      Give [[Zoe](owner)'s [twin](relation)](person>contact_lookup) a copy
      let [[[my](owner) [son](relation)](owner>contact_lookup)'s [teacher](relation)](person>contact_lookup) see [spellings](deck)
      Can other people use this deck?
      pass the [hard](rating) ones to [kwesi](person)
      Open it up to [[our](owner) [professor](relation)](person>contact_lookup) [until June](when)
  show_progress:
    names: [STATS, progress_query]
    descriptions: [see study results, ask how learning is going]
    says: |
      How am I doing in [German](subject)?
      whats my streak
      How many did I get [wrong](status) [this week](when)?
      am i ahead of [[nadia](owner)'s [cousin](relation)](person>contact_lookup)
      Show me my score on [Periodic Table](deck)
      how many cards are [due](status) [tonight](when)
      Have I got better at [long division](topic) [since March](when)?
  find_decks:
    names: [browsePublic, DECK_SEARCH]
    descriptions: [find ready-made decks, search for cards by others]
    says: |
      Is there a deck for [Swahili](subject)?
      [economics](subject) cards on [inflation](topic)
      Find me a ready-made set of about [fifty](count) on [constellations](topic)
      whats popular
      Has [Dr Okafor](person) published any decks?
      look up one called [hiragana hero](deck)
      I want an existing [alphabetical](order) set of [idioms](topic)
