"""Intent accuracy, slot F1, frame accuracy and exact match. Case, spacing and the order of slots do not count."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rasa_zerotop.logic_form import Node, name_of

WORST_SHOWN = 10
TITLES = {
    "intent": "Intent accuracy",
    "slot_f1": "Slot F1",
    "frame": "Frame accuracy",
    "exact": "Exact match",
    "exact_nested": "Exact match, nested rows",
}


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
        "slot_f1": _f1(sum(_counts(outcomes, Node.leaves).values(), Counter())),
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


def by_intent(outcomes: Sequence[Outcome]) -> dict[str, dict[str, Any]]:
    return _with_f1(_counts(outcomes, lambda tree: [Node(tree.label)]))


def by_slot(outcomes: Sequence[Outcome]) -> dict[str, dict[str, Any]]:
    return _with_f1(_counts(outcomes, Node.leaves))


def canonical(node: Node) -> Node:
    return Node(node.label, squeezed(node.text), tuple(sorted(map(canonical, node.children))))


def squeezed(text: str) -> str:
    return "".join(text.lower().split())


def _counts(outcomes: Sequence[Outcome], parts: Callable[[Node], Iterable[Node]]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {}
    for outcome in outcomes:
        gold, predicted = (Counter(parts(canonical(tree))) for tree in (outcome.gold, outcome.predicted))
        for kind, found in (("gold", gold), ("predicted", predicted), ("correct", gold & predicted)):
            for leaf in found.elements():
                counts.setdefault(name_of(leaf), Counter(gold=0, predicted=0, correct=0))[kind] += 1
    return counts


def _with_f1(counts: dict[str, Counter[str]]) -> dict[str, dict[str, Any]]:
    return {name: {**own, "f1": _f1(own)} for name, own in sorted(counts.items())}


def _f1(counts: Counter[str]) -> float | None:
    total = counts["gold"] + counts["predicted"]
    return round(200 * counts["correct"] / total, 2) if total else None


def _outline(tree: Node) -> tuple[str, set[str]]:
    return tree.label, {slot.label for slot in tree.children}


def _percent(hits: list[bool]) -> float | None:
    return round(100 * sum(hits) / len(hits), 2) if hits else None
