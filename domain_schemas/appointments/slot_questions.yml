intents:
  book_appointment:
    description: book a new appointment or see a doctor
    topic: scheduling
    slots: [service, day, time, provider, patient_name]
  check_availability:
    description: ask which times are free or available
    topic: scheduling
    slots: [day, provider]
  reschedule_appointment:
    description: move an appointment to another day or time
    topic: scheduling
    slots: [appointment, day, time]
    questions: {day: "To which day is it moved?", time: "To what time is it moved?"}  # reworded for this intent only
  cancel_appointment:
    description: cancel an appointment I cannot attend
    topic: scheduling
    slots: [appointment]
  confirm_appointment:
    description: confirm that I will attend an appointment
    topic: scheduling
    slots: [appointment]
  list_appointments:
    description: ask when my upcoming appointments are
    topic: scheduling
    slots: []
  join_waitlist:
    description: join the waiting list or cancellation list for an earlier slot
    topic: scheduling
    slots: [service, phone]
  report_running_late:
    description: say that I will arrive late
    topic: scheduling
    slots: [delay]
  request_reminder:
    description: ask for a reminder before an appointment
    topic: contact details
    slots: [channel]
  update_phone_number:
    description: change my phone number on record
    topic: contact details
    slots: [phone]
  ask_price:
    description: ask how much a visit or treatment costs
    topic: billing
    slots: [service]
  ask_insurance:
    description: ask whether an insurance plan is accepted
    topic: billing
    slots: [insurer]
  ask_opening_hours:
    description: ask when the clinic opens or closes
    topic: clinic
    slots: []
  ask_location:
    description: ask for the address, directions or parking
    topic: clinic
    slots: []
  ask_what_to_bring:
    description: ask what to bring or how to prepare for a visit
    topic: clinic
    slots: []
  report_emergency:  # a courtesy, not triage: the parser can miss an emergency
    description: report a life-threatening medical emergency
    topic: clinic
    slots: []
  find_appointment:  # not in domain.yml, so only ever nested
    description: refer to an appointment by its day, service or doctor
    topic: scheduling
    slots: [booked_day, service, provider]

slots:
  service:
    question: Which treatment, exam or test?
    examples: [physical, vaccination]
  day:  # returned as typed; Duckling can resolve it to a date
    question: On which day?
    examples: [next Monday, May 20]
  time:
    question: At what time?
    examples: [3pm, "9:30"]
  provider:
    question: With which doctor?
    examples: [Dr. Weber, Nurse Adams]
  patient_name:
    question: What is the patient's name?
    examples: [Nora Diaz, Ben]
  appointment:  # a reference stays plain, and "my Tuesday appointment" nests find_appointment
    question: Which existing appointment?
    examples: [A1234, my Tuesday appointment]
    intents: [find_appointment]
  booked_day:  # nested, so the old day cannot fill `day` by accident
    question: On which day is the appointment?
    examples: [Tuesday, May 20]
  phone:
    question: What is the phone number?
    examples: [555-0100, 202 555 0175]
  delay:
    question: How late?
    examples: [10 minutes, half an hour]
  channel:
    question: How is the reminder sent, such as by text or email?
    values: {text: [SMS, message], email: [e-mail], phone: [call]}
  insurer:
    question: Which insurance company?
    examples: [Cigna, Medicare]
