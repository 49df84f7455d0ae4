"""rasa-zerotop parse"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from queue import Queue
from threading import Thread

import click

from rasa_zerotop.cli.common import bot_options, form_options

READ_AHEAD_LINES = 1024


@click.command()
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@bot_options
@form_options
def parse(
    texts: tuple[str, ...], bot: Path, overrides: dict[str, str], requested_slot: str | None, form: str | None
) -> None:
    """Parse each TEXT, or each line of standard input, to one line of JSON."""
    from rasa_zerotop.parser import Parser
    from rasa_zerotop.plugin.message import rasa_message

    parser = Parser.from_bot(bot, **overrides)
    for batch in [list(texts)] if texts else _waiting_lines():
        for frame in parser.parse_many(batch, requested_slot, form):
            if frame.error:
                click.echo(frame.error, err=True)
            click.echo(json.dumps(rasa_message(frame, parser.schema)))


def _waiting_lines() -> Iterator[list[str]]:
    """The lines that have arrived so far: a file goes in batches, and a person or program is answered at once."""
    lines: Queue[str | None] = Queue(READ_AHEAD_LINES)

    def read() -> None:
        try:
            with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="surrogateescape", closefd=False) as stream:
                for line in stream:
                    lines.put(line.removesuffix("\n"))
        finally:
            lines.put(None)

    Thread(target=read, daemon=True).start()
    while True:
        batch = [lines.get() for _ in range(max(lines.qsize(), 1))]
        yield [line for line in batch if line is not None]
        if batch[-1] is None:
            return
