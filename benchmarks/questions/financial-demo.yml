# Model-written from the bot's domain.yml alone, before any of its examples were seen.
intents:
  transfer_money: send money to another person
  pay_cc: pay my credit card bill
  ask_transfer_charge:
    description: ask whether there is a fee for transferring money
    slots: []
  search_transactions:
    description: ask how much I spent, or look up past transactions
    slots: [vendor_name]
  check_balance:
    description: check the balance of my bank account or credit card
    slots: [credit_card, account_type]
  check_earnings:
    description: ask how much I earned or was deposited
    slots: []
  check_recipients:
    description: ask who I can send money to
    slots: []
  trigger_handoff: {predict: false}
  handoff: {predict: false}
slots:
  credit_card: What is the name of the credit card?
  account_type:
    question: Which type of account?
    examples: [bank, credit]
  vendor_name:
    question: At which shop or vendor?
    examples: [Starbucks, Target]
  search_type: {extract: false}
  payment_date: {extract: false}
  handoff_to: {extract: false}
