"""The Schema. Trained models store it as JSON: a new field needs a default, and any other change a migration."""

from typing import Literal

from pydantic import BaseModel

from rasa_zerotop.errors import BotError, unknown
from rasa_zerotop.frame import OUT_OF_SCOPE
from rasa_zerotop.wording import spoken


class Frozen(BaseModel):
    class Config:
        allow_mutation = False


class Slot(Frozen):
    name: str
    question: str
    examples: tuple[str, ...] = ()
    known: dict[str, str] = {}  # a phrase in lower case, and the value that it stands for
    values: tuple[str, ...] = ()  # if any, the only values allowed
    odds: float = 0.0  # what the bot's examples say, as log-odds: of the slot being filled,
    phrase_odds: dict[str, float] = {}  # and of a phrase in lower case filling it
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
    slot_odds: dict[str, float] = {}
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
    prompts: dict[str, str] = {}  # the templates that the bot replaces, by name
    demonstrations: dict[str, str] = {}  # messages and their logic forms

    def meaning_of(self, intent: str) -> str:
        """What a user with this intent wants to do."""
        known = self.intents.get(intent)
        return (known and known.description) or ("do something else" if intent == OUT_OF_SCOPE else spoken(intent))

    def slots_of(self, intent: str) -> list[Slot]:
        """The intent's slots, with its own wording and odds."""
        if intent not in self.intents:
            return []
        own = self.intents[intent]
        return [
            slot.copy(update={"question": own.questions.get(name, slot.question), "odds": own.slot_odds.get(name, 0.0)})
            if name in own.questions or name in own.slot_odds
            else slot
            for name in own.slots
            for slot in [self.slots[name]]
        ]

    def form_asking(self, slot: str, form: str | None) -> Form:
        if form is not None and form not in self.forms:
            raise BotError(unknown("form", form, self.forms))
        candidates = {form: self.forms[form]} if form else self.forms
        asking = [name for name, candidate in candidates.items() if slot in candidate.asks]
        if not asking:
            raise BotError(unknown("form slot", slot, {name for each in candidates.values() for name in each.asks}))
        if len(asking) > 1:
            raise BotError(
                f"Several forms ask for {slot!r}: {', '.join(asking)}. Name one with --form, or in a TSV as form.slot."
            )
        return self.forms[asking[0]]
