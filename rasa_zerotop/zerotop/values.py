"""What a span means: a number, yes or no, one of a closed set, a synonym's value, or just its text."""

import math
import re
from difflib import get_close_matches

from text_to_num import alpha2digit

from rasa_zerotop.frame import Scalar
from rasa_zerotop.models.protocols import Floats
from rasa_zerotop.schema import Slot
from rasa_zerotop.schema.conventions import CONVENTIONS, opening
from rasa_zerotop.wording import readable
from rasa_zerotop.zerotop.vectors import Vectors, cosines

MIN_SPELLING_LIKENESS = 0.82
MIN_MEANING_LIKENESS = 0.28
MIN_YES_NO_GAP = 0.1
NUMBER_LANGUAGES = {"de", "en", "es", "fr", "it", "nl", "pt"}
NUMBER = re.compile(
    r"(?P<sign>(?<!\w)-|minus )?(?P<digits>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+)(?: (?P<times>10{2,})\b|(?P<k>k)\b)?"
)


class Normaliser:
    def __init__(self, vectors: Vectors, language: str) -> None:
        self._vectors, self._language = vectors, language[:2].lower()

    def __call__(self, slot: Slot, text: str) -> Scalar | None:
        """None means that the text is no value of this slot."""
        phrase = " ".join(readable(text).lower().split())
        if slot.kind == "number":
            return self._number(slot.known.get(phrase, phrase))
        if slot.kind == "boolean":
            return self._boolean((_known_inside(slot, phrase) or phrase).lower())
        if phrase in slot.known:
            return slot.known[phrase]
        return self._nearest(slot, phrase) if slot.values else text

    def _nearest(self, slot: Slot, phrase: str) -> str | None:
        if inside := _known_inside(slot, f"{phrase} | {self._in_digits(phrase)}"):
            return inside
        if re.search(r"\d", phrase):  # 14 is no misspelling of 140
            return None
        if close := get_close_matches(phrase, slot.known, n=1, cutoff=MIN_SPELLING_LIKENESS):
            return slot.known[close[0]]
        likeness = self._likeness(list(slot.known), phrase)
        return list(slot.known.values())[likeness.argmax()] if likeness.max() >= MIN_MEANING_LIKENESS else None

    def _number(self, phrase: str) -> int | float | None:
        digits = self._in_digits(phrase)
        found = NUMBER.search(digits)
        if not found or re.match(r"[,./:]\d", digits[found.end() :]):  # 1,5 and 1.2.3 are not for us to guess
            return None
        number = float(found["digits"].replace(",", "")) * float(found["times"] or (1000 if found["k"] else 1))
        number += 0.5 * digits[found.end() :].startswith(" and a half")
        number *= -1 if found["sign"] else 1
        return None if math.isinf(number) else int(number) if number.is_integer() else number

    def _boolean(self, phrase: str) -> bool | None:
        if phrase in ("true", "false"):
            return phrase == "true"
        if meaning := opening(phrase):
            return meaning == "affirm"
        yes, no = (self._likeness(CONVENTIONS[name].examples, phrase).max() for name in ("affirm", "deny"))
        return bool(yes > no) if max(yes, no) >= MIN_MEANING_LIKENESS and abs(yes - no) > MIN_YES_NO_GAP else None

    def _likeness(self, known: list[str], phrase: str) -> Floats:
        return cosines(self._vectors.kept(known), self._vectors.fresh([phrase])) - self._vectors.unrelated

    def _in_digits(self, phrase: str) -> str:
        return alpha2digit(phrase, self._language, 0) if self._language in NUMBER_LANGUAGES else phrase


def _known_inside(slot: Slot, phrase: str) -> str | None:
    inside = [known for known in slot.known if re.search(rf"(?<!\w){re.escape(known)}(?!\w)", phrase)]
    return slot.known[max(inside, key=len)] if inside else None
