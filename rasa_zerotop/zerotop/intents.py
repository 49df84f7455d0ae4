"""Ranks intents by how like their names, descriptions, examples and questions a message is."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from rasa_zerotop.frame import OUT_OF_SCOPE, Ranking
from rasa_zerotop.models.protocols import Floats
from rasa_zerotop.schema import Intent, Schema
from rasa_zerotop.schema.conventions import CONVENTIONS, INFORM, means
from rasa_zerotop.wording import intent_label
from rasa_zerotop.zerotop.vectors import Vectors, cosines

SHARPNESS = 26.0  # fitted on the held-out domains
QUESTION_WEIGHT = 0.1
NEAREST_EXAMPLE_WEIGHT = 0.3
EXAMPLE_HANDICAP = 0.03  # an example is more like any message than a label is
CLOSE_MATCH = 0.16  # and a weak match with examples, as small talk has with any question, counts for less still
INFORM_HANDICAP = 0.04  # with no question asked, few messages are answers
NARROW_SCOPE, BROAD_BOT = 0.12, 50  # the fewer intents a bot has, the likelier a message is to mean none of them

Likeness = dict[str, float]  # 0 is unrelated


class IntentRanker:
    def __init__(self, schema: Schema, vectors: Vectors) -> None:
        intents = [intent for intent in schema.intents.values() if intent.top_level]
        self._out_of_scope = NARROW_SCOPE * max(1 - len(intents) / BROAD_BOT, 0)
        self._has_inform = any(means(intent.name, INFORM) for intent in intents)
        if not self._has_inform:  # then a bare value means none of the intents
            inform = CONVENTIONS[INFORM]
            intents.append(Intent(name=INFORM, description=inform.description, examples=tuple(inform.examples)))
        self._names = [intent.name for intent in intents]
        self._anchors = vectors.kept([text for intent in intents for text in _anchors(intent)])
        self._first_anchors = np.cumsum([0, *(len(_anchors(intent)) for intent in intents)])[:-1]
        self._prototypes = np.array(list(_prototypes(intents, schema, vectors)))
        self._has_examples = np.array([bool(intent.examples) for intent in intents])
        is_inform = np.array([means(name, INFORM) for name in self._names])
        self._floors = vectors.unrelated + EXAMPLE_HANDICAP * self._has_examples + INFORM_HANDICAP * is_inform

    def likeness(self, windows: Floats) -> Likeness:
        """How like each intent the message is, given the vectors of its windows."""
        typical = cosines(self._prototypes, windows)
        nearest = np.maximum.reduceat(cosines(self._anchors, windows), self._first_anchors)
        scores = typical + NEAREST_EXAMPLE_WEIGHT * (nearest - typical) - self._floors
        scores -= self._has_examples * np.maximum(CLOSE_MATCH - scores, 0)
        likeness = dict(zip(self._names, scores.tolist(), strict=True))
        bare_value = 0.0 if self._has_inform else likeness.pop(INFORM)
        return likeness | {OUT_OF_SCOPE: max(likeness.get(OUT_OF_SCOPE, 0.0), bare_value, self._out_of_scope)}


def ranked(likeness: Mapping[str, float]) -> Ranking:
    names, scores = list(likeness), SHARPNESS * np.fromiter(likeness.values(), float)
    confidences = np.exp(scores - np.logaddexp.reduce(scores)).round(4).tolist()
    return tuple((names[index], confidences[index]) for index in np.argsort(-scores, kind="stable").tolist())


def _anchors(intent: Intent) -> list[str]:
    return [intent_label(intent.name, intent.description), *intent.examples]


def _prototypes(intents: list[Intent], schema: Schema, vectors: Vectors) -> Iterator[Floats]:
    """One vector for each intent, from its label, its examples, and the questions that not every intent shares."""
    users = Counter(slot for intent in intents for slot in intent.slots)
    with_slots = sum(bool(intent.slots) for intent in intents)
    telling = [[slot for slot in schema.slots_of(each.name) if users[slot.name] < with_slots] for each in intents]
    vectors.of_slots([slot for slots in telling for slot in slots])  # in one batch
    for intent, slots in zip(intents, telling, strict=True):
        label, *examples = vectors.kept(_anchors(intent))
        total = label + sum(examples) / max(len(examples), 1) ** 0.5
        weight = QUESTION_WEIGHT / (2 if intent.description else 1)
        for slot, vector in zip(slots, vectors.of_slots(slots), strict=True):
            total = total + weight * vector / users[slot.name] ** 0.5
        yield total / np.linalg.norm(total)
