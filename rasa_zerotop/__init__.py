"""Intents and nested entities for Rasa bots, with no training examples."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rasa_zerotop.errors import BotError
    from rasa_zerotop.frame import Frame, Value
    from rasa_zerotop.parser import Parser
    from rasa_zerotop.plugin.component import ZeroTOPParser
    from rasa_zerotop.plugin.importer import ZeroTOPImporter

__all__ = ["BotError", "Frame", "Parser", "Value", "ZeroTOPImporter", "ZeroTOPParser"]

_MODULES = {
    "BotError": "errors",
    "Frame": "frame",
    "Value": "frame",
    "Parser": "parser",
    "ZeroTOPParser": "plugin.component",
    "ZeroTOPImporter": "plugin.importer",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    except ImportError as error:
        # Rasa turns an ImportError into a warning, and then trains a model that has no NLU.
        raise RuntimeError(f"{__name__}.{name} cannot be loaded: {error}. Reinstall rasa-zerotop.") from error
