version: "3.1"

# A finished task restarts the conversation. Without an action server, that is how its slots are cleared.
rules:
  - rule: start search_form
    steps:
      - intent: find_product
      - action: search_form
      - active_loop: search_form

  - rule: finish search_form
    condition:
      - active_loop: search_form
    steps:
      - action: search_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_search
      - action: action_restart

  - rule: start stock_form
    steps:
      - intent: check_stock
      - action: stock_form
      - active_loop: stock_form

  - rule: finish stock_form
    condition:
      - active_loop: stock_form
    steps:
      - action: stock_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_stock
      - action: action_restart

  - rule: start cart_form
    steps:
      - intent: add_to_cart
      - action: cart_form
      - active_loop: cart_form

  - rule: finish cart_form
    condition:
      - active_loop: cart_form
    steps:
      - action: cart_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_cart
      - action: action_restart

  - rule: start promo_form
    steps:
      - intent: apply_promo_code
      - action: promo_form
      - active_loop: promo_form

  - rule: finish promo_form
    condition:
      - active_loop: promo_form
    steps:
      - action: promo_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_promo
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

  - rule: start cancellation_form
    steps:
      - intent: cancel_order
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

  - rule: start address_form
    steps:
      - intent: change_delivery_address
      - action: address_form
      - active_loop: address_form

  - rule: finish address_form
    condition:
      - active_loop: address_form
    steps:
      - action: address_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_address
      - action: action_restart

  - rule: start return_form
    steps:
      - intent: return_item
      - action: return_form
      - active_loop: return_form

  - rule: finish return_form
    condition:
      - active_loop: return_form
    steps:
      - action: return_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_return
      - action: action_restart

  - rule: start exchange_form
    steps:
      - intent: exchange_item
      - action: exchange_form
      - active_loop: exchange_form

  - rule: finish exchange_form
    condition:
      - active_loop: exchange_form
    steps:
      - action: exchange_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_exchange
      - action: action_restart

  - rule: start damage_form
    steps:
      - intent: report_damaged_item
      - action: damage_form
      - active_loop: damage_form

  - rule: finish damage_form
    condition:
      - active_loop: damage_form
    steps:
      - action: damage_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_damage
      - action: action_restart

  - rule: start refund_form
    steps:
      - intent: check_refund
      - action: refund_form
      - active_loop: refund_form

  - rule: finish refund_form
    condition:
      - active_loop: refund_form
    steps:
      - action: refund_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_refund
      - action: action_restart

  - rule: start store_form
    steps:
      - intent: find_store
      - action: store_form
      - active_loop: store_form

  - rule: finish store_form
    condition:
      - active_loop: store_form
    steps:
      - action: store_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_store
      - action: action_restart

  - rule: stop
    steps:
      - intent: stop
      - action: utter_stopped
      - action: action_restart

  - rule: answer ask_return_policy
    steps:
      - intent: ask_return_policy
      - action: utter_return_policy

  - rule: answer ask_shipping_options
    steps:
      - intent: ask_shipping_options
      - action: utter_shipping_options

  - rule: answer ask_payment_methods
    steps:
      - intent: ask_payment_methods
      - action: utter_payment_methods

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
