"""The default reader. Each question is computed once, and each message once for all of its questions."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from rasa_zerotop.models.adapted import JOINT_LAYERS, WIDTH
from rasa_zerotop.models.packing import Word, WordSplitter, batches, consecutive, index_matrix, listed_words, pack_words
from rasa_zerotop.models.protocols import Floats, Passage, Query, Question, Reading
from rasa_zerotop.models.runtime import Runnable
from rasa_zerotop.wording import readable, slot_prompt

MAX_QUESTION_WORDS = 64
MAX_PASSAGE_TOKENS = 500


class Abstainer:
    def __init__(self, model: Runnable) -> None:
        self._split = WordSplitter(model.tokenizer_folder)
        self._lower, self._upper = model.graphs["lower"], model.graphs["upper"]
        self._memories: dict[Question, Floats] = {}
        self._listed: dict[Question, list[bool]] = {}

    def prepare(self, questions: Sequence[Question]) -> None:
        new = [question for question in dict.fromkeys(questions) if question not in self._memories]
        prompts = [readable(slot_prompt(question.slot, question.text, question.examples)) for question in new]
        words = [self._split(prompt)[:MAX_QUESTION_WORDS] for prompt in prompts]
        self._listed.update(zip(new, map(listed_words, prompts, words), strict=True))
        states = self._states(words)
        for batch in batches(list(zip(new, states, strict=True)), lambda pair: len(pair[1])):
            places = consecutive(len(state) for _, state in batch)
            _, memory = self._upper(
                words=np.concatenate([state for _, state in batch]),
                word_rows=index_matrix(places),
                readings=np.full(len(batch), Reading.QUESTION, dtype=np.int64),
                memory=np.zeros((2 * JOINT_LAYERS + 1, 1, WIDTH), dtype=np.float32),
                memory_rows=index_matrix([] for _ in batch),
                listed=index_matrix([] for _ in batch),
            )
            for (question, _), place in zip(batch, places, strict=True):
                self._memories[question] = memory[:, place.start : place.stop]

    def read(self, texts: Sequence[str]) -> list[Passage]:
        split = [self._split(text) for text in texts]
        return [
            Passage(text, [(word.start, word.end) for word in words], states[1:-1])
            for text, words, states in zip(texts, split, self._states(split), strict=True)
        ]

    def score(self, queries: Sequence[Query]) -> list[Floats]:
        self.prepare([query.question for query in queries])
        return [spans for batch in batches(queries, lambda query: len(query.words)) for spans in self._score(batch)]

    def _states(self, texts: list[list[Word]]) -> Iterator[Floats]:
        for batch in batches(texts, len):
            inputs, places = pack_words(batch)
            inputs["positions"] = inputs["positions"].clip(max=MAX_PASSAGE_TOKENS)
            (states,) = self._lower(**inputs)
            yield from (states[place.start : place.stop] for place in places)

    def _score(self, queries: list[Query]) -> Iterator[Floats]:
        passages = list(dict.fromkeys(query.passage for query in queries))
        questions = list(dict.fromkeys(query.question for query in queries))
        memories = [self._memories[question] for question in questions]
        words = dict(zip(passages, consecutive(len(passage.words) for passage in passages), strict=True))
        asking = dict(zip(questions, consecutive(memory.shape[1] for memory in memories), strict=True))
        scores, _ = self._upper(
            words=np.concatenate([passage.state for passage in passages]),
            word_rows=index_matrix(words[query.passage][query.words.start : query.words.stop] for query in queries),
            readings=np.array([query.reading for query in queries], dtype=np.int64),
            memory=np.concatenate(memories, axis=1),
            memory_rows=index_matrix(asking[query.question] for query in queries),
            listed=index_matrix(self._listed[query.question] for query in queries),
        )
        for query, spans in zip(queries, span_scores(scores), strict=True):
            yield spans[: len(query.words), : len(query.words)]


def span_scores(scores: Any) -> Any:
    """A span scores its first word as a start, its last as an end, and all of them as inside. Takes tensors too."""
    start, end, inside = scores[..., 0], scores[..., 1], scores[..., 2]
    running = inside.cumsum(1)
    return (start + inside - running)[:, :, None] + (end + running)[:, None, :]
