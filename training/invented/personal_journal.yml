slots:
  entry_kind: {questions: ["What sort of item, such as entry or draft?", "Which word names the kind of writing?"], values: [entry, page, drafts, reflection]}
  order: {questions: ["Which one in order, such as first or latest?", "Which position does it have?"], values: [last, earliest, newest, second]}
  quantifier: {questions: ["How much of it, such as all or some?", "Which word says how many are affected?"], values: [all, every, both, any]}
  when: {questions: ["For what date or period?", "When was it?"], values: [last night, "4 May", the past two weeks, this summer]}
  text: {questions: ["What should be written down?", "What does the user want the journal to say?"], values: [I finally slept well, the move went fine, I miss the sea, today dragged on]}
  journal: {questions: ["Which journal?", "What is the notebook called?"], values: [Morning Pages, Baby Book, little wins, Year Abroad]}
  person: {questions: ["Who is it about?", "Which people are involved?"], values: [Amara, Josef Novak, Mei, Rafael]}
  relation: {questions: ["How is the person related?", "What are they to someone?"], values: [aunt, boss, best friend, neighbour]}
  whose: {questions: ["Whose relation is it?", "Who are they related to?"], values: [my, our, Sana, Piet]}
  mood: {questions: ["How did the user feel?", "Which mood?"], values: [calm, anxious, proud, worn out]}
  topic: {questions: ["What subject is it about?", "Which theme?"], values: [money, moving house, friendship, sleep]}
  tag: {questions: ["Which tag?", "What is it tagged with?"], values: [private, milestone, funny, reread]}
  place: {questions: ["Where did it happen?", "Which location?"], values: [Lisbon, Kyoto, cabin, Cape Town]}
intents:
  writeEntry:
    names: [NEW_ENTRY, diary_create]
    descriptions: [write something new in the journal, start an entry]
    says: |
      Write down that [I passed my driving test](text)
      new [entry](entry_kind) in [Dream Log](journal) [i was flying over a desert](text)
      I want to get something off my chest
      for [yesterday](when) put [we walked until our feet hurt](text)
      Start a [page](entry_kind) about [[my](whose) [grandfather](relation)](person>lookupPerson)
      dear diary [nothing went right](text)
      Please record [the baby took three steps](text) and tag it [milestone](tag)
      id like to write about [hiking](topic) with [Ravi](person) and [Solveig](person)
  appendEntry:
    names: [ADD_TO_ENTRY, diary_extend]
    descriptions: [add more to an existing entry, continue earlier writing]
    says: |
      Add [and then it all worked out](text) to the [last](order) [entry](entry_kind)
      one more thing for [this morning](when) [the coffee was great](text)
      Can I carry on where I left off?
      tack [never again](text) onto the [Naples](place) [page](entry_kind)
      I forgot to say [the stitches came out](text)
      continue my [draft](entry_kind) on [forgiveness](topic)
      Put [she apologised](text) at the end of the one about [[Nia](whose)'s [mother](relation)](person>lookupPerson)
      ive got more for the [newest](order) one in [Sober Days](journal)
  readEntries:
    names: [SEARCH_JOURNAL, diary_read]
    descriptions: [find and read past entries, look back at what was written]
    says: |
      What did I write [a year ago today](when)?
      [all](quantifier) [entries](entry_kind) about [work](topic) tagged [rant](tag)
      Read me the [first](order) [page](entry_kind) of [Road Notes](journal)
      anything about [[my](whose) [therapist](relation)](person>lookupPerson)
      Show me days I felt [hopeful](mood) in [Berlin](place)
      stuff with [lucia](person), [ahmed](person) or [bo](person)
      Is there something on [[[my](whose) [husband](relation)](whose>lookupPerson)'s [cousin](relation)](person>lookupPerson) from [last Easter](when)?
      take me down memory lane
  deleteEntry:
    names: [ERASE_ENTRY, diary_remove]
    descriptions: [delete journal entries, throw away something written]
    says: |
      Delete [both](quantifier) [drafts](entry_kind)
      i wish i hadnt written that get rid of it
      Please erase [every](quantifier) [entry](entry_kind) about [Marcus Bell](person)
      scrap the one from [tuesday night](when) not monday
      Tear out the [last](order) [page](entry_kind) of [Late Thoughts](journal)
      remove the [angry](mood) ones about [[my](whose) [landlord](relation)](person>lookupPerson)
      I don't want the [dieting](topic) stuff any more
      bin whatever is tagged [temp](tag)
  lockEntry:
    names: [MAKE_PRIVATE, diary_hide]
    descriptions: [protect entries with a passcode, hide writing from others]
    says: |
      Lock [Just For Me](journal)
      nobody else should see this
      Can you hide [all](quantifier) the [pages](entry_kind) about [the divorce](topic)?
      passcode on the [latest](order) [note](entry_kind)
      Keep what I wrote about [[my](whose) [son](relation)](person>lookupPerson) secret
      protect [entries](entry_kind) from [2019 to 2021](when)
      Make the [Vegas](place) one private, I've asked a hundred times
      hide anything tagged [personal](tag) or [raw](tag)
  tagEntry:
    names: [LABEL_ENTRY, diary_tag]
    descriptions: [attach a tag to entries, label some writing]
    says: |
      Tag this as [family](tag)
      mark [all](quantifier) the [Hanoi](place) [entries](entry_kind) [travel](tag)
      Put [favourite](tag) on the one about [gardening](topic)
      label [last friday](when) [big day](tag) and [reread](tag)
      I'd like to add a tag
      the [second](order) [draft](entry_kind) should be under [ideas](tag)
      Anything about [Chidi](person) gets [old friends](tag)
      stick [health](tag) on the ones about [migraines](topic)
  logMood:
    names: [MOOD_CHECKIN, feeling_add]
    descriptions: [record how the user feels, save a mood]
    says: |
      I'm feeling [grateful](mood) [today](when)
      [tired](mood) but [content](mood)
      Put me down as [nervous](mood) about [exams](topic)
      not sad exactly more [restless](mood)
      I was [furious](mood) with [[my](whose) [manager](relation)](person>lookupPerson) [this afternoon](when)
      mood check in
      Log [cheerful](mood) with the note [had a long swim](text)
      so [relaxed](mood) here in [Crete](place) with [Eleni](person)
  moodTrend:
    names: [MOOD_REPORT, feeling_query]
    descriptions: [ask about past moods, see how feelings changed]
    says: |
      How have I been feeling [this month](when)?
      am i usually [happy](mood) around [Jonas](person)
      When was I [last](order) really [excited](mood)?
      mood chart
      Does [money](topic) make me [stressed](mood)?
      was i [lonely](mood) in [Toronto](place) [last winter](when)
      Were there [any](quantifier) [low](mood) days [since June](when)?
      am i doing better than before
  countEntries:
    names: [WRITING_STATS, diary_howmany]
    descriptions: [ask how much has been written, get counts and streaks]
    says: |
      How many [entries](entry_kind) did I write [in October](when)?
      whats my streak
      How often do I mention [Fatima](person) and [Greg](person)?
      number of [pages](entry_kind) in [Garden Year](journal)
      Did I write [every](quantifier) day [last week](when)?
      count the ones tagged [dream](tag)
      How much have I written on [parenting](topic)?
      total words so far
  lookupPerson:
    names: [GET_RELATIVE, person_resolve]
    descriptions: [work out who is meant by a relationship, find a person through someone else]
