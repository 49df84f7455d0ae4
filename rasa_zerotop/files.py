"""Reads users' text files, and writes files that are never left half written."""

import os
import re
import shutil
from collections.abc import Callable
from functools import lru_cache
from json import detect_encoding
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from rasa_zerotop.errors import BotError

Content = TypeVar("Content")
Stamp = frozenset[tuple[Path, int, int]]


def read_text(path: Path) -> str:
    try:
        content = path.read_bytes()
        return content.decode(detect_encoding(content))
    except OSError as error:
        raise BotError(f"{path}: {error.strerror}. Check the path.") from None
    except UnicodeError:
        raise BotError(f"{path}: not readable as text. Save it as UTF-8.") from None


def read_lines(path: Path) -> list[str]:
    """Unlike `splitlines`, this leaves whole a message that holds a form feed or a Unicode line separator."""
    return re.split(r"\r\n?|\n", read_text(path))


def stamp(*paths: Path) -> Stamp:
    """Differs once a file at or under one of the paths has changed."""
    files = {file: file.stat() for path in paths for file in (path, *path.rglob("*")) if file.exists()}
    return frozenset((file.resolve(), status.st_mtime_ns, status.st_size) for file, status in files.items())


def until_changed(read: Callable[..., Content]) -> Callable[..., Content]:
    """Makes a slow reader of paths remember its last result for as long as their files stay the same."""
    remembered = lru_cache(1)(lambda paths, _: read(*paths))
    return lambda *paths: remembered(paths, stamp(*paths))


def write_atomically(path: Path, content: bytes) -> None:
    target = path.resolve()  # a link stays a link
    draft = target.with_name(f".{target.name}.{uuid4().hex}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BotError(f"{path}: cannot be written: {error.strerror}.") from None
