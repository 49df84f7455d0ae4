slots:
  visa_type:
    questions: ["Which visa category does the person want or ask about?", "What type of permit?"]
    values: [student, skilled worker, "H-1B", digital nomad]
  current_visa:
    questions: ["Which visa is being given up?", "What status are you switching from?"]
    values: [visitor, au pair, "J-1", seasonal]
  applicant:
    questions: ["Who is applying?", "Whose case is it?"]
    values: [Amir Rahimi, Lucia Paz, Tenzin, Mr Boateng]
  relation:
    questions: ["How are they related, such as spouse or child?", "Which word gives the relationship?"]
    values: [spouse, stepson, mother, employee]
  sponsor:
    questions: ["Who is the sponsor?", "Which employer, school or person backs the application?"]
    values: [Nordwind GmbH, City University, Helen Park, Tata Steel]
  nationality:
    questions: ["What is the applicant's citizenship?", "Which country are they from?"]
    values: [Brazilian, Nepal, Kenyan, Ukraine]
  document:
    questions: ["Which document?", "What paper is it about?"]
    values: [birth certificate, payslips, diploma, tenancy agreement]
  case_number:
    questions: ["Case number?", "What reference is on your letter?"]
    values: ["IM-448201", "GWF0672", "2026/118", "A99-310"]
  office:
    questions: ["Which office?", "In what city will you attend?"]
    values: [Croydon, Lyon, downtown branch, Auckland]
  when:
    questions: ["When?", "What date and time?"]
    values: ["6 May at 9am", next Monday, in June, tomorrow afternoon]
  duration:
    questions: ["For how long?", "Length of stay?"]
    values: ["90 days", two years, six weeks, one semester]
  grounds:
    questions: ["For what reason?", "On what grounds is the request made?"]
    values: [my contract was extended, I am in hospital, the officer ignored my evidence, my course starts soon]
intents:
  visa_apply:
    names: [START_APPLICATION, newVisa]
    descriptions: [apply for a visa, begin a new application]
    says: |
      I want to bring [my [wife](relation)](applicant>related_person) over from [Pakistan](nationality)
      [work](visa_type) permit for [Jin Seo](applicant), backed by [Helios Energy](sponsor)
      id like to move here
      [Colombian](nationality), need a [tourist](visa_type) visa for [3 weeks](duration)
      open a [dependant](visa_type) file for [[Olena](applicant)'s [son](relation)](applicant>related_person)
  visa_extend:
    names: [RENEW_PERMIT, stayLonger]
    descriptions: [extend a current visa, ask to stay longer]
    says: |
      need [six more months](duration) because [my thesis is delayed](grounds)
      mine runs out soon and i dont want to leave
      renew [Gustavo](applicant)'s [residence](visa_type) permit
      [Acme Foods](sponsor) is keeping me [another year](duration)
      prolong [our [nanny](relation)](applicant>related_person)'s stay until [December](when)
  visa_switch:
    names: [CHANGE_STATUS, convertVisa]
    descriptions: [change to another visa category, switch immigration status]
    says: |
      go from [student](current_visa) to [graduate](visa_type)
      want a [partner](visa_type) visa in place of my [working holiday](current_visa) one
      [F-1](current_visa) no longer fits since [I got a job offer](grounds)
      im in the wrong category
      move [Thandeka](applicant) onto [entrepreneur](visa_type) not investor
  case_status:
    names: [TRACK_APPLICATION, anyDecision]
    descriptions: [check an application's progress, ask if there is a decision]
    says: |
      any decision on [IM-70233](case_number)
      its been forever and nothing
      has [my [father](relation)](applicant>related_person) been approved
      where are you with [the file for [my [brother](relation)](applicant>related_person)](case_number>case_status)
      progress [Minh Tran](applicant) [asylum](visa_type)
  case_withdraw:
    names: [CANCEL_APPLICATION, pullCase]
    descriptions: [withdraw an application, stop a case]
    says: |
      close [B7741](case_number), [we decided to stay home](grounds)
      not coming after all
      pull [the application sponsored by [Redwood College](sponsor)](case_number>case_status)
      [Yosef](applicant) no longer wants the [transit](visa_type) visa
      stop processing and return my [passport](document)
  case_appeal:
    names: [CHALLENGE_REFUSAL, appealDecision]
    descriptions: [appeal a refusal, contest a decision]
    says: |
      you turned me down but [my income was miscalculated](grounds)
      contest [2025/9904](case_number)
      this is unfair i want it looked at again
      fight [[my [cousin](relation)](applicant>related_person)'s [visitor](visa_type) case](case_number>case_status)
      review for [Adaeze](applicant) as [the interpreter made mistakes](grounds)
  doc_submit:
    names: [UPLOAD_EVIDENCE, sendPapers]
    descriptions: [hand in a document, add evidence to a case]
    says: |
      here's my [police clearance](document) for [GWF5518](case_number)
      attaching [marriage certificate](document) and [photos](document)
      got the [offer letter](document) from [Siemens](sponsor), add it
      i have the missing papers now
      will drop the [x-ray](document) at [Leeds](office) on [Friday](when)
  faq_requirements:
    names: [WHAT_DO_I_NEED, eligibility]
    descriptions: [ask about requirements, find out who qualifies and what to provide]
    says: |
      do [Canadians](nationality) need a visa for [ten days](duration)
      is a [language test](document) compulsory for [citizenship](visa_type)
      what should i bring
      would [my [grandmother](relation)](applicant>related_person) qualify, shes [Syrian](nationality)
      [retirement](visa_type) visa checklist
  faq_fee:
    names: [VISA_COST, howMuchFee]
    descriptions: [ask about fees, find out the cost of applying]
    says: |
      price of a [5 year](duration) [multiple entry](visa_type)
      is there a charge
      do people from [Ghana](nationality) pay more
      how much to replace a [residence card](document)
      fees for [Ali](applicant) and [Samira](applicant)
  bookBiometrics:
    names: [MAKE_APPOINTMENT, interview_book]
    descriptions: [book an office appointment, arrange fingerprints or an interview]
    says: |
      fingerprints at [Dublin](office) [Tuesday at 11](when)
      i need to see someone in person
      any slot in [Porto](office) or [Braga](office) [next week](when)
      get [Wiremu](applicant) an interview, ref [K20-117](case_number)
      can i come in [first thing tomorrow](when)
  related_person:
    names: [GET_FAMILY_MEMBER, dependant_lookup]
    descriptions: [identify a person by relationship, look up someone's relative or employee]
