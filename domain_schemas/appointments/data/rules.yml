version: "3.1"

# A finished task restarts the conversation. Without an action server, that is how its slots are cleared.
rules:
  - rule: start booking_form
    steps:
      - intent: book_appointment
      - action: booking_form
      - active_loop: booking_form

  - rule: finish booking_form
    condition:
      - active_loop: booking_form
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booking
      - action: action_restart

  - rule: start availability_form
    steps:
      - intent: check_availability
      - action: availability_form
      - active_loop: availability_form

  - rule: finish availability_form
    condition:
      - active_loop: availability_form
    steps:
      - action: availability_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_availability
      - action: action_restart

  - rule: start reschedule_form
    steps:
      - intent: reschedule_appointment
      - action: reschedule_form
      - active_loop: reschedule_form

  - rule: finish reschedule_form
    condition:
      - active_loop: reschedule_form
    steps:
      - action: reschedule_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_reschedule
      - action: action_restart

  - rule: start cancellation_form
    steps:
      - intent: cancel_appointment
      - action: cancellation_form
      - active_loop: cancellation_form

  - rule: finish cancellation_form
    condition:
      - active_loop: cancellation_form
    steps:
      - action: cancellation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_cancellation
      - action: action_restart

  - rule: start confirmation_form
    steps:
      - intent: confirm_appointment
      - action: confirmation_form
      - active_loop: confirmation_form

  - rule: finish confirmation_form
    condition:
      - active_loop: confirmation_form
    steps:
      - action: confirmation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_confirmation
      - action: action_restart

  - rule: start waitlist_form
    steps:
      - intent: join_waitlist
      - action: waitlist_form
      - active_loop: waitlist_form

  - rule: finish waitlist_form
    condition:
      - active_loop: waitlist_form
    steps:
      - action: waitlist_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_waitlist
      - action: action_restart

  - rule: start late_form
    steps:
      - intent: report_running_late
      - action: late_form
      - active_loop: late_form

  - rule: finish late_form
    condition:
      - active_loop: late_form
    steps:
      - action: late_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_late
      - action: action_restart

  - rule: start reminder_form
    steps:
      - intent: request_reminder
      - action: reminder_form
      - active_loop: reminder_form

  - rule: finish reminder_form
    condition:
      - active_loop: reminder_form
    steps:
      - action: reminder_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_reminder
      - action: action_restart

  - rule: start phone_form
    steps:
      - intent: update_phone_number
      - action: phone_form
      - active_loop: phone_form

  - rule: finish phone_form
    condition:
      - active_loop: phone_form
    steps:
      - action: phone_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_phone
      - action: action_restart

  - rule: start price_form
    steps:
      - intent: ask_price
      - action: price_form
      - active_loop: price_form

  - rule: finish price_form
    condition:
      - active_loop: price_form
    steps:
      - action: price_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_price
      - action: action_restart

  - rule: start insurance_form
    steps:
      - intent: ask_insurance
      - action: insurance_form
      - active_loop: insurance_form

  - rule: finish insurance_form
    condition:
      - active_loop: insurance_form
    steps:
      - action: insurance_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_insurance
      - action: action_restart

  - rule: stop
    steps:
      - intent: stop
      - action: utter_stopped
      - action: action_restart

  - rule: answer list_appointments
    steps:
      - intent: list_appointments
      - action: utter_appointments

  - rule: answer ask_opening_hours
    steps:
      - intent: ask_opening_hours
      - action: utter_opening_hours

  - rule: answer ask_location
    steps:
      - intent: ask_location
      - action: utter_location

  - rule: answer ask_what_to_bring
    steps:
      - intent: ask_what_to_bring
      - action: utter_what_to_bring

  - rule: answer report_emergency
    steps:
      - intent: report_emergency
      - action: utter_emergency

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
