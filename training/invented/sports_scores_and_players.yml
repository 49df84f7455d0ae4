slots:
  team: {questions: ["Which team?", "Which side is the user asking about?"], values: [Celtic, Raptors, Boca Juniors, Mumbai Indians]}
  opponent: {questions: ["Against whom?", "Who is the opposing side?"], values: [Napoli, Bulls, Wales, Porto]}
  player: {questions: ["Which player?", "Which athlete is it about?"], values: [Naomi Osaka, Salah, Virat Kohli, Luka]}
  role: {questions: ["What position or role do they have?", "What is the person's job on the team?"], values: [goalkeeper, captain, pitcher, striker]}
  sport: {questions: ["Which sport?", "What game do they play?"], values: [rugby, ice hockey, cricket, volleyball]}
  competition: {questions: ["Which league or tournament?", "In what competition?"], values: [Serie A, Wimbledon, NHL, Copa America]}
  stat: {questions: ["Which statistic, such as goals or assists?", "What is being counted?"], values: [points, saves, wickets, rebounds]}
  ranking: {questions: ["Which ranking word, such as most or worst?", "Which end of the ranking?"], values: [most, fewest, top, best]}
  order: {questions: ["Which game in sequence, such as next or last?", "Which word places the match in order?"], values: [next, last, opening, previous]}
  time: {questions: ["When?", "For what date or period?"], values: [tonight, last season, "Sunday at 3", "in 2018"]}
  list_name: {questions: ["What is the favourites list called?", "Which of the user's lists?"], values: [My Boys, ones to watch, Fantasy Picks, Rivals]}
intents:
  score_query:
    names: [GET_RESULT, whoWon]
    descriptions: [get the score of a game, ask who won]
    says: |
      Did [Arsenal](team) beat [Spurs](opponent) [last night](time)?
      [lakers](team) score
      How did [[Messi](player)'s team](team>team_of_player) do [on Saturday](time)?
      are we winning
      What happened in the [last](order) [Ajax](team) game?
      [nba](competition) results [yesterday](time)
      Please give me the scores for [Weekend Teams](list_name)
      against [france](opponent) how did [senegal](team) get on
  fixture_when_query:
    names: [GAME_TIME, whenPlaying]
    descriptions: [ask when a game is, find the start time of a match]
    says: |
      When's the [next](order) [Yankees](team) game?
      what time is kickoff
      Is [Coco Gauff](player) playing [tomorrow](time)?
      when does [[Haaland](player)'s club](team>team_of_player) face [Chelsea](opponent)
      What day does the [Six Nations](competition) start?
      any [baseball](sport) on [this evening](time)
      I've got two hours free, when are the [Oilers](team) on?
      date of [japan](team)'s [first](order) [world cup](competition) match
  fixture_where_query:
    names: [GAME_VENUE, wherePlaying]
    descriptions: [ask where a game is held, find the venue]
    says: |
      Where is the [Champions League](competition) final [this year](time)?
      are [leeds](team) home or away [on sunday](time)
      Which stadium is it at?
      venue for [India](team) v [Australia](opponent) [cricket](sport)
      What court is [Alcaraz](player) on [today](time)?
      where do the [packers](team) go for their [next](order) game
      Where does [the side [Sam Kerr](player) plays for](team>team_of_player) meet [Lyon](opponent)?
      which city has the [super bowl](competition)
  player_stats_query:
    names: [PLAYER_NUMBERS, howManyScored]
    descriptions: [get a player's statistics, ask how a player performed]
    says: |
      How many [goals](stat) does [Mbappé](player) have [this season](time)?
      [jokic](player) [rebounds](stat) and [assists](stat) vs the [suns](opponent)
      How many [saves](stat) did the [[Everton](team) [keeper](role)](player>player_by_role) make?
      compare [Curry](player), [Tatum](player) and [Giannis](player) on [points](stat)
      Show me [yards](stat) for the [[Chiefs](team) [quarterback](role)](player>player_by_role) in the [last](order) game
      did he play well
      I want [Babar Azam](player)'s [runs](stat), not his average
      [tackles](stat) by the [[captain](role) of [[Pedri](player)'s team](team>team_of_player)](player>player_by_role)
  leaders_query:
    names: [STAT_LEADER, whoHasMost]
    descriptions: [ask which player leads a statistic, rank players]
    says: |
      Who has the [most](ranking) [home runs](stat) [this year](time)?
      [top](ranking) [striker](role) in [la liga](competition)
      Which [goalie](role) let in the [fewest](ranking) [goals](stat)?
      [best](ranking) [tennis](sport) player [right now](time)
      Who leads the [Celtics](team) in [steals](stat)?
      whos the goat
      Show me the [highest](ranking) [strike rate](stat) in the [IPL](competition)
      [worst](ranking) for [red cards](stat) in [the nineties](time)
  standings_query:
    names: [LEAGUE_TABLE, teamRank]
    descriptions: [see the league table, ask where a team stands]
    says: |
      Show me the [Bundesliga](competition) table
      where are [villa](team) sitting
      Who's [bottom](ranking) of the [Premier League](competition)?
      are we getting relegated
      Are the [Mets](team) in a playoff spot?
      [handball](sport) standings [last season](time)
      How many [points](stat) are [Benfica](team) on?
      how high up is [[Son Heung-min](player)'s side](team>team_of_player)
  player_info:
    names: [ABOUT_PLAYER, athleteFaq]
    descriptions: [any general question about a player, learn about an athlete]
    says: |
      How tall is [Victor Wembanyama](player)?
      is the [[Liverpool](team) [left back](role)](player>player_by_role) still injured
      Tell me about [Simone Biles](player)
      how old are [venus](player) and [serena](player)
      Where was the [[Ireland](team) [fly half](role)](player>player_by_role) born?
      did [jordan](player) ever play [baseball](sport)
      Is [Ohtani](player) fit for [Friday](time)?
      whos that guy with the headband
  follow_add:
    names: [ADD_FAVOURITE, startFollowing]
    descriptions: [follow a team or player, add to favourites]
    says: |
      I support [Galatasaray](team)
      add [saka](player) and [rice](player) to [Dream Eleven](list_name)
      Keep me posted on the [Tour de France](competition)
      track the [knicks](team) [until april](time)
      Make a list called [Underdogs](list_name) with [Morocco](team) in it
      im getting into [netball](sport) follow that
      Can you add them to my favourites?
      put [Caitlin Clark](player) in [rookies i like](list_name)
  follow_remove:
    names: [DROP_FAVOURITE, stopFollowing]
    descriptions: [stop following a team or player, remove from favourites]
    says: |
      I'm done with the [Jets](team)
      take [neymar](player) off [Fantasy Squad](list_name)
      No more [golf](sport) or [boxing](sport) please
      unfollow them
      Drop the [MLS](competition) for [the rest of the year](time)
      clear out [dads teams](list_name)
      I don't care about [Roma](team) now, keep the others
      stop tracking [verstappen](player) and [norris](player)
  team_of_player:
    names: [GET_TEAM, clubLookup]
    descriptions: [find the team a player belongs to, identify a club through a player]
  player_by_role:
    names: [GET_PLAYER, rosterLookup]
    descriptions: [identify a player by team and role, find who holds a position]
