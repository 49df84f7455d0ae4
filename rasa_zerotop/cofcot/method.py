"""The CoF-CoT method. The model only ever picks among options and quotes the message, and code builds the tree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rasa_zerotop.cofcot.demonstrations import nearest_demonstrations
from rasa_zerotop.cofcot.structure import CHECKS, dependency_parser
from rasa_zerotop.cofcot.templates import Prompts, inert, lettered
from rasa_zerotop.frame import Frame, Ranking, Value
from rasa_zerotop.models.protocols import LanguageModel, Sampling
from rasa_zerotop.options import Options
from rasa_zerotop.schema import Schema, Slot
from rasa_zerotop.trace import record
from rasa_zerotop.wording import spoken
from rasa_zerotop.zerotop.slots import MAX_DEPTH, adds_meaning, nestable_intents, shortlisted_slots
from rasa_zerotop.zerotop.values import Normaliser
from rasa_zerotop.zerotop.vectors import Vectors

STRUCTURE_TOKENS = 160
MAX_PHRASES = 16
MAJORITY = 0.5
SMALL_MODEL_POWER = 1 / 9  # such a model gives even a right quotation little probability
LIST_SEPARATOR = re.compile(r"(?:,? (?:and|or) |, )(?:(?:an?|the|some) )?")

Span = tuple[int, int]


@dataclass(frozen=True)
class Thought:
    """What the steps so far have found out about a message, or about a value in it."""

    text: str
    offset: int
    known: dict[str, Any]  # for the prompts
    path: tuple[str, ...] = ("CoF-CoT",)

    def knowing(self, **more: Any) -> "Thought":
        return replace(self, known=self.known | more)


class CoFCoT:
    def __init__(self, schema: Schema, options: Options, model: LanguageModel, vectors: Vectors) -> None:
        self._schema, self._options, self._model, self._vectors = schema, options, model, vectors
        self._prompts, self._sampling = Prompts(schema.prompts), Sampling(options.samples, options.temperature)
        self._normalise = Normaliser(vectors, schema.language)

    def begin(self, text: str, topic: str | None) -> Thought:
        """Step 1."""
        examples = nearest_demonstrations(text, self._schema, self._vectors)
        thought = Thought(text, 0, {"text": inert(text), "topic": topic, "examples": examples})
        if topic:
            record(thought.path, "topic", topic)
        return thought.knowing(structure=self._structure(thought))

    def intent_shares(self, thought: Thought, candidates: Sequence[str], otherwise: Sequence[str] = ()) -> list[float]:
        """Step 2: each candidate's share of the vote."""
        options = [*map(self._schema.meaning_of, candidates), *otherwise]
        prompt = self._prompts.render("intent", **thought.known, options=lettered(options))
        shares = self._model.choose([prompt], [len(options)], self._sampling)[0].tolist()
        for name, share in zip([*candidates, *otherwise], shares, strict=True):
            record((*thought.path, "intent"), "", name, share)
        return shares

    def frame(self, thought: Thought, ranking: Ranking) -> Frame:
        """Steps 3 to 5, for the first intent of the ranking."""
        intent = ranking[0][0]
        slots = self._schema.slots_of(intent) if self._options.predict != "intents" else []
        thought = thought.knowing(intent=self._schema.meaning_of(intent))
        values = tuple(self._nested(thought, value, ()) for value in self._values(thought, slots))
        return Frame(thought.text, ranking, values, "cof_cot")

    def _structure(self, thought: Thought) -> str | None:
        kind = self._options.structure_in_use
        if kind in CHECKS:
            written = CHECKS[kind](self._model.write(self._prompts.render(kind, **thought.known), STRUCTURE_TOKENS))
            record(thought.path, kind, written)
            if written:
                return written
        if kind == "none":
            return None
        parse = dependency_parser(self._options.spacy_model)(thought.known["text"])
        record(thought.path, "dependency", parse)
        return parse

    def _values(self, thought: Thought, slots: list[Slot]) -> list[Value]:
        """Values that do not overlap, the surest winning, in text order."""
        slots = shortlisted_slots(slots, thought.text, self._vectors)
        phrases = self._key_phrases(thought, slots) if slots else {}
        kept: list[Value] = []
        for value in sorted(self._typed(thought, phrases) if phrases else (), key=lambda value: -value.confidence):
            rivals = (each for each in kept if each.start < value.end and value.start < each.end)
            is_filled = not self._schema.slots[value.slot].multiple and any(each.slot == value.slot for each in kept)
            if not is_filled and not any(rivals):
                kept.append(value)
        return sorted(kept, key=lambda value: value.start)

    def _key_phrases(self, thought: Thought, slots: list[Slot]) -> dict[Span, list[tuple[Slot, float]]]:
        """Step 3: each phrase, with the slots that it may fill and its support."""
        text, render = thought.known["text"], self._prompts.render
        if self._model.is_small:  # it cannot list phrases, but it can answer one question
            groups, prompts = (
                [[slot] for slot in slots],
                [render("key_phrase", **thought.known, slot=slot) for slot in slots],
            )
        else:
            groups, prompts = [slots], [render("key_phrases", **thought.known, slots=slots)]
        phrases: dict[Span, list[tuple[Slot, float]]] = {}
        for group, quotes in zip(groups, self._model.quote(prompts, text, self._sampling), strict=True):
            for span, share in quotes.items():
                record(
                    (*thought.path, "key phrases"),
                    group[0].question * (len(groups) > 1),
                    text[slice(*span)],
                    self._confidence(share, 1),
                )
                if self._confidence(share, 1) > MAJORITY:
                    for item in _items(text, span) if self._model.is_small and _is_list(group[0]) else [span]:
                        phrases.setdefault(item, []).extend((slot, share) for slot in group)
        return dict(list(phrases.items())[:MAX_PHRASES])

    def _typed(self, thought: Thought, phrases: dict[Span, list[tuple[Slot, float]]]) -> Iterator[Value]:
        """Step 4: each phrase as a value of each slot that enough of the vote gives it."""
        options = [[*(self._option(slot) for slot, _ in claims), "none of these"] for claims in phrases.values()]
        prompts = [
            self._prompts.render(
                "slot_type", **thought.known, phrase=thought.known["text"][start:end], options=lettered(own)
            )
            for (start, end), own in zip(phrases, options, strict=True)
        ]
        votes = self._model.choose(prompts, [len(own) for own in options], self._sampling)
        for ((start, end), claims), shares in zip(phrases.items(), votes, strict=True):
            typed = thought.text[start:end]
            for (slot, quoted), share in zip(claims, shares.tolist(), strict=False):
                confidence = round(self._confidence(quoted, share), 4)
                meaning = self._normalise(slot, typed) if confidence > MAJORITY else None
                if share:
                    record(
                        (*thought.path, "slot types"),
                        f"{typed}:",
                        slot.name if meaning is not None else None,
                        confidence,
                    )
                if meaning is not None:
                    yield Value(slot.name, thought.offset + start, thought.offset + end, typed, meaning, confidence)

    def _nested(self, outer: Thought, value: Value, above: tuple[Value, ...]) -> Value:
        """The value with its nested intent or its parts: steps 2 to 4 again, on its own words."""
        slot = self._schema.slots[value.slot]
        if len(above) + 1 >= MAX_DEPTH or not (slot.intents or slot.parts):
            return value
        thought = Thought(
            value.text,
            value.start,
            outer.known | {"text": inert(value.text), "structure": None},
            (*outer.path, f'in "{value.text}"'),
        )
        intent, slots = None, [self._schema.slots[part] for part in slot.parts]
        if candidates := nestable_intents(slot.intents, value.text, self._schema, self._vectors)[
            : self._options.shortlist
        ]:
            shares = self.intent_shares(thought, candidates, [f"just name the {spoken(slot.name)}"])
            if (best := shares.index(max(shares))) < len(candidates):
                intent, slots = candidates[best], self._schema.slots_of(candidates[best])
                thought = thought.knowing(intent=self._schema.meaning_of(intent))
        seen = {(each.slot, each.start, each.end) for each in (*above, value)}
        children = [each for each in self._values(thought, slots) if (each.slot, each.start, each.end) not in seen]
        if slots and not any(adds_meaning(child, value, self._schema) for child in children):
            return value
        return replace(
            value, intent=intent, children=tuple(self._nested(thought, each, (*above, value)) for each in children)
        )

    def _confidence(self, quoted: float, typed: float) -> float:
        return (quoted * typed) ** SMALL_MODEL_POWER if self._model.is_small else min(quoted, typed)

    def _option(self, slot: Slot) -> str:
        name, examples = spoken(slot.name), slot.examples or slot.values
        shown = f"{name}, like {examples[0]}" if examples else name
        return shown if self._model.is_small else f"{shown} ({slot.question})"


def _is_list(slot: Slot) -> bool:
    return slot.multiple and all(len(example.split()) <= 3 for example in slot.examples)


def _items(text: str, span: Span) -> list[Span]:
    """The items of "tea, jam and a scone"."""
    edges = [span[0], *(edge for found in LIST_SEPARATOR.finditer(text, *span) for edge in found.span()), span[1]]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
