intents:
  book_ticket:
    description: buy a train ticket or travel somewhere
  check_delays:
    description: ask whether a train is late
    slots: []
  order_snacks:
    description: order food or drinks
  share_arrival_time:
    description: tell someone when I arrive
  report_lost_item:
    description: report something lost or left behind
  ask_luggage_rules:
    description: ask which bags or bicycles are allowed
    slots: []
  ask_refund:
    description: ask for money back
    slots: []
  get_contact:  # not in domain.yml, so only ever nested
    description: refer to a relative, friend or colleague
    slots: [relation]

slots:
  origin: Which city does the trip start from?
  destination: Which city does the trip go to?
  day:
    question: On which day?
    examples: [Monday, the day after tomorrow]
  travel_class:
    question: Which class?
    values: {standard: [second, economy], first: [1st, business]}
  snacks:
    question: Which food or drink is ordered?
    examples: [tea, cheese sandwich]
  recipient:
    question: Who should be told?
    examples: [Ada, my boss]
    intents: [get_contact]
  relation:
    question: Which relationship?
    examples: [uncle, boss]
  item:
    question: What was lost?
    examples: [scarf, black backpack]
