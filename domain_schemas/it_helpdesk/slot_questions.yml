intents:
  reset_password:
    description: reset a forgotten or expired password
    topic: accounts
    slots: [application]
  unlock_account:
    description: unlock an account that is locked out
    topic: accounts
    slots: [username]
  set_up_mfa:
    description: set up two-factor authentication or its verification codes
    topic: accounts
    slots: []
  request_access:
    description: ask for access or permissions to a folder or system
    topic: accounts
    slots: [resource, access_level, employee]
    questions: {employee: "Which person should get access?"}  # reworded for this intent only
  onboard_employee:
    description: set up a new employee who is starting
    topic: accounts
    slots: [employee, day]
  # Close intents need descriptions that say how they differ.
  report_hardware_fault:
    description: report a broken computer, screen or other device
    topic: faults
    slots: [device]
  report_software_problem:
    description: report an app that crashes, freezes or shows an error
    topic: faults
    slots: [application]
  report_network_problem:
    description: report a slow or failing internet, Wi-Fi or VPN connection
    topic: faults
    slots: [network]
  report_phishing:
    description: report a suspicious email, link or scam
    topic: faults
    slots: []
  install_software:
    description: ask to have software installed or licensed
    topic: requests
    slots: [application]
  request_equipment:
    description: ask for a new laptop, accessory or other equipment
    topic: requests
    slots: [device]
  check_ticket:
    description: ask for the status of a support ticket
    topic: tickets
    slots: [ticket]
  escalate_ticket:
    description: make a ticket more urgent
    topic: tickets
    slots: [ticket]
  close_ticket:
    description: close a ticket that is solved
    topic: tickets
    slots: [ticket]
  ask_support_hours:
    description: ask when IT support is open
    topic: help desk
    slots: []
  find_ticket:  # not in domain.yml, so only ever nested
    description: refer to a ticket by what it is about
    topic: tickets
    slots: [subject]

slots:
  application:
    question: Which application?
    examples: [Slack, Adobe Acrobat]
  username:
    question: What is the username?
    examples: [asmith, lee.chen]
  resource:
    question: Which folder or system is access needed to?
    examples: [marketing drive, GitHub]
  access_level:
    question: Which level of access, such as read or edit?
    values: {read: [view, read only], edit: [write], admin: [administrator, full]}
  employee:
    question: What is the employee's name?
    examples: [Nora, Ben Adler]
  day:
    question: On which day do they start?
    examples: [Thursday, May 20]
  device:  # a composite: its parts arrive inside the entity, for an action to read
    question: Which device?
    examples: [Lenovo laptop, mouse]
    slots: [brand, device_type]
  brand:
    question: Which brand?
    examples: [Lenovo, HP]
  device_type:
    question: Which kind of device?
    examples: [laptop, mouse]
  network:
    question: Which connection, such as Wi-Fi or VPN?
    values: {Wi-Fi: [wifi, wireless], VPN: [], wired: [ethernet, cable]}
  ticket:  # a number stays plain, and "my ticket about the webcam" nests find_ticket
    question: Which ticket, by its number or subject?
    examples: [INC10001, my ticket about the webcam]
    intents: [find_ticket]
  subject:
    question: What is the ticket about?
    examples: [webcam, password]
