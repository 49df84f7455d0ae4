"""python -m benchmarks.intent_steps DATA: other ways to choose the intent, from MASSIVE's bare intent names."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, pipeline

from benchmarks.common import make_bot, report, sample
from rasa_zerotop.logic_form import name_of
from rasa_zerotop.models.hub import model_folder
from rasa_zerotop.parser import Parser
from rasa_zerotop.wording import spoken
from rasa_zerotop.zerotop.generated import intent_prompt

SAMPLE = 30
LANGUAGE_MODEL = "google/flan-t5-base"


def label_scorer(labels: list[str]) -> Callable[[str], torch.Tensor]:
    """The log-probability of each label as the language model's answer."""
    folder = model_folder(LANGUAGE_MODEL)
    tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModelForSeq2SeqLM.from_pretrained(folder)
    targets = tokenizer(labels, padding=True, return_tensors="pt")

    @torch.inference_mode()
    def score(text: str) -> torch.Tensor:
        encoded = model.get_encoder()(**tokenizer(intent_prompt(text), return_tensors="pt")).last_hidden_state
        logits = model(encoder_outputs=(encoded.expand(len(labels), -1, -1),), labels=targets.input_ids).logits
        return (logits.log_softmax(-1).gather(-1, targets.input_ids[..., None])[..., 0] * targets.attention_mask).sum(1)

    return cache(score)


def steps(bot: Path) -> Iterator[tuple[str, Callable[[str], str]]]:
    ours = Parser.from_bot(bot, predict="intents")
    yield "similarity", lambda text: ours.parse(text).intent

    generated = Parser.from_bot(bot, predict="intents", intent_step="generated", language_model=LANGUAGE_MODEL)
    yield "generated", lambda text: generated.parse(text).intent

    names = [name for name, intent in ours.schema.intents.items() if intent.top_level]
    labels = [spoken(name) for name in names]
    score = label_scorer(labels)
    yield "constrained", lambda text: names[score(text).argmax()]
    yield "calibrated, from the same scores", lambda text: names[(score(text) - score("N/A")).argmax()]

    entail = pipeline("zero-shot-classification", str(model_folder("facebook/bart-large-mnli")), batch_size=32)
    yield "bart-large-mnli", lambda text: names[labels.index(entail(text, labels)["labels"][0])]


if __name__ == "__main__":
    folder = Path(sys.argv[1]) / "massive"
    rows = sample(folder / "dev.tsv", SAMPLE)
    for step, choose in steps(make_bot(folder, "bare", questions=False)):
        start = time.perf_counter()
        right = sum(choose(row.text) == name_of(row.gold) for row in rows)
        report(step, {"intent": 100 * right / SAMPLE, "ms": round(1000 * (time.perf_counter() - start) / SAMPLE)})
