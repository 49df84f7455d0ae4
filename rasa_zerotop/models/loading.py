"""Turns the options into models, importing only the back ends that they need."""

from functools import cache

from rasa_zerotop.models.abstainer import Abstainer
from rasa_zerotop.models.adapted import ABSTAINER, INTENT_MODEL
from rasa_zerotop.models.embedder import IntentModel
from rasa_zerotop.models.protocols import Embedder, LanguageModel, Reader
from rasa_zerotop.models.runtime import chosen_device, runnable
from rasa_zerotop.options import DEFAULT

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


@cache
def load_language_model(name: str, device: str) -> LanguageModel:
    from rasa_zerotop.models.language import Seq2Seq

    return Seq2Seq(DEFAULT_LANGUAGE_MODEL if name == DEFAULT else name, chosen_device(device))
