"""Turns the options into models, importing only the back ends that they need."""

from functools import cache

from rasa_zerotop.models.abstainer import Abstainer
from rasa_zerotop.models.adapted import ABSTAINER, INTENT_MODEL
from rasa_zerotop.models.embedder import IntentModel
from rasa_zerotop.models.protocols import Embedder, LanguageModel, Reader
from rasa_zerotop.models.runtime import chosen_device, runnable
from rasa_zerotop.options import DEFAULT, Options

DEFAULT_LANGUAGE_MODEL = "google/flan-t5-large"


@cache
def load_embedder(name: str, device: str, quantize: bool) -> Embedder:
    if name == DEFAULT:
        return IntentModel(runnable(INTENT_MODEL, chosen_device(device), quantize))
    from rasa_zerotop.models.stock import StockEmbedder

    return StockEmbedder(name, chosen_device(device))


@cache
def load_reader(name: str, device: str, quantize: bool) -> Reader:
    if name == DEFAULT:
        return Abstainer(runnable(ABSTAINER, chosen_device(device), quantize))
    from rasa_zerotop.models.stock import StockReader

    return StockReader(name, chosen_device(device))


def load_language_model(options: Options) -> LanguageModel:
    if options.endpoint:
        from rasa_zerotop.models.endpoint import Endpoint
        from rasa_zerotop.models.voting import VotingModel

        return VotingModel(Endpoint(options.endpoint, options.language_model, options.deadline))
    name = DEFAULT_LANGUAGE_MODEL if options.language_model == DEFAULT else options.language_model
    return _local_model(name, options.device, options.quantize)


@cache
def _local_model(name: str, device: str, quantize: bool) -> LanguageModel:
    from rasa_zerotop.models.language import LocalModel

    return LocalModel(name, chosen_device(device), quantize)
