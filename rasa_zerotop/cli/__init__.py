"""The `rasa-zerotop` command. Each command imports what it needs when it runs, so that --help is instant."""

from typing import Any

import click

from rasa_zerotop.cli.evaluate import evaluate
from rasa_zerotop.cli.parse import parse
from rasa_zerotop.errors import BotError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BotError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, commands=[parse, evaluate], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rasa-zerotop")
def main() -> None:
    """Intents and nested entities for Rasa bots, with no training examples."""
