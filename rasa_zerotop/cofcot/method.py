"""The CoF-CoT method. The model only ever picks among options and quotes the message, and code builds the tree."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_zerotop.cofcot.demonstrations import nearest_demonstrations
from rasa_zerotop.cofcot.phrases import PhraseFinder
from rasa_zerotop.cofcot.structure import CHECKS, dependency_parser
from rasa_zerotop.cofcot.templates import Prompts, inert, lettered
from rasa_zerotop.cofcot.thought import Thought
from rasa_zerotop.frame import Frame, Ranking, Value
from rasa_zerotop.models.protocols import LanguageModel, Sampling
from rasa_zerotop.options import Options
from rasa_zerotop.schema import Schema
from rasa_zerotop.trace import record
from rasa_zerotop.wording import spoken
from rasa_zerotop.zerotop.slots import MAX_DEPTH, adds_meaning, nestable_intents
from rasa_zerotop.zerotop.vectors import Vectors

STRUCTURE_TOKENS = 160


class CoFCoT:
    def __init__(self, schema: Schema, options: Options, model: LanguageModel, vectors: Vectors) -> None:
        self._schema, self._options, self._model, self._vectors = schema, options, model, vectors
        self._prompts, self._sampling = Prompts(schema.prompts), Sampling(options.samples, options.temperature)
        self._finder = PhraseFinder(schema, model, self._prompts, self._sampling, vectors)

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
        shares = self._model.choose([prompt], len(options), self._sampling)[0].tolist()
        for name, share in zip([*candidates, *otherwise], shares, strict=True):
            record((*thought.path, "intent"), "", name, share)
        return shares

    def frame(self, thought: Thought, ranking: Ranking) -> Frame:
        """Steps 3 to 5, for the first intent of the ranking."""
        intent = ranking[0][0]
        slots = self._schema.slots_of(intent) if self._options.predict != "intents" else []
        thought = thought.knowing(intent=self._schema.meaning_of(intent))
        values = tuple(self._nested(thought, value, ()) for value in self._finder.values(thought, slots))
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
        children = [
            each for each in self._finder.values(thought, slots) if (each.slot, each.start, each.end) not in seen
        ]
        if slots and not any(adds_meaning(child, value, self._schema) for child in children):
            return value
        return replace(
            value, intent=intent, children=tuple(self._nested(thought, each, (*above, value)) for each in children)
        )
