"""Worked examples for few-shot prompts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rasa_zerotop.cofcot.templates import inert
from rasa_zerotop.logic_form import name_of, read
from rasa_zerotop.schema import Schema
from rasa_zerotop.wording import spoken
from rasa_zerotop.zerotop.vectors import Vectors, cosines

SHOWN = 5


@dataclass(frozen=True)
class Demonstration:
    text: str
    intent: str
    phrases: list[tuple[str, str]]  # each with its slot


def nearest_demonstrations(text: str, schema: Schema, vectors: Vectors) -> Sequence[Demonstration]:
    """The few that are most like the message, the closest last."""
    rows = list(schema.demonstrations.items())
    if len(rows) > SHOWN:
        likeness = cosines(vectors.kept(list(schema.demonstrations)), vectors.fresh([text]))
        rows = [rows[index] for index in np.argsort(likeness)[-SHOWN:]]
    return [_worked(example, form, schema) for example, form in rows]


def _worked(text: str, form: str, schema: Schema) -> Demonstration:
    tree = read(form)
    phrases = [(inert(leaf.text), spoken(name_of(leaf))) for leaf in tree.leaves()]
    return Demonstration(inert(text), schema.meaning_of(name_of(tree)), phrases)
