version: "3.1"

# Model-labelled. Rasa parses these messages without the form's context, so each answer has to make sense alone.
stories:
  - story: a transfer in one message
    steps:
      - user: |
          hello
        intent: greet
      - action: utter_greet
      - user: |
          transfer [$500](amount) from [savings]{"entity": "account", "role": "from"} to [checking]{"entity": "account", "role": "to"}
        intent: transfer_between_accounts
      - action: transfer_form
      - active_loop: transfer_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_transfer
      - action: action_restart

  - story: a payment, with the amount asked for
    steps:
      - user: |
          I want to send money to [Alice](payee)
        intent: send_money
      - action: payment_form
      - active_loop: payment_form
      - user: |
          [$60](amount)
        intent: inform
      - action: payment_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_payment
      - action: action_restart

  - story: a question in the middle of a form
    steps:
      - user: |
          I want to pay the [internet](biller) bill
        intent: pay_bill
      - action: bill_form
      - active_loop: bill_form
      - user: |
          are you a robot?
        intent: bot_challenge
      - action: utter_bot
      - action: bill_form
      - user: |
          [60 dollars](amount)
        intent: inform
      - action: bill_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_bill
      - action: action_restart

  - story: a card is activated
    steps:
      - user: |
          please activate my [debit card](card)
        intent: activate_card
      - action: activation_form
      - active_loop: activation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_activation
      - action: action_restart

  - story: a form is dropped
    steps:
      - user: |
          I want to set up autopay
        intent: set_up_recurring_payment
      - action: recurring_payment_form
      - active_loop: recurring_payment_form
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
          what rate do savings earn
        intent: ask_interest_rates
      - action: utter_interest_rates
      - user: |
          will it rain tomorrow
        intent: out_of_scope
      - action: utter_out_of_scope
      - user: |
          bye
        intent: goodbye
      - action: utter_goodbye
