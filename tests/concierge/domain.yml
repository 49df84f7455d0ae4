version: "3.1"
intents: [greet, thanks, affirm, deny, stop, inform, mood_great, mood_unhappy, transfer_money, check_balance,
          book_table, book_flight, order_pizza, buy_clothes, find_place, register]
entities:
  - name
  - hometown
  - amount
  - recipient
  - day
  - party_size
  - outdoors
  - topping
  - size
  - item
  - area
  - city: {roles: [from, to]}
  - color: {groups: ["1", "2"]}
slots:
  name: {type: text, mappings: [{type: from_entity, entity: name}]}
  hometown: {type: text, mappings: [{type: from_entity, entity: hometown}]}
  remark: {type: text, mappings: [{type: from_text, conditions: [{active_loop: register_form, requested_slot: remark}]}]}
  newsletter:
    type: bool
    mappings:
      - {type: from_intent, intent: affirm, value: true}
      - {type: from_intent, intent: deny, value: false}
  amount: {type: float, mappings: [{type: from_entity, entity: amount}]}
  recipient: {type: text, mappings: [{type: from_entity, entity: recipient}]}
  day: {type: text, mappings: [{type: from_entity, entity: day}]}
  party_size: {type: float, mappings: [{type: from_entity, entity: party_size}]}
  outdoors: {type: bool, mappings: [{type: from_entity, entity: outdoors}]}
  origin: {type: text, mappings: [{type: from_entity, entity: city, role: from}]}
  destination: {type: text, mappings: [{type: from_entity, entity: city, role: to}]}
  toppings: {type: list, mappings: [{type: from_entity, entity: topping}]}
  size: {type: categorical, values: [small, medium, large], mappings: [{type: from_entity, entity: size}]}
forms:
  register_form: {required_slots: [name, hometown, remark, newsletter]}
  transfer_form: {required_slots: [recipient, amount]}
  table_form: {required_slots: [day, party_size, outdoors]}
  pizza_form: {required_slots: [size, toppings]}
responses:
  utter_ask_name: [{text: "What is your name?"}]
  utter_ask_hometown: [{text: "Which city do you live in?"}]
  utter_ask_amount: [{text: "How much do you want to send?"}]
  utter_ask_recipient: [{text: "Who should get the money?"}]
  utter_ask_day: [{text: "On which day?"}]
  utter_ask_party_size: [{text: "For how many people?"}]
  utter_ask_outdoors: [{text: "Would you like to sit outside?"}]
  utter_ask_size: [{text: "Which size?"}]
  utter_ask_toppings: [{text: "Which toppings do you want?"}]
