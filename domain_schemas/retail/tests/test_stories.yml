version: "3.1"

# Model-labelled. Rasa parses these messages without the form's context, so each answer has to make sense alone.
stories:
  - story: a search in one message
    steps:
      - user: |
          hello
        intent: greet
      - action: utter_greet
      - user: |
          I am looking for a [brown leather jacket](product) under [$200](budget)
        intent: find_product
      - action: search_form
      - active_loop: search_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_search
      - action: action_restart

  - story: a return, with the order asked for
    steps:
      - user: |
          I want to return the [blender](product)
        intent: return_item
      - action: return_form
      - active_loop: return_form
      - user: |
          number [552901](order)
        intent: inform
      - action: return_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_return
      - action: action_restart

  - story: a question in the middle of a form
    steps:
      - user: |
          please cancel my order
        intent: cancel_order
      - action: cancellation_form
      - active_loop: cancellation_form
      - user: |
          are you a robot?
        intent: bot_challenge
      - action: utter_bot
      - action: cancellation_form
      - user: |
          number [420337](order)
        intent: inform
      - action: cancellation_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_cancellation
      - action: action_restart

  - story: an order is named by its day
    steps:
      - user: |
          where is [my order from Tuesday](order)?
        intent: track_order
      - action: tracking_form
      - active_loop: tracking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_tracking
      - action: action_restart

  - story: a form is dropped
    steps:
      - user: |
          I want to use a discount code
        intent: apply_promo_code
      - action: promo_form
      - active_loop: promo_form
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
          do you accept credit cards?
        intent: ask_payment_methods
      - action: utter_payment_methods
      - user: |
          who is the president of France
        intent: out_of_scope
      - action: utter_out_of_scope
      - user: |
          bye
        intent: goodbye
      - action: utter_goodbye
