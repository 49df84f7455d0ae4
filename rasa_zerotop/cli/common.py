"""What the commands share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from rasa_zerotop.errors import printable

Item = TypeVar("Item")


def say(text: str) -> None:
    click.echo(printable(text))


def progress(parses: Iterable[Item], total: int) -> Iterable[Item]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(parses, "Parsing", total, console=console, transient=True, disable=not console.is_terminal)


def _as_overrides(_: click.Context, __: click.Parameter, settings: tuple[str, ...]) -> dict[str, str]:
    if malformed := [setting for setting in settings if "=" not in setting]:
        raise click.BadParameter(f"{malformed[0]!r} is not of the form OPTION=VALUE, such as beam=1.")
    return dict(setting.split("=", 1) for setting in settings)


def bot_options(command: Callable[..., Any]) -> Callable[..., Any]:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    bot = click.option("--bot", type=folder, default=".", help="The bot's folder.  [default: .]")
    overrides = click.option(
        "--set",
        "overrides",
        multiple=True,
        metavar="OPTION=VALUE",
        callback=_as_overrides,
        help="Override an option of the component.",
    )
    return bot(overrides(command))


def form_options(command: Callable[..., Any]) -> Callable[..., Any]:
    slot = click.option("--requested-slot", metavar="NAME", help="Parse as if a form had just asked for this slot.")
    form = click.option("--form", metavar="NAME", help="The form that asked, where several could.")
    return slot(form(command))
