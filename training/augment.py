"""Variations of a row: other values, other span boundaries, and the way people really type."""

import re
from dataclasses import replace
from random import Random

from rasa_zerotop.wording import PREPOSITION
from training.corpus import Corpus, Parts, Row, Value, Wording, text_of, values_of

# Words next to a value that a schema's example values may count as part of it: (before, after).
BOUNDARIES = {
    "preposition": (rf"\b{PREPOSITION} (?:the )?$", None),
    "determiner": (r"\b(?:the|a|an|my|our) $", None),
    "unit": (
        None,
        r"^ (?:people|persons?|guests|adults|kids|children|rooms?|tickets?|seats?|days?|nights?|stars?|[a-z]{3,}s)\b",
    ),
}
SHORT_ANSWERS = ["{}"] * 8 + [
    "it's {}",
    "{} please",
    "{}, I think",
    "make it {}",
    "um {}",
    "that would be {}",
    "{}, thanks",
]


def widened(parts: Parts, boundaries: dict[str, str]) -> Parts:
    """Moves the neighbouring words into the values of the slots that have a boundary style."""
    result = [part if isinstance(part, str) else replace(part, parts=widened(part.parts, boundaries)) for part in parts]
    for index, value in enumerate(result):
        if isinstance(value, str) or value.slot not in boundaries:
            continue
        lead, trail = BOUNDARIES[boundaries[value.slot]]
        before, after = result[index - 1] if index else "", result[index + 1] if index + 1 < len(result) else ""
        if lead and isinstance(before, str) and (found := re.search(lead, before, re.IGNORECASE)):
            result[index - 1 : index + 1] = before[: found.start()], replace(value, parts=(found[0], *value.parts))
        is_count = re.fullmatch(r"\d+|two|three|four|five|six|seven|eight|nine|ten", text_of(value.parts))
        if trail and is_count and isinstance(after, str) and (found := re.search(trail, after)):
            result[index : index + 2] = replace(value, parts=(*value.parts, found[0])), after[found.end() :]
    return tuple(result)


def swapped(parts: Parts, corpus: Corpus, random: Random) -> Parts:
    def swap(value: Value) -> Value:
        if values_of(value.parts):
            return replace(value, parts=swapped(value.parts, corpus, random))
        others = corpus.slots[value.slot].values if value.slot in corpus.slots else []
        return replace(value, parts=(random.choice(others),)) if others and random.random() < 0.25 else value

    return tuple(part if isinstance(part, str) else swap(part) for part in parts)


def with_word_class(parts: Parts, slot: str, word_class: Wording) -> Parts:
    """Marks the members of a word class that lie outside the values."""
    members = re.compile(rf"\b({'|'.join(word_class.values)})\b", re.IGNORECASE)
    marked: list[str | Value] = []
    for part in parts:
        pieces = members.split(part) if isinstance(part, str) else [part]
        marked += [Value(slot, (piece,)) if index % 2 else piece for index, piece in enumerate(pieces)]
    return tuple(marked)


def short_answer(value: Value, random: Random) -> Row:
    before, after = random.choice(SHORT_ANSWERS).split("{}")
    return Row((before, value, after), asked=(value.slot,))


def retyped(parts: Parts, random: Random) -> Parts:
    lower, sloppy = random.random() < 0.4, random.random() < 0.08

    def retype(part: str | Value) -> str | Value:
        if isinstance(part, Value):
            return replace(part, parts=tuple(map(retype, part.parts)))
        if sloppy and (words := list(re.finditer(r"[a-z]{5,}", part))):
            slip = random.randrange(*random.choice(words).span())
            part = part[:slip] + random.choice(["", part[slip] * 2]) + part[slip + 1 :]
        return part.lower() if lower else part

    *body, last = map(retype, parts)
    if random.random() < 0.5:
        return (*body, last.rstrip(".?! ") if isinstance(last, str) else last)
    return (*body, last, "." if random.random() < 0.3 and text_of(parts)[-1:].isalnum() else "")
