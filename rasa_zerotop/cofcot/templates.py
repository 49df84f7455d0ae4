"""The prompts: template files, which a bot can replace one by one."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from rasa_zerotop.errors import BotError, NoAnswer, unknown
from rasa_zerotop.files import read_lines
from rasa_zerotop.models.protocols import LETTERS
from rasa_zerotop.wording import readable

DEFAULTS = Path(__file__).with_name("prompts")
EVERYWHERE = {"text", "topic", "examples"}
VARIABLES = {
    "amr": EVERYWHERE,
    "constituency": EVERYWHERE,
    "intent": EVERYWHERE | {"structure", "options"},
    "key_phrases": EVERYWHERE | {"structure", "intent", "slots"},
    "key_phrase": EVERYWHERE | {"structure", "intent", "slot"},
    "slot_type": EVERYWHERE | {"structure", "intent", "phrase", "options"},
}
JINJA = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
DISARMED = str.maketrans('"<>[]', "'\u2039\u203a()")


class Prompts:
    def __init__(self, replacements: Mapping[str, str]) -> None:
        self._sources = read_templates(DEFAULTS) | dict(replacements)

    def render(self, name: str, **variables: Any) -> str:
        try:
            return _compiled(self._sources[name]).render(variables).strip()
        except (TemplateError, TypeError, ValueError) as error:
            raise NoAnswer(f"{name}.jinja cannot be filled in: {error}") from None


def read_templates(folder: Path) -> dict[str, str]:
    sources = {path: "\n".join(read_lines(path)) for path in sorted(folder.glob("*.jinja"))}
    if not sources:
        raise BotError(f"{folder}: no prompts here. Name a folder with files such as intent.jinja.")
    if faults := [f"{path}{fault}" for path, source in sources.items() for fault in _faults(path.stem, source)]:
        raise BotError(*faults)
    return {path.stem: source for path, source in sources.items()}


def inert(text: str) -> str:
    """One line that can neither close its quotation nor spell a model's control token. Offsets do not move."""
    return readable(text).translate(DISARMED)


def lettered(options: Sequence[str]) -> list[tuple[str, str]]:
    return list(zip(LETTERS, options, strict=False))


def _faults(name: str, source: str) -> list[str]:
    if name not in VARIABLES:
        return [f": {unknown('prompt', name, VARIABLES)}"]
    try:
        used = meta.find_undeclared_variables(JINJA.parse(source))
    except TemplateError as error:
        return [f":{getattr(error, 'lineno', 1)}: invalid template: {error.message}"]
    return [f": {unknown('variable', each, VARIABLES[name])}" for each in sorted(used - VARIABLES[name])]


@cache
def _compiled(source: str) -> Template:
    return JINJA.from_string(source)
