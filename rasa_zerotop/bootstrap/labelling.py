"""Turns parses into Rasa NLU examples."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from rasa_zerotop.bootstrap.writing import Block, rasa_file
from rasa_zerotop.frame import FALLBACK, OUT_OF_SCOPE, Frame
from rasa_zerotop.plugin.annotation import annotated, reads_back
from rasa_zerotop.plugin.message import rasa_message
from rasa_zerotop.schema import Schema

HEADING = "# Model-labelled by rasa-zerotop.\n"
LOOKALIKES = str.maketrans("[]", "\uff3b\uff3d")
UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Label:
    intent: str
    markup: str
    doubt: str | None
    original: str | None = None  # where Rasa's format cannot hold the message as it was typed


def label(frame: Frame, schema: Schema, threshold: float) -> Label:
    entities: list[dict[str, Any]] = []
    for entity in rasa_message(frame, schema)["entities"]:
        if not entities or entity["start"] >= entities[-1]["end"]:  # Rasa's examples cannot nest
            entities.append(entity)
    intent = OUT_OF_SCOPE if frame.intent == FALLBACK else frame.intent
    markup = annotated(frame.text, entities)
    if UNWRITABLE.search(frame.text) or not reads_back(markup, frame.text, entities):
        spans = [entity | {"value": None} for entity in entities]
        markup = annotated(UNWRITABLE.sub("\ufffd", frame.text.translate(LOOKALIKES)), spans)
        doubt = "Rasa cannot read some of its characters, which are replaced"
        return Label(intent, markup, doubt, frame.text.encode(errors="replace").decode())
    return Label(intent, markup, _doubt(frame, threshold))


def nlu_file(labels: Iterable[Label]) -> str:
    groups: dict[tuple[str, bool], list[Label]] = defaultdict(list)
    for each in labels:
        groups[each.intent, bool(each.doubt)].append(each)
    items = [
        {
            "intent": intent,
            "metadata": {"labelled_by": "model"},
            "examples": list(map(_for_review, own))
            if is_unsure
            else Block("".join(f"- {each.markup}\n" for each in own)),
        }
        for (intent, is_unsure), own in sorted(groups.items())
    ]
    return HEADING + rasa_file(nlu=items)


def _doubt(frame: Frame, threshold: float) -> str | None:
    if frame.error:
        return frame.error
    if frame.intent == OUT_OF_SCOPE:
        return "it fits no intent"
    if frame.confidence < threshold:
        return "unsure of the intent: " + ", ".join(f"{name} {share:.2f}" for name, share in frame.ranking[:2])
    weak = [f"{value.slot} {value.confidence:.2f}" for value in frame.values if value.confidence < threshold]
    return f"unsure of a value: {', '.join(weak)}" if weak else None


def _for_review(label: Label) -> dict[str, Any]:
    metadata = {"doubt": label.doubt} | ({"original": label.original} if label.original else {})
    return {"text": Block(f"{label.markup}\n"), "metadata": metadata}
