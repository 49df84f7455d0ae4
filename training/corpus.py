"""The one shape that all training data takes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Value:
    slot: str
    parts: Parts
    intent: str | None = None


Parts = tuple[str | Value, ...]


@dataclass(frozen=True)
class Row:
    parts: Parts
    intent: str | None = None
    asked: tuple[str, ...] = ()  # slots that the bot had just asked for
    unknown: frozenset[str] = frozenset()  # slots that may be present without being marked


@dataclass
class Wording:
    """Ways to name a slot or an intent, and to put it: as questions or as descriptions."""

    names: list[str]
    phrasings: list[str] = field(default_factory=list)
    values: list[str] = field(default_factory=list)


@dataclass
class Corpus:
    source: str
    name: str
    rows: list[Row]
    slots: dict[str, Wording] = field(default_factory=dict)
    intents: dict[str, Wording] = field(default_factory=dict)


def text_of(parts: Parts) -> str:
    return "".join(part if isinstance(part, str) else text_of(part.parts) for part in parts)


def values_of(parts: Parts) -> list[Value]:
    return [part for part in parts if isinstance(part, Value)]


def all_values(parts: Parts) -> Iterator[Value]:
    for value in values_of(parts):
        yield value
        yield from all_values(value.parts)


def from_spans(text: str, spans: Iterable[tuple[int, int, str]]) -> Parts:
    parts: list[str | Value] = []
    done = 0
    for start, end, slot in sorted(spans):
        if start >= done:
            parts += [text[done:start], Value(slot, (text[start:end],))]
            done = end
    return (*parts, text[done:])


def from_tags(words: list[str], tags: list[str]) -> Parts:
    """Reads BIO tags, or bare slot names in which a run is one value."""
    spans: list[tuple[int, int, str]] = []
    start = 0
    for word, tag, previous in zip(words, tags, ["O", *tags], strict=False):
        slot = re.sub("^[BI]-", "", tag)
        if tag != "O":
            continues = not tag.startswith("B-") and re.sub("^[BI]-", "", previous) == slot
            spans.append((spans.pop()[0] if continues else start, start + len(word), slot))
        start += len(word) + 1
    return from_spans(" ".join(words), spans)


def from_markup(line: str) -> Parts:
    """Reads `[text](slot)` and `[text](slot>intent)`, which may nest."""
    stack: list[list[str | Value]] = [[]]
    for token in re.split(r"(\[|\]\([\w>.-]+\))", line.strip()):
        if token == "[":
            stack.append([])
        elif token.startswith("]("):
            slot, _, intent = token[2:-1].partition(">")
            value = Value(slot, tuple(stack.pop()), intent or None)
            stack[-1].append(value)
        elif token:
            stack[-1].append(token)
    (parts,) = stack
    return tuple(parts)
