# The replies are placeholders: nothing is looked up, sent or changed. Replace them with real actions.
version: "3.1"

intents:
  - book_flight
  - check_flight_status
  - check_in
  - change_flight
  - choose_seat
  - book_hotel
  - rent_car
  - cancel_booking
  - add_baggage
  - report_lost_luggage
  - ask_baggage_allowance
  - ask_visa_rules
  - ask_travel_insurance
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
  - travelers
  - nights
  - car_type
  - flight_number
  - booking_reference
  - seat
  - bags
  - luggage
  - country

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
  travelers:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: travelers}
      - type: from_text  # when a form asks, an answer in any words will do
        intent: inform
        conditions:
          - {active_loop: flight_form, requested_slot: travelers}
          - {active_loop: hotel_form, requested_slot: travelers}
  nights:
    type: float
    influence_conversation: false
    mappings: [{type: from_entity, entity: nights}]
  car_type:
    type: categorical
    values: [compact, sedan, SUV, van, convertible]
    influence_conversation: false
    mappings: [{type: from_entity, entity: car_type}]
  flight_number:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: flight_number}]
  booking_reference:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: booking_reference}]
  seat:
    type: categorical
    values: [window, aisle, middle, extra legroom]
    influence_conversation: false
    mappings: [{type: from_entity, entity: seat}]
  bags:
    type: float
    influence_conversation: false
    mappings: [{type: from_entity, entity: bags}]
  luggage:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: luggage}
      - type: from_text
        intent: inform
        conditions:
          - {active_loop: lost_luggage_form, requested_slot: luggage}
  country:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: country}]

forms:
  flight_form:
    required_slots: [origin, destination, day, travelers]
  flight_status_form:
    required_slots: [flight_number]
  check_in_form:
    required_slots: [booking_reference]
  flight_change_form:
    required_slots: [booking_reference, day]
  seat_form:
    required_slots: [seat, booking_reference]
  hotel_form:
    required_slots: [destination, day, nights, travelers]
  car_form:
    required_slots: [destination, day, car_type]
  cancellation_form:
    required_slots: [booking_reference]
  baggage_form:
    required_slots: [bags, booking_reference]
  lost_luggage_form:
    required_slots: [luggage, flight_number]
  visa_form:
    required_slots: [country]

responses:
  utter_ask_origin:
    - text: Where are you flying from?
  utter_ask_destination:
    - text: Where are you going?
  utter_ask_day:
    - text: On which day?
  utter_ask_travelers:
    - text: How many adults and children are traveling?
  utter_ask_nights:
    - text: For how many nights?
  utter_ask_car_type:
    - text: "Which type of car: compact, sedan, SUV, van or convertible?"
  utter_ask_flight_number:
    - text: What is the flight number?
  utter_ask_booking_reference:
    - text: What is your booking reference?
  utter_ask_seat:
    - text: Window, aisle, middle or extra legroom?
  utter_ask_bags:
    - text: How many bags would you like to add?
  utter_ask_luggage:
    - text: What does the bag look like?
  utter_ask_country:
    - text: Which country are you visiting?
  utter_ask_hotel_form_day:
    - text: On which day do you arrive?
  utter_ask_car_form_destination:
    - text: In which city will you pick it up?
  utter_ask_flight_change_form_day:
    - text: On which day would you rather fly?
  utter_flight:
    - text: "Flight request noted: {origin} to {destination}, {day}. Travelers: {travelers}."
  utter_flight_status:
    - text: The status of flight {flight_number} would appear here.
  utter_check_in:
    - text: Check-in request noted for booking {booking_reference}.
  utter_flight_change:
    - text: "Change request noted: booking {booking_reference} to {day}."
  utter_seat:
    - text: "Seat request noted: {seat}, on booking {booking_reference}."
  utter_hotel:
    - text: "Hotel request noted: {destination}, arriving {day}. Nights: {nights}. Guests: {travelers}."
  utter_car:
    - text: "Car request noted: {car_type} in {destination}, {day}."
  utter_cancellation:
    - text: Cancellation request noted for booking {booking_reference}.
  utter_baggage:
    - text: "Baggage request noted: {bags} more on booking {booking_reference}."
  utter_lost_luggage:
    - text: 'Sorry about your bag. Report noted: "{luggage}", on flight {flight_number}.'
  utter_baggage_allowance:
    - text: The weight and size limits for bags would appear here.
  utter_visa:
    - text: The entry rules for {country} would appear here.
  utter_insurance:
    - text: Our travel insurance plans would appear here.
  utter_greet:
    - text: Hello! I am a demo travel assistant. Where would you like to go?
  utter_goodbye:
    - text: Goodbye, and safe travels!
  utter_welcome:
    - text: You're welcome.
  utter_help:
    - text: I can help with flights, hotels, rental cars, check-in, seats, baggage and visas.
  utter_stopped:
    - text: All right, I have dropped that.
  utter_bot:
    - text: I am a bot, not a person.
  utter_out_of_scope:
    - text: I only know about travel. Ask me for help to see what I can do.
  utter_default:
    - text: Sorry, I am not sure what you mean. Could you put it another way?
