"""How names, descriptions and questions are put to the models. Training and parsing must agree on it."""

import re
from collections.abc import Sequence

MAX_SHOWN_EXAMPLES = 3
PREPOSITION = "(?:at|on|in|for|by|to|from|until|till|after|before|around|about|during|with)"
STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


def spoken(name: str) -> str:
    """`bookFlight`, `BOOK_FLIGHT` and `book-flight` all become "book flight"."""
    spaced = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower() or name


def intent_label(name: str, description: str | None) -> str:
    return f"{spoken(name)}: {description}" if description else spoken(name)


def default_question(slot: str) -> str:
    return f"What is the {spoken(slot)}?"


def slot_prompt(slot: str, question: str, examples: Sequence[str]) -> str:
    shown = examples[:MAX_SHOWN_EXAMPLES]
    hint = " With the preposition." if starts_with_preposition(shown) else ""
    return f"{spoken(slot)}: {question}{hint}" + (f" Like: {', '.join(shown)}" if shown else "")


def starts_with_preposition(examples: Sequence[str]) -> bool:
    return any(re.match(f"{PREPOSITION} ", example) for example in examples)


def listing_start(prompt: str) -> int:
    """Where a prompt begins to list typical values. To echo one is a good sign, and to echo the question is not."""
    found = re.search(r"such as|for example|e\.g\.|, like|Like:", prompt)
    return found.end() if found else len(prompt)


def readable(text: str) -> str:
    """The text as the models read it best, with every character at its own offset."""
    text = re.sub(r"[\s\x00-\x1f\ud800-\udfff\ufeff]", " ", text).translate(STRAIGHT_QUOTES)
    is_shouted = text.isupper() and " " in text and len(text.lower()) == len(text)
    return text.lower() if is_shouted else text
