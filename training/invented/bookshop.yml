slots:
  book: {questions: ["Which book?", "What is the title?"], values: [Middlemarch, The Kite Runner, Pachinko, Things Fall Apart]}
  author: {questions: ["Who wrote it?", "Which author?"], values: [Zadie Smith, Murakami, Isabel Allende, Terry Pratchett]}
  genre: {questions: ["Which genre?", "What category of writing?"], values: [crime, fantasy, memoir, poetry]}
  subject: {questions: ["What should it be about?", "Subject matter?"], values: [ancient Egypt, grief, sharks, the cold war]}
  format: {questions: ["Which format, such as paperback or ebook?", "Which word says what form the book takes?"], values: [paperback, hardback, ebook, large print]}
  rank: {questions: ["Which ranking or order word, such as latest or first?", "Which word singles one out?"], values: [latest, first, cheapest, bestselling]}
  condition: {questions: ["New, used or otherwise?", "Which word describes the copy?"], values: [new, used, signed, second-hand]}
  person: {questions: ["Who is the book for?", "Who will get it?"], values: [Tilly, Kwabena, Rosa Marin, Idris]}
  branch: {questions: ["Which branch?", "At what shop?"], values: [High Street, Camden, Union Square, York]}
  when: {questions: ["When?", "By what date or for how long?"], values: [Saturday, next month, "today at 5", a week]}
  count: {questions: ["How many copies?", "Quantity?"], values: [two, "12", three, one]}
  inscription: {questions: ["What should be written inside?", "Gift message?"], values: [happy reading, love from us all, you will adore this, well done graduate]}
intents:
  check_stock:
    names: [doYouHave, availability_query]
    descriptions: [ask if a book is in stock, check availability]
    says: |
      Do you have [Wolf Hall](book) in [paperback](format)?
      any [signed](condition) [Elif Shafak](author) at [Piccadilly](branch)
      Is [the [latest](rank) [Ann Cleeves](author)](book>find_book) on the shelf
      is it in
      Have you got [ten](count) copies of [1984](book)
      [Matilda](book) or [Holes](book) in stock [today](when)
      Are you sold out of [Circe](book)
      got any [used](condition) [manga](genre)
  find_book:
    names: [RECOMMEND, catalogue_search]
    descriptions: [find or recommend a book, browse by author or subject]
    says: |
      I'm after a [thriller](genre) about [submarines](subject)
      what should i read
      Something on [dinosaurs](subject) for [Ravi](person) and [Anjali](person)
      [bestselling](rank) [romance](genre) [this year](when)
      What else did [Toni Morrison](author) write?
      i loved [Piranesi](book) more like that
      Show me [biographies](genre) about [Frida Kahlo](subject)
      [sci-fi](genre) or [horror](genre) but no Stephen King
  ask_price:
    names: [book_cost, HOWMUCH]
    descriptions: [ask what a book costs, check a price]
    says: |
      How much is [Normal People](book)?
      price of [the [first](rank) [Ursula Le Guin](author) [fantasy](genre)](book>find_book)
      Is the [ebook](format) cheaper than the [hardcover](format)
      whats the damage
      What would [thirty](count) [Macbeth](book) come to
      [second-hand](condition) [Ulysses](book) cost
      Is [Emma](book) still 3 for 2
      are [travel guides](genre) on sale [this weekend](when)
  buy_book:
    names: [ORDER_CREATE, purchase]
    descriptions: [buy a book, place an order]
    says: |
      I'll take [two](count) [hardbacks](format) of [The Hobbit](book)
      send [Persuasion](book) to [Emma](person) and write [thinking of you](inscription)
      Order [the [newest](rank) [Chimamanda Adichie](author)](book>find_book) for [Friday](when)
      buy it
      Get [Joon](person), [Alma](person) and [Fritz](person) [one](count) [Wonder](book) each
      [audiobook](format) of [Born a Crime](book) please
      I want [Stoner](book) with [to my favourite teacher](inscription) inside
      ill have [that [history](genre) about [the Vikings](subject)](book>find_book), [new](condition)
  reserve_book:
    names: [holdCopy, click_collect]
    descriptions: [have a copy put aside, reserve a book to collect]
    says: |
      Can you put [Hamnet](book) aside until [Thursday](when)
      keep one behind the till for me
      Hold [3](count) [Gruffalo](book) at [Market Square](branch)
      [Lindiwe Khumalo](person) will pop in for [Atonement](book) [tomorrow at noon](when)
      Save me [the [cheapest](rank) [Dickens](author)](book>find_book)
      dont sell that [first edition](condition) im on my way
      Reserve the [large print](format) [Rebecca](book)
      set aside [Dune](book) and [Kindred](book) in [Leith](branch)
  cancel_order:
    names: [ORDER_CANCEL, dontWantIt]
    descriptions: [cancel a book order, drop a reservation]
    says: |
      Cancel [Moby Dick](book) please
      [Otto](person) already has it so stop the order
      I ordered the [ebook](format) by mistake [last night](when)
      changed my mind
      Don't send [the [Orwell](author) about [Spain](subject)](book>find_book)
      scrap my [last](rank) order
      You can put [Beloved](book) back on the shelf at [Soho](branch)
      take [two](count) of the copies off
  track_order:
    names: [wheresMyBook, order_status]
    descriptions: [track an order, ask when a book will arrive]
    says: |
      Where's my copy of [Shuggie Bain](book)?
      has it shipped
      Will [Farah](person) get hers by [Christmas Eve](when)
      is my [Kazuo Ishiguro](author) at [Deansgate](branch) yet
      I'm still waiting for [the [atlas](genre) about [the oceans](subject)](book>find_book)
      status of the [most recent](rank) order
      Did the [six](count) [paperbacks](format) go out [Monday](when)
      nothing came for [Luis](person) and [Marisol](person)
  return_book:
    names: [REFUND, book_sendback]
    descriptions: [return a book, get money back]
    says: |
      I'd like my money back for [Sapiens](book)
      page 90 is missing i want to return it
      Can I bring [Jane Eyre](book) back to [Brighton](branch) on [Sunday](when)
      [Wren](person) got [two](count) of the same can we send one back
      Refund the [hardback](format) I bought [last week](when)
      returning the [Grisham](author)
      Do you take back [used](condition) [textbooks](genre)
      how do returns work
  release_date:
    names: [whenIsItOut, publication_query]
    descriptions: [ask when a book comes out, check upcoming releases]
    says: |
      When's the [next](rank) [Richard Osman](author) out?
      is [Orbital](book) coming in [paperback](format)
      What's being published in [September](when)
      is it out yet
      How long until [The Winds of Winter](book)
      upcoming [graphic novels](genre)
      Is there a date for [the [Mary Beard](author) book on [emperors](subject)](book>find_book)
      anything due from [Han Kang](author) or [Colm Toibin](author)
