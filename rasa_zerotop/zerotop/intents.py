"""Ranks intents by how like their names, descriptions and examples a message is."""

from collections.abc import Mapping

import numpy as np

from rasa_zerotop.frame import OUT_OF_SCOPE, Ranking
from rasa_zerotop.models.protocols import Floats
from rasa_zerotop.schema import Intent, Schema
from rasa_zerotop.wording import intent_label
from rasa_zerotop.zerotop.vectors import Vectors

SHARPNESS = 20.0
OUT_OF_SCOPE_LIKENESS = 0.25

Likeness = dict[str, float]


class IntentRanker:
    def __init__(self, schema: Schema, vectors: Vectors) -> None:
        intents = [intent for intent in schema.intents.values() if intent.top_level]
        self._names = [intent.name for intent in intents]
        vectors.kept([text for intent in intents for text in _anchors(intent)])
        self._prototypes = np.array([_prototype(vectors.kept(_anchors(intent))) for intent in intents])

    def likeness(self, windows: Floats) -> Likeness:
        """How like each intent the message is, given the vectors of its windows."""
        scores = (self._prototypes @ windows.T).max(axis=1).tolist() if self._names else []
        likeness = dict(zip(self._names, scores, strict=True))
        return likeness | {OUT_OF_SCOPE: max(likeness.get(OUT_OF_SCOPE, 0), OUT_OF_SCOPE_LIKENESS)}


def ranked(likeness: Mapping[str, float]) -> Ranking:
    names, scores = list(likeness), SHARPNESS * np.fromiter(likeness.values(), float)
    confidences = np.exp(scores - np.logaddexp.reduce(scores)).round(4).tolist()
    return tuple((names[index], confidences[index]) for index in np.argsort(-scores, kind="stable").tolist())


def _anchors(intent: Intent) -> list[str]:
    return [intent_label(intent.name, intent.description), *intent.examples]


def _prototype(anchors: Floats) -> Floats:
    total = anchors.sum(axis=0)
    return total / np.linalg.norm(total)
