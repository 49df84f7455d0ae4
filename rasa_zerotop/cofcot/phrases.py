"""Steps 3 and 4: the key phrases of a text, and the slot of each."""

import math
import re
from collections.abc import Iterator

from rasa_zerotop.cofcot.templates import Prompts, lettered
from rasa_zerotop.cofcot.thought import Thought
from rasa_zerotop.frame import Value
from rasa_zerotop.models.protocols import LanguageModel, Sampling
from rasa_zerotop.schema import Schema, Slot
from rasa_zerotop.trace import record
from rasa_zerotop.wording import spoken
from rasa_zerotop.zerotop.priors import familiarity_of
from rasa_zerotop.zerotop.slots import shortlisted_slots
from rasa_zerotop.zerotop.values import Normaliser
from rasa_zerotop.zerotop.vectors import Vectors

MAX_PHRASES = 16
MAJORITY = 0.5
SMALL_MODEL_POWER = 0.1  # such a model gives even a right quotation little probability
LIST_SEPARATOR = re.compile(r"(?:,? (?:and|or) |, )(?:(?:an?|the|some) )?")

Span = tuple[int, int]
Phrases = dict[Span, dict[str, float]]  # each phrase's share of the vote, by the slots that it may fill


class PhraseFinder:
    def __init__(
        self, schema: Schema, model: LanguageModel, prompts: Prompts, sampling: Sampling, vectors: Vectors
    ) -> None:
        self._schema, self._model, self._render, self._sampling = schema, model, prompts.render, sampling
        self._vectors, self._normalise = vectors, Normaliser(vectors, schema.language)

    def values(self, thought: Thought, slots: list[Slot]) -> list[Value]:
        """Values that do not overlap, the surest winning, in text order."""
        slots = shortlisted_slots(slots, thought.text, self._vectors)
        phrases = self._key_phrases(thought, slots) if slots else {}
        kept: list[Value] = []
        for value in sorted(self._typed(thought, phrases, slots) if phrases else (), key=lambda each: -each.confidence):
            is_filled = not self._schema.slots[value.slot].multiple and any(each.slot == value.slot for each in kept)
            if not is_filled and all(each.end <= value.start or value.end <= each.start for each in kept):
                kept.append(value)
        return sorted(kept, key=lambda value: value.start)

    def _key_phrases(self, thought: Thought, slots: list[Slot]) -> Phrases:
        phrases: Phrases = {}
        for question, span, shares in (self._answered if self._model.is_small else self._listed)(thought, slots):
            confidence = self._confidence(max(shares.values()), 1)
            record((*thought.path, "key phrases"), question, thought.text[slice(*span)], confidence)
            if confidence > MAJORITY and len(phrases) < MAX_PHRASES:
                phrases.setdefault(span, {}).update(shares)
        return phrases

    def _listed(self, thought: Thought, slots: list[Slot]) -> Iterator[tuple[str, Span, dict[str, float]]]:
        prompt = self._render("key_phrases", **thought.known, slots=slots)
        for span, share in sorted(self._model.quote([prompt], thought.known["text"], self._sampling)[0].items()):
            yield "", span, {slot.name: share for slot in slots}

    def _answered(self, thought: Thought, slots: list[Slot]) -> Iterator[tuple[str, Span, dict[str, float]]]:
        """A small model cannot list phrases, but it can answer one question. It tends to repeat the question."""
        prompts = [self._render("key_phrase", **thought.known, slot=slot) for slot in slots]
        for slot, quotes in zip(slots, self._model.quote(prompts, thought.known["text"], self._sampling), strict=True):
            for span, share in quotes.items():
                for item in _items(thought.text, span) if _is_list(slot) else [span]:
                    odds = math.exp(familiarity_of(slot, thought.text[slice(*item)]))
                    yield slot.question, item, {slot.name: min(share * odds, 1)}

    def _typed(self, thought: Thought, phrases: Phrases, slots: list[Slot]) -> Iterator[Value]:
        """Each phrase as a value of each slot that enough of the vote gives it."""
        options = lettered([*map(self._option, slots), "other"])
        texts = [thought.known["text"][start:end] for start, end in phrases]
        prompts = [self._render("slot_type", **thought.known, phrase=text, options=options) for text in texts]
        votes = self._model.choose(prompts, len(options), self._sampling)
        for ((start, end), quoted), shares in zip(phrases.items(), votes, strict=True):
            typed, path = thought.text[start:end], (*thought.path, "slot types")
            for slot, share in zip(slots, shares.tolist(), strict=False):
                if confidence := round(self._confidence(quoted.get(slot.name, 0), share), 4):
                    record(path, f"{typed}:", slot.name, confidence)
                if confidence > MAJORITY and (meaning := self._normalise(slot, typed)) is not None:
                    yield Value(slot.name, thought.offset + start, thought.offset + end, typed, meaning, confidence)

    def _confidence(self, quoted: float, typed: float) -> float:
        return (quoted * typed) ** SMALL_MODEL_POWER if self._model.is_small else min(quoted, typed)

    def _option(self, slot: Slot) -> str:
        return spoken(slot.name) if self._model.is_small else f"{spoken(slot.name)}: {slot.question}"


def _is_list(slot: Slot) -> bool:
    return slot.multiple and all(len(example.split()) <= 3 for example in slot.examples)


def _items(text: str, span: Span) -> list[Span]:
    """The items of "tea, jam and a scone"."""
    edges = [span[0], *(edge for found in LIST_SEPARATOR.finditer(text, *span) for edge in found.span()), span[1]]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
