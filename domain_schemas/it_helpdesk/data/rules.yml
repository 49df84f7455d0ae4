version: "3.1"

# A finished task restarts the conversation. Without an action server, that is how its slots are cleared.
rules:
  - rule: start password_form
    steps:
      - intent: reset_password
      - action: password_form
      - active_loop: password_form

  - rule: finish password_form
    condition:
      - active_loop: password_form
    steps:
      - action: password_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_password
      - action: action_restart

  - rule: start unlock_form
    steps:
      - intent: unlock_account
      - action: unlock_form
      - active_loop: unlock_form

  - rule: finish unlock_form
    condition:
      - active_loop: unlock_form
    steps:
      - action: unlock_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_unlock
      - action: action_restart

  - rule: start access_form
    steps:
      - intent: request_access
      - action: access_form
      - active_loop: access_form

  - rule: finish access_form
    condition:
      - active_loop: access_form
    steps:
      - action: access_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_access
      - action: action_restart

  - rule: start onboarding_form
    steps:
      - intent: onboard_employee
      - action: onboarding_form
      - active_loop: onboarding_form

  - rule: finish onboarding_form
    condition:
      - active_loop: onboarding_form
    steps:
      - action: onboarding_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_onboarding
      - action: action_restart

  - rule: start hardware_form
    steps:
      - intent: report_hardware_fault
      - action: hardware_form
      - active_loop: hardware_form

  - rule: finish hardware_form
    condition:
      - active_loop: hardware_form
    steps:
      - action: hardware_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_hardware
      - action: action_restart

  - rule: start software_form
    steps:
      - intent: report_software_problem
      - action: software_form
      - active_loop: software_form

  - rule: finish software_form
    condition:
      - active_loop: software_form
    steps:
      - action: software_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_software
      - action: action_restart

  - rule: start network_form
    steps:
      - intent: report_network_problem
      - action: network_form
      - active_loop: network_form

  - rule: finish network_form
    condition:
      - active_loop: network_form
    steps:
      - action: network_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_network
      - action: action_restart

  - rule: start installation_form
    steps:
      - intent: install_software
      - action: installation_form
      - active_loop: installation_form

  - rule: finish installation_form
    condition:
      - active_loop: installation_form
    steps:
      - action: installation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_installation
      - action: action_restart

  - rule: start equipment_form
    steps:
      - intent: request_equipment
      - action: equipment_form
      - active_loop: equipment_form

  - rule: finish equipment_form
    condition:
      - active_loop: equipment_form
    steps:
      - action: equipment_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_equipment
      - action: action_restart

  - rule: start ticket_status_form
    steps:
      - intent: check_ticket
      - action: ticket_status_form
      - active_loop: ticket_status_form

  - rule: finish ticket_status_form
    condition:
      - active_loop: ticket_status_form
    steps:
      - action: ticket_status_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_ticket_status
      - action: action_restart

  - rule: start escalation_form
    steps:
      - intent: escalate_ticket
      - action: escalation_form
      - active_loop: escalation_form

  - rule: finish escalation_form
    condition:
      - active_loop: escalation_form
    steps:
      - action: escalation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_escalation
      - action: action_restart

  - rule: start closure_form
    steps:
      - intent: close_ticket
      - action: closure_form
      - active_loop: closure_form

  - rule: finish closure_form
    condition:
      - active_loop: closure_form
    steps:
      - action: closure_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_closure
      - action: action_restart

  - rule: stop
    steps:
      - intent: stop
      - action: utter_stopped
      - action: action_restart

  - rule: answer set_up_mfa
    steps:
      - intent: set_up_mfa
      - action: utter_mfa

  - rule: answer report_phishing
    steps:
      - intent: report_phishing
      - action: utter_phishing

  - rule: answer ask_support_hours
    steps:
      - intent: ask_support_hours
      - action: utter_support_hours

  - rule: answer greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: answer goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: answer thanks
    steps:
      - intent: thanks
      - action: utter_welcome

  - rule: answer help
    steps:
      - intent: help
      - action: utter_help

  - rule: answer bot_challenge
    steps:
      - intent: bot_challenge
      - action: utter_bot

  - rule: answer inform
    steps:
      - intent: inform
      - action: utter_help

  - rule: answer out_of_scope
    steps:
      - intent: out_of_scope
      - action: utter_out_of_scope

  - rule: answer nlu_fallback
    steps:
      - intent: nlu_fallback
      - action: utter_default
