intents:
  find_product:
    description: look for a product to buy
    topic: shopping
    slots: [product, budget]
  check_stock:
    description: ask whether a product is in stock or sold out
    topic: shopping
    slots: [product, store]
  add_to_cart:
    description: add a product to the cart or basket
    topic: shopping
    slots: [product, quantity]
  apply_promo_code:
    description: use a promo code, coupon or discount code
    topic: shopping
    slots: [promo_code]
  track_order:
    description: ask where an order is or when it will arrive
    topic: orders
    slots: [order]
  cancel_order:
    description: cancel an order before it ships
    topic: orders
    slots: [order]
  change_delivery_address:
    description: have an order delivered to a different address
    topic: orders
    slots: [order, address]
  # Close intents need descriptions that say how they differ.
  return_item:
    description: send back an unwanted item
    topic: returns
    slots: [product, order]
  exchange_item:
    description: exchange an item for another size or color
    topic: returns
    slots: [product, replacement, order]
  report_damaged_item:
    description: report an item that arrived damaged or faulty
    topic: returns
    slots: [product, order]
  check_refund:
    description: ask when a refund will be paid
    topic: returns
    slots: [order]
  ask_return_policy:
    description: ask about the rules and time limit for returns
    topic: returns
    slots: []
  ask_shipping_options:
    description: ask about shipping costs and delivery speeds
    topic: store
    slots: []
  ask_payment_methods:
    description: ask which ways to pay are accepted
    topic: store
    slots: []
  find_store:
    description: find a nearby store location
    topic: store
    slots: [place]
  find_order:  # not in domain.yml, so only ever nested
    description: refer to an order by the day it was placed
    topic: orders
    slots: [order_day]

slots:
  product:  # a composite: its parts arrive inside the entity, for an action to read
    question: Which product?
    examples: [blue wool sweater, toaster]
    slots: [product_type, color, size]
  product_type:
    question: Which kind of product?
    examples: [wool sweater, toaster]
  color:
    question: Which color?
    examples: [blue, beige]
  size:
    question: Which size?
    examples: [large, "10"]
  budget:
    question: What is the highest price?
    examples: [$50, 200 dollars]
  quantity:  # a float slot, so "two" becomes 2
    question: How many?
    examples: ["4", two]
  store:
    question: At which store?
    examples: [Main Street, Oakland]
  promo_code:
    question: What is the promo code?
    examples: [SAVE10, WELCOME]
  order:  # a number stays plain, and "my order from Friday" nests find_order
    question: Which order, by its number or date?
    examples: ["123456", my order from Friday]
    intents: [find_order]
  order_day:
    question: On which day was the order placed?
    examples: [Friday, last week]
  address:
    question: What is the new address?
    examples: [10 Elm Street, 7 Park Road in Leeds]
  replacement:
    question: Which size or color is wanted instead?
    examples: [size 8, larger one]
  place:
    question: Near which city or postal code?
    examples: [Dallas, "94110"]
