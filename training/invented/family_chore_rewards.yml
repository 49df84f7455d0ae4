slots:
  child:
    questions: ["Who does the chore or has the points?", "Which family member is it about?"]
    values: [Mateo, Ayla, Finn, Zainab]
  previous_child:
    questions: ["Who is it being taken from?", "Who had it before?"]
    values: [Oscar, Lina, Kwame, Ruby]
  chore:
    questions: ["Which chore?", "What job needs doing?"]
    values: [fold the towels, dusting, feed the rabbit, recycling]
  reward:
    questions: ["Which treat?", "What prize is being earned?"]
    values: [sleepover, ice cream, extra screen time, trip to the pool]
  amount:
    questions: ["How many?", "What number of points is it worth?"]
    values: ["15", ten, "200", three]
  token:
    questions: ["What are they counted in, such as stars or points?", "Which word names the reward currency?"]
    values: [stars, points, coins, stickers]
  status:
    questions: ["Which state of chore, such as finished or overdue?", "Which word says how far along the jobs are?"]
    values: [overdue, finished, pending, unfinished]
  rank:
    questions: ["Which ranking word, such as most or last?", "Which place in the standings?"]
    values: [most, fewest, first, second]
  when:
    questions: ["When or how often?", "What day, time or period?"]
    values: [every Saturday, tonight, this week, before dinner]
  reason:
    questions: ["Why?", "What did they do to deserve it?"]
    values: [being kind, slamming the door, a great spelling test, telling fibs]
  kin:
    questions: ["What relation are they, such as son or cousin?", "Which family tie describes the person?"]
    values: [nephew, daughter, stepson, twin]
  kin_of:
    questions: ["Whose relative?", "To whom are they related?"]
    values: [my, our, Bella, Idris]
intents:
  chore_assign:
    names: [ADD_CHORE, giveJob]
    descriptions: [give someone a new chore, set up a household job]
    says: |
      Have [Leo](child) [empty the dishwasher](chore) [every morning](when)
      [[my](kin_of) [son](kin)](child>family_lookup) needs to [mow the lawn](chore) for [20](amount) [points](token)
      Put [Amara](child), [Jude](child) and [Kiki](child) on [leaf raking](chore)
      new job for the chart
      I want [Sofia](child) to [walk the dog](chore) [after school](when) to earn a [comic](reward)
      [vacuuming](chore) [sundays](when) [5](amount) [stars](token)
      Can you get someone to [wash the car](chore)? Grandma's coming
  chore_reassign:
    names: [SWAP_CHORE, handOverJob]
    descriptions: [move a chore to someone else, change who does a job]
    says: |
      Move [bins](chore) from [Noah](previous_child) to [Imani](child)
      [ravi](child) is covering for [tess](previous_child) [tomorrow](when)
      Hand [Elif](previous_child)'s [unfinished](status) jobs to [[her](kin_of) [brother](kin)](child>family_lookup)
      somebody else should do this one
      Let [Hugo](child) [set the table](chore) instead of [Marta](previous_child)
      [[my](kin_of) [daughter](kin)](previous_child>family_lookup) is ill so pass on the [mopping](chore)
      Switch [litter tray](chore) over to [Bo](child) for [two weeks](when)
  chore_remove:
    names: [CANCEL_CHORE, dropJob]
    descriptions: [take a chore off the chart, excuse someone from a job]
    says: |
      Nobody has to [shovel snow](chore) any more
      let [Yara](child) off [tonight](when)
      Clear all the [overdue](status) ones
      scrap that job
      Please delete [ironing](chore) and [weeding](chore)
      no [dishes](chore) for [callum](child) because [it's his birthday](reason)
      Cancel the [10](amount) [coin](token) job on [Friday](when)
  markDone:
    names: [COMPLETE_CHORE, job_tick_off]
    descriptions: [record that a chore is done, tick off a job]
    says: |
      [Nia](child) just [made her bed](chore)
      all sorted tick it off
      I [watered the plants](chore) [this morning](when)
      [theo](child) and [min](child) did the [washing up](chore)
      Check off [sweeping](chore) for [[our](kin_of) [niece](kin)](child>family_lookup)
      i [cleaned the hamster cage](chore) gimme my [stickers](token)
      Mark [Dev](child)'s jobs from [yesterday](when) as [complete](status)
  chore_list_query:
    names: [SHOW_CHORES, whatsToDo]
    descriptions: [see which chores there are, ask what someone has to do]
    says: |
      What does [Anika](child) have to do [today](when)?
      anything [outstanding](status)
      Show me the jobs worth [50](amount) [points](token)
      whats on the chart
      Which chores has [[Sam](kin_of)'s [sister](kin)](child>family_lookup) [missed](status) [this month](when)?
      [finished](status) jobs for [lars](child) and [ines](child)
      Is there something I can do to earn a [milkshake](reward)?
  chore_who_query:
    names: [WHOSE_TURN, findAssignee]
    descriptions: [ask whose turn it is, find who is responsible for a chore]
    says: |
      Whose turn is it to [feed the fish](chore)?
      who's on [laundry](chore) [this weekend](when)
      Is it [Pablo](child) or [Wren](child) doing the [bathroom](chore)?
      whose job is that
      Who took over from [Keisha](previous_child)?
      who was meant to do the [late](status) one
      Tell me who's supposed to [pack the lunches](chore) on [Monday](when)
  AWARD_POINTS:
    names: [giveBonus, points_add]
    descriptions: [give bonus points, reward good behaviour]
    says: |
      Give [Omar](child) [five](amount) [stars](token) for [helping with the baby](reason)
      [lucy](child) plus [10](amount)
      That deserves a bonus
      [3](amount) [gems](token) each to [ade](child), [flo](child) and [jin](child)
      Top up [[[my](kin_of) [sister](kin)](kin_of>family_lookup)'s [son](kin)](child>family_lookup) by [25](amount)
      extra [coins](token) for [greta](child) because [she shared without being asked](reason)
      [Tariq](child) earned [two](amount) more [today](when), no wait, not Tara
  DEDUCT_POINTS:
    names: [givePenalty, points_subtract]
    descriptions: [take points away, penalise bad behaviour]
    says: |
      Dock [Ethan](child) [15](amount) [points](token) for [shouting at the table](reason)
      minus [4](amount) for [suki](child)
      [[My](kin_of) [stepdaughter](kin)](child>family_lookup) loses a [star](token)
      thats a penalty
      Knock [twenty](amount) off since [the room is still a tip](reason)
      fine [bram](child) and [lola](child) for [fighting](reason) [last night](when)
      Take back the [tokens](token) for [window cleaning](chore)
  balanceQuery:
    names: [CHECK_SCORE, points_standings]
    descriptions: [ask about points earned, see totals or who is ahead]
    says: |
      How many [stars](token) does [Maeve](child) have?
      who has the [most](rank) [points](token) [this week](when)
      Am I close to the [skateboard](reward) yet?
      scoreboard
      Who came [last](rank) in [October](when)?
      has [[my](kin_of) [grandson](kin)](child>family_lookup) hit [100](amount)
      Is [Chidi](child) still [top](rank)?
  redeem:
    names: [CLAIM_REWARD, spendPoints]
    descriptions: [spend points on a treat, claim a prize]
    says: |
      I want to trade [60](amount) [coins](token) for a [movie night](reward)
      cash in
      [Rosa](child) would like her [late bedtime](reward) on [Saturday](when)
      use [ezra](child)'s [tickets](token) on [lego](reward) and [bubble gum](reward)
      Can I have the [cheapest](rank) prize?
      [bowling trip](reward) for [mika](child) and [jo](child) please
      Swap them for [pocket money](reward), not sweets
  family_lookup:
    names: [GET_RELATIVE, whoIsKin]
    descriptions: [identify a person by family tie, find which relative is meant]
