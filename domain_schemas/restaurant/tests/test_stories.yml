version: "3.1"

# Model-labelled. Rasa parses these messages without the form's context, so each answer has to make sense alone.
stories:
  - story: a table in one message
    steps:
      - user: |
          hello
        intent: greet
      - action: utter_greet
      - user: |
          reserve a table for [5](party_size) on [Friday](day) at [7pm](time) under [Rossi](guest_name)
        intent: book_table
      - action: table_form
      - active_loop: table_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_table
      - action: action_restart

  - story: an order, with the name asked for
    steps:
      - user: |
          I want to order [two small pizzas](item) and a [tiramisu](item) for [pickup](service)
        intent: order_food
      - action: order_form
      - active_loop: order_form
      - user: |
          under [Maria](guest_name)
        intent: inform
      - action: order_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_order
      - action: action_restart

  - story: a question in the middle of a form
    steps:
      - user: |
          when will my order be ready?
        intent: track_order
      - action: tracking_form
      - active_loop: tracking_form
      - user: |
          how do I get to the restaurant?
        intent: ask_location
      - action: utter_location
      - action: tracking_form
      - user: |
          [4821](order_number)
        intent: inform
      - action: tracking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_tracking
      - action: action_restart

  - story: an allergy question
    steps:
      - user: |
          is there [sesame](allergen) in the [falafel](dish)?
        intent: ask_allergens
      - action: allergens_form
      - active_loop: allergens_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_allergens
      - action: action_restart

  - story: a form is dropped
    steps:
      - user: |
          I would like to reserve a table
        intent: book_table
      - action: table_form
      - active_loop: table_form
      - user: |
          never mind
        intent: stop
      - action: utter_stopped
      - action: action_restart
      - active_loop: null  # a test does not run the restart, so the story ends the form

  - story: questions that need no form
    steps:
      - user: |
          what can you do
        intent: help
      - action: utter_help
      - user: |
          what is on the menu today?
        intent: ask_menu
      - action: utter_menu
      - user: |
          who is the president of France
        intent: out_of_scope
      - action: utter_out_of_scope
      - user: |
          bye
        intent: goodbye
      - action: utter_goodbye
