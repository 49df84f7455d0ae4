slots:
  item: {questions: ["What is the object?", "What was lost or found?"], values: [umbrella, wallet, teddy bear, reading glasses]}
  contents: {questions: ["What was inside it?", "What did it contain?"], values: [passport, house keys, medication, notebook]}
  brand: {questions: ["Which brand?", "What make is it?"], values: [Samsonite, Casio, Ray-Ban, Herschel]}
  colour: {questions: ["What colour is it?", "Which colour?"], values: [navy, silver, bright green, brown]}
  material: {questions: ["What is it made of?", "Which material?"], values: [leather, wool, canvas, plastic]}
  size: {questions: ["What size, such as small or large?", "Which word says how big it is?"], values: [small, large, tiny, big]}
  position: {questions: ["Which one in order, such as first or latest?", "Which word picks it by position?"], values: [first, latest, second, last]}
  shipping: {questions: ["How should it be sent, such as post or courier?", "Which word gives the delivery method?"], values: [post, courier, express, airmail]}
  place: {questions: ["Where was it lost or found?", "At what spot?"], values: [food court, "Gate 12", Victoria Park, changing rooms]}
  when: {questions: ["When?", "What day, time or period?"], values: [yesterday evening, "Monday around 3", an hour ago, last week]}
  marking: {questions: ["What makes it recognisable?", "What distinguishing detail is given?"], values: [one strap is torn, it has a fox sticker, my initials are inside, the screen is cracked]}
  person: {questions: ["Which person?", "Who owns or collects it?"], values: [Olivia Tran, Babak, Siobhan, Juan Cruz]}
  relation: {questions: ["What is the person to someone?", "Which relationship?"], values: [son, friend, father, assistant]}
  whose: {questions: ["Whose relation?", "Who is the person linked to?"], values: [my, our, Lena, Musa]}
intents:
  REPORT_LOST:
    names: [iLostSomething, loss_new]
    descriptions: [report something missing, file a lost item report]
    says: |
      I left my [black](colour) [backpack](item) in the [library](place) [this morning](when)
      cant find my stuff anywhere
      [[My](whose) [daughter](relation)](person>GET_PERSON) dropped a [small](size) [rabbit toy](item), [one ear is missing](marking)
      lost [purse](item) with [cash](contents) and [ID](contents) in it
      I want to report a missing [Garmin](brand) [watch](item)
      [gloves](item) and a [wool](material) [hat](item) gone since [friday](when)
      Please log [Anton Weiss](person)'s [suitcase](item), last seen at [Terminal 2](place)
      my [gold](material) [ring](item) slipped off at the [pool](place) ive had it 20 years
  REPORT_FOUND:
    names: [iFoundSomething, handin_new]
    descriptions: [report finding something, hand in someone else's item]
    says: |
      Someone left a [laptop](item) on the [bench](place)
      i picked up something that isnt mine
      I found [keys](item) by the [fountain](place) [ten minutes ago](when)
      [[my](whose) [husband](relation)](person>GET_PERSON) spotted a [red](colour) [scooter](item)
      There's a [big](size) [Adidas](brand) [bag](item) here full of [textbooks](contents)
      handing in a [bracelet](item) [it says Mia on the back](marking)
      [Kemi](person) and [Stefan](person) came across a [leather](material) [wallet](item)
      stray [phone](item) in [row F](place)
  SEARCH_ITEMS:
    names: [anythingHandedIn, found_browse]
    descriptions: [ask if something has been handed in, search found items]
    says: |
      Has anyone handed in a [blue](colour) [scarf](item)?
      any [bose](brand) [earbuds](item) since [tuesday](when)
      Show me what turned up at the [ice rink](place)
      what have you got
      Is there a [tin](item) with [coins](contents) inside?
      [grey](colour) [coat](item) not the black one
      Do you have anything belonging to [[Ahmed](whose)'s [mother](relation)](person>GET_PERSON)?
      [latest](position) [cameras](item) brought in
  CLAIM_ITEM:
    names: [thatsMine, ownership_claim]
    descriptions: [claim a found item, say an item belongs to the user]
    says: |
      That's mine!
      the [second](position) [umbrella](item) is ours
      I can prove it, [there's a dent in the lid](marking)
      the [pink](colour) [lunchbox](item) belongs to [[my](whose) [grandson](relation)](person>GET_PERSON)
      I'd like to claim the [Kindle](brand) from the [waiting room](place)
      its my [case](item) youll find a [flute](contents) in it
      The [last](position) photo shows [Priyanka](person)'s [shawl](item)
      claim the [little](size) [metal](material) [flask](item)
  REPORT_UPDATE:
    names: [addDetails, loss_edit]
    descriptions: [change a lost report, add details to a report]
    says: |
      Actually it's [dark green](colour), not blue
      add that [the zip has a red ribbon](marking)
      I need to correct my report
      i now think it was the [car park](place) on [sunday night](when)
      Please add that my [inhaler](contents) was in the [pouch](item)
      put [zhang wei](person) on the [first](position) report too
      I forgot to say it's a [suede](material) [Fossil](brand)
      change the size to [medium](size)
  REPORT_CANCEL:
    names: [foundItMyself, loss_close]
    descriptions: [withdraw a lost report, say the item has turned up]
    says: |
      Never mind, it was in my pocket
      close the [tablet](item) report
      [[Our](whose) [nanny](relation)](person>GET_PERSON) had the [keys](item) all along
      you can stop looking for the [white](colour) [cardigan](item)
      Withdraw my [latest](position) report
      got my [nikon](brand) back [last night](when)
      Please cancel the one [Efua](person) made
      it turned up at the [gym](place) so all good
  REPORT_STATUS:
    names: [anyLuck, loss_check]
    descriptions: [check progress on a report, ask for an update]
    says: |
      Any luck with my [hearing aid](item)?
      heard anything yet
      What's happening with the report from [3 May](when)?
      update on [[[my](whose) [boss](relation)](whose>GET_PERSON)'s [wife](relation)](person>GET_PERSON)'s [handbag](item)
      Did you check the [cinema](place) like I asked?
      is my [second](position) claim approved
      Is [Rory Flynn](person)'s case still open?
      still searching for the [large](size) [portfolio](item)?
  BOOK_COLLECTION:
    names: [pickItUp, collect_arrange]
    descriptions: [arrange to collect an item, say who will pick it up]
    says: |
      Can I come for it [tomorrow at 10](when)?
      [[my](whose) [flatmate](relation)](person>GET_PERSON) will fetch the [guitar](item)
      [Isla](person), [Mehdi](person) or [Tom](person) will pick it up
      ill swing by
      Please have the [orange](colour) [helmet](item) ready [after lunch](when)
      collection slot [saturday](when)
      I want to get the [Dell](brand) in person
      let [carmen diaz](person) take the [stroller](item)
  SHIP_ITEM:
    names: [sendItToMe, return_by_mail]
    descriptions: [have an item sent, get property delivered]
    says: |
      Can you send it by [courier](shipping)?
      i live too far away to come in
      Please ship the [boots](item) [express](shipping) to [Nils](person)
      [regular mail](shipping) is fine for the [book](item)
      Get my [passport](item) to me by [Thursday](when)
      send the [silk](material) [tie](item) to [[my](whose) [uncle](relation)](person>GET_PERSON)
      Use [tracked post](shipping), not courier
      ship the [first](position) one [overnight](shipping)
  GET_PERSON:
    names: [whoExactly, relative_lookup]
    descriptions: [identify a person by relationship, look up a relative or friend]
