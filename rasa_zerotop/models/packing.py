"""Turns texts into the words and index matrices that the default models take."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from tokenizers import ByteLevelBPETokenizer, Tokenizer

from rasa_zerotop.wording import listing_start

Indices = NDArray[np.int64]
Item = TypeVar("Item")

OPEN, CLOSE = 0, 2  # both models' <s> and </s>
FIRST_POSITION = 2
MAX_TOKENS_PER_WORD = 6
MAX_EMBEDDED_TOKENS = 128
BATCH_TOKENS = 256


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    tokens: tuple[int, ...]


class WordSplitter:
    """Knows no special tokens, so a user's "</s>" stays text."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = ByteLevelBPETokenizer.from_file(str(folder / "vocab.json"), str(folder / "merges.txt"))

    def __call__(self, text: str) -> list[Word]:
        encoding = self._tokenizer.encode(" " + text)
        ids, offsets, word_ids = encoding.ids, encoding.offsets, encoding.word_ids
        words = []
        for _, group in groupby(range(len(ids)), key=word_ids.__getitem__):
            members = list(group)
            start, end = max(offsets[members[0]][0] - 1, 0), offsets[members[-1]][1] - 1
            if spelling := text[start:end].strip():
                tokens = tuple(ids[member] for member in members[:MAX_TOKENS_PER_WORD])
                words.append(Word(end - len(spelling), end, tokens))
        return words


def sentence_tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.encode_special_tokens = True  # a user's "</s>" stays text
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_EMBEDDED_TOKENS)
    return tokenizer


def index_matrix(rows: Iterable[Sequence[int]]) -> Indices:
    rows = list(rows)
    matrix = np.full((len(rows), max(1, *map(len, rows))), -1, dtype=np.int64)
    for target, row in zip(matrix, rows, strict=True):
        target[: len(row)] = row
    return matrix


def consecutive(lengths: Iterable[int]) -> list[range]:
    """Where items of these lengths lie once they are packed end to end."""
    return [range(start, end) for start, end in pairwise(accumulate(lengths, initial=0))]


def pack_tokens(texts: Sequence[Sequence[int]]) -> dict[str, Indices]:
    return {
        "ids": np.array([token for text in texts for token in text], dtype=np.int64),
        "positions": np.concatenate([np.arange(len(text), dtype=np.int64) for text in texts]) + FIRST_POSITION,
        "rows": index_matrix(consecutive(map(len, texts))),
    }


def pack_words(texts: Sequence[Sequence[Word]]) -> tuple[dict[str, Indices], list[range]]:
    """The lower layers' inputs, and where each text's words lie in their output, <s> and </s> included."""
    bracketed = [[(OPEN,), *(word.tokens for word in text), (CLOSE,)] for text in texts]
    inputs = pack_tokens([[token for word in text for token in word] for text in bracketed])
    inputs["words"] = index_matrix(consecutive(len(word) for text in bracketed for word in text))
    return inputs, consecutive(map(len, bracketed))


def listed_words(prompt: str, words: Sequence[Word]) -> list[bool]:
    """Which of a prompt's words, <s> and </s> included, are among its typical values."""
    start = listing_start(prompt)
    return [False, *(word.start >= start and prompt[word.start].isalnum() for word in words), False]


def batches(items: Sequence[Item], size: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Runs of items small enough to stay in the processor's cache, and to keep memory flat."""
    batch: list[Item] = []
    total = 0
    for item in items:
        if batch and total + size(item) > BATCH_TOKENS:
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += size(item)
    if batch:
        yield batch
