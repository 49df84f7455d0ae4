"""rasa-zerotop evaluate"""

import json
from pathlib import Path

import click

from rasa_zerotop.cli.common import bot_options

TITLES = {
    "intent": "Intent accuracy",
    "slot_f1": "Slot F1",
    "frame": "Frame accuracy",
    "exact": "Exact match",
    "exact_nested": "Exact match, nested rows",
}


@click.command()
@click.argument("labelled", type=click.Path(exists=True, path_type=Path))
@bot_options
@click.option("--requested-slots", is_flag=True, help="A TSV's third column is the slot that a form had asked for.")
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
def evaluate(labelled: Path, bot: Path, overrides: dict[str, str], requested_slots: bool, as_json: bool) -> None:
    """Score the bot on LABELLED messages: Rasa NLU YAML, or lines of `text <TAB> logic form`."""
    from rich.console import Console
    from rich.progress import track
    from rich.table import Table

    from rasa_zerotop.evaluation import metrics
    from rasa_zerotop.evaluation.rows import outcomes, read_rows
    from rasa_zerotop.parser import Parser
    from rasa_zerotop.schema.conventions import CONVENTIONS

    rows = read_rows(labelled, requested_slots)
    parser, errors = Parser.from_bot(bot, **overrides), Console(stderr=True)
    examples = {example for intent in parser.schema.intents.values() for example in intent.examples}
    examples -= {example for convention in CONVENTIONS.values() for example in convention.examples}
    if seen := sum(row.text in examples for row in rows):
        errors.print(f"{seen} of these messages are among the bot's own examples, which flatters the scores.")
    progress = track(outcomes(parser, rows), "Parsing", len(rows), console=errors, transient=True)
    results = list(progress)
    scores, worst = metrics.summary(results), metrics.worst_confusions(results)
    if as_json:
        click.echo(json.dumps(scores | {"confusions": worst, "slots": metrics.by_slot(results)}))
        return
    console = Console(markup=False, emoji=False)
    table = Table(f"{len(rows):,} messages", "%")
    for key, title in TITLES.items():
        table.add_row(title, "-" if scores[key] is None else f"{scores[key]:.1f}")
    console.print(table)
    if worst:
        table = Table("Intent", "Parsed as", "Messages", title="Worst confusions")
        for confusion in worst:
            table.add_row(*map(str, confusion.values()))
        console.print(table)
