slots:
  design:
    questions: ["What should the tattoo show?", "Which picture or motif?"]
    values: [swallow, koi carp, compass, mountain range]
  style:
    questions: ["In which art style?", "What look should the tattoo have?"]
    values: [fine line, watercolour, tribal, realism]
  wording:
    questions: ["What should the tattoo say?", "Which words are to be inked?"]
    values: [carpe diem, always with me, Keep Going, "born 1994"]
  body_part:
    questions: ["Where on the body?", "Which body part?"]
    values: [forearm, ankle, ribs, shoulder blade]
  side:
    questions: ["Which side, such as left or right?", "Which word says what side of the body part?"]
    values: [left, right, inner, upper]
  size:
    questions: ["How big, such as tiny or large?", "What size of piece?"]
    values: [tiny, large, medium, palm-sized]
  visit:
    questions: ["What kind of visit, such as consultation or touch-up?", "Which word names the appointment type?"]
    values: [consultation, touch-up, session, cover-up]
  artist:
    questions: ["Which artist?", "Who does the tattooing?"]
    values: [Moana, Vik Sandhu, Jules, Akira]
  companion:
    questions: ["Who else is getting inked or the gift?", "Which other customer is named?"]
    values: [Bea, Tobias, Nkechi, Ana Lopes]
  when:
    questions: ["When?", "Which date, time or stretch of time?"]
    values: ["Saturday at 1", three days, next month, this evening]
  money:
    questions: ["How much money?", "What amount?"]
    values: ["£50", "200 dollars", eighty, "$120"]
  symptom:
    questions: ["What is the skin doing?", "What worries you about it?"]
    values: [it's really itchy, the scab came off, it feels hot, the lines look blurry]
intents:
  appt_book:
    names: [GET_INKED, scheduleTattoo]
    descriptions: [book a tattoo appointment, arrange a visit]
    says: |
      I want a [small](size) [hummingbird](design) on my [[left](side) wrist](body_part) [next Friday](when)
      [consultation](visit) with [Ines](artist) please
      Fit me, [Shay](companion) and [Dalia](companion) in for matching [stars](design)
      im ready lets do it
      Can [Rocco](artist) put [this too shall pass](wording) on my [collarbone](body_part)?
      need a [touch up](visit) [tomorrow after 5](when)
      Put me down for [four hours](when) of [blackwork](style)
  appt_move:
    names: [RESCHEDULE, shiftBooking]
    descriptions: [move an appointment, change the date of a visit]
    says: |
      Can we push my [session](visit) to [the 19th](when)?
      another day would suit me better
      Shift the [dragon](design) with [Taiki](artist) to [Sunday noon](when)
      [marnie](companion) and i need to come [an hour later](when)
      Postpone my [[right](side) thigh](body_part) piece
      bring the [chat](visit) forward to [this week](when)
      My bus 42 isn't running, could [Lev](artist) see me at [6](when) instead?
  appt_cancel:
    names: [CALL_OFF, dropBooking]
    descriptions: [cancel an appointment, back out of a tattoo]
    says: |
      I've chickened out
      cancel [thursday](when) with [oona](artist)
      Forget the [skull](design), I'm not coming
      [Pavel](companion) wont be having his [cover up](visit)
      Please scrap my [neck](body_part) [appointment](visit)
      we broke up so im not getting [Jamie forever](wording) after all
      Take [Rina](companion) and [Gus](companion) off the book for [April 2nd](when)
  price_estimate:
    names: [GET_QUOTE, howMuchTattoo]
    descriptions: [ask what a tattoo costs, get an estimate]
    says: |
      How much for a [big](size) [Japanese](style) [tiger](design) on the [back](body_part)?
      whats your minimum
      Would [150 quid](money) cover a [lotus](design)?
      [Esi](artist)'s rate for [a full day](when)
      Is a [retouch](visit) free?
      cost of [breathe](wording) in [script](style) on my [[inner](side) arm](body_part)
      What can I get for [$90](money)?
  duration_estimate:
    names: [HOW_LONG, sittingLength]
    descriptions: [ask how long a tattoo takes, estimate time in the chair]
    says: |
      How long would a [medium](size) [peony](design) take?
      will i be there all day
      Could [Bastian](artist) finish my [calf](body_part) in [three hours](when)?
      is [dotwork](style) slow to do
      How many [sittings](visit) for a [huge](size) [phoenix](design)?
      time needed for [one day at a time](wording)
      Will [Kalani](companion) and I be out by [4pm](when)?
  browsePortfolio:
    names: [SHOW_DESIGNS, gallery_search]
    descriptions: [look at designs or past work, browse the gallery]
    says: |
      Show me [Nadira](artist)'s [geometric](style) work
      [moth](design) or [beetle](design) ideas
      I need some inspiration
      pics of [little](size) [finger](body_part) tattoos no hearts
      Has [Duke](artist) or [Sora](artist) done any [wolves](design)?
      [old school](style) flash under [100](money)
      Let me see the [cover-ups](visit) from [last year](when)
  customDesign:
    names: [REQUEST_SKETCH, artwork_commission]
    descriptions: [ask for a custom drawing, have a design sketched]
    says: |
      Can [Ximena](artist) draw me a [lighthouse](design) with [find your way](wording) underneath?
      i want something nobody else has
      Sketch a [minimalist](style) [cat](design) for my [[outer](side) ankle](body_part)
      mock up [Amor Fati](wording) in [gothic](style) letters
      Design a [sun](design) and a [moon](design) for me and [Leilani](companion)
      need a [mini](size) [anchor](design) drawn by [monday](when)
      Work up some artwork for my [[lower](side) back](body_part)
  faq_aftercare:
    names: [HEALING_HELP, careAdvice]
    descriptions: [ask about healing, get aftercare advice]
    says: |
      [It's peeling a lot](symptom), is that normal?
      can i swim after [two weeks](when)
      Got my [[right](side) foot](body_part) done [yesterday](when) and [it's swollen](symptom)
      what cream should i use
      [Yosef](companion) says [there's ink leaking under the wrap](symptom)
      [mags](artist) did my [rose](design) and now [the skin is bumpy](symptom)
      How do I sleep with a fresh [chest](body_part) piece?
  paydeposit:
    names: [SECURE_BOOKING, deposit_pay]
    descriptions: [pay a deposit, put money down on a booking]
    says: |
      Put [£40](money) down for [Saturday](when)
      i'll pay the upfront bit now
      Here's [sixty dollars](money) to hold my slot with [Farrah](artist)
      deposit for the [snake](design)
      Let me cover [Joaquin](companion)'s booking fee too
      charge [75](money) towards my [session](visit)
      I still owe the advance on my [[upper](side) arm](body_part), take it now
  voucher_buy:
    names: [GIFT_CARD, giveTattoo]
    descriptions: [buy a gift voucher, give a tattoo as a present]
    says: |
      I'd like a [100 euro](money) voucher for [Sinead](companion)
      gift card
      Treat [Kofi](companion), [Liv](companion) and [Arash](companion) to [$50](money) each
      present for [Hana Novak](companion) to spend with [Remy](artist)
      Can I get a gift certificate by [Christmas Eve](when)?
      i wanna gift someone a [tiny](size) tattoo
      Get [Wes](companion) a token for a [hand poke](style) piece
