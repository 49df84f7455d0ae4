slots:
  component:
    questions: ["What is being donated, such as blood or plasma?", "Which type of donation?"]
    values: [blood, plasma, platelets, red cells]
  blood_group:
    questions: ["Which blood group, such as O negative or AB?", "What blood type is mentioned?"]
    values: [O negative, "A+", B positive, AB]
  order:
    questions: ["Which one in order, such as next or last?", "Which word ranks the visit or place?"]
    values: [next, last, first, nearest]
  venue:
    questions: ["At which donor centre?", "What building or venue?"]
    values: [St Mary's Hall, Riverside Donor Centre, the town hall, Mercy Hospital]
  area:
    questions: ["Around which town or postcode?", "Where should I look for a centre?"]
    values: [Cardiff, "90210", Tooting, north Dublin]
  travel:
    questions: ["Where have you travelled?", "Which country did the donor visit?"]
    values: [Ghana, Thailand, Brazil, Sri Lanka]
  medicine:
    questions: ["Which medicine do you take?", "What medication is mentioned?"]
    values: [aspirin, antibiotics, insulin, sertraline]
  condition:
    questions: ["Which illness or procedure?", "What in your medical history might matter?"]
    values: [anaemia, tattoo, diabetes, root canal]
  when:
    questions: ["When?", "What date, time or period?"]
    values: ["Monday at 9", three months ago, this year, tomorrow lunchtime]
  buddy:
    questions: ["Who else is donating?", "Which other person is named?"]
    values: [Marcus, Shirin, Eduardo Paz, Ling]
  team:
    questions: ["What is the donor team called?", "Which group name?"]
    values: [Vein Glorious, office heroes, Drip Squad, Flat Six]
  reaction:
    questions: ["How do you feel after giving?", "What side effect is described?"]
    values: [I feel dizzy, my arm is bruised, I nearly fainted, my fingers tingle]
  relation:
    questions: ["What is the person to someone, such as sister or colleague?", "How are they related?"]
    values: [sister, colleague, uncle, flatmate]
  relation_of:
    questions: ["Whose relative or friend?", "Through whom is the person described?"]
    values: [my, our, Tess, Idris]
intents:
  donation_book:
    names: [MAKE_APPOINTMENT, signUpToGive]
    descriptions: [book a donation, make an appointment to give]
    says: |
      I want to give [blood](component) on [Thursday after work](when)
      count me in for a pint
      Book me, [Tomiwa](buddy) and [Hal](buddy) at [Oakfield Library](venue)
      [earliest](order) [platelets](component) slot in [leicester](area)
      I'm [O neg](blood_group) and heard you need me, put me down
      [plasma](component) [every two weeks](when) please
      Get me a chair at [the Civic Centre](venue) with [Team Ruby](team)
  donation_move:
    names: [RESCHEDULE, changeSlot]
    descriptions: [move a donation appointment, change its time or place]
    says: |
      Move my [next](order) appointment to [the 14th](when)
      can i come later
      Switch me over to [Grange Road Clinic](venue)
      ive got a [cold sore](condition) so push it back [a week](when)
      Change mine to the same time as [[my](relation_of) [wife](relation)](buddy>donor_lookup)
      make the [plasma](component) one [saturday 10am](when) not friday
      Delay it until I've finished my [amoxicillin](medicine)
  donation_cancel:
    names: [DROP_APPOINTMENT, cantCome]
    descriptions: [cancel a donation appointment, give up a slot]
    says: |
      Cancel [tomorrow](when), I've got [flu](condition)
      give my slot to someone else
      [[My](relation_of) [brother](relation)](buddy>donor_lookup) and I won't be at [Trinity Church](venue)
      scrap my [platelet](component) booking
      I'm off to [Peru](travel) so take me off the list
      not coming to the [second](order) one
      Please delete my [5:40](when) in [Stockport](area)
  eligibility_check:
    names: [CAN_I_DONATE, amIAllowed]
    descriptions: [ask whether someone may donate, check the donor rules]
    says: |
      Can I give [blood](component) if I take [metformin](medicine) and [statins](medicine)?
      got back from [india](travel) [six weeks ago](when) is that ok
      Does [asthma](condition) rule me out?
      am i too old at 67
      [[Carys](relation_of)'s [daughter](relation)](buddy>donor_lookup) had a [piercing](condition) in [March](when), is she allowed?
      been to [Kenya](travel) and [Uganda](travel) on [malarone](medicine)
      Would you take me with [epilepsy](condition) but no tablets?
  next_eligible_query:
    names: [WHEN_CAN_I_GIVE, waitTime]
    descriptions: [ask when you can donate again, find how long to wait]
    says: |
      When can I go again?
      how long between [red cell](component) donations
      I gave on [January 8th](when), when am I due?
      wait after [knee surgery](condition)
      How soon after stopping [Accutane](medicine) can I come in?
      how many days must i leave after [Mexico](travel)
      What's the [earliest](order) date [[our](relation_of) [son](relation)](buddy>donor_lookup) can give [plasma](component)?
  findCentre:
    names: [WHERE_TO_GIVE, venue_search]
    descriptions: [find a place to donate, locate a donor centre]
    says: |
      Where's the [nearest](order) place to give?
      drives around [LS6](area) [this weekend](when)
      Who takes [platelets](component) in [Phoenix](area) or [Tempe](area)?
      how do i get to [Hillcrest Community Hall](venue)
      Is the van coming anywhere near me?
      somewhere in [camden](area) open [after 6](when)
      Where does [Li Na](buddy) usually donate?
  history_query:
    names: [MY_DONATIONS, pastVisits]
    descriptions: [see past donations, ask about your donor record]
    says: |
      How many times have I given since [2019](when)?
      where did my [last](order) [blood](component) end up
      Show my donor record
      when was my [first](order) visit to [Queen's Hospital](venue)
      What's the total for [Bloody Marvellous](team) [this year](when)?
      have i done more than [[my](relation_of) [dad](relation)](buddy>donor_lookup)
      Does my card say [B negative](blood_group)?
  stocklevels:
    names: [WHAT_IS_NEEDED, supply_query]
    descriptions: [ask which blood is in demand, check current stocks]
    says: |
      Are you short of [A negative](blood_group)?
      whats running low
      Is [O+](blood_group) or [AB-](blood_group) needed more in [Manchester](area)?
      [plasma](component) supplies [right now](when)
      How many days of [O positive](blood_group) [red cells](component) are left?
      does [St Luke's](venue) need my type
      Will there be a shortage over [the holidays](when)?
  REPORT_REACTION:
    names: [feelUnwell, aftercare_help]
    descriptions: [report feeling unwell after donating, get help with a side effect]
    says: |
      I gave [this morning](when) and [the room keeps spinning](reaction)
      [my elbow has swollen up](reaction)
      I need a nurse about a side effect
      [Kiran](buddy) says [she feels sick and shaky](reaction) after giving [plasma](component)
      [It's started bleeding again](reaction), can I take [ibuprofen](medicine)?
      since my [last](order) visit [i've been exhausted](reaction)
      Just left [Park Lane Centre](venue) and [my hand is numb](reaction)
  team_invite:
    names: [RECRUIT_FRIEND, addToTeam]
    descriptions: [invite people to donate, add someone to a donor team]
    says: |
      Invite [Odalys](buddy), [Finn](buddy) and [Mustafa](buddy) to [Type A Personalities](team)
      i wanna get [[my](relation_of) [mates](relation)](buddy>donor_lookup) involved
      Add [Grace Mbeki](buddy) to the [night shift legends](team) group
      refer [[yusuke](relation_of)'s [cousin](relation)](buddy>donor_lookup) hes [AB positive](blood_group)
      Ask [[[my](relation_of) [boss](relation)](relation_of>donor_lookup)'s [husband](relation)](buddy>donor_lookup) to come along on [Tuesday](when)
      put [Anders](buddy) in [pint sized](team), not Andy
      Can you rope [Chiara](buddy) and [Dev](buddy) into giving [blood](component)?
  donor_lookup:
    names: [GET_RELATIVE, whichDonor]
    descriptions: [identify someone by relationship, work out who is meant]
