version: "3.1"

# Model-labelled. Rasa parses these messages without the form's context, so each answer has to make sense alone.
stories:
  - story: a booking in one message
    steps:
      - user: |
          hello
        intent: greet
      - action: utter_greet
      - user: |
          book a [skin check](service) for [Lena Ford](patient_name) on [Monday](day) at [2pm](time)
        intent: book_appointment
      - action: booking_form
      - active_loop: booking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booking
      - action: action_restart

  - story: a change, with the time asked for
    steps:
      - user: |
          reschedule booking [A4410](appointment) to [Friday](day)
        intent: reschedule_appointment
      - action: reschedule_form
      - active_loop: reschedule_form
      - user: |
          move it to [11:30](time)
        intent: reschedule_appointment
      - action: reschedule_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_reschedule
      - action: action_restart

  - story: a question in the middle of a form
    steps:
      - user: |
          I need to update my phone number
        intent: update_phone_number
      - action: phone_form
      - active_loop: phone_form
      - user: |
          what are your opening hours?
        intent: ask_opening_hours
      - action: utter_opening_hours
      - action: phone_form
      - user: |
          [555-0163](phone)
        intent: inform
      - action: phone_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_phone
      - action: action_restart

  - story: an appointment is named by its doctor
    steps:
      - user: |
          I have to cancel [my visit with Dr. Novak](appointment)
        intent: cancel_appointment
      - action: cancellation_form
      - active_loop: cancellation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_cancellation
      - action: action_restart

  - story: a form is dropped
    steps:
      - user: |
          I would like to make an appointment
        intent: book_appointment
      - action: booking_form
      - active_loop: booking_form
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
          show my upcoming appointments
        intent: list_appointments
      - action: utter_appointments
      - user: |
          who is the president of France
        intent: out_of_scope
      - action: utter_out_of_scope
      - user: |
          bye
        intent: goodbye
      - action: utter_goodbye
