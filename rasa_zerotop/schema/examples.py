"""Sharpens a schema with whatever NLU data the bot has."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from rasa_zerotop.frame import OUT_OF_SCOPE
from rasa_zerotop.schema.model import Intent, Schema, Slot
from rasa_zerotop.wording import MAX_SHOWN_EXAMPLES

MAX_EXAMPLES_PER_INTENT = 50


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


@dataclass(frozen=True)
class NluData:
    examples: list[Example] = field(default_factory=list)
    synonyms: dict[str, str] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)


def sharpened(schema: Schema, data: NluData) -> Schema:
    by_intent, typed = defaultdict(list), defaultdict(list)
    for example in data.examples:
        by_intent[example.intent].append(example)
        for annotation in example.annotations:
            typed[annotation.entity, annotation.role].append(annotation.text)
    intents = {OUT_OF_SCOPE: Intent(name=OUT_OF_SCOPE)} if OUT_OF_SCOPE in by_intent else {}
    return schema.copy(
        update={
            "intents": {
                name: _intent(each, by_intent[name], schema) for name, each in (schema.intents | intents).items()
            },
            "slots": {name: _slot(slot, typed[slot.entity, slot.role], data) for name, slot in schema.slots.items()},
        }
    )


def _intent(intent: Intent, examples: list[Example], schema: Schema) -> Intent:
    annotated = {(annotation.entity, annotation.role) for example in examples for annotation in example.annotations}
    slots = [name for name, slot in schema.slots.items() if (slot.entity, slot.role) in annotated]
    spread = examples[:: len(examples) // (MAX_EXAMPLES_PER_INTENT + 1) + 1]
    return intent.copy(
        update={
            "examples": (*intent.examples, *(example.text for example in spread)),
            "slots": tuple(dict.fromkeys([*intent.slots, *slots])),
        }
    )


def _slot(slot: Slot, typed: list[str], data: NluData) -> Slot:
    listed = {phrase.lower(): phrase for phrase in data.lookups.get(slot.entity, [])}
    own = {phrase.lower() for phrase in (*typed, *listed, *slot.known)}
    synonyms = {
        phrase.lower(): value for phrase, value in data.synonyms.items() if {phrase.lower(), value.lower()} & own
    }
    known = listed | synonyms
    if slot.values:
        known = {phrase: slot.known[value.lower()] for phrase, value in known.items() if value.lower() in slot.known}
    common = [text for text, _ in Counter([*typed, *listed.values()]).most_common(MAX_SHOWN_EXAMPLES)]
    return slot.copy(update={"examples": tuple(dict.fromkeys([*slot.examples, *common])), "known": known | slot.known})
