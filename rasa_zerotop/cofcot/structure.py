"""Step 1: the structure of a message, as an AMR graph, a constituency parse or a dependency parse."""

import logging
import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import Any

import penman

from rasa_zerotop.errors import BotError
from rasa_zerotop.options import Options

MAX_DEPTH = 12
UNTELLING = ("punct", "det", "dep")

logging.getLogger("penman").setLevel(logging.ERROR)  # it warns of each flaw, quoting the graph


def valid_amr(reply: str) -> str | None:
    """The graph on one line, if it parses, and each node has a concept and a variable of its own."""
    try:
        tree = penman.parse(_bracketed(reply) or "()")
        graph = penman.interpret(tree)
    except (penman.PenmanError, RecursionError):
        return None
    variables = [variable for variable, _ in tree.nodes()]
    is_whole = all(target is not None for *_, target in graph.triples) and len(set(variables)) == len(variables)
    return penman.format(tree, indent=None) if variables and is_whole else None


def valid_constituency(reply: str) -> str | None:
    tree = _bracketed(reply)
    return " ".join(tree.split()) if tree and re.match(r"\(\s*[A-Z]+\s*\(", tree) else None


CHECKS = {"amr": valid_amr, "constituency": valid_constituency}


def prepare_structure(options: Options) -> None:
    """Every structure falls back to the dependency parse, so its model must be there from the start."""
    if options.structure_in_use != "none":
        dependency_parser(options.spacy_model)


@cache
def dependency_parser(name: str) -> Callable[[str], str]:
    import spacy

    try:
        pipeline = spacy.load(name, exclude=["ner", "lemmatizer"])
    except OSError:
        raise BotError(
            f"The option structure needs the spaCy model {name!r}. "
            f"Install it with `python -m spacy download {name}`, or set `structure: none`."
        ) from None
    return lambda text: " ".join(_subtree(sentence.root) for sentence in pipeline(text).sents)


def _subtree(word: Any, depth: int = 0) -> str:
    """As in `sells (nsubj baker, dobj loaves (nummod two))`."""
    children = [each for each in word.children if each.dep_ not in UNTELLING and depth < MAX_DEPTH]
    inner = ", ".join(f"{child.dep_} {_subtree(child, depth + 1)}" for child in children)
    return f"{word.text} ({inner})" if inner else word.text


def _bracketed(reply: str) -> str | None:
    """From the first bracket to the one that closes it. A model may put words or a code fence around its answer."""
    rest = reply[reply.index("(") :] if "(" in reply else ""
    depths = accumulate((character == "(") - (character == ")") for character in rest)
    return next((rest[: place + 1] for place, depth in enumerate(depths) if depth == 0), None)
