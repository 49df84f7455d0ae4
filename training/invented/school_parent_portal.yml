slots:
  pupil:
    questions: ["Which child?", "Who is the pupil?"]
    values: [Isla, Mohammed, Chen Yu, Tiago]
  teacher:
    questions: ["Which member of staff?", "Who is the teacher?"]
    values: [Mrs Okoro, Mr Lindqvist, Miss Tran, Dr Shah]
  collector:
    questions: ["Who is picking the child up?", "Which adult will collect?"]
    values: [Maureen, Sergio Diaz, Auntie Bola, Hamish]
  subject:
    questions: ["Which school subject?", "For what lesson?"]
    values: [maths, French, biology, history]
  club:
    questions: ["Which club?", "What after-school activity?"]
    values: [chess, netball, choir, robotics]
  trip:
    questions: ["Where is the school trip going?", "Which outing?"]
    values: [Science Museum, York, aquarium, Hadrian's Wall]
  work:
    questions: ["What kind of work, such as test or homework?", "Which word names the piece of schoolwork?"]
    values: [test, homework, essay, project]
  status:
    questions: ["Which state, such as overdue or unpaid?", "Which word says whether it has been dealt with?"]
    values: [overdue, unpaid, missing, completed]
  rank:
    questions: ["Which ranking word, such as latest or lowest?", "Which one in order?"]
    values: [latest, lowest, next, best]
  when:
    questions: ["When?", "Which day, time or period?"]
    values: [today, "Thursday at 3:30", last term, two days]
  reason:
    questions: ["What is the reason?", "Why is the child away or late?"]
    values: [she has a fever, he's at the dentist, the car broke down, a family funeral]
  amount:
    questions: ["How much money?", "What sum?"]
    values: ["£20", ten dollars, "12.50", "$35"]
  relation:
    questions: ["What are they to someone, such as son or tutor?", "Which relationship or role describes the person?"]
    values: [son, grandmother, form tutor, childminder]
  relation_of:
    questions: ["Whose relative or teacher?", "Through whom is the person described?"]
    values: [my, our, Evie, Rohan]
intents:
  REPORT_ABSENCE:
    names: [offSchool, attendance_absent]
    descriptions: [say a child will be absent, report a day off school]
    says: |
      [Amelia](pupil) won't be in [today](when), [she's been sick all night](reason)
      [[my](relation_of) [son](relation)](pupil>person_lookup) is staying home
      Keep [Zayd](pupil) and [Maryam](pupil) off the register on [Friday](when) for [a family wedding](reason)
      sick day
      Let [Mr Boateng](teacher) know [Kit](pupil) is off for [three days](when)
      [noa](pupil) will miss [PE](subject) and [drama club](club) because [she's twisted her ankle](reason)
      No school for [[our](relation_of) [daughter](relation)](pupil>person_lookup) [tomorrow](when)
  REPORT_LATE:
    names: [runningBehind, attendance_tardy]
    descriptions: [say a child will be late, report a late arrival]
    says: |
      [Jonas](pupil) will be there at [9:30](when), [we overslept](reason)
      running behind sorry
      We'll be [twenty minutes](when) late as [the road is flooded](reason)
      [precious](pupil) is coming in after [the optician](reason)
      Tell [[Ada](relation_of)'s [teacher](relation)](teacher>person_lookup) we're on our way
      [Ren](pupil) and [Hana](pupil) will miss the start of [english](subject)
      Hold the [spelling test](work), [Cormac](pupil) is nearly there
  attendance_query:
    names: [SHOW_ABSENCES, daysMissed]
    descriptions: [ask about attendance, see absences and late marks]
    says: |
      How many days has [Luis](pupil) missed [this term](when)?
      did she get there ok
      Was [[my](relation_of) [stepson](relation)](pupil>person_lookup) in [geography](subject) [yesterday](when)?
      any [unexplained](status) absences
      When was [Odette](pupil)'s [last](rank) late mark?
      has [bao](pupil) been turning up to [orchestra](club)
      Did [Ms Ferreira](teacher) mark him present?
  grades_query:
    names: [GET_MARKS, howAreTheyDoing]
    descriptions: [see grades, ask how a child did]
    says: |
      What did [Priyanka](pupil) get on her [[chemistry](subject) exam](work)?
      report card
      What's [Eli](pupil)'s [weakest](rank) subject?
      hows [[my](relation_of) [granddaughter](relation)](pupil>person_lookup) doing in [art](subject) and [spanish](subject)
      Show me the [latest](rank) marks from [Mr Kowalczyk](teacher)
      did [tane](pupil) pass [monday](when)'s [quiz](work)
      Has the [graded](status) [coursework](work) beaten his target of 70?
  homework_query:
    names: [WHATS_DUE, listAssignments]
    descriptions: [see what work is set, ask what is due]
    says: |
      Does [Femi](pupil) have any [homework](work) [tonight](when)?
      anything [overdue](status) for [sasha](pupil) or [lev](pupil)
      When is the [[history](subject) project](work) due?
      he says he has nothing to do, true?
      What did [Miss Delgado](teacher) set for [the holidays](when)?
      [next](rank) [[physics](subject) assignment](work)
      List [Wiremu](pupil)'s [unfinished](status) [worksheets](work)
  bookMeeting:
    names: [SEE_TEACHER, conference_schedule]
    descriptions: [arrange to meet a teacher, book a parent meeting]
    says: |
      I'd like to see [Mrs Abara](teacher) on [Tuesday at 4](when)
      parents evening slot
      Book me in with [[[my](relation_of) [daughter](relation)](relation_of>person_lookup)'s [form tutor](relation)](teacher>person_lookup)
      can i have [15 minutes](when) about [Jaden](pupil)'s [algebra](subject)
      Get me the [earliest](rank) time with [Mr Roy](teacher) and [Ms Haddad](teacher)
      need a word with [[Suri](relation_of)'s [coach](relation)](teacher>person_lookup) about [hockey](club)
      Can we sit down and go over the [mock exam](work)?
  payFees:
    names: [MAKE_PAYMENT, account_topup]
    descriptions: [pay the school, top up a child's account]
    says: |
      Put [£15](amount) on [Niamh](pupil)'s lunch account
      settle everything [outstanding](status)
      Pay [forty dollars](amount) for the [Washington](trip) trip
      top up [ola](pupil), [kuba](pupil) and [zosia](pupil) by [10](amount)
      Here's the money for [judo](club) [next term](when)
      let me clear what i owe
      Cover the [oldest](rank) [unpaid](status) bill
  consent_give:
    names: [SIGN_SLIP, allowTrip]
    descriptions: [give permission for a trip, sign a consent form]
    says: |
      [Arlo](pupil) can go to the [planetarium](trip) on [the 12th](when)
      yes from me where do i sign
      Sign the slip for [Stonehenge](trip)
      [[my](relation_of) [twins](relation)](pupil>person_lookup) are allowed on the [farm](trip) visit
      I'm fine with [Mr Yilmaz](teacher) taking [Deniz](pupil) to [Paris](trip)
      approve all the [unsigned](status) forms
      Permission granted for the [geology](subject) day at [Cheddar Gorge](trip)
  club_enrol:
    names: [JOIN_ACTIVITY, signUpClub]
    descriptions: [sign a child up for a club, join an activity]
    says: |
      Sign [Imogen](pupil) up for [gymnastics](club) on [Wednesdays](when)
      [kenzo](pupil) wants to do [coding](club) and [pottery](club)
      Get her into something after school
      put [[my](relation_of) [nephew](relation)](pupil>person_lookup) in [Miss Avery](teacher)'s [gardening](club) group
      A place in [debate](club), not football, for [Thabo](pupil) please
      enrol both kids in [breakfast club](club) from [september](when)
      Add [Lucia](pupil) and [Mateo](pupil) to the [next](rank) [swimming](club) block
  pickup_change:
    names: [AUTHORISE_COLLECTOR, whoCollects]
    descriptions: [say who will collect a child, change pickup arrangements]
    says: |
      [[My](relation_of) [mother](relation)](collector>person_lookup) is getting [Poppy](pupil) [today](when)
      [Dariusz](collector) will fetch [ania](pupil) after [ballet](club)
      Someone else is doing the school run
      [Yusuf](pupil) is going home with [[Archie](relation_of)'s [dad](relation)](collector>person_lookup)
      Allow [Renee Baptiste](collector) and [Koji](collector) to collect on [Mondays](when)
      [[our](relation_of) [nanny](relation)](collector>person_lookup) will meet the coach back from the [zoo](trip)
      Tell [Mrs Gill](teacher) it's [Fernanda](collector) at [3:15](when), not me
  person_lookup:
    names: [GET_RELATED_PERSON, whoIsThat]
    descriptions: [identify a person by relationship or role, work out who is meant]
