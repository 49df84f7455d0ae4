slots:
  item_kind:
    questions: ["What kind of item, such as bug or story?", "Which noun is used for the piece of work?"]
    values: [bug, epic, card, subtask]
  summary:
    questions: ["What is the work to be done?", "Describe the task."]
    values: [redo the pricing page, survey the site, draft the grant budget, translate the brochure]
  item:
    questions: ["Which existing item?", "What is the issue key?"]
    values: ["OPS-41", "#388", "MKT-7", "1902"]
  project:
    questions: ["Which project?", "What board does it belong to?"]
    values: [Falcon, Office Move, Rebrand, Atlas Migration]
  assignee:
    questions: ["Who should do it?", "Who is or will be responsible?"]
    values: [Ngozi, me, Lars Holm, Xiu]
  previous_assignee:
    questions: ["Who is it being taken from?", "Who had it before?"]
    values: [Diego, Fatima, Ben O, Keiko]
  status:
    questions: ["Which state, such as done or blocked?", "What column is it in?"]
    values: [done, in review, backlog, on hold]
  priority:
    questions: ["How important is it?", "Priority level?"]
    values: [urgent, low, "P2", critical]
  due:
    questions: ["By when?", "What is the deadline or day?"]
    values: [Friday, end of quarter, "9 Oct", tonight]
  effort:
    questions: ["How much time was spent?", "Duration of the work?"]
    values: ["2h", half a day, "45 minutes", three hours]
  role:
    questions: ["Which role, such as lead or reviewer?", "What is the person's function on the team?"]
    values: [lead, reviewer, sponsor, analyst]
  order_word:
    questions: ["Which position, such as first or latest?", "Which one in the order?"]
    values: [first, latest, oldest, second]
intents:
  issue.create:
    names: [ADD_TASK, newcard]
    descriptions: [create a work item, file a new task]
    says: |
      new [story](item_kind) in [Juniper](project): [let guests export invoices](summary)
      somebody has to [get the permits signed](summary) by [Thursday](due)
      [high](priority) prio [task](item_kind) for [Ravi](assignee) to [proof the annual report](summary)
      raise a [spike](item_kind) for [the [Orion](project) [architect](role)](assignee>team_lookup)
      got another one for the board
      [order booth banners](summary), [minor](priority), give it to [Elke](assignee)
  issue.search:
    names: [FIND_TASKS, listItems]
    descriptions: [find work items, list tasks matching a filter]
    says: |
      whats on [Moana](assignee)'s plate
      [blocked](status) [bugs](item_kind) in [Helix](project) and [Nimbus](project)
      anything [urgent](priority) due [this week](due)
      show the [newest](order_word) [epic](item_kind)
      show me the board
  issue.count:
    names: [HOW_MANY_TASKS, tally]
    descriptions: [count work items, ask how many tasks there are]
    says: |
      how many [stories](item_kind) are still [open](status)
      number of [P1](priority) [defects](item_kind) on [Kofi](assignee)
      how big is the pile
      total [closed](status) in [Warehouse Fit-out](project)
      count whats due [tomorrow](due)
  issue.assign:
    names: [REASSIGN, handOver]
    descriptions: [give an item to someone, change who is responsible]
    says: |
      move [DES-12](item) from [Anja](previous_assignee) to [Yusuf](assignee)
      [Paloma](assignee) is taking over from [Greg](previous_assignee)
      [Sipho](previous_assignee) is swamped, take [#77](item) off him
      hand [the [oldest](order_word) [bug](item_kind) in [Comet](project)](item>issue.search) to [me](assignee)
      [FIN-3](item) should go to [our [designer](role)](assignee>team_lookup)
  issue.transition:
    names: [SET_STATUS, movecard]
    descriptions: [change an item's status, move a card to another column]
    says: |
      [HR-90](item) is [finished](status)
      drag [412](item) and [415](item) to [testing](status)
      mark [the [last](order_word) [card](item_kind) assigned to [the [Vega](project) [lead](role)](assignee>team_lookup)](item>issue.search) as [done](status)
      not done, its [waiting on client](status)
      move it along a column
  issue.prioritise:
    names: [SET_PRIORITY, escalate]
    descriptions: [change how urgent an item is, set a priority]
    says: |
      [WEB-208](item) just became [critical](priority)
      knock [[Ilya](assignee)'s [chores](item_kind)](item>issue.search) down to [low](priority)
      this can wait tbh
      [P0](priority) on [#9](item) now
      everything in [Lighthouse](project) is [medium](priority) at most, fix that
  issue.delete:
    names: [REMOVE_TASK, bin_item]
    descriptions: [delete a work item, get rid of a task]
    says: |
      [QA-55](item) is a dupe, bin it
      nuke [the [third](order_word) [subtask](item_kind)](item>issue.search)
      we no longer need to [repaint the lobby](summary), remove that
      created that by accident
      delete [#130](item) but keep 131
  worklog.add:
    names: [LOG_TIME, timesheet]
    descriptions: [record time spent, log hours on an item]
    says: |
      spent [90 mins](effort) on [API-6](item)
      put [4h](effort) against [Tundra](project) for [Mireille](assignee)
      [the one [in progress](status)](item>issue.search) ate [two days](effort)
      need to book my hours
      [3.5 hours](effort) [LEG-21](item)
  project.archive:
    names: [CLOSE_PROJECT, shelveBoard]
    descriptions: [archive a whole project, retire a board]
    says: |
      we're through with [Spring Catalogue](project), put it away
      mothball [Zephyr](project)
      archive this board
      shelve [Pilot B](project) and [Kiosk](project) on [Monday](due)
      client pulled out so shut the whole thing down
  team_lookup:
    names: [WHO_HAS_ROLE, getMember]
    descriptions: [find who holds a role, ask who is on a project team]
    says: |
      who's the [product owner](role) on [Saffron](project)
      who is on the team
      [tester](role) for [Mobile v2](project)?
      do we have a [copywriter](role)
      who's [approver](role) for [BUD-14](item)
