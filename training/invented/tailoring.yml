slots:
  garment:
    questions: ["Which garment?", "What item of clothing is it?"]
    values: [blazer, sherwani, skirt, overcoat]
  part:
    questions: ["Which part of it, such as sleeves or waist?", "Where on the garment?"]
    values: [collar, cuffs, lining, seat]
  alteration:
    questions: ["What should be done, such as shorten or take in?", "Which verb names the alteration?"]
    values: [lengthen, taper, let out, narrow]
  measure:
    questions: ["By how much?", "What is the measurement?"]
    values: [an inch, "3 cm", "42 inches", half an inch]
  fabric:
    questions: ["Which cloth?", "What fabric would you like?"]
    values: [linen, tweed, raw silk, corduroy]
  colour:
    questions: ["Which colour?", "In what shade?"]
    values: [navy, charcoal, bottle green, cream]
  pattern:
    questions: ["What pattern?", "Which weave or print?"]
    values: [herringbone, pinstripe, paisley, plain]
  deadline:
    questions: ["When do you need it?", "For which day or time?"]
    values: [Friday, next month, "the 8th", Tuesday at 5]
  occasion:
    questions: ["What is the occasion?", "What will it be worn for?"]
    values: [graduation, Eid, interview, prom]
  owner:
    questions: ["Which relative or friend, such as husband or niece?", "Whose is it?"]
    values: [father, partner, nephew, best friend]
  ticket:
    questions: ["What is your ticket number?", "Which order?"]
    values: ["0457", "T-88", "1932", "A61"]
  monogram:
    questions: ["What should the embroidery say?", "Which text gets stitched?"]
    values: [JRM, forever yours, Team Okada, Papa]
intents:
  alter:
    names: [ADJUST_FIT, garment_alter]
    descriptions: [have clothes altered, change the fit]
    says: |
      [shorten](alteration) the [sleeves](part) by [2cm](measure)
      my [jeans](garment) are way too long
      [take in](alteration) the [waist](part) and [hips](part) on [a [red](colour) [satin](fabric) gown](garment)
      [hem](alteration) my [son](owner)'s [trousers](garment) [before his [recital](occasion)](deadline>occasion_date)
      lost weight and nothing fits
      [widen](alteration) the [shoulders](part), leave the length
  mend:
    names: [REPAIR_CLOTHING, fixit]
    descriptions: [have clothes repaired, mend damage]
    says: |
      [zip](part) has gone on my [parka](garment)
      moths got at the [[grey](colour) [cashmere](fabric) jumper](garment)
      [patch](alteration) both [elbows](part) by [Saturday](deadline)
      ripped it on a nail
      can you [darn](alteration) my [grandad](owner)'s [waistcoat](garment)
  commission:
    names: [bespokeOrder, MAKE_GARMENT]
    descriptions: [have a new garment made, order made to measure]
    says: |
      id like a [[midnight blue](colour) [velvet](fabric) dinner jacket](garment)
      make me an [ao dai](garment) for [Tet](occasion)
      [kaftan](garment) in [cotton](fabric) not polyester, by [1 June](deadline)
      a [suit](garment) ready [a week before my [sister](owner)'s [wedding](occasion)](deadline>occasion_date)
      want something from scratch
  embroider:
    names: [ADD_MONOGRAM, stitchText]
    descriptions: [have text embroidered, add initials]
    says: |
      put [A.K.](monogram) on the [cuff](part)
      stitch [made with love by Nonna](monogram) inside the [cape](garment)
      [gold](colour) thread saying [Captain](monogram) on order [2210](ticket)
      do you do initials
      [Dr Sesay](monogram) across the [pocket](part) for my [wife](owner)
  order_status:
    names: [isItReady, ticket_status_query]
    descriptions: [ask if an order is ready, check progress]
    says: |
      is [0913](ticket) done
      can i collect the [[tartan](pattern) kilt](garment) [today](deadline)
      hows my [mother](owner)'s [sari blouse](garment) coming along
      finished yet?
      will [B17](ticket) and [B18](ticket) be ready [in time for [Diwali](occasion)](deadline>occasion_date)
  book_fitting:
    names: [fitting_create, TRY_ON]
    descriptions: [arrange a fitting, come in to be measured]
    says: |
      can i come try it on [Thursday at 6](deadline)
      my [fiance](owner) needs measuring
      pin up the [dress](garment) on me [tomorrow lunchtime](deadline)
      second fitting for [774](ticket)
      see you [the day before my [viva](occasion)](deadline>occasion_date) for a try on
  cancel_fitting:
    names: [fitting_delete, noShow]
    descriptions: [call off a fitting, cancel a measuring visit]
    says: |
      cant make it [Monday 11am](deadline)
      no need to try the [tux](garment) on again
      my [daughter](owner) is ill so we wont be in
      free up my slot
      scrap the fitting on [3058](ticket)
  browse_cloth:
    names: [SHOW_SWATCHES, fabric_query]
    descriptions: [ask what fabrics there are, see swatches]
    says: |
      got any [houndstooth](pattern) [wool](fabric)
      swatches in [olive](colour) or [rust](colour)
      what breathes well for a [garden party](occasion)
      is there [3 metres](measure) of the [floral](pattern) [chiffon](fabric)
      show me the books
  faq_price:
    names: [costOfWork, GET_ESTIMATE]
    descriptions: [ask what work costs, get a price]
    says: |
      how much to [reline](alteration) a [trench coat](garment)
      is [leather](fabric) extra
      price list
      what would [buttonholes](part) set me back
      surcharge if i need it [tonight](deadline)?
  occasion_date:
    names: [GET_OCCASION_DATE, dateOfEvent]
    descriptions: [a date given by an occasion, work out when an event is]
