"""Checks what users write against a model, and words each fault with its place and its fix."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, Extra, ValidationError, constr

from rasa_zerotop.errors import BotError, unknown

Key = tuple[str | int, ...]
Locate = Callable[[Key], str]

if TYPE_CHECKING:
    Text = str
else:
    Text = constr(strict=True, strip_whitespace=True, min_length=1)

EXPECTED = {
    "type_error.bool": "true or false",
    "type_error.dict": "keys with values, such as `name: value`",
    "type_error.float": "a number",
    "type_error.integer": "a whole number",
    "type_error.list": "a list, such as [a, b]",
    "type_error.none.not_allowed": "a value",
    "type_error.str": 'text. Put it in quotes if it has ": " or starts with a bracket',
    "value_error.any_str.min_length": "some text",
}


class Strict(BaseModel):
    class Config:
        extra = Extra.forbid
        allow_mutation = False

    @classmethod
    def validate(cls, value: Any) -> Any:
        # pydantic would read the list [ab, cd] as {a: b, c: d}.
        return super().validate(value if isinstance(value, dict | cls) else None)


Model = TypeVar("Model", bound=Strict)


def validated(model: type[Model], data: Any, locate: Locate) -> Model:
    sound, faults = salvaged(model, data, locate)
    if faults:
        raise BotError(*faults)
    return sound


def salvaged(model: type[Model], data: Any, locate: Locate) -> tuple[Model, list[str]]:
    """The faults, and what is left without them, in which further faults can be sought."""
    if not isinstance(data, dict):
        return model(), [f"{locate(())}: expected the keys {', '.join(model.__fields__)}."]
    try:
        return model.parse_obj(data), []
    except ValidationError as error:
        faults = [f"{locate(fault['loc'])}: {_cause(model, fault)}" for fault in error.errors()]
        for fault in error.errors():
            data = _without(data, fault["loc"])
        try:
            return model.parse_obj(data), faults
        except ValidationError:
            return model(), faults


def _without(data: dict[Any, Any], key: Key) -> dict[Any, Any]:
    if len(key) > 1 and isinstance(data.get(key[0]), dict):
        return data | {key[0]: _without(data[key[0]], key[1:])}
    return {name: value for name, value in data.items() if name != key[0]}


def _cause(model: Any, fault: Any) -> str:
    if fault["type"] == "value_error.extra":
        *parents, key = fault["loc"]
        for section in parents[::2]:
            model = model.__fields__[section].type_
        return unknown("key", key, model.__fields__)
    if fault["type"] == "value_error.const":
        return unknown("value", str(fault["ctx"]["given"]), fault["ctx"]["permitted"])
    return f"expected {EXPECTED[fault['type']]}." if fault["type"] in EXPECTED else f"{fault['msg']}."
