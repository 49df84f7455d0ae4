slots:
  team:
    questions: ["Which team?", "What club is this about?"]
    values: [Dockside Rovers, Red Kites, Athletic Bilbo, St Mark's]
  winner:
    questions: ["Who won?", "Which side took the match?"]
    values: [Hillcrest, Night Owls, Punjab United, Vipers]
  loser:
    questions: ["Who lost?", "Which side was beaten?"]
    values: [Old Boys, Comets, Real Sosobad, Millbrook]
  former_team:
    questions: ["Which club is the player leaving?", "Previous team?"]
    values: [Eastside, Badgers, Polonia, Harbour FC]
  player:
    questions: ["Which player?", "Name of the squad member?"]
    values: [Kwame Asante, Jo Lin, Stavros, Maddie Cole]
  position:
    questions: ["Which role on the team, such as captain or keeper?", "What position do they play?"]
    values: [captain, keeper, winger, pitcher]
  score:
    questions: ["What was the score?", "Final result in numbers?"]
    values: ["3-1", "54 to 48", two nil, "21:19"]
  division:
    questions: ["Which division?", "What section of the league?"]
    values: ["Division 2", "under 14s", veterans, mixed B]
  venue:
    questions: ["Which ground?", "Where is it played?"]
    values: [Victoria Rec, "court 3", Marsh Lane, the Dome]
  day:
    questions: ["Which day?", "Date of the match?"]
    values: [Sunday, "12 Oct", last weekend, tonight]
  kickoff:
    questions: ["What start time?", "At what hour?"]
    values: ["7pm", "10:30", midday, half two]
  standing:
    questions: ["Which place in the table, such as top or third?", "What rank?"]
    values: [top, third, bottom, last]
  offence:
    questions: ["What did the player do?", "Why is there a disciplinary report?"]
    values: [swore at the umpire, dangerous tackle, threw his racket, played under a false name]
intents:
  REPORT_RESULT:
    names: [score_submit, finalscore]
    descriptions: [submit a match result, say who won]
    says: |
      [Falcons](winner) beat [Tile Hill](loser) [4-2](score)
      [Wanderers](loser) went down [1-0](score) to [Azzurri](winner) on [Saturday](day)
      [Net Gains](loser) got thrashed
      game's over, want to send it in
      [66-60](score) win for [Hoop Dreams](winner) at [Carver Gym](venue)
      [Otters](winner) upset [the [top](standing) side in [Division 1](division)](loser>GET_TABLE)
  GET_RESULT:
    names: [score_query, whoWon]
    descriptions: [ask for a match result, find out who won]
    says: |
      how did [Lokomotiv](team) get on [yesterday](day)
      scores from the [over 40s](division)
      did [Sharks](winner) really beat [Pumas](loser)
      who won
      how did [[Farouk](player)'s lot](team>player_club) do
  fixture_when:
    names: [GET_MATCH_TIME, nextGame]
    descriptions: [ask when a match is, find the date or start time]
    says: |
      when do [Spartans](team) play [Deportivo](team)
      are we on [this Sunday](day)
      is it still [8.15](kickoff)
      next game for [the [second](standing) placed team](team>GET_TABLE)
      what time do we start
  fixture_where:
    names: [GET_VENUE, whichPitch]
    descriptions: [ask where a match is, find the ground]
    says: |
      home or away [Tuesday](day)?
      which pitch are [Celtic Ladies](team) on at [11](kickoff)
      is the [juniors](division) final at [Beacon Park](venue)
      where am i driving to
      ground for the [Hornets](team) game
  fixture_move:
    names: [RESCHEDULE_MATCH, rearrange]
    descriptions: [rearrange a match, change its time or ground]
    says: |
      shift [Bulldogs](team) v [Sokol](team) to [Thursday](day) [6:45](kickoff)
      pitch is flooded, lets use [Academy 3G](venue)
      can we play another time
      make it [3pm](kickoff) not 2
      put the [Premier](division) games back to [the 18th](day)
  forfeit:
    names: [CONCEDE_MATCH, walkover]
    descriptions: [forfeit a match, say a team cannot play]
    says: |
      we cant raise a side
      [Nomads](team) are pulling out of [Friday](day)
      give [Trojans](winner) the points, [Red Lion](loser) concede
      scratch us from the [9am](kickoff) at [Weir Field](venue)
      [the club [Signe](player) plays for](team>player_club) wont be turning up
  GET_TABLE:
    names: [standings_query, ladder]
    descriptions: [see the league table, ask who holds a place]
    says: |
      whos [bottom](standing) of [Division 3](division)
      where do [Magpies](team) sit
      standings
      are we still [fourth](standing)
      [first](standing) and [second](standing) in [women's A](division)
  player_register:
    names: [SIGN_PLAYER, addToRoster]
    descriptions: [register a new player, add someone to a squad]
    says: |
      [Tevita Fonua](player) is joining [Exiles](team) as a [prop](position)
      add [Mo](player) and [Katya](player) to the [under 11s](division)
      got a new lad
      we found a [goalie](position), name's [Bjorn](player)
      sign [Aditi Rao](player) on before [Wednesday](day)
  player_transfer:
    names: [MOVE_PLAYER, switchClub]
    descriptions: [transfer a player between teams, change clubs]
    says: |
      [Enzo](player) from [Corinthians](former_team) to [Park Royals](team)
      [Stingrays](team) are taking [the [Dynamo](former_team) [setter](position)](player>squad_lookup)
      [Leroy](player) wants out of [Albion](former_team)
      can i change clubs mid season
      move [Chioma](player) to [[Beth](player)'s team](team>player_club)
  discipline_report:
    names: [LOG_RED_CARD, misconduct]
    descriptions: [report misconduct, record a sending-off]
    says: |
      [Gaz Whitlow](player) [headbutted an opponent](offence) on [Sunday](day)
      sent off [the [Rangers](team) [striker](position)](player>squad_lookup) for [spitting](offence)
      [the [captain](position) of [the [last](standing) placed club](team>GET_TABLE)](player>squad_lookup) [refused to leave the court](offence)
      there was an incident
      yellow for [Nikos](player), [time wasting](offence)
  squad_lookup:
    names: [WHO_PLAYS, roster_query]
    descriptions: [ask who plays for a team, find the player in a position]
    says: |
      whos [skipper](position) at [Gladiators](team)
      team sheet for [Inter Nos](team)
      who've we got
      name the [Cobras](team) [defenders](position)
      who was [wicketkeeper](position) [last week](day)
  player_club:
    names: [GET_PLAYERS_TEAM, clubOf]
    descriptions: [identify a team through one of its players, look up a player's club]
