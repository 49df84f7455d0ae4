# The replies are placeholders: nothing is looked up, sent or changed. Replace them with real actions.
version: "3.1"

intents:
  - check_balance
  - list_transactions
  - open_account
  - ask_interest_rates
  - transfer_between_accounts
  - send_money
  - pay_bill
  - set_up_recurring_payment
  - dispute_charge
  - report_lost_card
  - activate_card
  - change_pin
  - add_travel_notice
  - find_branch
  - greet
  - goodbye
  - thanks
  - help
  - stop
  - bot_challenge
  - inform

entities:
  - account:
      roles: [from, to]
  - amount
  - payee
  - biller
  - frequency
  - period
  - merchant
  - card
  - destination
  - place

slots:
  account:
    type: categorical
    values: [checking, savings, joint]
    influence_conversation: false
    mappings: [{type: from_entity, entity: account}]
  from_account:
    type: categorical
    values: [checking, savings, joint]
    influence_conversation: false
    mappings: [{type: from_entity, entity: account, role: from}]
  to_account:
    type: categorical
    values: [checking, savings, joint]
    influence_conversation: false
    mappings: [{type: from_entity, entity: account, role: to}]
  amount:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: amount}]
  payee:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: payee}]
  biller:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: biller}]
  frequency:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: frequency}]
  period:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: period}]
  merchant:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: merchant}]
  card:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: card}
      - type: from_text  # when a form asks, an answer in any words will do
        intent: inform
        conditions:
          - {active_loop: lost_card_form, requested_slot: card}
          - {active_loop: activation_form, requested_slot: card}
          - {active_loop: pin_form, requested_slot: card}
  destination:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: destination}]
  place:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: place}]

forms:
  balance_form:
    required_slots: [account]
  transactions_form:
    required_slots: [period]
  new_account_form:
    required_slots: [account]
  transfer_form:
    required_slots: [amount, from_account, to_account]
  payment_form:
    required_slots: [payee, amount]
  bill_form:
    required_slots: [biller, amount]
  recurring_payment_form:
    required_slots: [payee, amount, frequency]
  dispute_form:
    required_slots: [merchant, amount]
  lost_card_form:
    required_slots: [card]
  activation_form:
    required_slots: [card]
  pin_form:
    required_slots: [card]
  travel_notice_form:
    required_slots: [destination, period]
  branch_form:
    required_slots: [place]

responses:
  utter_ask_account:
    - text: "Which account: checking, savings or joint?"
  utter_ask_from_account:
    - text: "From which account: checking, savings or joint?"
  utter_ask_to_account:
    - text: "To which account: checking, savings or joint?"
  utter_ask_amount:
    - text: How much?
  utter_ask_payee:
    - text: Who would you like to pay?
  utter_ask_biller:
    - text: Which bill is it?
  utter_ask_frequency:
    - text: How often should it be paid?
  utter_ask_period:
    - text: For which period, such as this month?
  utter_ask_merchant:
    - text: Which business made the charge?
  utter_ask_card:
    - text: Which card is it? Its type or last four digits will do.
  utter_ask_destination:
    - text: Where are you going?
  utter_ask_place:
    - text: Which area or postal code are you in?
  utter_ask_travel_notice_form_period:
    - text: When will you be away?
  utter_ask_dispute_form_amount:
    - text: How much was the charge?
  utter_ask_new_account_form_account:
    - text: "Which kind would you like: checking, savings or joint?"
  utter_balance:
    - text: The balance of your {account} account would appear here.
  utter_transactions:
    - text: Your {account} transactions for {period} would appear here.
    - text: Your transactions for {period} would appear here.
      condition: [{type: slot, name: account, value: null}]  # the slot is optional
  utter_new_account:
    - text: "Application noted: a new {account} account."
  utter_interest_rates:
    - text: Our current interest rates would appear here.
  utter_transfer:
    - text: "Transfer noted: {amount} from {from_account} to {to_account}."
  utter_payment:
    - text: 'Payment noted: {amount} to "{payee}".'
  utter_bill:
    - text: 'Bill payment noted: {amount} for "{biller}".'
  utter_recurring_payment:
    - text: 'Recurring payment noted: {amount} to "{payee}", {frequency}.'
  utter_dispute:
    - text: "Dispute noted: {amount} charged by {merchant}."
  utter_lost_card:
    - text: 'Lost card noted: "{card}". This demo cannot block it, so call your bank now.'
  utter_activation:
    - text: 'Activation request noted: "{card}".'
  utter_pin:
    - text: 'PIN change request noted: "{card}". Never type a PIN in this chat.'
  utter_travel_notice:
    - text: "Travel notice noted: {destination}, {period}."
  utter_branch:
    - text: Branches and ATMs near {place} would appear here.
  utter_greet:
    - text: Hello! I am a demo banking assistant. What can I do for you?
  utter_goodbye:
    - text: Goodbye, and take care!
  utter_welcome:
    - text: You're welcome.
  utter_help:
    - text: I can help with balances, transactions, transfers, bills, cards, disputes and finding a branch.
  utter_stopped:
    - text: All right, I have dropped that.
  utter_bot:
    - text: I am a bot, not a person.
  utter_out_of_scope:
    - text: I only know about banking. Ask me for help to see what I can do.
  utter_default:
    - text: Sorry, I am not sure what you mean. Could you put it another way?
