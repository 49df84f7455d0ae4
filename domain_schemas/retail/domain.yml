# The replies are placeholders: nothing is looked up, sent or changed. Replace them with real actions.
version: "3.1"

intents:
  - find_product
  - check_stock
  - add_to_cart
  - apply_promo_code
  - track_order
  - cancel_order
  - change_delivery_address
  - return_item
  - exchange_item
  - report_damaged_item
  - check_refund
  - ask_return_policy
  - ask_shipping_options
  - ask_payment_methods
  - find_store
  - greet
  - goodbye
  - thanks
  - help
  - stop
  - bot_challenge
  - inform

entities:
  - product
  - budget
  - quantity
  - store
  - promo_code
  - order
  - address
  - replacement
  - place

slots:
  product:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: product}]
  budget:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: budget}]
  quantity:
    type: float
    influence_conversation: false
    mappings: [{type: from_entity, entity: quantity}]
  store:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: store}]
  promo_code:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: promo_code}]
  order:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: order}
      - type: from_text  # when a form asks, an answer in any words will do
        intent: inform
        conditions:
          - {active_loop: tracking_form, requested_slot: order}
          - {active_loop: cancellation_form, requested_slot: order}
          - {active_loop: address_form, requested_slot: order}
          - {active_loop: return_form, requested_slot: order}
          - {active_loop: exchange_form, requested_slot: order}
          - {active_loop: damage_form, requested_slot: order}
          - {active_loop: refund_form, requested_slot: order}
  address:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: address}
      - type: from_text
        intent: inform
        conditions:
          - {active_loop: address_form, requested_slot: address}
  replacement:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: replacement}
      - type: from_text
        intent: inform
        conditions:
          - {active_loop: exchange_form, requested_slot: replacement}
  place:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: place}]

forms:
  search_form:
    required_slots: [product]
  stock_form:
    required_slots: [product]
  cart_form:
    required_slots: [product]
  promo_form:
    required_slots: [promo_code]
  tracking_form:
    required_slots: [order]
  cancellation_form:
    required_slots: [order]
  address_form:
    required_slots: [order, address]
  return_form:
    required_slots: [product, order]
  exchange_form:
    required_slots: [product, replacement, order]
  damage_form:
    required_slots: [product, order]
  refund_form:
    required_slots: [order]
  store_form:
    required_slots: [place]

responses:
  utter_ask_product:
    - text: Which product?
  utter_ask_promo_code:
    - text: What is the code?
  utter_ask_order:
    - text: Which order is it? Give me its number, or the day you placed it.
  utter_ask_address:
    - text: What is the new address?
  utter_ask_replacement:
    - text: Which size or color would you like instead?
  utter_ask_place:
    - text: Which city or postal code are you in?
  utter_ask_search_form_product:
    - text: What are you looking for?
  utter_search:
    - text: Results for "{product}", up to {budget}, would appear here.
    - text: Results for "{product}" would appear here.
      condition: [{type: slot, name: budget, value: null}]  # the slot is optional
  utter_stock:
    - text: Stock levels for "{product}" at {store} would appear here.
    - text: Stock levels for "{product}" would appear here.
      condition: [{type: slot, name: store, value: null}]
  utter_cart:
    - text: "Noted for your cart: {product}, quantity {quantity}."
    - text: "Noted for your cart: {product}."
      condition: [{type: slot, name: quantity, value: null}]
  utter_promo:
    - text: "Promo code noted: {promo_code}."
  utter_tracking:
    - text: Tracking for "{order}" would appear here.
  utter_cancellation:
    - text: Cancellation request noted for "{order}".
  utter_address:
    - text: 'Address change noted: "{order}" to {address}.'
  utter_return:
    - text: "Return request noted: {product}. Order: {order}."
  utter_exchange:
    - text: 'Exchange request noted: {product} for "{replacement}". Order: {order}.'
  utter_damage:
    - text: "Sorry about that. Damage report noted: {product}. Order: {order}."
  utter_refund:
    - text: The status of the refund for "{order}" would appear here.
  utter_return_policy:
    - text: Our return policy would appear here.
  utter_shipping_options:
    - text: Our shipping prices and times would appear here.
  utter_payment_methods:
    - text: The ways to pay would appear here.
  utter_store:
    - text: Stores near {place} would appear here.
  utter_greet:
    - text: Hello! I am a demo shopping assistant. What can I do for you?
  utter_goodbye:
    - text: Goodbye, and thanks for stopping by!
  utter_welcome:
    - text: You're welcome.
  utter_help:
    - text: I can help with finding products, stock, orders, deliveries, returns, exchanges and refunds.
  utter_stopped:
    - text: All right, I have dropped that.
  utter_bot:
    - text: I am a bot, not a person.
  utter_out_of_scope:
    - text: I only know about this store. Ask me for help to see what I can do.
  utter_default:
    - text: Sorry, I am not sure what you mean. Could you put it another way?
