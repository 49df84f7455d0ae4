"""A language model that is asked several times, whose answers are checked and then counted (self-consistency)."""

import json
import re
import weakref
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from rasa_zerotop.errors import NoAnswer
from rasa_zerotop.models.endpoint import CHOICE_TOKENS, Endpoint, JsonSchema
from rasa_zerotop.models.protocols import LETTERS, Floats, Quotes, Sampling

Vote = TypeVar("Vote")

LIST_TOKENS = 128


class VotingModel:
    is_small = False

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        weakref.finalize(self, endpoint.close).atexit = False  # as when Rasa loads a newer model

    def write(self, prompt: str, max_tokens: int) -> str:
        return self._endpoint.replies([prompt], max_tokens)[0] or ""

    def choose(self, prompts: Sequence[str], count: int, sampling: Sampling) -> list[Floats]:
        asked = [f'{prompt}\nReply in JSON, as {{"answer": "LETTER"}}.' for prompt in prompts]
        shape = {"type": "string", "enum": list(LETTERS[:count])}
        votes = [
            _valid(own, lambda answer: _letter(answer, count))
            for own in self._sample(asked, CHOICE_TOKENS, sampling, shape)
        ]
        return [(np.bincount(own, minlength=count) / sampling.samples).astype(np.float32) for own in votes]

    def quote(self, prompts: Sequence[str], text: str, sampling: Sampling) -> list[Quotes]:
        asked = [f'{prompt}\nReply in JSON, as {{"answer": [PHRASES]}}.' for prompt in prompts]
        shape = {"type": "array", "items": {"type": "string"}}
        quotes = []
        for replies in self._sample(asked, LIST_TOKENS + len(text) // 2, sampling, shape):
            votes = Counter(span for spans in _valid(replies, lambda answer: _spans(answer, text)) for span in spans)
            quotes.append({span: count / sampling.samples for span, count in votes.items()})
        return quotes

    def _sample(self, prompts: list[str], tokens: int, sampling: Sampling, shape: JsonSchema) -> list[list[str | None]]:
        # Many servers ignore or refuse `n`, so each sample is a request of its own.
        repeated = [prompt for prompt in prompts for _ in range(sampling.samples)]
        replies = self._endpoint.replies(repeated, tokens, sampling.temperature, shape)
        return [replies[at : at + sampling.samples] for at in range(0, len(replies), sampling.samples)]


def _valid(replies: list[str | None], read: Callable[[Any], Vote | None]) -> list[Vote]:
    if votes := [vote for reply in replies if reply and (vote := read(_answer(reply))) is not None]:
        return votes
    raise NoAnswer(
        f"the reply is {'outside the schema' if any(replies) else 'cut off' if None in replies else 'empty'}"
    )


def _answer(reply: str) -> Any:
    """Without structured output, the JSON may come inside other words, or a letter without any."""
    try:
        return json.loads(reply[reply.index("{") : reply.rindex("}") + 1])["answer"]
    except (ValueError, KeyError, RecursionError):
        return reply


def _letter(answer: Any, count: int) -> int | None:
    found = re.fullmatch(r"\(?([A-Z])(?:[.)].*)?", answer.strip()) if isinstance(answer, str) else None
    return LETTERS.index(found[1]) if found and found[1] in LETTERS[:count] else None


def _spans(answer: Any, text: str) -> set[tuple[int, int]] | None:
    """Where the phrases stand in the text. A repeated phrase takes its next place, and an invented one none."""
    if not isinstance(answer, list):
        return None
    spans: set[tuple[int, int]] = set()
    for phrase in (each for each in answer if isinstance(each, str) and each.strip()):
        pattern = r"\s+".join(map(re.escape, phrase.split()))
        places = [found.span() for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", text, re.I)]
        spans.update([place for place in places if place not in spans][:1])
    return spans if spans or not answer else None
