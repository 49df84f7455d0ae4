"""Decides whether a message answers the question that a form has just asked, or interrupts it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_zerotop.frame import OUT_OF_SCOPE, Value
from rasa_zerotop.models.protocols import Floats
from rasa_zerotop.schema import Ask, Form, Schema, Slot
from rasa_zerotop.schema.conventions import CONVENTIONS, INFORM, means, opening
from rasa_zerotop.zerotop.intents import Likeness
from rasa_zerotop.zerotop.vectors import Vectors, cosines

# An answer competes with the intents as if it were this like the message.
REQUESTED_VALUE = 0.22
OTHER_VALUE = 0.07
WHOLLY_VALUES = 0.3  # added in proportion to how much of the message the values cover
FREE_TEXT = 0.22
EXPECTED_INTENT_BONUS = 0.12
OPENER_BONUS = 0.2  # "yes, why not" is a yes
STOCK_PHRASE_LIKENESS = 0.85
STOCK_PHRASES = [
    phrase for name, each in CONVENTIONS.items() if name != INFORM for phrase in (*each.names, *each.examples)
]
COURTESIES = ("affirm", "deny", "greet", "thank")


@dataclass(frozen=True)
class Asking:
    form: Form
    ask: Ask

    def slots(self, schema: Schema) -> list[Slot]:
        """The requested slot, in the form's own words, and all else that an answer might add."""
        others = [name for ask in self.form.asks.values() for name in ask.slots]
        wording = {"question": self.ask.question} if self.ask.question else {}
        requested = {name: schema.slots[name].copy(update=wording) for name in self.ask.slots}
        return list(({name: schema.slots[name] for name in others} | requested).values())

    def weighed(self, likeness: Likeness, text: str, values: Sequence[Value]) -> Likeness:
        """The intents' likeness, with the answer's among them."""
        ask, likeness = self.ask, dict(likeness)
        is_given = any(value.slot in ask.slots for value in values)
        covered = sum(_letters(value.text) for value in values) / max(_letters(text), 1)
        evidence = [FREE_TEXT] if ask.free_text else []
        if values:
            evidence.append((REQUESTED_VALUE if is_given else OTHER_VALUE) + WHOLLY_VALUES * covered)
        if evidence:
            # Restating the form's own request, or saying "yes" before the value, is no interruption.
            polite = [name for name in likeness if is_given and any(means(name, each) for each in COURTESIES)]
            for name in {ask.answer_intent, *self.form.triggers, *polite} - set(ask.expected_intents):
                evidence.append(likeness.pop(name, 0))
            likeness[ask.answer_intent] = max(evidence)
        opener = opening(text)
        for name in set(ask.expected_intents) & likeness.keys() - {OUT_OF_SCOPE}:
            likeness[name] += EXPECTED_INTENT_BONUS + OPENER_BONUS * bool(opener and means(name, opener))
        return likeness


def is_stock_phrase(message: Floats, vectors: Vectors) -> bool:
    """Whether a message is just "no" or "never mind", which is nobody's name even if the bot has no such intent."""
    return bool(cosines(vectors.kept(STOCK_PHRASES), message).max() > STOCK_PHRASE_LIKENESS)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
