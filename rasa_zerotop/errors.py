"""What can go wrong, and the words for it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

LISTED_CHOICES = 12


class BotError(Exception):
    """Faults in a bot's files, options or models. Each names its place, its cause and its fix."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


class Faults(list[str]):
    """Gathers faults, so that a user meets them all at once, and each once."""

    def add(self, *faults: str) -> None:
        self[:] = dict.fromkeys([*self, *faults])

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except BotError as error:
            self.add(*error.faults)


class NoAnswer(Exception):
    """A language model gave no usable answer to one message. ZeroTOP's parse stands in."""


def printable(text: str) -> str:
    """The text with nothing that a terminal would obey."""
    return "".join(each if each.isprintable() or each in "\n\u200d" else ascii(each)[1:-1] for each in text)


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    by_spelling = {choice.lower(): choice for choice in sorted(known)}
    if nearest := get_close_matches(name.lower(), by_spelling, n=1):
        return f"unknown {kind} {name!r}. Did you mean {by_spelling[nearest[0]]!r}?"
    if 0 < len(by_spelling) <= LISTED_CHOICES:
        return f"unknown {kind} {name!r}. Use one of: {', '.join(by_spelling.values())}."
    return f"unknown {kind} {name!r}. Check its spelling, or remove it."
