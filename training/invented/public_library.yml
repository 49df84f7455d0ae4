slots:
  title:
    questions: ["What is the title?", "Which work do you mean?"]
    values: [Middlemarch, The Kite Runner, Half of a Yellow Sun, A Wizard of Earthsea]
  author:
    questions: ["Who wrote it?", "Which author?"]
    values: [Toni Morrison, Murakami, Elif Shafak, Borges]
  genre:
    questions: ["Which genre?", "What style of writing do you like?"]
    values: [crime, poetry, historical fiction, memoir]
  topic:
    questions: ["What should it be about?", "Which subject?"]
    values: [beekeeping, the Ottoman empire, black holes, grief]
  format:
    questions: ["Which word names the kind of item, such as book or DVD?", "In what format?"]
    values: [paperback, ebook, large print, magazine]
  branch:
    questions: ["Which branch?", "At which library?"]
    values: [Central, Oakfield, Mill Road, Harbourside]
  period:
    questions: ["For how long?", "How much extra time?"]
    values: [a week, ten days, a fortnight, one month]
  quantifier:
    questions: ["Which word says how many of the loans, such as all or both?", "All of them or only some?"]
    values: [all, both, each, every]
  card:
    questions: ["What is your card number?", "Which membership number?"]
    values: ["2900 1145", "L-55821", "770312", "B0094"]
  excluded:
    questions: ["Which title is left out?", "Is any work an exception?"]
    values: [Emma, The Road, Persepolis, Dracula]
  position:
    questions: ["Which one in order, such as first or latest?", "What place in the series?"]
    values: [second, newest, final, fourth]
intents:
  search_catalogue:
    names: [FIND_ITEM, opacSearch]
    descriptions: [see whether the library has something, search the catalogue]
    says: |
      do you have [Things Fall Apart](title) in [hardback](format)
      [books](format) on [Viking ships](topic) at [Eastgate](branch)
      anything by [Han Kang](author) or [Yoko Ogawa](author)
      what else is there by [the woman who wrote [Rebecca](title)](author>author_query)
      [Pratchett](author) apart from [Mort](excluded)
      trying to track something down
  place_hold:
    names: [reserveItem, hold_create]
    descriptions: [reserve an item, join the waiting list]
    says: |
      put [Pachinko](title) aside for me at [Northfield](branch)
      dibs on [the [latest](position) [Ann Cleeves](author)](title>lookup_title)
      queue me for the [DVD](format) not the novel
      card [448190](card), i want [Educated](title) when it comes back
      save me [the [third](position) one by [the author of [Wolf Hall](title)](author>author_query)](title>lookup_title)
  cancel_hold:
    names: [hold_delete, UNRESERVE]
    descriptions: [drop a reservation, leave the waiting list]
    says: |
      bought [Circe](title) myself so give it to the next person
      drop [all](quantifier) my holds except [Beloved](excluded)
      dont want the [Zadie Smith](author) any more
      take me out of the queue
      wont be collecting from [Kingsway](branch) after all
  renew:
    names: [EXTEND_LOAN, loan_renew]
    descriptions: [keep an item longer, renew a loan]
    says: |
      not finished [Shogun](title), another [two weeks](period)?
      renew [both](quantifier) [graphic novels](format)
      [everything](quantifier) but [Matilda](excluded) for [5 days](period) more
      can i hang on to [the one about [octopuses](topic)](title>lookup_title)
      im a slow reader need more time
  due_query:
    names: [loan_when_query, dueDate]
    descriptions: [ask when something must be returned, check a due date]
    says: |
      when does [Kindred](title) have to go back
      how long have i got left
      deadlines for [all](quantifier) loans on [C-20931](card)
      am i late with [the [Rushdie](author) [paperback](format)](title>lookup_title)
      [Heidi](title) and [Holes](title) due when
  fines_query:
    names: [faq_fines, GET_CHARGES]
    descriptions: [ask about late fees, see what is owed]
    says: |
      what do i owe
      [three weeks](period) overdue with a [blu-ray](format), how bad is it
      charges on [9921 0047](card)
      penalty for losing [The Gruffalo](title)
      does [Westbury](branch) still fine kids
  recommend:
    names: [whatToRead, SUGGEST_READING]
    descriptions: [get a reading suggestion, ask for something good to read]
    says: |
      in the mood for [cosy mystery](genre), no horror
      loved [Piranesi](title) what next
      good [sci-fi](genre) about [first contact](topic) thats not [Solaris](excluded)
      surprise me
      someone like [the guy behind [Norwegian Wood](title)](author>author_query)
      [romance](genre) or [fantasy](genre) for the beach
  author_query:
    names: [item_who_query, GET_WRITER]
    descriptions: [ask who wrote something, find a work's author]
    says: |
      who wrote [The Master and Margarita](title)
      is [Ubik](title) by [Asimov](author)
      whos behind that [thriller](genre) about [a papal election](topic)
      writer of [the [first](position) [novel](format) on [robots](topic)](title>lookup_title)
      i forget the writers name
  library_info:
    names: [faq_general, branchinfo]
    descriptions: [general questions about the library, anything about branches or membership]
    says: |
      does [Riverside](branch) have a quiet room
      how do i join
      can i donate old [atlases](format)
      wheelchair access [St Annes](branch)
      is [31008](card) still valid
  lookup_title:
    names: [GET_WORK, titleFromClues]
    descriptions: [identify a work from a description, find a title indirectly]
