"""What the schema says about a span before the reader has seen it, as log-odds."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from rasa_zerotop.models.protocols import Floats, Question, Reading
from rasa_zerotop.schema import Slot
from rasa_zerotop.schema.conventions import opening
from rasa_zerotop.wording import PREPOSITION, listing_start, slot_prompt, spoken

BY_READING = {Reading.MESSAGE: 0.3, Reading.PHRASE: 1.0, Reading.ANSWER: 3.0}
KNOWN = 3.0
YES_OR_NO = 20.0
LISTED = 2.0
UNLIKE_EXAMPLES = -2.0
NEGATED = -8.0
ECHO = -5.0  # "the parcel" is no answer to "What is the parcel called?"
PER_WORD_OF_PHRASE = 0.6  # where the examples are phrases, so are the values
MAX_KNOWN_WORDS = 6
FILLERS = frozenset({"a", "an", "the", "thi", "my"})  # as stems
OPENERS = (re.compile("(?:the|a|an) ", re.I), re.compile(f"{PREPOSITION} ", re.I))
NEGATION = re.compile(
    r"\b(?:no|without|except|hold the|instead of) ((?:(?!(?:and|but|with|just|only)\b)\w+ ?){1,4})", re.I
)
EXCLUSION = re.compile(
    r"\b(?:no|not|without|except|exclu\w+|le(?:ft|ave) o(?:ut|ff)|avoid\w*|allerg\w+|remov\w+)\b", re.I
)

Stems = tuple[str, ...]


def question_for(slot: Slot) -> Question:
    return Question(slot.name, slot.question, slot.examples or slot.values)


def prior(slot: Slot, text: str, words: Sequence[tuple[int, int]], reading: Reading) -> Floats:
    """At [i, j], for the span of `text` from word i to word j."""
    vocabulary = _vocabulary(question_for(slot))
    places = np.arange(len(words), dtype=np.float32)
    has_phrases = any(len(example.split()) > 2 for example in slot.examples)
    odds = (
        BY_READING[reading]
        + slot.odds * (reading == Reading.MESSAGE)
        + PER_WORD_OF_PHRASE * has_phrases * (places[None, :] - places[:, None])
    )
    for at, phrase, stems in _short_spans(text, tuple(words)):
        odds[at] += slot.phrase_odds.get(phrase, 0) * (reading != Reading.PHRASE)
        if familiarity := _familiarity(slot, phrase, stems, *vocabulary):
            odds[at] += familiarity
    for opener in OPENERS:  # values open as the examples do
        if slot.examples and not any(opener.match(example) for example in slot.examples):
            odds[[bool(opener.match(text, start)) for start, _ in words]] += UNLIKE_EXAMPLES
    if slot.multiple and not has_phrases and not EXCLUSION.search(f"{spoken(slot.name)} {slot.question}"):
        for scope in NEGATION.finditer(text):  # "no onions" adds nothing to a list
            odds[[scope.start(1) <= start < scope.end(1) for start, _ in words]] += NEGATED
    if slot.kind == "boolean" and reading == Reading.ANSWER:  # the value is the opening yes or no, else all of it
        odds[0, 0 if opening(text) else -1] += YES_OR_NO
    return odds


def familiarity_of(slot: Slot, text: str) -> float:
    """The log-odds of a value that the schema lists, or that merely repeats the question."""
    return _familiarity(slot, text.lower(), _stems(text), *_vocabulary(question_for(slot)))


def takes_any_text(slot: Slot, text: str) -> bool:
    """Whether the slot would accept this text without the schema knowing it."""
    return slot.kind == "text" and not slot.values and text.lower() not in slot.known and not is_listed(slot, text)


def is_listed(slot: Slot, text: str) -> bool:
    return _stems(text) in _vocabulary(question_for(slot))[1]


def _familiarity(slot: Slot, phrase: str, stems: Stems, asking: set[str], listed: set[Stems]) -> float:
    if phrase in slot.known or stems in listed:
        return KNOWN if phrase in slot.known else LISTED
    return ECHO if asking.issuperset(set(stems) - FILLERS) and not FILLERS.issuperset(stems) else 0


@lru_cache(maxsize=64)  # all of a search's slots ask in turn
def _short_spans(text: str, words: tuple[tuple[int, int], ...]) -> list[tuple[tuple[int, int], str, Stems]]:
    spans = []
    for first, (start, _) in enumerate(words):
        for last, (_, end) in enumerate(words[first : first + MAX_KNOWN_WORDS], first):
            spans.append(((first, last), text[start:end].lower(), _stems(text[start:end])))
    return spans


@lru_cache(maxsize=4096)
def _vocabulary(question: Question) -> tuple[set[str], set[Stems]]:
    """The words with which a prompt asks, and the values that it lists."""
    prompt = slot_prompt(question.slot, question.text, ())
    asking, listing = prompt[: listing_start(prompt)], prompt[listing_start(prompt) :]
    listed = {_stems(phrase) for phrase in (*re.split(r",| or |\?", listing), *question.examples)} - {()}
    offers_choices = " or " in question.text and not listing and not question.examples
    return set() if offers_choices else set(_stems(asking)), listed


def _stems(text: str) -> Stems:
    return tuple(word.removesuffix("s") or word for word in re.findall(r"\w+|\S", text.lower()))
