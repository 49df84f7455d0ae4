# The replies are placeholders: nothing is looked up, sent or changed. Replace them with real actions.
version: "3.1"

intents:
  - book_appointment
  - check_availability
  - reschedule_appointment
  - cancel_appointment
  - confirm_appointment
  - list_appointments
  - join_waitlist
  - report_running_late
  - request_reminder
  - update_phone_number
  - ask_price
  - ask_insurance
  - ask_opening_hours
  - ask_location
  - ask_what_to_bring
  - report_emergency
  - greet
  - goodbye
  - thanks
  - help
  - stop
  - bot_challenge
  - inform

entities:
  - service
  - day
  - time
  - provider
  - patient_name
  - appointment
  - phone
  - delay
  - channel
  - insurer

slots:
  service:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: service}
      - type: from_text  # when a form asks, an answer in any words will do
        intent: inform
        conditions:
          - {active_loop: booking_form, requested_slot: service}
          - {active_loop: waitlist_form, requested_slot: service}
          - {active_loop: price_form, requested_slot: service}
  day:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: day}]
  time:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: time}]
  provider:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: provider}]
  patient_name:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: patient_name}]
  appointment:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: appointment}
      - type: from_text
        intent: inform
        conditions:
          - {active_loop: reschedule_form, requested_slot: appointment}
          - {active_loop: cancellation_form, requested_slot: appointment}
          - {active_loop: confirmation_form, requested_slot: appointment}
  phone:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: phone}]
  delay:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: delay}]
  channel:
    type: categorical
    values: [text, email, phone]
    influence_conversation: false
    mappings: [{type: from_entity, entity: channel}]
  insurer:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: insurer}]

forms:
  booking_form:
    required_slots: [service, day, time, patient_name]
  availability_form:
    required_slots: [day]
  reschedule_form:
    required_slots: [appointment, day, time]
  cancellation_form:
    required_slots: [appointment]
  confirmation_form:
    required_slots: [appointment]
  waitlist_form:
    required_slots: [service, phone]
  late_form:
    required_slots: [delay]
  reminder_form:
    required_slots: [channel]
  phone_form:
    required_slots: [phone]
  price_form:
    required_slots: [service]
  insurance_form:
    required_slots: [insurer]

responses:
  utter_ask_service:
    - text: Which kind of visit is it?
  utter_ask_day:
    - text: On which day?
  utter_ask_time:
    - text: At what time?
  utter_ask_patient_name:
    - text: What is the patient's name?
  utter_ask_appointment:
    - text: Which appointment is it? Give me its reference, or its day.
  utter_ask_phone:
    - text: What number can we reach you on?
  utter_ask_delay:
    - text: About how late will you be?
  utter_ask_channel:
    - text: By text, email or phone?
  utter_ask_insurer:
    - text: Who are you insured with?
  utter_ask_reschedule_form_day:
    - text: Which day would suit you better?
  utter_ask_phone_form_phone:
    - text: What is your new number?
  utter_booking:
    - text: "Appointment request noted: {service} for {patient_name} with {provider}, {day} at {time}."
    - text: "Appointment request noted: {service} for {patient_name}, {day} at {time}."
      condition: [{type: slot, name: provider, value: null}]  # the slot is optional
  utter_availability:
    - text: Free times with {provider} for {day} would appear here.
    - text: Free times for {day} would appear here.
      condition: [{type: slot, name: provider, value: null}]
  utter_reschedule:
    - text: 'Change request noted: "{appointment}" to {day} at {time}.'
  utter_cancellation:
    - text: Cancellation request noted for "{appointment}".
  utter_confirmation:
    - text: Confirmation noted for "{appointment}".
  utter_appointments:
    - text: Your upcoming appointments would appear here.
  utter_waitlist:
    - text: "Waiting list request noted: {service}, on {phone}."
  utter_late:
    - text: "Thanks for letting us know. Delay noted: {delay}."
  utter_reminder:
    - text: "Reminder request noted: by {channel}."
  utter_phone:
    - text: "New number noted: {phone}."
  utter_price:
    - text: The price of "{service}" would appear here.
  utter_insurance:
    - text: The {insurer} plans that we accept would appear here.
  utter_opening_hours:
    - text: Our opening hours would appear here.
  utter_location:
    - text: Our address and parking details would appear here.
  utter_what_to_bring:
    - text: A list of what to bring would appear here.
  utter_emergency:
    - text: I cannot help in an emergency. Please call your local emergency number now.
  utter_greet:
    - text: Hello! I am a demo clinic assistant. What can I do for you? In an emergency, call your local emergency number.
  utter_goodbye:
    - text: Goodbye, and take care!
  utter_welcome:
    - text: You're welcome.
  utter_help:
    - text: I can help you book, move, confirm or cancel an appointment, and with prices, insurance and directions.
  utter_stopped:
    - text: All right, I have dropped that.
  utter_bot:
    - text: I am a bot, not a person.
  utter_out_of_scope:
    - text: I only know about appointments at this clinic. Ask me for help to see what I can do.
  utter_default:
    - text: Sorry, I am not sure what you mean. Could you put it another way?
