slots:
  title:
    questions: ["Which book?", "What is the title?"]
    values: [Middlemarch, The Kite Runner, Beloved, Life of Pi]
  author:
    questions: ["Who wrote it?", "Which author?"]
    values: [Zadie Smith, Murakami, Isabel Allende, Chinua Achebe]
  genre:
    questions: ["What genre?", "Which kind of writing?"]
    values: [thriller, romance, memoir, science fiction]
  topic:
    questions: ["What should it be about?", "Which subject?"]
    values: [pirates, ancient Egypt, grief, whales]
  section:
    questions: ["Which unit of the book, such as page or chapter?", "What kind of division is meant?"]
    values: [page, chapter, paragraph, part]
  position:
    questions: ["Which one in order, such as next or previous?", "Which position word is used?"]
    values: [next, previous, first, final]
  number:
    questions: ["Which number?", "What page or chapter number?"]
    values: ["12", forty, "203", seven]
  setting:
    questions: ["Which display option?", "What should be adjusted, such as font or brightness?"]
    values: [font, brightness, margins, spacing]
  shelf:
    questions: ["Which shelf?", "What is the collection called?"]
    values: [Holiday Reads, someday, Book Club, comfort pile]
  note:
    questions: ["What should the note say?", "What is your comment on the passage?"]
    values: [this is the turning point, I knew it, lovely image, compare with the opening]
  friend:
    questions: ["Who is borrowing it?", "Which person gets the book?"]
    values: [Imogen, Rafael Costa, Bao, Zainab]
  when:
    questions: ["When or for how long?", "What period?"]
    values: [last night, for two weeks, this year, until Friday]
  book_ref:
    questions: ["Which book is meant, when it isn't named?", "How is the book described?"]
    values: [this book, that one, my current book, the same book]
intents:
  open_book:
    names: [READ_BOOK, bookOpen]
    descriptions: [open a book to read, continue reading]
    says: |
      Open [Jane Eyre](title)
      back to where i was
      I want to read [the [mystery](genre) I started [on Sunday](when)](book_ref>search_books)
      [things fall apart](title) please
      Bring up [the one by [Elif Shafak](author)](book_ref>search_books)
      carry on with [my current book](book_ref)
      Let's start [Dune](title) at [chapter](section) [three](number)
  go_to:
    names: [nav_jump, TURN_TO]
    descriptions: [move to a place in the book, turn pages]
    says: |
      [Next](position) [page](section)
      jump to [chapter](section) [14](number)
      Take me to the [last](position) [part](section) of [Atonement](title)
      oops go back
      Can you skip to the [epilogue](section)?
      [page](section) [88](number) no not 80
      I missed the [previous](position) [paragraph](section)
  search_books:
    names: [findBook, CATALOG_QRY]
    descriptions: [look for books, find a book by author or subject]
    says: |
      Is there a [novel](genre) about [lighthouses](topic)?
      anything by [toni morrison](author) or [james baldwin](author)
      Show me [poetry](genre) on [motherhood](topic)
      need something to read
      Do I have [The Name of the Rose](title)?
      [fantasy](genre) with [dragons](topic) but no horror
      What did I download [last month](when)?
  add_note:
    names: [ANNOTATE, margin_write]
    descriptions: [write a note in a book, comment on a passage]
    says: |
      Make a note: [she's obviously lying](note)
      on [page](section) [52](number) write [use this in my essay](note)
      I want to comment on this [sentence](section)
      put [reminds me of grandad](note) in the margin
      Add [too slow to get going](note) to the [first](position) [chapter](section) of [Emma](title)
      scribble [who is the narrator here](note)
      Let me write something here
  show_notes:
    names: [notesList, MY_HIGHLIGHTS]
    descriptions: [see saved notes and highlights, review annotations]
    says: |
      What did I write in [Pachinko](title)?
      highlights from [yesterday](when)
      Show me my notes on [chapter](section) [9](number)
      the bits i underlined in [that book on [sleep](topic)](book_ref>search_books)
      Read back my [latest](position) comment
      did i mark anything
      Can I see the [Orwell](author) quotes I saved?
  change_display:
    names: [display_set, ADJUST_LOOK]
    descriptions: [change how the page looks, adjust a reading setting]
    says: |
      Make the [font](setting) bigger
      i cant see a thing without my glasses
      Turn the [brightness](setting) down [after 10pm](when)
      wider [margins](setting) and more [spacing](setting)
      Please use [dark mode](setting) for [Dracula](title)
      this is hurting my eyes
      Can you lock the [rotation](setting) on [this one](book_ref)?
  shelve_book:
    names: [addToShelf, COLLECTION_PUT]
    descriptions: [put a book on a shelf, organise books into a collection]
    says: |
      Put [Circe](title) on [Favourites](shelf)
      all my [agatha christie](author) goes in [cosy nights](shelf)
      File [the [biography](genre) about [Frida Kahlo](topic)](book_ref>search_books) under [Art Stuff](shelf)
      move [this](book_ref) to [gave up](shelf)
      Add [Kindred](title) and [Small Island](title) to [Up Next](shelf)
      shelve the [cookery](genre) books together
      [Matilda](title) belongs in [For the Kids](shelf)
  lend_book:
    names: [LOAN_OUT, lendto]
    descriptions: [lend a book to someone, let a friend borrow a title]
    says: |
      Lend [Educated](title) to [Priya](friend) [for a fortnight](when)
      [marco](friend) and [aoife](friend) want to borrow [this book](book_ref)
      Let [Dmitri Volkov](friend) have [the [western](genre) I finished [last week](when)](book_ref>search_books)
      how do i loan one out
      Pass [the [Ishiguro](author) from my [Keepers](shelf) shelf](book_ref>search_books) on to [Lindiwe](friend)
      give [jo](friend) [the hobbit](title) [till easter](when)
      Share [Persepolis](title) with [Hamid](friend), [Tess](friend) and [Ola](friend)
  remove_book:
    names: [book_delete, FREE_SPACE]
    descriptions: [delete a book from the device, remove a download]
    says: |
      Delete [Moby Dick](title)
      im never going to finish [that one](book_ref) get it off here
      Clear out everything in [Samples](shelf)
      lose the [dan brown](author) ones
      Please remove [the [guide](genre) to [Portugal](topic)](book_ref>search_books)
      wipe whatever i finished [before may](when)
      I need some books gone to make room
  reading_progress:
    names: [howFarAlong, PROGRESS_Q]
    descriptions: [ask how much has been read or is left, check reading progress]
    says: |
      How much is left in this [chapter](section)?
      how far am i in [war and peace](title)
      How many books have I read [this year](when)?
      what [page](section) am i on
      Can I finish [Piranesi](title) in [two hours](when)? My train is at six
      nearly done?
      Am I halfway through [the [Sally Rooney](author) one](book_ref>search_books) yet?
