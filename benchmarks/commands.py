"""python -m benchmarks.commands DATA: the seconds that each command takes, on an input and on one ten times larger."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import yaml

from benchmarks.common import BIN, WORKSPACE, report, sample, write_yaml

SMALL_INTENTS, SMALL_LINES = 11, 100


def questions(source: Path, intents: int) -> dict[str, Any]:
    """MTOP's first intents and their slots, with no nesting."""
    whole = yaml.safe_load((source / "slot_questions.yml").read_bytes())
    chosen = dict(list(whole["intents"].items())[:intents])
    slots = {name: whole["slots"][name] | {"intents": []} for intent in chosen.values() for name in intent["slots"]}
    return {"intents": chosen, "slots": slots}


def timings(source: Path, scale: int) -> dict[str, float]:
    folder, seconds = WORKSPACE / "commands", {}
    shutil.rmtree(folder, ignore_errors=True)
    write_yaml(folder / "questions.yml", questions(source, SMALL_INTENTS * scale))
    rows = sample(source / "dev.tsv", SMALL_LINES * scale)
    (folder / "log.txt").write_text("".join(f"{row.text}\n" for row in rows), encoding="utf-8")
    (folder / "rows.tsv").write_text("".join(f"{row.text}\t{row.gold}\n" for row in rows), encoding="utf-8")
    for line in (
        "new . --from questions.yml",
        "init --set questions=draft.yml",
        "check",
        "explain hello",
        "label log.txt",
        "evaluate rows.tsv --report report.html",
    ):
        start = time.perf_counter()
        subprocess.run([BIN / "rasa-zerotop", *line.split()], cwd=folder, capture_output=True, check=True)
        seconds[line.split()[0]] = round(time.perf_counter() - start, 1)
    return seconds | {"explain, after an edit": reload_seconds(folder)}


def reload_seconds(folder: Path) -> float:
    command = [str(BIN / "rasa-zerotop"), "explain"]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as prompt:
        for wording in ("an alarm", "a timer"):
            path = folder / "slot_questions.yml"
            path.write_text(path.read_text().replace("description: ", f"description: {wording}, ", 1))
            start = time.perf_counter()
            print("wake me at six", file=prompt.stdin, flush=True)
            next(line for line in prompt.stdout or () if "[IN:" in line)
        return round(time.perf_counter() - start, 1)


if __name__ == "__main__":
    for times in (1, 10):
        report(f"{times}x", timings(Path(sys.argv[1]) / "mtop", times))
