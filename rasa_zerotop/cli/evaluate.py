"""rasa-zerotop evaluate"""

import json
from pathlib import Path

import click

from rasa_zerotop.cli.common import bot_options, progress
from rasa_zerotop.errors import BotError, printable


@click.command()
@click.argument("labelled", type=click.Path(exists=True, path_type=Path))
@bot_options
@click.option("--requested-slots", is_flag=True, help="A TSV's third column is the slot that a form had asked for.")
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Also write an HTML page to this file.")
def evaluate(
    labelled: Path, bot: Path, overrides: dict[str, str], requested_slots: bool, as_json: bool, report: Path | None
) -> None:
    """Score the bot on LABELLED messages: Rasa NLU YAML, or lines of `text <TAB> logic form`."""
    from rich.console import Console
    from rich.table import Table

    from rasa_zerotop.evaluation import metrics
    from rasa_zerotop.evaluation.report import page
    from rasa_zerotop.evaluation.rows import caveats, outcomes, read_rows
    from rasa_zerotop.files import write_atomically
    from rasa_zerotop.parser import Parser

    if report and report.exists() and report.suffix.lower() not in (".html", ".htm"):
        raise BotError(f"{report} exists and is no HTML file. Give --report another name.")
    rows = read_rows(labelled, requested_slots)
    parser = Parser.from_bot(bot, **overrides)
    for caveat in caveats(rows, parser.schema):
        click.echo(printable(caveat), err=True)
    results = list(progress(outcomes(parser, rows), len(rows)))
    if report:
        write_atomically(report, page(results, labelled.name).encode(errors="replace"))
    scores, worst = metrics.summary(results), metrics.worst_confusions(results)
    if as_json:
        click.echo(json.dumps(scores | {"confusions": worst, "slots": metrics.by_slot(results)}))
        return
    console = Console(markup=False, emoji=False)
    table = Table(f"{len(rows):,} messages", "%")
    for key, title in metrics.TITLES.items():
        table.add_row(title, "-" if scores[key] is None else f"{scores[key]:.1f}")
    console.print(table)
    if worst:
        table = Table("Intent", "Parsed as", "Messages", title="Worst confusions")
        for confusion in worst:
            table.add_row(*(printable(str(cell)) for cell in confusion.values()))
        console.print(table)
