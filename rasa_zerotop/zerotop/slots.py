"""Finds slot values in passages, and what nests inside those values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rasa_zerotop.frame import Value
from rasa_zerotop.models.protocols import Floats, Passage, Query, Reader, Reading
from rasa_zerotop.schema import Schema, Slot
from rasa_zerotop.trace import is_tracing, record
from rasa_zerotop.wording import intent_label
from rasa_zerotop.zerotop.priors import is_listed, prior, question_for
from rasa_zerotop.zerotop.spans import chosen_spans, coverage, probabilities
from rasa_zerotop.zerotop.values import Normaliser
from rasa_zerotop.zerotop.vectors import Vectors, cosines

MAX_DEPTH = 4  # levels of slots
MAX_QUESTIONS = 16  # for one intent and one window
MIN_NESTED_LIKENESS = 0.05


@dataclass(frozen=True)
class Search:
    """Words of a message, and the slots to look for among them."""

    message: str
    offset: int  # of the passage in the message
    passage: Passage
    words: range
    slots: Sequence[Slot]
    path: tuple[str, ...]  # the intents and values that it is made under, for the trace
    asked: tuple[str, ...] = ()  # slots whose question the message follows
    within: tuple[Found, ...] = ()  # the values that these words are part of, outermost first

    def query(self, slot: Slot) -> Query:
        reading = Reading.PHRASE if self.within else Reading.ANSWER if slot.name in self.asked else Reading.MESSAGE
        return Query(self.passage, self.words, question_for(slot), reading)


@dataclass(frozen=True)
class Found:
    value: Value
    words: range
    search: Search


class SlotFinder:
    def __init__(self, schema: Schema, reader: Reader, vectors: Vectors) -> None:
        self._schema, self._reader, self._vectors = schema, reader, vectors
        self._normalise = Normaliser(vectors, schema.language)

    def find(self, searches: Sequence[Search]) -> list[list[Found]]:
        """Each search's values. A question that several searches share is asked once."""
        queries = list(
            dict.fromkeys(search.query(slot) for search in searches for slot in search.slots if search.words)
        )
        scores = dict(zip(queries, self._reader.score(queries), strict=True))
        return [self._decode(search, scores) if search.slots and search.words else [] for search in searches]

    def nest(self, parents: Sequence[Found]) -> list[Value]:
        """Each value with its parts or its nested intent, down to the greatest depth."""
        options = [(index, *option) for index, parent in enumerate(parents) for option in self._inner_searches(parent)]
        readings: dict[int, dict[str | None, list[Found]]] = {}
        for (index, intent, search), found in zip(options, self.find([search for *_, search in options]), strict=True):
            children = best_of_each([child for child in found if not _repeats_ancestor(child)], self._schema)
            if not search.slots or any(
                adds_meaning(child.value, parents[index].value, self._schema) for child in children
            ):
                readings.setdefault(index, {})[intent] = children
        chosen = {index: self._likeliest(parents[index].value, rivals) for index, rivals in readings.items()}
        children = [child for _, own in chosen.values() for child in own]
        nested = iter(self.nest(children) if children else ())
        values = [parent.value for parent in parents]
        for index, (intent, own) in chosen.items():
            values[index] = replace(values[index], intent=intent, children=tuple(next(nested) for _ in own))
        return values

    def _decode(self, search: Search, scores: dict[Query, Floats]) -> list[Found]:
        text, words = search.passage.text, search.passage.words[search.words.start : search.words.stop]
        queries = map(search.query, search.slots)
        odds = [
            scores[query] + prior(slot, text, words, query.reading)
            for slot, query in zip(search.slots, queries, strict=True)
        ]
        found, answers = [], []
        for span in chosen_spans(np.stack(odds), [text[start:end] for start, end in words], search.slots):
            slot, start, end = search.slots[span.slot], words[span.words[0]][0], words[span.words[-1]][1]
            place = search.offset + start, search.offset + end
            typed = search.message[slice(*place)]
            meaning = self._normalise(slot, typed)
            gloss = ", dropped as no value of this slot" if meaning is None else f" = {meaning}" * (meaning != typed)
            answers.append((slot.name, typed + gloss, span.confidence))
            if meaning is not None:
                value = Value(slot.name, *place, typed, meaning, round(span.confidence, 4))
                found.append(Found(value, search.words[span.words.start : span.words.stop], search))
        if is_tracing():
            _record(search, answers, np.stack(odds))
        return found

    def _inner_searches(self, parent: Found) -> list[tuple[str | None, Search]]:
        slot, within = self._schema.slots[parent.value.slot], (*parent.search.within, parent)
        options: list[tuple[str | None, list[Slot]]] = [(name, self._schema.slots_of(name)) for name in slot.intents]
        if slot.parts:
            options.append((None, [self._schema.slots[part] for part in slot.parts]))
        inner, path = replace(parent.search, words=parent.words, within=within), parent.search.path
        return [
            (intent, replace(inner, slots=slots, path=(*path, f'{intent or "parts"} in "{parent.value.text}"')))
            for intent, slots in options
            if len(within) < MAX_DEPTH
        ]

    def _likeliest(self, parent: Value, rivals: dict[str | None, list[Found]]) -> tuple[str | None, list[Found]]:
        nested = nestable_intents([intent for intent in rivals if intent], parent.text, self._schema, self._vectors)
        return (nested[0], rivals[nested[0]]) if nested else (None, rivals.get(None, []))


def adds_meaning(child: Value, parent: Value, schema: Schema) -> bool:
    """Whether a child says more than the plain value does. "Ada" as the name inside "Ada" does not."""
    inner, outer = schema.slots[child.slot], schema.slots[parent.slot]
    is_peer = inner.name == outer.name or not set(inner.intents).isdisjoint(outer.intents)
    if (child.start, child.end) == (parent.start, parent.end):
        return not is_peer and not is_listed(outer, parent.text)
    return inner.name != outer.name


def nestable_intents(intents: Sequence[str], phrase: str, schema: Schema, vectors: Vectors) -> list[str]:
    """Those of the intents that the phrase is at all like, the likeliest first."""
    if not intents:
        return []
    labels = vectors.kept([intent_label(name, schema.intents[name].description) for name in intents])
    likeness = labels @ vectors.fresh([phrase])[0] - vectors.unrelated
    return [intents[index] for index in np.argsort(-likeness) if likeness[index] >= MIN_NESTED_LIKENESS]


def shortlisted_slots(
    slots: list[Slot], message: Floats | str, vectors: Vectors, asked: tuple[str, ...] = ()
) -> list[Slot]:
    if len(slots) <= MAX_QUESTIONS:
        return slots
    vector = vectors.fresh([message]) if isinstance(message, str) else message
    relevance = cosines(vectors.of_slots(slots), vector) + [slot.name in asked for slot in slots]
    return [slots[index] for index in np.argsort(-relevance)[:MAX_QUESTIONS]]


def best_of_each(found: Sequence[Found], schema: Schema) -> list[Found]:
    """In text order, with only the surest value of a slot that takes one."""
    kept: dict[object, Found] = {}
    for each in sorted(found, key=lambda each: -each.value.confidence):
        kept.setdefault(each.value.start if schema.slots[each.value.slot].multiple else each.value.slot, each)
    return sorted(kept.values(), key=lambda each: each.value.start)


def _record(search: Search, answers: list[tuple[str, str, float]], odds: Floats) -> None:
    """An abstention's score is that of the word most likely to be in a value."""
    for slot, words in zip(search.slots, coverage(probabilities(odds)), strict=True):
        own: list[tuple[str | None, float]] = [(answer, score) for name, answer, score in answers if name == slot.name]
        for answer, score in own or [(None, float(words.max()))]:
            record(search.path, f"{slot.name}: {slot.question}", answer, score)


def _repeats_ancestor(child: Found) -> bool:
    """A slot that holds the same words inside itself says nothing new, and would never end on a cyclic schema."""
    return any((outer.value.slot, outer.words) == (child.value.slot, child.words) for outer in child.search.within)
