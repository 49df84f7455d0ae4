version: "3.1"

# A finished task restarts the conversation. Without an action server, that is how its slots are cleared.
rules:
  - rule: start flight_form
    steps:
      - intent: book_flight
      - action: flight_form
      - active_loop: flight_form

  - rule: finish flight_form
    condition:
      - active_loop: flight_form
    steps:
      - action: flight_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_flight
      - action: action_restart

  - rule: start flight_status_form
    steps:
      - intent: check_flight_status
      - action: flight_status_form
      - active_loop: flight_status_form

  - rule: finish flight_status_form
    condition:
      - active_loop: flight_status_form
    steps:
      - action: flight_status_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_flight_status
      - action: action_restart

  - rule: start check_in_form
    steps:
      - intent: check_in
      - action: check_in_form
      - active_loop: check_in_form

  - rule: finish check_in_form
    condition:
      - active_loop: check_in_form
    steps:
      - action: check_in_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_check_in
      - action: action_restart

  - rule: start flight_change_form
    steps:
      - intent: change_flight
      - action: flight_change_form
      - active_loop: flight_change_form

  - rule: finish flight_change_form
    condition:
      - active_loop: flight_change_form
    steps:
      - action: flight_change_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_flight_change
      - action: action_restart

  - rule: start seat_form
    steps:
      - intent: choose_seat
      - action: seat_form
      - active_loop: seat_form

  - rule: finish seat_form
    condition:
      - active_loop: seat_form
    steps:
      - action: seat_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_seat
      - action: action_restart

  - rule: start hotel_form
    steps:
      - intent: book_hotel
      - action: hotel_form
      - active_loop: hotel_form

  - rule: finish hotel_form
    condition:
      - active_loop: hotel_form
    steps:
      - action: hotel_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_hotel
      - action: action_restart

  - rule: start car_form
    steps:
      - intent: rent_car
      - action: car_form
      - active_loop: car_form

  - rule: finish car_form
    condition:
      - active_loop: car_form
    steps:
      - action: car_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_car
      - action: action_restart

  - rule: start cancellation_form
    steps:
      - intent: cancel_booking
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

  - rule: start baggage_form
    steps:
      - intent: add_baggage
      - action: baggage_form
      - active_loop: baggage_form

  - rule: finish baggage_form
    condition:
      - active_loop: baggage_form
    steps:
      - action: baggage_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_baggage
      - action: action_restart

  - rule: start lost_luggage_form
    steps:
      - intent: report_lost_luggage
      - action: lost_luggage_form
      - active_loop: lost_luggage_form

  - rule: finish lost_luggage_form
    condition:
      - active_loop: lost_luggage_form
    steps:
      - action: lost_luggage_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_lost_luggage
      - action: action_restart

  - rule: start visa_form
    steps:
      - intent: ask_visa_rules
      - action: visa_form
      - active_loop: visa_form

  - rule: finish visa_form
    condition:
      - active_loop: visa_form
    steps:
      - action: visa_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_visa
      - action: action_restart

  - rule: stop
    steps:
      - intent: stop
      - action: utter_stopped
      - action: action_restart

  - rule: answer ask_baggage_allowance
    steps:
      - intent: ask_baggage_allowance
      - action: utter_baggage_allowance

  - rule: answer ask_travel_insurance
    steps:
      - intent: ask_travel_insurance
      - action: utter_insurance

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
