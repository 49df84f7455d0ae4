slots:
  student:
    questions: ["Which pupil?", "Whose record is it?"]
    values: [Aaliyah, Tomasz K, Nguyen Bao, Freya Scott]
  excluded_student:
    questions: ["Who should be left out?", "Which pupil is the exception?"]
    values: [Omar, Lucy P, Hamish, Chiara]
  class_group:
    questions: ["Which class?", "What teaching group is meant?"]
    values: ["7B", "period 3", "Year 10", Owls]
  subject:
    questions: ["Which school subject?", "What discipline is being taught?"]
    values: [geography, Latin, physics, art]
  work_type:
    questions: ["What kind of work, such as quiz or essay?", "Which noun names the type of assessment?"]
    values: [quiz, essay, worksheet, presentation]
  title:
    questions: ["What is the assignment called?", "Title of the piece of work?"]
    values: [Fractions Review, My Family Tree, Forces and Motion, The Tudors]
  mark:
    questions: ["What grade should be recorded?", "Which score did they earn?"]
    values: ["B+", "17/20", "64%", merit]
  old_mark:
    questions: ["What grade was there before?", "Which score is being replaced?"]
    values: ["C-", "11", "58%", fail]
  date:
    questions: ["Which day?", "What date applies?"]
    values: [Thursday, "12 May", last week, after half term]
  rank:
    questions: ["Which ranking word, such as highest or worst?", "Which end of the results is wanted?"]
    values: [highest, weakest, top, bottom]
  comment:
    questions: ["What should the remark say?", "What feedback is given?"]
    values: [needs to show working, a real pleasure to teach, rushes the ending, much more focused lately]
intents:
  enter_grade:
    names: [RECORD_MARK, gradeAdd]
    descriptions: [record a new grade, give a pupil a score]
    says: |
      [Mateo](student) got [18/25](mark) on the [algebra](subject) [quiz](work_type)
      [A-](mark) for [Zainab](student) and [Ruth](student)
      everyone in [8C](class_group) gets a [pass](mark) except [Kieran](excluded_student)
      got a pile of marks to put in
      give [the kid with the [best](rank) [poster](work_type)](student>rank_students) a [distinction](mark)
      [ivan](student) [72](mark) [Cell Division](title)
  amend_grade:
    names: [CHANGE_MARK, gradeFix]
    descriptions: [correct an existing grade, replace one score with another]
    says: |
      bump [Sofia](student) from [B](old_mark) to [B+](mark)
      should be [45](mark), I typed [54](old_mark)
      that [zero](old_mark) on [Jamal](student)'s [homework](work_type) is wrong
      regrade [Anh](student) to [88%](mark) on [the one due [Monday](date)](title>list_work)
      oops wrong score
  show_grades:
    names: [GET_MARKS, student_results_query]
    descriptions: [look up grades, see how a pupil or class did]
    says: |
      how is [Esme](student) doing in [French](subject)
      pull up [9A](class_group) for [Romeo and Juliet Act 2](title)
      what did [Dev](student) get on [[yesterday](date)'s [test](work_type)](title>list_work)
      all the [chemistry](subject) scores apart from [Nils](excluded_student) and [Ayo](excluded_student)
      open my markbook
  classAvg:
    names: [GET_AVERAGE, stats_mean]
    descriptions: [work out an average, ask for a class's mean score]
    says: |
      mean for [period 5](class_group)
      whats the typical score on the [midterm](work_type) without [Hana](excluded_student)
      average on [the [history](subject) [essay](work_type) from [March](date)](title>list_work)
      how did they do overall
      [Year 6](class_group) [spelling](subject) avg
  rank_students:
    names: [WHO_RANKS, topbottom]
    descriptions: [find the best or worst performers, order pupils by result]
    says: |
      who came [top](rank) in [biology](subject)
      [lowest](rank) scorers [11D](class_group)
      apart from [Mei](excluded_student) who did [best](rank) on [Volcanoes](title)
      sort them by result
      who's my [strongest](rank) in [Kestrels](class_group) [this term](date)
  CREATE_ASSIGNMENT:
    names: [set_work, newTask]
    descriptions: [set new work, add an assignment to the gradebook]
    says: |
      new [lab report](work_type) called [Rates of Reaction](title) due [Friday](date)
      [10F](class_group) are getting a [maths](subject) [mock](work_type) on [4 Feb](date)
      add a column
      set [Rivers of Europe](title) for all but [Tariq](excluded_student)
      make it a [project](work_type) not an exam, name it [Build a Bridge](title)
  EXTEND_DEADLINE:
    names: [give_extension, moveDue]
    descriptions: [allow more time for work, move a due date]
    says: |
      [Leilani](student) can hand it in [Wednesday](date)
      push [Persuasive Letters](title) back to [next week](date)
      [whoever was off [Tuesday](date)](student>absence_query) has until [the 19th](date)
      they need more time
      let [7E](class_group) have till [tomorrow](date) for the [portfolio](work_type)
  list_work:
    names: [FIND_ASSIGNMENT, work_query]
    descriptions: [find assignments, ask what work was set]
    says: |
      what did I set [Set 2](class_group)
      any [quizzes](work_type) due [today](date)
      [Spanish](subject) [assessments](work_type) so far
      whats left to mark
      which [reading](subject) tasks does [Olu](student) have
  add_comment:
    names: [WRITE_FEEDBACK, report_remark]
    descriptions: [write a remark about a pupil, add feedback]
    says: |
      on [Isaac](student)'s report put [talks too much but has great ideas](comment)
      [check your units](comment) - thats for [Wanjiru](student)
      write [see me after class](comment) for [the pupil who did [worst](rank) on [[Friday](date)'s [test](work_type)](title>list_work)](student>rank_students)
      feedback for [Pia](student) in [drama](subject): [project your voice more](comment)
      I want to leave some feedback
  mark_absent:
    names: [RECORD_ABSENCE, attendance_set]
    descriptions: [record a pupil as absent, take the register]
    says: |
      no [Bilal](student) [today](date)
      [Greta](student), [Sun-woo](student) and [Eli](student) are off sick
      all of [4M](class_group) were out [Monday](date) bar [Tess](excluded_student)
      [rohan](student) skipped [PE](subject)
      couple of empty seats, log it
  absence_query:
    names: [WHO_WAS_ABSENT, attendance_get]
    descriptions: [ask who was absent, check attendance]
    says: |
      who missed [science](subject) on [Thursday](date)
      was [Carmen](student) in [yesterday](date)
      attendance [12B](class_group)
      did [the [weakest](rank) student in [German](subject)](student>rank_students) miss many lessons
      anybody away?
