slots:
  paper: {questions: ["Which paper?", "What is the article's title?"], values: [The Strength of Weak Ties, On Growth and Form, Soil Memory, A Theory of Slow Cities]}
  author: {questions: ["Who wrote it?", "Which researcher?"], values: [Okonjo, Mei-Ling Zhou, Haraldsson, R. Gupta]}
  topic: {questions: ["About what?", "Which subject are you researching?"], values: [gut microbiota, dark matter, vowel harmony, minimum wage effects]}
  excluded_topic: {questions: ["What should be left out?", "Which subject is not wanted?"], values: [rodents, blockchain, children, simulations]}
  method: {questions: ["Using which method?", "How was the research done?"], values: [ethnography, mass spectrometry, regression, fMRI]}
  venue: {questions: ["Published where?", "Which journal or conference?"], values: [Cell, Econometrica, ICML, PLOS One]}
  doc_type: {questions: ["What kind of publication, such as review or thesis?", "Which noun names the documents?"], values: [articles, dissertation, chapters, editorial]}
  year: {questions: ["From which year?", "What publication period?"], values: ["2011", the nineties, last year, "1987"]}
  ranking: {questions: ["Which ranking words, such as newest or most cited?", "How should results be ranked?"], values: [oldest, most read, top, shortest]}
  institution: {questions: ["At which institution?", "What is the affiliation?"], values: [ETH Zurich, Makerere, Tsinghua, CNRS]}
  folder: {questions: ["Which collection?", "What is the folder called?"], values: [chapter two, grant stuff, journal club, maybe useful]}
  cite_style: {questions: ["Which citation style?", "In what reference format?"], values: [MLA, IEEE, Turabian, RIS]}
intents:
  lit_search:
    names: [FIND_PAPERS, searchLiterature]
    descriptions: [search for publications, find research on something]
    says: |
      [newest](ranking) [reviews](doc_type) on [coral bleaching](topic)
      anything about [sleep](topic) but not [insomnia](excluded_topic)
      [Nakashima](author) [2019](year) [Nature](venue)
      skipping [lithium](excluded_topic), who has studied [battery ageing](topic) with [neutron imaging](method)
      i need sources
      [preprints](doc_type) by [the person who wrote [Markets of Trust](paper)](author>author_of)
  cited_by_query:
    names: [whoCites, FORWARD_CITATIONS]
    descriptions: [find works that cite a paper, see later work building on it]
    says: |
      who cites [The Tragedy of the Commons](paper)
      what built on [the [2015](year) [article](doc_type) by [Adichie](author)](paper>lit_search)
      has anyone followed this up
      [theses](doc_type) citing [Rivers Without Borders](paper)
      did [Kuznetsova](author) ever reference it
  references_query:
    names: [BIBLIOGRAPHY_OF, listSources]
    descriptions: [list what a paper cites, see a paper's sources]
    says: |
      what does [Noise and Number](paper) cite
      show its bibliography
      sources used in [the [latest](ranking) [Lancet](venue) [paper](doc_type) on [malaria](topic)](paper>lit_search)
      does this one draw on [Bourdieu](author)
      which [books](doc_type) are in its reference list
  author_of:
    names: [whoWrote, GET_AUTHORS]
    descriptions: [ask who wrote a paper, get the authors]
    says: |
      who wrote [Computing Machinery and Intelligence](paper)
      whose work is this
      names behind [that [Science](venue) [letter](doc_type) about [bee decline](topic)](paper>lit_search)
      was [Salt and Empire](paper) by [Farouk](author)
      is any coauthor from [Caltech](institution)
  summarise:
    names: [TLDR, paper_gist]
    descriptions: [summarise a paper, explain the main findings]
    says: |
      gist of [Why Glaciers Surge](paper)
      too long, what did they find
      boil down [the [most cited](ranking) [study](doc_type) by [the author of [Thin Air](paper)](author>author_of)](paper>lit_search)
      main points of everything in [viva prep](folder)
      explain how they used [interviews](method) here
  library_save:
    names: [BOOKMARK, addToFolder]
    descriptions: [save a paper, add to a collection]
    says: |
      save [Language as Tool](paper) to [lit review](folder)
      keep this for later
      stick [[Moreau](author)'s [survey](doc_type) of [graph colouring](topic)](paper>lit_search) in my [methods](folder) folder
      file it under [read on holiday](folder)
      bookmark [Deep Time](paper) and [The Quiet Genome](paper)
  library_remove:
    names: [unsave, DROP_FROM_FOLDER]
    descriptions: [remove a saved paper, take something out of a collection]
    says: |
      take [Cities and Heat](paper) out of [urban](folder)
      this was retracted, ditch it
      unsave all the [Wakeling](author) ones
      clear [2008](year) stuff from the collection called [background](folder)
      [posters](doc_type) dont belong in [core reading](folder)
  cite_format:
    names: [makeCitation, EXPORT_REF]
    descriptions: [format a citation, export a reference]
    says: |
      [APA](cite_style) for [The Moral Economy](paper)
      export [thesis refs](folder) as [bibtex](cite_style)
      how do i cite this
      [Vancouver](cite_style) not Harvard please
      give me [the [Oxford](institution) [report](doc_type) on [automation](topic)](paper>lit_search) in [Chicago](cite_style)
  expert_find:
    names: [FIND_RESEARCHERS, whoWorksOn]
    descriptions: [find researchers in a field, look for experts]
    says: |
      who at [Kyoto University](institution) works on [primates](topic)
      [leading](ranking) people in [topology](topic)
      i need a peer reviewer
      anyone good at [radiocarbon dating](method) at [UNAM](institution) or [Leiden](institution)
      [immunology](topic) specialists outside of [vaccines](excluded_topic)
  faq_publishing:
    names: [generalQuestion, HELP_OTHER]
    descriptions: [general questions about publishing, ask about access and metrics]
    says: |
      whats an h index
      is [eLife](venue) open access
      why is everything paywalled
      does a [preprint](doc_type) count as published
      has [Monash](institution) got a subscription
