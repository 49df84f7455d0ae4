slots:
  character: {questions: ["Which character acts?", "Whose character sheet?"], values: [Thorgrim, Sister Vey, Nyx, Kaito Redleaf]}
  target: {questions: ["Who is on the receiving end?", "Who is the target?"], values: [the ogre, Baron Ulm, Pip, the cultist]}
  player: {questions: ["Which player?", "Who at the table?"], values: [Dev, Marguerite, Chidi, Sol]}
  class: {questions: ["Which class, such as rogue or cleric?", "What is their calling?"], values: [warlock, monk, artificer, ranger]}
  ancestry: {questions: ["Which ancestry or species?", "What kind of being?"], values: [gnome, half-orc, dragonborn, goblin]}
  dice: {questions: ["Which dice?", "What should be rolled?"], values: ["2d10", "d100", "3d6+2", four d8]}
  skill: {questions: ["Which skill or ability?", "What is being tested?"], values: [arcana, sleight of hand, wisdom, survival]}
  spell: {questions: ["Which spell?", "What magic is cast?"], values: [Misty Step, bless, Eldritch Blast, feather fall]}
  item: {questions: ["Which item?", "What piece of gear?"], values: [grappling hook, Sunblade, lantern, bag of holding]}
  points: {questions: ["How many hit points?", "How much damage or healing?"], values: ["17", six, "42", eleven]}
  damage_type: {questions: ["What type of damage, such as fire or piercing?", "Which word says how it hurts?"], values: [cold, radiant, acid, psychic]}
  trait: {questions: ["What are they like?", "Which adjective describes them?"], values: [cowardly, pompous, ancient, cheerful]}
  action: {questions: ["What will they do?", "Which action is held ready?"], values: [slam the door, dive for cover, cut the rope, run away]}
  trigger: {questions: ["What sets it off?", "On what condition?"], values: [the guard turns round, anyone draws steel, the torch goes out, it comes closer]}
intents:
  roll:
    names: [THROW_DICE, rng]
    descriptions: [roll dice, make a check]
    says: |
      [4d6](dice)
      [stealth](skill) for [Mirela](character) and [Osk](character)
      does [[Hana](player)'s [druid](class)](character>whichCharacter) spot anything, [perception](skill)
      gimme a [d20](dice) and a [d4](dice)
      come on lucky number
      [athletics](skill) check, not acrobatics
  cast_spell:
    names: [USE_MAGIC, spellCast]
    descriptions: [cast a spell, use magic on a target]
    says: |
      [fireball](spell) on [the trolls](target)
      [Zephyr](character) hits [the captain](target) with [Hold Person](spell)
      i put [mage armor](spell) on [the [halfling](ancestry) [bard](class)](target>whichCharacter)
      burn a slot and let it rip
      [Counterspell](spell)!!
  hp_damage:
    names: [TAKE_DAMAGE, hurt]
    descriptions: [apply damage, reduce hit points]
    says: |
      [Brakka](target) takes [12](points) [slashing](damage_type)
      [Ilyas](character) whacks [the skeleton](target) for [9](points) with his [mace](item)
      [seven](points) [poison](damage_type) to [whoever has the [cursed ring](item)](target>whichCharacter)
      oof that one connects, mark it
      knock [2d8](dice) [necrotic](damage_type) off [Wren](target) and [Tobble](target)
  hp_heal:
    names: [RESTORE_HP, patchUp]
    descriptions: [heal someone, restore hit points]
    says: |
      [Ysolde](target) gets [8](points) back
      [Father Amadi](character) patches up [[Ben](player)'s guy](target>whichCharacter) for [fifteen](points)
      everyone back to full
      [Grub](target) chugs a [potion](item), [2d4+2](dice)
      top up [the wolf](target) by [5](points)
  hp_query:
    names: [GET_HEALTH, howHurt]
    descriptions: [ask how much health is left, check hit points]
    says: |
      how's [Valka](character) holding up
      is anyone about to drop
      hp on [the [elf](ancestry) that [Rania](player) plays](character>whichCharacter)
      is [Dorn](character) above [20](points)
      am i dead
  GIVE_ITEM:
    names: [inv_transfer, handOver]
    descriptions: [pass an item to someone, move gear between characters]
    says: |
      [Quill](character) tosses [Ashara](target) the [silver key](item)
      [Bofur](target) gets the [rope](item) and [crowbar](item) from [Lio](character)
      the [wand](item) should go to [our [wizard](class)](target>whichCharacter)
      here you carry it
      slip [the innkeeper](target) a [ruby](item)
  ready_action:
    names: [HOLD_TURN, setReaction]
    descriptions: [hold an action until something happens, prepare a reaction]
    says: |
      if [the door opens](trigger) I [cast [sleep](spell) on [the sentry](target)](action>cast_spell)
      [Kesh](character) waits to [pull the lever](action) until [everyone is across](trigger)
      when [the dragon lands](trigger), [hand the [horn](item) to [the [dwarf](ancestry)](target>whichCharacter)](action>GIVE_ITEM)
      i'll hold my turn
      ready to [tip the cauldron](action)
  npc_generate:
    names: [MAKE_NPC, randomPerson]
    descriptions: [invent a non-player character, generate someone for the story]
    says: |
      quick i need a [grumpy](trait) shopkeeper
      [tiefling](ancestry) [paladin](class), [vain](trait) and [broke](trait)
      they talked to a random guard help
      make up a [kobold](ancestry) called [Snik](character) with a [banjo](item)
      a [creepy](trait) rival good at [deception](skill)
  faq_rules:
    names: [RULE_LOOKUP, srd]
    descriptions: [ask about the rules, explain how something works]
    says: |
      range on [Thunderwave](spell)
      how does grappling work again
      can a [sorcerer](class) use a [longbow](item)
      are [zombies](ancestry) immune to [lightning](damage_type)
      whats [insight](skill) even for
  whichCharacter:
    names: [FIND_PC, party_lookup]
    descriptions: [identify a character by their details, ask who in the party fits]
    says: |
      who's [Yuki](player) playing
      which of us has the [map](item)
      do we have a [barbarian](class)
      anybody know [Speak with Dead](spell)
      who is in the party
