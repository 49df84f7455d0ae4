slots:
  poll: {questions: ["Which poll?", "What is the poll called?"], values: [Team Name, Summer Trip, Book of the Month, Logo Vote]}
  question: {questions: ["What should the poll ask?", "Wording of the question?"], values: [where should we meet, who should be captain, do we need a new fence, which design is best]}
  option: {questions: ["Which choice?", "What answer is picked or added?"], values: [Lisbon, bowling, the red one, maybe]}
  old_option: {questions: ["Which choice is being given up?", "What was the earlier answer?"], values: [Madrid, karaoke, camping, plan A]}
  group: {questions: ["Which group is voting?", "What is the group's name?"], values: [Book Club, Flat Six, Year Four Parents, Choir]}
  person: {questions: ["Which voter?", "Who is meant?"], values: [Anya, Jerome, Mehmet Aydin, Lulu]}
  relation: {questions: ["What are they to someone?", "Which role or relationship?"], values: [manager, sister, roommate, deputy]}
  mode: {questions: ["What sort of voting, such as anonymous or ranked?", "Which word says how votes are cast?"], values: [anonymous, ranked, public, multiple choice]}
  state: {questions: ["Which status, such as open or closed?", "What state is the poll in?"], values: [open, closed, draft, finished]}
  order: {questions: ["Which word picks a poll by order?", "First, latest or another?"], values: [latest, first, last, oldest]}
  when: {questions: ["When or for how long?", "What deadline or period?"], values: ["Friday at 5", two days, midnight, last week]}
intents:
  create_poll:
    names: [NEW_POLL, ballot_start]
    descriptions: [create a poll, put a question to a vote]
    says: |
      Ask [Hiking Crew](group) [which trail should we do](question)
      new [anonymous](mode) poll called [Office Dog](poll)
      Let's vote on [what to name the kitten](question), [Miso](option) or [Pickle](option)
      we cant agree lets put it to a vote
      Find out from [Dara](person) and [Koji](person) [whether we should sell the boat](question)
      [ranked](mode) ballot for [Residents](group) running [three days](when)
      Make a poll with [tennis](option), [squash](option) and [padel](option)
      poll [my [cousins](relation)](person>find_member) on [who hosts this time](question)
  cast_vote:
    names: [vote_submit, PICK]
    descriptions: [vote in a poll, choose an answer]
    says: |
      Put me down for [Greece](option)
      [yes](option) on [New Carpet](poll)
      I'm going with [Falcons](option) in the [latest](order) one
      i want to vote
      Tick [pottery](option) and [archery](option), not paintball
      vote [option B](option) for [my [mum](relation)](person>find_member)
      My pick in [Mascot](poll) is [the otter](option), keep it [secret](mode)
      [green](option) 100 percent
  change_vote:
    names: [vote_update, switchAnswer]
    descriptions: [change a vote, swap to another answer]
    says: |
      Switch me from [Rome](old_option) to [Porto](option)
      actually [hoodies](option) rather than [caps](old_option)
      I tapped the wrong one in [Club Colours](poll)
      can i change my mind
      I said [no](old_option) [yesterday](when) but make it [yes](option)
      move my vote off [the lake](old_option)
      On the [last](order) [Five-a-side](group) poll I now prefer [indoors](option)
      change [Wanda](person)'s answer to [abstain](option)
  add_option:
    names: [choice_add, SUGGEST_ANSWER]
    descriptions: [add a choice to a poll, suggest another answer]
    says: |
      Add [mini golf](option) to [Staff Outing](poll)
      there should be a [none of these](option) choice
      [Ravi](person) wants [Dune](option) and [Beloved](option) on the ballot
      needs more choices
      Can people also pick [stay home](option)
      put [sage green](option) in place of [magnolia](old_option)
      Include [the barn](option), [my [fiancée](relation)](person>find_member) suggested it
      throw [Oslo](option) into the [newest](order) poll
  close_poll:
    names: [END_VOTING, pollstop]
    descriptions: [close a poll, end the voting]
    says: |
      That's enough votes, wrap it up
      end [Treasurer Election](poll) [tonight at 9](when)
      Shut the [active](state) polls in [Allotment Society](group)
      lock it once [Sergei](person) has answered
      No more voting on the [first](order) one
      close [Kit Design](poll)
      Finish the [blind](mode) vote in [ten minutes](when)
      call it
  extend_poll:
    names: [reopenPoll, deadline_extend]
    descriptions: [keep a poll open longer, reopen voting]
    says: |
      Give them [another day](when)
      reopen [Quiz Theme](poll), [Ify](person) and [Marc](person) missed it
      Keep it going until [next Wednesday](when)
      people need more time
      Can you bring back the [expired](state) one for [Drama Group](group)
      let [my [assistant](relation)](person>find_member) still vote in the [last](order) poll
      Only 3 people answered, add [48 hours](when)
      push back the deadline on [Roof Repairs](poll)
  get_results:
    names: [whosWinning, results_query]
    descriptions: [see poll results, ask what is winning]
    says: |
      What's winning in [Reunion Venue](poll)?
      how many went for [sushi](option)
      Is [Cornwall](option) ahead of [Wales](option)
      score so far
      What did [Band](group) decide [last night](when)
      outcome of the [most recent](order) [closed](state) poll
      Show me the answers to [should we get a cleaner](question)
      was it a tie
  who_voted:
    names: [voters_list, CHECK_TURNOUT]
    descriptions: [ask who has voted, see how a person voted]
    says: |
      Has [Beatriz](person) voted yet?
      who picked [skiing](option)
      Who are we still waiting on in [Cousins](group)
      what did [[my [brother](relation)](person>find_member)'s [wife](relation)](person>find_member) choose
      Did [Hal](person), [Zainab](person) or [Teo](person) answer [Parking Rules](poll)
      names please
      Who changed from [Paris](old_option) [today](when)
      has [[Nell](person)'s [partner](relation)](person>find_member) had a say
  invite_voters:
    names: [poll_share, addPeople]
    descriptions: [invite people to vote, share a poll]
    says: |
      Let [Ola Nordmann](person) and [Fen Zhao](person) vote too
      send [Costume Ideas](poll) to [Dance Class](group)
      [My [coach](relation)](person>find_member) should get a say
      get me a link for voters
      Invite [Gus](person) to the [ongoing](state) one
      bring in [my [housemates](relation)](person>find_member) [tomorrow](when)
      Share the [second](order) poll with [Amal](person), not Kurt
      open it up to [Night Shift](group)
  find_member:
    names: [GET_MEMBER, person_resolve]
    descriptions: [identify a voter by relationship, find who is described]
