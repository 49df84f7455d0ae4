# Intents that many bots have, under their usual names. The descriptions and examples are model-written.
greet:
  names: [greet, greeting, greetings, hello, hi, welcome, say hello]
  description: say hello
  examples: [hi there, good afternoon, hey, howdy, hiya, "what's up"]
goodbye:
  names: [goodbye, good bye, bye, farewell, say goodbye]
  description: say goodbye
  examples: [bye for now, see you soon, good night, I have to go, talk later]
affirm:
  names: [affirm, affirmation, affirmative, "yes", confirm, agree, accept]
  description: say yes, agree or confirm
  examples: ["y", yep, sure thing, that is right, okay, please do, sounds good]
deny:
  names: [deny, denial, "no", negative, decline, disagree, reject]
  description: say no, refuse or disagree
  examples: ["n", nope, not at all, that is wrong, I would rather not, no thank you]
thank:
  names: [thank, thanks, thankyou, thank you, gratitude]
  description: say thank you
  examples: [many thanks, much appreciated, cheers]
stop:
  names: [stop, cancel, abort, quit, exit, nevermind, never mind]
  description: stop or cancel what we are doing
  examples: [never mind, forget about it, stop this, I changed my mind]
bot_challenge:
  names: [bot challenge, check human, are you a bot, ask isbot, is bot, is human, are you human]
  description: ask whether they are talking to a bot or a human
  examples: [is this a robot, are you a real person, am I chatting with a machine]
help:
  names: [help, ask help, get help, capabilities, what can you do, ask whatspossible]
  description: ask the assistant for help
  examples: [I could use some help, help please, what are you able to do, show your features]
human_handoff:
  names: [human handoff, human, agent, live agent, talk to human, request human, human handover, escalate]
  description: ask to talk to a human agent
  examples: [put me through to a person, I want a real agent, let me speak with somebody, human please]
mood_great:
  names: [mood great, mood happy, mood good, happy]
  description: say that they feel good
  examples: [I'm doing really well, fantastic, feeling happy]
mood_unhappy:
  names: [mood unhappy, mood sad, mood bad, unhappy, sad]
  description: say that they feel bad
  examples: [I'm feeling down, not so well, awful day, I'm not happy]
repeat:
  names: [repeat, say again]
  description: ask to hear that again
  examples: [say that once more, pardon, what]
dont_know:
  names: [dont know, do not know, unsure, not sure]
  description: say that they do not know
  examples: ["I don't know", no idea, dunno, "I'm not sure"]
inform:
  names: [inform, enter data, provide info, provide information, give info, give information, answer]
  description: give a name, number or other detail that was asked for
  examples: ["42", seven, "318", "9.99", sixty]
