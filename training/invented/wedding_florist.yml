slots:
  flower:
    questions: ["Which flowers do you want?", "What blooms go in?"]
    values: [peonies, ranunculus, sweet peas, marigolds]
  unwanted:
    questions: ["Which flowers should be left out?", "Anything you do not want in it?"]
    values: [carnations, lilies, gypsophila, ivy]
  colour:
    questions: ["What colour?", "Which tones?"]
    values: [blush, burnt orange, ivory, deep red]
  piece:
    questions: ["Which arrangement, such as bouquet or centrepiece?", "What item is being made?"]
    values: [garland, corsage, flower crown, urns]
  count:
    questions: ["How many?", "What number of pieces?"]
    values: [eight, "15", two, "30"]
  style:
    questions: ["What look are you after?", "Which adjective describes the style?"]
    values: [rustic, minimal, wild, art deco]
  venue:
    questions: ["Where is the wedding?", "Which place should the flowers go to?"]
    values: [Ashdown Manor, St Brigid's, the Orangery, "14 Quay Street"]
  when:
    questions: ["When?", "For what date or time?"]
    values: ["6 September", Saturday at 10am, late spring, next July]
  budget:
    questions: ["What is your budget?", "How much money?"]
    values: ["£900", "2k", "1500 euros", "$60"]
  wearer:
    questions: ["Who is it for, such as bride or ushers?", "Which member of the wedding party?"]
    values: [groom, flower girl, best man, grandmothers]
  couple:
    questions: ["Whose wedding is it?", "Name of the person getting married?"]
    values: [Anjali, Marcus, Wei Ling, Siobhan]
  event:
    questions: ["Which part of the celebration?", "For what occasion?"]
    values: [ceremony, rehearsal dinner, sangeet, first dance]
intents:
  add_piece:
    names: [ORDER_ARRANGEMENT, pieceAdd]
    descriptions: [order an arrangement, add flowers to the wedding order]
    says: |
      [[six](count) [white](colour) [rose](flower) buttonholes](piece) for the [groomsmen](wearer)
      wed love an [arch](piece), very [romantic](style), no [chrysanthemums](unwanted)
      my [mother in law](wearer) needs something to wear too
      [[12](count) [lilac](colour) posies](piece) for the [reception](event)
      put one more on
      a [bouquet](piece) with [dahlias](flower) and [cosmos](flower)
  remove_piece:
    names: [pieceDrop, DELETE_ARRANGEMENT]
    descriptions: [take an arrangement off the order, cut an item]
    says: |
      we can live without the [pew ends](piece)
      knock off [[three](count) centrepieces](piece)
      the [page boy](wearer) isnt coming so skip his
      nothing for the [mehndi](event) after all
      scratch that last item
  swap_flower:
    names: [SUBSTITUTE_STEM, design_change]
    descriptions: [replace one flower with another, change what goes in a design]
    says: |
      [anemones](flower) instead of [tulips](unwanted)
      trade the [hydrangea](unwanted) for [peach](colour) [stocks](flower)
      the [bride](wearer) is allergic to [freesias](unwanted) and [daisies](unwanted)
      use [orchids](flower) in the [cake topper](piece)
      can we pick different blooms
  get_quote:
    names: [price_estimate, howmuch]
    descriptions: [ask what flowers would cost, get an estimate]
    says: |
      ballpark for a [boho](style) [chuppah](piece)
      what does [£1200](budget) get us
      cost of [[twenty](count) [jasmine](flower) garlands](piece)
      is [800 dollars](budget) realistic for [Villa Serena](venue) in [May](when)
      are you expensive
  season_query:
    names: [faq_in_season, stemAvailability]
    descriptions: [ask whether a flower is available, find what is in season]
    says: |
      can you get [lily of the valley](flower) in [November](when)
      whats blooming [mid February](when) besides [hellebores](unwanted)
      do [blue](colour) [poppies](flower) exist
      will [protea](flower) be around on [[Zainab](couple)'s wedding day](when>event_time)
      whats good and local
  set_delivery:
    names: [DELIVERY_BOOK, dropoffSet]
    descriptions: [arrange delivery of the flowers, say where and when to bring them]
    says: |
      bring it all to [Hotel Miramar](venue) [Friday by 2](when)
      [bouquets](piece) go to [where [Chloe](couple) is having the [ceremony](event)](venue>event_place)
      be there [an hour before the [nikah](event)](when>event_time)
      drop at [9 Linden Avenue](venue) not the church
      we need to sort out drop off
  delivery_query:
    names: [dropoffWhen, DELIVERY_STATUS]
    descriptions: [ask when flowers will arrive, check on a delivery]
    says: |
      what time is the van due at [Tithe Barn](venue)
      flowers for [Kofi](couple) and [Hannah](couple) on their way?
      still no [corsages](piece) here
      will you be set up [before the [drinks](event) start](when>event_time)
      how far off are you
  inspiration:
    names: [ideas, DESIGN_ADVICE]
    descriptions: [get design ideas, general floral advice]
    says: |
      what goes with [sage green](colour) dresses
      ideas for something [moody](style) and [gothic](style)
      no clue where to start
      what do [bridesmaids](wearer) usually carry
      show me [tropical](style) looks without [anthuriums](unwanted)
  event_time:
    names: [GET_EVENT_TIME, timeOfOccasion]
    descriptions: [work out a time from part of the wedding, a time given by an occasion]
  event_place:
    names: [GET_EVENT_VENUE, placeOfOccasion]
    descriptions: [work out a place from part of the wedding, a venue given indirectly]
