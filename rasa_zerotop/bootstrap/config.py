"""Puts the importer and the component into a config.yml."""

import re
from collections.abc import Sequence
from pathlib import Path

from rasa_zerotop.bootstrap.editing import Editor
from rasa_zerotop.bootstrap.writing import as_yaml
from rasa_zerotop.plugin.bot import COMPONENT

IMPORTER, PARSER = "rasa_zerotop.ZeroTOPImporter", "rasa_zerotop.ZeroTOPParser"
NEEDED = {"importers": [IMPORTER], "pipeline": ["WhitespaceTokenizer", PARSER, "FallbackClassifier"]}
RETRIEVAL = ("CountVectorsFeaturizer", "ResponseSelector")
FIX = "`rasa-zerotop init --write-config` adds it."
READ_OUR_OUTPUT = ("EntitySynonymMapper", "FallbackClassifier", "ResponseSelector")


def config_lines(**more: list[str]) -> str:
    return "\n".join(as_yaml({key: [{"name": name} for name in names]}) for key, names in (NEEDED | more).items())


def starter_config(folder: Path) -> str:
    return f"{_heading(folder)}\n{config_lines(policies=['RulePolicy'])}"


def is_rival_classifier(name: str) -> bool:
    return name.endswith("Classifier") and name not in READ_OUR_OUTPUT


def apply_config(path: Path, has_retrieval_intents: bool) -> bool:
    """Adds what the file lacks, and removes no line. False if there was nothing to add."""
    editor = Editor(path, _heading(path.parent))
    for key, names in NEEDED.items():
        if not editor.get(key):  # then Rasa's default pipeline was in use, and it has a ResponseSelector
            editor.add((key,), _steps(*names, *(RETRIEVAL if has_retrieval_intents and key == "pipeline" else ())))
    if "ZeroTOPImporter" not in (names := _class_names(editor.get("importers"))):
        if "RasaFileImporter" in names:  # ours extends it, so both would read every file twice
            editor.replace(("importers", names.index("RasaFileImporter"), "name"), IMPORTER)
        else:
            editor.add(("importers",), _steps(IMPORTER))
    if COMPONENT not in (names := _class_names(editor.get("pipeline"))):
        editor.add(("pipeline",), _steps(PARSER), _our_place(names))
    if not any(name.endswith("Tokenizer") for name in names):
        editor.add(("pipeline",), _steps("WhitespaceTokenizer"), 0)
    return editor.save()


def _heading(folder: Path) -> str:
    return as_yaml(
        {"recipe": "default.v1", "assistant_id": re.sub(r"\W+", "_", folder.resolve().name), "language": "en"}
    )


def _steps(*names: str) -> str:
    return "".join(f"- name: {name}\n" for name in names)


def _class_names(steps: list[dict[str, str]]) -> list[str]:
    return [step["name"].rpartition(".")[2] for step in steps]


def _our_place(names: Sequence[str]) -> int | None:
    """After any other classifier, and before the components that read the intent or the entities."""
    start = max((place + 1 for place, name in enumerate(names) if is_rival_classifier(name)), default=0)
    return next((place for place in range(start, len(names)) if names[place] in READ_OUR_OUTPUT), None)
