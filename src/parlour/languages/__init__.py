"""Every sentence that Parlour says. A language is a folder here, with Fluent files in `messages/`.

A sentence that a language lacks is said in English. Nothing is read, and Fluent is not imported,
until a sentence is needed.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

FOLDER = Path(__file__).parent
ENGLISH = "en"


class Sentence(Struct, frozen=True):
    """A key of `server.ftl`. Its parameters are texts, numbers, lists of texts or sentences."""

    key: str
    params: dict[str, Any] = {}

    def say(self, language: str = ENGLISH) -> str:
        params = {n: v.say(language) if type(v) is Sentence else v for n, v in self.params.items()}
        return say(language, "server", self.key, params)


def _path(language: str, area: str) -> Path:
    return FOLDER / language / "messages" / f"{area}.ftl"


def say(language: str, area: str, key: str, params: Mapping[str, Any]) -> str:
    """In English, if the language lacks the sentence or its own no longer fits the parameters."""
    from parlour.languages.formatting import render

    if language != ENGLISH:
        with suppress(FileNotFoundError, KeyError, ValueError):
            return render(_path(language, area), key, params)
    return render(_path(ENGLISH, area), key, params)


def sentences(area: str, params: Mapping[str, Any], language: str = ENGLISH) -> dict[str, str]:
    """All of one file's sentences, by key."""
    from parlour.languages.formatting import patterns

    return {key: say(language, area, key, params) for key in patterns(_path(ENGLISH, area))[1]}


@cache
def labels(group: str, language: str = ENGLISH) -> Mapping[str, str]:
    """One group of `labels.ftl`, by id."""
    found = ((key.split("."), label) for key, label in sentences("labels", {}, language).items())
    return {name: label for (parent, name), label in found if parent == group}


@cache
def available() -> tuple[str, ...]:
    folders = (*FOLDER.glob("*/messages"), *FOLDER.glob("*/cards"))
    return tuple(sorted({path.parent.name for path in folders}))


def find(tag: str) -> str | None:
    """The language that there is for a tag. Any region's form will do."""
    tag = tag.strip().lower().replace("_", "-")
    kin = [name for name in available() if name.split("-")[0] == tag.split("-")[0]]
    return max(kin, key=lambda name: name.lower() == tag, default=None)


def choose(wanted: str) -> str:
    """The first that there is of a list such as Accept-Language's."""
    found = (find(entry.partition(";")[0]) for entry in wanted[:200].split(","))
    return next(filter(None, found), ENGLISH)
