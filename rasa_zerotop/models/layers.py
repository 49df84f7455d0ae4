"""A transformer layer over packed tokens, which both default models are made of.

Tokens travel end to end, without padding. Index matrices, padded with -1, say which of them form a row.
"""

from collections.abc import Callable, Iterator

from torch import Tensor, nn
from torch.nn import functional

from rasa_zerotop.models.adapted import WIDTH

HEADS = 12


class Block(nn.Module):
    def __init__(self, layer: nn.Module, attention_names: tuple[str, ...]) -> None:
        super().__init__()
        part = layer.get_submodule
        self.query, self.key, self.value, self.mix, self.mix_norm = (part(f"attention.{n}") for n in attention_names)
        self.widen, self.narrow, self.norm = part("intermediate.dense"), part("output.dense"), part("output.LayerNorm")

    def forward(
        self, states: Tensor, keys: Tensor, values: Tensor, rows: Tensor, visible: Tensor, bias: Tensor | None = None
    ) -> Tensor:
        """Each row of `states` attends to the keys and values in the same row of `visible`."""
        mask = (visible < 0)[:, None, None, :] * -1e4
        attended = functional.scaled_dot_product_attention(
            _by_head(self.query(states), rows),
            _by_head(keys, visible),
            _by_head(values, visible),
            attn_mask=mask if bias is None else mask + bias,
        )
        states = self.mix_norm(states + self.mix(packed(attended.transpose(1, 2).flatten(2), rows)))
        return self.norm(states + self.narrow(functional.gelu(self.widen(states))))


class Blocks(nn.ModuleList):
    __iter__: Callable[..., Iterator[Block]]


def padded(states: Tensor, rows: Tensor) -> Tensor:
    return functional.embedding(rows.clamp(min=0), states)


def packed(states: Tensor, rows: Tensor) -> Tensor:
    return states.flatten(0, 1).index_select(0, (rows.flatten() >= 0).nonzero()[:, 0])


def mean(states: Tensor, rows: Tensor) -> Tensor:
    present = (rows >= 0).unsqueeze(-1).to(states.dtype)
    return (padded(states, rows) * present).sum(dim=1) / present.sum(dim=1)


def _by_head(states: Tensor, rows: Tensor) -> Tensor:
    return padded(states, rows).unflatten(-1, (HEADS, WIDTH // HEADS)).transpose(1, 2)
