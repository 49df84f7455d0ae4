"""Properties of the parts that need no model."""

from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_zerotop import logic_form
from rasa_zerotop.evaluation.metrics import Outcome, summary
from rasa_zerotop.logic_form import Node
from rasa_zerotop.wording import readable, spoken
from rasa_zerotop.zerotop.spans import compete, probabilities
from rasa_zerotop.zerotop.windows import WINDOW_CHARACTERS, windows


def random_tree(random, kind="IN", depth=3):
    def tricky():
        return "".join(random.choices(["[", "]", "\\", " ", "\n", "SL:", "IN:", "é", "a"], k=random.randint(1, 6)))

    if kind == "SL" and (depth <= 0 or random.random() < 0.5):
        return Node(f"SL:{tricky()}", tricky().strip() or "a")
    inner = random.choice(["IN", "SL"]) if kind == "SL" else "SL"
    children = (random_tree(random, inner, depth - 1) for _ in range(random.randint(kind == "SL", 3)))
    return Node(f"{kind}:{tricky()}", "", tuple(children))


trees = st.integers(0, 10**6).map(Random).map(random_tree)
scores = st.tuples(st.integers(0, 10**6), st.integers(1, 2), st.integers(1, 4)).map(
    lambda drawn: np.random.default_rng(drawn[0]).normal(0, 3, (drawn[1], drawn[2], drawn[2]))
)


@given(trees)
def test_a_logic_form_reads_back_to_the_same_tree(tree):
    assert logic_form.read(str(tree)) == tree


@pytest.mark.parametrize("form", ["", "hello", "[IN:a", "[IN:a ] ]", "[SL:a b ]", "[IN:a ] [IN:b ]", "[IN:a [x ] ]"])
def test_a_malformed_logic_form_is_refused(form):
    with pytest.raises(ValueError, match="logic form"):
        logic_form.read(form)


@given(scores)
def test_span_probabilities_equal_a_sum_over_all_sets_of_spans(scores):
    spans = [at for at in np.ndindex(scores.shape) if at[1] <= at[2]]
    expected, total = np.zeros_like(scores), 0.0
    for chosen in (each for size in range(scores.shape[1] + 1) for each in combinations(spans, size)):
        words = [word for _, first, last in chosen for word in range(first, last + 1)]
        if len(words) == len(set(words)):
            weight = np.exp(sum(scores[at] for at in chosen))
            total += weight
            for at in chosen:
                expected[at] += weight
    np.testing.assert_allclose(probabilities(scores), expected / total, atol=1e-9)


@given(scores)
def test_kept_spans_never_overlap(scores):
    words = [word for span in compete(scores) for word in span.words]
    assert len(words) == len(set(words))


@given(
    st.lists(st.sampled_from(["word ", "end. ", "  ", "x" * 130, "\n", "é"]), max_size=150).map("".join).map(readable)
)
def test_windows_are_short_and_cover_every_character_once(text):
    pieces = windows(text)
    assert all(text.startswith(piece, offset) and 0 < len(piece) <= WINDOW_CHARACTERS for offset, piece in pieces)
    assert "".join(piece for _, piece in pieces).replace(" ", "") == text.replace(" ", "")


@given(st.text(st.characters(exclude_categories=[])))
def test_a_readable_text_keeps_its_offsets_and_can_be_encoded(text):
    assert len(readable(text).encode().decode()) == len(text)


@pytest.mark.parametrize(
    "name", ["book_flight", "BOOK_FLIGHT", "bookFlight", "BookFlight", "book-flight", "book.flight"]
)
def test_a_name_reads_the_same_in_any_case_style(name):
    assert spoken(name) == "book flight"


def test_scores_ignore_case_spacing_and_slot_order():
    pairs = [
        ("[IN:a [SL:t 2 : 00 PM ] [SL:p Bo ] ]", "[IN:a [SL:p bo ] [SL:t 2:00 pm ] ]"),
        ("[IN:a [SL:p [IN:c [SL:r aunt ] ] ] ]", "[IN:a [SL:p aunt ] ]"),
        ("[IN:b ]", "[IN:a ]"),
        ("[IN:b [SL:t noon ] ]", "[IN:b ]"),
    ]
    outcomes = [Outcome("", logic_form.read(gold), logic_form.read(predicted)) for gold, predicted in pairs]
    assert summary(outcomes) == {"rows": 4, "intent": 75, "slot_f1": 57.14, "frame": 50, "exact": 25, "exact_nested": 0}
