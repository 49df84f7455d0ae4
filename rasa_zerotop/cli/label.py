"""rasa-zerotop label"""

from pathlib import Path

import click

from rasa_zerotop.cli.common import bot_options, progress, say
from rasa_zerotop.errors import BotError

FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("logs", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@bot_options
@click.option("--out", type=FILE, default="labelled.yml", help="Where the sure lines go.")
@click.option("--review", type=FILE, default="review.yml", help="Where the others go. Keep it out of data/.")
@click.option("--threshold", type=click.FloatRange(0, 1), default=0.7, help="The least confidence that is sure.")
@click.option("--field", metavar="NAME", help="The CSV column or JSON key that holds the messages.")
def label(
    logs: tuple[Path, ...],
    bot: Path,
    overrides: dict[str, str],
    out: Path,
    review: Path,
    threshold: float,
    field: str | None,
) -> None:
    """Turn chat LOGS (.txt, .csv, .jsonl) into model-labelled Rasa NLU examples."""
    from rasa_zerotop.bootstrap import labelling
    from rasa_zerotop.bootstrap.logs import user_messages
    from rasa_zerotop.files import write_atomically
    from rasa_zerotop.parser import Parser

    if out.resolve() == review.resolve():
        raise BotError("--out and --review name the same file. Give each its own.")
    for option, path in (("--out", out), ("--review", review)):
        if path.exists():
            raise BotError(f"{path} exists, and may hold your corrections. Remove it, or give another {option}.")
    texts = list(dict.fromkeys(text for log in logs for text in user_messages(log, field)))
    parser = Parser.from_bot(bot, **overrides)
    labels = [
        labelling.label(frame, parser.schema, threshold) for frame in progress(parser.parse_many(texts), len(texts))
    ]
    for path, is_unsure in ((out, False), (review, True)):
        own = [each for each in labels if bool(each.doubt) == is_unsure]
        if own:
            write_atomically(path, labelling.nlu_file(own).encode())
        say(
            f"{'To review' if is_unsure else 'Sure'}: {len(own):,} of {len(labels):,}" + (f", in {path}" if own else "")
        )
