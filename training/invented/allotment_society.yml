slots:
  member:
    questions: ["Which member?", "Who else is it with or to?"]
    values: [Winston, Agnieszka, Raj Malhotra, Bronwen, Emeka]
  whose_contact:
    questions: ["Whose acquaintance are they?", "Which word or name says who they belong with?"]
    values: [my, our, their, Doris, Hassan]
  tie:
    questions: ["What are they to that person?", "Which role, such as neighbour or treasurer?"]
    values: [neighbour, treasurer, wife, site rep, grandson]
  matter:
    questions: ["What's the matter?", "What needs doing or saying?"]
    values: [the tap is dripping, clear the back path, rats near the compost, open the greenhouse vents]
  holder:
    questions: ["Who is it for?", "Whose plot or request is it, such as my or our?"]
    values: [me, my, I, us, our, the school club]
  period:
    questions: ["When is it?", "At what time or for how long?"]
    values: ["Saturday at 8:30am", this evening, two weeks, "the 21st", next Sunday morning]
  fact:
    questions: ["What is being asked, such as depth or how many?", "Which figure does the grower want?"]
    values: [depth, how many, how long, spacing, how much]
  garden_verb:
    questions: ["What is done to the crop?", "Which gardening action?"]
    values: [sow, prune, harvest, store, feed]
  trait:
    questions: ["What kind of plant, as an adjective?", "Which describing word is used?"]
    values: [early, dwarf, young, hardy, ripe]
  crop:
    questions: ["Which crop?", "What fruit or vegetable?"]
    values: [leeks, runner beans, rhubarb, squash, garlic]
  variety:
    questions: ["Which named variety?", "What is the variety called?"]
    values: [Maris Piper, Gardener's Delight, Boltardy, Cobra]
  theme:
    questions: ["What is the question's topic?", "Which subject does it concern?"]
    values: [crop rotation, clay soil, bonfires, keeping hens]
  plot_name:
    questions: ["What is the plot called or for?", "Which plot?"]
    values: [corner, Sunny End, herb, Old Orchard]
  plot_size:
    questions: ["What size of plot, such as half or full?", "How big a plot?"]
    values: [half, full, quarter, double, mini]
intents:
  plot_apply:
    names: [JOIN_WAITLIST, requestPlot]
    descriptions: [apply for a plot, join the waiting list]
    says: |
      Can [I](holder) get a [half](plot_size) plot from [next April](period)?
      id love somewhere to grow [potatoes](crop)
      Put [us](holder) down for the [riverside](plot_name) plot
      any chance of a plot
      [The Brownies](holder) would like a [quarter](plot_size) plot to [teach the children about food](matter)
      a [full](plot_size) plot for [me](holder) and share it with [[my](whose_contact) [flatmate](tie) [Jiho](member)](member>MEMBER_WHO)
      How do I get on the list?
  plot_giveup:
    names: [END_TENANCY, surrenderPlot]
    descriptions: [give up a plot, end a tenancy]
    says: |
      I want to hand back [my](holder) plot on [the 30th](period)
      cant manage the [top field](plot_name) plot any more
      We're leaving because [the digging is too much](matter)
      pass [our](holder) plot on to [[Doris](whose_contact)'s [nephew](tie)](member>MEMBER_WHO)
      Let [Fatima](member) and [Colm](member) take over the [Bramble Patch](plot_name) plot
      im done with the plot after 12 happy years
  plotRentDue:
    names: [rent_query, CHECK_DUES]
    descriptions: [check the rent on a plot, ask what is owed]
    says: |
      [How much](fact) do [I](holder) owe for [this year](period)?
      is the [pumpkin](plot_name) plot paid up
      What's the [rent](fact) on a [double](plot_size) plot?
      did [[my](whose_contact) [husband](tie)](member>MEMBER_WHO) pay for the plot [last Monday](period)
      Are [we](holder) behind?
      [balance](fact) for [Mrs Oyelaran](holder)
  ASK_COVER:
    names: [holiday_help, plotSitter]
    descriptions: [ask someone to look after a plot, get help with a job]
    says: |
      Ask [Pavel](member) to [water the tomatoes](matter) [tomorrow at 7am](period)
      can [[our](whose_contact) [neighbour](tie) [Yolanda](member)](member>MEMBER_WHO) mind the plot for [ten days](period)
      [Next Friday evening](period) [I](holder) need someone to [shut the hens in](matter)
      get [[grandpa](tie)](member>MEMBER_WHO) to [offer the [plums](crop) to [Nia](member)](matter>offer_surplus)
      Could [Tess](member), [Kofi](member) or [Anil](member) cover the [gate side](plot_name) plot for [us](holder)?
      help wanted for [moving a ton of manure](matter)
      Have [[Li Na](whose_contact)'s [son](tie)](member>MEMBER_WHO) [report that [the hose has split](matter)](matter>reportproblem)
  reportproblem:
    names: [SITE_ISSUE, complaint_log]
    descriptions: [report a problem on the site, make a complaint]
    says: |
      Report that [the main gate won't lock](matter)
      [someone has dumped tyres](matter) on [my](holder) plot
      Tell [[our](whose_contact) [site rep](tie)](member>MEMBER_WHO) about [wasps in the shed roof](matter)
      i want to complain
      [Last night at 9](period) [a fox got under the fence](matter) by the [wildlife](plot_name) plot
      let [Gareth Pugh](member) know about [brambles blocking the path](matter)
      Something's wrong on the plot
  offer_surplus:
    names: [giveAwayVeg, SWAP_OFFER]
    descriptions: [offer spare produce or plants, give crops away]
    says: |
      I've got more [courgettes](crop) than I can eat
      offer the [Charlotte](variety) [potatoes](crop) to [[my](whose_contact) [sister in law](tie)](member>MEMBER_WHO)
      Would [Ximena](member) like some [ripe](trait) [figs](crop) [tonight](period)?
      spare [Sungold](variety) and [Roma](variety) going free from [me](holder)
      Give [[[his](whose_contact) [friend](tie)](whose_contact>MEMBER_WHO)'s [mum](tie)](member>MEMBER_WHO) the [kale](crop), not the chard
      [onions](crop) up for grabs at the [Lazy Acre](plot_name) plot [Sunday at noon](period)
  grow_info_query:
    names: [faq_growing, askGrower]
    descriptions: [ask how to grow something, get facts about a crop]
    says: |
      [How deep](fact) do I [plant](garden_verb) [early](trait) [potatoes](crop) in [clay soil](theme)?
      [how long](fact) can you [store](garden_verb) [red](trait) [onions](crop)
      What's the [spacing](fact) to [sow](garden_verb) [dwarf](trait) [beans](crop) for [raised beds](theme)
      [how much](fact) should i [water](garden_verb) [young](trait) [celery](crop)
      [How many](fact) times do you [feed](garden_verb) [potted](trait) [Pentland Javelin](variety)?
      [best month](fact) to [prune](garden_verb) [overgrown](trait) [gooseberries](crop) for [mildew control](theme)
      What [temperature](fact) to [germinate](garden_verb) [hot](trait) [chillies](crop)
      [size](fact) to [pick](garden_verb) [yellow](trait) [squash](crop) for [the village show](theme)
      [How often](fact) should I [thin](garden_verb) [crowded](trait) [Boltardy](variety) [beetroot](crop)
      [height](fact) to [net](garden_verb) [purple](trait) [broccoli](crop) for [pigeon protection](theme)
  faq_society:
    names: [societyRules, GENERAL_QUESTION]
    descriptions: [ask about the society's rules, anything else about the society]
    says: |
      What are the rules on [keeping bees](theme)?
      are [bonfires](theme) allowed after [6 pm on Sundays](period)
      Is there a [maximum height](fact) for [sheds](theme) on a [mini](plot_size) plot?
      how does this place work
      Tell me about [parking for visitors](theme)
      can [[my](whose_contact) [toddler](tie)](member>MEMBER_WHO) come along
  MEMBER_WHO:
    names: [findMember, directory_search]
    descriptions: [look up a member, ask who holds a role]
    says: |
      Who is [our](whose_contact) [treasurer](tie)?
      is [Hassan](whose_contact)'s [wife](tie) a member
      Find [Ottoline Marsh](member) and [Deepak](member)
      name of the [chairman](tie)
      Has [my](whose_contact) [colleague](tie) [Sven](member) joined?
      who's [their](whose_contact) [helper](tie)
