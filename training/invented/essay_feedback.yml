slots:
  reader:
    questions: ["Who is the reader or reviewer?", "Which other person is involved?"]
    values: [Ms Delgado, Tariq, Hannah Voss, Jiho, Professor Iyer]
  whose_person:
    questions: ["Whose teacher, friend or relative is it?", "Who has that person as a teacher or the like?"]
    values: [my, our, his, Amelie, Devon]
  standing:
    questions: ["Who are they to the student?", "Which role word is used, such as tutor or classmate?"]
    values: [tutor, classmate, professor, older sister, adviser]
  focus:
    questions: ["What is it about?", "What should be said or looked at?"]
    values: [tighten the ending, the middle part drags, too many long quotes, check the dates]
  author:
    questions: ["Who is it by or for?", "Whose essay is it?"]
    values: [my, me, I, our, Leon]
  time_ref:
    questions: ["When?", "Which deadline, date or length of time?"]
    values: ["Monday at 9am", tonight, latest, "15 minutes", "the 30th"]
  aspect:
    questions: ["What is asked for, such as word count or how many?", "Which property do you want to know?"]
    values: [word count, how many, how long, grade, format]
  writing_action:
    questions: ["What does the writer want to do?", "Which writing action?"]
    values: [cite, shorten, paraphrase, structure, rewrite]
  style:
    questions: ["What should it be like?", "Which adjective describes the writing or source?"]
    values: [formal, persuasive, short, concise, neutral]
  section:
    questions: ["Which part, such as the introduction or conclusion?", "Which word names the part of the text?"]
    values: [introduction, conclusion, paragraph, title, bibliography]
  source_kind:
    questions: ["What kind of source?", "Which type of material is used?"]
    values: [website, interview, textbook, journal article, documentary]
  topic:
    questions: ["On what topic?", "Which subject does it deal with?"]
    values: [the French Revolution, school uniforms, plagiarism, comma splices, coral reefs]
  essay_name:
    questions: ["What is the essay called or for?", "Which name is the essay saved under?"]
    values: [scholarship, history class, Two Homes, midterm, college application]
  order:
    questions: ["Which one in order, such as first or last?", "What position is it in?"]
    values: [first, second, last, third, final]
intents:
  CREATE_ESSAY:
    names: [newDraft, essay_begin]
    descriptions: [start a new essay, create a draft]
    says: |
      Start an essay
      new [biology](essay_name) essay for [me](author) on [antibiotic resistance](topic)
      I want to begin an essay called [Salt and Rain](essay_name), due [Friday at 11:59pm](time_ref)
      set [us](author) up with a [persuasive](style) essay about [a four day week](topic)
      Open a blank essay for [[my](whose_person) [English teacher](standing)](reader>personSearch) to mark
      fresh page please
  essay_delete:
    names: [trashDraft, REMOVE_ESSAY]
    descriptions: [delete an essay, throw a draft away]
    says: |
      Delete the essay
      bin [my](author) [summer school](essay_name) essay
      Get rid of the essay [I](author) wrote [last Sunday night](time_ref)
      trash the [second](order) essay, not the first
      The [Macbeth](essay_name) essay can go because [the assignment has changed](focus)
      never want to see this again
  getFeedback:
    names: [REVIEW_NOW, essay_check]
    descriptions: [get automatic feedback on an essay, have the writing checked]
    says: |
      Is [my](author) essay any good?
      check the [last](order) [paragraph](section) for [words that get repeated a lot](focus)
      Can you go over the [admissions](essay_name) essay and see if [the argument holds together](focus)?
      does [our](author) [opening](section) sound [confident](style)
      I've had three coffees and can't think, just read the essay
      look at [Yasmin](author)'s [thesis](section) and [conclusion](section) to [spot anything off topic](focus)
  review_request:
    names: [SEND_TO_READER, askReviewer]
    descriptions: [ask a person to review an essay, send a draft to someone]
    says: |
      Send [my](author) essay to [Callum](reader), [Nia](reader) and [Arash](reader)
      ask [[our](whose_person) [tutor](standing) [Mr Osei](reader)](reader>personSearch) to [look at the referencing](focus) by [Thursday at 4pm](time_ref)
      Get [[Mum](standing)](reader>personSearch) to read the [civics](essay_name) essay [tonight](time_ref)
      pass it to [[Lena](whose_person)'s [mentor](standing)](reader>personSearch) saying [be as harsh as you like](focus)
      Ask [Joaquin Ruiz](reader) to [leave a comment on the [third](order) [page](section)](focus>comment_add)
      need a human to look at this
  review_withdraw:
    names: [unsendDraft, CANCEL_REVIEW]
    descriptions: [take back a review request, stop someone reading a draft]
    says: |
      Take [my](author) essay back from [Dr Lindqvist](reader)
      dont let [[my](whose_person) [roommate](standing)](reader>personSearch) read the [personal statement](essay_name) essay
      Cancel the review for [tomorrow at noon](time_ref) and say [that was the wrong version](focus)
      unsend it
      [Mei](reader) and [Obinna](reader) needn't bother with [our](author) essay
      pull it from the [[examiner](standing)](reader>personSearch) for [two days](time_ref)
  comment_add:
    names: [LEAVE_NOTE, annotate]
    descriptions: [add a comment to an essay, leave a note in the margin]
    says: |
      Add a comment to [find a better Orwell quote](focus)
      note on the [first](order) [sentence](section) that [this sounds too chatty](focus)
      Leave [me](author) a note to [send the essay to [[my](whose_person) [supervisor](standing)](reader>personSearch)](focus>review_request) [next Tuesday morning](time_ref)
      put something in the margin about [missing page numbers](focus)
      Note to [delete the [practice](essay_name) essay](focus>essay_delete) on [the 8th](time_ref)
      comment here
  comments_show:
    names: [readFeedback, WHAT_DID_THEY_SAY]
    descriptions: [show comments received, read what reviewers said]
    says: |
      What did [[my](whose_person) [lecturer](standing) [Siobhan](reader)](reader>personSearch) think?
      [latest](time_ref) comments on the [ethics](essay_name) essay
      Has [Kavya](reader) said anything since [8 pm yesterday](time_ref)?
      what [grade](aspect) did [[Tom](whose_person)'s [teacher](standing)](reader>personSearch) give [his](author) essay
      Read out the notes on the [summary](section)
      any feedback yet
  faq_citing:
    names: [SOURCES_HELP, referencingQuestion]
    descriptions: [ask about using sources, questions on citing and quoting]
    says: |
      [How many](aspect) [scholarly](style) [articles](source_kind) should you [cite](writing_action) on [climate migration](topic)?
      whats the [format](aspect) to [reference](writing_action) an [anonymous](style) [blog post](source_kind)
      [How much](aspect) of a [poem](source_kind) can you [quote](writing_action) in the [introduction](section)?
      [rules](aspect) for [paraphrasing](writing_action) a [translated](style) [novel](source_kind)
      What's the right [order](aspect) to [list](writing_action) [maps](source_kind) and [letters](source_kind) in the [appendix](section)?
      does an [encyclopedia](source_kind) count
  writing_help:
    names: [faqWriting, GENERAL_ADVICE]
    descriptions: [general writing advice, any question about how to write]
    says: |
      [How long](aspect) does it take to [outline](writing_action) a [reflective](style) essay on [volunteering](topic)?
      ideal [length](aspect) to [write](writing_action) a [strong](style) [conclusion](section)
      Explain [the passive voice](topic)
      [how many](aspect) times should you [proofread](writing_action) a [technical](style) [abstract](section)
      What are the [steps](aspect) to [plan](writing_action) a [balanced](style) [rebuttal](section) about [animal testing](topic)?
      im stuck
  personSearch:
    names: [WHO_IS_MY, reader_lookup]
    descriptions: [look up a reader, find who someone's teacher or friend is]
    says: |
      Who is [my](whose_person) [marker](standing)?
      find [Zainab](whose_person)'s [study partner](standing)
      Is [our](whose_person) [teaching assistant](standing) [Pavel](reader) on here?
      look up [Christine Aquino](reader)
      Who's the [librarian](standing)?
      [her](whose_person) [writing coach](standing), whats the name
