slots:
  sighting: {questions: ["What did you see?", "Which birds, with number and details?"], values: [a mixed flock, some gulls, a raptor, two ducks]}
  species: {questions: ["Which species?", "What bird is it?"], values: [dunlin, scarlet tanager, hoopoe, tui]}
  corrected_species: {questions: ["What was it really?", "Which species should replace the wrong one?"], values: [whimbrel, marsh tit, merlin, twite]}
  count: {questions: ["How many birds?", "Number seen?"], values: ["7", a dozen, "200", five]}
  plumage: {questions: ["Which age or sex, such as male or juvenile?", "What plumage was it in?"], values: [adult, immature, drake, first winter]}
  behaviour: {questions: ["What was it doing?", "Which activity was observed?"], values: [preening, soaring, roosting, feeding]}
  site: {questions: ["Where?", "At which birding spot?"], values: [Minsmere, Lake Naivasha, Point Pelee, the gravel pits]}
  date: {questions: ["When was it?", "Which day or period?"], values: [last spring, Sunday, "9 October", this year]}
  observer: {questions: ["Which birder?", "Who saw it?"], values: [Anneke, Rohan, Mr Oyelaran, Xiu]}
  feature: {questions: ["What did it look like?", "Which field marks stood out?"], values: [forked tail, yellow legs, black cap, streaky breast]}
  order: {questions: ["Which one, such as first or latest?", "Which word picks the record from the sequence?"], values: [earliest, previous, second, newest]}
  remark: {questions: ["What should the note say?", "Any comment to attach?"], values: [poor light, ring on left leg, flushed by a dog, only a brief view]}
intents:
  sighting_add:
    names: [LOG_BIRD, recordObs]
    descriptions: [log a sighting, record birds seen]
    says: |
      [[three](count) [female](plumage) [goosander](species)](sighting) at [Rutland Water](site)
      just had [a [kestrel](species) [hovering](behaviour)](sighting)
      put down [[40](count) [lapwing](species)](sighting) and [[2](count) [ruff](species)](sighting) for [yesterday](date)
      got a new one for the log
      [Sipho](observer) and i saw [a few waders](sighting) at [Cley](site)
      tick [[one](count) [juvenile](plumage) [osprey](species)](sighting) at [the place [Maren](observer) went on [Monday](date)](site>sighting_where)
  sighting_correct:
    names: [fixRecord, CHANGE_ID]
    descriptions: [correct a record, change a logged sighting]
    says: |
      that [chiffchaff](species) was actually a [willow warbler](corrected_species)
      it was a [raven](corrected_species), i wrongly put [crow](species)
      make it [15](count) not 50
      messed up my [last](order) entry
      relabel [Friday](date)'s as [little egret](corrected_species)
  sighting_delete:
    names: [REMOVE_OBS, untick]
    descriptions: [delete a sighting, remove a record]
    says: |
      scratch the [bittern](species), it was a stump
      remove my [most recent](order) record
      erase everything from [Spurn](site) on [4 May](date)
      logged that twice
      lose [the [six](count) [teal](species)](sighting)
  sighting_when:
    names: [dateSeenQuery, WHEN_SEEN]
    descriptions: [ask when a bird was seen, find the date of a record]
    says: |
      when was my [first](order) [puffin](species)
      what day did [Ayla](observer) get the [wryneck](species)
      how long since i was at [Cape May](site)
      date of that record?
      when did the [swallows](species) start [nesting](behaviour)
  sighting_where:
    names: [WHERE_SEEN, obs_location]
    descriptions: [ask where a bird was seen, find the place of a record]
    says: |
      where did i see the [dipper](species)
      which reserve had [waxwings](species) [last winter](date)
      location of [Tomas](observer)'s [latest](order) [shrike](species)
      where was that again
      where were the [male](plumage) [grouse](species) [displaying](behaviour)
  sighting_count:
    names: [howMany, TALLY]
    descriptions: [count logged birds, ask for totals]
    says: |
      how many [curlew](species) [this month](date)
      whats my life total
      tally for [the spot where i had my [first](order) [avocet](species)](site>sighting_where)
      number of [geese](species) on [the day [Noor](observer) visited [Islay](site)](date>sighting_when)
      am i past [300](count) yet
  identify:
    names: [WHAT_BIRD, idHelp]
    descriptions: [identify an unknown bird, name a bird from a description]
    says: |
      small thing with a [red face](feature) and [gold wing bars](feature)
      what has a [long curved bill](feature) and was [wading](behaviour) at [Doñana](site)
      no clue what im looking at
      [white rump](feature), no crest, [diving](behaviour)
      could it be a [goshawk](species), it had a [pale eyebrow](feature)
  note_attach:
    names: [addComment, ANNOTATE]
    descriptions: [add a note to a record, comment on a sighting]
    says: |
      add [heard but never seen](remark) to the [nightjar](species)
      note on the [last](order) one [it had an injured wing](remark)
      for [the day i saw the [crane](species)](date>sighting_when) write [thick fog until ten](remark)
      i want to jot something on this entry
      [hide was packed](remark), stick that on [Titchwell](site)
  species_info:
    names: [faq_birds, fieldGuide]
    descriptions: [learn about birds, ask a general birding question]
    says: |
      what do [crossbills](species) eat
      do [robins](species) migrate
      are 8x42 binoculars any good
      how long does a [fledgling](plumage) [albatross](species) stay at sea
      why are the [starlings](species) [flocking](behaviour)
