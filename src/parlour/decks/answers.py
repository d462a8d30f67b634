"""The answers that are written for the built-in people, in each language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from parlour.decks import builtin
from parlour.languages import ENGLISH, FOLDER

KNOWLEDGE = builtin.DATA / "knowledge"


def knowledge_folder(language: str) -> Path:
    return KNOWLEDGE if language == ENGLISH else FOLDER / language / "bots"


def read_blocks(folder: Path, pattern: str = "*.txt") -> dict[str, str]:
    """The lines under each `= title`."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern)))
    blocks = (block.partition("\n") for text in texts for block in text.split("\n= ")[1:])
    return {title.strip(): lines for title, _, lines in blocks}


def fields_of(lines: str) -> dict[str, list[str]]:
    """A block's lines of `field: item; item`."""
    parts = (line.partition(":") for line in lines.splitlines() if line)
    # Spaces are made plain, as a room makes them, so that a bot knows its own line again.
    return {key: [" ".join(item.split()) for item in items.split(";")] for key, _, items in parts}


@cache
def answered_for(language: str) -> Mapping[str, str]:
    """The people who have answers in a language, each with their lines still unparsed."""
    return read_blocks(knowledge_folder(language) / "answers")


def written_answers(person: str, language: str = ENGLISH) -> dict[str, list[str]]:
    """By the key of a question: the thing, and perhaps a second part that gives more away.

    A language that has none for this person gets the English.
    """
    return fields_of(answered_for(language).get(person) or answered_for(ENGLISH)[person])
