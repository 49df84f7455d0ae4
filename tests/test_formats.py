"""What users stored with a release must open whole in every later one."""

import json
from pathlib import Path

import pytest

from rasa_zerotop import BotError, Parser
from rasa_zerotop.plugin import archive

FORMATS = Path(__file__).parent / "formats"


def test_a_model_of_format_1_opens_whole_and_parses():
    stored = json.loads((FORMATS / "1/zerotop.json").read_text())["schema"]
    schema, options = archive.read(FORMATS / "1")
    assert json.loads(schema.json(exclude_unset=True)) == stored
    assert (options.beam, options.reader) == (2, "default")
    assert Parser(schema, options).parse("economy", "travel_class").values[0].value == "standard"


def test_a_model_from_a_later_release_asks_for_an_upgrade(tmp_path):
    (tmp_path / archive.FILE_NAME).write_text(json.dumps({"format": archive.FORMAT_VERSION + 1}))
    with pytest.raises(BotError, match="Upgrade the package"):
        archive.read(tmp_path)
