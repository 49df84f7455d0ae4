"""Names in the questions file that do not fit the domain."""

from collections.abc import Iterator

from rasa_zerotop.errors import unknown
from rasa_zerotop.schema.facts import Facts
from rasa_zerotop.schema.model import Slot
from rasa_zerotop.schema.questions import Questions
from rasa_zerotop.schema.slots import nested_only
from rasa_zerotop.schema.validation import Key


def faults(facts: Facts, questions: Questions, slots: dict[str, Slot]) -> Iterator[tuple[Key, str]]:
    known = {*facts.slots, *facts.entities, *nested_only(facts, questions)}
    nestable = {intent for entry in questions.slots.values() for intent in entry.intents}
    for name, intent in questions.intents.items():
        if name not in facts.intents and name not in nestable:
            fix = "A new intent goes in the domain, or in a slot's `intents`."
            yield ("intents", name), f"{unknown('intent', name, facts.intents)} {fix}"
        for key, listed in (("slots", intent.slots or []), ("questions", intent.questions)):
            for slot in listed:
                if slot not in known and slot not in questions.slots:
                    yield ("intents", name, key), unknown("slot", slot, known)
                elif slot in facts.slots and slot not in slots and not _has_entity(slot, facts):
                    fix = "Give it a from_entity mapping in the domain, or take it off this list."
                    yield ("intents", name, key), f"no entity fills the slot {slot!r}. {fix}"
    for name, entry in questions.slots.items():
        if name not in known:
            fix = "A new slot goes in the domain, unless it only occurs nested."
            yield ("slots", name), f"{unknown('slot', name, known)} {fix}"
        for part in (part for part in entry.slots if part not in known):
            yield ("slots", name, "slots"), f"{unknown('slot', part, known)} A new part needs a question under `slots`."
        for inner in (inner for inner in entry.intents if inner not in (*facts.intents, *questions.intents)):
            yield ("slots", name, "intents"), unknown("intent", inner, [*facts.intents, *questions.intents])
        if entry.entity and entry.entity not in facts.entities:
            yield ("slots", name, "entity"), unknown("entity", entry.entity, facts.entities)
        allowed = [value.lower() for value in slots[name].values] if name in slots else []
        for value in (value for value in entry.synonyms if allowed and value.lower() not in allowed):
            yield ("slots", name, "synonyms", value), unknown("value", value, slots[name].values)


def _has_entity(slot: str, facts: Facts) -> bool:
    return slot in facts.entities or any(mapping.entity for mapping in facts.slots[slot].mappings)
