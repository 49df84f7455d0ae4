intents:
  check_balance: {slots: []}
  book_flight: {slots: [origin, destination], description: fly or travel somewhere}
  order_pizza: order a pizza or choose its toppings
  buy_clothes: {slots: [item]}
  find_place: {slots: [area], description: "find a cafe, shop or other place"}
slots:
  origin: Which city does the trip start from?
  destination: Which city does the trip go to?
  area: In which city?
  item: {question: "What is bought?", examples: [a red hat, black jeans], multiple: true, slots: [color]}
  color: Which color?
