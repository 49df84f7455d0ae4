"""What the methods need from a model."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from string import ascii_uppercase
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Quotes = dict[tuple[int, int], float]  # spans, each with its share of the vote

LETTERS = ascii_uppercase


class Reading(IntEnum):
    """What a run of words is to the reader."""

    QUESTION = 0
    MESSAGE = 1
    ANSWER = 2  # a message that follows this very question
    PHRASE = 3  # a value, searched for its parts


@dataclass(frozen=True)
class Question:
    slot: str
    text: str
    examples: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Passage:
    """A short text, the offsets of its words, and whatever the reader has worked out about it."""

    text: str
    words: Sequence[tuple[int, int]]
    state: Any = None


@dataclass(frozen=True)
class Query:
    passage: Passage
    words: range
    question: Question
    reading: Reading


class Embedder(Hashable, Protocol):
    unrelated: float  # a message less like a label than this does not mean it
    build: str | None  # if set, the same build always gives the same vectors

    def embed(self, texts: Sequence[str]) -> Floats:
        """One unit vector for each text."""


class Reader(Protocol):
    def prepare(self, questions: Sequence[Question]) -> None:
        """Does ahead of time whatever depends only on the questions."""

    def read(self, texts: Sequence[str]) -> list[Passage]: ...

    def score(self, queries: Sequence[Query]) -> list[Floats]:
        """For each query, the log-odds at [i, j] that its words i to j answer it. Cells with j < i are ignored."""


@dataclass(frozen=True)
class Sampling:
    samples: int
    temperature: float


class LanguageModel(Protocol):
    """Each method raises NoAnswer if the model fails, or the deadline passes."""

    is_small: bool  # then it gives probabilities rather than votes, and one quotation for a prompt

    def write(self, prompt: str, max_tokens: int) -> str: ...

    def choose(self, prompts: Sequence[str], count: int, sampling: Sampling) -> list[Floats]:
        """For each prompt, which lists so many lettered options, the share of the vote that each of them gets."""

    def quote(self, prompts: Sequence[str], text: str, sampling: Sampling) -> list[Quotes]:
        """For each prompt, the spans of the text that answer it."""
