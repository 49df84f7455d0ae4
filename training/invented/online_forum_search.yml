slots:
  topic: {questions: ["What is it about?", "Which subject is searched for?"], values: [damp walls, learning Welsh, squeaky brakes, tomato blight]}
  board: {questions: ["Which board?", "In what section of the forum?"], values: [DIY Corner, Newbies, Off Topic, Pets]}
  tag: {questions: ["Which tag?", "What is it tagged with?"], values: [howto, budget, urgent, review]}
  thread: {questions: ["Which thread?", "What is the discussion's title?"], values: [Show Us Your Shed, Read This First, Winter Projects, Worst Purchase Ever]}
  author: {questions: ["Who wrote it?", "Which member?"], values: [Gwen, oldtimer52, Rahul Mehta, Chiara]}
  excluded_author: {questions: ["Whose posts should be left out?", "Which member is excluded?"], values: [Barry, grumpycat, Zed, Tina Lowe]}
  kind: {questions: ["What kind of entry, such as threads or replies?", "Which noun names the type of content?"], values: [threads, replies, posts, guides]}
  sort: {questions: ["Which ranking word, such as newest or top?", "How should they be ordered?"], values: [newest, top, oldest, most helpful]}
  state: {questions: ["In what state?", "Which word says solved, locked or the like?"], values: [solved, unanswered, locked, pinned]}
  when: {questions: ["From when?", "Which date or period?"], values: [today, last month, "2021", the past hour]}
  count: {questions: ["How many results?", "What number should be shown?"], values: [five, "10", three, twenty]}
intents:
  search_posts:
    names: [FORUM_SEARCH, findStuff]
    descriptions: [search the forum, find discussions on a subject]
    says: |
      Has anyone asked about [leaky gutters](topic)?
      [solved](state) [threads](kind) on [printer jams](topic) in [Home Office](board)
      Find [five](count) [posts](kind) by [Ingrid](author) or [Malik](author)
      [puppy biting](topic) but nothing from [DogGuru](excluded_author)
      Show me [guides](kind) tagged [beginner](tag) and [cheap](tag)
      i want to look something up
      Skip [Clive](excluded_author), what has [Asha](author) said on [composting](topic) [this year](when)
      anything on [why my candles keep tunnelling](topic)
  open_thread:
    names: [thread_read, VIEW_DISCUSSION]
    descriptions: [open a thread, read its replies]
    says: |
      Open [My First Allotment](thread)
      read me the [latest](sort) [reply](kind) in [Van Build Diary](thread)
      Take me to [the one [Pedro](author) started about [kayaks](topic)](thread>search_posts)
      go into it
      Jump to [yesterday](when)'s part of [Ask Me Anything](thread)
      [House Rules](thread) in [Welcome](board)
      Let me see [the [pinned](state) [thread](kind) in [Cameras](board)](thread>search_posts)
      read on without [Trollface](excluded_author)'s bits
  summarise_thread:
    names: [tldr, GET_SUMMARY]
    descriptions: [summarise a thread, get the gist of a discussion]
    says: |
      What's the gist of [Heat Pumps Worth It](thread)?
      too long just give me the short version
      Sum up [the [top](sort) [discussion](kind) on [sleep training](topic)](thread>search_posts)
      its 40 pages, what did they decide
      Boil down [Noriko](author)'s [answers](kind)
      catch me up on [The Big Move](thread) since [Monday](when)
      What's the consensus on [bamboo flooring](topic)
      recap it and ignore [Des](excluded_author) and [Kip](excluded_author)
  count_posts:
    names: [howMany, results_count_query]
    descriptions: [ask how many posts there are, count matches]
    says: |
      How many [replies](kind) does [Name My Boat](thread) have?
      number of [unanswered](state) [questions](kind) in [Plumbing](board)
      Has [Tunde](author) posted much [this week](when)
      how many hits was that
      Count the [topics](kind) with the [vintage](tag) tag
      are there lots about [moths](topic)
      What's the total if you leave out [ModBot](excluded_author)
      tally of [comments](kind) from [Eli](author), [Sade](author) and [Bjorn](author)
  who_posted:
    names: [GET_AUTHOR, member_query]
    descriptions: [ask who wrote something, find members who know a subject]
    says: |
      Who started [Tiny Kitchens](thread)?
      whos the expert on [bonsai](topic) here
      Was it [Maeve](author) who wrote [the [post](kind) about [rust removal](topic)](thread>search_posts)
      who said that
      Who besides [Arnold](excluded_author) answers in [Tax Help](board)
      [three](count) [most active](sort) members [last month](when)
      Which member left the [accepted](state) [answer](kind)
      author of [Barefoot Running Log](thread)
  trending:
    names: [whatsHot, popular_list]
    descriptions: [see what is popular, browse busy discussions]
    says: |
      What's everyone talking about [today](when)?
      [hottest](sort) [10](count) in [Gardening](board)
      Anything good going on?
      [most viewed](sort) [threads](kind) of [2025](when)
      What's popular under the [retro](tag) tag
      whats blowing up in [The Lounge](board)
      Give me the [three](count) [busiest](sort) [open](state) [debates](kind)
      front page
  follow_thread:
    names: [SUBSCRIBE, watch_add]
    descriptions: [follow a thread or subject, get told about new replies]
    says: |
      Keep me posted on [Loft Conversion Saga](thread)
      watch this one for [a week](when)
      Tell me if anyone mentions [ukuleles](topic) in [For Sale](board)
      subscribe to [the [newest](sort) [thread](kind) by [Hyun-woo](author)](thread>search_posts)
      I don't want to miss [Odile](author)'s [reviews](kind)
      follow the [giveaway](tag) tag
      Let me know when it's [answered](state)
      track [Model Railways](board) except [Norm](excluded_author)
  unfollow_thread:
    names: [UNSUBSCRIBE, watch_remove]
    descriptions: [stop following a thread, turn off updates]
    says: |
      I've heard enough about [air fryers](topic)
      mute [Daily Chat](thread) until [Sunday night](when)
      Stop following [Cyrus](author) and [Bettina](author)
      no more updates
      Unwatch [the one about [visas](topic) from [last spring](when)](thread>search_posts)
      drop my [closed](state) [threads](kind)
      Take me off [Board Games](board), not Puzzles
      im done with the [spoilers](tag) tag
  forum_help:
    names: [faq_usage, HOW_IT_WORKS]
    descriptions: [ask how the forum works, get general help]
    says: |
      How do I search for an exact phrase?
      what does [archived](state) mean
      Why can't I see [Members Only](board)
      whats the [meta](tag) tag for
      How is [best](sort) worked out
      help
      Do old [posts](kind) get deleted after [a year](when)
      why do i keep getting error 403
