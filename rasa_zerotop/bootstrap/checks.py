"""Finds every fault of a bot at once, and gives advice on what would merely work badly."""

from collections.abc import Iterator

from rasa_zerotop.bootstrap.advice import pipeline_advice, schema_advice
from rasa_zerotop.bootstrap.config import FIX, IMPORTER, PARSER
from rasa_zerotop.cofcot.structure import prepare_structure
from rasa_zerotop.errors import Faults
from rasa_zerotop.models.loading import load_embedder
from rasa_zerotop.options import Options
from rasa_zerotop.parser import Parser
from rasa_zerotop.plugin.bot import Bot
from rasa_zerotop.plugin.domain import read_nlu
from rasa_zerotop.zerotop.vectors import Vectors

SPELLINGS = {
    IMPORTER: (IMPORTER, "rasa_zerotop.plugin.importer.ZeroTOPImporter"),
    PARSER: (PARSER, "rasa_zerotop.plugin.component.ZeroTOPParser"),
}


def examine(bot: Bot, overrides: dict[str, str]) -> tuple[list[str], list[str]]:
    """The faults and the advice."""
    faults, advice, options = Faults(), [], Options()
    with faults.collecting():
        options, found = bot.salvaged_options(overrides)
        faults.add(*found)
        advice += [f"{bot.config_path}: {each}" for each in pipeline_advice(bot.pipeline(), options)]
        faults.add(*(f"{bot.config_path}: {fault}" for fault in _wiring_faults(bot)))
    with faults.collecting():
        if bot.facts().has_retrieval_intents and "ResponseSelector" not in dict(bot.pipeline()) and bot.pipeline():
            advice.append(f"{bot.config_path}: retrieval intents get no answer without a ResponseSelector after us.")
    with faults.collecting():
        prepare_structure(options)
    with faults.collecting():
        schema = bot.schema_with_examples(options)
        vectors = Vectors(load_embedder(options.embedder, options.device, options.quantize))
        advice += [f"{bot.questions_path(options)}: {each}" for each in schema_advice(schema, vectors)]
        if not faults:  # faulty options could fetch a large model that was never meant
            Parser(schema, options)  # the models load, and an endpoint accepts the key
    return faults, advice


def _wiring_faults(bot: Bot) -> Iterator[str]:
    """Rasa at most warns of these, and then trains a model that understands nothing."""
    has_examples = bool(read_nlu(*bot.data_paths).examples)
    for section, right in (("importers", IMPORTER), ("pipeline", PARSER)):
        ours = [name for name, _ in bot.steps(section) if "zerotop" in name.lower()]
        yield from (f"Rasa will not find {name!r}. Write {right}." for name in ours if name not in SPELLINGS[right])
        if not ours and not has_examples:
            yield f"with no NLU examples, Rasa trains no NLU unless `{section}` has {right}. {FIX}"
