slots:
  grape:
    questions: ["Which grape?", "What variety is it made from?"]
    values: [merlot, pinot noir, riesling, tempranillo]
  region:
    questions: ["Where is the wine from?", "Which region or country?"]
    values: [Rioja, Napa, Chile, Barossa]
  producer:
    questions: ["Who makes it?", "Which winery?"]
    values: [Penfolds, Cloudy Bay, Antinori, Torres]
  vintage:
    questions: ["Which vintage?", "What year is on the label?"]
    values: ["2015", "1998", "2020", "2009"]
  wine_type:
    questions: ["Which type, such as red or white?", "What colour or style of wine?"]
    values: [red, white, sparkling, rosé]
  container:
    questions: ["In what unit, such as bottle or case?", "Which container word is used?"]
    values: [bottle, case, magnum, crates]
  count:
    questions: ["How many?", "What quantity?"]
    values: [two, "6", twelve, three]
  rank:
    questions: ["Which ranking word, such as oldest or best?", "Which superlative?"]
    values: [oldest, best, priciest, youngest]
  rack:
    questions: ["Where is it stored?", "Which rack or shelf does it go to?"]
    values: [top shelf, "rack B", garage fridge, "bin 7"]
  person:
    questions: ["Which person?", "Who gave, got or shared the wine?"]
    values: [Colette, Arun Mehta, Sipho, Greta]
  relation:
    questions: ["What is the relationship?", "Who are they to that person?"]
    values: [father-in-law, boss, neighbour, aunt]
  whose:
    questions: ["Whose relative or friend?", "Through whom are they described?"]
    values: [my, our, Marek, Julia]
  when:
    questions: ["When?", "What date or period?"]
    values: [last night, this weekend, in five years, on Friday]
  tasting_note:
    questions: ["How did it taste?", "What do you want to note about it?"]
    values: [smooth and jammy, too much oak, better the next day, smells of wet stones]
intents:
  person_lookup:
    names: [RELATIVE, whoDoYouMean]
    descriptions: [identify a person by relationship, someone described through another]
  add_wine:
    names: [STOCK_IN, cellarAdd]
    descriptions: [add wine to the cellar, record new bottles]
    says: |
      I bought [six](count) [bottles](container) of [2019](vintage) [Malbec](grape)
      add a [case](container) of [ridge](producer) [zinfandel](grape) to the [bottom rack](rack)
      [[My](whose) [uncle](relation)](person>person_lookup) brought us a [Tuscany](region) [red](wine_type)
      new delivery to put in
      Please log [two](count) [magnums](container) of [Bollinger](producer), 90 pounds each
      picked up some [portuguese](region) [white](wine_type) [on saturday](when)
      Got a [2011](vintage) [Vega Sicilia](producer) from [Inigo](person)
  drink_wine:
    names: [bottle_opened, CONSUME]
    descriptions: [record that wine was drunk, mark a bottle as opened]
    says: |
      We drank the [Chablis](region) [last night](when)
      opened [one](count) [syrah](grape) with [nina](person) and [paul](person)
      I'm uncorking the [oldest](rank) [Musar](producer)
      that ones empty
      [[Leo](whose)'s [wife](relation)](person>person_lookup) finished the [rosé](wine_type)
      we got through [3](count) [bottles](container) of [fizz](wine_type)
      Mark the [2016](vintage) from [rack C](rack) as drunk
  gift_wine:
    names: [GIVE_AWAY, winegifted]
    descriptions: [record wine given to someone, take out bottles as a present]
    says: |
      I gave [Hiroshi](person) a [bottle](container) of [Sancerre](region)
      the [guigal](producer) went to [[my](whose) [boss](relation)](person>person_lookup)
      [Two](count) [whites](wine_type) are presents for [Amy](person) and [Farid](person)
      donated a [box](container) to the raffle
      [[[My](whose) [daughter](relation)](whose>person_lookup)'s [teacher](relation)](person>person_lookup) got the [Gamay](grape) [on Monday](when)
      mark it as a gift
      Put the [2005](vintage) down as given to [Rosa Klein](person)
  count_stock:
    names: [inventory_query, HOWMANY]
    descriptions: [ask how much wine there is, count bottles]
    says: |
      How many [bottles](container) of [Chardonnay](grape) do I have?
      any [sparkling](wine_type) left
      Are we low on [Burgundy](region) or [Bordeaux](region)?
      cellar total
      Do I still have [four](count) of the [Catena](producer) [2018](vintage)?
      how full is the [wine fridge](rack)
      What's the number of unopened [cases](container)?
  locate_wine:
    names: [WHERE_IS, findBottle]
    descriptions: [ask where a wine is stored, find a bottle in the cellar]
    says: |
      Where's the [2010](vintage) [Barolo](region)?
      cant find the [viognier](grape)
      Which shelf has the one from [[our](whose) [neighbour](relation)](person>person_lookup)?
      is the [kanonkop](producer) in [bin 4](rack)
      Where did I put my [priciest](rank) [red](wine_type)?
      where do i look for it
      Point me to the [half bottles](container) I got [in May](when)
  move_wine:
    names: [rack_change, RESHELVE]
    descriptions: [move wine to another place, change where bottles are kept]
    says: |
      Move the [Albariño](grape) to the [cooler](rack)
      the [mosel](region) stuff is on [row 2](rack) now
      I shifted [three](count) [crates](container) to the [basement](rack) [yesterday](when)
      change its spot
      [Dylan](person) put the [dessert](wine_type) wines in the [pantry](rack)
      [youngest](rank) ones go on the [back wall](rack)
      Please reshelve the [Mondavi](producer) [2014](vintage)
  add_tasting_note:
    names: [REVIEW_WINE, noteAdd]
    descriptions: [save a tasting note, record an opinion of a wine]
    says: |
      Note on the [Grenache](grape): [lots of cherry and pepper](tasting_note)
      [a bit thin and sour](tasting_note) for the [2021](vintage)
      [Oksana](person) thought the [Yalumba](producer) was [far too sweet](tasting_note)
      i want to review this
      Write [would happily buy again](tasting_note) for the [Douro](region)
      [tonight](when)'s [orange](wine_type) wine [tastes like cider](tasting_note)
      Save that [[my](whose) [partner](relation)](person>person_lookup) found it [really buttery](tasting_note)
  drink_window:
    names: [isItReady, MATURITY_Q]
    descriptions: [ask when a wine is ready, check whether to keep or drink]
    says: |
      Is the [2017](vintage) [Nebbiolo](grape) ready yet?
      whats going past its peak [this year](when)
      Will the [Lynch-Bages](producer) keep for [another decade](when)?
      drink or hold
      How long should I age a [magnum](container) of [Champagne](region)?
      is my [oldest](rank) [white](wine_type) still ok
      When will the [Cabernet](grape) from [Tobias](person) be ready?
  recommend_wine:
    names: [PICK_FOR_ME, suggest]
    descriptions: [suggest a wine to open, help choose from the cellar]
    says: |
      What should I open [tonight](when)?
      pick a [red](wine_type) for [mei](person), [jonas](person) and [tara](person)
      What would [[Ana](whose)'s [mother](relation)](person>person_lookup) enjoy?
      surprise me
      I fancy something [Spanish](region), but not tempranillo
      [best](rank) [sauvignon blanc](grape) to serve [sunday lunchtime](when)
      Choose [two](count) from the [top shelf](rack) for eight guests
  wine_facts:
    names: [faq_wine, LEARN]
    descriptions: [general wine questions, learn about grapes and regions]
    says: |
      What does [Chenin Blanc](grape) taste like?
      was [2013](vintage) a good year in [piedmont](region)
      Tell me about [Marqués de Riscal](producer)
      what are tannins
      How cold should [rosé](wine_type) be?
      [shiraz](grape) vs [mourvedre](grape)
      How big is a [jeroboam](container)?
