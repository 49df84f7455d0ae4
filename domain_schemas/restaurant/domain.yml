# The replies are placeholders: nothing is looked up, sent or changed. Replace them with real actions.
version: "3.1"

intents:
  - book_table
  - change_reservation
  - cancel_reservation
  - plan_private_event
  - order_food
  - track_order
  - cancel_order
  - ask_menu
  - ask_dietary_options
  - ask_allergens
  - ask_opening_hours
  - ask_location
  - buy_gift_card
  - make_complaint
  - greet
  - goodbye
  - thanks
  - help
  - stop
  - bot_challenge
  - inform

entities:
  - party_size
  - day
  - time
  - guest_name
  - occasion
  - item
  - service
  - order_number
  - diet
  - dish
  - allergen
  - amount

slots:
  party_size:
    type: float
    influence_conversation: false
    mappings: [{type: from_entity, entity: party_size}]
  day:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: day}]
  time:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: time}]
  guest_name:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: guest_name}]
  occasion:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: occasion}
      - type: from_text  # when a form asks, an answer in any words will do
        intent: inform
        conditions:
          - {active_loop: event_form, requested_slot: occasion}
  items:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: item}]
  service:
    type: categorical
    values: [delivery, pickup]
    influence_conversation: false
    mappings: [{type: from_entity, entity: service}]
  order_number:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: order_number}]
  diet:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: diet}]
  dish:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: dish}]
  allergen:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: allergen}]
  amount:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: amount}]
  complaint:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [stop, help, goodbye]
        conditions:
          - {active_loop: complaint_form, requested_slot: complaint}

forms:
  table_form:
    required_slots: [party_size, day, time, guest_name]
  reservation_change_form:
    required_slots: [guest_name, day, time]
  reservation_cancellation_form:
    required_slots: [guest_name]
  event_form:
    required_slots: [occasion, party_size, day]
  order_form:
    required_slots: [items, service, guest_name]
  tracking_form:
    required_slots: [order_number]
  order_cancellation_form:
    required_slots: [order_number]
  diet_form:
    required_slots: [diet]
  allergens_form:
    required_slots: [dish, allergen]
  gift_card_form:
    required_slots: [amount]
  complaint_form:
    required_slots: [complaint]

responses:
  utter_ask_party_size:
    - text: For how many people?
  utter_ask_day:
    - text: On which day?
  utter_ask_time:
    - text: At what time?
  utter_ask_guest_name:
    - text: Under which name?
  utter_ask_occasion:
    - text: What is the occasion?
  utter_ask_items:
    - text: What would you like to order?
  utter_ask_service:
    - text: Is that for delivery or pickup?
  utter_ask_order_number:
    - text: What is your order number?
  utter_ask_diet:
    - text: Which diet do you follow?
  utter_ask_dish:
    - text: Which dish do you have in mind?
  utter_ask_allergen:
    - text: What do you need to avoid?
  utter_ask_amount:
    - text: How much should the gift card be worth?
  utter_ask_complaint:
    - text: I am sorry to hear that. What should I tell the manager?
  utter_ask_reservation_change_form_day:
    - text: On which day would you like to come?
  utter_ask_reservation_change_form_time:
    - text: At what time would you like to come?
  utter_table:
    - text: "Reservation request noted: a table for {party_size}, {day} at {time}, under {guest_name}."
  utter_reservation_change:
    - text: "Change request noted: the table under {guest_name}, to {day} at {time}."
  utter_reservation_cancellation:
    - text: "Cancellation request noted: the table under {guest_name}."
  utter_event:
    - text: 'Event request noted: "{occasion}" for {party_size} guests, {day}.'
  utter_order:  # `items` would print as a Python list, so reading the order back is left to an action
    - text: Order noted for {service}, under {guest_name}.
  utter_tracking:
    - text: The status of order {order_number} would appear here.
  utter_order_cancellation:
    - text: Cancellation request noted for order {order_number}.
  utter_menu:
    - text: Our menu would appear here.
  utter_diet:
    - text: Our {diet} dishes would appear here.
  utter_allergens:
    - text: "Question noted: {allergen} in the {dish}. This demo has no allergen data, so please ask our staff."
  utter_opening_hours:
    - text: Our opening hours would appear here.
  utter_location:
    - text: Our address and parking details would appear here.
  utter_gift_card:
    - text: "Gift card request noted: {amount}."
  utter_complaint:
    - text: 'Thank you for telling us. Complaint noted: "{complaint}"'
  utter_greet:
    - text: Hello! I am a demo restaurant assistant. Would you like a table, or to order?
  utter_goodbye:
    - text: Goodbye, and see you soon!
  utter_welcome:
    - text: You're welcome.
  utter_help:
    - text: I can help with reservations, food orders, the menu, allergens, private events and gift cards.
  utter_stopped:
    - text: All right, I have dropped that.
  utter_bot:
    - text: I am a bot, not a person.
  utter_out_of_scope:
    - text: I only know about this restaurant. Ask me for help to see what I can do.
  utter_default:
    - text: Sorry, I am not sure what you mean. Could you put it another way?
