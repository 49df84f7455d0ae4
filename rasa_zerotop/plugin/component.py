"""The Rasa component. Trained models record this module's path, so it must not move."""

import argparse
import logging
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_zerotop.cofcot.structure import prepare_structure
from rasa_zerotop.errors import BotError
from rasa_zerotop.models.hub import pinned
from rasa_zerotop.parser import Parser
from rasa_zerotop.plugin import archive
from rasa_zerotop.plugin.bot import Bot
from rasa_zerotop.plugin.domain import nlu_data
from rasa_zerotop.plugin.importer import BOT_KEY, reported_by_rasa
from rasa_zerotop.plugin.message import rasa_message
from rasa_zerotop.schema.examples import sharpened

logger = logging.getLogger(__name__)


@DefaultV1Recipe.register(
    [DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR], is_trainable=True
)
class ZeroTOPParser(GraphComponent, IntentClassifier, EntityExtractorMixin):
    """Finds intents and nested entities from the domain and the questions file."""

    _parser: Parser

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "ZeroTOPParser":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "ZeroTOPParser":
        component = cls(config, model_storage, resource)
        with reported_by_rasa(), model_storage.read_from(resource) as folder:
            component._parser = Parser(*archive.read(folder))
            component._parser.warm_up()
        return component

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Rasa's cache sees neither our version nor, without the importer, the domain and the questions file."""
        bot = _bot_on_command_line()
        try:
            return version("rasa-zerotop") + bot.schema(bot.options(config)).json()
        except BotError as error:  # `train` reports a real fault. After a cache hit, `config` is a stand-in.
            return version("rasa-zerotop") + str(error)

    def train(self, training_data: TrainingData) -> Resource:
        where = next((m.get(BOT_KEY) for m in training_data.training_examples if m.get(BOT_KEY)), None)
        bot = Bot.in_training(**where) if where else _bot_on_command_line()
        with reported_by_rasa():
            options = pinned(bot.options(self._config))
            schema = sharpened(bot.schema(options), nlu_data(training_data))
            # A model that cannot be loaded should stop training, not the first chat. An endpoint is left until then.
            prepare_structure(options)
            Parser(schema, options.copy(update={"method": "zerotop"}) if options.endpoint else options)
        with self._storage.write_to(self._resource) as folder:
            archive.write(folder, schema, options)
        return self._resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        schema = self._parser.schema
        form, slot = (tracker.active_loop_name, tracker.get_slot("requested_slot")) if tracker else (None, None)
        if form not in schema.forms or slot not in schema.forms[form].asks:
            form = slot = None
        for message in messages:
            earlier = message.get("intent") or {}
            kept = earlier.get("name") if self._parser.options.predict == "entities" else None
            frame = self._parser.parse(message.get("text") or "", slot, form, intent=kept)
            if frame.error:
                logger.warning(frame.error)
            output = rasa_message(frame, schema, message.get("entities") or [])
            for key, value in output.items():
                if key != "text" and not (kept and key.startswith("intent")):
                    message.set(key, value, add_to_output=True)
        return messages


def _bot_on_command_line() -> Bot:
    """Without the importer, only Rasa's command line says where the bot's files are."""
    arguments = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    arguments.add_argument("-c", "--config", nargs="+", default=[None])
    arguments.add_argument("-d", "--domain")
    arguments.add_argument("--data", nargs="+", default=[])
    is_rasa = "rasa" in Path(sys.argv[0]).parts[-2:]
    given, _ = arguments.parse_known_args(sys.argv[1:] if is_rasa else [])
    return Bot.in_training(given.config[0], given.domain, given.data)
