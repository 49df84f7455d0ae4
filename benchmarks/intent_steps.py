"""python -m benchmarks.intent_steps DATA: other ways to choose the intent, from MTOP's bare intent names."""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from transformers import pipeline

from benchmarks.accuracy import PAPER
from benchmarks.common import report, sample
from rasa_zerotop.evaluation.metrics import name_of
from rasa_zerotop.models.hub import model_folder
from rasa_zerotop.models.loading import load_language_model
from rasa_zerotop.parser import Parser
from rasa_zerotop.wording import spoken
from rasa_zerotop.zerotop.generated import intent_prompt

SAMPLE = 40
LANGUAGE_MODEL = "google/flan-t5-base"


def steps(bot: Path) -> Iterator[tuple[str, Callable[[str], str]]]:
    ours = Parser.from_bot(bot, predict="intents", **PAPER)
    yield "similarity", lambda text: ours.parse(text).intent

    generated = Parser.from_bot(bot, predict="intents", intent_step="generated", language_model=LANGUAGE_MODEL, **PAPER)
    yield "generated", lambda text: generated.parse(text).intent

    names = [name for name, intent in ours.schema.intents.items() if intent.top_level]
    labels, model = [spoken(name) for name in names], load_language_model(LANGUAGE_MODEL, "auto")
    yield "constrained", lambda text: names[model.score(intent_prompt(text), labels).argmax()]

    prior = model.score(intent_prompt("N/A"), labels)
    yield "calibrated", lambda text: names[(model.score(intent_prompt(text), labels) - prior).argmax()]

    entail = pipeline("zero-shot-classification", str(model_folder("facebook/bart-large-mnli")), batch_size=32)
    yield "bart-large-mnli", lambda text: names[labels.index(entail(text, labels)["labels"][0])]


if __name__ == "__main__":
    folder = Path(sys.argv[1]) / "mtop"
    rows = sample(folder / "dev.tsv", SAMPLE)
    for step, choose in steps(folder):
        start = time.perf_counter()
        right = sum(choose(row.text) == name_of(row.gold) for row in rows)
        report(step, {"intent": 100 * right / SAMPLE, "ms": round(1000 * (time.perf_counter() - start) / SAMPLE)})
