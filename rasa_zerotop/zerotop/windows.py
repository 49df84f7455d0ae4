"""Cuts a long message into pieces that the models read one by one, so that time grows linearly with length."""

import re

WINDOW_CHARACTERS = 240
# The longest piece that ends with the text, else with a sentence, else with a word, else anywhere.
PIECE = re.compile(
    "|".join(rf"\S.{{0,{WINDOW_CHARACTERS - 1}}}{end}" for end in ("$", r"(?<=[.!?])(?= )", "(?= )", ""))
)


def windows(text: str) -> list[tuple[int, str]]:
    """Each piece of a one-line text, after its offset."""
    return [(piece.start(), piece[0].rstrip()) for piece in PIECE.finditer(text)]
