"""Reads labelled messages, from logic-form TSV or Rasa NLU YAML, and parses them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from rasa_zerotop.errors import BotError
from rasa_zerotop.evaluation.metrics import Outcome, squeezed
from rasa_zerotop.frame import OUT_OF_SCOPE, Frame
from rasa_zerotop.logic_form import Node, name_of, read_labelled
from rasa_zerotop.parser import Parser
from rasa_zerotop.plugin.domain import read_nlu
from rasa_zerotop.plugin.message import rasa_message
from rasa_zerotop.schema import Schema
from rasa_zerotop.schema.conventions import CONVENTIONS

SHOWN = 10


@dataclass(frozen=True)
class Row:
    text: str
    gold: Node
    requested_slot: str | None = None
    is_flat: bool = False  # Rasa's YAML has entities and roles, and cannot nest them


def read_rows(path: Path, third_column_is_slot: bool = False) -> list[Row]:
    is_yaml = path.is_dir() or path.suffix.lower() in (".yml", ".yaml")
    rows = list(_yaml_rows(path) if is_yaml else _tsv_rows(path, third_column_is_slot))
    if not rows:
        raise BotError(f"{path}: no labelled messages. Give Rasa NLU YAML, or lines of `text <TAB> logic form`.")
    return rows


def outcomes(parser: Parser, rows: Sequence[Row]) -> Iterator[Outcome]:
    for slot, group in groupby(rows, lambda row: row.requested_slot):
        run = list(group)
        form, _, name = slot.partition(".") if slot else ("", "", "")
        asked = (name, form) if form in parser.schema.forms and name else (slot, None)
        for row, frame in zip(run, parser.parse_many((row.text for row in run), *asked), strict=True):
            yield Outcome(row.text, row.gold, _flat_tree(frame, parser.schema) if row.is_flat else frame.tree)


def caveats(rows: Sequence[Row], schema: Schema) -> Iterator[str]:
    """What would make the scores mislead."""
    examples = {example for intent in schema.intents.values() for example in intent.examples}
    examples -= {example for convention in CONVENTIONS.values() for example in convention.examples}
    if seen := sum(row.text in examples for row in rows):
        yield f"{seen} of these messages are among the bot's own examples, which flatters the scores."
    intents = {name_of(row.gold) for row in rows} - {*schema.intents, OUT_OF_SCOPE}
    values = [(row.text, leaf) for row in rows if not row.is_flat for leaf in row.gold.leaves()]
    slots = {name_of(leaf) for _, leaf in values} - schema.slots.keys()
    if names := sorted(intents | slots):
        yield f"The bot never predicts these labels, so they count as errors: {', '.join(names[:SHOWN])}."
    if absent := [leaf.text for text, leaf in values if squeezed(leaf.text) not in squeezed(text)]:
        yield f"Label values as typed. These are not in their messages: {', '.join(absent[:SHOWN])}."


def _tsv_rows(path: Path, third_column_is_slot: bool) -> Iterator[Row]:
    for text, tree, third in read_labelled(path):
        yield Row(text, tree, third if third and third_column_is_slot else None)


def _yaml_rows(path: Path) -> Iterator[Row]:
    for example in read_nlu(path).examples:
        slots = tuple(_flat_slot(each.entity, each.role, each.text) for each in example.annotations)
        yield Row(example.text, Node(f"IN:{example.intent}", children=slots), is_flat=True)


def _flat_tree(frame: Frame, schema: Schema) -> Node:
    entities = rasa_message(frame, schema)["entities"]
    slots = tuple(
        _flat_slot(each["entity"], each.get("role"), frame.text[each["start"] : each["end"]]) for each in entities
    )
    return Node(f"IN:{frame.intent}", children=slots)


def _flat_slot(entity: str, role: str | None, text: str) -> Node:
    return Node(f"SL:{entity}.{role}" if role else f"SL:{entity}", text)
