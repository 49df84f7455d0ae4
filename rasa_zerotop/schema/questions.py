"""The format of slot_questions.yml."""

from typing import Any

from pydantic import Field, root_validator, validator

from rasa_zerotop.schema.validation import Strict, Text

FILE_NAME = "slot_questions.yml"


class Section(Strict):
    @root_validator(pre=True)
    def _skip_keys_left_empty(cls, entries: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in entries.items() if value is not None or key not in cls.__fields__}


class IntentEntry(Section):
    description: Text | None = Field(default=None, description="What the user wants, in a few plain words.")
    topic: Text | None = Field(default=None, description="The area of the bot that the intent belongs to.")
    slots: list[Text] | None = Field(default=None, description="The slots that a message with this intent can fill.")
    questions: dict[str, Text] = Field(default={}, description="Rewords a slot's question for this intent.")
    predict: bool = Field(default=True, description="False for an intent that only buttons or other systems send.")


class SlotEntry(Section):
    question: Text | None = Field(default=None, description="A question whose answer is the slot's value.")
    examples: list[Text] = Field(default=[], description="Example values. They also show where a span begins and ends.")
    values: dict[str, list[Text]] = Field(
        default={}, description="A closed set: a list, or values with their synonyms."
    )
    synonyms: dict[str, list[Text]] = Field(default={}, description="An open set: other values pass as typed.")
    multiple: bool | None = Field(default=None, description="Whether a message can give several values.")
    intents: list[Text] = Field(default=[], description="Intents that may nest in the value.")
    slots: list[Text] = Field(default=[], description="The parts of a composite value.")
    entity: Text | None = Field(default=None, description="The entity that a value is reported as.")
    extract: bool | None = Field(default=None, description="False leaves the slot to another extractor.")

    @validator("values", "synonyms", pre=True)
    def _allow_values_without_synonyms(cls, values: Any) -> Any:
        if isinstance(values, list) and all(isinstance(value, str) for value in values):
            return {value: [] for value in values}
        if not isinstance(values, dict):
            raise ValueError("expected a list, such as [small, large], or synonyms, such as {large: [big]}")
        return {value: synonyms or [] for value, synonyms in values.items()}


class Questions(Section):
    intents: dict[str, IntentEntry] = Field(default={}, description="What each intent means.")
    slots: dict[str, SlotEntry] = Field(default={}, description="What each slot means.")

    @validator("intents", "slots", pre=True)
    def _expand_short_forms(cls, entries: Any, field: Any) -> Any:
        if not isinstance(entries, dict):
            raise ValueError("expected one `name:` a line, without dashes")
        short = "question" if field.name == "slots" else "description"
        return {name: {short: entry} if isinstance(entry, str | None) else entry for name, entry in entries.items()}
