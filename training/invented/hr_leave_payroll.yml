slots:
  leave_type:
    questions: ["What type of leave, such as annual or unpaid?", "Which kind of absence?"]
    values: [parental, study, compassionate, PTO]
  from_date:
    questions: ["First day?", "From when?"]
    values: [Monday, "3 July", tomorrow, "the 16th"]
  to_date:
    questions: ["Last day?", "Until when?"]
    values: [Friday, "Aug 20", end of May, "the 30th"]
  length:
    questions: ["How much time?", "How many days or hours?"]
    values: [two weeks, half a day, "6 hours", four days]
  employee:
    questions: ["Which employee?", "Who does this concern?"]
    values: [Chidi Obi, Magda, Hiroshi, Fatima Zahra]
  approver:
    questions: ["Who should sign it off?", "Which person approves?"]
    values: [Helen Cho, Rajesh, Mr Dubois, Nomvula]
  team:
    questions: ["Which department?", "What team?"]
    values: [finance, night shift, legal, field sales]
  role:
    questions: ["Which job role, such as manager or intern?", "What position does the person hold?"]
    values: [supervisor, director, apprentice, deputy]
  reason:
    questions: ["What is the reason?", "Why?"]
    values: [moving house, my sister is getting married, too few people in, exams]
  pay_item:
    questions: ["Which part of the pay?", "What line on the payslip?"]
    values: [commission, pension, shift allowance, tax]
  amount:
    questions: ["What sum?", "How much money is involved?"]
    values: ["£240", "75 euros", "$1,100", "300"]
  period:
    questions: ["Which pay period?", "For what month or year?"]
    values: [March, last month, Q2, this year]
intents:
  request_leave:
    names: [timeoff_create, BOOK_ABSENCE]
    descriptions: [ask for time off, submit a leave request]
    says: |
      i want [June 5](from_date) to [June 12](to_date) off
      [three days](length) [unpaid](leave_type) because [my flat flooded](reason)
      away until [the 22nd](to_date) starting [Thursday](from_date), send it to [Bilal](approver)
      [paternity](leave_type) leave, route to [the [head](role) of [logistics](team)](approver>find_person)
      i badly need a break
      put [Sunita](employee) down for [a week](length) of [vacation](leave_type)
  withdraw_leave:
    names: [timeoff_delete, unbook]
    descriptions: [withdraw a leave request, cancel time off]
    says: |
      ill work [Friday](from_date) after all
      pull my [sabbatical](leave_type) request, [the trip fell through](reason)
      give me those [two days](length) back
      undo [Oct 1](from_date) - [Oct 4](to_date)
      tell [Ms Okoye](approver) to ignore my request
  approve_leave:
    names: [GRANT_ABSENCE, timeoff_ok]
    descriptions: [approve someone's leave, sign off a request]
    says: |
      [Joaquin](employee)'s days off are fine by me
      green light [Mina](employee) and [Pavel](employee)
      ok the [study](leave_type) leave for [[Grace](employee)'s [assistant](role)](employee>find_person)
      yes to everything pending in [design](team)
      sign it off
  reject_leave:
    names: [DENY_ABSENCE, timeoff_no]
    descriptions: [turn down someone's leave, refuse a request]
    says: |
      cant spare [Tariq](employee), [its stocktake week](reason)
      say no to [the [trainee](role) in [accounts](team)](employee>find_person)
      [Elin](employee) cant have [Dec 27](from_date)
      bounce that request
      decline for [short notice](reason)
  balance_query:
    names: [daysLeft, leave_qty_query]
    descriptions: [ask how much leave remains, check an allowance]
    says: |
      how much [holiday](leave_type) have i got left [this year](period)
      do i have enough for [ten days](length)
      [Noor](employee) [sick](leave_type) days remaining
      allowance of [the [deputy](role) to [the [lead](role) of [QA](team)](employee>find_person)](employee>find_person)
      have i used it all
  whos_off:
    names: [leave_who_query, ABSENCE_LIST]
    descriptions: [ask who is away, see team absences]
    says: |
      whos out in [marketing](team) [tomorrow](from_date)
      is [Kenta](employee) in
      anyone on [maternity](leave_type) until [September](to_date)
      is [my [boss](role)](employee>find_person) away
      why is the office empty
  get_payslip:
    names: [payslip_show, wageStatement]
    descriptions: [see a payslip, look at what was paid]
    says: |
      payslips for [January](period) and [February](period)
      how much [overtime](pay_item) did i get [last month](period)
      landlord wants proof of earnings
      what went to [national insurance](pay_item) in [2025](period)
      pull up [Dara Walsh](employee)'s wage statement
  dispute_pay:
    names: [PAY_ERROR, payroll_complaint]
    descriptions: [report a mistake in pay, challenge a deduction]
    says: |
      im [£180](amount) short
      my [bonus](pay_item) is missing from [April](period)
      [12 hours](length) of [weekend premium](pay_item) never got paid
      [the [driver](role) in [dispatch](team)](employee>find_person) was overpaid [$400](amount) as [he was entered twice](reason)
      these numbers cant be right
  policy_faq:
    names: [faq_hr, handbook]
    descriptions: [general HR questions, ask about company policy]
    says: |
      does [annual](leave_type) leave carry over
      whats the notice period
      do [contractors](role) get [sick pay](pay_item)
      rules on [jury duty](leave_type)
      can [support](team) work from abroad for [a month](length)
  find_person:
    names: [GET_EMPLOYEE, orgLookup]
    descriptions: [identify a colleague by role, look someone up in the org chart]
