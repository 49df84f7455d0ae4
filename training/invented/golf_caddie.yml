slots:
  club: {questions: ["Which club?", "What is the player hitting with?"], values: [driver, "7 iron", sand wedge, hybrid]}
  shot_type: {questions: ["What kind of shot?", "How is the ball being played?"], values: [chip, fade, punch, lob]}
  lie: {questions: ["What is the ball lying in, such as rough or sand?", "Which word says where the ball sits?"], values: [rough, fairway, sand, fringe]}
  target: {questions: ["What is the player aiming at or measuring to?", "Distance to what?"], values: [pin, water, dogleg, back of the green]}
  hole: {questions: ["Which hole?", "What is the hole's number or position?"], values: ["7", ninth, next, "18th"]}
  distance: {questions: ["How far, as a number?", "What distance is given?"], values: ["150", "85", two hundred, "42"]}
  unit: {questions: ["In which unit, such as yards or metres?", "What is the distance measured in?"], values: [yards, metres, feet, paces]}
  score: {questions: ["What was scored, such as par or bogey?", "What result goes on the card?"], values: [par, birdie, double bogey, five]}
  player: {questions: ["Which golfer?", "Who is playing?"], values: [Hideki, Moira Grant, Sam, Thabo]}
  course: {questions: ["Which course?", "Where is the round?"], values: [Pine Valley, Royal Troon, Cedar Hills, Valderrama]}
  when: {questions: ["When?", "Which day, time or period?"], values: [last Sunday, "tomorrow at 8", this season, in April]}
  note: {questions: ["What should the note say?", "What tip does the user want kept?"], values: [aim left of the oak, slow the backswing, it plays long, stay below the flag]}
intents:
  getDistance:
    names: [HOW_FAR, yardage_query]
    descriptions: [ask how far something is, measure to a point on the hole]
    says: |
      How far to the [flag](target)?
      whats left
      Give me the [creek](target) in [metres](unit), not yards
      length of the [next](hole) hole
      What's the carry over the [pond](target) on [12](hole)?
      [front edge](target) and [pin](target) please
      Is the [bunker](target) more than [200](distance) [yards](unit) away?
      how far is [Colm](player) from the [green](target)
  suggestClub:
    names: [WHAT_CLUB, club_advice]
    descriptions: [recommend a club, ask what to hit]
    says: |
      What should I hit from [140](distance) [yards](unit)?
      [8 iron](club) or [9 iron](club) here
      I'm in the [rough](lie) with [90](distance) to the [pin](target)
      what do i pull out of the bag
      Should I use [what [Keiko](player) hit on the [third](hole)](club>lookupClub)?
      best stick for a [bump and run](shot_type)
      Is [the club I used [last Saturday](when)](club>lookupClub) enough to clear the [ditch](target)?
      [30](distance) [feet](unit) off the [fringe](lie) what do you reckon
  logShot:
    names: [TRACK_SHOT, shot_add]
    descriptions: [record a single shot, save what was just hit]
    says: |
      I hit [driver](club) [245](distance) [yards](unit)
      mark this shot
      That was a [draw](shot_type) with the [5 wood](club)
      [pitch](shot_type) from the [sand](lie) about [20](distance) [paces](unit)
      Log a [3 iron](club) for [Anders](player) on the [fourth](hole)
      just hit [the same club as [Raj](player)](club>lookupClub)
      Please track that [putt](shot_type), [twelve](distance) [feet](unit)
      [gap wedge](club) out of the [trees](lie) with my lucky number 3 ball
  enterScore:
    names: [ADD_SCORE, card_write]
    descriptions: [enter a score for a hole, fill in the scorecard]
    says: |
      Put me down for a [birdie](score)
      [Liam](player) and [Zanele](player) both made [par](score) on [6](hole)
      I took a [seven](score) on the [last](hole)
      [bogey](score) for [whoever won [last week](when)](player>lookupPlayer)
      Can you mark the card?
      [eagle](score) baby
      Give [Paolo Ricci](player) a [4](score) on hole [11](hole)
      [triple](score) on the [first](hole) ugh
  fixScore:
    names: [CHANGE_SCORE, card_correct]
    descriptions: [correct a score already entered, fix the scorecard]
    says: |
      That should be a [five](score), not a six
      change [hana](player)'s [8th](hole) to [par](score)
      You got my score wrong
      i miscounted on [15](hole) make it a [double](score)
      Fix [yesterday](when)'s card at [Elm Park](course)
      [Diego](player) actually had a [bogey](score) on the [previous](hole) hole
      Please undo that [birdie](score)
      correct the card for [the guy who joined us at [Fox Run](course)](player>lookupPlayer)
  showScorecard:
    names: [GET_SCORE, card_view]
    descriptions: [see the scores for a round, ask who is ahead]
    says: |
      How am I doing?
      whos ahead me or [Farid](player)
      What did I shoot at [Torrey Pines](course) [in June](when)?
      card for [bea](player), [ngozi](player) and [stu](player)
      Show me what [the person I played [on Monday](when)](player>lookupPlayer) got
      what did i get on [13](hole)
      Were there any [birdies](score) [this morning](when)?
      total so far
  startRound:
    names: [NEW_ROUND, round_begin]
    descriptions: [begin a round, set up a new game]
    says: |
      We're teeing off at [Carnoustie](course)
      new round with [Jin](player), [Pete](player) and [Alejandra](player)
      Let's play
      start from the [tenth](hole) and use [meters](unit)
      Set up a game at [the course I played [last Easter](when)](course>lookupCourse)
      fresh card for [2:40 today](when)
      I'm at [[Wanda](player)'s home course](course>lookupCourse), get me going
      quick nine at [willow creek](course) with [omar haddad](player)
  saveNote:
    names: [HOLE_NOTE, tip_store]
    descriptions: [save a tip for later rounds, keep a note on a hole or club]
    says: |
      Note for the [fifth](hole): [everything breaks toward the lake](note)
      jot down [grip it softer](note) for the [putter](club)
      I want to leave myself a tip
      for [Bandon Dunes](course) save [keep it low](note)
      Write [open the face more](note) under [flop](shot_type) shots
      [never go for it in two](note) add that to [17](hole)
      Keep this for [Sunil](player): [head still, slow takeaway](note)
      note on [deep grass](lie) [take one more club](note)
  golfHelp:
    names: [FAQ_GOLF, rules_and_tips]
    descriptions: [any question on rules or technique, get general golf advice]
    says: |
      Do I get a free drop from the [cart path](lie)?
      how do i stop my [slice](shot_type)
      What's an [albatross](score)?
      can i carry 15 clubs
      Why do I keep topping my [3 wood](club)?
      dress code at [Muirfield](course)
      How do you play a [stinger](shot_type) off [hardpan](lie)?
      lost my ball now what
  lookupClub:
    names: [FIND_CLUB_USED, club_resolve]
    descriptions: [identify a club from an earlier shot, look up what someone hit]
  lookupPlayer:
    names: [FIND_GOLFER, player_resolve]
    descriptions: [identify a golfer from an earlier round, work out who is meant]
  lookupCourse:
    names: [FIND_COURSE, course_resolve]
    descriptions: [identify a course by player or date, work out which course is meant]
