slots:
  file_name: {questions: ["What is the file called?", "Which name does the document have?"], values: [Tax Stuff, final essay, Camp Form, lease copy]}
  doc_kind: {questions: ["What kind of document is it?", "What sort of thing is being printed or scanned?"], values: [receipt, boarding pass, birth certificate, poster]}
  paper: {questions: ["Which paper?", "What should it be printed on?"], values: [glossy, A4, cardstock, sticker sheets]}
  copies: {questions: ["How many copies?", "What number should come out?"], values: ["2", ten, a dozen, "25"]}
  colour: {questions: ["Which colour option or ink, such as colour or black?", "Which word gives the colour?"], values: [colour, black and white, cyan, greyscale]}
  sides: {questions: ["One side or two, such as single or double sided?", "How are the sides of the sheet used?"], values: [double sided, single sided, duplex, both sides]}
  position: {questions: ["Which one in order, such as first or last?", "Which word gives its place in the sequence?"], values: [first, last, next, third]}
  format: {questions: ["Which file format?", "What type of file should it be?"], values: [PDF, JPEG, png, Word]}
  destination: {questions: ["Where should the scan be saved?", "Which app or device gets the file?"], values: [Dropbox, laptop, Google Drive, USB stick]}
  when: {questions: ["When or for how long?", "What time is mentioned?"], values: ["7 tomorrow morning", ten minutes, last night, on Monday]}
  person: {questions: ["Whose job is it?", "Which person?"], values: [Ayesha, Ben Carter, Noriko, Luc]}
  relation: {questions: ["What is the person to someone?", "Which family member or acquaintance?"], values: [son, lodger, wife, tutor]}
  kin_of: {questions: ["Whose relation is it?", "Who do they belong with?"], values: [my, our, Vera, Malik]}
intents:
  print_document:
    names: [PRINT, makeHardCopy]
    descriptions: [print a file, put a document on paper]
    says: |
      Print [three](copies) of [Party Invite](file_name) on [pink card](paper)
      i need my [ticket](doc_kind) on paper
      Can you do the [worksheet](doc_kind) [double sided](sides) in [black and white](colour)?
      run off the [resume](doc_kind) for [[my](kin_of) [brother](relation)](person>who_is)
      Please print [Budget 2026](file_name) and [Notes v2](file_name) at [6am](when)
      just the [first](position) page not the whole thing
      I want the [photo](doc_kind) from [[Eva](kin_of)'s [mum](relation)](person>who_is) on [matte](paper)
      print it
  scan_document:
    names: [SCAN, digitisePage]
    descriptions: [scan a page to a file, make a digital version]
    says: |
      Scan this [passport](doc_kind) to my [tablet](destination)
      make it a [pdf](format) called [car insurance](file_name)
      I need a digital version of this
      [both sides](sides) of the [licence](doc_kind) into [onedrive](destination)
      Can you scan [Zoya](person)'s [drawing](doc_kind) in [colour](colour)?
      save whats on the glass as [tiff](format) not jpeg
      Put this [letter](doc_kind) on the [computer](destination) as [Grandpa 1962](file_name)
      scan the [next](position) page for [[our](kin_of) [accountant](relation)](person>who_is)
  copy_document:
    names: [PHOTOCOPY, duplicatePage]
    descriptions: [photocopy a page, make paper duplicates]
    says: |
      Make [five](copies) copies of this
      photocopy the [permission slip](doc_kind) for [Ola](person) and [Tenzin](person)
      I want another one just like it
      [20](copies) of these [one sided](sides) [grayscale](colour)
      Can you copy this [map](doc_kind) onto [A3](paper)?
      [[my](kin_of) [neighbour](relation)](person>who_is) needs [two](copies) duplicates
      Copy the [bill](doc_kind), the one for 90 dollars
      xerox this on [recycled](paper) paper
  job_cancel:
    names: [ABORT_JOB, killPrint]
    descriptions: [cancel a print job, remove something from the queue]
    says: |
      Stop, that's the wrong file!
      cancel [Chapter Nine](file_name)
      Please drop the [last](position) job [Hugo](person) sent
      i dont need the [flyers](doc_kind) anymore
      Clear whatever's left from [yesterday](when)
      kill the [colour](colour) job from [[my](kin_of) [daughter](relation)](person>who_is)
      Forget the [50](copies) copies
      bin the [second](position) one in the queue
  job_pause:
    names: [HOLD_JOB, suspendPrint]
    descriptions: [pause printing, hold a job for later]
    says: |
      Hang on a moment
      pause for [five minutes](when)
      Hold [Thesis Draft](file_name) until [after dinner](when)
      wait while i load the [envelopes](paper)
      The baby's asleep, don't print until [3pm](when)
      put [selin](person)'s job on hold
      Can you pause the [next](position) one?
      freeze the [brochure](doc_kind) for now
  job_resume:
    names: [CONTINUE_JOB, unpausePrint]
    descriptions: [resume a paused job, carry on printing]
    says: |
      Okay, carry on
      the [photo paper](paper) is in go ahead
      Pick [Reading List](file_name) back up
      finish the other [eight](copies)
      Please continue the [contract](doc_kind) in [two minutes](when)
      unpause [[my](kin_of) [husband](relation)](person>who_is)'s stuff
      Keep going, just use [black](colour)
      resume from the [fourth](position) page
  queue_show:
    names: [LIST_JOBS, whatsPrinting]
    descriptions: [see waiting and finished jobs, check on a print job]
    says: |
      What's waiting to print?
      is [Seating Plan](file_name) done
      Show me what [Kai](person), [Rania](person) and [Jo](person) printed [this week](when)
      did the [invoice](doc_kind) come out
      Which job is [next](position)?
      anything from [[[my](kin_of) [son](relation)](kin_of>who_is)'s [friend](relation)](person>who_is)
      Did the scan reach [iCloud](destination)?
      jobs since [noon](when)
  supplies_check:
    names: [INK_LEVEL, paperLeft]
    descriptions: [check ink or paper levels, ask what is running low]
    says: |
      How much [magenta](colour) is left?
      are we out of [letter](paper) paper
      Is there enough ink for [forty](copies) [postcards](doc_kind)?
      toner level
      Will the [black](colour) last [till Friday](when)?
      [yellow](colour) and [cyan](colour) low?
      What's in the tray?
      any [labels](paper) loaded
  printer_trouble:
    names: [HELP_OTHER, fixProblem]
    descriptions: [get help with any printer problem, ask a general printer question]
    says: |
      It's jammed again
      why are my [photos](doc_kind) streaky
      What does error 49 mean?
      it wont pull in [thick card](paper)
      It's been squeaking since [Sunday](when)
      [duplex](sides) comes out upside down
      Why can't [Irina](person) open the [PDF](format)?
      [red](colour) looks washed out
  who_is:
    names: [GET_USER, householdLookup]
    descriptions: [identify a person by relationship, find which user is meant]
