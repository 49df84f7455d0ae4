"""Works out each slot from the questions file and, where that is silent, from the domain."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rasa_zerotop.schema.facts import Facts, Mapping
from rasa_zerotop.schema.model import Slot
from rasa_zerotop.schema.questions import Questions, SlotEntry
from rasa_zerotop.wording import default_question

KINDS: dict[str, Literal["number", "boolean"]] = {"float": "number", "bool": "boolean"}


@dataclass(frozen=True)
class Origin:
    """The entity that a slot is reported as, and the domain slot that it fills."""

    entity: str
    role: str | None = None
    group: str | None = None
    domain_slot: str | None = None


def resolve_slots(facts: Facts, questions: Questions) -> dict[str, Slot]:
    origins = dict(_filled_by_entities(facts, questions))
    for entity in facts.entities:
        plain = [name for name, origin in origins.items() if replace(origin, domain_slot=None) == Origin(entity)]
        if entity in questions.slots and entity not in origins and len(plain) == 1 and plain[0] not in questions.slots:
            origins[entity] = origins.pop(plain[0])
        for role in facts.roles.get(entity, ()):
            is_taken = any((origin.entity, origin.role) == (entity, role) for origin in origins.values())
            if not is_taken and role not in questions.slots:
                origins.setdefault(f"{entity}_{role}", Origin(entity, role))
        if entity in mentioned(questions) or all(origin.entity != entity for origin in origins.values()):
            origins.setdefault(entity, Origin(entity))
    for name in nested_only(facts, questions):
        origins.setdefault(name, Origin(name))
    entries = {name: questions.slots.get(name, SlotEntry()) for name in origins}
    return {
        name: _slot(name, entries[name], origin, facts)
        for name, origin in origins.items()
        if entries[name].extract is not False
        and (origin.entity not in facts.foreign_entities or name in questions.slots)
    }


def nested_only(facts: Facts, questions: Questions) -> list[str]:
    """Slots that the questions file defines, and uses as parts or in intents that the domain lacks."""
    parts = [part for slot in questions.slots.values() for part in slot.slots]
    inner = [
        slot for name, entry in questions.intents.items() if name not in facts.intents for slot in entry.slots or ()
    ]
    nestable = {intent for slot in questions.slots.values() for intent in slot.intents}
    inner += [
        slot for name in sorted(nestable & questions.intents.keys()) for slot in questions.intents[name].slots or ()
    ]
    return [name for name in dict.fromkeys(parts + inner) if name in questions.slots and name not in facts.entities]


def mentioned(questions: Questions) -> set[str]:
    lists = [entry.slots or [] for entry in questions.intents.values()] + [
        entry.slots for entry in questions.slots.values()
    ]
    return set(questions.slots).union(*lists)


def asked_in_response(facts: Facts, slot: str, forms: list[str]) -> str | None:
    names = [*(f"utter_ask_{form}_{slot}" for form in forms), f"utter_ask_{slot}"]
    return next((facts.responses[name] for name in names if name in facts.responses), None)


def _filled_by_entities(facts: Facts, questions: Questions) -> Iterator[tuple[str, Origin]]:
    for name, slot in facts.slots.items():
        entry = questions.slots.get(name)
        mappings = [mapping for mapping in slot.mappings if mapping.entity]
        mappings.sort(key=lambda mapping: mapping.entity in facts.foreign_entities)
        if entry and entry.entity:
            mappings = [m for m in mappings if m.entity == entry.entity] or [Mapping("from_entity", entry.entity)]
        if mappings:
            yield name, Origin(str(mappings[0].entity), mappings[0].role, mappings[0].group, name)


def _slot(name: str, entry: SlotEntry, origin: Origin, facts: Facts) -> Slot:
    filled = facts.slots.get(origin.domain_slot or "")
    slot_type = filled.type if filled else "text"
    values = tuple(entry.values) or (filled.values if filled else ())
    synonyms = [*((value, []) for value in values), *entry.synonyms.items(), *entry.values.items()]
    asked = asked_in_response(facts, origin.domain_slot or name, list(facts.forms))
    return Slot(
        name=name,
        question=entry.question or asked or default_question(name),
        examples=tuple(entry.examples),
        known={phrase.lower(): value for value, phrases in synonyms for phrase in (value, *phrases)},
        values=values,
        kind=KINDS.get(slot_type, "text"),
        multiple=(slot_type == "list" or origin.entity in facts.groups) if entry.multiple is None else entry.multiple,
        intents=tuple(entry.intents),
        parts=tuple(entry.slots),
        entity=entry.entity or origin.entity,
        role=origin.role,
        group=origin.group,
    )
