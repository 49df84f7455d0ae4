"""Sharpens a schema with whatever NLU data the bot has."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from rasa_zerotop.frame import OUT_OF_SCOPE
from rasa_zerotop.schema.model import Intent, Schema, Slot
from rasa_zerotop.wording import MAX_SHOWN_EXAMPLES

MAX_EXAMPLES_PER_INTENT = 50
SLOT_RATE, PHRASE_RATE = 0.5, 0.1  # how often a slot is filled, and a phrase is its value, before any example
PRIOR_TRIALS = 3.0


@dataclass(frozen=True)
class Annotation:
    entity: str
    role: str | None
    text: str


@dataclass(frozen=True)
class Example:
    text: str
    intent: str
    annotations: tuple[Annotation, ...] = ()

    def values_of(self, slot: Slot) -> list[str]:
        return [each.text for each in self.annotations if (each.entity, each.role) == (slot.entity, slot.role)]


@dataclass(frozen=True)
class NluData:
    examples: list[Example] = field(default_factory=list)
    synonyms: dict[str, str] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)


def sharpened(schema: Schema, data: NluData) -> Schema:
    by_intent = defaultdict(list)
    for example in data.examples:
        by_intent[example.intent].append(example)
    # Silence about a slot means something only if the examples mark it somewhere.
    marked = [slot for slot in schema.slots.values() if any(example.values_of(slot) for example in data.examples)]
    described = schema.intents | ({OUT_OF_SCOPE: Intent(name=OUT_OF_SCOPE)} if OUT_OF_SCOPE in by_intent else {})
    intents = {name: _intent(intent, by_intent[name], marked) for name, intent in described.items()}
    slots = {}
    for name, slot in schema.slots.items():
        relevant = [
            example for intent in intents.values() if name in intent.slot_odds for example in by_intent[intent.name]
        ]
        slots[name] = _slot(slot, relevant, data)
    return schema.copy(update={"intents": intents, "slots": slots})


def _intent(intent: Intent, examples: list[Example], marked: list[Slot]) -> Intent:
    counts = {slot.name: sum(bool(example.values_of(slot)) for example in examples) for slot in marked if examples}
    slots = tuple(dict.fromkeys([*intent.slots, *(name for name, count in counts.items() if count)]))
    odds = {name: _log_odds(counts[name], len(examples), SLOT_RATE) for name in slots if name in counts}
    spread = examples[:: len(examples) // (MAX_EXAMPLES_PER_INTENT + 1) + 1]
    return intent.copy(
        update={"examples": (*intent.examples, *(each.text for each in spread)), "slots": slots, "slot_odds": odds}
    )


def _slot(slot: Slot, examples: list[Example], data: NluData) -> Slot:
    typed = Counter(text for example in examples for text in example.values_of(slot))
    listed = {phrase.lower(): phrase for phrase in data.lookups.get(slot.entity, [])}
    own = {phrase.lower() for phrase in (*typed, *listed, *slot.known)}
    known = listed | {
        phrase.lower(): value for phrase, value in data.synonyms.items() if {phrase.lower(), value.lower()} & own
    }
    if slot.values:
        known = {phrase: slot.known[value.lower()] for phrase, value in known.items() if value.lower() in slot.known}
    shown = slot.examples or tuple(
        text for text, _ in (typed + Counter(listed.values())).most_common(MAX_SHOWN_EXAMPLES)
    )
    return slot.copy(
        update={"examples": shown, "known": known | slot.known, "phrase_odds": _phrase_odds(slot, examples)}
    )


def _phrase_odds(slot: Slot, examples: list[Example]) -> dict[str, float]:
    """For each marked value and each recurring word, how often it is a value of the slot where it occurs."""
    hits = Counter(text.lower() for example in examples for text in example.values_of(slot))
    occurrences: Counter[str] = Counter()
    for example in examples:
        words = re.findall(r"\w+", example.text.lower())
        occurrences.update(" ".join(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words) - size + 1))
    phrases = [*hits, *(phrase for phrase, count in occurrences.items() if count > 1 and " " not in phrase)]
    return {each: _log_odds(hits[each], max(occurrences[each], hits[each]), PHRASE_RATE) for each in phrases}


def _log_odds(hits: int, trials: int, usual: float) -> float:
    """How far the counts move the odds from the usual rate."""
    return round(math.log((1 + hits / usual / PRIOR_TRIALS) / (1 + (trials - hits) / (1 - usual) / PRIOR_TRIALS)), 2)
