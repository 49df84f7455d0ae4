"""python -m benchmarks.cofcot DATA TABLE...: CoF-CoT and the cascade, with the default local model.

Each parse is kept under runs/, so a stopped run goes on where it was. Delete that folder after a change.
"""

import json
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Any

from benchmarks.common import WORKSPACE, report
from rasa_zerotop.cofcot.structure import CHECKS
from rasa_zerotop.cofcot.templates import inert
from rasa_zerotop.evaluation.metrics import Outcome, summary
from rasa_zerotop.evaluation.rows import Row, read_rows
from rasa_zerotop.logic_form import Node, read
from rasa_zerotop.models.loading import load_language_model
from rasa_zerotop.models.protocols import LanguageModel
from rasa_zerotop.parser import Parser
from rasa_zerotop.trace import tracing

SETS = ("massive", "mtop")
UNHURRIED = 120  # seconds, so that accuracy does not depend on what else the machine is doing
WRONG = Node("IN:wrong")
SCORES = ("intent", "slot_f1", "frame", "exact")

Record = dict[str, Any]


def design(data: Path) -> None:
    for name in SETS:
        rows, plain = read_rows(data / name / "cofcot_dev.tsv"), Parser.from_bot(data / name)
        for structure in ("dependency", "none", "amr", "constituency"):
            parser = Parser.from_bot(data / name, method="cof_cot", structure=structure, deadline=UNHURRIED)
            model = _remembering(load_language_model(parser.options))
            report(f"{name}, {structure}", figures(rows, _kept(f"{name}-{structure}", partial(parsed, parser), rows)))
        report(f"{name}, direct", figures(rows, _kept(f"{name}-direct", partial(direct, plain, model), rows)))
        report(f"{name}, zerotop", figures(rows, [parsed(plain, row.text) for row in rows]))


def samples(data: Path) -> None:
    for name in SETS:
        parser, results = Parser.from_bot(data / name, method="cof_cot", deadline=UNHURRIED), []
        for seed in (111, 222, 333):
            rows = read_rows(data / name / f"cofcot_{seed}.tsv")
            results.append(figures(rows, _kept(f"{name}-samples", partial(parsed, parser), rows)))
            report(f"{name} {seed}", results[-1])
        report(f"{name}, mean", {key: round(mean(each[key] for each in results), 2) for key in SCORES})


def cascade(data: Path) -> None:
    for name in SETS:
        parser, rows = (
            Parser.from_bot(data / name, method="cascade", deadline=UNHURRIED),
            read_rows(data / name / "dev.tsv"),
        )
        report(f"{name} dev, cascade", figures(rows, _kept(f"{name}-cascade", partial(parsed, parser), rows)))


def speed(data: Path) -> None:
    for name in SETS:
        for method, file, step in (("cof_cot", "cofcot_111.tsv", 5), ("cascade", "test.tsv", 40)):
            parser, rows = Parser.from_bot(data / name, method=method), read_rows(data / name / file)[::step]
            parser.warm_up()
            records = [parsed(parser, row.text) for row in rows]
            seconds = [record["seconds"] for record in records]
            times = {measure.__name__: round(measure(seconds), 2) for measure in (mean, median, max)}
            report(
                f"{name}, {method}, seconds",
                times | {"rows": len(rows), "fell back": sum(bool(each["error"]) for each in records)},
            )


def parsed(parser: Parser, text: str) -> Record:
    start = time.perf_counter()
    with tracing() as steps:
        frame = parser.parse(text)
    return {
        "form": str(WRONG) if frame.error else frame.logic_form,
        "by": frame.parsed_by,
        "error": frame.error,
        "is_valid": next((bool(step.answer) for step in steps if step.question in CHECKS), None),
        "seconds": time.perf_counter() - start,
    }


def direct(plain: Parser, model: LanguageModel, text: str) -> Record:
    """The paper's baseline: one prompt for the whole logic form. It gets the same shortlist."""
    names = [name for name, _ in plain.parse(text).ranking[:5] if name in plain.schema.intents]
    listing = "\n".join(f"{name}: {plain.schema.meaning_of(name)}" for name in names)
    slots = ", ".join(list(dict.fromkeys(slot for name in names for slot in plain.schema.intents[name].slots))[:16])
    reply = model.write(
        f'Intents:\n{listing}\nSlots: {slots}\nSentence: "{inert(text)}"\n'
        "Write its logic form, as [IN:intent [SL:slot value ] ].",
        48,
    )
    with suppress(ValueError):
        return {"form": str(read(reply)), "is_valid": True}
    return {"form": next((f"[IN:{name} ]" for name in names if name in reply), str(WRONG)), "is_valid": False}


def figures(rows: Sequence[Row], records: list[Record]) -> dict[str, Any]:
    scores = summary([Outcome(row.text, row.gold, read(each["form"])) for row, each in zip(rows, records, strict=True)])
    shares = {
        "valid": [each["is_valid"] for each in records if each["is_valid"] is not None],
        "escalated": [each.get("by") == "cascade" for each in records],
        "fell back": [bool(each.get("error")) for each in records],
    }
    return scores | {key: round(100 * mean(hits), 1) for key, hits in shares.items() if hits}


def _kept(name: str, parse: Callable[[str], Record], rows: Sequence[Row]) -> list[Record]:
    path = WORKSPACE / "cofcot" / f"{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+", encoding="utf-8", buffering=1) as file:
        file.seek(0)
        done = dict(map(json.loads, file))
        for row in (row for row in rows if row.text not in done):
            done[row.text] = parse(row.text)
            file.write(json.dumps([row.text, done[row.text]]) + "\n")
    return [done[row.text] for row in rows]


def _remembering(model: Any) -> LanguageModel:
    """The structures share many of their prompts, and a local model always answers alike."""

    def remembered(answers: dict[str, Any], method: Callable[..., Any], *arguments: Any) -> Any:
        if repr(arguments) not in answers:
            answers[repr(arguments)] = method(*arguments)
        return answers[repr(arguments)]

    for name in {"choose", "quote"} - vars(model).keys():
        setattr(model, name, partial(remembered, {}, getattr(model, name)))
    return model


if __name__ == "__main__":
    tables = {table.__name__: table for table in (speed, samples, cascade, design)}
    for wanted in sys.argv[2:] or tables:
        tables[wanted](Path(sys.argv[1]))
