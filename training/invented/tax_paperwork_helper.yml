slots:
  party:
    questions: ["Which person is it?", "Who should get it, send it or be listed?"]
    values: [Naveen, Claire Dubois, Sipho, Hye-jin Lim]
  of_whom:
    questions: ["Whose adviser or family member?", "Who is that person attached to?"]
    values: [my, our, her, Gideon]
  standing:
    questions: ["What is their job or relationship, such as accountant or wife?", "In what role is the person known?"]
    values: [accountant, wife, employer, stepdaughter]
  memo:
    questions: ["What is it about?", "What is the note or reason?"]
    values: [check the March figures, a desk for the spare room, one page is missing, sign the back sheet]
  filer:
    questions: ["Who is it for, such as me or us?", "Whose taxes or papers are they?"]
    values: [me, my, I, our, the business]
  period:
    questions: ["For what date, time or period?", "When?"]
    values: [last year, "April 5th", "Monday at 11am", in two weeks]
  figure:
    questions: ["What is asked, such as how much or deadline?", "Which piece of information is wanted?"]
    values: [how much, deadline, limit, rate]
  tax_action:
    questions: ["What does the user want to do with it?", "Which verb names the step?"]
    values: [claim, declare, amend, keep]
  qualifier:
    questions: ["Which adjective applies?", "How is it described?"]
    values: [late, foreign, joint, original]
  paper:
    questions: ["What type of document?", "Which piece of paperwork?"]
    values: [payslip, invoice, pension statement, mileage log]
  tax_topic:
    questions: ["Which tax subject?", "What kind of income or spending does it concern?"]
    values: [rental income, childcare costs, selling shares, tips]
  issuer:
    questions: ["Which company issued it?", "What organisation is it from?"]
    values: [Staples, Aviva, Oxfam, Brightside Dental]
  folder_name:
    questions: ["What is the folder called or for?", "Which name is on the folder?"]
    values: [medical, side gig, Elm Street, Sort Later]
  file_format:
    questions: ["In which form, such as PDF or printout?", "What format is wanted?"]
    values: [PDF, printout, spreadsheet, scan]
intents:
  faq_tax:
    names: [TAX_QUESTION, askAboutTax]
    descriptions: [ask a general tax question, find out a tax rule]
    says: |
      [How much](figure) can you [deduct](tax_action) for [working from home](tax_topic)?
      [penalty](figure) to [file](tax_action) a [late](qualifier) [return](paper)
      What's the [threshold](figure) to [declare](tax_action) [occasional](qualifier) [online selling](tax_topic)?
      [limit](figure) to [claim](tax_action) [unpaid](qualifier) [tuition fees](tax_topic) for [last year](period)
      What [rate](figure) do [I](filer) [pay](tax_action) on [foreign](qualifier) [dividends](tax_topic)?
      [deadline](figure) to [amend](tax_action) a [joint](qualifier) [return](paper)
  faq_records:
    names: [PAPERWORK_RULES, whatToKeep]
    descriptions: [ask which papers are needed, question on keeping records]
    says: |
      [How long](figure) should [I](filer) [keep](tax_action) [old](qualifier) [receipts](paper) for [home repairs](tax_topic)?
      [how many](figure) [recent](qualifier) [payslips](paper) to [prove](tax_action) [overtime](tax_topic)
      Is it OK to [shred](tax_action) [original](qualifier) [invoices](paper)? They're in a Nike box
      [fee](figure) to [replace](tax_action) a [lost](qualifier) [tax certificate](paper)
      [How many](figure) [signed](qualifier) [forms](paper) do you [submit](tax_action) for [an inheritance](tax_topic)?
  folderCreate:
    names: [NEW_FOLDER, mkfolder]
    descriptions: [make a folder for papers, start a new folder]
    says: |
      Make [me](filer) a new folder
      start a [charity](folder_name) folder for [this tax year](period)
      [We](filer) need a folder called [Beach Cottage](folder_name)
      set up a folder with a note to [ask Lena about the missing months](memo)
      Can you create a [freelance](folder_name) folder that [[my](of_whom) [bookkeeper](standing)](party>resolve_party) can use?
  folderDelete:
    names: [REMOVE_FOLDER, trashfolder]
    descriptions: [delete a folder, throw a folder away]
    says: |
      Get rid of this folder
      [i](filer) dont need the [old car](folder_name) folder now
      Delete the folder [Bruno](party) made [yesterday at 3pm](period)
      bin [our](filer) [duplicates](folder_name) folder [in 30 days](period)
      Remove the [empty](qualifier) folder, not the big one
  doc_save:
    names: [UPLOAD_PAPER, fileAway]
    descriptions: [store a document, put a paper in a folder]
    says: |
      Save this [Office Depot](issuer) [receipt](paper) for [a new printer and some ink](memo)
      put the [scan](file_format) in [my](filer) [expenses](folder_name) folder
      Here's a [bill](paper) from [February 9th](period), note that [half of it was personal](memo)
      file the [letter](paper) from [[our](of_whom) [tenant](standing) [Abebe](party)](party>resolve_party) in the folder
      Keep this [photo](file_format) for [the farm](filer) with a note to [send the [lease](paper) to [Moira](party)](memo>doc_send)
      got another one for the pile
  doc_find:
    names: [SEARCH_PAPERS, whereIsIt]
    descriptions: [find a saved document, show stored papers]
    says: |
      Where's [my](filer) [latest](period) [Prudential](issuer) [statement](paper)?
      whats in the folder
      Find the [receipt](paper) for [fixing the van in Leeds](memo) from [last October](period)
      did [[mum](standing)](party>resolve_party) upload anything on [care home fees](tax_topic)
      Show [our](filer) [invoices](paper) and [contracts](paper) in the [bakery](folder_name) folder
  doc_send:
    names: [SHARE_PAPERS, forwardDocs]
    descriptions: [send documents to someone, share a folder]
    says: |
      Send the folder to [[my](of_whom) [accountant](standing) [Rekha](party)](party>resolve_party) [tomorrow at 9am](period)
      give [Jonas](party) and [Mirela](party) a [PDF](file_format) of [our](filer) [return](paper)
      Share the [donations](folder_name) folder with [[Ali](of_whom)'s [lawyer](standing)](party>resolve_party) saying [these are the final numbers](memo)
      [[my](of_whom) [ex](standing)](party>resolve_party) needs a [hard copy](file_format) by [Friday noon](period)
      Forward the [spreadsheet](file_format) to [Tomoko Arai](party) to [double check the totals](memo)
  doc_request:
    names: [CHASE_PAPERS, askForDoc]
    descriptions: [ask someone for a missing document, chase paperwork]
    says: |
      Ask [[my](of_whom) [boss](standing)](party>resolve_party) for the [wage summary](paper) by [the 20th](period)
      chase [Vanguard](issuer) for [my](filer) [annual](qualifier) [statement](paper)
      Nudge [Ewan](party), [Fatou](party) and [Gil](party) to [dig out their travel tickets](memo)
      get [[his](of_whom) [landlady](standing)](party>resolve_party) to [upload the [rent book](paper) to the [flat](folder_name) folder](memo>doc_save)
      Still waiting on that [form](paper), can you ask again?
  add_dependant:
    names: [LIST_FAMILY_MEMBER, claimPerson]
    descriptions: [add a dependant to the return, list someone the user supports]
    says: |
      Put [[our](of_whom) [baby](standing) [Amaya](party)](party>resolve_party) on the [return](paper)
      [i](filer) have supported [[grandma](standing)](party>resolve_party) since [January](period)
      Add [Theo](party) and [Nia](party) as dependants for [us](filer)
      theres one more child to count
      List [[Rosa](of_whom)'s [father](standing)](party>resolve_party) and note that [he moved in after his operation](memo)
  bookAdviser:
    names: [GET_APPOINTMENT, talk_to_expert]
    descriptions: [book time with a tax adviser, get help from a person]
    says: |
      Book [me](filer) in [Wednesday at 2:15pm](period) about [a scary letter from the tax office](memo)
      can [we](filer) see [Mr Lindqvist](party) [next friday morning](period)
      [I](filer) need [30 minutes](period) with someone to [ask the [rate](figure) on [crypto gains](tax_topic)](memo>faq_tax)
      real person please
      An appointment for [them](filer) to [go over last year's mistakes](memo) at [4 pm today](period)
  resolve_party:
    names: [WHO_LOOKUP, findContact]
    descriptions: [find a person from their role, see who is on file]
    says: |
      Who's [my](of_whom) [adviser](standing)?
      who is down as [Kiran](of_whom)'s [spouse](standing)
      Show [our](of_whom) [preparer](standing) [Dolores](party)
      find the [executor](standing)
      Is [Anton Weiss](party) on file?
