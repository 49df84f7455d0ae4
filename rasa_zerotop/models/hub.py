"""Finds a model's files: in a local folder, in the Hugging Face cache, or else on the hub."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rasa_zerotop.errors import BotError
from rasa_zerotop.options import DEFAULT, Options

# transformers otherwise prints a table of unused weights at each load.
os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")

SETTINGS = ["*.json", "*.txt", "*.model", "*.jinja"]


@contextmanager
def loading(name: str) -> Iterator[None]:
    """The hub and transformers raise all sorts of exceptions at a model that is missing or unsuitable."""
    try:
        yield
    except BotError:
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise BotError(
            f"The model {name!r} cannot be loaded: {cause}\n"
            "Give a Hugging Face model id or a local folder with safetensors weights. A first use needs the network."
        ) from None


def model_folder(name: str) -> Path:
    """`name` is a folder, a model id, or `id@revision`. A cached model needs no network."""
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    model, _, revision = name.partition("@")
    with loading(name):
        for weights in ("model.safetensors", "model.safetensors.index.json"):
            cached = try_to_load_from_cache(model, weights, revision=revision or None)
            if isinstance(cached, str) and _is_complete(Path(cached)):
                return Path(cached).parent
        # The weights come last, so that their presence means a complete download.
        snapshot_download(model, revision=revision or None, allow_patterns=SETTINGS, ignore_patterns="*.index.json")
        return Path(snapshot_download(model, revision=revision or None, allow_patterns=["*model*.safetensors*"]))


def _is_complete(weights: Path) -> bool:
    shards = json.loads(weights.read_bytes())["weight_map"].values() if weights.suffix == ".json" else []
    return all(weights.with_name(name).exists() for name in {"config.json", *shards})


def pinned(options: Options) -> Options:
    """The options with each hub model that the user named fixed to its current revision."""
    named = {
        option: name for option, name in options.models_in_use.items() if name != DEFAULT and not Path(name).is_dir()
    }
    revisions = {option: f"{name.partition('@')[0]}@{model_folder(name).name}" for option, name in named.items()}
    return options.copy(update=revisions)
