"""The paper's own intent step: a language model says what the user intended, and the nearest label wins."""

import json

from rasa_zerotop.models.protocols import LanguageModel

MAX_TOKENS = 12


def intent_prompt(text: str) -> str:
    said = json.dumps(text, ensure_ascii=False)
    return f"Answer from the context.\nContext: A user said {said}\nQuestion: What did the user intend to do?"


def described(model: LanguageModel, text: str) -> str:
    return model.write(intent_prompt(text), MAX_TOKENS) or text
