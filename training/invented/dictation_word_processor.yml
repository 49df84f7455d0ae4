slots:
  text: {questions: ["What words should be written?", "What is the new wording?"], values: [thank you for your patience, the results were mixed, kind regards, it was a cold night]}
  target: {questions: ["Which existing words are meant?", "What text should be found or changed?"], values: [very unique, colour, in conclusion, basically]}
  unit: {questions: ["Which part, such as sentence or paragraph?", "Which noun names the piece of text?"], values: [sentence, paragraph, word, page]}
  position: {questions: ["Which one in order, such as first or last?", "Which word gives its position?"], values: [first, last, next, third]}
  style: {questions: ["What formatting, such as bold or italic?", "How should it look?"], values: [bold, italic, underlined, centred]}
  font: {questions: ["Which font?", "Typeface?"], values: [Arial, Georgia, Times New Roman, Verdana]}
  size: {questions: ["What text size?", "How many points?"], values: ["12", fourteen, "18", "10.5"]}
  document: {questions: ["Which document?", "What is the file called?"], values: [Cover Letter, Chapter Two, Wedding Speech, draft five]}
  doc_type: {questions: ["What kind of document is it?", "Which type of writing?"], values: [essay, letter, report, poem]}
  person: {questions: ["Which collaborator?", "Who wrote it or should see it?"], values: [Helga, Samir, Joy Nakamura, Obi]}
  when: {questions: ["When?", "What date or period?"], values: [yesterday, this morning, last June, two weeks]}
intents:
  dictate:
    names: [INSERT_TEXT, typeThis]
    descriptions: [write down spoken words, add text]
    says: |
      Write [I am sorry for the late reply](text)
      new [paragraph](unit) [the garden had gone wild](text)
      After [yours sincerely](target) put [head of the committee](text)
      start taking this down
      Add [please delete as appropriate](text) to the [last](position) [line](unit)
      type [do not bend](text) in [capitals](style)
      In [the [story](doc_type) I started [Monday](when)](document>open_document) add [nobody answered](text)
      [we arrived on Tuesday at noon](text) goes at the end of [Travel Diary](document)
  replace_text:
    names: [text_correct, FIND_REPLACE]
    descriptions: [replace words, correct the wording]
    says: |
      Change [happy](target) to [delighted](text)
      i said [their](text) not [there](target)
      Use [customers](text) wherever it says [punters](target)
      thats not what i said fix it
      Make the [first](position) [sentence](unit) read [It began with a knock](text)
      swap [Mr Jones](target) for [Dr Jones](text) in [Complaint](document)
      [Fifteen](target) should be [fifty](text)
      find a better word for [nice](target)
  delete_text:
    names: [scratchThat, REMOVE_TEXT]
    descriptions: [delete some text, cut words out]
    says: |
      Scratch that
      lose the [last](position) [word](unit)
      Take out [to be honest](target) and [sort of](target)
      cut the [section](unit) [Vera](person) added [yesterday](when)
      The [second](position) [bullet](unit) can go
      get rid of anything [highlighted](style)
      Remove [confidential](target) from [the [memo](doc_type) by [Anton](person)](document>open_document)
      delete the [final](position) [page](unit), not the whole thing
  format_text:
    names: [style_apply, SET_FONT]
    descriptions: [format text, change font or size]
    says: |
      Make the [title](unit) [bold](style) and [centred](style)
      [Garamond](font) [11](size) point
      Put [never again](target) in [italics](style)
      the writing is too small
      I want [My Memoirs](document) in [Calibri](font)
      [underline](style) the [fourth](position) [heading](unit)
      Bump it up to [sixteen](size)
      [double spaced](style) [Courier New](font) for the [script](doc_type)
  read_back:
    names: [speakText, doc_read_aloud]
    descriptions: [read the text aloud, hear what was written]
    says: |
      What have I got so far?
      read the [previous](position) [paragraph](unit)
      Let me hear [the [speech](doc_type) from [last night](when)](document>open_document)
      say it back from [once upon a time](target)
      What did [Ifeoma](person) and [Karl](person) write
      read out [Eulogy](document)
      How does the [opening](position) [line](unit) sound
      just read me the [bold](style) bits
  open_document:
    names: [FILE_OPEN, docs_search]
    descriptions: [open an existing document, find a file]
    says: |
      Open [Notes for Grandad](document)
      wheres the [essay](doc_type) i did on [Thursday](when)
      Pull up the [contract](doc_type) from [Lucian Pop](person)
      my documents
      Find the one that mentions [broken boiler](target)
      back to [The Salt Road](document)
      Show me the [latest](position) [minutes](doc_type)
      anything [Wei](person) or [Dolores](person) edited [this week](when)
  new_document:
    names: [FILE_NEW, blankpage]
    descriptions: [start a new document, begin a fresh file]
    says: |
      Start a [letter](doc_type) called [Notice to Landlord](document)
      clean sheet please
      I need to write a [CV](doc_type)
      new [poem](doc_type) in [Baskerville](font) beginning [the tide forgets us](text)
      Create [Holiday Plans](document) for me and [Tamar](person)
      fresh [report](doc_type) size [13](size)
      Begin one like [the [invoice](doc_type) from [March](when)](document>open_document)
      make a doc and name it [ideas 2](document)
  word_count:
    names: [howLongIsIt, length_query]
    descriptions: [ask how long the text is, count words or pages]
    says: |
      How many [words](unit) is that?
      [page](unit) count for [Thesis Draft](document)
      How much did I write [today](when)
      the limit is 500, am i over
      How often do I say [actually](target)
      length of the [fifth](position) [chapter](unit)
      How long is [[Rashid](person)'s [article](doc_type)](document>open_document)
      is it long enough
  share_document:
    names: [doc_share, INVITE_EDITOR]
    descriptions: [share a document, let someone read or edit]
    says: |
      Let [Maud](person), [Jin](person) and [Carlos](person) edit this
      share [Grant Bid](document) with [Ayesha Malik](person) until [Friday](when)
      [Bram](person) should look over [the [proposal](doc_type) I wrote [this morning](when)](document>open_document)
      get me a link
      Show [Lupe](person) just the [first](position) [page](unit)
      pass the [recommendation](doc_type) to [Finlay](person) not Ross
      I want a second pair of eyes on [Act One](document)
      give [Oksana](person) access for [three days](when)
