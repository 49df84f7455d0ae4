slots:
  load: {questions: ["What are you handing in?", "Which articles, with their details?"], values: [a bag of laundry, my work clothes, the usual, some bedding]}
  garment: {questions: ["Which garment?", "What type of clothing is it?"], values: [kimono, blazer, waistcoat, abaya]}
  fabric: {questions: ["What fabric?", "What is it made from?"], values: [tweed, satin, mohair, denim]}
  number: {questions: ["How many pieces?", "Quantity?"], values: ["4", nine, a couple, "11"]}
  treatment: {questions: ["Which treatment, such as press or steam?", "What should we do to it?"], values: [launder, deodorise, waterproof, hand wash]}
  stain: {questions: ["What caused the stain?", "What was spilled?"], values: [turmeric, lipstick, engine oil, grass]}
  alteration: {questions: ["What sewing work is needed?", "How should it be altered?"], values: [replace the lining, let out the seams, patch the elbow, add a hook]}
  ticket: {questions: ["Ticket number?", "What is printed on your stub?"], values: ["4471", "D-208", "00935", "T66"]}
  time: {questions: ["When?", "For what day and time?"], values: ["Friday by 5", tonight, Monday morning, "the 20th"]}
  frequency: {questions: ["How often?", "How regularly should we collect?"], values: [monthly, every Tuesday, twice a week, daily]}
  branch: {questions: ["Which branch?", "At which of our shops?"], values: [Camden, Station Road, Northgate, Marina]}
  owner: {questions: ["Whose is it, such as my wife or my boss?", "Who does the order belong to?"], values: [daughter, flatmate, Mr Abara, Svetlana]}
intents:
  NewOrder:
    names: [book_cleaning, DROPOFF]
    descriptions: [have clothes cleaned, start a cleaning order]
    says: |
      [[five](number) [cotton](fabric) [shirts](garment)](load) to [wash](treatment) and [iron](treatment)
      i need [a [silk](fabric) [sari](garment)](load) done by [Thursday noon](time)
      dropping [[2](number) [suits](garment)](load) and [[one](number) [wool](fabric) [coat](garment)](load) at [Riverside](branch)
      nothing clean left to wear
      just [press](treatment) [the whole lot](load), no starch
      can you [dry clean](treatment) [my holiday stuff](load)
  StainAdvice:
    names: [faq_stains, CAN_YOU_REMOVE]
    descriptions: [ask about a stain, find out if a mark will come out]
    says: |
      will [red wine](stain) come out of [linen](fabric)
      got [biro](stain) and [coffee](stain) on my [tie](garment) help
      should i dab it or leave it
      [candle wax](stain) on [velvet](fabric) any hope
      is it safe to [soak](treatment) a [blood](stain) mark
  Alterations:
    names: [tailor_request, MEND]
    descriptions: [have a garment altered, request a repair]
    says: |
      [take up the hem an inch](alteration) on my [trousers](garment)
      my [leather](fabric) [jacket](garment) needs [a new zip](alteration)
      it doesnt fit any more
      on [my [son](owner)'s order](ticket>FindTicket) also [sew the button back on](alteration)
      [shorten the sleeves](alteration) and [nip in the waist](alteration) for [Saturday](time)
  ReadyCheck:
    names: [order_status, ISITDONE]
    descriptions: [ask if an order is ready, check cleaning progress]
    says: |
      is [5820](ticket) done
      can i fetch [the order my [husband](owner) left on [Monday](time)](ticket>FindTicket)
      how much longer
      [gown](garment) back at [Hillside](branch) yet?
      status of [A17](ticket) and [A18](ticket)
  RushOrder:
    names: [EXPEDITE, speed_up]
    descriptions: [speed up an order, ask for express service]
    says: |
      i need [7093](ticket) sooner, like [tomorrow at 8](time)
      bump [the ticket with the [tuxedo](garment)](ticket>FindTicket) to the front
      its urgent i'll pay extra
      make [[Mrs Iqbal](owner)'s order](ticket>FindTicket) express
      any way to hurry the [kilt](garment) for [this evening](time)
  PriceQuery:
    names: [get_quote, HOWMUCH]
    descriptions: [ask what a service costs, get a price]
    says: |
      how much for [[three](number) [cashmere](fabric) [jumpers](garment)](load)
      cost to [steam](treatment) a [wedding dress](garment)
      rates pls
      what do you charge to [reline the pockets](alteration)
      whats the damage on [3318](ticket)
  RegularStart:
    names: [subscribe_pickup, CREATE_PLAN]
    descriptions: [set up regular collections, start a laundry plan]
    says: |
      come round [every week](frequency) for [our uniforms](load)
      sign me up [fortnightly](frequency) from [next Wednesday](time)
      id like this to be a standing thing
      [[ten](number) [aprons](garment)](load) [each Friday](frequency)
      start a plan with the [Old Town](branch) shop
  RegularPause:
    names: [SUSPEND_PLAN, skip_pickup]
    descriptions: [pause regular collections, skip a pickup]
    says: |
      away until [the 14th](time) so dont come
      skip [this week](time)
      freeze my [weekly](frequency) pickup
      give it a rest for a while
      put my [mother](owner)'s plan on hold till [August](time)
  FindTicket:
    names: [ticket_lookup, LOST_STUB]
    descriptions: [find an order number, look up a ticket]
    says: |
      lost my stub
      whats the number for the [parka](garment) i left [last Friday](time)
      look up [Kwame Boateng](owner)'s ticket
      which ticket did [Eastfield](branch) give my [wife](owner)
      receipt went through the wash, it was for a [corduroy](fabric) [skirt](garment)
