"""python -m benchmarks.held_out ARCHIVES: the domains kept out of training, and how well confidence is calibrated."""

import sys
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np

from benchmarks.common import report, scores
from rasa_zerotop.evaluation.rows import Row
from rasa_zerotop.logic_form import Node
from rasa_zerotop.options import Options
from rasa_zerotop.parser import Parser
from rasa_zerotop.schema import Intent, Schema, Slot
from training import data
from training.corpus import Corpus, Parts, all_values, text_of, values_of
from training.intents import rows_by_intent

SAMPLE = 200
SIZES = (3, 10, 50, 500)


def schema_of(corpus: Corpus) -> Schema:
    """The corpus as a builder would write it: first wordings, two example values, and which slot goes where."""
    values = [value for row in corpus.rows for value in all_values(row.parts) if value.slot in corpus.slots]
    filled = [(row.intent, row.parts) for row in corpus.rows] + [(value.intent, value.parts) for value in values]
    slots = {}
    for name in dict.fromkeys(value.slot for value in values):
        own, wording = [value for value in values if value.slot == name], corpus.slots[name]
        slots[name] = Slot(
            name=name,
            entity=name,
            question=wording.phrasings[0],
            examples=tuple(wording.values or dict.fromkeys(text_of(value.parts) for value in own))[:2],
            multiple=any([value.slot for value in values_of(parts)].count(name) > 1 for _, parts in filled),
            intents=tuple(sorted({value.intent for value in own if value.intent})),
            parts=tuple(sorted({part.slot for value in own if not value.intent for part in values_of(value.parts)})),
        )
    intents = {
        name: Intent(
            name=name,
            description=next(iter(wording.phrasings), None),
            slots=tuple(
                sorted({v.slot for intent, parts in filled if intent == name for v in values_of(parts)} & set(slots))
            ),
            top_level=name in rows_by_intent(corpus),
        )
        for name, wording in corpus.intents.items()
    }
    return Schema(intents=intents, slots=slots)


def rows_of(corpus: Corpus) -> list[Row]:
    def slots(parts: Parts) -> tuple[Node, ...]:
        nodes = []
        for value in (value for value in values_of(parts) if value.slot in corpus.slots):
            children = (
                (Node(f"IN:{value.intent}", children=slots(value.parts)),) if value.intent else slots(value.parts)
            )
            nodes.append(Node(f"SL:{value.slot}", "" if children else text_of(value.parts), children))
        return tuple(nodes)

    labelled = [row for row in corpus.rows if row.intent in corpus.intents and not row.asked]
    chosen = Random(0).sample(labelled, min(SAMPLE, len(labelled)))
    return [Row(text_of(row.parts), Node(f"IN:{row.intent}", children=slots(row.parts))) for row in chosen]


def calibration(held_out: list[Corpus], others: list[Corpus], size: int) -> dict[str, float]:
    """Bots of `size` intents: the held-out domain's own, then other invented domains' to make up the number."""
    fillers = [
        intent for corpus in others if corpus.source == "invented" for intent in schema_of(corpus).intents.values()
    ]
    confidences, hits = [], []
    for corpus in held_out:
        own = [intent for intent in schema_of(corpus).intents.values() if intent.top_level]
        for start in range(0, len(own), size):
            group = own[start : start + size]
            extra = [each for each in Random(0).sample(fillers, len(fillers)) if each.name not in corpus.intents]
            intents = {each.name: each.copy(update={"slots": ()}) for each in (group + extra)[:size]}
            rows = [row for row in rows_of(corpus) if row.gold.label[3:] in {intent.name for intent in group}]
            frames = list(Parser(Schema(intents=intents, slots={}), Options()).parse_many(row.text for row in rows))
            confidences += [frame.confidence for frame in frames]
            hits += [frame.tree.label == row.gold.label for frame, row in zip(frames, rows, strict=True)]
    gaps = np.bincount((np.array(confidences) * 9.999).astype(int), weights=np.subtract(confidences, hits))
    figures = {"accuracy": mean(hits), "confidence": mean(confidences), "error": np.abs(gaps).sum() / len(hits)}
    return {name: round(100 * figure, 1) for name, figure in figures.items()}


if __name__ == "__main__":
    trained_on, kept_out = data.load(Path(sys.argv[1]), [], Path("runs"))
    for domain in kept_out:
        report(f"{domain.source} {domain.name}", scores(Parser(schema_of(domain), Options()), rows_of(domain)))
    for intent_count in SIZES:
        report(f"{intent_count} intents", calibration(kept_out, trained_on, intent_count))
