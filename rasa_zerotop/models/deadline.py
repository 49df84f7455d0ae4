"""One deadline for all that a language model does for a message."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rasa_zerotop.errors import NoAnswer

PASSED = "the deadline passed"

_END = ContextVar("end", default=math.inf)


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    token = _END.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _END.reset(token)


def seconds_left() -> float:
    """Raises NoAnswer if there are none."""
    if (left := _END.get() - time.monotonic()) <= 0:
        raise NoAnswer(PASSED)
    return left
