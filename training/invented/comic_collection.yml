slots:
  series:
    questions: ["Which comic title?", "What is the series called?"]
    values: [Saga, The Walking Dead, One Piece, Love and Rockets]
  character:
    questions: ["Which character appears in it?", "Which hero or villain?"]
    values: [Storm, the Joker, Miles Morales, Poison Ivy]
  creator:
    questions: ["Who wrote or drew it?", "Which writer or artist?"]
    values: [Jack Kirby, Marjane Satrapi, Junji Ito, Gail Simone]
  publisher:
    questions: ["Which publisher?", "What company put it out?"]
    values: [Marvel, Dark Horse, Image, Viz]
  issue:
    questions: ["Which number?", "What issue or volume number?"]
    values: ["12", "300", one, "47"]
  format:
    questions: ["Which format, such as hardcover or single?", "Which word names the kind of edition?"]
    values: [hardcover, paperback, omnibus, variant]
  grade:
    questions: ["What condition, such as mint or worn?", "How well kept is the copy?"]
    values: [mint, near mint, fair, worn]
  rank:
    questions: ["Which ranking word, such as oldest or rarest?", "Which word picks one by order?"]
    values: [oldest, rarest, first, newest]
  box:
    questions: ["What is the box or shelf called?", "Under which label is it kept?"]
    values: [attic keepers, to read, Golden Oldies, doubles]
  friend:
    questions: ["Who is borrowing or buying it?", "Which person you know is involved?"]
    values: [Deshawn, Mina, Aurelio, Kat Brennan]
  price:
    questions: ["For how much?", "What price?"]
    values: ["$15", four quid, "250 dollars", "£8.50"]
  date:
    questions: ["When?", "What date, year or period?"]
    values: ["1986", last Saturday, the nineties, two weeks]
intents:
  comic_add:
    names: [LOG_PURCHASE, catalogueComic]
    descriptions: [add a comic to the collection, record a new purchase]
    says: |
      I just got [Daredevil](series) [181](issue) for [$40](price)
      log a [near mint](grade) [Hellboy](series) [omnibus](format)
      Add [Monstress](series) [4](issue), [5](issue) and [6](issue) to [bedside pile](box)
      got a new one to put in
      Picked up a [Moebius](creator) [hardback](format) [yesterday](date) at stall 12
      [Tove](friend) gave me her [Moomin](series) books
      Catalogue this [DC](publisher) [annual](format) with [Zatanna](character) on the cover
  comic_remove:
    names: [DELETE_ENTRY, uncatalogue]
    descriptions: [remove a comic from the collection, delete an entry]
    says: |
      Take [Spawn](series) [9](issue) off my list
      the dog ate it so delete it
      I sold my [Akira](series) set to [Renzo](friend) for [90 euros](price)
      drop all the [poor](grade) copies in [garage overflow](box)
      I no longer own any [Valiant](publisher) stuff
      undo [the [last](rank) one i entered](series>identify_comic)
      Erase the duplicate [Bone](series) [paperback](format)
  own_query:
    names: [DO_I_HAVE, searchCollection]
    descriptions: [check what is in the collection, ask whether a comic is owned]
    says: |
      Do I already have [Paper Girls](series) [3](issue)?
      anything with [Wolverine](character) and [Jubilee](character)
      Show me my [Alan Moore](creator) books from [the eighties](date)
      is this one a double
      What's my [oldest](rank) [Archie Comics](publisher) title?
      whats in [rainy day reads](box)
      List the [trades](format) by [Fiona Staples](creator), not the singles
  count_query:
    names: [HOW_MANY, tallyComics]
    descriptions: [count comics, ask how many are owned]
    says: |
      How many [Naruto](series) [volumes](format) have I got?
      grand total of comics
      Count my issues of [the series [Harley Quinn](character) started out in](series>identify_comic)
      number of [mint](grade) [marvel](publisher) books
      How many did I buy [this year](date)?
      how many of mine does [Ife](friend) have
      Tally up [Osamu Tezuka](creator) in [manga wall](box)
  location_query:
    names: [WHERE_IS_IT, locateComic]
    descriptions: [ask where a comic is kept, find which box holds it]
    says: |
      Where did I put [Watchmen](series)?
      which box has the [first](rank) [Venom](character) appearance
      Is [Tintin](series) in [hall cupboard](box) or [kids shelf](box)?
      cant find it anywhere
      Where are the [Steve Ditko](creator) [reprints](format) kept?
      track down [x-men](series) [141](issue) for me
      Where's [the one [Cho](friend) brought back [last week](date)](series>identify_comic)?
  value_query:
    names: [WHATS_IT_WORTH, appraise]
    descriptions: [ask what a comic is worth, get a valuation]
    says: |
      What's [The Incredible Hulk](series) [180](issue) worth in [very fine](grade) condition?
      am i rich
      Which is my [most valuable](rank) [Catwoman](character) comic?
      is [200 bucks](price) fair for a [Todd McFarlane](creator) [variant](format)
      Price up everything in [Grandad's Stash](box)
      has [the comic [Leon](friend) sold me](series>identify_comic) gone up since [2020](date)
      How much would a [tatty](grade) [1970s](date) [Beano](series) fetch?
  missing_query:
    names: [FIND_GAPS, whatDoINeed]
    descriptions: [find gaps in a run, ask which issues are missing]
    says: |
      What do I still need to finish [The Sandman](series)?
      any gaps
      Which [Fantastic Four](series) am I short of between [48](issue) and [60](issue)?
      [naoki urasawa](creator) books i dont have
      Is [the series [Boom Studios](publisher) launched in [2019](date)](series>identify_comic) complete on my shelf?
      holes in my [Asterix](series) [albums](format)
      Am I lacking any [Magneto](character) stories?
  LEND_COMIC:
    names: [loanOut, loan_record]
    descriptions: [lend a comic to someone, note a loan]
    says: |
      [Jorge](friend) is borrowing [Maus](series) for [a month](date)
      lent [heartstopper](series) [1](issue) and [2](issue) to [priya](friend) and [sam](friend)
      Mark this as out on loan
      [Wanda Kowalski](friend) took the [Black Panther](series) [hardcover](format) home
      I'm letting [Tao](friend) read my [Frank Miller](creator) stuff until [Easter](date)
      loan [spare copies](box) to [Ebony](friend), [Lou](friend) and [Nikhil](friend)
      Note that [Otis](friend) has [my [newest](rank) [Deadpool](character) one](series>identify_comic)
  RETURN_LOAN:
    names: [gotItBack, loan_close]
    descriptions: [record that a loan came back, mark a comic as returned]
    says: |
      [Saoirse](friend) gave back [Persepolis](series)
      its home again
      Got number [27](issue) back [this morning](date), a bit [creased](grade)
      [ahmed](friend) and [bex](friend) returned everything
      Check the [Berserk](series) [deluxe edition](format) in again
      [the [Loki](character) one](series>identify_comic) isnt on loan anymore
      [Yuna](friend) dropped off the [Drawn and Quarterly](publisher) books I lent her
  movebox:
    names: [REFILE_COMIC, shelf_change]
    descriptions: [move comics to another box, refile a comic]
    says: |
      Move [that vampire series [Scott Snyder](creator) wrote](series>identify_comic) into [grown ups only](box)
      put the [rarest](rank) ones in the [hands off](box) box
      I want to file this somewhere else
      all [Supergirl](character) stuff goes to [Girl Power](box)
      Shift the [IDW](publisher) [floppies](format) to the shelf called [sell someday](box)
      refile anything from [before 1975](date) under [vintage](box)
      Stick [Chris Ware](creator) and [Lynda Barry](creator) in [arty ones](box)
  identify_comic:
    names: [WHICH_TITLE, resolveComic]
    descriptions: [identify a comic from a description, work out which title is meant]
