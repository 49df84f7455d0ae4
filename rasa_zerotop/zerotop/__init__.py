"""ZeroTOP: rank the intents, ask one question for each slot, and look inside the answers."""
