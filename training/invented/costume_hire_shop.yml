slots:
  collector:
    questions: ["Who is picking up or being included?", "Which other person is mentioned?"]
    values: [Rafael, Nia Campbell, Haruto, Zofia]
  belongs:
    questions: ["Whose relation is that?", "Who is that person attached to?"]
    values: [my, our, their, Imran]
  bond:
    questions: ["Who are they to you, such as husband or director?", "What is the relationship word?"]
    values: [husband, director, mum, best man]
  instruction:
    questions: ["What needs doing?", "What is the matter?"]
    values: [shorten the sleeves, the zip sticks, a wine stain on the cuff, sew on extra sequins]
  wearer:
    questions: ["Who is it for?", "Whose costume or booking is it?"]
    values: [me, my, I, us, the twins]
  date_time:
    questions: ["When do you need it?", "Which time or duration?"]
    values: ["Saturday at 2pm", tonight, three days, "the 31st"]
  info:
    questions: ["What would you like to know, such as how much or sizes?", "Which attribute is asked about?"]
    values: [how much, sizes, deposit, how long]
  handling:
    questions: ["Which action does the question mention?", "What would be done with it?"]
    values: [wash, hire, iron, dye]
  style:
    questions: ["What should it be like?", "Which quality?"]
    values: [scary, sparkly, warm, cheap]
  garment:
    questions: ["Which piece, such as wig or cape?", "What kind of item?"]
    values: [wig, cape, costume, mask]
  character:
    questions: ["Dressed as who or what?", "Which character?"]
    values: [pirate, Cleopatra, dinosaur, Sherlock Holmes]
  era:
    questions: ["What is the theme?", "Which period or topic?"]
    values: [Wild West, roaring twenties, outer space, fairy tales]
  booking_name:
    questions: ["What is the booking called or for?", "Under what name is the booking saved?"]
    values: [school play, stag do, Monster Mash, carnival]
  size:
    questions: ["Which size, such as small or large?", "What size is needed?"]
    values: [small, XL, medium, "age 8"]
intents:
  browseCostumes:
    names: [STOCK_SEARCH, outfit_ideas]
    descriptions: [look for costumes, see what is available]
    says: |
      Show me something [scary](style) for [Otis](wearer)
      got any [viking](character) [helmets](garment)
      Is there a [Mary Poppins](character) [coat](garment) in [medium](size) for [Friday night](date_time)
      [we](wearer) have no idea what to wear, theme is [under the sea](era)
      What have you got
      [funny](style) [outfits](garment) for [us](wearer) but no clowns
      Find the [gown](garment) [[my](belongs) [friend](bond) [Odette](collector)](collector>relative_find) recommended
  BOOKING_MAKE:
    names: [hireIt, rental_create]
    descriptions: [hire a costume, make a booking]
    says: |
      Book [me](wearer) the [gorilla](character) [suit](garment) for [Saturday at 5pm](date_time)
      start a booking called [Panto Crew](booking_name)
      [I](wearer)'ll take the [Zorro](character) [hat](garment) and [mask](garment)
      make a [hen party](booking_name) booking for [us](wearer)
      Please hold a [large](size) [toga](garment) for [Benedikt](wearer) for [two nights](date_time)
      new booking, [[mum](bond)](collector>relative_find) will collect
      Reserve the [witch](character) one and add a note to [include the broom](instruction)
  booking_extend:
    names: [keepLonger, LATE_RETURN]
    descriptions: [keep a costume longer, move the return later]
    says: |
      Can [I](wearer) keep it until [Tuesday at noon](date_time)
      add [a week](date_time) to the [film shoot](booking_name) booking
      Extend [our](wearer) booking
      [[my](belongs) [flatmate](bond)](collector>relative_find) cant bring it back before [tomorrow evening](date_time)
      The show sold 200 tickets so [we](wearer) need the [wigs](garment) longer
      push back the return on the booking
      [Keisha](wearer) wants the [fairy](character) [wings](garment) [another day](date_time)
  booking_cancel:
    names: [UNBOOK, dropHire]
    descriptions: [cancel a hire, call off a booking]
    says: |
      Cancel [my](wearer) booking
      the [masked ball](booking_name) booking is off
      [They](wearer) won't need the [elf](character) [tunics](garment) on [the 12th](date_time)
      scrap the booking because [Leo has chickenpox](instruction)
      Drop the [nativity](booking_name) booking [[our](belongs) [vicar](bond)](collector>relative_find) was collecting
      changed my mind dont want it
      Please cancel the [boots](garment), not the jacket
  pickup_assign:
    names: [whoCollects, SET_COLLECTOR]
    descriptions: [name who will collect a booking, let someone else pick it up]
    says: |
      [[My](belongs) [husband](bond) [Arjun](collector)](collector>relative_find) will fetch it [today at 4:15](date_time)
      let [Sana](collector), [Mick](collector) or [Yelena](collector) collect [our](wearer) booking
      [[Chloe](belongs)'s [nanny](bond)](collector>relative_find) is picking up the [book day](booking_name) booking
      give it to [[gran](bond)](collector>relative_find) when she comes in
      Can [Diego Paredes](collector) get the [armour](garment) for [me](wearer)
      [[our](belongs) [stage manager](bond) [Tam](collector)](collector>relative_find) is on the way
      Someone else is coming for the [Act Two](booking_name) booking
  alteration_request:
    names: [TAILOR_JOB, fixFit]
    descriptions: [have a costume altered, ask for a repair or adjustment]
    says: |
      Could you [take the waist in an inch](instruction) by [Thursday at 10am](date_time)
      [my](wearer) [dress](garment) needs [a longer hem](instruction)
      Ask the tailor to [add a pocket for an inhaler](instruction) for [Milo](wearer)
      on the [opera](booking_name) booking please [swap the buttons for velcro](instruction)
      It doesn't fit
      [[Wen](belongs)'s [dad](bond)](collector>relative_find) will drop off the [dragon](character) [head](garment) for [new eye holes](instruction)
      I need you to [loosen the collar](instruction) [tonight](date_time)
  shop_help:
    names: [otherRequest, TELL_STAFF]
    descriptions: [pass anything else to the staff, get general help from the shop]
    says: |
      Tell the shop that [the dog chewed a glove](instruction)
      ask staff to [extend the [prom](booking_name) booking until [monday](date_time)](instruction>booking_extend)
      I want to talk about [being charged twice](instruction)
      have someone [find [me](wearer) a [glittery](style) [cape](garment)](instruction>browseCostumes)
      Ask them to [let [[my](belongs) [brother](bond)](collector>relative_find) pick it up](instruction>pickup_assign)
      help
      Let [Marguerite](collector) know [we left a phone in the fitting room](instruction)
  faq_hire:
    names: [costumeFacts, ASK_INFO]
    descriptions: [ask about prices and costume care, general hire questions]
    says: |
      [How much](info) to [hire](handling) a [deluxe](style) [Santa](character) [suit](garment)
      [how long](info) does it take to [lace](handling) a [boned](style) [corset](garment)
      What's the [best way](info) to [brush](handling) a [curly](style) [wig](garment)
      [how many](info) [matching](style) [jumpsuits](garment) do you stock for [seventies disco](era)
      Is there a [charge](info) for [losing](handling) a [jewelled](style) [crown](garment)
      what [temperature](info) to [wash](handling) a [furry](style) [onesie](garment)
      Tell me the [deposit](info) on [authentic](style) [uniforms](garment) for [the Napoleonic wars](era)
      [price](info) to [buy](handling) a [used](style) [mask](garment) for [day of the dead](era)
      [How heavy](info) is the [padded](style) [sumo](character) [costume](garment)
      what [sizes](info) are the [long](style) [robes](garment) for [ancient Egypt](era)
  relative_find:
    names: [CONTACT_LOOKUP, whosThat]
    descriptions: [look up a person on the account, find someone by relationship]
    says: |
      Is [my](belongs) [wife](bond) on the account
      who is [Anouk](belongs)'s [guardian](bond)
      Look up [our](belongs) [drama teacher](bond) [Mr Osei](collector)
      find [stepdad](bond)
      What name do you have for [their](belongs) [producer](bond)
      do you have [Lucia Bianchi](collector) listed
      Who's [Jamal](belongs)'s [best man](bond)
