"""One self-contained HTML page of scores and errors."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from rasa_zerotop.evaluation import metrics
from rasa_zerotop.evaluation.metrics import Outcome, canonical
from rasa_zerotop.logic_form import Node, name_of

MATRIX_INTENTS = 60


class Piece(NamedTuple):
    text: str
    slot: str | None = None
    is_agreed: bool = False


def page(outcomes: Sequence[Outcome], title: str) -> str:
    confusions, intents = metrics.confusions(outcomes), metrics.by_intent(outcomes)
    mistakes = Counter({name: each["gold"] + each["predicted"] - 2 * each["correct"] for name, each in intents.items()})
    pages = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template("report.html.jinja").render(
        title=title,
        titles=metrics.TITLES,
        scores=metrics.summary(outcomes),
        confusions=confusions,
        matrix=sorted(name for name, _ in mistakes.most_common(MATRIX_INTENTS)),
        intents=intents,
        slots=metrics.by_slot(outcomes),
        errors=[outcome for outcome in outcomes if not outcome.is_exact],
        pieces=pieces,
        name_of=name_of,
    )


def pieces(text: str, tree: Node, other: Node) -> Iterator[Piece]:
    """The text, cut at the tree's innermost values. A logic form has no offsets, so each is sought by its words."""
    agreed = set(canonical(other).leaves())
    marks: dict[tuple[int, int], Node] = {}
    for leaf in tree.leaves():
        pattern = r"\s*".join(map(re.escape, "".join(leaf.text.split())))
        places = [
            found.span() for form in (rf"(?<!\w){pattern}(?!\w)", pattern) for found in re.finditer(form, text, re.I)
        ]
        if free := [
            (start, end) for start, end in places if all(end <= left or right <= start for left, right in marks)
        ]:
            marks[free[0]] = leaf
    done = 0
    for (start, end), leaf in sorted(marks.items()):
        yield Piece(text[done:start])
        yield Piece(text[start:end], name_of(leaf), canonical(leaf) in agreed)
        done = end
    yield Piece(text[done:])
