intents:
  check_balance:
    description: ask how much money is in an account
    topic: accounts
    slots: [account]
  list_transactions:
    description: see recent transactions, spending or a statement
    topic: accounts
    slots: [account, period]
  open_account:
    description: open a new account or join the bank
    topic: accounts
    slots: [account]
  ask_interest_rates:
    description: ask about interest rates
    topic: accounts
    slots: []
  # Close intents need descriptions that say how they differ.
  transfer_between_accounts:
    description: move money between my own checking and savings accounts
    topic: payments
    slots: [amount, from_account, to_account]
  send_money:
    description: send money to another person, or pay someone back
    topic: payments
    slots: [amount, payee]
  pay_bill:
    description: pay a utility or company bill
    topic: payments
    slots: [biller, amount]
  set_up_recurring_payment:
    description: pay someone automatically every week or month
    topic: payments
    slots: [payee, amount, frequency]
  dispute_charge:
    description: dispute a wrong, duplicate or unknown charge
    topic: cards
    slots: [merchant, amount]
    questions: {amount: "How much was charged?"}  # reworded for this intent only
  report_lost_card:
    description: report a lost or stolen card, or freeze it
    topic: cards
    slots: [card]
  activate_card:
    description: activate a new card that has arrived
    topic: cards
    slots: [card]
  change_pin:
    description: change or reset a card's PIN
    topic: cards
    slots: [card]
  add_travel_notice:
    description: tell the bank about a trip abroad, so that cards work there
    topic: cards
    slots: [destination, period]
    questions: {period: "When is the trip?"}
  find_branch:
    description: find a nearby branch or ATM
    topic: branches
    slots: [place]

slots:
  account:
    question: Which account, such as checking or savings?
    values: {checking: [current], savings: [saver], joint: [shared]}  # a closed set: anything else is dropped
  from_account:
    question: Which account does the money come from?
    values: {checking: [current], savings: [saver], joint: [shared]}
  to_account:
    question: Which account does the money go to?
    values: {checking: [current], savings: [saver], joint: [shared]}
  amount:  # a text slot, since a float slot would lose the currency
    question: How much money?
    examples: [$40, 250 euros]
  payee:
    question: Who is being paid?
    examples: [Nora, my landlord]
  biller:
    question: Which bill or company is being paid?
    examples: [gas, Comcast]
  frequency:
    question: How often?
    examples: [monthly, every two weeks]
  period:
    question: For which period?
    examples: [this month, January]
  merchant:
    question: Which business made the charge?
    examples: [Amazon, Shell]
  card:  # a composite: its parts arrive inside the entity, for an action to read
    question: Which card, and which number does it end in?
    examples: [credit card ending in 1234, debit card]
    slots: [card_type, last_digits]
  card_type:
    question: Which type of card, debit or credit?
    values: [debit, credit]
  last_digits:
    question: Which digits does the card number end in?
    examples: ["1234", "0967"]
  destination:
    question: Which country or city is the trip to?
    examples: [Japan, Paris]
  place:
    question: Near which place or postal code?
    examples: [Brooklyn, "94110"]
