"""Intent accuracy, slot F1, frame accuracy and exact match. Case, spacing and the order of slots do not count."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rasa_zerotop.logic_form import Node

WORST_SHOWN = 10


@dataclass(frozen=True)
class Outcome:
    text: str
    gold: Node
    predicted: Node

    @property
    def is_exact(self) -> bool:
        return canonical(self.gold) == canonical(self.predicted)


def summary(outcomes: Sequence[Outcome]) -> dict[str, float | None]:
    pairs = [(canonical(outcome.gold), canonical(outcome.predicted)) for outcome in outcomes]
    return {
        "rows": len(pairs),
        "intent": _percent([gold.label == predicted.label for gold, predicted in pairs]),
        "slot_f1": _f1(sum(_slot_counts(outcomes).values(), Counter())),
        "frame": _percent([_outline(gold) == _outline(predicted) for gold, predicted in pairs]),
        "exact": _percent([gold == predicted for gold, predicted in pairs]),
        "exact_nested": _percent(
            [gold == other for gold, other in pairs if any(slot.children for slot in gold.children)]
        ),
    }


def confusions(outcomes: Sequence[Outcome]) -> Counter[tuple[str, str]]:
    """How often each gold intent was parsed as each intent."""
    return Counter((name_of(outcome.gold), name_of(outcome.predicted)) for outcome in outcomes)


def worst_confusions(outcomes: Sequence[Outcome]) -> list[dict[str, Any]]:
    wrong = [(pair, rows) for pair, rows in confusions(outcomes).most_common() if pair[0] != pair[1]]
    return [{"gold": gold, "predicted": predicted, "rows": rows} for (gold, predicted), rows in wrong[:WORST_SHOWN]]


def by_slot(outcomes: Sequence[Outcome]) -> dict[str, dict[str, float | None]]:
    return {slot: {**counts, "f1": _f1(counts)} for slot, counts in sorted(_slot_counts(outcomes).items())}


def canonical(node: Node) -> Node:
    return Node(node.label, "".join(node.text.lower().split()), tuple(sorted(map(canonical, node.children))))


def leaves(node: Node) -> Iterator[Node]:
    if node.text:
        yield node
    for child in node.children:
        yield from leaves(child)


def name_of(node: Node) -> str:
    return node.label.partition(":")[2]


def _slot_counts(outcomes: Sequence[Outcome]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {}
    for outcome in outcomes:
        gold, predicted = (Counter(leaves(canonical(tree))) for tree in (outcome.gold, outcome.predicted))
        for kind, found in (("gold", gold), ("predicted", predicted), ("correct", gold & predicted)):
            for leaf in found.elements():
                counts.setdefault(name_of(leaf), Counter(gold=0, predicted=0, correct=0))[kind] += 1
    return counts


def _f1(counts: Counter[str]) -> float | None:
    total = counts["gold"] + counts["predicted"]
    return round(200 * counts["correct"] / total, 2) if total else None


def _outline(tree: Node) -> tuple[str, set[str]]:
    return tree.label, {slot.label for slot in tree.children}


def _percent(hits: list[bool]) -> float | None:
    return round(100 * sum(hits) / len(hits), 2) if hits else None
