"""python -m benchmarks.accuracy DATA TABLE...: accuracy on MTOP, MASSIVE and Restaurants-8k."""

import sys
from pathlib import Path
from typing import Any

from benchmarks.common import diet_config, make_bot, rasa_parser, report, sample, scores, trained
from rasa_zerotop.evaluation.metrics import Outcome, summary
from rasa_zerotop.evaluation.rows import read_rows
from rasa_zerotop.logic_form import Node
from rasa_zerotop.parser import Parser

SETS = ("mtop", "massive")
SAMPLE = 200
PAPER = {"questions": "slot_questions.paper.yml"}


def test(data: Path) -> None:
    for name, options in (("mtop", {}), ("mtop", PAPER), ("massive", {}), ("restaurants8k", {})):
        rows = read_rows(data / name / "test.tsv", third_column_is_slot=name == "restaurants8k")
        report(f"{name} test {options}", scores(Parser.from_bot(data / name, **options), rows))


def dev(data: Path) -> None:
    for name in SETS:
        rows = read_rows(data / name / "dev.tsv")
        report(f"{name} dev", scores(Parser.from_bot(data / name), rows))


def examples(data: Path) -> None:
    for name in SETS:
        rows = read_rows(data / name / "dev.tsv")
        report(f"{name} dev, with examples", scores(Parser.from_bot(make_bot(data / name, "shots", shots=True)), rows))


def precision(data: Path) -> None:
    for name in SETS:
        report(
            f"{name} dev, float32",
            scores(Parser.from_bot(data / name, quantize=False), read_rows(data / name / "dev.tsv")),
        )


def inputs(data: Path) -> None:
    for name in SETS:
        rows = sample(data / name / "dev.tsv", SAMPLE)
        report(
            f"{name} sample, domain alone",
            scores(Parser.from_bot(make_bot(data / name, "bare", questions=False)), rows),
        )
        if name == "mtop":
            report(f"{name} sample, paper's inputs", scores(Parser.from_bot(data / name, **PAPER), rows))
        report(f"{name} sample, full schema", scores(Parser.from_bot(data / name), rows))


def diet(data: Path) -> None:
    for name in SETS:
        parse = rasa_parser(trained(make_bot(data / name, "diet", shots=True), diet_config(100)))
        results = [Outcome(row.text, row.gold, _tree(parse(row.text))) for row in read_rows(data / name / "dev.tsv")]
        report(f"{name} dev, DIET", summary(results))


def _tree(message: dict[str, Any]) -> Node:
    intent = next(each["name"] for each in message["intent_ranking"] if each["name"] != "nlu_fallback")
    slots = (Node(f"SL:{each['entity']}", message["text"][each["start"] : each["end"]]) for each in message["entities"])
    return Node(f"IN:{intent}", children=tuple(slots))


if __name__ == "__main__":
    tables = {table.__name__: table for table in (test, dev, examples, precision, inputs, diet)}
    for wanted in sys.argv[2:] or tables:
        tables[wanted](Path(sys.argv[1]))
