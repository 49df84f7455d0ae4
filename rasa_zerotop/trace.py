"""A record of each question that a parse asks, kept only for a caller who wants to know."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    path: tuple[str, ...]  # what the question was asked under, outermost first
    question: str
    answer: str | None  # None is an abstention
    score: float | None


_STEPS: ContextVar[list[Step] | None] = ContextVar("steps", default=None)


@contextmanager
def tracing() -> Iterator[list[Step]]:
    steps: list[Step] = []
    token = _STEPS.set(steps)
    try:
        yield steps
    finally:
        _STEPS.reset(token)


def is_tracing() -> bool:
    return _STEPS.get() is not None


def record(path: tuple[str, ...], question: str, answer: str | None, score: float | None = None) -> None:
    if (steps := _STEPS.get()) is not None:
        steps.append(Step(path, question, answer, score))
