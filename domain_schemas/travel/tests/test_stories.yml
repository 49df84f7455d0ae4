version: "3.1"

# Model-labelled. Rasa parses these messages without the form's context, so each answer has to make sense alone.
stories:
  - story: a flight in one message
    steps:
      - user: |
          hi
        intent: greet
      - action: utter_greet
      - user: |
          book a flight from [Dublin]{"entity": "city", "role": "from"} to [Oslo]{"entity": "city", "role": "to"} on [Monday](day) for [2 adults](travelers)
        intent: book_flight
      - action: flight_form
      - active_loop: flight_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_flight
      - action: action_restart

  - story: a car, with its type asked for
    steps:
      - user: |
          I want to rent a car in [Miami]{"entity": "city", "role": "to"} on [Thursday](day)
        intent: rent_car
      - action: car_form
      - active_loop: car_form
      - user: |
          a [convertible](car_type) please
        intent: rent_car
      - action: car_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_car
      - action: action_restart

  - story: a question in the middle of a form
    steps:
      - user: |
          I would like an [aisle](seat) seat
        intent: choose_seat
      - action: seat_form
      - active_loop: seat_form
      - user: |
          how much can my suitcase weigh?
        intent: ask_baggage_allowance
      - action: utter_baggage_allowance
      - action: seat_form
      - user: |
          [ZK81QP](booking_reference)
        intent: inform
      - action: seat_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_seat
      - action: action_restart

  - story: a flight's status
    steps:
      - user: |
          is flight [AF1280](flight_number) delayed?
        intent: check_flight_status
      - action: flight_status_form
      - active_loop: flight_status_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_flight_status
      - action: action_restart

  - story: a form is dropped
    steps:
      - user: |
          find me a hotel in [Vienna]{"entity": "city", "role": "to"}
        intent: book_hotel
      - action: hotel_form
      - active_loop: hotel_form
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
          tell me about travel insurance
        intent: ask_travel_insurance
      - action: utter_insurance
      - user: |
          how do I bake bread
        intent: out_of_scope
      - action: utter_out_of_scope
      - user: |
          bye
        intent: goodbye
      - action: utter_goodbye
