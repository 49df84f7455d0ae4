"""python -m benchmarks.endpoint DATA [MODEL] [ROWS]: CoF-CoT through a real llama.cpp server on this machine.

It needs `llama-server` on the PATH. MODEL is a SmolLM2 chat model, which is converted to GGUF once.
"""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import gguf
import requests
from safetensors.torch import load_file

from benchmarks.cofcot import UNHURRIED, figures, parsed
from benchmarks.common import WORKSPACE, report, sample
from rasa_zerotop.models.hub import model_folder
from rasa_zerotop.options import KEY_VARIABLE
from rasa_zerotop.parser import Parser


def convert(folder: Path, target: Path) -> None:
    """Writes a SmolLM2 model as llama.cpp reads it, in 8 bits."""
    config, tokenizer = (json.loads((folder / f"{name}.json").read_bytes()) for name in ("config", "tokenizer"))
    writer = gguf.GGUFWriter(target.with_suffix(".part"), "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half_head, eight_bits = config["hidden_size"] // config["num_attention_heads"] // 2, gguf.GGMLQuantizationType.Q8_0
    for name, tensor in load_file(folder / "model.safetensors").items():
        weights, target_name = tensor.float().numpy(), str(names.get_name(name, try_suffixes=[".weight"]))
        if name.endswith(("q_proj.weight", "k_proj.weight")):  # llama.cpp rotates neighbours, not a head's halves
            weights = weights.reshape(-1, 2, half_head, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        if weights.ndim == 1:
            writer.add_tensor(target_name, weights)
        else:
            writer.add_tensor(target_name, gguf.quantize(weights, eight_bits), raw_dtype=eight_bits)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    target.with_suffix(".part").replace(target)


@contextmanager
def llama_server(model: str) -> Iterator[str]:
    """Serves the model on loopback, behind a key, and gives its URL."""
    weights = WORKSPACE / f"{Path(model).name}.gguf"
    if not weights.exists():
        WORKSPACE.mkdir(parents=True, exist_ok=True)
        convert(model_folder(model), weights)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    os.environ[KEY_VARIABLE] = os.environ["LLAMA_API_KEY"] = secrets.token_hex()
    command = ["llama-server", "-m", str(weights), "--host", "127.0.0.1", "--port", str(port), "-c", "4096", "-np", "1"]
    with (
        (WORKSPACE / "llama-server.log").open("wb") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as server,
    ):
        try:
            while not _is_up(f"http://127.0.0.1:{port}/health"):
                if server.poll() is not None:
                    sys.exit(f"llama-server stopped. See {log.name}.")
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _is_up(url: str) -> bool:
    with suppress(requests.ConnectionError):
        return requests.get(url, timeout=10).ok
    return False


def main(data: str, model: str = "HuggingFaceTB/SmolLM2-135M-Instruct", size: str = "30") -> None:
    rows = sample(Path(data) / "massive/cofcot_dev.tsv", int(size))
    with llama_server(model) as url:
        parser = Parser.from_bot(
            Path(data) / "massive", method="cof_cot", endpoint=url, language_model=model, deadline=UNHURRIED
        )
        records = [parsed(parser, row.text) for row in rows]
    report(model, figures(rows, records) | {"median seconds": round(median(each["seconds"] for each in records), 1)})
    report("causes of falling back", Counter(each["error"] for each in records if each["error"]))


if __name__ == "__main__":
    main(*sys.argv[1:])
