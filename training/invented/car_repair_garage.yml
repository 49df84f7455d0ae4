slots:
  driver:
    questions: ["Who is bringing, collecting or working on the car?", "Which person?"]
    values: [Marek, Aaliyah Grant, Tomoko, Declan, Zainab]
  belongs_with:
    questions: ["Whose relative or contact?", "Who do they know the person through?"]
    values: [my, our, his, Carla, Femi]
  connection:
    questions: ["Who are they to that person, such as wife or mechanic?", "What's the connection?"]
    values: [wife, mechanic, boss, lodger, eldest]
  issue:
    questions: ["What is it for?", "What's going on?"]
    values: [a rattle at the back, look at the handbrake, it stalls at junctions, top up the air con]
  customer:
    questions: ["Whose car or booking is it?", "Who is the work for, such as me or them?"]
    values: [my, me, I, our, us, them]
  slot_time:
    questions: ["What day and time?", "When, or for how long?"]
    values: ["Tuesday at 8:45am", "5 pm today", in two hours, "the 14th", earliest]
  wanted_detail:
    questions: ["What do they want to know, such as price or how long?", "Which detail is the question after?"]
    values: [price, how long, how much, warranty, how often]
  operation:
    questions: ["What would be done to the part?", "Which repair action?"]
    values: [replace, fix, clean, align, test]
  condition:
    questions: ["What state or position is the part in?", "Which adjective goes with the part?"]
    values: [cracked, rear, worn, noisy, flat]
  part:
    questions: ["Which part of the car?", "What component?"]
    values: [clutch, windscreen, brake pads, exhaust, battery]
  model:
    questions: ["What make or model?", "Which brand of car is it?"]
    values: [Ford Fiesta, Skoda, Honda Jazz, Kia Picanto]
  concern:
    questions: ["What topic is the question about?", "Which motoring subject?"]
    values: [winter driving, fuel economy, resale value, towing a trailer]
  car_nickname:
    questions: ["What is the car called or for?", "Which saved car?"]
    values: [work, Bluebell, school run, The Tank]
  paper:
    questions: ["Which document, such as invoice or quote?", "What kind of paperwork?"]
    values: [invoice, quote, receipt, report, certificate]
intents:
  BOOK_REPAIR:
    names: [garage_booking_new, bringCarIn]
    descriptions: [book a car in for work, get something fixed]
    says: |
      Book [my](customer) car in for [Monday at 9:15am](slot_time)
      [the steering pulls to the left](issue) can you fit [me](customer) in
      I need the [work](car_nickname) car seen [tomorrow afternoon](slot_time) about [a smell of burning](issue)
      [[my](belongs_with) [son](connection) [Theo](driver)](driver>whoIsContact) will drop the [Corsa](model) off to [have the tracking done](issue)
      Can [Luis](driver) take a look at the [gearbox](part)?
      car wont behave, need an appointment
      Get [us](customer) the [earliest](slot_time) slot for [a warning light on the dash](issue)
  MOVE_REPAIR:
    names: [garage_booking_change, reschedule]
    descriptions: [move a booking, change when the car comes in]
    says: |
      Can [we](customer) come [Thursday at 3](slot_time) instead?
      push the [weekend](car_nickname) car back to [the 18th](slot_time)
      That time's no good because [I'm stuck at the dentist](issue)
      shift the [clutch](part) job to [next Friday morning](slot_time) so [[dad](connection)](driver>whoIsContact) can bring it
      Please change [Mrs Kowalski](customer)'s booking
      not today, make it [8 am Saturday](slot_time)
  CANCEL_REPAIR:
    names: [garage_booking_drop, callOff]
    descriptions: [cancel a booking, call off the work]
    says: |
      Cancel [my](customer) slot [tomorrow at 10](slot_time)
      dont bother with the [wipers](part), [[our](belongs_with) [neighbour](connection)](driver>whoIsContact) did them
      We won't be bringing the [Yaris](model) as [it's been written off](issue)
      scrap the booking for the [learner](car_nickname) car
      The car doesn't need to come in now
      drop the appointment about [the squeaky back door](issue)
  jobstatus:
    names: [isCarReady, repair_progress_query]
    descriptions: [ask whether the car is ready, check progress of a repair]
    says: |
      Is [my](customer) car ready?
      hows [Old Faithful](car_nickname) getting on
      Will the [Volvo](model) be done by [5 pm today](slot_time)?
      has [[our](belongs_with) [mechanic](connection) [Bilal](driver)](driver>whoIsContact) got to the [radiator](part) yet
      Any update on [the oil patch under the engine](issue)
      [how long](wanted_detail) till the [family](car_nickname) car is finished, ive read three magazines
  arrange_pickup:
    names: [SET_COLLECTOR, whoCollects]
    descriptions: [say who will collect the car, arrange collection]
    says: |
      [[Carla](belongs_with)'s [boyfriend](connection)](driver>whoIsContact) is fetching the car [tonight](slot_time)
      give the keys to [Nikolai](driver) or [Esther](driver)
      Let [[my](belongs_with) [boss](connection)](driver>whoIsContact) take the [pool](car_nickname) car [in an hour](slot_time)
      [[[my](belongs_with) [wife](connection)](belongs_with>whoIsContact)'s [cousin](connection)](driver>whoIsContact) will get it for [us](customer)
      [Adaeze Nwosu](driver) will come for the [Mini](model) and the [receipt](paper)
      i'll send someone round for the car
  leave_note:
    names: [noteForMechanic, ADD_JOB_NOTE]
    descriptions: [leave a note for the garage, add an instruction to the job]
    says: |
      Tell [Stefan](driver) that [the wheel nut key is in the glovebox](issue)
      note for the desk to [book the [Golf](model) in for [Friday at 2](slot_time)](issue>BOOK_REPAIR)
      Ask them to [hoover the boot](issue) before [noon](slot_time)
      leave a note from [me](customer) saying [let [[mum](connection)](driver>whoIsContact) collect it](issue>arrange_pickup)
      Add [check the spare tyre](issue) for the [holiday](car_nickname) car
      let [[Femi](belongs_with)'s [apprentice](connection)](driver>whoIsContact) know [it only happens uphill](issue)
  get_paperwork:
    names: [SHOW_DOCS, docRequest]
    descriptions: [get an invoice or other document, see paperwork for a repair]
    says: |
      Show me [my](customer) [latest](slot_time) [invoice](paper)
      wheres the [quote](paper) for the [alternator](part)
      Can [[our](belongs_with) [bookkeeper](connection)](driver>whoIsContact) have the [bill](paper) for the [delivery](car_nickname) car?
      [certificate](paper) and [report](paper) from [3 March](slot_time)
      I need something in writing
      print the [estimate](paper) for [Patel Brothers](customer)
  faq_repairs:
    names: [askGarage, car_info_query]
    descriptions: [ask about repair prices and times, any general question on cars]
    says: |
      [How much](wanted_detail) to [replace](operation) a [cracked](condition) [windscreen](part) on a [Fiat Panda](model)?
      [how long](wanted_detail) does it take to [change](operation) [worn](condition) [brake pads](part)
      What's the [price](wanted_detail) to [weld](operation) a [rusty](condition) [exhaust](part) for [passing the MOT](concern)
      [how often](wanted_detail) should you [rotate](operation) [front](condition) [tyres](part) for [fuel economy](concern)
      [How many](wanted_detail) hours to [charge](operation) a [flat](condition) [battery](part)?
      [warranty](wanted_detail) if you [rebuild](operation) a [noisy](condition) [turbo](part)
      What [pressure](wanted_detail) do I [inflate](operation) [rear](condition) [tyres](part) to for [towing a caravan](concern)?
      [cost](wanted_detail) of [respraying](operation) a [scratched](condition) [bumper](part)
      Is there a [charge](wanted_detail) to [adjust](operation) [dim](condition) [headlights](part) for [driving in France](concern)
      [labour time](wanted_detail) to [flush](operation) a [blocked](condition) [heater](part)
      Any advice on [winter driving](concern)?
  whoIsContact:
    names: [CONTACT_LOOKUP, named_driver_find]
    descriptions: [look up a person on the account, ask who someone is]
    says: |
      Who's [my](belongs_with) [mechanic](connection)?
      is [our](belongs_with) [daughter](connection) [Imogen](driver) on the account
      Look up [Ravi](belongs_with)'s [driving instructor](connection)
      who is [Connor Doyle](driver)
      What's the [manager](connection)'s name?
      have you got [her](belongs_with) [partner](connection) listed
