"""Lets slots compete for spans that do not overlap."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rasa_zerotop.schema import Slot

Scores = NDArray[np.floating]

MIN_CONFIDENCE = 0.45
MIN_EXACT_PROBABILITY = 0.05
JOINERS = frozenset({",", "and", "plus", "the", "of"})


class Span(NamedTuple):
    slot: int
    words: range
    confidence: float


def chosen_spans(scores: Scores, words: Sequence[str], slots: Sequence[Slot]) -> list[Span]:
    """The slots' values. Where a slot that takes one value wins two, the other slots compete for the weaker again."""
    spans = mended(compete(scores), words, slots)
    best = {span.slot: span for span in sorted(spans, key=lambda span: span.confidence)}
    surplus = [span for span in spans if not slots[span.slot].multiple and span != best[span.slot]]
    for span in surplus:
        scores[span.slot, : span.words.stop, span.words.start :] = -np.inf
    return mended(compete(scores), words, slots) if surplus else spans


def compete(scores: Scores) -> list[Span]:
    """The spans to keep, best first, given the log-odds at [slot, first word, last word]."""
    exact = probabilities(scores)
    covering = coverage(exact)  # doubt about a boundary is not doubt about the value
    kept: list[Span] = []
    taken: set[int] = set()
    for slot, first, last in sorted(
        np.argwhere(exact > MIN_EXACT_PROBABILITY).tolist(), key=lambda at: -exact[tuple(at)]
    ):
        words = range(first, last + 1)
        confidence = min(float(covering[slot, words].mean()), 1.0)
        if confidence >= MIN_CONFIDENCE and taken.isdisjoint(words):
            kept.append(Span(slot, words, confidence))
            taken.update(words)
    return kept


def coverage(exact: Scores) -> Scores:
    """How likely each word is to lie in some value of each slot."""
    return np.einsum("sww->sw", np.flip(np.flip(exact.cumsum(axis=1), 2).cumsum(axis=2), 2))


def mended(spans: list[Span], words: Sequence[str], slots: Sequence[Slot]) -> list[Span]:
    """Joins the pieces of a slot's one value, as in "Friday, the 3rd", and gives "p.m." its last dot."""
    whole: list[Span] = []
    starts = {span.words.start for span in spans}
    for span in sorted(spans, key=lambda span: span.words.start):
        slot, first, stop = slots[span.slot], span.words.start, span.words.stop
        if stop not in starts and re.search(r"\b\w \. \w \.$", " ".join(words[first : stop + 1])) and stop < len(words):
            stop += 1
        is_one_text = not slot.multiple and not slot.values and slot.kind == "text"
        if (
            is_one_text
            and whole
            and whole[-1].slot == span.slot
            and JOINERS.issuperset(words[whole[-1].words.stop : first])
        ):
            first = whole.pop().words.start
        whole.append(span._replace(words=range(first, stop)))
    return whole


def probabilities(scores: Scores) -> Scores:
    """Each span's probability, over all sets of spans that do not overlap (forward-backward)."""
    scores = np.where(np.tri(scores.shape[1], dtype=bool).T, scores.astype(np.float64), -np.inf)
    any_slot = np.logaddexp.reduce(scores, axis=0)
    before, after = _prefix_totals(any_slot), _prefix_totals(any_slot[::-1, ::-1].T)[::-1]
    return np.exp(before[:-1, None] + scores + after[None, 1:] - before[-1])


def _prefix_totals(scores: Scores) -> Scores:
    totals = np.zeros(len(scores) + 1)
    for last in range(len(scores)):
        totals[last + 1] = np.logaddexp.reduce(totals[: last + 1] + scores[: last + 1, last], initial=totals[last])
    return totals
