"""Ranks intents by how like their names, descriptions, examples and questions a message is."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from rasa_zerotop.frame import OUT_OF_SCOPE, Ranking
from rasa_zerotop.models.protocols import Floats
from rasa_zerotop.schema import Intent, Schema
from rasa_zerotop.schema.conventions import CONVENTIONS, INFORM, means
from rasa_zerotop.wording import intent_label
from rasa_zerotop.zerotop.vectors import Vectors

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
            intents.append(
                Intent(name=INFORM, description=CONVENTIONS[INFORM].description, examples=CONVENTIONS[INFORM].examples)
            )
        self._names = [intent.name for intent in intents]
        anchors = [[intent_label(intent.name, intent.description), *intent.examples] for intent in intents]
        self._anchors = vectors.kept([text for own in anchors for text in own])
        self._starts = np.cumsum([0, *map(len, anchors)])[:-1]
        users = Counter(slot for intent in intents for slot in intent.slots)
        with_slots = sum(bool(intent.slots) for intent in intents)
        telling = [[slot for slot in schema.slots_of(each.name) if users[slot.name] < with_slots] for each in intents]
        vectors.of_slots([slot for slots in telling for slot in slots])
        prototypes = []
        for intent, slots, (label, *examples) in zip(intents, telling, map(vectors.kept, anchors), strict=True):
            total = label + sum(examples) / max(len(examples), 1) ** 0.5
            # The questions that not every intent shares help to describe it, above all if it has only a name.
            weight = QUESTION_WEIGHT / (2 if intent.description else 1)
            for slot, vector in zip(slots, vectors.of_slots(slots), strict=True):
                total = total + weight * vector / users[slot.name] ** 0.5
            prototypes.append(total / np.linalg.norm(total))
        self._has_examples = np.array([bool(intent.examples) for intent in intents])
        self._prototypes = np.array(prototypes)
        self._floors = np.array(
            [
                vectors.unrelated + EXAMPLE_HANDICAP * bool(each.examples) + INFORM_HANDICAP * means(each.name, INFORM)
                for each in intents
            ]
        )

    def likeness(self, windows: Floats) -> Likeness:
        """How like each intent the message is, given the vectors of its windows."""
        # einsum keeps to one thread. The threads of a matrix product would go on spinning on the models' cores.
        typical, nearest = (
            np.einsum("id,wd->iw", rows, windows).max(axis=1) for rows in (self._prototypes, self._anchors)
        )
        scores = (
            typical + NEAREST_EXAMPLE_WEIGHT * (np.maximum.reduceat(nearest, self._starts) - typical) - self._floors
        )
        scores -= self._has_examples * np.maximum(CLOSE_MATCH - scores, 0)
        likeness = dict(zip(self._names, scores.tolist(), strict=True))
        bare_value = 0.0 if self._has_inform else likeness.pop(INFORM)
        return likeness | {OUT_OF_SCOPE: max(likeness.get(OUT_OF_SCOPE, 0.0), bare_value, self._out_of_scope)}


def ranked(likeness: Mapping[str, float]) -> Ranking:
    names, scores = list(likeness), SHARPNESS * np.fromiter(likeness.values(), float)
    confidences = np.exp(scores - np.logaddexp.reduce(scores)).round(4).tolist()
    return tuple((names[index], confidences[index]) for index in np.argsort(-scores, kind="stable").tolist())
