# Model-written from the bot's domain.yml alone, before any of its examples were seen.
intents:
  envirocar_info:
    description: ask what enviroCar is
    slots: []
  main_ui_recording:
    description: start or stop recording a track
    slots: [recording_start_action, recording_stop_action]
  select_car:
    description: select or change the car
    slots: []
  detailed_car_selection:
    description: pick a car from the list by its number, or go to the next or previous cars
    slots: [car_number]
slots:
  recording_start_action:
    question: Which word says to start, such as start or begin?
    examples: [start, begin]
  recording_stop_action:
    question: Which word says to stop, such as stop or end?
    examples: [stop, end]
  car_number:
    question: Which number in the list?
    examples: [first, two]
