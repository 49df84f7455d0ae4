"""An embedder that remembers the schema's texts, and never users' messages."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from rasa_zerotop.errors import BotError
from rasa_zerotop.models.cache import cached
from rasa_zerotop.models.protocols import Embedder, Floats
from rasa_zerotop.schema import Slot
from rasa_zerotop.wording import readable, slot_prompt

WORTH_STORING = 32  # texts


class Vectors:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self.unrelated = embedder.unrelated
        self._kept: dict[str, Floats] = {}

    def fresh(self, texts: Sequence[str]) -> Floats:
        return self._embedder.embed([readable(text) for text in texts])

    def kept(self, texts: Sequence[str]) -> Floats:
        if new := [text for text in dict.fromkeys(texts) if text not in self._kept]:
            self._kept.update(
                zip(new, self._stored(new) if len(new) >= WORTH_STORING else self.fresh(new), strict=True)
            )
        return np.array([self._kept[text] for text in texts])

    def of_slots(self, slots: Sequence[Slot]) -> Floats:
        return self.kept([slot_prompt(slot.name, slot.question, slot.examples or slot.values) for slot in slots])

    def _stored(self, texts: list[str]) -> Floats:
        if self._embedder.build:
            with suppress(BotError):  # a read-only cache only costs time
                key = json.dumps([self._embedder.build, *map(readable, texts)]).encode()
                return np.load(
                    cached("vectors", [key], lambda folder: np.save(folder / "all.npy", self.fresh(texts))) / "all.npy"
                )
        return self.fresh(texts)


@cache
def vectors_of(embedder: Embedder) -> Vectors:
    """Parsers share them, so that after an edit only the new wording is embedded."""
    return Vectors(embedder)


def cosines(rows: Floats, message: Floats) -> Floats:
    """How like each row a vector is, or the closest of several."""
    # einsum keeps to one thread. The threads of a matrix product would go on spinning on the models' cores.
    return np.einsum("rd,wd->rw", rows, np.atleast_2d(message)).max(axis=1)
