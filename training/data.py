"""Loads every corpus, less the rows that evaluation or tests use and the domains that are held out."""

import ast
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path

from training.corpus import Corpus, text_of
from training.sources import SOURCES

MAX_WORDS = 28
HELD_OUT = re.compile("insurance|Homes_|veterinary|furniture")
PROJECT = Path(__file__).parent.parent


def load(archives: Path, reserved: list[Path], workspace: Path) -> tuple[list[Corpus], list[Corpus]]:
    """The corpora to train on, and those held out."""
    unpacked = workspace / "data"
    if not unpacked.exists():
        partial = workspace / "data.partial"
        for archive in archives.glob("*.tar.xz"):
            with tarfile.open(archive) as files:
                files.extractall(partial, filter="data")
        partial.rename(unpacked)
    forbidden = {
        fingerprint(text)
        for folder in [*reserved, PROJECT / "tests", PROJECT / "example_bot"]
        for text in _texts(folder)
    }
    corpora = [corpus for source in SOURCES for corpus in source(unpacked)]
    dropped = 0
    for corpus in corpora:
        unique = {fingerprint(text_of(row.parts)): row for row in corpus.rows}
        dropped += len(unique.keys() & forbidden)
        corpus.rows = [row for key, row in unique.items() if key not in forbidden and 0 < len(key.split()) <= MAX_WORDS]
    kept = sum(len(corpus.rows) for corpus in corpora)
    print(f"Kept {kept} rows. Dropped {dropped} whose text is in a benchmark, a bot or a test.")
    corpora = [corpus for corpus in corpora if corpus.rows]
    return [c for c in corpora if not HELD_OUT.match(c.name)], [c for c in corpora if HELD_OUT.match(c.name)]


def fingerprint(text: str) -> str:
    return " ".join(re.sub(r"[^\w\s]", "", text.lower()).split())


def _texts(folder: Path) -> Iterator[str]:
    for path in folder.rglob("*"):
        if path.suffix == ".py":
            nodes = ast.walk(ast.parse(path.read_bytes()))
            yield from (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
        elif path.suffix in {".tsv", ".txt", ".yml"}:
            for line in path.read_text(encoding="utf-8").splitlines():
                unmarked = re.sub(r"\](\(.*?\)|\{.*?\})", "", line.split("\t")[0])
                yield re.sub(r"^[\s-]*user:", "", unmarked)
