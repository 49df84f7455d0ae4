"""The Abstainer's loss: the likelihood of the right set of spans, among all sets that do not overlap."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn

from rasa_zerotop.models import abstainer
from rasa_zerotop.models.packing import Word, WordSplitter, consecutive, index_matrix, listed_words, pack_words
from rasa_zerotop.models.protocols import Reading
from rasa_zerotop.models.reader_network import SplitReader
from training.corpus import text_of
from training.fitting import add_adapters
from training.lessons import Lesson, Passage, located

IMPOSSIBLE = -1e4


def prepare(network: SplitReader, pattern: str, rank: int) -> None:
    add_adapters(network, pattern, rank)
    upper = network.upper
    nn.init.normal_(upper.reading.weight, std=0.02)
    nn.init.normal_(upper.likeness.weight, std=0.05)
    nn.init.constant_(upper.scores.bias, -1.5)
    for layer in (upper.reading, upper.likeness, upper.scores):
        layer.requires_grad_(True)


def lesson_loss(network: SplitReader, split: WordSplitter, lessons: list[Lesson]) -> Tensor:
    prompts = list(dict.fromkeys(prompt for lesson in lessons for prompt in lesson.prompts.values()))
    passages = [(lesson, passage) for lesson in lessons for passage in lesson.passages]
    words = {passage.text: split(passage.text) for _, passage in passages}
    covered = [_covered(words[passage.text], passage.start, text_of(passage.parts)) for _, passage in passages]
    questions = [
        (prompts.index(lesson.prompts[slot]), list(words).index(passage.text), inside, reading)
        for (lesson, passage), inside in zip(passages, covered, strict=True)
        for slot, reading in passage.readings.items()
    ]
    spans = span_scores(network, split, prompts, list(words.values()), questions)

    # Each question must be right alone, and all of a passage's questions together.
    gold_cells: list[tuple[int, int, int]] = []
    competing = []
    rows = consecutive(len(passage.readings) for _, passage in passages)
    for (_, passage), inside, own in zip(passages, covered, rows, strict=True):
        row_of = dict(zip(passage.readings, own, strict=True))
        own_words = words[passage.text][inside.start : inside.stop]
        gold_cells += _gold(passage, row_of, own_words)
        gold_cells += [cell for slot, row in row_of.items() for cell in _gold(passage, {slot: row}, own_words)]
        competing.append(spans[own.start : own.stop].logsumexp(dim=0))
    total = _log_partition(torch.cat([spans, torch.stack(competing)])).sum()
    gold = spans[torch.tensor(gold_cells, dtype=torch.long).view(-1, 3).unbind(1)].sum()
    return (total - gold) / len(passages) / 2


def span_scores(
    network: SplitReader,
    split: WordSplitter,
    prompts: list[str],
    texts: list[list[Word]],
    questions: list[tuple[int, int, range, Reading]],
) -> Tensor:
    """For each (prompt, text, words, reading), the score of the span from word i to word j."""
    device = network.upper.scores.weight.device

    def tensor(values: object) -> Tensor:
        return torch.as_tensor(values, device=device)

    asked = [split(prompt) for prompt in prompts]
    inputs, places = pack_words(asked + texts)
    words = network.lower(**{name: tensor(array) for name, array in inputs.items()})
    asking, telling = places[: len(prompts)], places[len(prompts) :]
    blank = words.new_zeros(2 * len(network.upper.blocks) + 1, 1, words.shape[-1])
    nothing = tensor(index_matrix([] for _ in prompts))
    _, memory = network.upper(
        words, tensor(index_matrix(asking)), tensor([Reading.QUESTION] * len(prompts)), blank, nothing, nothing
    )
    rows = tensor(index_matrix(telling[text][inside.start + 1 : inside.stop + 1] for _, text, inside, _ in questions))
    memory_rows = tensor(index_matrix(asking[prompt] for prompt, *_ in questions))
    listed = tensor(index_matrix(listed_words(prompts[prompt], asked[prompt]) for prompt, *_ in questions))
    scores, _ = network.upper(words, rows, tensor([reading for *_, reading in questions]), memory, memory_rows, listed)
    spans = abstainer.span_scores(scores)
    return spans.masked_fill(~(rows >= 0)[:, None, :].expand_as(spans).triu(), IMPOSSIBLE)


def _log_partition(spans: Tensor) -> Tensor:
    prefixes = spans.new_zeros(len(spans), 1)
    for end, column in enumerate(spans.unbind(2)):
        closing = (prefixes + column[:, : end + 1]).logsumexp(dim=1, keepdim=True)
        prefixes = torch.cat([prefixes, torch.logaddexp(prefixes[:, -1:], closing)], dim=1)
    return prefixes[:, -1]


def _gold(passage: Passage, row_of: dict[str, int], words: Sequence[Word]) -> Iterator[tuple[int, int, int]]:
    free = 0
    for value, start in located(passage.parts, passage.start, stop_at=frozenset(row_of)):
        inside = _covered(words, start, text_of(value.parts))
        if value.slot in row_of and inside and inside.start >= free:
            yield row_of[value.slot], inside[0], inside[-1]
            free = inside.stop


def _covered(words: Sequence[Word], start: int, text: str) -> range:
    touched = [index for index, word in enumerate(words) if word.start < start + len(text) and word.end > start]
    return range(touched[0], touched[-1] + 1) if touched else range(0)
