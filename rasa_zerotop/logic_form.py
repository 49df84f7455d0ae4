"""The bracketed notation for a parse: `[IN:order [SL:size large ] ]`."""

from __future__ import annotations

import re
from typing import NamedTuple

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
