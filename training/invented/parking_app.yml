slots:
  destination:
    questions: ["Where are you going?", "Near which place do you want to park?"]
    values: [Union Square, hospital, Old Trafford, Queen Street]
  car_park:
    questions: ["What is the car park called?", "Which named garage or lot?"]
    values: [Riverside Garage, NCP Central, Lot B, Market Deck]
  zone:
    questions: ["What is the zone code?", "Which location number is on the sign?"]
    values: ["4417", "C12", "80231", "7B"]
  plate:
    questions: ["What is the licence plate?", "Which registration?"]
    values: ["AB12 CDE", "7XKR221", "LM70 PQZ", "KJH 482"]
  make:
    questions: ["What make or model is the car?", "Which brand of vehicle?"]
    values: [Corolla, Kia, Tesla, Golf]
  space_kind:
    questions: ["What kind of space, such as covered or street?", "Which word describes the type of spot?"]
    values: [covered, street, accessible, underground]
  rank:
    questions: ["Which ranking word, such as cheapest or closest?", "Which word picks one out?"]
    values: [cheapest, closest, last, safest]
  pay_method:
    questions: ["Which word says how the user pays?", "Paying by what, such as card or wallet?"]
    values: [card, wallet, credit, voucher]
  date:
    questions: ["Which day?", "On what date?"]
    values: [tomorrow, Saturday, "June 9", last month]
  clock:
    questions: ["At or until what time?", "Which clock time?"]
    values: ["6pm", noon, "9:15", half past two]
  duration:
    questions: ["For how long?", "How much time?"]
    values: [two hours, "20 minutes", all day, an hour]
  driver:
    questions: ["Who is driving?", "Which person is it for?"]
    values: [Anita, Bashir Khan, Noel, Xiu]
  reason:
    questions: ["Why is the fine wrong?", "What is your reason for appealing?"]
    values: [I had already paid, the sign was hidden, my car broke down, the meter was dead]
  spot_ref:
    questions: ["Which place, when described and not named?", "How is the parking spot referred to?"]
    values: [here, the usual place, that one, the same spot]
intents:
  find_parking:
    names: [SEARCH_SPACES, whereToPark]
    descriptions: [find somewhere to park, look for free spaces]
    says: |
      Where can I park near the [aquarium](destination)?
      [cheapest](rank) [covered](space_kind) spot by [pike place](destination)
      I've been circling for 20 minutes, help
      any room at [castle multistorey](car_park)
      Is there [accessible](space_kind) parking at [City Hall](destination) [tomorrow](date)?
      somewhere that takes [cash](pay_method) for [three hours](duration)
      Show me the [nearest](rank) [street](space_kind) spaces
  start_parking:
    names: [pay_now, BEGIN_STAY]
    descriptions: [start paying for parking now, begin a stay]
    says: |
      Park the [Honda](make) in zone [5521](zone) for [an hour](duration)
      ive just pulled in
      Pay for [here](spot_ref) until [4pm](clock) with my [card](pay_method)
      [YT19 KLM](plate) [3308](zone) [90 mins](duration)
      Start the meter at [the garage I used [on Monday](date)](spot_ref>parking_history)
      cover [ingrid](driver) at [elm street lot](car_park)
      I'm in A4, sorry, I mean [A5](zone)
  extend_parking:
    names: [ADD_TIME, topup]
    descriptions: [add time to current parking, stay longer]
    says: |
      Add [30 minutes](duration)
      im running late keep it going till [7](clock)
      [Moses](driver) needs another [hour](duration) on the [Prius](make)
      top up [6TRJ904](plate) from my [wallet](pay_method)
      Can I stay longer at [Quayside](car_park)?
      not done yet need more time
      Stretch zone [219](zone) to [half past five](clock)
  stop_parking:
    names: [endStay, PARK_STOP]
    descriptions: [end current parking, stop being charged]
    says: |
      I'm leaving now
      stop the clock on the [fiat](make)
      End it at [2:45](clock)
      [leah](driver) drove off so quit charging
      Please check [BD51 SMR](plate) out of [Station Yard](car_park)
      finished in [7740](zone)
      We're done at the [dentist](destination), close it off
  reserve_space:
    names: [PREBOOK, space_reserve]
    descriptions: [reserve a space ahead, book parking for later]
    says: |
      Reserve [the [closest](rank) spot to [Wembley](destination)](spot_ref>find_parking) for [Saturday](date)
      book [the usual place](spot_ref) [friday](date) at [8am](clock)
      Hold [an [underground](space_kind) space near the [courthouse](destination)](spot_ref>find_parking) for [Chiara](driver)
      i need a guaranteed spot at [skyway long stay](car_park) for [five days](duration)
      Get me [wherever I parked the [Volvo](make) [last week](date)](spot_ref>parking_history) again
      save spaces for [raj](driver) and [molly](driver) on [the 18th](date)
      Book [the [cheapest](rank) one near [where I parked [yesterday](date)](spot_ref>parking_history)](spot_ref>find_parking)
  cancel_reservation:
    names: [bookingDrop, UNRESERVE]
    descriptions: [cancel a reserved space, give up a booking]
    says: |
      Cancel my space for [Thursday](date)
      were not going to the [stadium](destination) after all
      Give up the [10:30](clock) booking at [Grand Arcade](car_park)
      [tomas](driver) doesnt need [that one](spot_ref) now
      Drop [the [valet](space_kind) spot by the [airport](destination)](spot_ref>find_parking) and refund my [card](pay_method)
      undo my [latest](rank) reservation
      I won't be needing the space
  time_left:
    names: [EXPIRY_QUERY, howLongLeft]
    descriptions: [ask how much parking time remains, check when parking runs out]
    says: |
      How long have I got?
      when does the [mazda](make) run out
      Am I covered until [six](clock)?
      time left [GF22 XYA](plate)
      Is [Priscilla](driver) still paid up at [Canal Wharf](car_park)?
      do i still have [ten minutes](duration)
      What time does zone [118](zone) expire for me?
  parking_history:
    names: [receipts_show, PAST_STAYS]
    descriptions: [see past parking, get receipts]
    says: |
      Where did I park on [Tuesday](date)?
      receipt for my [last](rank) stay
      How much did I spend at [Liberty Plaza](car_park) in [April](date)?
      everything paid by [voucher](pay_method)
      Show me what [Kemi](driver) and [Jack](driver) paid for
      past stays
      What was my [longest](rank) visit with the [Subaru](make)?
  add_vehicle:
    names: [newCar, VEH_REGISTER]
    descriptions: [add a vehicle to the account, register a car]
    says: |
      Add my new [Hyundai](make), plate [RK23 TUV](plate)
      ive changed cars
      Put [Alejandro](driver)'s [Jeep](make) on the account
      register [8ABC123](plate) and [5ZZT410](plate)
      I've got a rental [Nissan](make) for [two weeks](duration), save it
      new reg [wp68 hhn](plate) bill it to [debit](pay_method)
      Can I have a second car on here?
  appeal_fine:
    names: [DISPUTE_TICKET, fine_contest]
    descriptions: [appeal a parking fine, dispute a ticket]
    says: |
      I want to appeal because [the machine was broken](reason)
      got fined [yesterday](date) but [i was only unloading](reason)
      This ticket is so unfair
      dispute the one at [abbey lane](car_park) [my permit was showing](reason)
      [I typed one letter wrong](reason), please cancel the fine on [HN15 OPL](plate)
      fight [yosef](driver)'s penalty from [3:10pm](clock)
      Challenge the ticket in zone [902](zone), [the lines had worn off](reason)
