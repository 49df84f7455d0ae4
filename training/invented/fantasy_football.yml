slots:
  player:
    questions: ["Which player?", "Who is being brought in or asked about?"]
    values: [Osei, Marco Bellini, Takeda, Van Rijn]
  outgoing:
    questions: ["Who goes out?", "Which player are you giving up?"]
    values: [Kowalczyk, Diallo, Ben Archer, Ferreira]
  position:
    questions: ["Which position, such as striker or keeper?", "Where does he play?"]
    values: [defender, winger, midfielder, full back]
  club:
    questions: ["Which real club?", "What side does he play for?"]
    values: [Brentford, Napoli, Ajax, Celtic]
  squad:
    questions: ["What is the fantasy team called?", "Which manager's squad?"]
    values: [Net Six and Chill, Goal Diggers, Amara's Army, Park the Bus]
  league:
    questions: ["Which league?", "What is the mini-league's name?"]
    values: [Office Cup, uni lads, Family Feud, Sunday Legends]
  week:
    questions: ["Which gameweek?", "For what round?"]
    values: [this week, GW12, next round, "week 30"]
  stat:
    questions: ["Which statistic, such as goals or assists?", "Measured by what?"]
    values: [saves, minutes, xG, yellow cards]
  rank:
    questions: ["Which ranking word, such as best or cheapest?", "Top or bottom of the list?"]
    values: [worst, top, most, priciest]
  price:
    questions: ["At what price?", "How much can you spend?"]
    values: ["6.5m", "4 million", "£9m", "11.0"]
  chip:
    questions: ["Which chip?", "What power-up is played?"]
    values: [wildcard, free hit, bench boost, limitless]
intents:
  transfer:
    names: [MAKE_TRANSFER, squad_swap]
    descriptions: [buy or sell a player, make a transfer]
    says: |
      [Mensah](outgoing) out [Lindgren](player) in
      bring in [Rahimi](player) for [Doyle](outgoing) [next week](week)
      had enough of [Petit](outgoing) and [Suarez](outgoing), sell
      buy [the [cheapest](rank) [Fulham](club) [defender](position)](player>scout)
      sign [Nakamura](player) if hes [7.2m](price)
      i need fresh legs
  propose_trade:
    names: [tradeOffer, SEND_TRADE]
    descriptions: [offer another manager a trade, propose a player exchange]
    says: |
      offer [Real Sosobad](squad) my [Haddad](outgoing) for their [Eriksen](player)
      would [Lucky Eleven](squad) take [Moyo](outgoing)
      pitch [Grant](outgoing) to [whoever is [last](rank) in [Pub League](league)](squad>standings)
      ask for [the [keeper](position) of [the [top](rank) team in [Work Mates](league)](squad>standings)](player>scout)
      lets do a deal with someone
  set_captain:
    names: [armband, CAPTAIN_SET]
    descriptions: [choose the captain, give a player double points]
    says: |
      armband on [Adebayo](player)
      skipper [Kim](player) instead of [Rossi](outgoing) for [GW8](week)
      captain [my [highest](rank) scoring [forward](position)](player>scout)
      change my c
      double up [Zielinski](player), not Shaw
  bench:
    names: [LINEUP_CHANGE, sitStart]
    descriptions: [change the starting lineup, bench or start a player]
    says: |
      sit [Okafor](outgoing) start [Blom](player)
      [Tavares](outgoing) can watch from the sidelines [this weekend](week)
      bench [the [midfielder](position) with the [fewest](rank) [minutes](stat)](outgoing>scout)
      play both [Sato](player) and [Quinn](player)
      sort my eleven out
  play_chip:
    names: [chip_activate, USE_BOOST]
    descriptions: [play a chip, activate a power-up]
    says: |
      hit the [wildcard](chip)
      [triple captain](chip) on [Ibarra](player) in [round 19](week)
      time for [bench boost](chip)
      burn a chip
      [free hit](chip) for [Dad's Dynamos](squad)
  undo_chip:
    names: [chip_deactivate, CANCEL_BOOST]
    descriptions: [take back a chip, cancel a power-up]
    says: |
      oops didnt mean to [free hit](chip)
      save the [bench boost](chip) for later, turn it off
      no chip for [gameweek 4](week) after all
      take it back
      unplay [triple cap](chip)
  scout:
    names: [FIND_PLAYER, player_search]
    descriptions: [find players that fit, look for a player by position or form]
    says: |
      [best](rank) [striker](position) under [8m](price)
      who has the [most](rank) [clean sheets](stat)
      [wingers](position) from [Porto](club) or [Benfica](club)
      any hidden gems
      someone like [Volkov](player) for [5.5](price)
  player_stats:
    names: [player_stat_query, howDidHeDo]
    descriptions: [ask for a player's numbers, see how a player performed]
    says: |
      [goals](stat) and [assists](stat) for [Chavez](player)
      did [Ndiaye](player) blank [last week](week)
      [tackles](stat) by [the [Everton](club) [left back](position)](player>scout)
      [Hakimi](player) numbers
      how many [bonus points](stat) did he get
  standings:
    names: [league_table, RANKINGS]
    descriptions: [see the league table, ask who is where in a league]
    says: |
      whos [first](rank) in [Cousins Clash](league)
      am i beating [Expected Toulouse](squad)
      table after [GW22](week)
      how bad am i doing
      where are [Bayer Neverlusen](squad) in the [Block C](league) league
  rules_faq:
    names: [faq_game, helpRules]
    descriptions: [ask how the game works, general rules questions]
    says: |
      what does a [goalie](position) get for [penalty saves](stat)
      how does the [wildcard](chip) work
      can i own four [Arsenal](club) players
      why do prices change
      explain auto subs
