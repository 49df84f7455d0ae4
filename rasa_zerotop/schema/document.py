"""A YAML file whose scalars stay as typed, and that knows the line of each key."""

from pathlib import Path
from typing import Any

import yaml

from rasa_zerotop.errors import BotError
from rasa_zerotop.files import read_text
from rasa_zerotop.schema.validation import Key

MAX_NODES = 1_000_000  # aliases can multiply a small file without bound


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Key, int] = {}
        try:
            # Text copied from a web page has no-break spaces, which YAML would take as part of a key.
            root = yaml.compose(read_text(path).replace("\xa0", " "), yaml.CBaseLoader)
            self.data = (self._value(root, ()) if root else None) or {}
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = 'Indent with spaces, and quote text that has ": " or starts with a symbol.'
            raise BotError(f"{path}:{line}: invalid YAML, {error.problem}. {hint}") from None
        except (yaml.YAMLError, UnicodeError):
            raise BotError(f"{path}: not readable as text. Save it as UTF-8, without control characters.") from None
        except RecursionError:
            raise BotError(f"{path}: nested without end. Remove the alias that refers to itself.") from None

    def locate(self, key: Key) -> str:
        line = next((self._lines[key[:n]] for n in range(len(key), 0, -1) if key[:n] in self._lines), 1)
        return f"{self.path}:{line}" + (f": {'.'.join(map(str, key))}" if key else "")

    def _value(self, node: yaml.Node, key: Key) -> Any:
        if len(self._lines) > MAX_NODES:
            raise BotError(f"{self.path}: more than {MAX_NODES:,} entries. Use fewer aliases.")
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.value or node.style else None
        if isinstance(node, yaml.SequenceNode):
            self._lines |= {(*key, index): item.start_mark.line + 1 for index, item in enumerate(node.value)}
            return [self._value(item, (*key, index)) for index, item in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for name, value in node.value:
            line, inner = name.start_mark.line + 1, (*key, name.value)
            if not isinstance(name, yaml.ScalarNode):
                raise BotError(f"{self.path}:{line}: a key must be plain text. Put text with brackets in quotes.")
            if name.value in mapping:
                first = self._lines[inner]
                raise BotError(
                    f"{self.path}:{line}: duplicate key {name.value!r}. Merge it with the one on line {first}."
                )
            self._lines[inner] = line
            mapping[name.value] = self._value(value, inner)
        return {**mapping.pop("<<"), **mapping} if isinstance(mapping.get("<<"), dict) else mapping
