"""What a language's `judge.toml` says. docs/judging.md explains each key."""

import tomllib
from functools import cache

from msgspec import Struct, convert, field

from parlour.languages import ENGLISH, FOLDER

Endings = dict[str, str]
"""How a word may end, and the endings that replace that one."""


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Numbers(_Section, frozen=True):
    cardinals: str = ""
    tens: str = ""
    thousand: str = ""
    ordinals: str = ""


class Around(_Section, frozen=True):
    openings: str = ""
    interjections: str = ""
    closings: str = ""
    tags: str = ""
    pleas: str = ""
    asides: str = ""
    second_guesses: str = ""
    parts: dict[str, str] = {}


class Names(_Section, frozen=True):
    unsaid: str = ""
    particles: str = ""
    in_: str = field(default="", name="in")
    of: str = ""
    of_or_from: str = ""
    titles: dict[str, str] = {}


class Spelling(_Section, frozen=True):
    accents: dict[str, str] = {}
    sounds: list[tuple[str, str]] = []


class Forms(_Section, frozen=True):
    own_words: str = ""
    plurals: Endings = {}
    other_plurals: Endings = {}
    verbs: Endings = {}
    feminines: Endings = {}
    diminutives: Endings = {}


class Manners(_Section, frozen=True):
    stems: str = ""
    endings: str = ""
    words: str = ""
    inside: str = ""
    phrases: str = ""
    everyday: str = ""


class Usage(_Section, frozen=True):
    articles: str = ""
    elisions: str = ""
    links: str = ""
    and_: str = field(default="", name="and")
    or_: str = field(default="", name="or")
    numbers: Numbers = Numbers()
    around: Around = field(default_factory=Around)
    names: Names = field(default_factory=Names)
    spelling: Spelling = field(default_factory=Spelling)
    forms: Forms = field(default_factory=Forms)
    manners: Manners = Manners()


@cache
def usage_of(language: str) -> Usage:
    """A language with no file of its own is read as English is."""
    path = FOLDER / language / "judge.toml"
    if language != ENGLISH and not path.exists():
        return usage_of(ENGLISH)
    return convert(tomllib.loads(path.read_text("utf-8")), Usage)


def with_english(language: str) -> list[Usage]:
    """English, then the language's own: names, swearing and "is it" travel."""
    english, own = usage_of(ENGLISH), usage_of(language)
    return [english] if own is english else [english, own]
