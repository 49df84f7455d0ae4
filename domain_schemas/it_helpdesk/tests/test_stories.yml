version: "3.1"

# Model-labelled. Rasa parses these messages without the form's context, so each answer has to make sense alone.
stories:
  - story: equipment in one message
    steps:
      - user: |
          hello
        intent: greet
      - action: utter_greet
      - user: |
          I need a new [HP laptop](device)
        intent: request_equipment
      - action: equipment_form
      - active_loop: equipment_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_equipment
      - action: action_restart

  - story: access, with its level asked for
    steps:
      - user: |
          please give me access to the [legal folder](resource)
        intent: request_access
      - action: access_form
      - active_loop: access_form
      - user: |
          [edit](access_level) access
        intent: request_access
      - action: access_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_access
      - action: action_restart

  - story: a question in the middle of a form
    steps:
      - user: |
          what is the status of my ticket?
        intent: check_ticket
      - action: ticket_status_form
      - active_loop: ticket_status_form
      - user: |
          what are your support hours?
        intent: ask_support_hours
      - action: utter_support_hours
      - action: ticket_status_form
      - user: |
          [INC55102](ticket)
        intent: inform
      - action: ticket_status_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_ticket_status
      - action: action_restart

  - story: a ticket is named by its subject
    steps:
      - user: |
          escalate [my ticket about the docking station](ticket)
        intent: escalate_ticket
      - action: escalation_form
      - active_loop: escalation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_escalation
      - action: action_restart

  - story: a form is dropped
    steps:
      - user: |
          [Zoom](application) keeps crashing
        intent: report_software_problem
      - action: software_form
      - active_loop: software_form
      - user: |
          never mind
        intent: stop
      - action: utter_stopped
      - action: action_restart
      - active_loop: null  # a test does not run the restart, so the story ends the form

  - story: questions that need no form
    steps:
      - user: |
          what can you do
        intent: help
      - action: utter_help
      - user: |
          this email looks like phishing
        intent: report_phishing
      - action: utter_phishing
      - user: |
          who is the president of France
        intent: out_of_scope
      - action: utter_out_of_scope
      - user: |
          bye
        intent: goodbye
      - action: utter_goodbye
