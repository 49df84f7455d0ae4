"""Makes a whole bot, from a shipped schema or from a questions file."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_zerotop import domain_schemas
from rasa_zerotop.bootstrap.config import starter_config
from rasa_zerotop.bootstrap.scaffold import Scaffold
from rasa_zerotop.bootstrap.writing import rasa_file
from rasa_zerotop.errors import BotError, unknown
from rasa_zerotop.options import Options
from rasa_zerotop.plugin.bot import Bot
from rasa_zerotop.schema.document import Document
from rasa_zerotop.schema.questions import FILE_NAME, Questions
from rasa_zerotop.schema.validation import validated

SHIPPED = {path.parent.name: path.parent for path in Path(domain_schemas.__file__).parent.glob(f"*/{FILE_NAME}")}
RESTART_NOTE = (
    "# A finished task restarts the conversation. Without an action server, that is how its slots are cleared.\n"
)


def create_bot(folder: Path, source: str) -> None:
    """Writes nothing unless the bot is sound, and never over a file."""
    with TemporaryDirectory() as temporary:
        draft = Path(temporary)
        if Path(source).is_file():
            _scaffold(draft, Path(source))
        elif source in SHIPPED:
            shutil.copytree(SHIPPED[source], draft, dirs_exist_ok=True, copy_function=shutil.copyfile)
        else:
            raise BotError(f"{source} is no questions file, and an {unknown('schema', source, SHIPPED)}")
        (draft / "config.yml").write_text(starter_config(folder), encoding="utf-8")
        files = sorted(path.relative_to(draft) for path in draft.rglob("*.*"))
        if taken := [
            str(folder / file) for file in files if (folder / file).exists() and not _is(folder / file, source)
        ]:
            raise BotError(f"{taken[0]} exists already. Name a new folder, or run `rasa-zerotop init` in this one.")
        try:
            for file in files:
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                if not (folder / file).exists():
                    shutil.copyfile(draft / file, folder / file)
        except OSError as error:
            raise BotError(f"{folder}: cannot be written: {error.strerror}.") from None


def _is(path: Path, source: str) -> bool:
    return path.name == FILE_NAME and path.resolve() == Path(source).resolve()


def _scaffold(folder: Path, source: Path) -> None:
    document = Document(source)
    scaffold = Scaffold(validated(Questions, document.data, document.locate))
    if not scaffold.intents:
        raise BotError(f"{source}: a bot needs an intent that no slot nests. Add one under `intents`.")
    shutil.copyfile(source, folder / FILE_NAME)
    (folder / "domain.yml").write_text(rasa_file(**scaffold.domain()), encoding="utf-8")
    (folder / "data").mkdir()
    (folder / "data/rules.yml").write_text(RESTART_NOTE + rasa_file(rules=list(scaffold.rules())), encoding="utf-8")
    Bot.at(folder).schema(Options(questions=str(source.resolve())))
