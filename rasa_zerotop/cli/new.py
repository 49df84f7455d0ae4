"""rasa-zerotop new"""

import shlex
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "source", metavar="NAME_OR_FILE", help="A shipped schema, or your own questions file.")
def new(folder: Path, source: str | None) -> None:
    """Make a whole bot in DIR. Without --from, list the shipped schemas."""
    from rasa_zerotop.bootstrap.new_bot import SHIPPED, create_bot

    if source is None:
        raise click.UsageError(f"Give --from a questions file, or one of: {', '.join(sorted(SHIPPED))}.")
    create_bot(folder, source)
    click.echo(
        f"Made a bot. To chat with it:\n\n  cd {shlex.quote(str(folder))}\n  rasa train\n  rasa shell -i 127.0.0.1"
    )
