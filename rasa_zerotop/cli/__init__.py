"""The `rasa-zerotop` command. Each command imports what it needs when it runs, so that --help is instant."""

import sys
from typing import Any

import click

from rasa_zerotop.cli.check import check
from rasa_zerotop.cli.evaluate import evaluate
from rasa_zerotop.cli.explain import explain
from rasa_zerotop.cli.init import init
from rasa_zerotop.cli.json_schema import json_schema
from rasa_zerotop.cli.label import label
from rasa_zerotop.cli.new import new
from rasa_zerotop.cli.parse import parse
from rasa_zerotop.errors import BotError, printable


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BotError as error:
            raise click.ClickException(printable(str(error))) from None


@click.group(
    cls=Commands,
    commands=[new, init, check, explain, parse, evaluate, label, json_schema],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="rasa-zerotop")
def main() -> None:
    """Intents and nested entities for Rasa bots, with no training examples."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
