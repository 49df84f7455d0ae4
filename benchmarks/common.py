"""What the benchmarks share: samples, scores, and bots made from a data set's files."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import yaml
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_zerotop.evaluation.metrics import summary
from rasa_zerotop.evaluation.rows import Row, outcomes, read_rows
from rasa_zerotop.logic_form import name_of
from rasa_zerotop.parser import Parser

os.environ["RASA_TELEMETRY_ENABLED"] = "false"

BIN = Path(sys.executable).parent
WORKSPACE = Path("runs/benchmarks").resolve()
OURS = {
    "importers": [{"name": "rasa_zerotop.ZeroTOPImporter"}],
    "pipeline": [
        {"name": name} for name in ("WhitespaceTokenizer", "rasa_zerotop.ZeroTOPParser", "FallbackClassifier")
    ],
}


def diet_config(epochs: int) -> dict[str, Any]:
    """Rasa's default pipeline, which has 100 epochs."""
    names = ("WhitespaceTokenizer", "RegexFeaturizer", "LexicalSyntacticFeaturizer", "CountVectorsFeaturizer")
    characters = {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4}
    diet = {"name": "DIETClassifier", "epochs": epochs, "constrain_similarities": True}
    last = [{"name": "EntitySynonymMapper"}, {"name": "FallbackClassifier"}]
    return {"pipeline": [*({"name": name} for name in names), characters, diet, *last]}


def report(name: str, figures: object) -> None:
    print(f"{name}: {json.dumps(figures)}", flush=True)


def sample(path: Path, size: int) -> list[Row]:
    return Random(0).sample(read_rows(path), size)


def scores(parser: Parser, rows: Sequence[Row]) -> dict[str, float | None]:
    return summary(list(outcomes(parser, rows)))


def write_yaml(path: Path, content: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")


def make_bot(source: Path, name: str, questions: bool = True, shots: bool = False) -> Path:
    folder = WORKSPACE / f"{source.name}-{name}"
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for file in ["domain.yml", *(["slot_questions.yml"] if questions else [])]:
        shutil.copyfile(source / file, folder / file)
    if shots:
        TrainingData([_annotated(row) for row in read_rows(source / "shots.tsv")]).persist_nlu(
            str(folder / "data/nlu.yml")
        )
    return folder


def trained(folder: Path, config: dict[str, Any]) -> Path:
    """The folder's NLU model. Rasa's cache makes a second call quick."""
    write_yaml(folder / "config.yml", {"recipe": "default.v1", "assistant_id": "benchmark", "language": "en"} | config)
    command = [str(BIN / "rasa"), "train", "nlu", "--fixed-model-name", "model"]
    with (folder / "training.log").open("wb") as log:
        subprocess.run(command, cwd=folder, stdout=log, stderr=log, check=True)
    return folder / "models/model.tar.gz"


def rasa_parser(model: Path) -> Any:
    """A function that parses through `Agent.parse_message`."""
    from rasa.core.agent import Agent
    from rasa.utils.log_utils import configure_structlog

    configure_structlog(40)
    agent, loop = Agent.load(str(model)), asyncio.new_event_loop()
    return lambda text: loop.run_until_complete(agent.parse_message(text))


def _annotated(row: Row) -> Message:
    """The row as an NLU example. Rasa cannot nest, so a nested value is one entity from its first word to its last."""
    entities, done = [], 0
    for slot in row.gold.children:
        pattern = ".*?".join(r"\s*".join(map(re.escape, leaf.text.split())) for leaf in slot.leaves())
        if pattern and (found := re.compile(rf"(?<!\w){pattern}(?!\w)", re.IGNORECASE).search(row.text, done)):
            entities.append({"entity": name_of(slot), "start": found.start(), "end": found.end(), "value": found[0]})
            done = found.end()
    return Message.build(row.text, name_of(row.gold), entities)
