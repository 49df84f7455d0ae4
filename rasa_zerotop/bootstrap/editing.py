"""Adds to a user's YAML file at the places that the parser reports, so that all else stays byte for byte.

To load and dump it, even with ruamel.yaml, would move comments, drop anchors and re-indent lists.
"""

import re
from json import detect_encoding
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from rasa_zerotop.errors import BotError
from rasa_zerotop.files import read_text, write_atomically
from rasa_zerotop.schema.validation import Key

NO_CONTENT = re.compile(r"\s*(#.*|\.\.\.)?\s*")


class Editor:
    def __init__(self, path: Path, text_if_new: str) -> None:
        self._path, self._saved = path, path.read_bytes() if path.exists() else b""
        self._text = read_text(path) if self._saved else text_if_new
        self._line_end = "\r\n" if "\r\n" in self._text else "\n"
        self._is_changed = not self._saved

    def get(self, *key: str | int) -> Any:
        """What is there now, with every scalar as text, or None."""
        node = self._node(key)
        return None if _is_empty(node) else yaml.BaseLoader("").construct_document(node)

    def add(self, key: Key, entries: str, before: int | None = None) -> None:
        """Adds entries, given as unindented YAML, to the mapping or list at `key`: last, or before a list's item."""
        node = self._node(key)
        if node is None and key:
            self.add(key[:-1], f"{key[-1]}:\n{indent(entries, '  ')}")
        elif node is None or _is_empty(node):
            start, end = (node.start_mark.index, node.end_mark.index) if node else (len(self._text),) * 2
            self._splice(start, end, "")
            line_end = re.compile(r"\n|\Z").search(self._text, start)
            self._add_lines(line_end.end() if line_end and key else len(self._text), indent(entries, "  " * len(key)))
        elif node.flow_style:
            inline = yaml.safe_dump(yaml.safe_load(entries), default_flow_style=True, width=10**9, allow_unicode=True)
            inline = inline.strip()[1:-1].replace(": null", ": ")
            last = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
            at = last.end_mark.index if before is None else node.value[before].start_mark.index
            self._splice(at, at, f", {inline}" if before is None else f"{inline}, ")
        else:
            first = node.value[0][0] if isinstance(node, yaml.MappingNode) else node.value[0]
            margin = re.match(" *", self._text[first.start_mark.index - first.start_mark.column :])
            following = node.end_mark if before is None else node.value[before].start_mark
            self._add_lines(self._after_content(following.index), indent(entries, margin[0] if margin else ""))

    def replace(self, key: Key, text: str) -> None:
        node = self._node(key)
        self._splice(node.start_mark.index, node.end_mark.index, text)

    def save(self) -> bool:
        """False if nothing was added."""
        if self._is_changed:
            self._node(())  # it still parses
            write_atomically(self._path, self._text.encode(detect_encoding(self._saved)))
        return self._is_changed

    def _node(self, key: Key) -> Any:
        try:
            node: Any = yaml.compose(self._text.replace("\xa0", " "), yaml.BaseLoader)
        except yaml.YAMLError:
            raise BotError(
                f"{self._path}: left as it is, since its layout leaves no safe place for new lines."
            ) from None
        for part in key:
            if _is_empty(node):
                return None
            node = (
                node.value[part] if isinstance(part, int) else {name.value: own for name, own in node.value}.get(part)
            )
        return node

    def _after_content(self, index: int) -> int:
        """The end of the last line of content before the one at `index`. Comments below that belong to what follows."""
        lines = self._text[:index].split("\n")
        if index < len(self._text):
            lines.pop()
        while lines and NO_CONTENT.fullmatch(lines[-1]):
            lines.pop()
        return min(sum(len(line) + 1 for line in lines), len(self._text))

    def _add_lines(self, at: int, lines: str) -> None:
        opening = "" if at == 0 or self._text[at - 1] == "\n" else "\n"
        self._splice(at, at, (opening + lines).replace("\n", self._line_end))

    def _splice(self, start: int, end: int, text: str) -> None:
        self._text, self._is_changed = self._text[:start] + text + self._text[end:], True


def _is_empty(node: Any) -> bool:
    return node is None or not node.value or node.value in ("null", "~")
