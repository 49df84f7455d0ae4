"""Writes a Frame in Rasa's message format."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rasa_zerotop.frame import Frame, Value
from rasa_zerotop.plugin.bot import COMPONENT
from rasa_zerotop.schema import Schema

RANKING_LENGTH = 10

Json = dict[str, Any]


def rasa_message(frame: Frame, schema: Schema, earlier_entities: Sequence[Json] = ()) -> Json:
    ranking = [{"name": name, "confidence": confidence} for name, confidence in frame.ranking[:RANKING_LENGTH]]
    ours = [
        entity | {"extractor": COMPONENT}
        for entity in _top_level(frame.values, schema)
        if not any(_repeats(entity, earlier) for earlier in earlier_entities)
    ]
    message = {
        "text": frame.text,
        "intent": dict(ranking[0]),
        "intent_ranking": ranking,
        "entities": sorted([*earlier_entities, *ours], key=lambda entity: entity.get("start", 0)),
        "parsed_by": frame.parsed_by,
        "logic_form": frame.logic_form,
    }
    return message | {"parse_error": frame.error} if frame.error else message


def _top_level(values: Sequence[Value], schema: Schema) -> Iterator[Json]:
    """Each value, and those of its descendants that the domain asks for by a role or by groups."""
    seen: Counter[str] = Counter()
    for value in values:
        yield _entity(value, schema)
        for parent, child in value.descendants():
            entity = _entity(child, schema)
            roles = [role for role in schema.roles.get(entity["entity"], ()) if role == parent.slot]
            groups = schema.groups.get(entity["entity"], ())[seen[value.slot] :]
            if wanted := {key: options[0] for key, options in (("role", roles), ("group", groups)) if options}:
                yield entity | wanted
        seen[value.slot] += 1


def _entity(value: Value, schema: Schema) -> Json:
    slot = schema.slots[value.slot]
    children = [_entity(child, schema) for child in value.children]
    optional = {"role": slot.role, "group": slot.group, "intent": value.intent, "entities": children}
    return {
        "entity": slot.entity,
        "start": value.start,
        "end": value.end,
        "value": value.value,
        "confidence_entity": value.confidence,
        **{key: content for key, content in optional.items() if content},
    }


def _repeats(entity: Json, earlier: Json) -> bool:
    overlaps = entity["start"] < earlier.get("end", 0) and earlier.get("start", 0) < entity["end"]
    return overlaps and entity["entity"] == earlier["entity"]
