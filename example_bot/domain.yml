version: "3.1"

intents:
  - book_ticket
  - check_delays
  - order_snacks
  - share_arrival_time
  - report_lost_item
  - ask_luggage_rules
  - ask_refund
  - greet
  - goodbye
  - thanks
  - help
  - stop
  - bot_challenge
  - inform

entities:
  - city:
      roles: [from, to]
  - day
  - travel_class
  - snack
  - recipient
  - item

slots:
  origin:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: city, role: from}]
  destination:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: city, role: to}]
  day:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: day}]
  travel_class:
    type: categorical
    values: [standard, first]
    influence_conversation: false
    mappings: [{type: from_entity, entity: travel_class}]
  snacks:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: snack}]
  recipient:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: recipient}]
  item:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: item}]

forms:
  ticket_form:
    required_slots: [origin, destination, day, travel_class]
  snack_form:
    required_slots: [snacks]
  share_form:
    required_slots: [recipient]
  lost_item_form:
    required_slots: [item]

responses:
  utter_ask_origin:
    - text: Where are you leaving from?
  utter_ask_destination:
    - text: Where are you going?
  utter_ask_day:
    - text: On which day?
  utter_ask_travel_class:
    - text: Standard or first class?
  utter_ask_snacks:
    - text: What would you like to eat or drink?
  utter_ask_recipient:
    - text: Who should I tell?
  utter_ask_item:
    - text: What did you lose?
  utter_booked:
    - text: "Booked: {origin} to {destination}, {day}, {travel_class} class."
  utter_snacks_ordered:
    - text: "On its way to your seat: {snacks}"
  utter_shared:
    - text: I have sent your arrival time to "{recipient}".
  utter_lost_item:
    - text: I have told the lost property office to look for "{item}".
  utter_delays:
    - text: All trains are running on time.
  utter_luggage:
    - text: You can bring two suitcases and a bicycle.
  utter_refund:
    - text: Unused tickets are refunded in full, up to an hour before departure.
  utter_greet:
    - text: Hello! Where would you like to go?
  utter_goodbye:
    - text: Have a good trip!
  utter_welcome:
    - text: You're welcome.
  utter_help:
    - text: I can book tickets, check delays, order snacks, share your arrival time and look for lost property.
  utter_stopped:
    - text: All right, I have dropped that.
  utter_bot:
    - text: I am a bot, and I was built without a single training example.
  utter_out_of_scope:
    - text: I only know about trains. Ask me for help to see what I can do.
  utter_default:
    - text: Sorry, I am not sure what you mean. Could you put it another way?
