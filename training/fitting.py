"""Low-rank adapters, and the seeded, resumable loop that fits them."""

import re
from collections.abc import Callable
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from tqdm import trange

CHECKPOINT_EVERY = 50
STRENGTH = 0.8  # an adapter at full strength has forgotten more of its base, and does worse on new domains


class LowRank(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(rank, base.in_features) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, states: Tensor) -> Tensor:
        return self.base(states) + states @ self.down.T @ self.up.T


def add_adapters(network: nn.Module, pattern: str, rank: int) -> None:
    """Freezes the network, and gives each linear layer whose name matches a trainable low-rank term."""
    network.requires_grad_(False)
    for name, layer in list(network.named_modules()):
        if isinstance(layer, nn.Linear) and re.search(pattern, name):
            network.set_submodule(name, LowRank(layer, rank))


def fit(network: nn.Module, loss: Callable[[Random], Tensor], steps: int, rate: float, checkpoint: Path) -> None:
    trained = _trained(network)
    optimizer = torch.optim.AdamW(trained.values(), lr=rate, betas=(0.9, 0.98), fused=True)
    first = 0
    if checkpoint.exists():
        first, weights, moments = torch.load(checkpoint, map_location="cpu")
        network.load_state_dict(weights, strict=False)
        optimizer.load_state_dict(moments)
    average = 0.0
    for step in (progress := trange(first, steps, initial=first, total=steps, mininterval=10)):
        optimizer.param_groups[0]["lr"] = rate * min((step + 1) / 20, 1, (steps - step) / (0.6 * steps))
        value = loss(Random(step))  # seeded by step, so a resumed run sees the same data
        value.backward()
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        average += (value.item() - average) / min(step - first + 1, 40)
        progress.set_postfix(loss=average, refresh=False)
        if (step + 1) % CHECKPOINT_EVERY == 0:
            torch.save((step + 1, trained, optimizer.state_dict()), checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)


def save(network: nn.Module, path: Path) -> None:
    weights = {name: weight.detach().half().cpu() for name, weight in _trained(network).items()}
    save_file({name: weight * STRENGTH if name.endswith(".up") else weight for name, weight in weights.items()}, path)


def _trained(network: nn.Module) -> dict[str, nn.Parameter]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
