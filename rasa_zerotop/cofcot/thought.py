"""What the steps so far have found out about a message, or about a value in it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Thought:
    text: str
    offset: int  # of the text in the message
    known: dict[str, Any]  # the prompts' variables
    path: tuple[str, ...] = ("CoF-CoT",)  # for the trace

    def knowing(self, **more: Any) -> Thought:
        return replace(self, known=self.known | more)
