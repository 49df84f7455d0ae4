"""rasa-zerotop check"""

import sys
from pathlib import Path

import click

from rasa_zerotop.cli.common import bot_options, say


@click.command()
@bot_options
def check(bot: Path, overrides: dict[str, str]) -> None:
    """List every fault of the bot, and advice. Only faults fail the command."""
    from rasa_zerotop.bootstrap.checks import examine
    from rasa_zerotop.plugin.bot import Bot

    faults, advice = examine(Bot.at(bot), overrides)
    for fault in faults:
        say(f"fault: {fault}")
    for line in advice:
        say(f"advice: {line}")
    say(f"Faults: {len(faults)}. Advice: {len(advice)}.")
    sys.exit(bool(faults))
