"""Writes a default model as int8 ONNX graphs. It runs in a process of its own, so that serving never imports torch."""

import shutil
import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from rasa_zerotop.errors import BotError
from rasa_zerotop.models.adapted import ABSTAINER, INTENT_MODEL, JOINT_LAYERS, WIDTH, Adapted
from rasa_zerotop.models.hub import model_folder
from rasa_zerotop.models.layers import Block
from rasa_zerotop.models.networks import adapted_parts
from rasa_zerotop.models.packing import Word, index_matrix, pack_tokens, pack_words

# Without VNNI, a CPU adds pairs of byte products in 16 bits. Weights of 7 bits cannot overflow that.
WEIGHT_RANGE = 63


class IntegerProduct(torch.autograd.Function):
    """Each token gets its own scale, so a result does not depend on what else is in the batch."""

    @staticmethod
    def forward(_: Any, states: Tensor, weight: Tensor, scale: Tensor) -> Tensor:
        return states @ (weight * scale)

    @staticmethod
    def symbolic(graph: Any, states: Any, weight: Any, scale: Any) -> Any:
        step, zero, tiny = (
            graph.op("Constant", value_t=value)
            for value in (torch.tensor(1 / 127), torch.tensor(128, dtype=torch.uint8), torch.tensor(1e-6))
        )
        peak = graph.op("Add", graph.op("ReduceMax", graph.op("Abs", states), axes_i=[-1]), tiny)
        levels = graph.op("QuantizeLinear", graph.op("Div", states, peak), step, zero)
        product = graph.op("com.microsoft::MatMulIntegerToFloat", levels, weight, step, scale, zero)
        product.setType(states.type().with_sizes([None, weight.type().sizes()[1]]))
        return graph.op("Mul", product, peak)


class IntegerLinear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.scale = linear.weight.abs().amax(dim=1) / WEIGHT_RANGE
        self.weight = (linear.weight.T / self.scale).round().to(torch.int8).contiguous()
        self.bias = linear.bias

    def forward(self, states: Tensor) -> Tensor:
        return IntegerProduct.apply(states, self.weight, self.scale) + self.bias


class HalfEmbedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        self.weight = embedding.weight.half()

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.weight).float()


def export(model: Adapted, folder: Path) -> None:
    for name, part in adapted_parts(model).items():
        inputs = {key: torch.as_tensor(array) for key, array in _sample_inputs(name).items()}
        for block in [module for module in part.modules() if isinstance(module, Block)]:
            for key, layer in list(block.named_children()):
                if isinstance(layer, nn.Linear):
                    setattr(block, key, IntegerLinear(layer))
        if isinstance(tokens := getattr(part, "tokens", None), nn.Embedding):
            part.tokens = HalfEmbedding(tokens)
        axes = {
            key: {axis: f"{key}{axis}" for axis in range(t.dim()) if t.shape[axis] != WIDTH}
            for key, t in inputs.items()
        }
        torch.onnx.export(
            part,
            (),
            folder / f"{name}.onnx",
            kwargs=inputs,
            input_names=list(inputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    for name in model.tokenizer_files:
        shutil.copyfile(model_folder(model.base) / name, folder / name)


def _sample_inputs(part: str) -> dict[str, Any]:
    if part == "encoder":
        return pack_tokens([[0, 9, 2], [0, 9, 9, 2]])
    if part == "lower":
        return pack_words([[Word(0, 1, (9, 9))], [Word(0, 1, (9,))]])[0]
    rows = index_matrix([[0, 1, 2], [3]])
    words, memory = np.zeros((4, 2, WIDTH), np.float32), np.zeros((2 * JOINT_LAYERS + 1, 4, WIDTH), np.float32)
    return {
        "words": words,
        "word_rows": rows,
        "readings": np.array([1, 1]),
        "memory": memory,
        "memory_rows": rows,
        "listed": rows,
    }


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    try:
        export({model.name: model for model in (INTENT_MODEL, ABSTAINER)}[sys.argv[1]], Path(sys.argv[2]))
    except BotError as error:
        sys.exit(str(error))
