slots:
  person: {questions: ["Which person?", "Who is being researched?"], values: [Elspeth Munro, Chaim Feld, Rosa Quispe, Wong Ah Sam]}
  kin: {questions: ["Which relationship, such as father or aunt?", "What kind of relative?"], values: [stepmother, nephew, godfather, twin]}
  kin_of: {questions: ["Whose relative?", "From whom is the relationship counted?"], values: [my, her, Tobias, Anneke Smit]}
  surname: {questions: ["Which family name?", "What surname are you tracing?"], values: [Kowalczyk, Achterberg, Oyelaran, Nakagawa]}
  record_type: {questions: ["What kind of record, such as census or will?", "Which sort of source?"], values: [parish register, land deed, obituary, draft card]}
  life_event: {questions: ["Which life event?", "Which word says what happened to them, such as born or married?"], values: [baptised, divorced, enlisted, burial]}
  place: {questions: ["In which place?", "Where did it happen?"], values: [County Mayo, Galicia, Fujian, Veracruz]}
  period: {questions: ["Which year or period?", "When was it?"], values: ["1871", "the 1920s", "before 1800", "4 March 1902"]}
  occupation: {questions: ["What did they do for a living?", "Occupation?"], values: [cooper, lace maker, stoker, midwife]}
  tree: {questions: ["What is the tree called?", "Which family tree?"], values: [Dad's Side, Baltic Roots, working draft, Cape Branch]}
  order: {questions: ["Which one in order, such as first or youngest?", "Which word picks one out of several?"], values: [third, last, oldest, latest]}
  note: {questions: ["What should the note say?", "What remark is recorded?"], values: [dates conflict with the headstone, probably adopted, could not read or write, needs a second source]}
intents:
  SEARCH_RECORDS:
    names: [archive_query, findDocs]
    descriptions: [search historical records, look for documents about ancestors]
    says: |
      [census](record_type) [1891](period) [Pettigrew](surname) [Dundee](place)
      any [passenger lists](record_type) with [[my](kin_of) [grandfather](kin)](person>get_relative) on them
      dig up [wills](record_type) and [deeds](record_type) for [Josiah Crane](person), skip the newspapers
      [earliest](order) trace of a [Haddad](surname) in [Sao Paulo](place)
      looking for a [blacksmith](occupation) named [Anders Lund](person)
      [tax rolls](record_type) from [the village where [Mirela Popa](person) was [born](life_event)](place>event_where)
  event_when:
    names: [GET_EVENT_DATE, askYear]
    descriptions: [ask when a life event happened, get a date from someone's life]
    says: |
      when did [Ida Brandt](person) [die](life_event)
      what year was [[Samuel](kin_of)'s [eldest](order) [daughter](kin)](person>get_relative) [born](life_event)
      [Kekoa Mahoe](person) [wedding](life_event) date
      how long ago did the [Ferraros](surname) [emigrate](life_event)
      do we have a date for that
  event_where:
    names: [GET_EVENT_PLACE, askPlace]
    descriptions: [ask where a life event happened, get a place from someone's life]
    says: |
      where is [Padraig Keane](person) [buried](life_event)
      which town was [[[my](kin_of) [mother](kin)](kin_of>get_relative)'s [father](kin)](person>get_relative) [christened](life_event) in
      was it [Odesa](place) that [Golda](person) got [married](life_event) in or somewhere else
      [Tran Van Loc](person) place of [birth](life_event)
      what parish did that happen in
  get_relative:
    names: [whoIsKin, FAMILY_LOOKUP]
    descriptions: [identify someone's relative, ask who a family member was]
    says: |
      who was [Eben Tull](kin_of)'s [second](order) [wife](kin)
      name the [brothers](kin) and [sisters](kin) of [Yetunde](kin_of)
      [my](kin_of) [great grandmother](kin), who was she
      which [son](kin) of [Piet Botha](kin_of) was a [sailor](occupation)
      [parents](kin) of [[Clara](kin_of)'s [husband](kin)](kin_of>get_relative)?
  count_people:
    names: [HOW_MANY_RELATIVES, tree_cnt]
    descriptions: [count people in the family, ask how many relatives there are]
    says: |
      how many [children](kin) did [Bridget Shea](kin_of) have
      number of [miners](occupation) in [Welsh Lot](tree)
      how big is my tree now
      total [Lindqvists](surname) [born](life_event) [after 1850](period)
      were there lots of [cousins](kin) in [Gujarat](place) or just a couple
  person_add:
    names: [CREATE_ANCESTOR, newindividual]
    descriptions: [add a person to a tree, enter a new ancestor]
    says: |
      put [Noor Bibi](person) in the [Lahore Line](tree) tree
      just found a [Otto Reiss](person), [tailor](occupation), [born](life_event) [1834](period) in [Ulm](place)
      [Efua](person) and [Kojo](person) are missing from [main](tree)
      enter [Marta](person) as [Jozef](kin_of)'s [youngest](order) [sister](kin)
      got another ancestor for you
  person_edit:
    names: [CORRECT_FACT, updateAncestor]
    descriptions: [correct a fact about a person, change an ancestor's details]
    says: |
      [Hugh Bell](person) [died](life_event) in [1919](period) not 1991
      [[my](kin_of) [great uncle](kin)](person>get_relative) was actually a [ferryman](occupation)
      the spelling should be [Szymanski](surname)
      fix the [baptism](life_event) of [Lucia](person), it was in [Oaxaca](place)
      those dates are wrong let me redo them
  person_remove:
    names: [DELETE_ANCESTOR, prune]
    descriptions: [remove a person from a tree, delete an individual]
    says: |
      [Walter Ames](person) isnt ours, take him out
      drop the [last](order) person I put in [Mum 2024](tree)
      get rid of every [Dubois](surname) in [test copy](tree)
      she's a duplicate, bin her
      lose [[Sven](kin_of)'s [first](order) [wife](kin)](person>get_relative), wrong family
  addNote:
    names: [ANNOTATE_PERSON, research_note_create]
    descriptions: [attach a research note, write down a remark]
    says: |
      note on [Ezra Pike](person): [may have lied about his age](note)
      jot down that [the ink is too faded to read](note) on the [1841](period) [census](record_type)
      [family story says she ran away](note) - stick that under [Aiko](person)
      flag [Island Kin](tree) with [nothing here is verified](note)
      i want to write a comment
  faq_research:
    names: [GENERAL_HELP, genealogy_advice]
    descriptions: [general genealogy question, advice on names and sources]
    says: |
      what on earth was a [cordwainer](occupation)
      where does the name [Etxeberria](surname) come from
      hit a brick wall, tips?
      did [Ireland](place) keep [civil registers](record_type) in [the 1700s](period)
      how do i read old german handwriting
