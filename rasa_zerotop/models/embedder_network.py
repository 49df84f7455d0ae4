"""The intent model's network: MPNet, averaged over each text's tokens."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_zerotop.models.layers import Block, Blocks, mean
from rasa_zerotop.models.packing import MAX_EMBEDDED_TOKENS

MPNET_ATTENTION = ("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm")


class SentenceEncoder(nn.Module):
    bias: Tensor

    def __init__(self, mpnet: Any) -> None:
        super().__init__()
        self.tokens, self.positions = mpnet.embeddings.word_embeddings, mpnet.embeddings.position_embeddings
        self.norm = mpnet.embeddings.LayerNorm
        self.blocks = Blocks(Block(layer, MPNET_ATTENTION) for layer in mpnet.encoder.layer)
        bias = mpnet.encoder.compute_position_bias(torch.zeros(1, MAX_EMBEDDED_TOKENS))
        self.register_buffer("bias", bias.detach(), persistent=False)

    def forward(self, ids: Tensor, positions: Tensor, rows: Tensor) -> Tensor:
        states = self.norm(self.tokens(ids) + self.positions(positions))
        bias = self.bias[:, :, : rows.shape[1], : rows.shape[1]]
        for block in self.blocks:
            states = block(states, block.key(states), block.value(states), rows, rows, bias)
        return functional.normalize(mean(states, rows), dim=-1)
