"""The result of a parse."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rasa_zerotop.logic_form import Node

OUT_OF_SCOPE = "out_of_scope"
FALLBACK = "nlu_fallback"

Scalar = str | bool | int | float
Ranking = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Value:
    """A span of the message that fills a slot. `text` is what the user typed, and `value` what it means."""

    slot: str
    start: int
    end: int
    text: str
    value: Scalar
    confidence: float
    intent: str | None = None
    children: tuple[Value, ...] = ()

    @property
    def tree(self) -> Node:
        children = tuple(child.tree for child in self.children)
        if self.intent:
            children = (Node(f"IN:{self.intent}", children=children),)
        return Node(f"SL:{self.slot}", "" if children else self.text, children)

    def descendants(self) -> Iterator[tuple[Value, Value]]:
        """Each value below this one, after its parent."""
        for child in self.children:
            yield self, child
            yield from child.descendants()


@dataclass(frozen=True)
class Frame:
    """What a message means. `ranking` pairs intents with confidences, the chosen intent first."""

    text: str
    ranking: Ranking
    values: tuple[Value, ...] = ()
    parsed_by: str = "zerotop"
    error: str | None = None

    @property
    def intent(self) -> str:
        return self.ranking[0][0]

    @property
    def confidence(self) -> float:
        return self.ranking[0][1]

    @property
    def tree(self) -> Node:
        return Node(f"IN:{self.intent}", children=tuple(value.tree for value in self.values))

    @property
    def logic_form(self) -> str:
        return str(self.tree)
