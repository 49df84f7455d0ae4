version: "3.1"

# A finished task restarts the conversation. Without an action server, that is how its slots are cleared.
rules:
  - rule: start table_form
    steps:
      - intent: book_table
      - action: table_form
      - active_loop: table_form

  - rule: finish table_form
    condition:
      - active_loop: table_form
    steps:
      - action: table_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_table
      - action: action_restart

  - rule: start reservation_change_form
    steps:
      - intent: change_reservation
      - action: reservation_change_form
      - active_loop: reservation_change_form

  - rule: finish reservation_change_form
    condition:
      - active_loop: reservation_change_form
    steps:
      - action: reservation_change_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_reservation_change
      - action: action_restart

  - rule: start reservation_cancellation_form
    steps:
      - intent: cancel_reservation
      - action: reservation_cancellation_form
      - active_loop: reservation_cancellation_form

  - rule: finish reservation_cancellation_form
    condition:
      - active_loop: reservation_cancellation_form
    steps:
      - action: reservation_cancellation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_reservation_cancellation
      - action: action_restart

  - rule: start event_form
    steps:
      - intent: plan_private_event
      - action: event_form
      - active_loop: event_form

  - rule: finish event_form
    condition:
      - active_loop: event_form
    steps:
      - action: event_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_event
      - action: action_restart

  - rule: start order_form
    steps:
      - intent: order_food
      - action: order_form
      - active_loop: order_form

  - rule: finish order_form
    condition:
      - active_loop: order_form
    steps:
      - action: order_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_order
      - action: action_restart

  - rule: start tracking_form
    steps:
      - intent: track_order
      - action: tracking_form
      - active_loop: tracking_form

  - rule: finish tracking_form
    condition:
      - active_loop: tracking_form
    steps:
      - action: tracking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_tracking
      - action: action_restart

  - rule: start order_cancellation_form
    steps:
      - intent: cancel_order
      - action: order_cancellation_form
      - active_loop: order_cancellation_form

  - rule: finish order_cancellation_form
    condition:
      - active_loop: order_cancellation_form
    steps:
      - action: order_cancellation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_order_cancellation
      - action: action_restart

  - rule: start diet_form
    steps:
      - intent: ask_dietary_options
      - action: diet_form
      - active_loop: diet_form

  - rule: finish diet_form
    condition:
      - active_loop: diet_form
    steps:
      - action: diet_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_diet
      - action: action_restart

  - rule: start allergens_form
    steps:
      - intent: ask_allergens
      - action: allergens_form
      - active_loop: allergens_form

  - rule: finish allergens_form
    condition:
      - active_loop: allergens_form
    steps:
      - action: allergens_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_allergens
      - action: action_restart

  - rule: start gift_card_form
    steps:
      - intent: buy_gift_card
      - action: gift_card_form
      - active_loop: gift_card_form

  - rule: finish gift_card_form
    condition:
      - active_loop: gift_card_form
    steps:
      - action: gift_card_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_gift_card
      - action: action_restart

  - rule: start complaint_form
    steps:
      - intent: make_complaint
      - action: complaint_form
      - active_loop: complaint_form

  - rule: finish complaint_form
    condition:
      - active_loop: complaint_form
    steps:
      - action: complaint_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_complaint
      - action: action_restart

  - rule: stop
    steps:
      - intent: stop
      - action: utter_stopped
      - action: action_restart

  - rule: answer ask_menu
    steps:
      - intent: ask_menu
      - action: utter_menu

  - rule: answer ask_opening_hours
    steps:
      - intent: ask_opening_hours
      - action: utter_opening_hours

  - rule: answer ask_location
    steps:
      - intent: ask_location
      - action: utter_location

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
