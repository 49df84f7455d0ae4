slots:
  campground:
    questions: ["Which campground?", "Where do you want to stay?"]
    values: [Otter Creek, Pine Flat, Lago Verde, Windy Gap]
  trail:
    questions: ["Which trail?", "What route is being hiked?"]
    values: [Skyline Loop, Kepler Track, Devil's Staircase, North Rim Path]
  entry_point:
    questions: ["Where does the hike start?", "Which trailhead do you go in at?"]
    values: [Cedar Gate, Tioga Pass, Fern Bridge, Eastfork]
  exit_point:
    questions: ["Where does the hike finish?", "Which trailhead do you come out at?"]
    values: [Miners Ford, Echo Saddle, Lone Pine, Westgate]
  shelter:
    questions: ["What will you sleep in, such as a tent or cabin?", "Type of accommodation?"]
    values: [tent, yurt, caravan, hammock]
  date:
    questions: ["Starting when?", "What day is it for?"]
    values: ["July 4", next Saturday, mid September, tonight]
  stay_length:
    questions: ["How long is the stay?", "For how many nights or days?"]
    values: [two nights, a week, "5 days", a fortnight]
  party:
    questions: ["Who is coming?", "What is the make-up of the group?"]
    values: [my family, just me, the scout troop, our club]
  count:
    questions: ["How many?", "What number of people?"]
    values: [two, "6", eleven, "3"]
  age_group:
    questions: ["Which kind of person, such as adults or children?", "Age category?"]
    values: [adults, children, seniors, teens]
  amenity:
    questions: ["Which facility is wanted?", "What should the site have?"]
    values: [showers, drinking water, bear lockers, picnic table]
  activity:
    questions: ["What does the visitor want to do?", "Which activity is asked about?"]
    values: [swim, collect firewood, fishing, bring a dog]
  difficulty:
    questions: ["How hard should the walk be?", "Which adjective describes the route?"]
    values: [easy, strenuous, moderate, flat]
intents:
  ReserveSite:
    names: [BOOK_PITCH, camp_reserve]
    descriptions: [reserve a camping spot, book a place to stay]
    says: |
      grab us a [tent](shelter) spot at [Moose Hollow](campground) for [3 nights](stay_length)
      [[two](count) [adults](age_group)](party) and [[three](count) [kids](age_group)](party), [cabin](shelter), [August 9](date)
      put [my in-laws](party) at [the campground nearest [Granite Ridge](trail)](campground>FindCampground)
      want to pitch up [Friday](date) somewhere with [electric hookup](amenity)
      I'd like to book a pitch
      [Sable Dunes](campground) [one night](stay_length) [campervan](shelter) book it
  CancelSite:
    names: [RELEASE_PITCH, camp_cancel]
    descriptions: [cancel a camping reservation, give up a booked pitch]
    says: |
      we wont make it to [Heron Bay](campground)
      let someone else have our [yurt](shelter) on [the 14th](date)
      trips off, release the pitch
      cancel [Aspen Grove](campground) but keep my permit
      drop the [RV](shelter) space for [Easter](date)
  ExtendStay:
    names: [ADD_NIGHTS, staylonger]
    descriptions: [stay longer at a site, add nights to a booking]
    says: |
      can we hang on here [2 more days](stay_length)
      not ready to leave
      tack [a night](stay_length) onto [Kauri Point](campground)
      keep the [lean-to](shelter) for [another week](stay_length)
      [[four](count) [students](age_group)](party) are staying on [three extra nights](stay_length)
  FindCampground:
    names: [SEARCH_SITES, whereToCamp]
    descriptions: [look for a campground, ask where to camp]
    says: |
      anywhere with [toilets](amenity) and a [fire ring](amenity)
      where can i sleep along the [Larapinta](trail)
      sites that take a [trailer](shelter), dont need wifi
      camping near [an [easy](difficulty) walk](trail>FindTrail)
      suggest somewhere to camp
  FindTrail:
    names: [SEARCH_HIKES, route_suggest]
    descriptions: [look for a hike, ask for a route suggestion]
    says: |
      something [gentle](difficulty) for [my grandparents](party)
      [tough](difficulty) routes lasting [4 days](stay_length)
      whats walkable from [Raven Col](entry_point)
      how do I get over to [Silver Tarn](exit_point) from [Birk Hause](entry_point) on foot
      fancy a hike
  ApplyPermit:
    names: [GET_PERMIT, wilderness_pass_new]
    descriptions: [apply for a hiking permit, get a backcountry pass]
    says: |
      need a pass for the [Enchantment Traverse](trail) on [June 21](date)
      in at [Kearsarge](entry_point) out at [Whitney Portal](exit_point), [[5](count) [adults](age_group)](party)
      sign [me and Tove](party) up to hike [Mist Canyon](trail)
      permit ending at [Bright Falls](exit_point) starting [Hermit Rest](entry_point), [six days](stay_length)
      paperwork for [the [steep](difficulty) route from [the site with [hot tubs](amenity)](campground>FindCampground)](trail>FindTrail) please
  PermitStatus:
    names: [CHECK_PERMIT, lotteryResult]
    descriptions: [check a permit application, ask if a pass was granted]
    says: |
      did we win the lottery for [Half Dome](trail)
      am i approved
      still waiting on my [October](date) pass
      has [Coyote Gulch](trail) come through for [our group](party)
      any word on the application out of [Snow Lake](entry_point)
  trail_conditions:
    names: [IS_TRAIL_OPEN, closures]
    descriptions: [ask about the state of a trail, check for closures]
    says: |
      is [Goat Ledge](trail) passable
      any fallen trees between [Ash Fork](entry_point) and [Tall Rock](exit_point)
      closures [this weekend](date)
      is [the [short](difficulty) loop by [Loon Lake](campground)](trail>FindTrail) open
      is the footbridge back up
  faq_rules:
    names: [IS_IT_ALLOWED, park_regulations]
    descriptions: [ask what is permitted, any question about park rules]
    says: |
      can I [fly a drone](activity) over [Red Mesa Trail](trail)
      ok to [light a fire](activity) at [Bracken Field](campground)?
      are [under 16s](age_group) allowed to [camp alone](activity)
      [kayaking](activity) and [foraging](activity) rules
      what are the dos and donts
  faq_fees:
    names: [GET_PRICE, howmuch]
    descriptions: [ask about fees, find out what a stay or permit costs]
    says: |
      what would [[2](count) [pensioners](age_group)](party) pay for [a weekend](stay_length)
      nightly rate [tipi](shelter) [Fox Run](campground)
      is it free
      do [showers](amenity) cost extra
      charge to walk the [Overland Track](trail) in [December](date)
