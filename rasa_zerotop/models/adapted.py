"""The default models: a public base model each, and our adapter for it."""

from dataclasses import dataclass
from pathlib import Path

WEIGHTS = Path(__file__).parent / "weights"


@dataclass(frozen=True)
class Adapted:
    name: str
    base: str
    tokenizer_files: tuple[str, ...]

    @property
    def adapter(self) -> Path:
        return WEIGHTS / f"{self.name}.safetensors"


INTENT_MODEL = Adapted(
    "intents", "sentence-transformers/all-mpnet-base-v2@e8c3b32edf5434bc2275fc9bab85f82640a19130", ("tokenizer.json",)
)
ABSTAINER = Adapted(
    "abstainer", "deepset/roberta-base-squad2@adc3b06f79f797d1c575d5479d6f5efe54a9e3b4", ("vocab.json", "merges.txt")
)
SHARED_LAYERS, JOINT_LAYERS = 6, 4
WIDTH = 768
