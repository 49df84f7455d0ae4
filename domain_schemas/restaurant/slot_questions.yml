intents:
  book_table:
    description: reserve a table for a number of people
    topic: reservations
    slots: [party_size, day, time, guest_name]
  change_reservation:
    description: move an existing reservation to another day or time
    topic: reservations
    slots: [guest_name, day, time]
  cancel_reservation:
    description: cancel a table reservation
    topic: reservations
    slots: [guest_name]
  plan_private_event:
    description: hold a private party or event at the restaurant
    topic: reservations
    slots: [occasion, party_size, day]
  order_food:
    description: order dishes or drinks for delivery or pickup
    topic: orders
    slots: [items, service, guest_name]
  track_order:
    description: ask where an order is or when it will be ready
    topic: orders
    slots: [order_number]
  cancel_order:
    description: cancel a food order
    topic: orders
    slots: [order_number]
  ask_menu:
    description: see the menu, or ask what is served
    topic: menu
    slots: []
  ask_dietary_options:
    description: ask for dishes that suit a diet, such as vegetarian
    topic: menu
    slots: [diet]
  ask_allergens:
    description: ask whether a dish contains something that causes an allergy
    topic: menu
    slots: [dish, allergen]
  ask_opening_hours:
    description: ask when the restaurant opens or closes
    topic: restaurant
    slots: []
  ask_location:
    description: ask for the address, directions or parking
    topic: restaurant
    slots: []
  buy_gift_card:
    description: buy a gift card
    topic: restaurant
    slots: [amount]
  make_complaint:
    description: complain about bad food or service
    topic: restaurant
    slots: []  # the form takes the whole of the next message, so there is nothing to extract

slots:
  party_size:  # a float slot, so "five" becomes 5
    question: For how many people?
    examples: ["3", five]
  day:
    question: On which day?
    examples: [Friday, May 20]
  time:
    question: At what time?
    examples: [6pm, "12:30"]
  guest_name:
    question: Under which name?
    examples: [Garcia, Ben Adler]
  occasion:
    question: What is the occasion?
    examples: [birthday, wedding reception]
  items:  # a list of composites: each item of an order has its own parts
    question: Which food or drink is ordered?
    examples: [two large coffees, chicken curry]
    slots: [quantity, size, dish]
  quantity:
    question: How many?
    examples: ["4", two]
  size:
    question: Which size?
    values: {small: [], medium: [regular], large: [big]}
  dish:
    question: Which dish or drink?
    examples: [coffees, chicken curry]
  service:
    question: Is it for delivery or pickup?
    values: {delivery: [delivered, deliver], pickup: [pick up, takeout, takeaway, to go, collection]}
  order_number:
    question: What is the order number?
    examples: ["1042", "377"]
  diet:
    question: Which diet, such as vegetarian or kosher?
    examples: [vegetarian, dairy free]
  allergen:
    question: Which allergen, such as nuts or dairy?
    examples: [shellfish, sesame]
  amount:
    question: How much money?
    examples: [$25, 100 dollars]
