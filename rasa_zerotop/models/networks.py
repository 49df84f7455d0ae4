"""Builds the default models in torch, with their adapters merged in."""

from collections.abc import Callable
from typing import Any

import torch
from safetensors.torch import load_file
from torch import nn

from rasa_zerotop.models.adapted import INTENT_MODEL, JOINT_LAYERS, SHARED_LAYERS, Adapted
from rasa_zerotop.models.embedder_network import SentenceEncoder
from rasa_zerotop.models.hub import loading, model_folder
from rasa_zerotop.models.reader_network import SplitReader


def base_network(model: Adapted) -> Any:
    from transformers import AutoModel

    with loading(model.base):
        base = AutoModel.from_pretrained(model_folder(model.base))
    return SentenceEncoder(base) if model == INTENT_MODEL else SplitReader(base, SHARED_LAYERS, JOINT_LAYERS)


def adapted_parts(model: Adapted) -> dict[str, nn.Module]:
    """The parts of the network that run on their own, by name."""
    network = base_network(model).requires_grad_(False).eval()
    adapter = {name: weight.float() for name, weight in load_file(model.adapter).items()}
    for name, weight in adapter.items():
        layer, _, kind = name.rpartition(".")
        if kind == "up":
            network.get_parameter(f"{layer}.weight").add_(weight @ adapter[f"{layer}.down"])
        elif kind != "down":
            network.get_parameter(name).copy_(weight)
    return {"encoder": network} if model == INTENT_MODEL else dict(network.named_children())


def on_device(part: nn.Module, device: str) -> Callable[..., list[Any]]:
    part.to(device)

    def run(**arrays: Any) -> list[Any]:
        with torch.inference_mode():
            outputs = part(**{name: torch.as_tensor(array, device=device) for name, array in arrays.items()})
        return [output.cpu().numpy() for output in (outputs if isinstance(outputs, tuple) else (outputs,))]

    return run
