"""The bracketed notation for a parse: `[IN:order [SL:size large ] ]`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rasa_zerotop.errors import BotError
from rasa_zerotop.files import read_lines

TOKEN = re.compile(r"\[(?P<label>(?:IN|SL):(?:\\.|[^\s\[\]\\])+)|(?P<close>\])|(?P<text>(?:\\.|[^\[\]\\])+)|.", re.S)


class Node(NamedTuple):
    """An intent ("IN:x") or a slot ("SL:x"). Only a slot without children has text."""

    label: str
    text: str = ""
    children: tuple[Node, ...] = ()

    def __str__(self) -> str:
        label = re.sub(r"[\s\[\]\\]", r"\\\g<0>", self.label)
        text = re.sub(r"[\[\]\\]", r"\\\g<0>", self.text)
        return " ".join(filter(None, [f"[{label}", text, *map(str, self.children), "]"]))

    def leaves(self) -> Iterator[Node]:
        if self.text:
            yield self
        for child in self.children:
            yield from child.leaves()


def name_of(node: Node) -> str:
    return node.label.partition(":")[2]


def read_labelled(path: Path) -> Iterator[tuple[str, Node, str]]:
    """The text, the logic form and any third column of each line of a TSV file."""
    for number, line in enumerate(read_lines(path), 1):
        text, form, third, *_ = [*line.split("\t"), "", ""]
        try:
            if line.strip():
                yield text, read(form), third.strip()
        except ValueError as error:
            raise BotError(f"{path}:{number}: expected `text <TAB> logic form`, with no header: {error}.") from None


def read(form: str) -> Node:
    """The inverse of `str(node)`. Raises ValueError for a malformed form."""
    stack = [Node("")]
    for token in TOKEN.finditer(form):
        unescaped = re.sub(r"\\(.)", r"\1", token[token.lastgroup or 0], flags=re.S)
        if token.lastgroup == "label":
            stack.append(Node(unescaped))
        elif token.lastgroup == "text":
            stack[-1] = stack[-1]._replace(text=unescaped.strip())
        elif token.lastgroup == "close" and len(stack) > 1:
            node = stack.pop()
            if node.children or node.label.startswith("IN:"):
                node = node._replace(text="")
            stack[-1] = stack[-1]._replace(children=(*stack[-1].children, node))
        else:
            raise ValueError(f"unexpected {token[0]!r} at character {token.start() + 1} of the logic form")
    if len(stack) > 1 or len(stack[0].children) != 1 or not stack[0].children[0].label.startswith("IN:"):
        raise ValueError("a logic form is one intent with balanced brackets, such as [IN:order [SL:size large ] ]")
    return stack[0].children[0]
