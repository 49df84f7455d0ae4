slots:
  dog:
    questions: ["What is your dog's name?", "Which dog?"]
    values: [Biscuit, Luna, Mochi, Rex]
  breed:
    questions: ["Which breed?", "What kind of dog is it?"]
    values: [beagle, labrador, shiba inu, whippet]
  walker:
    questions: ["Which walker?", "Who takes the dog out?"]
    values: [Tasha, Diego Ruiz, Min-jun, Callum]
  service:
    questions: ["Which service, such as walk or drop-in?", "Which word names the kind of booking?"]
    values: [walk, drop-in, hike, visit]
  rank:
    questions: ["Which ranking word, such as cheapest or nearest?", "Which word picks one out of several?"]
    values: [cheapest, nearest, next, last]
  size:
    questions: ["What size of dog, such as small or large?", "How big is the dog?"]
    values: [small, large, medium, giant]
  day:
    questions: ["On which day?", "What date is it for?"]
    values: [Monday, tomorrow, "May 4", this weekend]
  time:
    questions: ["At what time is it booked?", "What time of day?"]
    values: [noon, "3pm", morning, "8:30"]
  new_time:
    questions: ["When should it move to?", "What is the new day or time?"]
    values: ["5pm", Thursday, an hour later, next week]
  length:
    questions: ["For how long?", "What duration?"]
    values: ["30 minutes", an hour, two hours, half an hour]
  place:
    questions: ["Where?", "Which park or area?"]
    values: [Prospect Park, Camden, woods, Bondi]
  instruction:
    questions: ["What should the walker know?", "What is the instruction?"]
    values: [use the side gate, no treats, keep him on the lead, wipe her paws]
  role:
    questions: ["What is the person to them?", "Which role or relationship describes the person?"]
    values: [neighbour, regular, sitter, niece]
  role_of:
    questions: ["Whose contact is it?", "Who does the person belong with?"]
    values: [my, our, Harriet, Vik]
intents:
  person_by_role:
    names: [RESOLVE_WALKER, whoIsMy]
    descriptions: [identify a walker by role, a person described through someone else]
  book_walk:
    names: [NEW_BOOKING, walk_request]
    descriptions: [book a walk or visit, arrange for the dog to be taken out]
    says: |
      Book a [walk](service) for [Pepper](dog) [tomorrow](day) at [noon](time)
      [milo](dog) and [bean](dog) need to get out for [an hour](length)
      Can [[my](role_of) [regular](role)](walker>person_by_role) come on [Friday](day)?
      stuck at work till 8 someone has to let him out
      I'd like [Aisha](walker) to take her to [Richmond Park](place)
      [20 minute](length) [drop-in](service) [today](day) [2pm](time)
      Get [[Nina](role_of)'s [dog sitter](role)](walker>person_by_role) for a [hike](service) and say [bring a towel](instruction)
  cancel_walk:
    names: [bookingCancel, CALL_OFF]
    descriptions: [cancel a booking, say a walk is no longer needed]
    says: |
      Cancel [Wednesday](day)'s [walk](service)
      im home after all no need to come
      [Ziggy](dog) is poorly so we won't need [Owen](walker)
      drop the [4 o'clock](time)
      Please call off the [next](rank) [visit](service)
      we dont need [[our](role_of) [neighbour](role)](walker>person_by_role) on [the 12th](day)
      Scrap [Monday](day) and [Tuesday](day), but keep Thursday
  move_walk:
    names: [RESCHED, changeWalkTime]
    descriptions: [move a booking to another time, reschedule a walk]
    says: |
      Move the [10am](time) [walk](service) to [1pm](new_time)
      can [farah](walker) come [saturday](new_time) instead of [friday](day)
      Push [Olive](dog)'s [run](service) to [tomorrow evening](new_time)
      that time doesnt work anymore
      Make it [half past three](new_time) rather than [two](time)
      [sunday](day) [playdate](service) needs to be [a bit earlier](new_time)
      I need a different slot for the [first](rank) one
  where_is_dog:
    names: [live_location, TRACK_DOG]
    descriptions: [ask where the dog is right now, follow a walk live]
    says: |
      Where's [Hugo](dog)?
      are they still at [the meadows](place)
      Show me where [Stefan](walker) has got to
      live map
      Has [[my](role_of) [nephew](role)](walker>person_by_role) reached the [dog park](place) with [Coco](dog)?
      are they nearly home
      Can I follow the [walk](service) [Bandit](dog) is on?
  walk_report:
    names: [howDidItGo, WALK_RECAP]
    descriptions: [ask how a finished walk went, see the report of a walk]
    says: |
      How did [Nala](dog) do [today](day)?
      did he poop
      Show me the [last](rank) report from [Yasmin](walker)
      did they get the full [45 minutes](length) [yesterday](day)
      Was [Bruno](dog) good at the [beach](place)?
      recap of the [morning](time) [stroll](service)
      Did she behave herself?
  find_walker:
    names: [SEARCH_WALKERS, walkerbrowse]
    descriptions: [look for a dog walker, see who is available]
    says: |
      Is there anyone in [Ballard](place) who takes [big](size) dogs?
      [cheapest](rank) person for a [husky](breed)
      Who's free on [Thursday](day) [afternoon](time)?
      i need a new walker
      Find the [best rated](rank) one for [boarding](service)
      someone good with [greyhounds](breed) or [lurchers](breed)
      Show me the [closest](rank) people who do [little](size) ones
  leave_instruction:
    names: [walker_note, ADD_INSTR]
    descriptions: [leave instructions for the walker, pass on care details]
    says: |
      Tell [Jorge](walker) [the key is under the blue pot](instruction)
      note for [tomorrow](day) [dont let her swim](instruction)
      Let [Ewa](walker) and [Sunil](walker) know [he's scared of bikes](instruction)
      i want to leave some directions
      For [Waffles](dog), [use the red harness](instruction)
      warn [[my](role_of) [backup](role)](walker>person_by_role) that [the buzzer is broken](instruction)
      On every [visit](service) please [top up the water bowl](instruction)
  add_dog:
    names: [petProfileNew, REGISTER_DOG]
    descriptions: [add a dog to the account, create a pet profile]
    says: |
      We've got a new [cockapoo](breed) called [Teddy](dog)
      add [kuma](dog), [large](size) [akita](breed)
      I want to register my second dog
      set up [salt](dog) and [vinegar](dog) theyre [dachshunds](breed)
      [Duchess](dog) is a [tiny](size) [chihuahua](breed) from a rescue in Texas, put her on my account
      profile for a [medium](size) [collie](breed)
      Please sign up [Frank](dog) and note [he pulls a lot](instruction)
  tip_walker:
    names: [SEND_TIP, gratuity]
    descriptions: [tip a walker, give extra as thanks]
    says: |
      Leave a tip for [Renee Dubois](walker)
      [kenji](walker) deserves a little extra for [sunday](day)
      Tip [[[my](role_of) [mum](role)](role_of>person_by_role)'s [cleaner](role)](walker>person_by_role) for taking [Scout](dog)
      add something on top for the [latest](rank) [walk](service)
      I'd like to thank [Abdi](walker) and [Kate](walker) with a bonus
      how do i tip
      Throw in a bit more for [[Paul](role_of)'s [daughter](role)](walker>person_by_role)
  price_query:
    names: [faq_cost, howMuch]
    descriptions: [ask what a service costs, questions about rates]
    says: |
      How much is a [half hour](length) [walk](service)?
      what does [lucia](walker) charge
      Is it more for a [giant](size) dog like a [Great Dane](breed)?
      rates
      What would an [overnight](service) cost on [New Year's Eve](day)?
      [lowest](rank) price in [hackney](place)
      Do I pay extra at [6am](time)?
