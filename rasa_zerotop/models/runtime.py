"""Runs the default models: as int8 on ONNX Runtime, or in torch."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from rasa_zerotop.errors import BotError
from rasa_zerotop.models.adapted import Adapted
from rasa_zerotop.models.cache import cached
from rasa_zerotop.models.hub import model_folder

Graph = Callable[..., list[Any]]  # named arrays in, arrays out

GRAPH_SOURCES = ("adapted", "export", "layers", "networks", "embedder_network", "reader_network")


@dataclass(frozen=True)
class Runnable:
    tokenizer_folder: Path
    graphs: dict[str, Graph]


def runnable(model: Adapted, device: str, quantize: bool) -> Runnable:
    if device == "cpu" and quantize:
        sources = [Path(__file__).with_name(f"{name}.py").read_bytes() for name in GRAPH_SOURCES]
        inputs = [model.adapter.read_bytes(), version("onnxruntime").encode(), version("torch").encode(), *sources]
        folder = cached(model.name, inputs, lambda target: _export(model, target))
        return Runnable(folder, {path.stem: _onnx_graph(path) for path in folder.glob("*.onnx")})
    from rasa_zerotop.models.networks import adapted_parts, on_device

    return Runnable(
        model_folder(model.base), {name: on_device(part, device) for name, part in adapted_parts(model).items()}
    )


def chosen_device(wanted: str) -> str:
    # Importing torch costs seconds and hundreds of megabytes, so first look for a sign of an accelerator.
    is_plausible = shutil.which("nvidia-smi") or (sys.platform, platform.machine()) == ("darwin", "arm64")
    if wanted == "cpu" or (wanted == "auto" and not is_plausible):
        return "cpu"
    import torch

    found = [name for name, backend in (("cuda", torch.cuda), ("mps", torch.backends.mps)) if backend.is_available()]
    if wanted not in ("auto", *found):
        raise BotError(f"option device: torch finds no {wanted} device here. Use auto or cpu.")
    return (*found, "cpu")[0] if wanted == "auto" else wanted


def usable_cpus() -> int:
    from joblib import cpu_count  # it knows of affinity masks and container quotas

    return int(os.environ.get("OMP_NUM_THREADS") or cpu_count(only_physical_cores=True))


def _export(model: Adapted, folder: Path) -> None:
    model_folder(model.base)  # a download shows its progress here
    print(f"Preparing the {model.name} model for this CPU. This happens once.", file=sys.stderr)
    command = [sys.executable, "-m", "rasa_zerotop.models.export", model.name, str(folder)]
    result = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if result.returncode:
        cause = "\n".join(result.stderr.strip().splitlines()[-2:])
        raise BotError(
            f"The {model.name} model could not be prepared. {cause}\nThe option `quantize: false` avoids this step."
        )


def _onnx_graph(path: Path) -> Graph:
    import onnxruntime

    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = usable_cpus()
    settings.log_severity_level = 3
    # The graphs take turns, so one graph's idle threads must not spin on the cores that the next one needs.
    settings.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(path, settings, providers=["CPUExecutionProvider"])
    return lambda **arrays: session.run(None, arrays)
