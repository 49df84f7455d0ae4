version: "3.1"

# A finished task restarts the conversation. Without an action server, that is how its slots are cleared.
rules:
  - rule: start ticket_form
    steps:
      - intent: book_ticket
      - action: ticket_form
      - active_loop: ticket_form

  - rule: finish ticket_form
    condition:
      - active_loop: ticket_form
    steps:
      - action: ticket_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked
      - action: action_restart

  - rule: start snack_form
    steps:
      - intent: order_snacks
      - action: snack_form
      - active_loop: snack_form

  - rule: finish snack_form
    condition:
      - active_loop: snack_form
    steps:
      - action: snack_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_snacks_ordered
      - action: action_restart

  - rule: start share_form
    steps:
      - intent: share_arrival_time
      - action: share_form
      - active_loop: share_form

  - rule: finish share_form
    condition:
      - active_loop: share_form
    steps:
      - action: share_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_shared
      - action: action_restart

  - rule: start lost_item_form
    steps:
      - intent: report_lost_item
      - action: lost_item_form
      - active_loop: lost_item_form

  - rule: finish lost_item_form
    condition:
      - active_loop: lost_item_form
    steps:
      - action: lost_item_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_lost_item
      - action: action_restart

  - rule: stop
    steps:
      - intent: stop
      - action: utter_stopped
      - action: action_restart

  - rule: answer check_delays
    steps:
      - intent: check_delays
      - action: utter_delays

  - rule: answer ask_luggage_rules
    steps:
      - intent: ask_luggage_rules
      - action: utter_luggage

  - rule: answer ask_refund
    steps:
      - intent: ask_refund
      - action: utter_refund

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
