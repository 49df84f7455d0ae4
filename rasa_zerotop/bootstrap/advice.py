"""What is allowed in a bot but likely to work badly."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from rasa_zerotop.bootstrap.config import FIX, READ_OUR_OUTPUT, is_rival_classifier
from rasa_zerotop.options import Options
from rasa_zerotop.plugin.bot import COMPONENT, FOREIGN_EXTRACTORS
from rasa_zerotop.schema import Schema
from rasa_zerotop.wording import intent_label
from rasa_zerotop.zerotop.vectors import Vectors

ALIKE_INTENTS, ALIKE_QUESTIONS = 0.9, 0.93  # cosines
MAX_PAIRS = 20


def pipeline_advice(pipeline: list[tuple[str, dict[str, Any]]], options: Options) -> Iterator[str]:
    names = [name for name, _ in pipeline]
    if COMPONENT not in names:
        yield f"the pipeline has no {COMPONENT}, so Rasa will not use the questions. {FIX}"
        return
    place = names.index(COMPONENT)
    if not any(name.endswith("Tokenizer") for name in names):
        yield "with no tokenizer, `rasa test nlu` scores every entity as wrong. Put WhitespaceTokenizer first."
    for name in names[:place]:
        if name in READ_OUR_OUTPUT[:2]:
            yield f"{name} runs before {COMPONENT}, so it never sees its output. Move it after."
        elif is_rival_classifier(name) and options.predict != "entities":
            yield f"{COMPONENT} overwrites the intent of {name}. Remove {name}, or keep it with `predict: entities`."
    for name, settings in pipeline[place + 1 :]:
        if is_rival_classifier(name) and settings.get("intent_classification", True) and options.predict != "entities":
            yield f"{name} runs after {COMPONENT} and overwrites its intent. Remove it, or move it before."
        extracts = name.endswith("Extractor") or (name == "DIETClassifier" and settings.get("entity_recognition", True))
        if name == COMPONENT or (extracts and name not in FOREIGN_EXTRACTORS and options.predict != "intents"):
            yield f"{name} runs after {COMPONENT} and can double its entities. Remove it, or move it before."


def schema_advice(schema: Schema, vectors: Vectors) -> Iterator[str]:
    candidates = [intent for intent in schema.intents.values() if intent.top_level]
    labels = [intent_label(intent.name, intent.description) for intent in candidates]
    descriptions = [intent.description for intent in candidates]
    for first, second in _alike(labels, descriptions, vectors, ALIKE_INTENTS):
        pair = f"{candidates[first].name} and {candidates[second].name}"
        yield f"the intents {pair} are hard to tell apart. Describe how they differ, or merge them."
    competing: dict[tuple[str, str], str] = {}
    asking = {(intent.slots, *intent.questions.items()): name for name, intent in schema.intents.items()}
    groups = {name: schema.slots_of(name) for name in asking.values()}
    vectors.kept([slot.question for slots in groups.values() for slot in slots])  # in one batch
    for name, slots in groups.items():
        questions = [slot.question for slot in slots]
        for first, second in _alike(questions, questions, vectors, ALIKE_QUESTIONS):
            competing.setdefault((slots[first].name, slots[second].name), name)
    for (one, other), name in list(competing.items())[:MAX_PAIRS]:
        yield f"in {name}, the questions of {one} and {other} compete for the same words. Reword one of them."
    for name in sorted(schema.slots.keys() - _fillable(schema)):
        yield f"no intent can fill the slot {name}. Add it to an intent's `slots`, or give it `extract: false`."


def _alike(texts: list[str], wordings: Sequence[str | None], vectors: Vectors, floor: float) -> list[list[int]]:
    """The places of the pairs whose texts mean nearly the same, or whose wordings are the same, the closest first."""
    if len(texts) < 2:
        return []
    rows, words = vectors.kept(texts), np.array([(each or "").lower() for each in wordings])
    likeness = np.triu(np.maximum(rows @ rows.T, (words[:, None] == words) & (words != "")), 1)
    return sorted(np.argwhere(likeness >= floor).tolist(), key=lambda pair: -likeness[tuple(pair)])[:MAX_PAIRS]


def _fillable(schema: Schema) -> set[str]:
    waiting = [slot for intent in schema.intents.values() if intent.top_level for slot in intent.slots]
    waiting += [slot for form in schema.forms.values() for ask in form.asks.values() for slot in ask.slots]
    reached = set()
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            waiting += schema.slots[name].parts
            waiting += [slot for intent in schema.slots[name].intents for slot in schema.intents[intent].slots]
    return reached
