# The replies are placeholders: nothing is looked up, sent or changed. Replace them with real actions.
version: "3.1"

intents:
  - reset_password
  - unlock_account
  - set_up_mfa
  - request_access
  - onboard_employee
  - report_hardware_fault
  - report_software_problem
  - report_network_problem
  - report_phishing
  - install_software
  - request_equipment
  - check_ticket
  - escalate_ticket
  - close_ticket
  - ask_support_hours
  - greet
  - goodbye
  - thanks
  - help
  - stop
  - bot_challenge
  - inform

entities:
  - application
  - username
  - resource
  - access_level
  - employee
  - day
  - device
  - network
  - ticket

slots:
  application:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: application}]
  username:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: username}]
  resource:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: resource}]
  access_level:
    type: categorical
    values: [read, edit, admin]
    influence_conversation: false
    mappings: [{type: from_entity, entity: access_level}]
  employee:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: employee}]
  day:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: day}]
  device:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: device}]
  network:
    type: categorical
    values: [Wi-Fi, VPN, wired]
    influence_conversation: false
    mappings: [{type: from_entity, entity: network}]
  ticket:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: ticket}
      - type: from_text  # when a form asks, an answer in any words will do
        intent: inform
        conditions:
          - {active_loop: ticket_status_form, requested_slot: ticket}
          - {active_loop: escalation_form, requested_slot: ticket}
          - {active_loop: closure_form, requested_slot: ticket}
  details:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [stop, help, goodbye]
        conditions:
          - {active_loop: hardware_form, requested_slot: details}
          - {active_loop: software_form, requested_slot: details}

forms:
  password_form:
    required_slots: [application]
  unlock_form:
    required_slots: [username]
  access_form:
    required_slots: [resource, access_level]
  onboarding_form:
    required_slots: [employee, day]
  hardware_form:
    required_slots: [device, details]
  software_form:
    required_slots: [application, details]
  network_form:
    required_slots: [network]
  installation_form:
    required_slots: [application]
  equipment_form:
    required_slots: [device]
  ticket_status_form:
    required_slots: [ticket]
  escalation_form:
    required_slots: [ticket]
  closure_form:
    required_slots: [ticket]

responses:
  utter_ask_application:
    - text: Which application?
  utter_ask_username:
    - text: What is your username?
  utter_ask_resource:
    - text: Which folder or system is it?
  utter_ask_access_level:
    - text: "Which level of access: read, edit or admin?"
  utter_ask_employee:
    - text: What is their name?
  utter_ask_day:
    - text: On which day do they start?
  utter_ask_device:
    - text: Which device?
  utter_ask_network:
    - text: Is that on Wi-Fi, VPN or a wired connection?
  utter_ask_ticket:
    - text: Which ticket is it? Give me its number, or what it is about.
  utter_ask_details:
    - text: What should the technician know about the problem?
  utter_ask_password_form_application:
    - text: Which application is the password for?
  utter_ask_equipment_form_device:
    - text: What equipment do you need?
  utter_password:
    - text: Password reset request noted for {application}. Never type a password in this chat.
  utter_unlock:
    - text: Unlock request noted for {username}.
  utter_mfa:
    - text: The steps to set up two-factor authentication would appear here.
  utter_access:
    - text: "Access request noted: {access_level} access to {resource}, for {employee}."
    - text: "Access request noted: {access_level} access to {resource}."
      condition: [{type: slot, name: employee, value: null}]  # the slot is optional
  utter_onboarding:
    - text: "New starter noted: {employee}, starting {day}."
  utter_hardware:
    - text: 'Hardware fault noted: {device}, "{details}"'
  utter_software:
    - text: 'Software problem noted: {application}, "{details}"'
  utter_network:
    - text: "Network problem noted: your {network} connection."
  utter_phishing:
    - text: Do not reply or open its links. This demo alerts nobody, so tell your security team now.
  utter_installation:
    - text: "Software request noted: {application}."
  utter_equipment:
    - text: "Equipment request noted: {device}."
  utter_ticket_status:
    - text: The status of "{ticket}" would appear here.
  utter_escalation:
    - text: Escalation request noted for "{ticket}".
  utter_closure:
    - text: Request noted to close "{ticket}".
  utter_support_hours:
    - text: The help desk's hours would appear here.
  utter_greet:
    - text: Hello! I am a demo IT help desk. What can I do for you?
  utter_goodbye:
    - text: Goodbye, and have a good day!
  utter_welcome:
    - text: You're welcome.
  utter_help:
    - text: I can help with passwords, access, hardware, software, network problems and your tickets.
  utter_stopped:
    - text: All right, I have dropped that.
  utter_bot:
    - text: I am a bot, not a person.
  utter_out_of_scope:
    - text: I only know about IT support. Ask me for help to see what I can do.
  utter_default:
    - text: Sorry, I am not sure what you mean. Could you put it another way?
