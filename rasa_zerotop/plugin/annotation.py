"""Rasa's notation for entities in an NLU example: `to [York](city)`."""

import json
import re
from typing import Any

from rasa.shared.nlu.training_data.entities_parser import parse_training_example


def annotated(text: str, entities: list[dict[str, Any]]) -> str:
    for entity in reversed(entities):
        keys = {key: entity[key] for key in ("entity", "role", "group") if key in entity}
        typed, value = text[entity["start"] : entity["end"]], entity["value"]
        if isinstance(value, str) and value != typed and not re.search(r"[{}\[\]]", value):  # Rasa would misread those
            keys["value"] = value
        is_simple = len(keys) == 1 and not re.search("[:)]", entity["entity"])
        tag = f"({entity['entity']})" if is_simple else json.dumps(keys, ensure_ascii=False)
        text = f"{text[: entity['start']]}[{typed}]{tag}{text[entity['end'] :]}"
    return text


def reads_back(markup: str, text: str, entities: list[dict[str, Any]]) -> bool:
    try:
        example = parse_training_example(markup)
    except Exception:  # Rasa raises all sorts at what looks like an annotation
        return False
    spans = ([(each["start"], each["end"]) for each in own] for own in (example.get("entities", []), entities))
    return example.get("text") == text and next(spans) == next(spans)
