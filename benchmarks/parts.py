"""python -m benchmarks.parts DATA: what each part buys and costs on an MTOP dev sample, and the plot of it."""

import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

from matplotlib.figure import Figure

from benchmarks.accuracy import SAMPLE
from benchmarks.common import report, sample
from rasa_zerotop.evaluation.metrics import Outcome, summary
from rasa_zerotop.parser import Parser

PLOT = Path(__file__).parent.parent / "docs/accuracy-latency.png"
STOCK_READER = {"beam": 1, "reader": "deepset/roberta-base-squad2"}
PARTS: dict[str, dict[str, Any]] = {
    "stock models": STOCK_READER | {"embedder": "sentence-transformers/all-mpnet-base-v2"},
    "+ intent model": STOCK_READER,
    "+ Abstainer": {"beam": 1},
    "+ beam (default)": {},
    "default in float32": {"quantize": False},
}


def measured(bot: Path, options: dict[str, Any]) -> dict[str, Any]:
    parser, outcomes, times = Parser.from_bot(bot, **options), [], []
    parser.warm_up()
    for row in sample(bot / "dev.tsv", SAMPLE):
        start = time.perf_counter()
        outcomes.append(Outcome(row.text, row.gold, parser.parse(row.text).tree))
        times.append(time.perf_counter() - start)
    return summary(outcomes) | {"ms": round(1000 * median(times))}


if __name__ == "__main__":
    figure = Figure(figsize=(6.4, 3.4), tight_layout=True)
    axes = figure.subplots()
    for part, settings in PARTS.items():
        result = measured(Path(sys.argv[1]) / "mtop", settings)
        report(part, result)
        axes.scatter(result["ms"], result["exact"], label=part)
    axes.set(xlabel="Median ms for a message", ylabel="Exact match, %", xlim=(0, None), ylim=(0, None))
    axes.legend(loc="lower left")
    figure.savefig(PLOT, dpi=110)
