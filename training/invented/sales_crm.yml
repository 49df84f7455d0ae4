slots:
  account: {questions: ["Which company?", "What account is it?"], values: [Vantara, Kobayashi Tools, Redfern Group, Sol Energia]}
  contact: {questions: ["Which contact?", "Who is the person at the customer?"], values: [Meera Pillai, Jonas, Abdou Sarr, Ms Whitlock]}
  job_title: {questions: ["What is their job title?", "Which position, such as CFO or buyer?"], values: [plant manager, VP Ops, founder, head of legal]}
  deal: {questions: ["What is the deal called?", "Which opportunity?"], values: [Fleet Upgrade, EMEA rollout, "Renewal 27", Pilot Two]}
  amount: {questions: ["What is it worth?", "Deal value?"], values: ["45k", "$8,200", two million, "€130,000"]}
  stage: {questions: ["Which stage should it be in?", "What pipeline stage, such as proposal or negotiation?"], values: [qualified, demo, contract sent, discovery]}
  old_stage: {questions: ["Which stage is it leaving?", "What stage was it in before?"], values: [prospecting, trial, legal review, proposal]}
  rep: {questions: ["Which salesperson should own it?", "Whose deals, such as my or a rep's name?"], values: [Tamsin, Diego, Wei Ling, Babak]}
  old_rep: {questions: ["Who owned it before?", "Which rep is giving it up?"], values: [Carl, Fatou, Henrik, Rosalind]}
  industry: {questions: ["Which industry?", "What sector?"], values: [logistics, biotech, mining, hospitality]}
  period: {questions: ["For what period?", "When?"], values: [Q3, this month, last year, "31 March"]}
  sort: {questions: ["Which ranking word, such as biggest or oldest?", "How should they be ordered?"], values: [smallest, hottest, latest, top]}
  note: {questions: ["What should be noted?", "What is the comment or reason?"], values: [they want a longer trial, budget is frozen, needs board approval, price was too high]}
intents:
  deal_create:
    names: [NEW_OPPORTUNITY, oppAdd]
    descriptions: [create a deal, add a sales opportunity]
    says: |
      [Norrland Timber](account) might buy about [60k](amount) [next quarter](period)
      new opp called [Depot Sensors](deal), start it at [discovery](stage)
      got a live one, put it in the pipe
      open a [$12,500](amount) deal with [the [COO](job_title) of [Zenko](account)](contact>contact_get)
      set up [Phase Three](deal) for [Lucinda](rep)
  deal_stage_set:
    names: [MOVE_STAGE, oppAdvance]
    descriptions: [move a deal to another stage, update pipeline position]
    says: |
      [Campus Licences](deal) from [demo](old_stage) to [proposal](stage)
      bump [the [Ibex](account) deal](deal>deal_search) to [negotiation](stage)
      back to [qualification](stage), it never belonged in [contracting](old_stage)
      nudge it along one step
      [Atlas Refresh](deal) is past [evaluation](old_stage) now
  deal_won:
    names: [CLOSE_WON, markSigned]
    descriptions: [mark a deal as won, record a sale]
    says: |
      [Pemberton](account) signed!!
      ink's dry on [Nordic Expansion](deal), [210k](amount)
      we got it
      [Aziz Karimov](contact) sent the PO so book it for [June](period)
      [[my](rep) [biggest](sort) deal](deal>deal_search) just came in
  deal_lost:
    names: [CLOSE_LOST, markDead]
    descriptions: [mark a deal as lost, record a failed sale]
    says: |
      [Halden Marine](account) is dead, [they went with a competitor](note)
      write off [Kiosk Trial](deal) because [our champion left](note)
      its a no from them
      kill [the [30k](amount) one with [Grace Mutua](contact)](deal>deal_search)
      [Orsini](account) and [Blue Fig](account) both walked
  deal_search:
    names: [LIST_OPPS, pipeline_query]
    descriptions: [find deals, list opportunities that match]
    says: |
      [my](rep) [largest](sort) open deals
      what's [Takumi](rep) got in [negotiation](stage)
      [pharma](industry) or [aerospace](industry) over [100k](amount), not retail
      anything cooking with [Dunmore](account)
      show the board
  forecast:
    names: [SUM_PIPELINE, revenueTotal]
    descriptions: [total up expected sales, get a revenue forecast]
    says: |
      where will we land in [Q4](period)
      is [Noemi](rep) going to hit [half a million](amount) [this year](period)
      total value sitting at [proposal](stage)
      are we making quota
      projected [telecoms](industry) revenue [H1](period)
  reassignOwner:
    names: [TRANSFER_ACCOUNT, chg_owner]
    descriptions: [give an account or deal to another rep, change ownership]
    says: |
      [Sunil](rep) gets [Corvid Systems](account) from [Petra](old_rep)
      all of [Malik](old_rep)'s [insurance](industry) accounts to [Eun-ji](rep)
      give [me](rep) [the [oldest](sort) deal in [trial](stage)](deal>deal_search)
      [Greg](old_rep) quit, redistribute
      [Server Swap](deal) needs a new owner
  contact_add:
    names: [CREATE_LEAD, newperson]
    descriptions: [add a contact, save a new lead]
    says: |
      met [Yasmin Toure](contact), [procurement lead](job_title) at [Agrivo](account)
      save [Bartek](contact) and [Lien Pham](contact) under [Oakline](account)
      got a business card to enter
      [Hollis & Co](account) has a new [CTO](job_title), add her
      lead: [Ramon Cruz](contact) [shipping](industry)
  contact_get:
    names: [FIND_CONTACT, whoDoWeKnow]
    descriptions: [look up a contact, identify a person at a customer]
    says: |
      who do we know at [Lumera](account)
      [finance director](job_title) for [Teague Bros](account)?
      pull up [Sigrid Aas](contact)
      who's the [decision maker](job_title) on [[Paolo](rep)'s [newest](sort) deal](deal>deal_search)
      whats that guy's name again
  note_log:
    names: [ADD_COMMENT, activityNote]
    descriptions: [add a note to a record, log a comment]
    says: |
      on [Castellan](account) put [security review starts soon](note)
      [prefers annual billing](note), thats for [Dina Haddad](contact)
      record that [the [buyer](job_title) at [Frostco](account)](contact>contact_get) [hates the new pricing](note)
      [Warehouse Pilot](deal) comment [close to signing](note)
      let me write up that visit
