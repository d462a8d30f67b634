"""A language's names for the built-in cards and tiles, from the files in its `cards/`.

A card's id is its English text. Each file is read when it is first needed.
"""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from parlour.languages import FOLDER


class Wording(NamedTuple):
    text: str
    aliases: tuple[str, ...] = ()
    note: str = ""


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def split(aliases: str) -> tuple[str, ...]:
    return tuple(filter(None, aliases.split("|")))


def _path(language: str, name: str) -> Path:
    return FOLDER / language / "cards" / f"{name}.tsv"


def _rows(language: str, name: str) -> list[dict[str, str]]:
    """English has no such files, and a language that is being written may lack some."""
    return rows(path) if (path := _path(language, name)).exists() else []


def has_local_people(language: str) -> bool:
    return _path(language, "local").exists()


def local_people(language: str) -> list[dict[str, str]]:
    """The personalities whom its speakers know, which make a pack of their own."""
    return _rows(language, "local")


@cache
def wordings(language: str, kind: str) -> Mapping[str, Wording]:
    """Of words, people, questions or tiles, by id. A tile's aliases only help to find it."""
    found = _rows(language, kind) + (local_people(language) if kind == "people" else [])
    return {
        row["id"]: Wording(
            row["text"], split(row.get("aliases", row.get("also", ""))), row.get("note", "")
        )
        for row in found
    }
