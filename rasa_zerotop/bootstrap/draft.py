"""Drafts the questions file: what the domain already implies, spelt out to be improved on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rasa_zerotop.bootstrap.editing import Editor
from rasa_zerotop.bootstrap.writing import as_yaml
from rasa_zerotop.options import Options
from rasa_zerotop.plugin.bot import Bot
from rasa_zerotop.plugin.domain import read_nlu
from rasa_zerotop.schema import Intent, Slot
from rasa_zerotop.schema.conventions import convention_for

HEADING = """\
# What the intents and slots of the domain mean. A key that is left empty keeps its default.
# Describe each intent first, then try a message with `rasa-zerotop explain`.
"""
LISTED_SLOTS = 6
SYSTEM_NAME = re.compile(r"^EXTERNAL_|(?i:^(webhook|payload)[_-]|[_-](clicked|pressed|payload|webhook)$)")


@dataclass(frozen=True)
class Added:
    intents: list[str]
    slots: list[str]
    remarks: list[str]


class Draft:
    def __init__(self, bot: Bot, options: Options) -> None:
        self.path = bot.questions_path(options)
        self._facts = bot.facts()
        self._schema = bot.schema(options if self.path.exists() else options.copy(update={"questions": None}))
        self._typed = {example.intent for example in read_nlu(*bot.data_paths).examples}
        # Not every slot has a name that the file can use: one may be just a role of an entity.
        self._slots = [name for name in self._schema.slots if name in self._facts.slots or name in self._facts.entities]

    def write(self) -> Added:
        """Adds what the file does not mention yet."""
        editor = Editor(self.path, HEADING)
        known_intents, known_slots = editor.get("intents") or {}, editor.get("slots") or {}
        intents = [each for name, each in self._schema.intents.items() if name not in known_intents]
        intents.sort(key=lambda each: bool(convention_for(each.name)))  # those that need describing come first
        slots = [name for name in self._slots if name not in known_slots]
        for intent, entry in known_intents.items():
            if isinstance(entry, dict) and entry.get("slots") and (joining := self._joining(intent, entry, slots)):
                editor.add(("intents", intent, "slots"), as_yaml(joining))
        if intents:
            editor.add(("intents",), "".join(_entry(each.name, self._intent(each)) for each in intents))
        if slots:
            editor.add(("slots",), "".join(_entry(name, self._slot(self._schema.slots[name])) for name in slots))
        editor.save()
        remarks = [
            f"{each.name} {'has' if SYSTEM_NAME.search(each.name) else 'may want'} `predict: false`: {reason}."
            for each in intents
            if (reason := self._why_never_typed(each.name))
        ]
        return Added([each.name for each in intents], slots, remarks)

    def _joining(self, intent: str, entry: dict[str, Any], new_slots: list[str]) -> list[str]:
        """A slot that is new to a form joins the lists of the intents that start the form."""
        started = [form for form in self._schema.forms.values() if intent in form.triggers]
        asked = {slot for form in started for ask in form.asks.values() for slot in ask.slots}
        return [slot for slot in new_slots if slot in asked and slot not in entry["slots"]]

    def _intent(self, intent: Intent) -> Iterator[str]:
        hint = f"by default: {intent.description}" if intent.description else "what the user wants, in a few words"
        yield f"description:  # {hint}"
        starts_form = any(intent.name in form.triggers for form in self._schema.forms.values())
        if starts_form and intent.slots and set(intent.slots) <= set(self._slots):
            yield f"slots: {as_yaml(list(intent.slots), inline_lists=True).strip()}"
        elif intent.slots and not convention_for(intent.name):
            shown = "every entity" if len(intent.slots) > LISTED_SLOTS else ", ".join(intent.slots)
            yield f"slots:  # a list, or [] for none. By default: {shown}"
        if reason := self._why_never_typed(intent.name):
            yield f"predict: false  # {reason}" if SYSTEM_NAME.search(intent.name) else f"predict:  # false? {reason}"

    def _slot(self, slot: Slot) -> Iterator[str]:
        asked = {
            ask.question for form in self._schema.forms.values() for ask in form.asks.values() if slot.name in ask.slots
        }
        is_asked_one_way = asked <= {slot.question, None}
        yield (
            as_yaml({"question": slot.question}).strip()
            if is_asked_one_way
            else "question:  # by default, each form's own"
        )
        if not slot.values and slot.kind != "boolean":
            yield "examples:  # a list of two typical values"

    def _why_never_typed(self, intent: str) -> str | None:
        if SYSTEM_NAME.search(intent) or intent.lower().startswith("trigger"):  # which users may also ask for
            return "its name suggests that a button or another system sends it"
        if convention_for(intent) or intent in self._typed:
            return None
        if intent in self._facts.button_intents:
            return "a button sends it, so users may never type it"
        return "it has no examples while others do, so another system may send it" if self._typed else None


def _entry(name: str, lines: Iterator[str]) -> str:
    key = as_yaml({name: None}).removesuffix(" null\n")
    return f"{key}\n" + "".join(f"  {line}\n" for line in lines)
