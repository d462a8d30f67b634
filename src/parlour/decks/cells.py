"""How a card's fields are written in a sheet's cells, and read from them again."""

import re
from collections.abc import Sequence

from parlour.decks.report import MAX_ALIASES
from parlour.decks.table import tidy

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_ALIAS_SEPARATORS = "|;,"

HEADERS = {
    "words": ["word", "category", "aliases", "note"],
    "people": ["name", "category", "aliases", "note"],
    "questions": ["question", "topic", "aliases", "note"],
}


def is_own_header(header: list[str]) -> bool:
    """Whether a table has the very columns of a download, or of `deck show --json`."""
    return header in HEADERS.values() or header[:3] == ["text", "category", "aliases"]


def guard(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def join_aliases(aliases: Sequence[str]) -> str:
    """A lone alias that holds a comma or a semicolon ends in a bar, so that it stays whole."""
    cell = "|".join(aliases)
    return f"{cell}|" if len(aliases) == 1 and re.search("[;,]", cell) else cell


def split_aliases(cell: str) -> tuple[str, ...]:
    separator = next((mark for mark in _ALIAS_SEPARATORS if mark in cell), "|")
    return tuple(filter(None, map(tidy, cell.split(separator, MAX_ALIASES)[:MAX_ALIASES])))
