slots:
  candidate: {questions: ["Which candidate?", "Who is applying?"], values: [Nadia Karimi, Tom Eze, Li Wen, Marta Sousa]}
  job_title: {questions: ["Which position?", "What job are you hiring for?"], values: [payroll clerk, site manager, UX designer, welder]}
  seniority: {questions: ["What level, such as junior or senior?", "How experienced should they be?"], values: [mid-level, principal, trainee, entry level]}
  skill: {questions: ["Which skill is wanted?", "What must they know?"], values: [Kotlin, bookkeeping, Mandarin, negotiation]}
  employer: {questions: ["Which company have they worked at?", "Past employer?"], values: [Siemens, Tata Steel, Deloitte, Maersk]}
  excluded_employer: {questions: ["Which company is off limits?", "Whose staff should be left out?"], values: [Oracle, Unilever, KPMG, Bosch]}
  city: {questions: ["Where is the job based?", "Which location?"], values: [Lagos, Porto, Leeds, Osaka]}
  salary: {questions: ["What is the pay?", "How much will they earn?"], values: ["55k", "£31,000", "40 dollars an hour", "90000 euros"]}
  when: {questions: ["When?", "What day and time is it set for?"], values: ["Monday at 10", next week, "3 May", tomorrow afternoon]}
  interviewer: {questions: ["Who does the interview?", "Which colleague is involved?"], values: [Bongani, Claire Wu, Mr Sandhu, Ilse]}
  rank: {questions: ["Which ranking word is used, such as best or newest?", "How are applicants picked out?"], values: [best, earliest, weakest, most recent]}
  feedback: {questions: ["What is the feedback?", "What reason should be recorded?"], values: [lacks depth, could not explain the gap, great with clients, wants too much money]}
intents:
  OPEN_VACANCY:
    names: [createJob, req_new]
    descriptions: [advertise a job, open a new position]
    says: |
      we need a [senior](seniority) [accountant](job_title) in [Nairobi](city)
      post an ad for a [forklift driver](job_title) at [£14 an hour](salary)
      headcount got approved, lets hire
      new req [junior](seniority) [analyst](job_title) with [SQL](skill) and [Tableau](skill)
      put a [paralegal](job_title) opening live on [Friday](when)
  CLOSE_VACANCY:
    names: [job_takedown, closeReq]
    descriptions: [stop advertising a job, close a position]
    says: |
      the [receptionist](job_title) role is filled
      pull the [Gdansk](city) ad, not the Warsaw one
      budget's gone, kill it
      stop taking applications for [lead](seniority) [tester](job_title) on [30 June](when)
      we dont want a [copywriter](job_title) any more
  SEARCH_CANDIDATES:
    names: [talent_search, findPeople]
    descriptions: [search for candidates, find people matching criteria]
    says: |
      anyone who knows [Rust](skill) in [Berlin](city)
      ex [Airbus](employer) or [Boeing](employer) people but nobody from [Safran](excluded_employer)
      [strongest](rank) applicants for [buyer](job_title)
      leaving out [Infosys](excluded_employer), show [graduate](seniority) [developers](job_title)
      who's in the talent pool
      [Arabic](skill) speakers happy with [48k](salary)
  BOOK_INTERVIEW:
    names: [interview_create, setupIV]
    descriptions: [arrange an interview, invite a candidate to meet the team]
    says: |
      get [Chidi Obi](candidate) in [Tuesday at 4pm](when) with [Hannah](interviewer)
      interview [the [top](rank) applicant for [chemist](job_title)](candidate>SEARCH_CANDIDATES) [tomorrow](when)
      [Ravi](interviewer) and [Solveig](interviewer) want to meet [Ana Ruiz](candidate)
      have [the manager hiring the [surveyor](job_title)](interviewer>HIRING_MANAGER) see [Kofi](candidate)
      line up a first round
      [Mei](candidate) should meet [whoever runs [Dublin](city) hiring](interviewer>HIRING_MANAGER) on [the 9th at noon](when)
  MOVE_INTERVIEW:
    names: [rescheduleInterview, iv_change]
    descriptions: [change an interview time, rearrange an interview]
    says: |
      [Pavel](candidate) can't make it, try [Thursday 11am](when)
      push [the [Nokia](employer) guy](candidate>SEARCH_CANDIDATES) to [next Monday](when)
      [Imogen](interviewer) is off sick so we need another slot
      can we do it later
      make [Zainab Ali](candidate)'s [2:30](when) instead
  REJECT_CANDIDATE:
    names: [application_decline, turnDown]
    descriptions: [turn down an applicant, end an application]
    says: |
      it's a no for [Greg Holt](candidate), [turned up an hour late](feedback)
      pass on [Yuki](candidate) and [Dario](candidate)
      drop [the [lowest scoring](rank) [cashier](job_title) applicant](candidate>SEARCH_CANDIDATES)
      not a fit
      decline [Femi](candidate) because [he has no work permit](feedback)
  MAKE_OFFER:
    names: [offer_send, hireCandidate]
    descriptions: [offer someone the job, prepare an offer]
    says: |
      offer [Sunita Rao](candidate) [72k](salary) starting [1 March](when)
      lets hire [the woman from [Shopify](employer)](candidate>SEARCH_CANDIDATES)
      [Omar](candidate) gets the [architect](job_title) job
      go in at [$95,000](salary) not 90
      we want her, draw up the paperwork
  ADD_FEEDBACK:
    names: [scorecard_note, logImpression]
    descriptions: [record interview feedback, note an opinion of a candidate]
    says: |
      note on [Elif](candidate): [sharp and asks good questions](feedback)
      [Marcus](interviewer) thought [Thandi](candidate) [seemed underprepared](feedback)
      i have a scorecard to fill in
      for [the [latest](rank) [auditor](job_title) applicant](candidate>SEARCH_CANDIDATES) put [very calm under pressure](feedback)
      [would work well with the team](feedback), add that to [Joao](candidate)
  APPLICATION_STATUS:
    names: [pipeline_query, whereAreWe]
    descriptions: [ask how an application is going, check a candidate's stage]
    says: |
      where are we with [Ingrid Moen](candidate)
      did [Tariq](candidate) accept
      hows the pipeline looking
      has [Beth](interviewer) seen [Nkechi](candidate) yet
      progress on the [Lyon](city) [electrician](job_title)
  HIRING_MANAGER:
    names: [req_owner, whoIsHiring]
    descriptions: [ask who owns a vacancy, find the hiring manager]
    says: |
      who owns the [data engineer](job_title) req
      whose vacancy is this
      decision maker for [Madrid](city) roles
      is [Kenji](interviewer) the one hiring the [intern](job_title)
      who signs off [executive](seniority) hires
