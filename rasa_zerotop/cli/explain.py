"""rasa-zerotop explain"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rasa_zerotop.cli.common import bot_options, form_options, say
from rasa_zerotop.errors import BotError, printable

if TYPE_CHECKING:
    from rasa_zerotop.parser import Parser

SHOWN_INTENTS = 5


@click.command()
@click.argument("words", nargs=-1, metavar="[TEXT]")
@bot_options
@form_options
def explain(
    words: tuple[str, ...], bot: Path, overrides: dict[str, str], requested_slot: str | None, form: str | None
) -> None:
    """Show why TEXT parses as it does. Without it, prompt for messages, and reload the bot's files when they change."""
    from rasa_zerotop.parser import Parser
    from rasa_zerotop.plugin.bot import Bot

    files, text = Bot.at(bot), ""
    loaded, parser = files.stamp(files.options(overrides)), Parser.from_bot(bot, **overrides)
    if words:
        _show(parser, " ".join(words), requested_slot, form)
        return
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
    say("Type a message. An empty line repeats the last one, and Ctrl-D ends.")
    while line := (click.echo("> ", nl=False) or sys.stdin.readline()):  # type: ignore[func-returns-value]
        text = line.strip() or text
        try:
            if (current := files.stamp(parser.options)) != loaded:
                loaded, parser = current, Parser.from_bot(bot, **overrides)
                say("Reloaded.")
            _show(parser, text, requested_slot, form)
        except BotError as error:
            say(f"Error: {error}")


def _show(parser: "Parser", text: str, requested_slot: str | None, form: str | None) -> None:
    from rich.console import Console
    from rich.text import Text
    from rich.tree import Tree

    from rasa_zerotop.trace import tracing

    def line(*parts: tuple[str, str]) -> Text:
        return Text("  ").join(Text(printable(part), style) for part, style in parts if part)

    with tracing() as steps:
        frame = parser.parse(text, requested_slot, form)
    branches: dict[tuple[str, ...], Tree] = {(): Tree(line((text, "bold")))}
    for name, confidence in frame.ranking[:SHOWN_INTENTS]:
        branches[name,] = branches[()].add(line((name, "bold" * (name == frame.intent)), (f"{confidence:.2f}", "cyan")))

    def branch(path: tuple[str, ...]) -> Tree:
        if path not in branches:
            branches[path] = branch(path[:-1]).add(line((path[-1], "italic")))
        return branches[path]

    for step in steps:
        answer = ("(no answer)", "dim") if step.answer is None else (f"→ {step.answer}", "green")
        branch(step.path).add(
            line((step.question, ""), answer, ("" if step.score is None else f"{step.score:.2f}", "cyan"))
        )
    Console().print(branches[()])
    say(f"{frame.logic_form}  by {frame.parsed_by}" + (f"\n{frame.error}" if frame.error else ""))
