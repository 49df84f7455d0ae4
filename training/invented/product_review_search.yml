slots:
  product_type:
    questions: ["What kind of product?", "What sort of thing are you researching?"]
    values: [dehumidifier, car seat, hiking boots, office chair]
  brand:
    questions: ["Which brand?", "Who makes it?"]
    values: [Miele, Anker, Philips, Osprey]
  model:
    questions: ["Which model?", "What is the product's own name or number?"]
    values: ["V15", AirLite Pro, "X200", Classic Mini]
  aspect:
    questions: ["Which feature or quality matters?", "What about the product is being discussed?"]
    values: [battery life, comfort, weight, durability]
  tone:
    questions: ["Which word gives the tone of the reviews, such as positive or bad?", "Favourable or unfavourable?"]
    values: [positive, negative, critical, glowing]
  ranking:
    questions: ["Which ranking word is used, such as best or newest?", "How should results be ordered?"]
    values: [best, worst, latest, top]
  format:
    questions: ["What form of feedback, such as videos or comments?", "Which word names the kind of content?"]
    values: [reviews, photos, ratings, comments]
  stars:
    questions: ["How many stars?", "What score is given?"]
    values: ["4", five, "3.5", one]
  budget:
    questions: ["What is the price limit?", "How much can you spend?"]
    values: ["$80", fifty quid, "300 euros", "£25"]
  period:
    questions: ["From when?", "What date or length of time is mentioned?"]
    values: [this year, last month, "2024", six weeks]
  reviewer:
    questions: ["Who wrote the review?", "Which reviewer?"]
    values: [Nadia Karim, Joel, Sun-hee, Marco Bellini]
  site:
    questions: ["On which website or shop?", "Where was it published?"]
    values: [Wirecutter, Argos, Trustpilot, Target]
  opinion:
    questions: ["What should your review say?", "What are the words of the user's comment?"]
    values: [it broke in a week, does the job nicely, far too flimsy, worth every penny]
intents:
  review_search:
    names: [findReviews, READ_OPINIONS]
    descriptions: [find reviews of a product, read what buyers wrote]
    says: |
      Show me [negative](tone) [reviews](format) of the [[Dyson](brand) [V8](model) vacuum](product_type)
      any [videos](format) on [standing desks](product_type)
      What did [Tariq Aziz](reviewer) write about the [Kindle Oasis](model)?
      [one](stars) star [comments](format) from [the past month](period)
      Read me the [newest](ranking) [reviews](format) on [Amazon](site)
      i want buyer [photos](format), not videos
      Let me hear from people who've actually bought it
  review_summary:
    names: [prosAndCons, SUMMARISE_FEEDBACK]
    descriptions: [sum up what reviewers think, give the general verdict]
    says: |
      What's the verdict on the [[Ninja](brand) air fryer](product_type)?
      pros and cons please
      Do people moan about the [noise](aspect) on [Bosch](brand) machines?
      gist of the [bad](tone) [reviews](format) for the [QC45](model)
      How does the [stitching](aspect) hold up after [two years](period)?
      are [weighted blankets](product_type) any good, my aunt Rose swears by them
      Sum up what [Reddit](site) says about [grip](aspect) and [sizing](aspect)
  rating_query:
    names: [getScore, AVERAGE_STARS]
    descriptions: [ask for a product's score, find the average rating]
    says: |
      How many stars does the [[Breville](brand) [Bambino](model) coffee machine](product_type) get?
      average on [walmart](site)
      Is it above [4.5](stars)?
      what did [Ingeborg](reviewer) score it for [value](aspect)
      What's it got out of ten?
      [ratings](format) for [tefal](brand) since [january](period)
      How does the [Pixel 8](model) score on [camera quality](aspect)?
  review_count_query:
    names: [howManyReviews, COUNT_FEEDBACK]
    descriptions: [ask how many reviews there are, count reviews]
    says: |
      How many people gave it [five](stars) stars?
      number of [reviews](format) on [etsy](site)
      Have many folks weighed in on this [stroller](product_type)?
      count the [angry](tone) [comments](format) about [leaking](aspect)
      How many has [Bao Nguyen](reviewer) posted [this year](period)?
      is that score based on lots of buyers or just 3
      Total [photos](format) for the [Roomba j7](model), please
  COMPARE_PRODUCTS:
    names: [versus, product_head_to_head]
    descriptions: [compare products, see which of several is rated better]
    says: |
      [Makita](brand) or [DeWalt](brand) for a [drill](product_type)?
      [hero 12](model) vs [osmo action](model) on [stabilisation](aspect)
      Which of those two do people prefer?
      put the [[Sony](brand) headphones](product_type) next to the [[Jabra](brand) earbuds](product_type)
      Do [gas grills](product_type) get better [ratings](format) than [charcoal grills](product_type)?
      how does [lenovo](brand) stack up against [asus](brand) under [$700](budget)
      Compare them on [warranty](aspect) using [Consumer Reports](site)
  recommend:
    names: [topPicks, SUGGEST_PRODUCT]
    descriptions: [get a well reviewed product suggested, find the top products of a kind]
    says: |
      What's the [best](ranking) [mattress](product_type) under [600 dollars](budget)?
      i need a [kettle](product_type) with at least [4](stars) stars
      [Top](ranking) [dash cams](product_type) of [2025](period) for [night vision](aspect)
      which one should i get
      Find the [cheapest](ranking) [[Canon](brand) printer](product_type) that people like
      [highest rated](ranking) [suitcase](product_type) but not samsonite, [£120](budget) max
      Which [tent](product_type) would [Lars](reviewer) and [Chioma](reviewer) pick?
  WRITE_REVIEW:
    names: [postReview, feedback_add]
    descriptions: [write a new review, rate something you bought]
    says: |
      Give the [[Oral-B](brand) toothbrush](product_type) [four](stars) stars and say [it's gentle on my gums](opinion)
      i want to share my experience
      Post on [Best Buy](site) that [the remote died straight away](opinion)
      [2](stars) stars [arrived scratched and smells odd](opinion)
      I'd like to leave a [good](tone) [review](format) for my [lawnmower](product_type)
      tell everyone [you won't regret buying this](opinion)
      Rate the [Aeron](model) a [5](stars) for [back support](aspect)
  EDIT_REVIEW:
    names: [updateReview, feedback_change]
    descriptions: [change a review you wrote, revise your rating]
    says: |
      Bump my [blender](product_type) score to [five](stars)
      add that [support sent a replacement](opinion) to what i wrote [last week](period)
      I made a typo in mine, can I fix it?
      make it [3](stars) stars instead of 4
      Change my [Garmin](brand) [review](format) to say [the strap gives me a rash](opinion)
      swap the [pictures](format) on my [latest](ranking) post
      I was too harsh on the [[Ikea](brand) [Malm](model) dresser](product_type), let me reword it
  flagfake:
    names: [REPORT_REVIEW, review_complain]
    descriptions: [report a fake or abusive review, flag suspicious feedback]
    says: |
      This one was obviously paid for
      report [Gary Pruitt](reviewer)'s [comment](format)
      Flag the [glowing](tone) [reviews](format) posted [yesterday](period)
      those [5](stars) star ones on [temu](site) are all bots
      Report it and say [she never owned the product](opinion)
      the [video](format) under the [hair dryer](product_type) is offensive
      [Kev](reviewer) and [Anjali](reviewer) clearly work for [Shark](brand)
  followReviewer:
    names: [SUBSCRIBE_AUTHOR, reviewer_track]
    descriptions: [follow a reviewer, keep up with someone's reviews]
    says: |
      Follow [Zofia Nowak](reviewer)
      i trust this guy keep me posted on him
      Subscribe me to [Malik](reviewer), [Jen](reviewer) and [Hiroshi](reviewer)
      keep tabs on whatever [esther](reviewer) says about [cameras](product_type)
      I'd like all of [Paulo Reis](reviewer)'s [videos](format) from now on
      track the [top](ranking) reviewer on [rtings](site)
      Add [Wanjiru](reviewer) to my trusted people for [a month](period)
