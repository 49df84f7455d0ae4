"""The ZeroTOP method, from messages to frames."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from rasa_zerotop.frame import Frame
from rasa_zerotop.models.protocols import Embedder, Floats, LanguageModel, Passage, Reader
from rasa_zerotop.options import Options
from rasa_zerotop.schema import Schema, Slot
from rasa_zerotop.wording import readable
from rasa_zerotop.zerotop.answers import STOCK_PHRASES, Asking, is_stock_phrase
from rasa_zerotop.zerotop.generated import described
from rasa_zerotop.zerotop.intents import IntentRanker, Likeness, ranked
from rasa_zerotop.zerotop.priors import question_for, takes_any_text
from rasa_zerotop.zerotop.slots import MAX_QUESTIONS, Found, Search, SlotFinder, best_of_each, shortlisted_slots
from rasa_zerotop.zerotop.vectors import vectors_of
from rasa_zerotop.zerotop.windows import windows

SLOT_EVIDENCE = 0.09  # the most that its values add to an intent, so one further behind is not worth its questions


@dataclass
class Message:
    """A message on its way to a frame."""

    text: str
    windows: list[tuple[int, Passage, Floats]]  # offset, words and vector
    likeness: Likeness
    asked: tuple[str, ...]
    found: dict[str, list[Found]] = field(default_factory=dict)  # by intent


class ZeroTOP:
    def __init__(
        self, schema: Schema, options: Options, embedder: Embedder, reader: Reader, describer: LanguageModel | None
    ) -> None:
        self._schema, self._options, self._reader, self._describer = schema, options, reader, describer
        self.vectors = vectors_of(embedder)
        self._ranker = IntentRanker(schema, self.vectors)
        self._finder = SlotFinder(schema, reader, self.vectors)

    def warm_up(self) -> None:
        """Computes all that depends only on the schema, which otherwise happens on first need."""
        schema = self._schema
        groups = [schema.slots_of(intent) for intent in schema.intents]
        groups += [Asking(form, ask).slots(schema) for form in schema.forms.values() for ask in form.asks.values()]
        self._reader.prepare([question_for(slot) for slots in (schema.slots.values(), *groups) for slot in slots])
        self.vectors.of_slots([slot for slots in groups if len(slots) > MAX_QUESTIONS for slot in slots])
        self.vectors.kept(list(schema.demonstrations))
        self.vectors.kept(STOCK_PHRASES if schema.forms else [])
        self.vectors.kept([phrase for slot in schema.slots.values() if slot.values for phrase in slot.known])

    def parse(self, texts: Sequence[str], asking: Asking | None = None, intent: str | None = None) -> list[Frame]:
        """Parses texts that are not blank. With `intent`, only their slots are sought."""
        messages = self._read(texts, asking.ask.slots if asking else ())
        if asking:
            self._weigh_as_answers(messages, asking)
        if intent:
            for message in messages:
                message.likeness = {intent: 1.0}
        wants_values = self._options.predict != "intents"
        if wants_values:
            self._search_beam(messages)
        rankings = [ranked(message.likeness) for message in messages]
        chosen = [m.found[ranking[0][0]] if wants_values else [] for m, ranking in zip(messages, rankings, strict=True)]
        values = iter(self._finder.nest([each for found in chosen for each in found]))
        return [
            Frame(message.text, ranking, tuple(islice(values, len(found))))
            for message, ranking, found in zip(messages, rankings, chosen, strict=True)
        ]

    def _read(self, texts: Sequence[str], asked: tuple[str, ...]) -> list[Message]:
        cut = [windows(readable(text)) for text in texts]
        pieces = [piece for own in cut for _, piece in own]
        meanings = [described(self._describer, piece) for piece in pieces] if self._describer else pieces
        read = zip(self._reader.read(pieces), self.vectors.fresh(meanings), strict=True)
        messages = []
        for text, own in zip(texts, cut, strict=True):
            parts = [(offset, *next(read)) for offset, _ in own]
            likeness = self._ranker.likeness(np.stack([vector for *_, vector in parts]))
            messages.append(Message(text, parts, likeness, asked))
        return messages

    def _weigh_as_answers(self, messages: list[Message], asking: Asking) -> None:
        slots = asking.slots(self._schema)
        answers = self._find([(message, asking.ask.answer_intent, slots) for message in messages])
        for message, found in zip(messages, answers, strict=True):
            if is_stock_phrase(message.windows[0][2], self.vectors):
                found = [
                    each for each in found if not takes_any_text(self._schema.slots[each.value.slot], each.value.text)
                ]
            message.likeness = asking.weighed(message.likeness, message.text, [each.value for each in found])
            message.found[asking.ask.answer_intent] = found

    def _search_beam(self, messages: list[Message]) -> None:
        """Reads the slots of the few best intents, and credits each with its surest value."""
        beam = []
        for message in messages:
            width = self._options.beam if len(message.windows) == 1 else 1  # a long message costs enough already
            best = sorted(message.likeness, key=message.likeness.__getitem__, reverse=True)[:width]
            close = [name for name in best if message.likeness[name] >= message.likeness[best[0]] - SLOT_EVIDENCE]
            beam += [(message, name) for name in close if name not in message.found]
        results = self._find([(message, name, self._schema.slots_of(name)) for message, name in beam])
        for (message, name), found in zip(beam, results, strict=True):
            message.found[name] = found
        for message in messages:
            for name in message.found.keys() & message.likeness.keys():
                surest = max((each.value.confidence for each in message.found[name]), default=0)
                message.likeness[name] += SLOT_EVIDENCE * surest

    def _find(self, wanted: list[tuple[Message, str, list[Slot]]]) -> list[list[Found]]:
        """For each message, its values for these slots of this intent."""
        searches = []
        for message, intent, slots in wanted:
            for offset, passage, vector in message.windows:
                words, chosen = range(len(passage.words)), shortlisted_slots(slots, vector, self.vectors, message.asked)
                searches.append(Search(message.text, offset, passage, words, chosen, (intent,), message.asked))
        results = iter(self._finder.find(searches))
        found = ([each for _ in message.windows for each in next(results)] for message, *_ in wanted)
        return [best_of_each(own, self._schema) for own in found]
