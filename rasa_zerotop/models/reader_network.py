"""The Abstainer's network: a RoBERTa reader cut in two, so that most of its work is shared.

The lower layers see a text or a question alone. In the upper layers a copy of the text's words attends to one
question, which never attends back, so a question is computed once and kept as its "memory".
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_zerotop.models.layers import WIDTH, Block, Blocks, mean, packed, padded
from rasa_zerotop.models.protocols import Reading

ROBERTA_ATTENTION = ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm")
LIKENESS_LEVELS = (0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 1.0)


class Lower(nn.Module):
    """Tokens in; for each word, its state in context and its spelling-only vector out."""

    def __init__(self, embeddings: nn.Module, blocks: list[Block]) -> None:
        super().__init__()
        part = embeddings.get_submodule
        self.tokens, self.positions = part("word_embeddings"), part("position_embeddings")
        self.segments, self.norm = part("token_type_embeddings"), part("LayerNorm")
        self.blocks = Blocks(blocks)

    def forward(self, ids: Tensor, positions: Tensor, rows: Tensor, words: Tensor) -> Tensor:
        tokens = self.tokens(ids)
        states = self.norm(tokens + self.positions(positions) + self.segments(torch.zeros_like(ids)))
        for block in self.blocks:
            states = block(states, block.key(states), block.value(states), rows, rows)
        spelling = functional.normalize(mean(tokens, words), dim=-1)
        return torch.stack([mean(states, words), spelling], dim=1)


class Upper(nn.Module):
    """Words and question memories in; start, end and inside scores out, and the words' own memory."""

    def __init__(self, blocks: list[Block]) -> None:
        super().__init__()
        self.blocks = Blocks(blocks)
        self.reading = nn.Embedding(len(Reading), WIDTH)
        self.likeness = nn.Linear(2 * len(LIKENESS_LEVELS), WIDTH, bias=False)
        self.scores = nn.Linear(WIDTH, 3)

    def forward(
        self, words: Tensor, word_rows: Tensor, readings: Tensor, memory: Tensor, memory_rows: Tensor, listed: Tensor
    ) -> tuple[Tensor, Tensor]:
        present = word_rows >= 0
        rows = present.flatten().long().cumsum(0).view_as(word_rows) * present - 1
        visible = torch.cat([memory_rows, (rows + memory.shape[1] + 1) * present - 1], dim=1)
        spelling = padded(words[:, 1], word_rows)
        hints = self._likeness(spelling, memory[0], memory_rows, listed) + self.reading(readings)[:, None]
        states = packed(padded(words[:, 0], word_rows) + hints, rows)
        remembered = [packed(spelling, rows)]
        for depth, block in enumerate(self.blocks):
            keys, values = block.key(states), block.value(states)
            remembered += [keys, values]
            keys, values = torch.cat([memory[2 * depth + 1], keys]), torch.cat([memory[2 * depth + 2], values])
            states = block(states, keys, values, rows, visible)
        return padded(self.scores(states), rows), torch.stack(remembered)

    def _likeness(self, spelling: Tensor, question: Tensor, question_rows: Tensor, listed: Tensor) -> Tensor:
        """Tells each word how closely it resembles a word of the question, and one of the listed values."""
        cosines = spelling @ padded(question, question_rows).transpose(1, 2)
        closest = torch.stack(
            [(cosines * (listed == kind)[:, None]).amax(dim=-1, keepdim=True) for kind in (0, 1)], dim=2
        )
        return self.likeness(torch.exp(-50 * (closest - closest.new_tensor(LIKENESS_LEVELS)) ** 2).flatten(2))


class SplitReader(nn.Module):
    def __init__(self, roberta: nn.Module, shared: int, joint: int) -> None:
        super().__init__()
        blocks = [Block(layer, ROBERTA_ATTENTION) for layer in roberta.get_submodule("encoder.layer").children()]
        self.lower = Lower(roberta.get_submodule("embeddings"), blocks[:shared])
        self.upper = Upper(blocks[shared : shared + joint])
