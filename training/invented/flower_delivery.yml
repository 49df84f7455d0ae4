slots:
  flower: {questions: ["Which flowers?", "What should be in it?"], values: [tulips, peonies, sunflowers, freesias]}
  excluded_flower: {questions: ["Which flowers must be left out?", "What does the user not want?"], values: [lilies, carnations, ferns, chrysanthemums]}
  arrangement: {questions: ["In what form, such as bouquet or basket?", "Which word names the arrangement?"], values: [bouquet, basket, wreath, bunch]}
  size: {questions: ["What size, such as small or large?", "How big?"], values: [small, large, medium, huge]}
  ranking: {questions: ["Which ranking word, such as cheapest or earliest?", "How are the options ranked?"], values: [cheapest, earliest, most popular, freshest]}
  colour: {questions: ["Which colour?", "What shade should they be?"], values: [white, pale pink, yellow, deep red]}
  occasion: {questions: ["What is the occasion?", "What are the flowers for?"], values: [birthday, funeral, new baby, retirement]}
  recipient: {questions: ["Who gets the flowers?", "Who are they for?"], values: [Helen, Mrs Abara, Yuki Sato, Paloma]}
  sender: {questions: ["Who are they from?", "Who is giving them?"], values: [Marco, Deepa, Uncle Ray, Annika]}
  relation: {questions: ["What is the person to someone?", "Which relationship?"], values: [mum, girlfriend, boss, godmother]}
  whose: {questions: ["Whose relation is it?", "Who is the person related to?"], values: [my, our, Jamal, Tess]}
  address: {questions: ["Where should they go?", "What is the delivery address?"], values: ["14 Birch Lane", Mercy Hospital, "220 King Street", Galway]}
  when: {questions: ["When?", "What day, time or period?"], values: [tomorrow, "Friday before noon", "14 February", every month]}
  card_text: {questions: ["What should the card say?", "What words go with the flowers?"], values: [thinking of you, get well soon, you did it, with all our love]}
intents:
  SendFlowers:
    names: [order_create, BUY_BOUQUET]
    descriptions: [order flowers for delivery, send someone flowers]
    says: |
      Send [red](colour) [roses](flower) to [[my](whose) [wife](relation)](recipient>FindPerson) [tomorrow](when)
      i messed up and need flowers fast
      A [large](size) [bouquet](arrangement) for [Noor](recipient) from [Sam](sender) and [Iggy](sender)
      from [lucas](sender) to [grace obi](recipient) [daisies](flower) no [lilies](excluded_flower)
      Can you get a [wreath](arrangement) to [St Anne's Church](address) for a [funeral](occasion)?
      [orchids](flower) for [[Pia](whose)'s [mother](relation)](recipient>FindPerson) saying [thanks for having us](card_text)
      I want the [cheapest](ranking) [bunch](arrangement) delivered to [8 Quay Road](address)
      something [yellow](colour) each for [ada](recipient), [ximena](recipient) and [joy](recipient)
  BrowseFlowers:
    names: [catalog_search, SHOW_OPTIONS]
    descriptions: [see what flowers are on offer, get suggestions]
    says: |
      What's good for an [anniversary](occasion)?
      show me [purple](colour) and [white](colour) [baskets](arrangement)
      Do you have [dahlias](flower) [in November](when)?
      anything without [roses](excluded_flower) or [gypsophila](excluded_flower)
      What's your [most popular](ranking) [small](size) [posy](arrangement)?
      just looking
      Ideas for [[my](whose) [colleague](relation)](recipient>FindPerson)'s [graduation](occasion)
      she has 2 cats what would you suggest
  ChangeFlowers:
    names: [order_edit_items, SWAP_STEMS]
    descriptions: [change what is in an order, alter the flowers or size]
    says: |
      Make it [irises](flower) instead of [tulips](excluded_flower)
      go [bigger](size) on the one for [Bettina](recipient)
      Please take the [eucalyptus](excluded_flower) out
      can i change what i picked
      I'd rather have [peach](colour), not orange
      turn [saturday](when)'s order into a [box](arrangement)
      Add some [lavender](flower) to the [housewarming](occasion) order
      lose the [asters](excluded_flower) and put in [stocks](flower)
  ChangeDelivery:
    names: [order_edit_delivery, REDIRECT]
    descriptions: [change where or when flowers arrive, redirect a delivery]
    says: |
      Bring them [Monday morning](when) instead
      shes moved its [31 Alder Close](address) now
      [Farah](recipient) won't be in, try [after 6](when)
      i gave the wrong address
      Can the [gerberas](flower) go to [City Hall](address)?
      [[my](whose) [aunt](relation)](recipient>FindPerson) is away so hold them till [the 20th](when)
      Move it to the [earliest](ranking) slot
      reroute the [spray](arrangement) to [rosewood care home](address)
  ChangeCard:
    names: [order_edit_card, SET_GREETING]
    descriptions: [write or change the card, edit the greeting or signature]
    says: |
      Have the card say [Happy 60th, you legend](card_text)
      sign it from [Mina](sender), [Joe](sender) and [Ravi](sender)
      There's a typo on the card
      write [sorry about last night](card_text) for [camille](recipient)
      Put that it's from [[my](whose) [brother](relation)](sender>FindPerson)
      [miss you loads](card_text) should go on the note
      On the [wedding](occasion) one put [here's to you both](card_text)
      keep it anonymous
  CancelOrder:
    names: [order_cancel, STOP_DELIVERY]
    descriptions: [cancel a flower order, stop flowers being sent]
    says: |
      We broke up, don't send them
      cancel the [hydrangeas](flower) for [Thuy](recipient)
      Please stop [Thursday](when)'s delivery
      the [engagement](occasion) is off so no flowers
      Cancel what [Viktor](sender) ordered for [5 Mill Street](address)
      scrap the [big](size) [basket](arrangement)
      I no longer need the ones for [[our](whose) [neighbour](relation)](recipient>FindPerson)
      undo that order
  TrackOrder:
    names: [order_status, WHERE_ARE_THEY]
    descriptions: [track a delivery, ask if flowers arrived]
    says: |
      Did [Rosalind](recipient) get them?
      wheres the driver
      Have the [pink](colour) [peonies](flower) reached [Elm Court](address)?
      will they be there by [3pm](when)
      Has [[[my](whose) [husband](relation)](whose>FindPerson)'s [grandma](relation)](recipient>FindPerson) had her [bouquet](arrangement)?
      status of the order from [hiro](sender) to [beth](recipient)
      I ordered [two days ago](when) and nothing's come
      [mothers day](occasion) flowers out yet?
  StartSubscription:
    names: [regular_order_new, REPEAT_FLOWERS]
    descriptions: [set up regular flowers, get repeat deliveries]
    says: |
      I'd like fresh flowers [every Friday](when)
      [monthly](when) [bunch](arrangement) for [[my](whose) [nan](relation)](recipient>FindPerson)
      Can you make this a regular thing?
      keep sending [ranunculus](flower) to [2 Harbour View](address)
      Sign [Dolores](recipient) up for the [medium](size) plan, never [carnations](excluded_flower)
      same again [each year](when) for her [birthday](occasion)
      Start a subscription from [Kwesi](sender)
      [cream](colour) flowers [fortnightly](when) please
  CareTips:
    names: [faq_flower_care, KEEP_FRESH]
    descriptions: [ask how to look after flowers, any general flower question]
    says: |
      Why are my [tulips](flower) drooping?
      how often do i change the water
      Are [lilies](flower) bad for cats?
      will a [garland](arrangement) last [five days](when)
      What do [yellow](colour) [roses](flower) mean?
      does sugar really help
      Can I dry my [wedding](occasion) [bouquet](arrangement)?
      [best](ranking) way to trim [lilac](flower)
  FindPerson:
    names: [contact_lookup, GET_RELATIVE]
    descriptions: [identify a person by relationship, find someone's relative or friend]
