"""Finds a bot's files, and reads its options and its schema from them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rasa.shared.utils.io import read_yaml_file

from rasa_zerotop.errors import BotError, Faults
from rasa_zerotop.files import Stamp, stamp
from rasa_zerotop.logic_form import read_labelled
from rasa_zerotop.options import DEFAULT, Options
from rasa_zerotop.plugin.domain import read_facts, read_nlu, reading
from rasa_zerotop.schema import Schema
from rasa_zerotop.schema.build import build_schema
from rasa_zerotop.schema.document import Document
from rasa_zerotop.schema.examples import sharpened
from rasa_zerotop.schema.facts import Facts
from rasa_zerotop.schema.questions import FILE_NAME, Questions
from rasa_zerotop.schema.validation import Locate, salvaged

COMPONENT = "ZeroTOPParser"
DOMAIN_NAMES = ("domain.yml", "domain.yaml", "domain")
# What each extractor produces when its `dimensions` are not set.
FOREIGN_EXTRACTORS = {
    "DucklingEntityExtractor": "amount-of-money credit-card-number distance duration email number ordinal "
    "phone-number quantity temperature time url volume",
    "SpacyEntityExtractor": "CARDINAL DATE EVENT FAC GPE LANGUAGE LAW LOC MONEY NORP ORDINAL ORG PERCENT PERSON "
    "PRODUCT QUANTITY TIME WORK_OF_ART",
}


@dataclass(frozen=True)
class Bot:
    folder: Path
    config_path: Path
    domain_path: Path
    data_paths: list[Path]

    @classmethod
    def at(cls, folder: Path) -> Bot:
        domain = next((folder / name for name in DOMAIN_NAMES if (folder / name).exists()), folder / DOMAIN_NAMES[0])
        return cls(folder, folder / "config.yml", domain, [folder / "data"] if (folder / "data").is_dir() else [])

    @classmethod
    def in_training(cls, config: str | None, domain: str | None, data: list[str]) -> Bot:
        """The bot that Rasa was pointed at. Some commands give no domain, or a config in a temporary folder."""
        beside = Path(config or "config.yml").parent
        bot = cls.at(beside if any((beside / name).exists() for name in (FILE_NAME, *DOMAIN_NAMES)) else Path())
        return replace(
            bot,
            config_path=Path(config) if config else bot.config_path,
            domain_path=Path(domain) if domain else bot.domain_path,
            data_paths=[Path(path) for path in data if Path(path).exists()] or bot.data_paths,
        )

    def config(self) -> dict[str, Any]:
        with reading(self.config_path):
            return dict(read_yaml_file(self.config_path)) if self.config_path.exists() else {}

    def steps(self, section: str) -> list[tuple[str, dict[str, Any]]]:
        """The name and the options of each entry in a section of the config."""
        with reading(self.config_path, f"\nEach entry under `{section}` starts with `- name:`."):
            steps = self.config().get(section) or []
            return [(str(step["name"]), {k: v for k, v in step.items() if k != "name"}) for step in steps]

    def pipeline(self) -> list[tuple[str, dict[str, Any]]]:
        """Each component's class name and options."""
        return [(name.rpartition(".")[2], settings) for name, settings in self.steps("pipeline")]

    def options(self, overrides: dict[str, Any]) -> Options:
        options, faults = self.salvaged_options(overrides)
        if faults:
            raise BotError(*faults)
        return options

    def salvaged_options(self, overrides: dict[str, Any]) -> tuple[Options, list[str]]:
        """The component's sound options, with each model that is a local folder as an absolute path, and the faults."""

        def locate(key: tuple[str | int, ...]) -> str:
            return f"option {key[0]}" if key[0] in overrides else f"{self.config_path}: {COMPONENT}: {key[0]}"

        options, faults = salvaged(Options, dict(self.pipeline()).get(COMPONENT, {}) | overrides, locate)
        named = {option: self.folder / name for option, name in options.models_in_use.items() if name != DEFAULT}
        return options.copy(
            update={option: str(path.resolve()) for option, path in named.items() if path.is_dir()}
        ), faults

    def facts(self) -> Facts:
        foreign = frozenset(
            entity
            for name, settings in self.pipeline()
            if name in FOREIGN_EXTRACTORS
            for entity in settings.get("dimensions") or FOREIGN_EXTRACTORS[name].split()
        )
        language = str(self.config().get("language") or "en")
        return replace(read_facts(self.domain_path, *self.data_paths), foreign_entities=foreign, language=language)

    def questions_path(self, options: Options) -> Path:
        return self.folder / (options.questions or FILE_NAME)

    def stamp(self, options: Options) -> Stamp:
        named = [self.folder / name for name in (options.prompts, options.demonstrations) if name]
        return stamp(self.config_path, self.domain_path, self.questions_path(options), *self.data_paths, *named)

    def schema(self, options: Options) -> Schema:
        """The schema that the domain, the stories, the questions file and CoF-CoT's files give, or all their faults."""
        faults, path = Faults(), self.questions_path(options)
        questions, extras = Questions(), {}
        locate: Locate = str
        with faults.collecting():
            if options.questions or path.exists():
                document = Document(path)
                (questions, found), locate = salvaged(Questions, document.data, document.locate), document.locate
                faults.add(*found)
        with faults.collecting():
            if options.prompts:
                from rasa_zerotop.cofcot.templates import read_templates

                extras["prompts"] = read_templates(self.folder / options.prompts)
        with faults.collecting():
            if options.demonstrations:
                rows = read_labelled(self.folder / options.demonstrations)
                extras["demonstrations"] = {text: str(tree) for text, tree, _ in rows}
        with faults.collecting():
            facts = self.facts()
            faults.add(*self._language_faults(facts.language, options))
            schema = build_schema(facts, questions, locate)
        if faults:
            raise BotError(*faults)
        return schema.copy(update=extras)

    def schema_with_examples(self, options: Options) -> Schema:
        return sharpened(self.schema(options), read_nlu(*self.data_paths))

    def _language_faults(self, language: str, options: Options) -> Iterator[str]:
        english_only = [option for option, name in options.models_in_use.items() if name == DEFAULT]
        english_only += ["spacy_model"] * (options.structure_in_use != "none" and options.spacy_model.startswith("en_"))
        if english_only and language.lower().replace("_", "-").partition("-")[0] != "en":
            yield (
                f"{self.config_path}: language: the default models read only English, not {language!r}. "
                f"Name models for that language in the {COMPONENT} options {' and '.join(english_only)}."
            )
