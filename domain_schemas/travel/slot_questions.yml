intents:
  book_flight:
    description: find or book a flight from one city to another
    topic: flights
    slots: [origin, destination, day, travelers]
  check_flight_status:
    description: ask whether a flight is delayed, or when it leaves or arrives
    topic: flights
    slots: [flight_number]
  check_in:
    description: check in online and get a boarding pass
    topic: flights
    slots: [booking_reference]
  change_flight:
    description: change a booked flight to another date
    topic: flights
    slots: [booking_reference, day]
  choose_seat:
    description: choose or change a seat on the plane
    topic: flights
    slots: [seat, booking_reference]
  book_hotel:
    description: book a hotel room or a place to stay
    topic: hotels
    slots: [destination, day, nights, travelers]
    questions: {destination: "In which city is the hotel?"}  # one slot, reworded for this intent
  rent_car:
    description: rent or hire a car
    topic: cars
    slots: [destination, day, car_type]
    questions: {destination: "In which city is the car picked up?"}
  cancel_booking:
    description: cancel a booked flight, hotel or trip
    topic: bookings
    slots: [booking_reference]
  add_baggage:
    description: add or buy extra checked bags
    topic: baggage
    slots: [bags, booking_reference]
  report_lost_luggage:
    description: report a bag that is lost or did not arrive
    topic: baggage
    slots: [luggage, flight_number]
  ask_baggage_allowance:
    description: ask about the weight and size limits for bags
    topic: baggage
    slots: []
  ask_visa_rules:
    description: ask about visas, passports and entry requirements
    topic: advice
    slots: [country]
  ask_travel_insurance:
    description: ask about travel insurance and what it covers
    topic: advice
    slots: []

slots:
  # Two roles of the entity `city`. Only the questions tell them apart.
  origin:
    question: Which city or airport does the trip start from?
    examples: [Seattle, Heathrow]
  destination:
    question: Which city or airport does the trip go to?
    examples: [Madrid, SFO]
  day:  # returned as typed; Duckling can resolve it to a date
    question: On which day?
    examples: [next Monday, May 20]
  travelers:  # a composite: its parts arrive inside the entity, for an action to read
    question: How many people are traveling?
    examples: [2 adults, one adult and 3 children]
    slots: [adults, children]
  adults:
    question: How many adults?
    examples: ["2", one]
  children:
    question: How many children?
    examples: ["3", two]
  nights:  # a float slot, so "three" becomes 3
    question: How many nights?
    examples: ["4", three]
  car_type:
    question: Which type of car, such as compact or van?
    values: {compact: [small, economy], sedan: [midsize, saloon], SUV: [4x4], van: [minivan], convertible: []}
  flight_number:
    question: What is the flight number?
    examples: [AA100, LH 454]
  booking_reference:
    question: What is the booking reference?
    examples: [K8D3ZP, ABC123]
  seat:
    question: Which kind of seat, such as window or aisle?
    values: {window: [], aisle: [], middle: [], extra legroom: [exit row, legroom]}
  bags:
    question: How many bags?
    examples: ["1", three]
  luggage:
    question: What does the lost bag look like?
    examples: [red suitcase, large gray backpack]
  country:
    question: Which country?
    examples: [India, Canada]
