"""Joins what exists (the domain) with what it means (the questions file)."""

from rasa_zerotop.errors import BotError
from rasa_zerotop.frame import FALLBACK, OUT_OF_SCOPE
from rasa_zerotop.schema.conventions import INFORM, convention_for, means
from rasa_zerotop.schema.facts import Facts, Mapping
from rasa_zerotop.schema.faults import faults
from rasa_zerotop.schema.model import Ask, Form, Intent, Schema, Slot
from rasa_zerotop.schema.questions import IntentEntry, Questions
from rasa_zerotop.schema.slots import asked_in_response, resolve_slots
from rasa_zerotop.schema.validation import Locate
from rasa_zerotop.wording import spoken

CONTROL_INTENTS = {"restart", "back", "session_start", FALLBACK, OUT_OF_SCOPE}


def build_schema(facts: Facts, questions: Questions, locate: Locate) -> Schema:
    slots = resolve_slots(facts, questions)
    if found := [f"{locate(key)}: {cause}" for key, cause in faults(facts, questions, slots)]:
        raise BotError(*found)
    slots = {name: slot.copy(update={"parts": _among(slot.parts, slots)}) for name, slot in slots.items()}
    names = dict.fromkeys([*facts.intents, *questions.intents])
    informs = [intent for intent in facts.intents if means(intent, INFORM)]
    return Schema(
        language=facts.language,
        intents={name: _intent(name, facts, questions, slots) for name in names if name not in CONTROL_INTENTS},
        slots=slots,
        forms={name: _form(name, facts, questions, slots, informs) for name in facts.forms},
        roles=facts.roles,
        groups=facts.groups,
    )


def _intent(name: str, facts: Facts, questions: Questions, slots: dict[str, Slot]) -> Intent:
    entry, convention = questions.intents.get(name, IntentEntry()), convention_for(name)
    retrieved = [spoken(key.partition("/")[2]) for key in facts.responses if key.startswith(f"utter_{name}/")]
    own = (
        _implied_slots(name, facts, slots, takes_any=not convention and not retrieved)
        if entry.slots is None
        else entry.slots
    )
    return Intent(
        name=name,
        description=entry.description or (convention.description if convention else None),
        topic=entry.topic,
        examples=(*retrieved, *(convention.examples if convention else ())),
        slots=_among((*own, *entry.questions), slots),
        questions=entry.questions,
        top_level=entry.predict and name in facts.intents,
    )


def _implied_slots(intent: str, facts: Facts, slots: dict[str, Slot], takes_any: bool) -> list[str]:
    if intent not in facts.intents:
        return []
    started = [slot for form in facts.forms.values() if intent in form.triggers for slot in form.slots]
    implied = [
        ours
        for name, slot in facts.slots.items()
        for mapping in slot.mappings
        if _accepts(mapping, intent) and (mapping.intents or name in started)
        for ours in _filling(name, mapping, slots)
    ]
    if means(intent, INFORM) or (takes_any and not implied and not started):
        parts = {part for slot in slots.values() for part in slot.parts}
        return [name for name, slot in slots.items() if slot.entity in facts.entities and name not in parts]
    return implied


def _form(name: str, facts: Facts, questions: Questions, slots: dict[str, Slot], informs: list[str]) -> Form:
    form, asks = facts.forms[name], {}
    for slot in form.slots:
        mappings = [mapping for mapping in facts.slots[slot].mappings if mapping.applies(name, slot)]
        ours = _among(tuple(each for mapping in mappings for each in _filling(slot, mapping, slots)), slots)
        plain = [mapping for mapping in mappings if mapping.type in ("from_entity", "from_text")]
        # The answer takes the first intent under which Rasa would fill the slot.
        named = [intent for mapping in plain for intent in mapping.intents if intent in facts.intents]
        usable = [
            intent
            for intent in (*informs, OUT_OF_SCOPE, *named, *form.triggers)
            if intent not in form.ignored_intents and (not plain or any(_accepts(mapping, intent) for mapping in plain))
        ]
        is_worded = any(each in questions.slots and questions.slots[each].question for each in ours)
        asks[slot] = Ask(
            slots=ours,
            question=None if is_worded else asked_in_response(facts, slot, [name]),
            answer_intent=usable[0] if usable else OUT_OF_SCOPE,
            free_text=any(m.type in ("from_text", "custom") for m in mappings) or (bool(plain) and not ours),
            expected_intents=tuple(i for mapping in mappings if mapping.type == "from_intent" for i in mapping.intents),
        )
    return Form(asks=asks, triggers=form.triggers)


def _filling(domain_slot: str, mapping: Mapping, slots: dict[str, Slot]) -> list[str]:
    """The slot of ours whose values the mapping takes, if there is one."""
    wanted = (mapping.entity, mapping.role, mapping.group)
    names = [name for name, slot in slots.items() if (slot.entity, slot.role, slot.group) == wanted]
    return [domain_slot] if domain_slot in names else names[:1]


def _accepts(mapping: Mapping, intent: str) -> bool:
    return intent in mapping.intents if mapping.intents else intent not in mapping.not_intents


def _among(names: tuple[str, ...], slots: dict[str, Slot]) -> tuple[str, ...]:
    return tuple(name for name in dict.fromkeys(names) if name in slots)
