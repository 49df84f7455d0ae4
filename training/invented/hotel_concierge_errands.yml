slots:
  other_party:
    questions: ["Who is it going to or coming from?", "Which other person?"]
    values: [Ms Tanaka, Olivier, Nadia Haddad, Chen Wei, Bridget]
  attached_to:
    questions: ["Whose companion or contact is it?", "Who is that person with?"]
    values: [my, our, their, Mr Silva, Anneke]
  capacity:
    questions: ["In what capacity, such as assistant or fiancee?", "What is that person to them?"]
    values: [assistant, fiancee, tour guide, client, mother]
  task:
    questions: ["What needs doing?", "What is it concerning?"]
    values: [get a watch strap mended, a lost phone charger, post two parcels, we are running late]
  guest:
    questions: ["Which guest is it for?", "On whose behalf, such as me or us?"]
    values: [me, us, my, I, them, the Hendersons]
  needed_at:
    questions: ["When would you like that?", "For what time or length of time?"]
    values: ["7 am tomorrow", in half an hour, tonight, "Sunday at 11:30", three hours]
  enquiry:
    questions: ["What would the guest like to know, such as cost or how long?", "Which detail is asked for?"]
    values: [cost, how long, how many, charge, weight limit]
  service:
    questions: ["What should be done with the item?", "Which service, as a verb?"]
    values: [press, wrap, ship, polish, store]
  attribute:
    questions: ["How is the item described?", "What sort of item is it?"]
    values: [fragile, silk, large, black, spare]
  article:
    questions: ["Which item?", "What thing is being handled?"]
    values: [suitcase, shirts, passport, flowers, umbrella]
  shop:
    questions: ["Which shop?", "From what business?"]
    values: [Harrods, Bloom and Vine, Boots, Galeries Lafayette]
  info_topic:
    questions: ["What subject is the guest asking about?", "Which topic?"]
    values: [customs rules, late checkout, tipping, travelling with pets]
  errand_tag:
    questions: ["What is the errand called or for?", "Which errand?"]
    values: [anniversary, pharmacy, Big Surprise, visa]
  spot:
    questions: ["Where in the hotel, such as room or lobby?", "Which word says where to leave it?"]
    values: [room, lobby, reception, spa, suite]
intents:
  errand_request:
    names: [RUN_ERRAND, askConcierge]
    descriptions: [ask for any errand to be run, have the concierge do a job]
    says: |
      Can someone [find a cobbler who opens early](task) for [me](guest)?
      i have an errand
      Set up an errand to [exchange a jacket at Zara](task) [tomorrow at 10am](needed_at)
      [this afternoon](needed_at) [we](guest) need someone to [queue for museum passes](task)
      New errand called [Proposal](errand_tag) to [take [roses](article) to [[my](attached_to) [girlfriend](capacity)](other_party>guest_contact_find)](task>deliverItem)
      a [passport](errand_tag) errand for [Dr Mensah](guest), [two photos and a form](task)
      Please get a porter to [pick up a [cake](article) from [Maison Claire](shop)](task>collectItem)
  collectItem:
    names: [PICK_UP, fetch_thing]
    descriptions: [have something collected, fetch an item from a shop or person]
    says: |
      Pick up [my](guest) [glasses](article) from [Vision Express](shop)
      [[our](attached_to) [tour guide](capacity) [Paolo](other_party)](other_party>guest_contact_find) has the [tickets](article), can you get them
      There's a [blue](attribute) [dress](article) waiting at [Selfridges](shop) [Friday at 4](needed_at)
      fetch the [keys](article) from [Ingeborg](other_party) [in 20 minutes](needed_at)
      Could you get the [contract](article) off [[Mr Silva](attached_to)'s [lawyer](capacity)](other_party>guest_contact_find) for [us](guest)?
      add a pickup at [Boots](shop) to the [medicine](errand_tag) errand
  deliverItem:
    names: [DROP_OFF, send_thing]
    descriptions: [have something delivered, take an item to someone]
    says: |
      Take this [envelope](article) to [[my](attached_to) [colleague](capacity)](other_party>guest_contact_find) in the [lobby](spot)
      [chocolates](article) for [Amira](other_party) and [Jonas](other_party) saying [thanks for a lovely week](task)
      Bring [me](guest) a [spare](attribute) [adaptor](article) [right now](needed_at)
      [[mum](capacity)](other_party>guest_contact_find) needs her [shawl](article) at the [pool](spot)
      Get the [laptop](article) to [[[my](attached_to) [boss](capacity)](attached_to>guest_contact_find)'s [driver](capacity)](other_party>guest_contact_find) by [6 pm tomorrow](needed_at)
      leave the [bags](article) in the [suite](spot) not the hallway
      Run the [umbrella](article) down to [Kenji Watanabe](other_party) at [reception](spot)
  errand_status:
    names: [trackErrand, IS_IT_DONE]
    descriptions: [check on an errand, ask whether a job is done]
    says: |
      How's [my](guest) errand going?
      is the [birthday](errand_tag) errand done
      Did anyone manage to [mend the broken zip](task)?
      has [[Anneke](attached_to)'s [sister](capacity)](other_party>guest_contact_find) got the [parcel](article) yet
      Show me [our](guest) [latest](needed_at) errand
      still waiting, and i flew nine hours to get here
      Where are we with the [embassy](errand_tag) errand?
  errand_cancel:
    names: [dropErrand, NEVER_MIND]
    descriptions: [cancel an errand, call off a request]
    says: |
      Call off the [souvenir](errand_tag) errand
      forget the errand
      No need to [look for the missing earring](task) now
      dont go to [Liberty](shop) for [me](guest) after all
      Cancel everything for [the Okonkwos](guest) [tonight](needed_at)
      [[my](attached_to) [husband](capacity)](other_party>guest_contact_find) already did the [stamps](errand_tag) errand so drop it
  errand_retime:
    names: [MOVE_ERRAND, changeTime]
    descriptions: [change when an errand happens, bring a job forward or put it back]
    says: |
      Move the [tailor](errand_tag) errand to [Wednesday at 8:30am](needed_at)
      can the errand wait [an hour](needed_at)
      [I](guest) need it sooner because [the flight was brought forward](task)
      make it [next Saturday evening](needed_at) when [[our](attached_to) [son](capacity) [Emil](other_party)](other_party>guest_contact_find) arrives
      Put the [gift](errand_tag) errand back to [the 5th](needed_at) for [them](guest)
      later please
  leaveword:
    names: [DESK_NOTE, note_for_visitor]
    descriptions: [leave word at the desk, have the desk pass something on]
    says: |
      If [Lucinda](other_party) comes by, say [we've gone to the harbour](task)
      leave word for [[my](attached_to) [client](capacity)](other_party>guest_contact_find) to [wait in the bar](task)
      Let [Tunde](other_party), [Marta](other_party) and [Gil](other_party) know about [the change of meeting room](task)
      a note from [us](guest) at the [desk](spot) for [[grandad](capacity)](other_party>guest_contact_find)
      Ask [Sergio](other_party) to [cancel the [florist](errand_tag) errand](task>errand_cancel)
      id like to leave a note for someone
  faq_services:
    names: [hotel_info_query, askDesk]
    descriptions: [ask about services and charges, any general question for the desk]
    says: |
      [How much](enquiry) to [dry clean](service) a [wool](attribute) [coat](article)?
      [how long](enquiry) can you [store](service) [large](attribute) [luggage](article) after [early checkout](info_topic)
      What's the [cost](enquiry) to [ship](service) a [fragile](attribute) [vase](article) with [insurance](info_topic)
      [how many](enquiry) hours to [press](service) [linen](attribute) [trousers](article)
      Is there a [fee](enquiry) to [wrap](service) [small](attribute) [presents](article)?
      [weight limit](enquiry) to [post](service) [heavy](attribute) [books](article) under [customs rules](info_topic)
      What's the [cutoff](enquiry) to [polish](service) [leather](attribute) [shoes](article) for [same day return](info_topic)?
      [price](enquiry) to [print](service) [colour](attribute) [brochures](article)
      What's the [deposit](enquiry) to [hire](service) a [folding](attribute) [pushchair](article)
      [charge](enquiry) for [chilling](service) [sparkling](attribute) [wine](article)
      Tell me about [tipping the porters](info_topic)
  guest_contact_find:
    names: [whoIsThat, LOOKUP_COMPANION]
    descriptions: [look up a companion or contact, ask who someone is]
    says: |
      Who is [our](attached_to) [butler](capacity)?
      is [my](attached_to) [assistant](capacity) [Yara](other_party) staying here
      What's the name of [Mrs Dubois](attached_to)'s [interpreter](capacity)?
      find [Henrik Olsen](other_party)
      Who's the [night manager](capacity)
      do you know [their](attached_to) [host](capacity)
