# Model-labelled messages for `rasa test nlu` and `rasa-zerotop evaluate`. Nothing is trained on them.
version: "3.1"
nlu:
  - intent: book_ticket
    examples: |
      - I need a ticket from [Leeds]{"entity": "city", "role": "from"} to [York]{"entity": "city", "role": "to"}
      - get me to [Bristol]{"entity": "city", "role": "to"} on [Friday](day)
      - one seat in [first](travel_class) class for [tomorrow](day) please
  - intent: order_snacks
    examples: |
      - could I have a [coffee](snack) and a [croissant](snack)
      - bring some [sparkling water](snack) to my seat
  - intent: report_lost_item
    examples: |
      - I left my [umbrella](item) on the train
      - I can't find my [laptop](item) anywhere
  - intent: check_delays
    examples: |
      - is my train running late
      - are there any holdups on the line
  - intent: ask_refund
    examples: |
      - can I get my money back for this journey
      - how do I return an unused ticket
