slots:
  recipient:
    questions: ["Who gets it or helps with it?", "Which person is mentioned?"]
    values: [Clementine, Omar Siddiqui, Yuki, Bronagh, Teo]
  known_by:
    questions: ["Whose friend, relative or customer?", "Who knows them, such as my or our?"]
    values: [my, our, her, Vera, Malik]
  known_as:
    questions: ["What are they to that person?", "Which relationship word, such as sister or teacher?"]
    values: [sister, teacher, hairdresser, gran, landlady]
  remark:
    questions: ["What do you want to put?", "What is it about?"]
    values: [the top went crumbly, turn the bars over, white spots on the sides, made with love]
  crafter:
    questions: ["Whose batch is it?", "Who is it made by or for, such as me or us?"]
    values: [my, me, I, our, us, the craft club]
  timing:
    questions: ["When, or how long for?", "What time expression is given?"]
    values: ["Sunday at 2:15pm", four weeks, in an hour, latest, tomorrow night]
  figure:
    questions: ["What do you need to know, such as temperature or how much?", "Which quantity or property is asked for?"]
    values: [temperature, how much, how long, ratio, shelf life]
  process:
    questions: ["Which step or method?", "What is being done to the ingredient?"]
    values: [melt, cure, whip, pour, dissolve]
  grade:
    questions: ["Which adjective describes it?", "What quality should it have?"]
    values: [raw, organic, soft, unscented, coarse]
  base:
    questions: ["Which wax, oil or other ingredient?", "What is it made of?"]
    values: [soy wax, shea butter, lye, olive oil, beeswax]
  scent:
    questions: ["Which scent?", "What should it smell of?"]
    values: [lavender, sandalwood, orange peel, vanilla]
  help_topic:
    questions: ["Which subject is the question on?", "What topic?"]
    values: [sensitive skin, selling at markets, fire safety, natural colours]
  batch_label:
    questions: ["What is the batch called or for?", "Which batch?"]
    values: [Christmas, Sea Mist, test, wedding favour]
  product_word:
    questions: ["What is being made, such as soap or candles?", "Which word names the kind of product?"]
    values: [soap, candles, melts, tealights, bars]
intents:
  batch_begin:
    names: [NEW_BATCH, startMaking]
    descriptions: [start a new batch, record that soap or candles are being made]
    says: |
      Start a batch called [Midnight Garden](batch_label)
      [i](crafter) am making [rose](scent) [soap](product_word) with [goat milk](base) [tonight](timing)
      I want to do a new batch
      Set up a [Diwali](batch_label) batch of [tealights](product_word) for [us](crafter)
      [candles](product_word) with [[my](known_by) [niece](known_as) [Saoirse](recipient)](recipient>whois) on [Saturday at 10am](timing)
      New batch to [use up the leftover wax](remark)
      lets do [mint](scent) and [lime](scent), not pine this time
  batch_check:
    names: [isItReady, SHOW_BATCH]
    descriptions: [check on a batch, ask whether a batch is ready]
    says: |
      Is [my](crafter) [latest](timing) batch ready?
      hows the [honey bee](batch_label) batch doing
      Can [we](crafter) light the [candles](product_word) by [next Friday evening](timing)?
      show me the batch
      What did [I](crafter) make with [Ludmila](recipient) on [the 3rd](timing)?
      [how long](figure) left on [Anika](crafter)'s [charcoal](base) [bars](product_word)
      Find the batch for [[Vera](known_by)'s [mother](known_as)](recipient>whois)
  batch_discard:
    names: [BIN_BATCH, throwOut]
    descriptions: [throw a batch away, delete a batch]
    says: |
      Bin the [trial](batch_label) batch because [it never set](remark)
      that batch is ruined
      Delete [our](crafter) [clove](scent) [melts](product_word) from [last Tuesday](timing)
      chuck the [Pink Cloud](batch_label) batch, [oil pooling on top](remark)
      Get rid of the batch [[my](known_by) [flatmate](known_as)](recipient>whois) knocked over
      the [paraffin](base) ones can go, third disaster this year
  logNote:
    names: [ADD_OBSERVATION, batch_note]
    descriptions: [add a note to a batch, write down what happened or is still to do]
    says: |
      Note that [the middle has sunk a bit](remark)
      add to the [market](batch_label) batch [needs a thicker wick](remark)
      Put down for [me](crafter) to [take them out of the moulds](remark) [tomorrow at 8](timing)
      make a note to [save two [bars](product_word) for [[gran](known_as)](recipient>whois)](remark>SET_ASIDE)
      Jot something on the batch about [the colour turning brown](remark)
      [in 20 minutes](timing) [I](crafter) have to [cover it with a towel](remark), write that down
      Note to [start a [cedar](scent) batch with [Jorge](recipient)](remark>batch_begin)
  SET_ASIDE:
    names: [reserveGift, gift_hold]
    descriptions: [keep some for a person, reserve soap or candles as a gift]
    says: |
      Keep some [soap](product_word) for [[our](known_by) [postman](known_as)](recipient>whois)
      [Ama](recipient), [Niamh](recipient) and [Farid](recipient) each want a [jasmine](scent) [candle](product_word)
      Hold the [spa day](batch_label) batch for [[Malik](known_by)'s [teacher](known_as)](recipient>whois) until [Monday at 4pm](timing)
      save an [unscented](grade) one for [me](crafter)
      One for [[[my](known_by) [brother](known_as)](known_by>whois)'s [fiancee](known_as)](recipient>whois) to [say welcome to the family](remark)
      [Eleni Pappas](recipient) has dibs on the batch
  release_hold:
    names: [UNRESERVE, giftCancel]
    descriptions: [stop keeping something for a person, cancel a reserved gift]
    says: |
      [Duncan](recipient) doesn't want the [votives](product_word) any more
      take [[her](known_by) [boss](known_as)](recipient>whois) off the [thank you](batch_label) batch
      Free up what [I](crafter) kept for [[auntie](known_as) [Bisi](recipient)](recipient>whois) as [she's allergic to almonds](remark)
      nobody came for them
      Stop holding the [fig](scent) ones after [6 pm tomorrow](timing)
      put [their](crafter) [soap](product_word) back on the shelf
  printlabel:
    names: [MAKE_TAG, packaging_text]
    descriptions: [make a label or gift tag, print wording for the wrapping]
    says: |
      Print tags saying [never leave a flame unattended](remark)
      labels for the [baby shower](batch_label) batch
      Make a tag from [us](crafter) to [[our](known_by) [neighbour](known_as) [Ilse](recipient)](recipient>whois) that says [happy new home](remark)
      i need stickers for the batch by [noon on Thursday](timing)
      Can you put [poured in a tiny kitchen](remark) on [my](crafter) [pillars](product_word)?
      they need something on the wrapper
  faq_making:
    names: [craft_query, askMaker]
    descriptions: [ask about ingredients and methods, any general question on soap or candles]
    says: |
      What [temperature](figure) do I [melt](process) [raw](grade) [beeswax](base) at?
      [how much](figure) water to [dissolve](process) [pure](grade) [lye](base) for [cold process](help_topic)
      [How long](figure) should I [whip](process) [soft](grade) [shea butter](base) for [dry skin](help_topic)?
      [how many](figure) times can you [reheat](process) [leftover](grade) [soy wax](base)
      What's the [ratio](figure) to [blend](process) [refined](grade) [coconut oil](base) for [a good lather](help_topic)
      [shelf life](figure) if i [freeze](process) [fresh](grade) [aloe](base)
      [How long](figure) to [cure](process) [hard](grade) [soap](product_word) for [selling at markets](help_topic)?
      [best way](figure) to [grind](process) [coarse](grade) [oats](base)
      What [speed](figure) do I [stir](process) [warm](grade) [tallow](base) at
      [amount](figure) of [fine](grade) [mica](base) to [add](process) for [swirl patterns](help_topic)
      Tell me about [working safely around pets](help_topic)
  whois:
    names: [FIND_GIFTEE, people_lookup]
    descriptions: [look up a saved person, ask who someone is]
    says: |
      Who is [Petra](known_by)'s [supplier](known_as)?
      have i saved [my](known_by) [hairdresser](known_as) [Lorenzo](recipient)
      Look up [Hye-jin Park](recipient)
      whats [our](known_by) [landlady](known_as) called
      Which one is [his](known_by) [goddaughter](known_as)?
      find [grandma](known_as)
