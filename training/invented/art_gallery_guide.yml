slots:
  artwork: {questions: ["What is the title of the work?", "Which piece?"], values: [The Kiss, Water Lilies, Nighthawks, Blue Horses]}
  artist: {questions: ["Which artist?", "Who made it?"], values: [Frida Kahlo, Hokusai, Turner, El Anatsui]}
  relation: {questions: ["What were they to the other artist?", "Which relationship is named?"], values: [teacher, wife, pupil, rival]}
  work_type: {questions: ["What kind of work, such as painting or sculpture?", "Which word names the art form?"], values: [painting, sculptures, sketch, prints]}
  style: {questions: ["Which art movement?", "What style is it in?"], values: [Cubist, Baroque, pop art, Surrealism]}
  subject: {questions: ["What does it show?", "What is pictured?"], values: [horses, ships, flowers, storm]}
  material: {questions: ["What is it made of?", "Which material?"], values: [bronze, oil, charcoal, marble]}
  ranking: {questions: ["Which superlative, such as oldest or biggest?", "Which word ranks the options?"], values: [oldest, biggest, nearest, most famous]}
  position: {questions: ["Which one in order, such as next or previous?", "Which word gives its place in the sequence?"], values: [next, previous, first, last]}
  facility: {questions: ["Which visitor facility?", "What amenity does the visitor need?"], values: [toilets, cloakroom, lift, gift shop]}
  when: {questions: ["When or for how long?", "What date, time or period?"], values: ["the 1920s", "at 2 today", half an hour, next Sunday]}
  collection: {questions: ["What is the user's list called?", "Which saved collection?"], values: [See Again, Bedroom Ideas, school project, Wow]}
intents:
  ARTWORK_EXPLAIN:
    names: [aboutThisPiece, work_info]
    descriptions: [learn anything about a work of art, have a piece explained]
    says: |
      What am I looking at?
      tell me about [The Night Watch](artwork)
      Why is there a [skull](subject) in this [painting](work_type)?
      is the [next](position) one really [gold](material)
      What's the meaning of [Guernica](artwork) by [Picasso](artist)?
      explain the [drawing](work_type) by [[Rodin](artist)'s [student](relation)](artist>GET_ARTIST)
      What makes [[Monet](artist)'s [last](position) [canvas](work_type)](artwork>GET_ARTWORK) [Impressionist](style)?
      i dont get this one my 5 year old could do it
  ARTWORK_WHO:
    names: [whoMadeIt, work_artist_query]
    descriptions: [ask who made a work, find the artist of a piece]
    says: |
      Who painted [The Scream](artwork)?
      whose is this
      Is this [statue](work_type) by [Bernini](artist) or [Canova](artist)?
      artist of [the one with the [melting clocks](subject)](artwork>GET_ARTWORK)
      Who did the [previous](position) one?
      who made the [steel](material) [spider](subject)
      Who's behind [American Gothic](artwork)?
      name on that [abstract](style) [tapestry](work_type)
  ARTWORK_WHEN:
    names: [howOldIsIt, work_date_query]
    descriptions: [ask when a work was made, find a piece's date]
    says: |
      How old is this [vase](work_type)?
      what year is [starry night](artwork)
      Is this from [before the war](when)?
      when did [Vermeer](artist) finish [The Milkmaid](artwork)
      Date of [the [biggest](ranking) [Rothko](artist)](artwork>GET_ARTWORK) please
      when was it done
      Was the [ivory](material) [mask](work_type) carved in [the 1500s](when)?
      how far back does the [first](position) one go
  ARTWORK_WHERE:
    names: [locatePiece, work_room_query]
    descriptions: [ask where a work hangs, get directions to a piece]
    says: |
      Where's [Girl with a Pearl Earring](artwork)?
      take me to the [klimt](artist)
      Which room has the [Renaissance](style) [portraits](work_type)?
      how do i get to [the [oldest](ranking) [sculpture](work_type)](artwork>GET_ARTWORK)
      I can't find [Sunflowers](artwork) or [Irises](artwork)
      which floor for [[Diego Rivera](artist)'s [wife](relation)](artist>GET_ARTIST)
      Point me to [the [landscape](work_type) by [[Manet](artist)'s [friend](relation)](artist>GET_ARTIST)](artwork>GET_ARTWORK)
      wheres it hanging now
  COLLECTION_SEARCH:
    names: [whatDoYouHave, works_browse]
    descriptions: [see what works the gallery has, search the collection]
    says: |
      Do you have anything by [Basquiat](artist), [Kusama](artist) or [Amrita Sher-Gil](artist)?
      [pictures](work_type) of [cats](subject)
      Show me [Art Deco](style) things in [glass](material)
      anything from [the sixties](when) but no photos
      What are your [most famous](ranking) [watercolours](work_type)?
      surprise me
      I love [dancers](subject) and [gardens](subject)
      got any [ukiyo-e](style) [prints](work_type) of [mountains](subject)
  ARTIST_BIO:
    names: [aboutTheArtist, painter_life]
    descriptions: [learn about an artist's life, ask who an artist was]
    says: |
      Who was [Artemisia Gentileschi](artist)?
      did [van gogh](artist) ever sell anything
      Tell me about [[Raphael](artist)'s [teacher](relation)](artist>GET_ARTIST)
      where was she born
      Did [Matisse](artist) and [Derain](artist) get along?
      what was [dali](artist) doing in [1940](when)
      Why did [Braque](artist) turn to [Cubism](style)?
      life story of [the [brother](relation) of [Gwen John](artist)](artist>GET_ARTIST)
  TOUR_START:
    names: [guideMe, walk_begin]
    descriptions: [start a guided tour, be led round the gallery]
    says: |
      I've got [45 minutes](when), show me around
      start the tour
      Can you walk me through the [Romantic](style) rooms?
      [shortest](ranking) tour with [animals](subject)
      Give me a [Rembrandt](artist) tour at [3 o'clock](when)
      lead me round my [Must See](collection) list
      I'd like a tour of [ceramics](work_type) ending at the [cafe](facility)
      highlights in [an hour](when)
  FAVOURITE_SAVE:
    names: [bookmarkPiece, list_add]
    descriptions: [save a work to a list, bookmark a piece]
    says: |
      Save this to [Colours I Love](collection)
      ooh i want to keep this one
      Add [The Great Wave](artwork) to [For Mum](collection)
      bookmark the [last](position) [etching](work_type)
      Put the [Hockney](artist) with the [pool](subject) in [summer mood](collection)
      heart [ophelia](artwork) and [the swing](artwork)
      Start a list called [Essay Two](collection) with this [wood](material) [carving](work_type)
      fave it
  FAQ_VISIT:
    names: [visitorHelp, practical_info]
    descriptions: [ask about facilities and rules, any practical question about the visit]
    says: |
      Where are the [nearest](ranking) [toilets](facility)?
      can i take photos
      Is the [shop](facility) open [after five](when)?
      need a [locker](facility) and a [wheelchair](facility)
      Are you open [on Boxing Day](when)?
      am i allowed to touch the [sculptures](work_type)
      Is there a [baby changing room](facility)?
      how do i get out
  GET_ARTIST:
    names: [artistLookup, painter_resolve]
    descriptions: [identify an artist through another, find an artist by relationship]
  GET_ARTWORK:
    names: [workLookup, piece_resolve]
    descriptions: [identify a work from a description, work out which piece is meant]
