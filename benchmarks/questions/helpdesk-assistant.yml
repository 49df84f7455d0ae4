# Model-written from the bot's domain.yml alone, before any of its examples were seen.
intents:
  password_reset: get help with a forgotten password or being unable to log in
  problem_email: report that email is not working
  open_incident: open a new incident or support ticket
  incident_status: check the status of my open incidents or tickets
  trigger_handoff: {predict: false}
  handoff: {predict: false}
slots:
  email:
    question: What is the email address?
    examples: [kim@example.com]
  priority:
    question: What is the priority?
    examples: [low, high]
  handoff_to: {extract: false}
