version: "3.1"
rules:
  - {rule: register, steps: [{intent: register}, {action: register_form}, {active_loop: register_form}]}
  - {rule: transfer, steps: [{intent: transfer_money}, {action: transfer_form}, {active_loop: transfer_form}]}
  - {rule: table, steps: [{intent: book_table}, {action: table_form}, {active_loop: table_form}]}
  - {rule: pizza, steps: [{intent: order_pizza}, {action: pizza_form}, {active_loop: pizza_form}]}
