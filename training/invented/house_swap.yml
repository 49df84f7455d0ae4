slots:
  destination:
    questions: ["Where do you want to stay?", "In which place is the other home?"]
    values: [Seville, Cape Town, the Lake District, Vancouver]
  home_town:
    questions: ["Where is your own home?", "Which place are you offering?"]
    values: [Bristol, Ghent, Portland, Adelaide]
  property:
    questions: ["What type of home, such as flat or cottage?", "Which word names the kind of property?"]
    values: [flat, cottage, villa, house]
  amenity:
    questions: ["What should the home have?", "Which feature of the home?"]
    values: [garden, pool, dishwasher, parking]
  nearby:
    questions: ["What should it be close to?", "What is in the neighbourhood?"]
    values: [beach, playground, ski lifts, museums]
  swap_kind:
    questions: ["Which kind of swap, such as simultaneous or points?", "Which word says how the exchange works?"]
    values: [simultaneous, points, reciprocal, one-way]
  status:
    questions: ["Which state of request, such as pending or confirmed?", "Which word says where the swap stands?"]
    values: [pending, confirmed, declined, past]
  dates:
    questions: ["For when?", "Which dates or how long?"]
    values: [August, two weeks, "3 to 10 June", half term]
  party:
    questions: ["How many people?", "How many must it sleep?"]
    values: [four, "2", six, "5"]
  member:
    questions: ["Which other member?", "Who are you swapping with?"]
    values: [Annika, Joao Pires, the Nakamuras, Celeste]
  keyholder:
    questions: ["Who will hand over the keys?", "Who looks after the keys?"]
    values: [Doreen, Imran, Mrs Achebe, Stefan]
  note:
    questions: ["What do you want to tell them?", "What should the note say?"]
    values: [the cat eats twice a day, we loved the view, no shoes upstairs, we are quiet and tidy]
  relation:
    questions: ["What is the person to someone, such as neighbour or brother?", "How are they connected?"]
    values: [neighbour, brother, cleaner, friend]
  relation_of:
    questions: ["Whose neighbour, friend or relative?", "Through whom is the person described?"]
    values: [my, our, Elsa, Hamid]
intents:
  homes_search:
    names: [FIND_SWAP, browseHomes]
    descriptions: [look for homes to swap with, search listings]
    says: |
      Find a [villa](property) in [Sicily](destination) with a [pool](amenity) for [July](dates)
      anywhere sunny
      Who in [Oslo](destination) or [Bergen](destination) wants to come to [Glasgow](home_town)?
      [cabin](property) near a [lake](nearby) sleeps [6](party)
      Show me [points](swap_kind) stays with a [cot](amenity) and [air conditioning](amenity)
      wed trade [denver](home_town) for [tokyo](destination) over [new year](dates)
      Is there an [apartment](property) by the [old town](nearby), not a studio?
  swap_request:
    names: [PROPOSE_EXCHANGE, askToSwap]
    descriptions: [propose a swap, ask a member to exchange homes]
    says: |
      Ask [Margaux](member) about [the first week of May](dates)
      lets go for this one
      Offer our [Cork](home_town) [bungalow](property) to [Diego](member) and [Pilar](member)
      propose a [simultaneous](swap_kind) swap and say [we can look after your hens](note)
      See if [[Henk](relation_of)'s [daughter](relation)](member>person_find) would have [three](party) of us
      apply for the [houseboat](property) in [amsterdam](destination)
      I'd love [ten nights](dates) at [Sipho Dlamini](member)'s place
  swap_accept:
    names: [SAY_YES, approveRequest]
    descriptions: [accept a swap request, agree to an exchange]
    says: |
      Say yes to [Ingvild](member)
      its a deal
      Accept the [pending](status) one from [Montreal](destination)
      [easter](dates) works for us, tell them [we can't wait](note)
      We're happy to host [the Garcias](member), all [five](party) of them
      approve the [non-reciprocal](swap_kind) request
      Go ahead with [[my](relation_of) [cousin](relation)](member>person_find)'s offer
  swap_decline:
    names: [SAY_NO, rejectRequest]
    descriptions: [turn down a request, refuse a proposed swap]
    says: |
      Turn down [Bertrand](member), say [we're renovating the kitchen](note)
      thanks but no thanks
      We can't take [eight](party) people, refuse it
      pass on the [Dubai](destination) [penthouse](property)
      Reject all the [unanswered](status) requests for [December](dates)
      no to [mika](member) and [oren](member)
      Not interested in that offer without [wifi](amenity)
  swap_cancel:
    names: [PULL_OUT, undoExchange]
    descriptions: [cancel an agreed swap, back out of an exchange]
    says: |
      We have to pull out of [Lyon](destination)
      the trips off
      Cancel the [confirmed](status) swap with [Aroha](member) and explain [my father is in hospital](note)
      cant do [october 4 to 11](dates) anymore
      Call off what we agreed with [[our](relation_of) [friend](relation)](member>person_find)
      back out of the [farmhouse](property) we booked
      Undo my [one-way](swap_kind) stay at [Radek](member)'s
  swaps_list:
    names: [MY_EXCHANGES, showRequests]
    descriptions: [see your swaps and requests, check where a request stands]
    says: |
      Show my [upcoming](status) swaps
      has [Giulia](member) answered
      Who's staying at our [Brighton](home_town) place [next month](dates)?
      any bites
      List the [accepted](status) and [expired](status) requests
      when do we go to [marrakech](destination)
      How many [reciprocal](swap_kind) exchanges did we do in [2025](dates)?
  listing_create:
    names: [ADD_MY_HOME, publishHome]
    descriptions: [list your home, create a new listing]
    says: |
      List my [townhouse](property) in [Utrecht](home_town), it sleeps [four](party)
      i want to put our place up
      Advertise a [chalet](property) with a [sauna](amenity) near the [slopes](nearby)
      new listing [austin](home_town) [condo](property) free [all summer](dates)
      Add our second home for [points](swap_kind) only
      put up the [loft](property) and write [bright and very quiet](note)
      We'd like to join with our [Hobart](home_town) home, number 12 on the hill
  listing_edit:
    names: [UPDATE_MY_HOME, changeListing]
    descriptions: [change your listing, update details of your home]
    says: |
      Add the [trampoline](amenity) and [barbecue](amenity) to my listing
      it sleeps [7](party) now not 5
      Mention that we're near the [zoo](nearby)
      my advert is out of date
      Block out [Christmas week](dates) for the [Nantes](home_town) [flat](property)
      change the rules to say [no parties or smoking](note)
      Take the [piano](amenity) off our description
  keyHandover:
    names: [ARRANGE_KEYS, checkin_setup]
    descriptions: [arrange the key handover, say who lets the guests in]
    says: |
      [[My](relation_of) [neighbour](relation)](keyholder>person_find) will let [Sunita](member) in on [Friday at 3](dates)
      leave the keys with [Barb](keyholder)
      We need to sort out how they get in
      [[[my](relation_of) [wife](relation)](relation_of>person_find)'s [uncle](relation)](keyholder>person_find) has the spare set
      [Lukas](member) can collect them from [Yetunde](keyholder) or [Col](keyholder)
      [[our](relation_of) [cleaner](relation)](keyholder>person_find) does keys, add that [the top lock sticks](note)
      Have [Mr Tan](keyholder) meet them at the [cottage](property)
  reviewhost:
    names: [LEAVE_FEEDBACK, swap_rate]
    descriptions: [review a swap partner, leave feedback after a stay]
    says: |
      Review [Fabienne](member) and say [everything was spotless](note)
      time to rate our stay
      Feedback for the [Porto](destination) [studio](property), [the bed was lumpy](note)
      write that [they left us flowers](note) about [ali](member) and [noor](member)
      I'd like to comment on our swap [last April](dates)
      praise the [roof terrace](amenity) in my review
      Give [[Greta](relation_of)'s [parents](relation)](member>person_find) top marks
  person_find:
    names: [GET_RELATION, resolvePerson]
    descriptions: [identify someone by their tie to another person, work out who is meant]
