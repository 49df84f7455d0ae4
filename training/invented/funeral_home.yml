slots:
  deceased:
    questions: ["Who has died?", "What was your loved one's name?"]
    values: [Margaret Ellis, Kwabena Asante, Luis Ortega, Mrs Nguyen]
  relation:
    questions: ["How were they related, such as mother or uncle?", "Which word names the family tie?"]
    values: [father, wife, grandmother, cousin]
  service:
    questions: ["Which kind of service, such as burial or wake?", "What type of ceremony?"]
    values: [cremation, memorial, viewing, scattering]
  tradition:
    questions: ["Which faith or tradition?", "Should it follow a religion?"]
    values: [Catholic, humanist, Sikh, Buddhist]
  place:
    questions: ["Where is it held, or where should they be taken?", "At which place?"]
    values: [Greenlawn Cemetery, St Mark's, the small chapel, Hillside Crematorium]
  pickup:
    questions: ["Where should we collect from?", "Where is the person now?"]
    values: [Mercy Hospital, "22 Alder Close", the hospice, the coroner's]
  date:
    questions: ["On which day?", "What date?"]
    values: [Friday, "11 April", next week, tomorrow]
  time:
    questions: ["At what time?", "Which hour?"]
    values: ["11am", half past two, midday, evening]
  item:
    questions: ["Which item, such as coffin or urn?", "What would you like to choose?"]
    values: [casket, headstone, shroud, plaque]
  material:
    questions: ["In what material?", "What should it be made from?"]
    values: [oak, wicker, granite, brass]
  wording:
    questions: ["What should it say?", "Which words are to be written?"]
    values: [Always in our hearts, Gone fishing, She loved the sea, At rest]
  charity:
    questions: ["Which charity?", "Who should receive donations?"]
    values: [Marie Curie, the Red Cross, Dogs Trust, WaterAid]
intents:
  request_collection:
    names: [FIRST_NOTICE, bringIntoCare]
    descriptions: [report a death and ask for collection, have someone brought into care]
    says: |
      [my [dad](relation)](deceased>find_deceased) passed away at [Rosewood Care Home](pickup)
      please bring [Irena Wojcik](deceased) from [County General](pickup) to [your Elm Street branch](place)
      she has just died and i dont know what to do
      can you come to [5 Mill Lane](pickup) at [9](time)
      [the mortuary](pickup) will release him [Monday](date)
  arrange_service:
    names: [service_create, PLAN_FUNERAL]
    descriptions: [arrange a funeral, set up a service]
    says: |
      a [Hindu](tradition) [cremation](service) for [Ramesh Iyer](deceased) on [Thursday](date)
      we'd like a [wake](service) and a [burial](service)
      lay [my [aunt](relation)](deceased>find_deceased) to rest [where [her [husband](relation)](deceased>find_deceased) is buried](place>where_service)
      [secular](tradition), no priest, [2pm](time) at [Woodland Hall](place)
      we need to plan the goodbye
  change_service:
    names: [service_update, REARRANGE]
    descriptions: [change a service already arranged, move a funeral]
    says: |
      family cant fly in till later, make it [the 19th](date)
      move the [viewing](service) to [4:30](time)
      hold [Mr Abara](deceased)'s at [Trinity Church](place) instead
      we have to postpone
      not Tuesday, [Wednesday](date) for [my [brother](relation)](deceased>find_deceased)
  when_service:
    names: [service_when_query, funeralTime]
    descriptions: [ask when a service is, find the date or time]
    says: |
      what time is [Doris Kemp](deceased)'s [funeral](service)
      is the [vigil](service) still [Sunday](date)
      when should mourners arrive
      which day for [my [colleague](relation)](deceased>find_deceased)
      does it start at [ten](time) at [Holy Cross](place)
  where_service:
    names: [service_where_query, funeralVenue]
    descriptions: [ask where a service is, find a resting place]
    says: |
      where is the [reception](service) for [Tomas Berg](deceased)
      which chapel [today](date)
      im looking for the grave of [my [great grandfather](relation)](deceased>find_deceased)
      is [Aiko Mori](deceased) at [Lakeview](place)
      where do we go afterwards
  choose_item:
    names: [SELECT_MERCHANDISE, pickCoffin]
    descriptions: [choose a coffin or urn, order a memorial item]
    says: |
      we'll take the [willow](material) [coffin](item)
      [urn](item) in [marble](material) or [pewter](material)
      something simple and biodegradable
      a [bench](item) for [Pat O'Shea](deceased)
      the same [casket](item) [my [mother](relation)](deceased>find_deceased) had
  set_inscription:
    names: [engrave, WORDING_SET]
    descriptions: [give the words for an inscription, say what is engraved]
    says: |
      the [stone](item) should read [Until we meet again](wording)
      [Beloved teacher and friend](wording) on the [slate](material) [plaque](item)
      put [He did it his way](wording) for [Frank Russo](deceased)
      i have decided on the words
      engrave [Descansa en paz](wording)
  donations:
    names: [inLieuOfFlowers, DONATE]
    descriptions: [give in someone's memory, set up donations]
    says: |
      no flowers, gifts to [Macmillan](charity) instead
      id like to give in memory of [Samir Khoury](deceased)
      split the collection between [Oxfam](charity) and [RNLI](charity)
      [my [sister](relation)](deceased>find_deceased) always supported [Shelter](charity)
      how can people contribute
  faq_general:
    names: [guidance, ASK_DIRECTOR]
    descriptions: [general questions on funerals, ask about costs customs or paperwork]
    says: |
      what does a [direct cremation](service) cost
      what do i wear to a [Jewish](tradition) [funeral](service)
      how do i register the death
      are [cardboard](material) [coffins](item) allowed at [Fairmount](place)
      can we pay in instalments
  find_deceased:
    names: [GET_DECEASED, personByRelation]
    descriptions: [identify the person who died by relationship, look up a loved one]
