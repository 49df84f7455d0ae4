"""Keeps the exported models on disk, so that they are built once."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from rasa_zerotop.errors import BotError

SEAL = "checksums"


def cached(name: str, inputs: Iterable[bytes], build: Callable[[Path], None]) -> Path:
    """A folder that `build` has filled from these inputs. It is rebuilt if it is missing, unfinished or damaged."""
    root = Path(os.environ.get("RASA_ZEROTOP_CACHE") or user_cache_path("rasa-zerotop"))
    folder = root / f"{name}-{hashlib.sha256(b''.join(inputs)).hexdigest()[:16]}"
    try:
        if not _is_sound(folder):
            root.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):
                if not _is_sound(folder):  # another process may have built it while we waited
                    shutil.rmtree(folder, ignore_errors=True)
                    folder.mkdir()
                    build(folder)
                    (folder / SEAL).write_bytes(_checksums(folder))
    except OSError as error:
        raise BotError(f"{root}: {error.strerror}. Set RASA_ZEROTOP_CACHE to a writable folder with room.") from None
    return folder


def _is_sound(folder: Path) -> bool:
    try:
        return (folder / SEAL).read_bytes() == _checksums(folder)
    except FileNotFoundError:
        return False


def _checksums(folder: Path) -> bytes:
    lines = ["crc32"]
    for path in sorted(set(folder.iterdir()) - {folder / SEAL}):
        checksum = 0
        with path.open("rb") as file:
            for block in iter(partial(file.read, 1 << 20), b""):
                checksum = zlib.crc32(block, checksum)
        lines.append(f"{checksum:08x} {path.name}")
    return "\n".join(lines).encode()
