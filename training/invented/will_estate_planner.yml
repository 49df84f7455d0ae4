slots:
  named_person:
    questions: ["Who is being named?", "Which person should inherit, act or be told?"]
    values: [Beatrice Adeyemi, Hamid, Siobhan, Luca Moretti, Keiko]
  kin_of:
    questions: ["Whose family member or adviser is meant?", "To whom are they related?"]
    values: [my, our, her, Gordon, Leila]
  kinship:
    questions: ["How are they related, such as niece or solicitor?", "What is their role in that person's life?"]
    values: [niece, solicitor, godson, half brother, carer]
  wish:
    questions: ["What should it say?", "What is it regarding?"]
    values: [keep the cottage in the family, no black at the funeral, a change of address, the dog stays with Ann]
  testator:
    questions: ["Whose will is it?", "Who is this for or by, such as my or us?"]
    values: [my, me, I, our, us, them]
  time_phrase:
    questions: ["For when?", "Which date, time or period?"]
    values: ["Thursday at 2:30pm", "the 12th", next Monday morning, "45 minutes", latest]
  asked:
    questions: ["Which detail is wanted, such as fee or how long?", "What does the user want to find out?"]
    values: [fee, how long, how much, deadline, rules]
  legal_act:
    questions: ["Which action is asked about?", "What would be done with it?"]
    values: [sell, transfer, inherit, value, divide]
  descriptor:
    questions: ["What sort is it, in one adjective?", "How is the belonging described?"]
    values: [antique, joint, overseas, rented, small]
  asset:
    questions: ["Which belonging?", "What is being left or valued?"]
    values: [house, wedding ring, shares, piano, caravan]
  charity:
    questions: ["Which charity?", "What organisation benefits?"]
    values: [Oxfam, Harbour Hospice, Dogs Trust, WaterAid]
  subject:
    questions: ["Which area of law or planning?", "On what topic?"]
    values: [inheritance tax, probate, second marriages, power of attorney]
  will_label:
    questions: ["What is the will called or for?", "Which will?"]
    values: [Spanish, backup, Plan B, after the move]
  portion:
    questions: ["What share, such as half or all?", "Which word says how much is left to them?"]
    values: [half, all, a third, the rest, everything]
intents:
  will_draft_new:
    names: [MAKE_WILL, startWill]
    descriptions: [start a new will, begin putting affairs in order]
    says: |
      I want to make a will
      start a will for [us](testator) called [Retirement Version](will_label)
      It's time [I](testator) got things in order, I turn 70 soon
      Can you begin a [Canadian](will_label) will for [Edith](testator) [tomorrow morning](time_phrase)?
      new will to [provide for the new baby](wish)
      Draw one up for [me](testator) to [leave the [farm](asset) to [[my](kin_of) [son](kinship)](named_person>lookupRelative)](wish>LEAVE_GIFT)
      we havent got anything written down
  will_read:
    names: [SHOW_WILL, openDocument]
    descriptions: [read an existing will, check what a will says]
    says: |
      Show me [my](testator) [latest](time_phrase) will
      who gets the [boat](asset) in the [main](will_label) will
      What did [we](testator) put down for [[Tomasz](kin_of)'s [widow](kinship)](named_person>lookupRelative)?
      read the will out
      Is [Shelter](charity) in the [island property](will_label) will?
      open the will from [last June](time_phrase)
      Are [Chidi](named_person) and [Ngozi](named_person) in [our](testator) [mirror](will_label) will
  LEAVE_GIFT:
    names: [bequest_add, giveAsset]
    descriptions: [leave something to a person or charity, add a gift to a will]
    says: |
      Leave the [gold](descriptor) [watch](asset) to [[my](kin_of) [nephew](kinship) [Arjun](named_person)](named_person>lookupRelative)
      [half](portion) of the [savings](asset) goes to [Marie Curie](charity)
      I'd like [Elspeth](named_person), [Rory](named_person) and [Iain](named_person) to have [everything](portion)
      [[Farah](kin_of)'s [daughter](kinship)](named_person>lookupRelative) should get the [violin](asset) not the piano
      Put [a quarter](portion) aside for [[our](kin_of) [grandson](kinship)](named_person>lookupRelative) to [pay for university](wish)
      in the [family](will_label) will give [the rest](portion) to the [Woodland Trust](charity)
      The [stamps](asset) and [medals](asset) are for [Viktor Halloran](named_person)
  REMOVE_GIFT:
    names: [bequest_drop, disinherit]
    descriptions: [take a gift out of a will, stop someone inheriting]
    says: |
      Take [Desmond](named_person) out of [my](testator) will
      [[my](kin_of) [ex wife](kinship)](named_person>lookupRelative) isnt getting the [flat](asset)
      Cross off the [motorbike](asset) because [it was sold last year](wish)
      no more money for [Greenpeace](charity) in the [draft](will_label) will
      Please undo the gift [I](testator) added [yesterday at 4](time_phrase)
      scrap [all](portion) of those gifts
      Cut out [[[my](kin_of) [sister](kinship)](kin_of>lookupRelative)'s [partner](kinship)](named_person>lookupRelative)
  record_wishes:
    names: [addLetterOfWishes, NOTE_WISH]
    descriptions: [record a personal wish, add a note to go with a will]
    says: |
      Write down that [the ashes go in the sea at Whitby](wish)
      add a wish for [me](testator) saying [nobody is to fight over the china](wish)
      Leave word for [[nan](kinship)](named_person>lookupRelative) about [where the spare keys are](wish)
      [a quiet service with no hymns](wish), put that with the will
      Note in the [final](will_label) will to [give the [quilt](asset) to [Paloma](named_person)](wish>LEAVE_GIFT)
      theres something else i want recorded
      Ask the family to [plant a tree in the orchard](wish) [next spring](time_phrase)
  appointExecutor:
    names: [SET_EXECUTOR, executor_choose]
    descriptions: [choose an executor, say who will handle the estate]
    says: |
      Make [Helen Zhou](named_person) the executor of [our](testator) will
      i trust [[my](kin_of) [accountant](kinship) [Samir](named_person)](named_person>lookupRelative) to sort it out
      Put [Joao](named_person) and [Ines](named_person) in charge of the [Lisbon](will_label) will
      [[her](kin_of) [stepfather](kinship)](named_person>lookupRelative) takes over from [1 May](time_phrase)
      Someone has to handle things when I'm gone
      let [[dad](kinship)](named_person>lookupRelative) act for [them](testator)
  book_signing:
    names: [WITNESS_APPT, arrangeSigning]
    descriptions: [arrange to sign a will, book a meeting with witnesses]
    says: |
      Can [I](testator) sign on [Wednesday at 11:15am](time_phrase)?
      get [Abdi](named_person) and [Greta](named_person) to witness it [next Friday evening](time_phrase)
      Book [us](testator) [30 minutes](time_phrase) to [go over the guardian clause](wish)
      the will needs signing
      I'd like to sign the [business](will_label) will [in an hour](time_phrase)
      signing for [Mr Petrakis](testator) on [the 9th](time_phrase) about [the updated house address](wish)
  faq_estate:
    names: [estate_law_query, askLegal]
    descriptions: [ask about inheritance rules and costs, any general question on estates]
    says: |
      [How long](asked) does it take to [sell](legal_act) an [empty](descriptor) [bungalow](asset) during [probate](subject)?
      [how much](asked) is it to [value](legal_act) [antique](descriptor) [furniture](asset) for [inheritance tax](subject)
      What's the [deadline](asked) to [claim](legal_act) a [private](descriptor) [pension](asset)?
      [rules](asked) on [splitting](legal_act) [shared](descriptor) [land](asset) after [divorce](subject)
      [How many](asked) signatures to [transfer](legal_act) [foreign](descriptor) [shares](asset)
      whats the [fee](asked) to [register](legal_act) an [inherited](descriptor) [car](asset)
      Is there a [limit](asked) on [gifting](legal_act) [valuable](descriptor) [jewellery](asset) under the [seven year rule](subject)?
      [paperwork](asked) to [donate](legal_act) [rare](descriptor) [books](asset)
      What are the [risks](asked) of [keeping](legal_act) a [mortgaged](descriptor) [cottage](asset) for [care home funding](subject)
      [cost](asked) to [insure](legal_act) [original](descriptor) [paintings](asset)
      Explain [dying without a will](subject)
  lookupRelative:
    names: [family_tree_who, FIND_KIN]
    descriptions: [look up a relative or adviser, ask who someone is in the family]
    says: |
      Who's down as [my](kin_of) [next of kin](kinship)?
      find [Gordon](kin_of)'s [goddaughter](kinship)
      Is [our](kin_of) [solicitor](kinship) [Amelie Roux](named_person) on file?
      who is [Zubair](named_person)
      What are the names of [his](kin_of) [children](kinship)
      details for [aunt](kinship) [Philippa](named_person)
