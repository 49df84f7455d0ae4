slots:
  player:
    questions: ["Against or with whom?", "Which other person?"]
    values: [Anika, Boris Levin, Chen, Temi]
  linked_to:
    questions: ["Whose coach, friend or family is it?", "Who is the other person known through?"]
    values: [my, our, her, Elias]
  who_they_are:
    questions: ["What are they to that person, such as coach or cousin?", "Which role word is used?"]
    values: [coach, cousin, rival, classmate]
  comment:
    questions: ["What is it about?", "What is on your mind?"]
    values: [stop rushing in won positions, I missed a fork, nerves before big games, go over the rook ending]
  learner:
    questions: ["Who is the training for?", "Whose games or course are they?"]
    values: [me, my, I, us, them]
  moment:
    questions: ["When or for how long?", "Which time expression is given?"]
    values: ["Tuesday at 5:30pm", latest, "15 minutes", tonight]
  wanted:
    questions: ["What is being asked, such as how many or value?", "Which property does the user ask for?"]
    values: [how many, value, how long, win rate]
  manoeuvre:
    questions: ["Which action on the board?", "What is done with the piece, such as trade or defend?"]
    values: [trade, defend, promote, pin]
  adjective:
    questions: ["What sort?", "Which word qualifies it?"]
    values: [tricky, isolated, aggressive, simple]
  piece:
    questions: ["Which piece, such as rook or pawn?", "What chessman is meant?"]
    values: [rook, pawn, queen, knights]
  opening:
    questions: ["Which opening?", "What is the opening's name?"]
    values: [Sicilian, Ruy Lopez, London System, Caro-Kann]
  study_topic:
    questions: ["Which chess topic?", "What part of the game is it on?"]
    values: [endgames, king safety, back rank mates, time management]
  course_label:
    questions: ["What is the course called or for?", "What title did you give the course?"]
    values: [county finals, lunch break, Road to Glory, school team]
  colour:
    questions: ["Which side, such as white or black?", "Playing as which colour?"]
    values: [white, black, random, either]
intents:
  game_start:
    names: [PLAY_NOW, challenge]
    descriptions: [start a game, challenge someone to play]
    says: |
      Challenge [[my](linked_to) [cousin](who_they_are) [Davit](player)](player>findPlayer) for [tonight at 8](moment)
      give [me](learner) [black](colour) against [Ximena](player)
      Let's play
      see if [[grandpa](who_they_are)](player>findPlayer) fancies a [quick](adjective) one
      [I](learner) want to try the [Dutch](opening) for [20 minutes](moment)
      set up boards with [Ola](player), [Raj](player) and [Sunniva](player)
      Start a game for [Yara](learner) against [[her](linked_to) [classmate](who_they_are)](player>findPlayer)
  game_review:
    names: [analyseGame, POSTMORTEM]
    descriptions: [go over a finished game, find the mistakes in a game]
    says: |
      Where did [I](learner) go wrong against [Magda](player)
      go through [my](learner) [latest](moment) game
      Can you check the game with [[Idris](linked_to)'s [dad](who_they_are)](player>findPlayer) from [Sunday afternoon](moment)
      look at [their](learner) [French](opening) games as [white](colour)
      Was giving up the [bishop](piece) a blunder
      ugh what happened there
      Review the one [we](learner) played on the bus [yesterday at 4](moment)
  COURSE_CREATE:
    names: [newStudyPlan, training_build]
    descriptions: [make a new training course, build a study plan]
    says: |
      Make [me](learner) a course on [pawn structure](study_topic)
      new course called [Beat Uncle Joe](course_label)
      Build a [summer camp](course_label) course for [the under tens](learner)
      [i](learner) need a course to help [stop hanging pieces early](comment)
      Can you put together a [simple](adjective) course on the [Italian](opening), not the Scotch
      create the course [[our](linked_to) [teacher](who_they_are)](player>findPlayer) described
      Set up a course lasting [six weeks](moment)
  COURSE_CONTINUE:
    names: [resumeStudy, next_chapter]
    descriptions: [carry on with a course, pick up training where it stopped]
    says: |
      Carry on with [my](learner) course
      back to the [commute](course_label) course for [ten minutes](moment)
      Where were [we](learner)
      more of the [Sharp Claws](course_label) course pls
      Open the course at the bit on [discovered attacks](study_topic)
      let [Kiran](learner) finish the [holiday](course_label) course
      Pick up the course from [last Thursday night](moment)
  course_share:
    names: [inviteToStudy, SHR_CRS]
    descriptions: [share a course with someone, invite a person to study along]
    says: |
      Share the course with [Lotte](player) and [Emeka](player)
      let [[my](linked_to) [sister](who_they_are) [Mina](player)](player>findPlayer) into the [club night](course_label) course
      Send [our](learner) course to [[Theo](linked_to)'s [trainer](who_they_are)](player>findPlayer) saying [chapter two is too hard](comment)
      [[mum](who_they_are)](player>findPlayer) wants to follow along
      Give [Hassan Karimi](player) the [nationals](course_label) course until [the 30th](moment)
      invite [[our](linked_to) [captain](who_they_are)](player>findPlayer) to the course
      Pass on the [comeback](course_label) course with the words [this fixed my openings](comment)
  lesson_book:
    names: [getTutor, BOOK_1TO1]
    descriptions: [book a lesson with a coach, arrange one to one teaching]
    says: |
      Book [me](learner) a lesson [Monday at 6:15pm](moment) about [freezing when the clock is low](comment)
      [i](learner) want [an hour](moment) with [Irina](player) to [prepare for the Hastings open](comment)
      Is [[my](linked_to) [coach](who_they_are)](player>findPlayer) free [tomorrow morning](moment)
      lesson for [Noah](learner) to [go over [his](learner) game with [Petros](player)](comment>game_review)
      Get [us](learner) a tutor for [losing to the same trap every week](comment)
      need a human to teach [me](learner)
      Can [Vishal](player) do [6 pm Friday](moment) on [calculation](study_topic)
  notebook_add:
    names: [JOT, saveThought]
    descriptions: [write a note in the chess notebook, save a thought for later]
    says: |
      Note that [Sam always pushes the h pawn](comment)
      write down [castle before attacking](comment)
      Add a note to [challenge [[my](linked_to) [neighbour](who_they_are)](player>findPlayer) as [black](colour)](comment>game_start)
      put a note on the [rematch](course_label) course about [the knight jump to f5](comment)
      Jot down that I should [continue the [basics](course_label) course](comment>COURSE_CONTINUE)
      for [saturday at 10](moment) note [bring a spare scoresheet](comment)
      Save this thought, [draws are fine against stronger players](comment)
  faq_chess:
    names: [explainIt, THEORY_Q]
    descriptions: [ask about chess rules and strategy, general chess questions]
    says: |
      [How many](wanted) moves to [mate](manoeuvre) a [lone](adjective) [king](piece)
      whats the [value](wanted) of a [passed](adjective) [pawn](piece) in [endgames](study_topic)
      What's the [best time](wanted) to [trade](manoeuvre) a [bad](adjective) [bishop](piece)
      [how long](wanted) does it take to [learn](manoeuvre) the [closed](adjective) [Sicilian](opening)
      Tell me the [risks](wanted) of [developing](manoeuvre) the [queen](piece) in [speed chess](study_topic)
      [how often](wanted) do masters [sacrifice](manoeuvre) a [rook](piece) in the [Dragon](opening)
      What is the [point](wanted) of [blocking](manoeuvre) [doubled](adjective) [pawns](piece)
      [win rate](wanted) for [white](colour) in the [delayed](adjective) [Alapin](opening)
      [How much](wanted) is an [active](adjective) [knight](piece) worth in [cramped positions](study_topic)
      is there a [rule](wanted) on [touching](manoeuvre) a [pinned](adjective) [piece](piece) in [tournament play](study_topic)
  findPlayer:
    names: [PEOPLE_SEARCH, who_is_query]
    descriptions: [find a player by who they are to someone, look up a person]
    says: |
      Who is [my](linked_to) [coach](who_they_are)
      find [Judit](linked_to)'s [sister](who_they_are)
      Is [our](linked_to) [teammate](who_they_are) [Bilal](player) online
      does [grandma](who_they_are) have a profile
      Who's [his](linked_to) [opponent](who_they_are) [tomorrow at 2](moment)
      search [Nomvula Dlamini](player)
      Who was [Fischer](linked_to)'s [trainer](who_they_are)
