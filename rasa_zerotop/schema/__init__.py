"""What a bot can mean: the frozen Schema, and how it is built from a bot's files."""

from rasa_zerotop.schema.model import Ask, Form, Intent, Schema, Slot

__all__ = ["Ask", "Form", "Intent", "Schema", "Slot"]
