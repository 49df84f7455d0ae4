"""Text, schema and context in, Frame out."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from rasa_zerotop.errors import BotError
from rasa_zerotop.frame import FALLBACK, OUT_OF_SCOPE, Frame
from rasa_zerotop.models.loading import load_embedder, load_language_model, load_reader
from rasa_zerotop.models.threads import on_each_core
from rasa_zerotop.options import DEFAULT, Options
from rasa_zerotop.schema import Schema
from rasa_zerotop.wording import readable
from rasa_zerotop.zerotop.answers import Asking
from rasa_zerotop.zerotop.method import ZeroTOP

MAX_CHARACTERS = 5000
BATCH_MESSAGES = 16
WARM_UP = "a message to warm up with"


class Parser:
    def __init__(self, schema: Schema, options: Options) -> None:
        self.schema, self.options = schema, options
        embedder = load_embedder(options.embedder, options.device, options.quantize)
        reader = load_reader(options.reader, options.device, options.quantize)
        describer = load_language_model(options) if options.intent_step == "generated" else None
        self._method = ZeroTOP(schema, options, embedder, reader, describer)
        self._is_int8 = bool(embedder.build) and options.reader == DEFAULT and not describer
        self._escalation = None
        if options.method != "zerotop":
            from rasa_zerotop.cofcot.escalation import Escalation

            self._escalation = Escalation(schema, options, self._method)

    @classmethod
    def from_bot(cls, path: str | Path = ".", **options: Any) -> Parser:
        """The parser of the bot in this folder. Keywords override the options in its config.yml."""
        from rasa_zerotop.plugin.bot import Bot

        bot = Bot.at(Path(path))
        settings = bot.options(options)
        return cls(bot.schema_with_examples(settings), settings)

    def warm_up(self) -> None:
        """Makes the first message as quick as the rest."""
        self._method.warm_up()
        self._method.parse([WARM_UP])
        if self._escalation and not self.options.endpoint:
            self.parse(WARM_UP)

    def parse(
        self, text: str, requested_slot: str | None = None, form: str | None = None, *, intent: str | None = None
    ) -> Frame:
        """With `requested_slot`, parses as if a form had just asked for it. With `intent`, seeks only its slots."""
        return self._parse([text], self._asking(requested_slot, form), intent)[0]

    def parse_many(
        self, texts: Iterable[str], requested_slot: str | None = None, form: str | None = None
    ) -> Iterator[Frame]:
        """One frame for each text, in order. It reads the texts a batch at a time."""
        if isinstance(texts, str):
            raise TypeError("parse_many takes several texts. Use parse for one.")
        asking, remaining = self._asking(requested_slot, form), iter(texts)
        if self._escalation:  # each message has a deadline of its own
            return (self._parse([text], asking, None)[0] for text in remaining)
        batches = iter(lambda: list(islice(remaining, BATCH_MESSAGES)), [])
        opening = list(islice(batches, 2))
        # Torch spreads a batch over the cores itself, and one batch is not worth sharing out.
        each = on_each_core if len(opening) > 1 and self._is_int8 else map
        return chain.from_iterable(each(lambda batch: self._parse(batch, asking, None), chain(opening, batches)))

    def _parse(self, texts: Sequence[str], asking: Asking | None, intent: str | None) -> list[Frame]:
        start = time.monotonic()
        frames = {text: self._without_models(text) for text in texts}
        if pending := [text for text, frame in frames.items() if frame is None]:
            for draft in self._method.parse(pending, asking, intent):
                spent, escalation = time.monotonic() - start, self._escalation
                frames[draft.text] = escalation.revise(draft, asking, bool(intent), spent) if escalation else draft
        return [frame for text in texts if (frame := frames[text])]

    def _without_models(self, text: str) -> Frame | None:
        if len(text) > MAX_CHARACTERS:
            reason = f"The message has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}."
            return Frame(text, ((FALLBACK, 1.0),), error=reason)
        return None if readable(text).strip() else Frame(text, ((OUT_OF_SCOPE, 1.0),))

    def _asking(self, requested_slot: str | None, form: str | None) -> Asking | None:
        if requested_slot is None:
            if form is not None:
                raise BotError(f"The form {form!r} was given without a requested slot. Give both, or neither.")
            return None
        asking = self.schema.form_asking(requested_slot, form)
        return Asking(asking, asking.asks[requested_slot])
