slots:
  job: {questions: ["What needs doing?", "Describe the job."], values: [fix a dripping tap, hang three shelves, paint the hallway, clear the gutters]}
  trade: {questions: ["What kind of worker, such as plumber or painter?", "Which trade?"], values: [plumber, painter, electrician, carpenter]}
  worker: {questions: ["Which worker?", "Who does the job?"], values: [Miguel, Janet Osei, Piotr, Abdi]}
  company: {questions: ["Which firm?", "Business name?"], values: [FixRight, Patel and Sons, Handy Bees, Oakline Repairs]}
  place: {questions: ["Where is the job?", "What address or area?"], values: [Salford, "7 Birch Close", Queens, my flat]}
  when: {questions: ["When?", "What day and time?"], values: ["Monday at 9", this afternoon, next week, last month]}
  new_time: {questions: ["When should it move to?", "New day and time?"], values: [Friday morning, "2 pm", the week after, "the 12th"]}
  price: {questions: ["How much money?", "What price or budget?"], values: ["$90", sixty pounds, "£200", "35 an hour"]}
  rank: {questions: ["Which ranking word, such as cheapest or best?", "How should they be ranked?"], values: [cheapest, best, nearest, top rated]}
  method: {questions: ["Which word says how the user pays?", "Card, cash or something else?"], values: [card, cash, PayPal, voucher]}
  stars: {questions: ["How many stars?", "Rating?"], values: [five, "4", three, "1"]}
  comment: {questions: ["What should the review say?", "Feedback?"], values: [quick and tidy, left a mess, would use again, turned up late]}
intents:
  find_worker:
    names: [SEARCH_PROS, tradesperson_query]
    descriptions: [find a tradesperson, browse available workers]
    says: |
      Is there a [locksmith](trade) near [Peckham](place)?
      who can [put up a curtain rail](job) [tomorrow](when)
      Show me the [best](rank) [roofers](trade) with [4](stars) stars or more
      i need a hand round the house
      Any [tilers](trade) or [plasterers](trade) under [£150](price)
      someone who takes [cash](method) to [unblock the sink](job)
      Who works for [Bright Spark](company)
      is [Goran](worker) free [saturday](when)
  get_quote:
    names: [estimate_request, whatWillItCost]
    descriptions: [ask for a quote, find out what a job costs]
    says: |
      How much to [replace a fence panel](job)?
      get prices from [Sean](worker), [Amadou](worker) and [Lucia](worker)
      What would [the [nearest](rank) [glazier](trade)](worker>find_worker) charge
      ballpark figure
      Could [Ace Home Care](company) [regrout the shower](job) for [$120](price)
      call out fee for an [electrician](trade) on [Sunday night](when)
      My house was built in 1930, what's it cost to [sand the floors](job)
      quote to [mount a TV](job) and [hide the cables](job)
  book_job:
    names: [HIRE, job_create]
    descriptions: [hire someone, book a job]
    says: |
      Book [Tanisha](worker) to [build my wardrobe](job) on [Tuesday at 10](when)
      send a [plumber](trade) to [18 Fern Road](place) [right away](when)
      Hire [the [cheapest](rank) [decorator](trade) in [Leeds](place)](worker>find_worker)
      yes go ahead with that quote
      I'll take [Northside Fixers](company) at [£85](price)
      get [the [carpenter](trade) from [Woodwise](company)](worker>find_worker) to [rehang the door](job)
      I want [Vik](worker) and [Stan](worker), not Terry
      have somebody [pressure wash the patio](job) ill pay by [card](method)
  reschedule_job:
    names: [booking_move, CHANGE_TIME]
    descriptions: [move a booking, change the time of a job]
    says: |
      Can [Hamish](worker) come [Thursday](new_time) instead of [Wednesday](when)?
      push [today at 3](when) to [5:30](new_time)
      I won't be home, we need another day
      move the [gardener](trade) to [next weekend](new_time)
      [Tomorrow morning](new_time) is better for [the [joiner](trade) from [Dovetail](company)](worker>find_worker)
      rearrange [friday](when)'s visit to [Elm Grove](place)
      Ask [QuickFix](company) to [bleed the radiators](job) on [the 9th](new_time) instead
      can they come earlier
  cancel_job:
    names: [booking_cancel, CALL_OFF]
    descriptions: [cancel a booked job, tell a worker not to come]
    says: |
      I fixed it myself, no need to come
      cancel [Rosalind](worker) on [monday](when)
      We don't need anyone to [move the piano](job) now
      call off [Drain Kings](company)
      Stand down [the [painter](trade) in [Hove](place)](worker>find_worker)
      [£400](price) is too much forget the booking
      Tell [Ahmet](worker) and [Lee](worker) it's off
      drop the [chimney sweep](trade)
  track_worker:
    names: [whereAreThey, arrival_eta]
    descriptions: [ask when a worker will arrive, check on a booking]
    says: |
      Where's [Darnell](worker)?
      is the [handyman](trade) still coming at [2](when)
      How far away is [the [fitter](trade) from [Warm Homes](company)](worker>find_worker)
      nobodys here yet
      What time is someone coming to [change the locks](job)
      has [Blue Van Co](company) reached [3 Station Road](place)
      Is [Mirek Novak](worker) running late [today](when)
      eta
  pay_worker:
    names: [PAYMENT_SEND, settleUp]
    descriptions: [pay for a job, tip a worker]
    says: |
      Pay [Consuelo](worker) [$140](price) by [card](method)
      settle up for [yesterday](when)
      Tip [Baz](worker) and [Kenny](worker) [ten pounds](price) each
      all done release the money
      Use my [voucher](method) for the [Sparkle Gutters](company) bill
      send [75](price) to [the guy who came to [seal the bath](job)](worker>find_worker)
      I owe the [bricklayer](trade), do it on [Friday](when)
      [Apple Pay](method) not cash
  leave_review:
    names: [rate_pro, FEEDBACK_ADD]
    descriptions: [rate a worker, write a review]
    says: |
      Give [Yolanda](worker) [five](stars) stars
      [2](stars) stars [he scratched the worktop](comment)
      Review [Top Notch](company) and say [friendly and on time](comment)
      i want to leave feedback
      For [the [plumber](trade) from [last Tuesday](when)](worker>find_worker) write [the leak came back](comment)
      [brilliant job all round](comment), thats for [Ismail](worker)
      Rate the [roofer](trade) a [three](stars)
      put [worth every penny](comment) on [Ewa](worker)'s page
  read_reviews:
    names: [areTheyGood, reviews_query]
    descriptions: [read a worker's reviews, check their reputation]
    says: |
      Is [Nikos](worker) any good?
      what do people say about [Hammer Time](company)
      Show me the [worst](rank) reviews for [Dale Whitaker](worker)
      can i trust them
      Has [the [closest](rank) [electrician](trade)](worker>find_worker) had complaints [this year](when)
      read the [one](stars) star ones
      Who's rated higher, [Femi](worker) or [Carla](worker)
      feedback on [Mendes Ltd](company) from people in [Luton](place)
