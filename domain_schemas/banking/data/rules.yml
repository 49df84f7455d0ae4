version: "3.1"

# A finished task restarts the conversation. Without an action server, that is how its slots are cleared.
rules:
  - rule: start balance_form
    steps:
      - intent: check_balance
      - action: balance_form
      - active_loop: balance_form

  - rule: finish balance_form
    condition:
      - active_loop: balance_form
    steps:
      - action: balance_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_balance
      - action: action_restart

  - rule: start transactions_form
    steps:
      - intent: list_transactions
      - action: transactions_form
      - active_loop: transactions_form

  - rule: finish transactions_form
    condition:
      - active_loop: transactions_form
    steps:
      - action: transactions_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_transactions
      - action: action_restart

  - rule: start new_account_form
    steps:
      - intent: open_account
      - action: new_account_form
      - active_loop: new_account_form

  - rule: finish new_account_form
    condition:
      - active_loop: new_account_form
    steps:
      - action: new_account_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_new_account
      - action: action_restart

  - rule: start transfer_form
    steps:
      - intent: transfer_between_accounts
      - action: transfer_form
      - active_loop: transfer_form

  - rule: finish transfer_form
    condition:
      - active_loop: transfer_form
    steps:
      - action: transfer_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_transfer
      - action: action_restart

  - rule: start payment_form
    steps:
      - intent: send_money
      - action: payment_form
      - active_loop: payment_form

  - rule: finish payment_form
    condition:
      - active_loop: payment_form
    steps:
      - action: payment_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_payment
      - action: action_restart

  - rule: start bill_form
    steps:
      - intent: pay_bill
      - action: bill_form
      - active_loop: bill_form

  - rule: finish bill_form
    condition:
      - active_loop: bill_form
    steps:
      - action: bill_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_bill
      - action: action_restart

  - rule: start recurring_payment_form
    steps:
      - intent: set_up_recurring_payment
      - action: recurring_payment_form
      - active_loop: recurring_payment_form

  - rule: finish recurring_payment_form
    condition:
      - active_loop: recurring_payment_form
    steps:
      - action: recurring_payment_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_recurring_payment
      - action: action_restart

  - rule: start dispute_form
    steps:
      - intent: dispute_charge
      - action: dispute_form
      - active_loop: dispute_form

  - rule: finish dispute_form
    condition:
      - active_loop: dispute_form
    steps:
      - action: dispute_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_dispute
      - action: action_restart

  - rule: start lost_card_form
    steps:
      - intent: report_lost_card
      - action: lost_card_form
      - active_loop: lost_card_form

  - rule: finish lost_card_form
    condition:
      - active_loop: lost_card_form
    steps:
      - action: lost_card_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_lost_card
      - action: action_restart

  - rule: start activation_form
    steps:
      - intent: activate_card
      - action: activation_form
      - active_loop: activation_form

  - rule: finish activation_form
    condition:
      - active_loop: activation_form
    steps:
      - action: activation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_activation
      - action: action_restart

  - rule: start pin_form
    steps:
      - intent: change_pin
      - action: pin_form
      - active_loop: pin_form

  - rule: finish pin_form
    condition:
      - active_loop: pin_form
    steps:
      - action: pin_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_pin
      - action: action_restart

  - rule: start travel_notice_form
    steps:
      - intent: add_travel_notice
      - action: travel_notice_form
      - active_loop: travel_notice_form

  - rule: finish travel_notice_form
    condition:
      - active_loop: travel_notice_form
    steps:
      - action: travel_notice_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_travel_notice
      - action: action_restart

  - rule: start branch_form
    steps:
      - intent: find_branch
      - action: branch_form
      - active_loop: branch_form

  - rule: finish branch_form
    condition:
      - active_loop: branch_form
    steps:
      - action: branch_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_branch
      - action: action_restart

  - rule: stop
    steps:
      - intent: stop
      - action: utter_stopped
      - action: action_restart

  - rule: answer ask_interest_rates
    steps:
      - intent: ask_interest_rates
      - action: utter_interest_rates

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
