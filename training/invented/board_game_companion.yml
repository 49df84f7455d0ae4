slots:
  game: {questions: ["Which game?", "What is the game's title?"], values: [Catan, Ticket to Ride, Azul, Scrabble]}
  genre: {questions: ["What type of game?", "Which style of play?"], values: [cooperative, trivia, bluffing, deck building]}
  theme: {questions: ["What is the game about?", "Which theme?"], values: [pirates, space, farming, dragons]}
  piece: {questions: ["Which component, such as card or tile?", "Which word names the game piece?"], values: [card, tiles, dice, tokens]}
  ranking: {questions: ["Which ranking word, such as highest or shortest?", "Which word ranks them?"], values: [highest, shortest, easiest, most]}
  order: {questions: ["Which in order, such as first or next?", "Which word places the turn or round?"], values: [first, next, last, third]}
  player: {questions: ["Which player?", "Who is playing?"], values: [Nadia, Ollie, Kenta Ito, Beatrix]}
  points: {questions: ["How many points?", "What is the score?"], values: ["12", five, "140", thirty]}
  player_count: {questions: ["How many players?", "For how many people?"], values: [two, "4", six, "3"]}
  when: {questions: ["When or for how long?", "What date or length of time?"], values: [last Friday, half an hour, this year, at Christmas]}
  house_rule: {questions: ["What is the house rule?", "What custom rule should be kept?"], values: [youngest starts, no trading on turn one, ties go to the host, doubles roll again]}
  team: {questions: ["What is the team called?", "Which team name?"], values: [Dice Devils, Meeple People, Old Folks, Team Cake]}
intents:
  game_start:
    names: [NEW_MATCH, letsPlay]
    descriptions: [start a new game, begin keeping score]
    says: |
      Let's play [Carcassonne](game) with [Ana](player), [Jules](player) and [Tariq](player)
      new game [four](player_count) of us
      Start [the game we played [on Sunday](when)](game>game_lookup)
      rematch
      It's [Brainiacs](team) against [Couch Crew](team) at [Codenames](game)
      fire up [[Milo](player)'s favourite](game>game_lookup)
      Begin [Risk](game), [Shauna](player) goes [first](order)
      were doing [uno](game) and [stacking is allowed](house_rule)
  game_suggest:
    names: [WHAT_TO_PLAY, recommendGame]
    descriptions: [suggest a game, help choose what to play]
    says: |
      What's good for [five](player_count) people in [under an hour](when)?
      were bored
      I want a [cooperative](genre) game about [zombies](theme)
      [easiest](ranking) [word](genre) game for [grandpa Joe](player)
      Is there something like [Wingspan](game) with [dinosaurs](theme) or [sharks](theme)?
      anything with [dice](piece) but not a war game
      Pick a [party](genre) game, we've got 3 pizzas coming
      [best](ranking) [two](player_count) player [detective](theme) game
  game_setup:
    names: [HOW_TO_SET_UP, layoutHelp]
    descriptions: [explain how to set a game up, say what each player starts with]
    says: |
      How do we lay out [Pandemic](game) for [three](player_count)?
      how many [cards](piece) do we each start with
      Where does everything go?
      starting [money](piece) in [monopoly](game)
      Help me get [the [train](theme) game [Ewa](player) owns](game>game_lookup) on the table
      do we shuffle the [tiles](piece) before the [first](order) round
      Can you walk us through setting up [Everdell](game)?
      which [board](piece) side for [6](player_count) players
  rules_query:
    names: [FAQ_RULES, isThatAllowed]
    descriptions: [ask any rules question, settle a dispute about the rules]
    says: |
      Can I move my [pawn](piece) backwards in [Sorry](game)?
      is that even legal
      What happens when the [deck](piece) runs out?
      can [dev](player) trade on the [last](order) turn
      Do you win [Splendor](game) at [15](points) points?
      how do [auction](genre) games work
      Does the [longest](ranking) road count if it's tied?
      explain [cluedo](game) in [two minutes](when)
  score_add:
    names: [GIVE_POINTS, plusScore]
    descriptions: [add points for a player, record a score]
    says: |
      Give [Yusuf](player) [eighteen](points) points
      [7](points) each for [lila](player) and [bram](player)
      [The Underdogs](team) just scored [25](points)
      add [ten](points) to [whoever went [first](order)](player>player_lookup)
      Put [Chiara](player) down for [42](points) in the [second](order) round
      i need to enter scores
      [Three](points) bonus points for [the captain of [Red Herrings](team)](player>player_lookup)
      [sanjay](player) gets [50](points) for using all his [tiles](piece)
  score_subtract:
    names: [TAKE_POINTS, minusScore]
    descriptions: [take points away, apply a penalty]
    says: |
      Knock [five](points) off [Gwen](player)
      minus [20](points) [quiz wizards](team)
      [Abel](player) loses [two](points) for leftover [cards](piece)
      take those points back
      Dock [the player with the [highest](ranking) score](player>player_lookup) [ten](points)
      penalty for [rin](player) and [cole](player)
      Remove [8](points) from the [last](order) round, not 6
      [marta](player) cheated so deduct [15](points)
  score_show:
    names: [WHO_IS_WINNING, currentStandings]
    descriptions: [show the current scores, ask who is ahead]
    says: |
      Who's winning?
      whats [tobias](player) on
      Who has the [fewest](ranking) points?
      have [night owls](team) reached [100](points)
      Read out the [Yahtzee](game) totals
      scores after the [third](order) round
      How far behind are [Uche](player) and [Pam](player)?
      how is [the person who won [yesterday](when)](player>player_lookup) doing now
  history_query:
    names: [PAST_RESULTS, playLog]
    descriptions: [look up past games, see wins and records]
    says: |
      Who won [Dominion](game) [last month](when)?
      has [ines](player) ever beaten [karl](player)
      What's our [highest](ranking) [Boggle](game) score?
      show our old games
      How many wins has [the winner of [the game we played [at Easter](when)](game>game_lookup)](player>player_lookup) got?
      when did we [last](order) play a [drawing](genre) game
      What's the record for [Sore Losers](team) [this year](when)?
      [most](ranking) played [fantasy](theme) game
  houserule_save:
    names: [ADD_OWN_RULE, customRule]
    descriptions: [save a house rule, keep a custom rule for a game]
    says: |
      From now on in [Monopoly](game), [free parking pays out](house_rule)
      house rule [loser tidies up](house_rule)
      We play that [two letter words don't count](house_rule)
      i want to add our own rule
      Save [Zeke](player)'s rule that [you can redraw once](house_rule)
      with [seven](player_count) players [everyone skips the draft](house_rule)
      Please note for [Jenga](game) that [you may only use one hand](house_rule)
      [no take backs](house_rule) just for [tonight](when)
  game_lookup:
    names: [GET_GAME, whichGame]
    descriptions: [identify a game from a description, work out which game is meant]
  player_lookup:
    names: [GET_PLAYER, whichPlayer]
    descriptions: [identify a player from a description, work out who is meant]
