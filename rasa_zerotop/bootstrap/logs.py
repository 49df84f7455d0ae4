"""Reads what users said from chat logs: plain text, CSV, JSON or JSON Lines."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any

from rasa_zerotop.errors import BotError
from rasa_zerotop.files import read_lines, read_text
from rasa_zerotop.wording import spoken

TEXT_FIELDS = ("text", "user message", "user input", "utterance", "message text", "message", "content", "body", "query")
SPEAKER_FIELDS = re.compile(r"(event|role|sender|speaker|author|from|direction|type|subtype)( type| name| role)?")
NOT_USERS = re.compile(
    r"(chat ?)?bot( message)?|assistant|ai|model|agent|admin|operator|system|developer|tool|out(bound|going)"
)
DELIMITERS = ",;\t|"
TITLE_ROWS = 10
PAYLOAD = re.compile(r"/\w+(@[\d.]+)?(\{.*\})?")
DEBRIS = re.compile(r"[\x00\ufeff]|\x1b\[[\d;]*m")  # padding, the marks of joined files, and colour codes
NOT_SPACE = re.compile(r"[^\s\ufeff]")


def user_messages(path: Path, field: str | None) -> list[str]:
    """Each distinct message on one line, less the bot's replies and buttons' payloads."""
    fields, suffix = (spoken(field),) if field else TEXT_FIELDS, path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        texts: Iterable[str] = _texts(list(_table(path, fields)), fields)
    elif suffix in (".json", ".jsonl", ".ndjson"):
        texts = _texts(_json(path), fields)
    else:
        texts = read_lines(path)
    lines = dict.fromkeys(" ".join(DEBRIS.sub("", text).split()) for text in texts)
    if messages := [line for line in lines if line and not PAYLOAD.fullmatch(line)]:
        return messages
    raise BotError(f"{path}: no messages from users. In CSV or JSON, name the field that holds them with --field.")


def _texts(data: Any, fields: tuple[str, ...]) -> Iterator[str]:
    """The users' text in records, or in conversations that hold records."""
    if isinstance(data, list):
        for each in data:
            yield from [each] if isinstance(each, str) else _texts(each, fields)
    elif isinstance(data, dict):
        record = {spoken(key): value for key, value in data.items()}
        speakers = [value for name, value in record.items() if SPEAKER_FIELDS.fullmatch(name)]
        names = [name for each in speakers for name in (each.values() if isinstance(each, dict) else [each])]
        if any(isinstance(name, str) and NOT_USERS.fullmatch(spoken(name)) for name in names):
            return
        text = next((record[name] for name in fields if record.get(name) is not None), None)
        if isinstance(text, str | int | float):
            yield str(text)
        elif text:
            yield from _texts(text, fields)
        else:
            values = [record["events"]] if "events" in record else record.values()  # a Rasa tracker repeats itself
            inner = [each for value in values for each in (value if isinstance(value, list) else [value])]
            yield from _texts([each for each in inner if isinstance(each, dict)], fields)


def _json(path: Path) -> list[Any]:
    """One value, or several one after another."""
    text, values, at, decoder = read_text(path), [], 0, json.JSONDecoder(parse_float=str, strict=False)
    try:
        while found := NOT_SPACE.search(text, at):
            value, at = decoder.raw_decode(text, found.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise BotError(f"{path}:{error.lineno}: invalid JSON: {error.msg}. Mend or remove that line.") from None
    return values


def _table(path: Path, fields: tuple[str, ...]) -> Iterator[dict[str, str]]:
    """The rows below the first one that names a column of text, whichever delimiter shows it."""
    text = DEBRIS.sub("", read_text(path))
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    headers = [
        (number, -len(row), delimiter)
        for delimiter in DELIMITERS
        for number, row in enumerate(
            islice(csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True), TITLE_ROWS)
        )
        if any(spoken(cell) in fields for cell in row)
    ]
    if not headers:
        raise BotError(f"{path}: no column is headed {' or '.join(fields[:4])}. Add a header, or name it with --field.")
    skipped, _, delimiter = min(headers, key=lambda each: (*each[:2], DELIMITERS.index(each[2])))
    rows = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        header = next(islice(rows, skipped, None))
        for row in rows:
            if any(row[len(header) :]):
                raise csv.Error(f"more cells than the header has, so a message with {delimiter!r} lacks its quotes")
            if row != header:
                yield dict(zip(header, row, strict=False))
    except csv.Error as error:
        raise BotError(f"{path}:{rows.line_num}: invalid CSV: {error}. Check the quotes there.") from None
