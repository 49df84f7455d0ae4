slots:
  species:
    questions: ["What kind of fish?", "Which species?"]
    values: [pike, rainbow trout, carp, snapper]
  bait:
    questions: ["Which bait or lure?", "What was on the hook?"]
    values: [worms, spinner, sweetcorn, shrimp]
  method:
    questions: ["How were you fishing?", "Which technique?"]
    values: [trolling, fly fishing, jigging, float fishing]
  water:
    questions: ["Which lake, river or coast?", "On what body of water?"]
    values: [Loch Ness, Lake Erie, River Wye, Tampa Bay]
  spot_name:
    questions: ["What do you call the spot?", "Which saved spot?"]
    values: [Honey Hole, the old stump, Lucky Corner, Heron Point]
  size:
    questions: ["What was the weight or length figure?", "How big, as a number?"]
    values: ["4.5", twelve, "60", three]
  unit:
    questions: ["Which unit, such as pounds or inches?", "What is it measured in?"]
    values: [pounds, inches, kg, cm]
  outcome:
    questions: ["What happened to the fish, such as kept or released?", "Which word says its fate?"]
    values: [kept, released, lost, tagged]
  rank:
    questions: ["Which ranking word, such as biggest or first?", "Which word picks the catch?"]
    values: [biggest, first, last, heaviest]
  when:
    questions: ["When?", "Which date, time or period?"]
    values: [this morning, last June, at dusk, "Saturday at 5am"]
  angler:
    questions: ["Who was fishing?", "Which person?"]
    values: [Hank, Sione, Marit Olsen, Kaito]
  relation:
    questions: ["What are they to that person?", "Which relationship?"]
    values: [grandson, buddy, uncle, guide]
  related_to:
    questions: ["Whose friend or relative?", "Who are they connected with?"]
    values: [my, our, Earl, Nadia]
intents:
  angler_lookup:
    names: [PERSON_REF, findAngler]
    descriptions: [identify a person by relationship, work out which companion is meant]
  log_catch:
    names: [FISH_ON, catchAdd]
    descriptions: [record a catch, add a fish to the log]
    says: |
      I caught a [five](size) [pound](unit) [bass](species) on a [crankbait](bait)
      [perch](species) [28](size) [cm](unit) [released](outcome)
      [[My](related_to) [grandson](relation)](angler>angler_lookup) just landed a [bluegill](species)
      got one
      Put down a [walleye](species) from [Lake Simcoe](water) [at dawn](when), [kept](outcome)
      [tench](species) and [bream](species) on [maggots](bait) at [willow bend](spot_name)
      [Rangi](angler) got a [kingfish](species) [trolling](method) after 40 casts
  edit_catch:
    names: [catch_correct, FIX_ENTRY]
    descriptions: [correct a logged catch, change details of a fish]
    says: |
      That was a [chub](species), not a dace
      change the [last](rank) one to [19](size) [inches](unit)
      Actually [[Bill](related_to)'s [daughter](relation)](angler>angler_lookup) caught that one
      i got the details wrong
      Please mark [yesterday](when)'s [salmon](species) as [returned](outcome)
      bait should be [squid](bait)
      Fix the place on that, it was the [Snake River](water)
  delete_catch:
    names: [REMOVE_FISH, undoCatch]
    descriptions: [delete a catch, remove a fish from the log]
    says: |
      Delete that, it was a boot
      the [catfish](species) is in there twice
      Take out the [first](rank) one from [Sunday](when)
      remove the ones i [lost](outcome)
      Erase [Dario](angler)'s [9](size) [kilo](unit) [zander](species)
      scrub that entry
      The one at [Mill Pool](spot_name) shouldn't count, get rid of it
  start_trip:
    names: [trip_begin, LINES_IN]
    descriptions: [start a fishing trip, begin logging an outing]
    says: |
      Start a trip at [Rutland Water](water) with [Ian](angler) and [Sofie](angler)
      lines in
      I'm out [fly fishing](method) with [[my](related_to) [brother](relation)](angler>angler_lookup)
      just set up at [the cable hole](spot_name) going for [barbel](species)
      We'll be on [Puget Sound](water) [until noon](when), start logging
      new outing [surf casting](method) with [sandeels](bait)
      Begin a day out with [[[my](related_to) [wife](relation)](related_to>angler_lookup)'s [cousin](relation)](angler>angler_lookup)
  end_trip:
    names: [packUp, TRIP_CLOSE]
    descriptions: [end the fishing trip, finish an outing]
    says: |
      I'm packing up
      not a bite, calling it a day
      Close the [Lake Taupo](water) trip
      we stopped [at half four](when)
      [Moses](angler) and I are heading home
      out of [minnows](bait) so thats us done
      Finish up, no more [ice fishing](method) for me
  save_spot:
    names: [MARK_PLACE, waypointNew]
    descriptions: [save a fishing spot, name the current place]
    says: |
      Save this spot as [Monster Alley](spot_name)
      drop a pin here
      Call this bit of the [Severn](water) [Grandad's Peg](spot_name)
      mark it, good for [crappie](species)
      Remember this place [[our](related_to) [guide](relation)](angler>angler_lookup) showed us
      name it [snag city](spot_name) and tag it for [jigging](method)
      Please add [Second Buoy](spot_name) on [Moreton Bay](water) to my places
  show_catches:
    names: [log_search, WHAT_CAUGHT]
    descriptions: [look through past catches, general questions about the log]
    says: |
      What did I catch [last weekend](when)?
      everything over [ten](size) [lbs](unit)
      Show me the [trout](species) I got on [nymphs](bait)
      open my log
      What has [[Yuri](related_to)'s [son](relation)](angler>angler_lookup) had at [Reed Bed](spot_name)?
      which ones did we [keep](outcome) [in august](when)
      Let me see [Lake Victoria](water) catches by [Otieno](angler), [Jane](angler) and [Sam](angler)
  personal_best:
    names: [RECORD_FISH, pbQuery]
    descriptions: [ask for the record catch, find the best fish]
    says: |
      What's my [biggest](rank) [muskie](species)?
      pb in [kilos](unit)
      Is [32](size) [inches](unit) a record for me?
      [heaviest](rank) fish [this season](when)
      What's the [longest](rank) one [Lucia Ferraro](angler) ever had?
      did i beat my record
      My [best](rank) fish [spinning](method) on the [Tay](water)
  bait_advice:
    names: [whatToUse, faq_bait]
    descriptions: [ask which bait or method to use, get fishing tips]
    says: |
      What works for [flounder](species)?
      [bread](bait) or [pellets](bait) [tonight](when)
      Nothing's biting, what should I try?
      is [drop shotting](method) any good at [the weir](spot_name)
      What should I tie on at [Lake Powell](water) [in October](when)?
      will [mackerel](species) take [feathers](bait)
      Can I get [pike](species) on [mackerel](bait)?
  check_rules:
    names: [REGS_LOOKUP, faq_limits]
    descriptions: [ask about fishing rules, check size limits and seasons]
    says: |
      Can I [keep](outcome) a [14](size) [inch](unit) [redfish](species)?
      do i need a licence for [lough neagh](water)
      Is [live bait](bait) allowed here?
      whats the bag limit
      Is [cod](species) in season [next month](when)?
      is [netting](method) legal on the [murray](water)
      Does [[my](related_to) [niece](relation)](angler>angler_lookup) need a permit at age 11?
