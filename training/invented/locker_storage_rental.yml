slots:
  space:
    questions: ["What kind of space, such as locker or unit?", "Which word names the thing rented?"]
    values: [locker, unit, container, cage]
  size:
    questions: ["How big, such as small or large?", "What size of space?"]
    values: [small, medium, large, extra large]
  action:
    questions: ["Which word says what to do with the door, such as open or lock?", "What should happen to the lock?"]
    values: [open, lock, unlock, shut]
  number:
    questions: ["Which number is on the door?", "What is the locker or unit number?"]
    values: ["B12", "407", "19", "C-3"]
  pin:
    questions: ["What is the access code?", "Which PIN?"]
    values: ["4821", "009 113", "7755", "30962"]
  location:
    questions: ["At which site?", "Where should the storage be?"]
    values: [Leeds, Harbour Street, the airport, Brooklyn]
  contents:
    questions: ["What are you storing?", "Which belongings?"]
    values: [suitcases, sofa, skis, old records]
  feature:
    questions: ["Which facility must it have?", "What extra is wanted?"]
    values: [CCTV, climate control, drive-up access, power socket]
  start:
    questions: ["Starting when?", "On what day or time does it happen?"]
    values: [tomorrow, "1 August", Monday morning, noon]
  until:
    questions: ["Until when?", "When should it run out?"]
    values: [Sunday, "6pm", the end of May, Easter]
  duration:
    questions: ["For how long?", "What length of time?"]
    values: [three hours, a month, "10 days", a fortnight]
  guest:
    questions: ["Who else is involved?", "Which person gets or loses access?"]
    values: [Ngozi, Peter Haas, Ximena, Raj]
  issue:
    questions: ["What has gone wrong?", "What is the problem?"]
    values: [the door is jammed, it smells damp, the light is out, my key snapped]
intents:
  rentSpace:
    names: [BOOK_STORAGE, rental_create]
    descriptions: [rent a locker or unit, start a new rental]
    says: |
      I need a [[large](size) locker](space) at [Union Square](location) for [four hours](duration)
      somewhere to dump my [backpack](contents) till [8 tonight](until)
      Book a [unit](space) with [heating](feature) from [March 2](start) to [June 30](until)
      sign me up
      Can I leave a [piano](contents) and [two wardrobes](contents) with you for [a year](duration)?
      ill take [D7](number) starting [friday](start)
      Get me and [Soraya](guest) a [[medium](size) garage](space) in [Croydon](location)
  extendRental:
    names: [KEEP_LONGER, rental_prolong]
    descriptions: [keep a space for longer, extend a rental]
    says: |
      Add [two more weeks](duration) to [unit](space) [214](number)
      running late keep it until [midnight](until)
      I'm not ready to move out yet
      can my [bike](contents) stay another [3 days](duration)
      Renew the [Dockside](location) [container](space) through [December](until)
      top up [88](number) by [an hour](duration) my flight 302 is delayed
      Roll the [small](size) one over for [six months](duration) from [the 1st](start)
  endRental:
    names: [MOVE_OUT, rental_cancel]
    descriptions: [end a rental, give up a locker or unit]
    says: |
      I'm moving out on [the 15th](start)
      dont need the [locker](space) anymore
      Cancel [A33](number) at [Elm Road](location)
      all emptied stop charging me
      I'm giving notice because [the roof drips](issue)
      close my [[big](size) room](space) as of [next monday](start)
      [Viktor](guest) is collecting the [boxes](contents) and then we're finished with it
  door_control:
    names: [OPERATE_LOCK, remoteDoor]
    descriptions: [lock or unlock a space, work the door remotely]
    says: |
      [Open](action) [locker](space) [52](number)
      [unlock](action) code [6190](pin)
      Please [lock](action) it again in [five minutes](start)
      let me in
      Can you [release](action) the door for [Mehmet](guest)? He's outside [F2](number)
      [secure](action) my [unit](space) in [salford](location)
      [Pop](action) number [9](number) so I can grab my [coat](contents), PIN is [2468](pin)
  code_change:
    names: [RESET_PIN, newPasscode]
    descriptions: [change the access code, set a new PIN]
    says: |
      Change my code to [5093](pin)
      forgot the combination give me a fresh one
      Make it [1177](pin) for [unit](space) [630](number)
      new pin please [someone watched me type it](issue)
      From [tomorrow](start) I want [82046](pin) on the [Riverside](location) door
      use [3141](pin) not 3114
      Reset the digits on my [cabinet](space)
  access_grant:
    names: [SHARE_KEY, addGuest]
    descriptions: [let another person use a space, share access]
    says: |
      Let [Camille](guest), [Jonah](guest) and [Adaeze](guest) into my [unit](space)
      [li wei](guest) can [open](action) [17](number) until [saturday](until)
      How about a spare key for somebody?
      give [Rory Quinn](guest) code [9902](pin) for [24 hours](duration)
      [Fatima](guest) is fetching the [camping gear](contents) [this afternoon](start), add her
      share the [[tall](size) locker](space) with [nils](guest)
      Put [Esteban](guest) on the list at [Mill Lane](location)
  access_revoke:
    names: [REMOVE_KEY, blockGuest]
    descriptions: [stop someone using a space, take away access]
    says: |
      [Brandon](guest) shouldn't be able to get in any more
      remove [ayumi](guest) and [colm](guest) from [G41](number)
      Nobody but me from now on
      kill the guest code [7310](pin)
      Block [Ivana Petrov](guest) for [a week](duration) from [today](start)
      keep [sunil](guest) out of the [shed](space) as [he left it unlocked](issue)
      Take back all the shared keys for [Northgate](location)
  price_query:
    names: [GET_QUOTE, howMuch]
    descriptions: [ask what storage costs, get a price]
    says: |
      How much is a [[small](size) unit](space) for [three months](duration)?
      rates in [lisbon](location)
      What would I pay to store a [motorbike](contents) until [spring](until)?
      is it expensive
      Does [insurance](feature) or [24 hour access](feature) cost extra?
      quote [[jumbo](size) locker](space) [9am](start) to [5pm](until)
      What's the damage for [one night](duration)?
  availability_query:
    names: [FIND_SPACE, anyFree]
    descriptions: [ask whether space is free, find available storage nearby]
    says: |
      Is there a [locker](space) free near [the stadium](location)?
      anything with [shelving](feature) and [a lift](feature)
      Have you got room for a [kayak](contents) from [September](start)?
      are you full
      Any [[mini](size) pods](space) left at [Canal Street](location) or [Old Town](location)?
      is [108](number) vacant [next week](start)
      Where could I find a [[huge](size) bay](space) with [parking](feature)?
  reportfault:
    names: [REPORT_PROBLEM, site_complaint]
    descriptions: [report a problem with a space, complain about damage or a fault]
    says: |
      [The keypad is dead](issue) on [locker](space) [71](number)
      somethings wrong send someone
      I want to report that [there are mice in the corridor](issue)
      [eastfield](location) site [the gate is stuck halfway](issue)
      Tell the staff [water is coming under the wall](issue), my [books](contents) are in there
      [kateryna](guest) says [the shutter is bent](issue) on [E16](number)
      I've got a complaint about the [air conditioning](feature)
