"""What a trained Rasa model stores of ours: the schema, and the options with their choice of models."""

import json
from pathlib import Path

from rasa_zerotop.errors import BotError
from rasa_zerotop.options import Options
from rasa_zerotop.schema import Schema

FILE_NAME = "zerotop.json"
FORMAT_VERSION = 1


def write(folder: Path, schema: Schema, options: Options) -> None:
    stored = {"format": FORMAT_VERSION, "schema": schema.dict(), "options": options.dict(exclude_unset=True)}
    (folder / FILE_NAME).write_text(json.dumps(stored), encoding="utf-8")


def read(folder: Path) -> tuple[Schema, Options]:
    stored = json.loads((folder / FILE_NAME).read_bytes())
    if stored["format"] > FORMAT_VERSION:
        raise BotError("This model was trained with a newer rasa-zerotop. Upgrade the package, or train it again.")
    return Schema.parse_obj(stored["schema"]), Options.parse_obj(stored["options"])
