"""Runs the default models: as int8 on ONNX Runtime, or in torch."""

import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from threading import Lock
from typing import Any

from rasa_zerotop.errors import BotError
from rasa_zerotop.models.adapted import Adapted
from rasa_zerotop.models.cache import cached
from rasa_zerotop.models.hub import model_folder
from rasa_zerotop.models.threads import threads_for_a_model, usable_cpus

Graph = Callable[..., list[Any]]  # named arrays in, arrays out

GRAPH_SOURCES = ("adapted", "export", "layers", "networks", "embedder_network", "reader_network")


@dataclass(frozen=True)
class Runnable:
    tokenizer_folder: Path
    graphs: dict[str, Graph]
    build: str | None = None  # names the cached build, whose results never change


def runnable(model: Adapted, device: str, quantize: bool) -> Runnable:
    if device == "cpu" and quantize:
        sources = [Path(__file__).with_name(f"{name}.py").read_bytes() for name in GRAPH_SOURCES]
        inputs = [model.adapter.read_bytes(), version("onnxruntime").encode(), version("torch").encode(), *sources]
        folder = cached(model.name, inputs, lambda target: _export(model, target))
        return Runnable(folder, {path.stem: OnnxGraph(path) for path in folder.glob("*.onnx")}, folder.name)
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


class OnnxGraph:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        self._sessions = {usable_cpus(): self._open(usable_cpus())}

    def __call__(self, **arrays: Any) -> list[Any]:
        threads = threads_for_a_model()
        with self._lock:
            if threads not in self._sessions:
                self._sessions[threads] = self._open(threads)
        return list(self._sessions[threads].run(None, arrays))

    def _open(self, threads: int) -> Any:
        import onnxruntime

        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = threads
        settings.log_severity_level = 3
        # The graphs take turns, so one graph's idle threads must not spin on the cores that the next one needs.
        settings.add_session_config_entry("session.force_spinning_stop", "1")
        return onnxruntime.InferenceSession(self._path, settings, providers=["CPUExecutionProvider"])
