"""Runs a torch model's linear layers as int8 on a CPU, in the way that the ONNX export does."""

import warnings

import torch
from torch import Tensor, nn

from rasa_zerotop.models.export import WEIGHT_RANGE


class QuantizedLinear(nn.Module):
    """Each token has its own scale. Torch's dynamic quantization has one for a batch, which T5's outliers swamp."""

    weight = None  # T5 looks for it

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        scale = linear.weight.detach().abs().amax(dim=1).clamp(min=1e-8) / WEIGHT_RANGE
        levels = torch.quantize_per_channel(
            linear.weight.detach(), scale, torch.zeros_like(scale).long(), 0, torch.qint8
        )
        self._packed = torch.ops.quantized.linear_prepack(levels, linear.bias)

    def forward(self, states: Tensor) -> Tensor:
        peak = states.abs().amax(dim=-1, keepdim=True) + 1e-6
        product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
        return product(states / peak, 1 / 127, 128, self._packed) * peak


def quantize_linear_layers(model: nn.Module) -> None:
    if torch.backends.quantized.engine not in ("x86", "fbgemm"):  # only these have that product
        return
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for parent in list(model.modules()):
            for name, layer in list(parent.named_children()):
                if isinstance(layer, nn.Linear) and layer.bias is None:  # a bias would be scaled with the token
                    setattr(parent, name, QuantizedLinear(layer))
    for weight in model.parameters():  # lets go of the mapped file, which is four times as large
        weight.data = weight.data.clone()
