"""The importer that lets a bot with no NLU examples train."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_zerotop.errors import BotError
from rasa_zerotop.plugin.bot import Bot

BOT_KEY = "zerotop_bot"


@contextmanager
def reported_by_rasa() -> Iterator[None]:
    """Rasa prints its own exceptions without a traceback."""
    try:
        yield
    except BotError as error:
        raise InvalidConfigException(str(error)) from None


class ZeroTOPImporter(RasaFileImporter):
    """Adds messages without text to the NLU data. They make Rasa train NLU, and tell the component where the bot is."""

    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: list[str] | str | None = None,
    ) -> None:
        super().__init__(config_file, domain_path, training_data_paths)
        data = training_data_paths if isinstance(training_data_paths, list) else [training_data_paths]
        self._where: dict[str, Any] = {
            "config": config_file and str(config_file),
            "domain": domain_path and str(domain_path),
            "data": [str(path) for path in data if path],
        }
        self._schema: str | None = None

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        if self._schema is None:
            with reported_by_rasa():
                bot = Bot.in_training(**self._where)
                self._schema = bot.schema(bot.options({})).json()
        # The schema is part of the data's fingerprint. One message alone would draw a warning about intent None.
        markers = [Message({BOT_KEY: self._where}), Message({"zerotop_schema": self._schema})]
        return super().get_nlu_data(language).merge(TrainingData(markers))
