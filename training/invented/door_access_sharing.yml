slots:
  person: {questions: ["Who gets or has the access?", "Which person?"], values: [Marisa, Deng, Tom Adeyemi, Svetlana]}
  previous_holder: {questions: ["Who is giving the key up?", "Whose key is passed on?"], values: [Gary, Noor, Hiro Sato, Beth]}
  relation: {questions: ["Who are they to someone?", "What role or relationship?"], values: [cleaner, brother, lodger, dog walker]}
  door: {questions: ["Which door?", "What entrance?"], values: [front door, garage, side gate, bike store]}
  property: {questions: ["Which building?", "At what property?"], values: [Maple Court, the cabin, "12 Dock Road", Studio B]}
  key_type: {questions: ["What kind of key, such as code or fob?", "Which word names the means of entry?"], values: [code, fob, key, card]}
  level: {questions: ["What access level, such as guest or admin?", "Which word gives the type of permission?"], values: [guest, admin, temporary, permanent]}
  quantifier: {questions: ["Which word says all or some?", "Which quantifier is used?"], values: [all, every, both, any]}
  date: {questions: ["On which day?", "What date?"], values: [Monday, tomorrow, "8 July", next weekend]}
  time: {questions: ["At what time?", "Time of day?"], values: ["9am", noon, evening, half six]}
  duration: {questions: ["For how long?", "Length of access?"], values: [two hours, a week, "3 nights", ten days]}
  pin: {questions: ["What are the digits?", "Which PIN?"], values: ["4821", "0073", "991204", "5566"]}
  label: {questions: ["What is the key called?", "Name given to it?"], values: [builders, spare two, summer guests, deliveries]}
intents:
  grant_access:
    names: [SHARE_KEY, access_create]
    descriptions: [give someone access, share a key]
    says: |
      Give [Priya](person) and [Tomek](person) a [key](key_type) to the [front door](door)
      [my [plumber](relation)](person>lookup_person) needs to get in [tomorrow](date) at [10](time)
      Make a [guest](level) [code](key_type) called [painters](label) for [five days](duration)
      share a key
      Let [[my [son](relation)](person>lookup_person)'s [tutor](relation)](person>lookup_person) in on [Wednesdays](date)
      set [Lars](person) up at [Pine Lodge](property) with [7719](pin)
      I want [Amira Haddad](person) to have [full](level) access to [both](quantifier) doors
      [shed](door) access for [Cal](person) not the house
  revoke_access:
    names: [access_delete, TAKE_KEY_BACK]
    descriptions: [remove someone's access, take a key away for good]
    says: |
      [Derek](person) moved out, he shouldn't get in any more
      kill [all](quantifier) [temporary](level) [codes](key_type)
      Take [my [ex](relation)](person>lookup_person) off the [back door](door)
      delete the [movers](label) one
      Stop [3390](pin) working for good from [Friday](date)
      remove [Yan](person), [Bukola](person) and [Phil](person) at [Harbour View](property)
      Cancel that [pass](key_type)
      i dont want them having access
  suspend_access:
    names: [pauseKey, key_freeze]
    descriptions: [pause a key for a while, block access temporarily]
    says: |
      Freeze [Ines](person)'s [fob](key_type) for [a week](duration)
      [my [nanny](relation)](person>lookup_person) is away so pause hers
      Block the [cellar](door) [card](key_type) until [Monday](date) [morning](time)
      disable it just for now
      Put [every](quantifier) [visitor](level) key on hold
      cant find my [tag](key_type) switch it off while i look
      Suspend [weekend crew](label) at [Unit 9](property)
      keep [Joel](person) out for [two hours](duration)
  extend_access:
    names: [access_prolong, MORE_TIME]
    descriptions: [extend access, keep a key working longer]
    says: |
      [Hana](person) is staying [three more nights](duration)
      keep the [code](key_type) going till [8pm](time)
      Give [my [electrician](relation)](person>lookup_person) [another hour](duration)
      dont let it expire yet
      Stretch [holiday let](label) to [the 14th](date)
      renew [Bruno](person) and [Aoife](person) for [a month](duration)
      Make [Sipho](person)'s [gate](door) access [permanent](level)
      flight 220 is late so let the guests stay on till [midnight](time)
  transfer_key:
    names: [handOver, key_reassign]
    descriptions: [pass a key to someone else, reassign access]
    says: |
      Give [Martin](previous_holder)'s [fob](key_type) to [Leila](person)
      [Chen](person) is taking over from [Rita](previous_holder) on [1 June](date)
      Move the [garage](door) [key](key_type) from [my [uncle](relation)](previous_holder>lookup_person) to [Ash](person)
      hand it to someone else
      Pass [admin](level) rights at [Birch House](property) to [my [wife](relation)](person>lookup_person)
      reassign [all](quantifier) of [Owen Pryce](previous_holder)'s [cards](key_type)
      [Valeria](person) gets [spare one](label) instead of [Kurt](previous_holder)
      [Nils](previous_holder) to [Abeni](person)
  change_code:
    names: [PIN_RESET, code_update]
    descriptions: [change an entry code, set a new PIN]
    says: |
      Change the [porch](door) [code](key_type) to [2468](pin)
      too many people know the number
      Make [Esther](person)'s [9051](pin), not 9015
      new digits for [cat sitter](label)
      Reset [every](quantifier) [PIN](key_type) at [the beach house](property) on [Sunday](date)
      [my [dad](relation)](person>lookup_person) cant remember his, use [1957](pin)
      Please scramble the [guest](level) one at [11am](time)
      use [604411](pin) from now on
  who_has_access:
    names: [keyholders_list, GET_PERMISSIONS]
    descriptions: [ask who has access, list the keys shared]
    says: |
      Who can open the [roof terrace](door)?
      does [Mateus](person) still have a [key](key_type)
      Show me [all](quantifier) the [owner](level) keys for [Canal Wharf](property)
      whos got keys
      Will [my [gardener](relation)](person>lookup_person) be able to get in [Saturday](date) at [7](time)
      whose is [8834](pin)
      Are there [any](quantifier) [fobs](key_type) out
      who is on the [family](label) code
  entry_log:
    names: [whoCameIn, history_query]
    descriptions: [see who came in, check when a key was used]
    says: |
      Who came in [yesterday](date) [afternoon](time)?
      did [my [cleaner](relation)](person>lookup_person) turn up
      When did [Zofia](person) and [Idris](person) use the [side entrance](door)
      entry history
      Has the [contractors](label) [code](key_type) been used [today](date)
      activity at [40 King Street](property) over [the last two days](duration)
      Was [[Mei](person)'s [boyfriend](relation)](person>lookup_person) here at [2am](time)
      [any](quantifier) failed tries on the [lobby](door)
  request_access:
    names: [ASK_FOR_KEY, letMeIn]
    descriptions: [ask for access for yourself, request a key from the owner]
    says: |
      Can I get a [key](key_type) to [Orchard Flats](property)?
      im stuck outside the [main gate](door) with no access
      I need to get into the [storeroom](door) on [Tuesday](date) for [20 minutes](duration)
      ask the owner to let me in
      Could I be made [manager](level) for [the workshop](property)
      request a [badge](key_type) for me from [6pm](time)
      I'm arriving [tonight](date) and nobody sent me a [code](key_type)
      please may i have access
  lookup_person:
    names: [GET_PERSON, relationLookup]
    descriptions: [find a person by role, identify someone by relationship]
