"""Reads a bot's domain, stories and NLU data with Rasa's own loaders."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.data import get_data_files, is_nlu_file
from rasa.shared.importers.utils import training_data_from_paths
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.io import read_yaml_file

from rasa_zerotop.errors import BotError, unknown
from rasa_zerotop.files import until_changed
from rasa_zerotop.schema.document import Document
from rasa_zerotop.schema.examples import Annotation, Example, NluData
from rasa_zerotop.schema.facts import DomainForm, DomainSlot, Facts, Mapping


@contextmanager
def reading(path: object, hint: str = "") -> Iterator[None]:
    """Rasa's loaders raise all sorts of exceptions at a faulty file."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # `rasa train` gives these itself
            yield
    except BotError:
        raise
    except Exception as error:
        raise BotError(f"{path}: Rasa cannot read this. {error}{hint}") from None


@until_changed
def read_facts(domain_path: Path, *data_paths: Path) -> Facts:
    files = [path for path in sorted(domain_path.rglob("*")) if path.suffix in (".yml", ".yaml")] or [domain_path]
    documents = [Document(path) for path in files]
    is_old = any(isinstance(each.data, dict) and str(each.data.get("version")).startswith("2") for each in documents)
    with reading(domain_path, "\nRasa 3 needs slot mappings, which `rasa data migrate` adds." if is_old else ""):
        domain = Domain.load(str(domain_path))
        declared = domain.as_dict()
        slots = {name: _slot(name, slot, documents) for name, slot in (declared.get("slots") or {}).items()}
    if not declared.get("intents"):
        raise BotError(f'{domain_path}: Rasa finds no intents here. List them under `intents`, with `version: "3.1"`.')
    triggers = _form_triggers(data_paths)
    forms = {
        name: DomainForm(tuple(form["required_slots"]), _names(form.get("ignored_intents")), tuple(triggers[name]))
        for name, form in domain.forms.items()
    }
    faults = [
        f"{domain_path}: forms.{name}: {unknown('slot', slot, slots)}"
        for name, form in forms.items()
        for slot in form.slots
        if slot not in slots
    ]
    if faults:
        raise BotError(*faults)
    properties = domain.entity_properties
    return Facts(
        intents=tuple(domain.intents),
        entities=tuple(domain.entities),
        roles={entity: _names(roles) for entity, roles in properties.roles.items()},
        groups={entity: _names(groups) for entity, groups in properties.groups.items()},
        slots=slots,
        forms=forms,
        responses={
            name: _plain(variants[0]["text"]) for name, variants in domain.responses.items() if variants[0].get("text")
        },
        button_intents=frozenset(re.findall(r"""'payload': ['"]/([^{@'"]+)""", repr(domain.responses))),
    )


@until_changed
def read_nlu(*paths: Path) -> NluData:
    with reading(", ".join(map(str, paths))):
        data = training_data_from_paths(get_data_files([str(path) for path in paths], is_nlu_file), "en")
    return nlu_data(data)


def nlu_data(data: TrainingData) -> NluData:
    examples = []
    for message in data.intent_examples:
        text = message.get("text")
        found = (
            Annotation(e["entity"], e.get("role"), text[e["start"] : e["end"]]) for e in message.get("entities", [])
        )
        examples.append(Example(text, message.get("intent"), tuple(found)))
    lookups = {table["name"]: table["elements"] for table in data.lookup_tables if isinstance(table["elements"], list)}
    return NluData(examples, {phrase: str(value) for phrase, value in data.entity_synonyms.items()}, lookups)


def _slot(name: str, slot: dict[str, Any], documents: list[Document]) -> DomainSlot:
    # Rasa would turn the value 007 into 7.
    as_typed = [
        (document.data.get("slots") or {}).get(name) for document in documents if isinstance(document.data, dict)
    ]
    values = next((each.get("values") for each in as_typed if each), None) if slot["type"] == "categorical" else None
    mappings = tuple(
        Mapping(
            mapping["type"],
            mapping.get("entity"),
            mapping.get("role"),
            str(mapping["group"]) if "group" in mapping else None,
            _names(mapping.get("intent")),
            _names(mapping.get("not_intent")),
            tuple((each.get("active_loop"), each.get("requested_slot")) for each in mapping.get("conditions") or ()),
        )
        for mapping in slot.get("mappings") or ()
    )
    return DomainSlot(slot["type"], mappings, tuple(filter(None, values or ())))


def _form_triggers(data_paths: tuple[Path, ...]) -> dict[str, dict[str, None]]:
    """For each action, the intents that directly lead to it while no form is active."""
    triggers: dict[str, dict[str, None]] = defaultdict(dict)
    with reading(", ".join(map(str, data_paths))):
        for path in get_data_files([str(path) for path in data_paths], YAMLStoryReader.is_stories_file):
            content = read_yaml_file(path)
            for story in (*(content.get("rules") or ()), *(content.get("stories") or ())):
                intents: list[str] = []
                active, seen = None, set()
                for step in (*(story.get("condition") or ()), *(story.get("steps") or ())):
                    active = step.get("active_loop", active)
                    seen.add(active)
                    if said := [each["intent"] for each in step.get("or", [step]) if "intent" in each]:
                        intents = [] if active else said
                    if "action" in step and step["action"] not in seen:
                        triggers[step["action"]] |= dict.fromkeys(intents)
    return triggers


def _names(value: object) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list) else (str(value),) if value else ()


def _plain(response: str) -> str:
    """A response's first question, or else all of it, with `{slot}` placeholders as words."""
    text = " ".join(re.sub(r"[{}]", "", response).split())
    sentences = re.split(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.) (?![a-z\d])", text)
    return next((each[: each.index("?") + 1] for each in sentences if "?" in each), text)
