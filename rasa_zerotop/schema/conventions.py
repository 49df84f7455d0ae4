"""Meanings of the intent names that many bots share."""

import re
from dataclasses import dataclass
from pathlib import Path

from rasa_zerotop.schema.document import Document
from rasa_zerotop.wording import spoken

INFORM = "inform"
OPENER = re.compile(r"(?:(?P<affirm>yes|yeah|yep|yup|sure)|(?P<deny>no(?! (?:problem|worries))|nope|nah))\b", re.I)


@dataclass(frozen=True)
class Convention:
    names: list[str]
    description: str
    examples: list[str]


CONVENTIONS = {name: Convention(**entry) for name, entry in Document(Path(__file__).with_suffix(".yml")).data.items()}


def convention_for(intent: str) -> Convention | None:
    name = spoken(intent)
    return next((convention for convention in CONVENTIONS.values() if name in convention.names), None)


def opening(text: str) -> str | None:
    """ "affirm" or "deny", if the text opens with a plain yes or no."""
    found = OPENER.match(text)
    return found.lastgroup if found else None


def means(intent: str, meaning: str) -> bool:
    return spoken(intent) in CONVENTIONS[meaning].names
