"""python -m benchmarks.speed DATA [PART...]: time and memory through each interface, beside DIET."""

import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path
from typing import Any

import numpy as np
import requests

from benchmarks.common import (
    BIN,
    OURS,
    WORKSPACE,
    diet_config,
    make_bot,
    rasa_parser,
    report,
    sample,
    trained,
    write_yaml,
)
from rasa_zerotop.parser import MAX_CHARACTERS, Parser

MESSAGES = 200
STREAMED_LINES = (1_000, 100_000)
EXAMPLE_BOT = Path(__file__).parent.parent / "example_bot"
VERBS = "add remove change show share rename archive approve export compare"
THINGS = "invoice order ticket report badge shift contract parcel device booking"
KINDS = "draft urgent monthly shared foreign trial annual private overdue rental"


def latencies(parsers: dict[str, Callable[[str], Any]], texts: Sequence[str]) -> dict[str, dict[str, float]]:
    """Milliseconds. The parsers take turns at each message, so that noise hits them alike."""
    times: dict[str, list[float]] = {name: [] for name in parsers}
    for text, (name, parse) in product(texts, parsers.items()):
        start = time.perf_counter()
        parse(text)
        times[name].append(1000 * (time.perf_counter() - start))
    return {
        name: {
            "first": round(own[0], 1),
            "median": round(float(np.median(own)), 1),
            "p95": round(float(np.percentile(own, 95)), 1),
        }
        for name, own in times.items()
    }


def rasa(bot: Path, texts: list[str]) -> None:
    """DIET trains for one epoch here, since its time for a message does not depend on its weights."""
    models = {
        "ours": trained(make_bot(bot, "ours"), OURS),
        "DIET": trained(make_bot(bot, "diet", shots=True), diet_config(1)),
    }
    report("Agent.parse_message", latencies({name: rasa_parser(model) for name, model in models.items()}, texts))
    empty = {"pipeline": [{"name": "WhitespaceTokenizer"}, {"name": "KeywordIntentClassifier"}]}
    models["neither"] = trained(make_bot(bot, "neither", shots=True), empty)
    with ExitStack() as stack:
        servers = {name: stack.enter_context(_serving(model)) for name, model in models.items()}
        report("HTTP", latencies({name: servers[name][0] for name in ("ours", "DIET")}, texts))
        report(
            "rasa run", {name: {"start s": start, "MB": _megabytes(pid)} for name, (_, pid, start) in servers.items()}
        )


def python(bot: Path, texts: list[str]) -> None:
    folders = {"MTOP": bot, "example bot": EXAMPLE_BOT, "large": _large_bot(True), "large, no map": _large_bot(False)}
    parsers = {name: Parser.from_bot(folder) for name, folder in folders.items()}
    for name, parser in parsers.items():
        report(f"warm-up s, {name}", _seconds(parser.warm_up))
    requests_to_large = [f"{verb} the {kind} {thing} for Priya" for verb, kind, thing in _combinations()][::17]
    for title, messages in (("MTOP messages", texts[:100]), ("messages for the large bots", requests_to_large)):
        report(f"Parser.parse, {title}", latencies({name: parser.parse for name, parser in parsers.items()}, messages))
    ours = parsers["MTOP"]
    list(ours.parse_many(texts[:32]))  # its first call opens the single-threaded sessions
    one_by_one, together = (
        _seconds(lambda: list(map(ours.parse, texts))),
        _seconds(lambda: list(ours.parse_many(texts))),
    )
    report(
        "messages a second", {"parse": round(len(texts) / one_by_one, 1), "parse_many": round(len(texts) / together, 1)}
    )
    prose = " ".join(text.rstrip(".") + "." for text in texts)
    lengths = (MAX_CHARACTERS // 10, MAX_CHARACTERS // 2, MAX_CHARACTERS, MAX_CHARACTERS + 1)
    report("seconds by characters", {n: _seconds(partial(ours.parse, prose[:n])) for n in lengths})


def cli(bot: Path, texts: list[str]) -> None:
    def seconds(*arguments: str, lines: Sequence[str] = ()) -> float:
        command, stdin = [str(BIN / "rasa-zerotop"), *arguments], "\n".join(lines).encode()
        return _seconds(lambda: subprocess.run(command, input=stdin, capture_output=True, check=True))

    parse = ("parse", "--bot", str(bot))
    report("CLI s", {"--help": seconds("--help"), "first answer": min(seconds(*parse, text) for text in texts[:3])})
    many = [row.text for row in sample(bot / "dev.tsv", 1000)]
    report("CLI s, 1,000 lines", seconds(*parse, lines=many))


def stream(bot: Path, texts: list[str]) -> None:
    """Peak memory as lines stream through. A batch parses a repeated line once, which keeps this short."""
    for count in STREAMED_LINES:
        lines = "".join(f"{text}\n" for text in islice((text for text in cycle(texts) for _ in range(50)), count))
        command = [str(BIN / "rasa-zerotop"), "parse", "--bot", str(bot)]
        (WORKSPACE / "lines.txt").write_text(lines, encoding="utf-8")
        with (
            (WORKSPACE / "lines.txt").open() as stdin,
            subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE) as process,
        ):
            peaks = [_megabytes(process.pid) for number, _ in enumerate(process.stdout or ()) if number % 100 == 0]
        report(f"peak MB, {count:,} lines", max(peaks))


def _combinations() -> list[tuple[str, ...]]:
    return list(product(VERBS.split(), KINDS.split(), THINGS.split()))


def _large_bot(has_map: bool) -> Path:
    """1,000 intents and 500 slots."""
    folder, fields = WORKSPACE / f"large-{has_map}", ("owner", "date", "number", "title", "place")
    intents = {
        f"{verb}_{kind}_{thing}": [f"{kind}_{thing}_{field}" for field in fields]
        for verb, kind, thing in _combinations()
    }
    entities = sorted({slot for slots in intents.values() for slot in slots})
    write_yaml(folder / "domain.yml", {"version": "3.1", "intents": list(intents), "entities": entities})
    write_yaml(
        folder / "slot_questions.yml", {"intents": {name: {"slots": own} for name, own in intents.items() if has_map}}
    )
    return folder


@contextmanager
def _serving(model: Path) -> Iterator[tuple[Callable[[str], Any], int, float]]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [str(BIN / "rasa"), "run", "--enable-api", "-i", "127.0.0.1", "-p", str(port), "-m", str(model)]
    session, start = requests.Session(), time.perf_counter()
    with subprocess.Popen(command, cwd=WORKSPACE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                try:
                    session.get(f"http://127.0.0.1:{port}/status", timeout=300).raise_for_status()
                    break
                except requests.RequestException:
                    time.sleep(0.2)
            url = f"http://127.0.0.1:{port}/model/parse"
            yield (
                lambda text: session.post(url, json={"text": text}).raise_for_status(),
                server.pid,
                round(time.perf_counter() - start, 1),
            )
        finally:
            server.kill()


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return round(time.perf_counter() - start, 3)


def _megabytes(pid: int) -> int:
    return int(subprocess.run(["ps", "-o", "rss=", "-p", str(pid)], capture_output=True).stdout or 0) // 1024


if __name__ == "__main__":
    mtop = Path(sys.argv[1]).resolve() / "mtop"
    parts = {part.__name__: part for part in (rasa, python, cli, stream)}
    WORKSPACE.mkdir(parents=True, exist_ok=True)
    for wanted in sys.argv[2:] or parts:
        parts[wanted](mtop, [row.text for row in sample(mtop / "dev.tsv", MESSAGES)])
