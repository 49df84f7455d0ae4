"""The Schema. Trained models store it as JSON: a new field needs a default, and any other change a migration."""

from typing import Literal

from pydantic import BaseModel

from rasa_zerotop.errors import BotError, unknown


class Frozen(BaseModel):
    class Config:
        allow_mutation = False


class Slot(Frozen):
    name: str
    question: str
    examples: tuple[str, ...] = ()
    known: dict[str, str] = {}  # a phrase in lower case, and the value that it stands for
    values: tuple[str, ...] = ()  # if any, the only values allowed
    kind: Literal["text", "number", "boolean"] = "text"
    multiple: bool = False
    intents: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    entity: str
    role: str | None = None
    group: str | None = None


class Intent(Frozen):
    name: str
    description: str | None = None
    topic: str | None = None
    examples: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()
    questions: dict[str, str] = {}
    top_level: bool = True


class Ask(Frozen):
    """How a form takes the answer to one of its questions."""

    slots: tuple[str, ...] = ()  # those of ours that can fill it
    question: str | None = None
    answer_intent: str
    free_text: bool = False
    expected_intents: tuple[str, ...] = ()


class Form(Frozen):
    asks: dict[str, Ask]
    triggers: tuple[str, ...] = ()


class Schema(Frozen):
    language: str = "en"
    intents: dict[str, Intent]
    slots: dict[str, Slot]
    forms: dict[str, Form] = {}
    roles: dict[str, tuple[str, ...]] = {}  # by entity, as the domain declares them
    groups: dict[str, tuple[str, ...]] = {}

    def slots_of(self, intent: str) -> list[Slot]:
        """The intent's slots, with its own wording of their questions."""
        if intent not in self.intents:
            return []
        reworded = self.intents[intent].questions
        slots = (self.slots[name] for name in self.intents[intent].slots)
        return [
            slot.copy(update={"question": reworded[slot.name]}) if slot.name in reworded else slot for slot in slots
        ]

    def form_asking(self, slot: str, form: str | None) -> Form:
        if form is not None and form not in self.forms:
            raise BotError(unknown("form", form, self.forms))
        candidates = {form: self.forms[form]} if form else self.forms
        asking = [name for name, candidate in candidates.items() if slot in candidate.asks]
        if not asking:
            raise BotError(unknown("form slot", slot, {name for each in candidates.values() for name in each.asks}))
        if len(asking) > 1:
            raise BotError(f"Several forms ask for {slot!r}: {', '.join(asking)}. Say which form is meant.")
        return self.forms[asking[0]]
