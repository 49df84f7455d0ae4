slots:
  game:
    questions: ["Which game?", "What is the game's title?"]
    values: [Minecraft, Stardew Valley, Hades, Forza Horizon]
  genre:
    questions: ["What type of game?", "Which genre?"]
    values: [racing, puzzle, platformer, horror]
  studio:
    questions: ["Who made the game?", "Which developer?"]
    values: [Ubisoft, Capcom, Sega, Double Fine]
  player:
    questions: ["Which player?", "Who is the person involved?"]
    values: [Jayden, Akira Mori, Zofia, Musa]
  relation:
    questions: ["How are they related?", "What are they to that person?"]
    values: [cousin, son, best friend, teammate]
  anchor:
    questions: ["Whose friend or family member?", "Through whom is the player known?"]
    values: [my, our, Elena, Tyler]
  capture:
    questions: ["What kind of capture, such as screenshot or clip?", "Which word names the recording?"]
    values: [screenshot, clip, video, replay]
  device:
    questions: ["Which accessory, such as controller or headset?", "Which piece of hardware?"]
    values: [controller, headset, wheel, camera]
  rank:
    questions: ["Which ranking word is used?", "Which ones, such as newest or biggest?"]
    values: [newest, biggest, top, last]
  when:
    questions: ["When or for how long?", "Which time period?"]
    values: [tonight, two hours, on school nights, "after 9pm"]
  party_name:
    questions: ["What is the party called?", "Which group name?"]
    values: [Night Owls, noob squad, Couch Crew, The Usuals]
  reason:
    questions: ["What did they do?", "Why are you blocking them?"]
    values: [keeps swearing, cheating, was rude to everyone, spamming invites]
intents:
  player_lookup:
    names: [FIND_BY_RELATION, relPlayer]
    descriptions: [identify a player by relationship, someone described through another person]
  launch_game:
    names: [START_GAME, playnow]
    descriptions: [start a game, open a game to play]
    says: |
      Start [Rocket League](game)
      im in the mood for [tetris](game)
      Fire up the [last](rank) thing I played
      load [zelda](game) on [[my](anchor) [daughter](relation)](player>player_lookup)'s profile
      Can we play that [football](genre) game?
      lets play
      Open [Gran Turismo](game) with the [wheel](device)
  install_game:
    names: [game_download, GET_GAME]
    descriptions: [download a game, install a game on the console]
    says: |
      Download [Elden Ring](game) [overnight](when)
      i want [celeste](game) and [cuphead](game) on here
      Please install the [newest](rank) one from [Rockstar](studio)
      put it back on the console
      Get [Among Us](game) ready for [Sana](player) [by Saturday](when)
      grab that free [strategy](genre) game
      Can you reinstall [Portal 2](game)?
  uninstall_game:
    names: [removeGame, FREE_STORAGE]
    descriptions: [delete a game from the console, uninstall to make room]
    says: |
      Delete [Fortnite](game)
      im out of space ditch the [biggest](rank) one
      Nobody plays [Just Dance](game) any more, take it off
      remove the [shooters](genre) except halo
      Uninstall whatever I haven't touched [since June](when)
      wipe this game
      Clear off the [EA](studio) stuff [Connor](player) added
  browse_store:
    names: [store_search, DISCOVER]
    descriptions: [look for games to buy, get game suggestions]
    says: |
      Is there a good [co-op](genre) game for me and [[my](anchor) [wife](relation)](player>player_lookup)?
      [cheapest](rank) [rpg](genre)
      What's [Nintendo](studio) releasing [next month](when)?
      anything on sale
      Show me things like [Animal Crossing](game)
      [fighting](genre) or [rhythm](genre) games by [bandai namco](studio)
      What's the [most popular](rank) game for the [VR headset](device)?
  invite_party:
    names: [PARTY_UP, inviteFriends]
    descriptions: [invite people to play, start a party with friends]
    says: |
      Invite [Kofi](player), [Lena](player) and [Raj](player) to [Overcooked](game)
      make a party called [snack attack](party_name)
      Get [[Mia](anchor)'s [brother](relation)](player>player_lookup) in here
      ask [[[my](anchor) [cousin](relation)](anchor>player_lookup)'s [boyfriend](relation)](player>player_lookup) to join [dream team](party_name)
      Round up [Friday Legends](party_name) for [8 tonight](when)
      we need one more player
      Pull [Oscar Lindqvist](player) into my match
  who_online:
    names: [friends_status, WHOS_ON]
    descriptions: [see who is online, ask what friends are playing]
    says: |
      Who's on?
      is [deshawn](player) playing [apex](game)
      Is anyone from [Goblin Gang](party_name) around [right now](when)?
      whats [[my](anchor) [nephew](relation)](player>player_lookup) up to
      Have [Ivy](player) or [Chidi](player) been online [today](when)?
      anybody in a [survival](genre) game
      Show me my active friends
  block_player:
    names: [BAN_USER, playerBlock]
    descriptions: [block or report a player, stop someone from joining]
    says: |
      Block [SniperWolf88](player), [he keeps insulting me](reason)
      i never want to play with [brett](player) again
      Report that guy for [killing his own team](reason)
      ban [[noah](anchor)'s [classmate](relation)](player>player_lookup) for [a week](when)
      Keep [Viktor](player) out of [Chill Zone](party_name) because [he spoils the endings](reason)
      block them
      [Tina](player) [is using an aimbot](reason) in [Valorant](game)
  capture_play:
    names: [recordThat, SAVE_CAPTURE]
    descriptions: [capture gameplay, take a screenshot or clip]
    says: |
      Take a [screenshot](capture)
      [clip](capture) [the last thirty seconds](when)
      Wow, 3 goals in a row, save that!
      get a [video](capture) of this [sekiro](game) boss
      Please grab a [picture](capture) of me and [Amelie](player)
      record [the next five minutes](when) with the [mic](device) on
      I want a [replay](capture) of that saved
  limit_playtime:
    names: [parental_limit, SCREEN_RULE]
    descriptions: [limit how long someone can play, set parental controls]
    says: |
      Give [Ethan](player) only [one hour a day](when)
      no [roblox](game) [after 8pm](when)
      Don't let [[our](anchor) [youngest](relation)](player>player_lookup) play [violent](genre) games
      the kids are on this way too much
      Lock [Sora](player) and [Ben](player) out [on weekdays](when)
      cap [fifa](game) at [45 minutes](when)
      Stop [Layla](player) using the [headset](device) [at night](when)
  hardware_help:
    names: [faq_hardware, ACCESSORY_HELP]
    descriptions: [help with the console or accessories, general hardware questions]
    says: |
      How much battery is in my [controller](device)?
      pair the [earbuds](device)
      My [joystick](device) has been drifting [since yesterday](when)
      why is it so loud
      Can I use a [keyboard](device) and [mouse](device) in [The Sims](game)?
      [pad](device) wont connect for [hassan](player)
      The [camera](device) froze during a [recording](capture)
