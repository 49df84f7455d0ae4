slots:
  course: {questions: ["Which course?", "What class is meant?"], values: ["BIO 204", Linear Algebra, Medieval Japan, "CS50"]}
  dropped_course: {questions: ["Which course is being given up?", "What class do you want to leave?"], values: ["ECON 110", Latin II, Fluid Mechanics, Intro to Film]}
  subject: {questions: ["Which field of study?", "What department or major?"], values: [anthropology, nursing, civil engineering, linguistics]}
  instructor: {questions: ["Who teaches it?", "Which professor?"], values: [Dr Mbeki, Professor Ito, Halvorsen, Ana Beltran]}
  term: {questions: ["Which term?", "For what semester?"], values: ["Fall 2026", summer session, next year, Michaelmas]}
  weekday: {questions: ["On which weekday?", "What day does it meet?"], values: [Mondays, Thursday, weekends, Wed]}
  mode: {questions: ["How is it taught, such as online or in person?", "Which teaching format?"], values: [remote, on campus, self-paced, blended]}
  document: {questions: ["Which document, such as transcript or diploma?", "What paperwork is needed?"], values: [degree certificate, grade report, proof of study, visa letter]}
  copies: {questions: ["How many copies?", "Number of copies?"], values: ["4", one, five, a couple]}
  send_to: {questions: ["Where should it be sent?", "Who receives the document?"], values: [Deloitte, "admit@northfield.example", Uppsala University, "12 Birch Close"]}
  reason: {questions: ["What is the reason?", "Why are you asking?"], values: [I am having surgery, my funding fell through, I got an internship, the marks were added wrong]}
  grade: {questions: ["Which grade?", "What mark was given?"], values: ["B+", "58", incomplete, distinction]}
intents:
  course_enroll:
    names: [ADD_CLASS, regAdd]
    descriptions: [register for a course, add a class]
    says: |
      get me into [CHEM 301](course) for [spring](term)
      i'll take [the [Tuesday](weekday) seminar with [Okonkwo](instructor)](course>catalog_search)
      [Ethics](course) and [Stats 1](course), both [online](mode)
      grab that last seat for me
      sign me up for [whatever [the lecturer from [Optics](course)](instructor>who_teaches) is running [next term](term)](course>catalog_search)
  course_drop:
    names: [REMOVE_CLASS, regDrop]
    descriptions: [drop a course, withdraw from one class]
    says: |
      cant cope with [Organic Chemistry](dropped_course) anymore
      take [HIST 220](dropped_course) off my schedule because [it clashes with work](reason)
      I want out of [my [Friday](weekday) [physics](subject) lab](dropped_course>catalog_search)
      one class too many, need to shed one
      ditch [Tort](dropped_course) and [Logic](dropped_course) [this semester](term)
  course_swap:
    names: [EXCHANGE_CLASS, regSwitch]
    descriptions: [exchange one course for another, switch classes]
    says: |
      [Ceramics](course) instead of [Printmaking](dropped_course)
      move me from [MATH 151](dropped_course) to [MATH 141](course), [it's too fast for me](reason)
      trade [Swahili 2](dropped_course) for [something [hybrid](mode) in [sociology](subject)](course>catalog_search)
      can i change sections
      rather be in [Game Theory](course) than my current elective
  catalog_search:
    names: [FIND_COURSES, browseClasses]
    descriptions: [search the course catalogue, find classes by their details]
    says: |
      [evening](mode) [philosophy](subject) classes
      what's [Dr Farouk](instructor) offering in [winter quarter](term)
      anything on [Mondays](weekday) or [Wednesdays](weekday), not fridays
      need an easy elective
      is [Marine Ecology](course) running [in person](mode)
  who_teaches:
    names: [GET_INSTRUCTOR, course_prof_query]
    descriptions: [ask who teaches a course, identify an instructor]
    says: |
      who's got [PSY 101](course) [this fall](term)
      is it still [Lindgren](instructor) for [Topology](course)
      lecturer for [the [Thursday](weekday) [geology](subject) class](course>catalog_search)
      whose class is that
      [Sanskrit I](course) prof?
  orderDocument:
    names: [REQUEST_RECORDS, doc_issue]
    descriptions: [order an official document, have records sent]
    says: |
      [three](copies) [transcripts](document) to [McGill](send_to)
      my landlord wants an [enrolment letter](document)
      send my [diploma](document) to [hr@tessel.example](send_to) as [I start there next month](reason)
      [2](copies) of the [grade report](document) for [Spring 2025](term)
      need something official with a stamp
      [the Korean embassy](send_to) is asking for my [degree certificate](document)
  grade_view:
    names: [SHOW_MARKS, myresults]
    descriptions: [see grades, ask for results]
    says: |
      how did i do in [Microeconomics](course)
      gpa
      has [Prof Castellanos](instructor) posted marks yet
      did I get an [A](grade) in anything [last semester](term)
      result for [my [online](mode) [accounting](subject) module](course>catalog_search)
  grade_appeal:
    names: [CONTEST_MARK, regrade]
    descriptions: [challenge a grade, ask for a mark to be reviewed]
    says: |
      that [D](grade) in [Anatomy](course) is not fair
      want a remark since [my final essay was never counted](reason)
      [Dr Wu](instructor) gave me [41](grade) but [I was ill during the exam](reason)
      somebody else needs to look at my paper
      dispute [ENG 330](course) [summer](term) [C-](grade)
  LEAVE_OF_ABSENCE:
    names: [pauseStudies, loa_request]
    descriptions: [take time off from studies, suspend enrolment]
    says: |
      [my father is unwell](reason) so i need [next semester](term) off
      can I sit out [autumn](term)
      gap year how
      stepping away from [architecture](subject) for a while, [I'm burned out](reason)
      freeze my studies for [2028](term), [military service](reason)
  faq_registrar:
    names: [GENERAL_QUERY, policyInfo]
    descriptions: [any other question about university rules, general registrar information]
    says: |
      what counts as full time
      does a [W](grade) show on the [transcript](document)
      how many credits for a minor in [French](subject)
      when is the add drop deadline for [Lent term](term)
      where is your office
