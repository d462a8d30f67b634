"""Making what people type fit to show to the table."""

import re
import unicodedata
from functools import cache, lru_cache

import regex

from parlour.engine.errors import Refusal
from parlour.engine.manners import is_rude
from parlour.languages import ENGLISH

LONGEST_NAME = 32

# Control characters, and marks that would turn the text around them back to front.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# What draws nothing: Unicode's own list, and the two blank symbols that it leaves out.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001d159]")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")


def clean_text(text: str, *, family: bool, language: str = ENGLISH) -> str:
    if not text.isprintable():
        text = _UNSHOWABLE.sub(" ", text)
    text = " ".join(text.split())
    if not text:
        raise Refusal("empty_text")
    if family and is_rude(text, language):
        raise Refusal("family_filter")
    return text


def clean_name(name: str, *, family: bool, language: str = ENGLISH) -> str:
    name = unicodedata.normalize("NFC", name)
    if not _VISIBLE.search(_INVISIBLE.sub("", name)):
        raise Refusal("bad_name.empty")
    name = clean_text(name, family=family, language=language)
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name.long", most=LONGEST_NAME)
    return name


@cache
def prototypes() -> dict[int, str]:
    """For each character that can pass for another, the one that stands for them all (UTS 39)."""
    from confusable_homoglyphs.confusables import confusables_data

    # The library lists each pair both ways round, and the prototype is the one with most partners.
    def rank(text: str) -> tuple[int, str]:
        return -len(confusables_data[text]), text

    table = {}
    for text, partners in confusables_data.items():
        letter, best = _INVISIBLE.sub("", text), min(text, partners[0]["c"], key=rank)
        # Unicode has m pass for rn, but Mamie and Marnie can sit at one table.
        if len(letter) == 1 and letter != "m":
            table[ord(letter)] = _INVISIBLE.sub("", best)
    return table


@lru_cache(maxsize=4096)
def _outlines(name: str) -> tuple[str, str]:
    """What a name looks like as it is written, and in small letters."""
    plain = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).split())
    written, small = (
        unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(prototypes()))
        for text in (plain, plain.casefold())
    )
    return written, small


def look_alike(name: str, other: str) -> bool:
    """Whether the table could not tell two names apart."""
    ours, theirs = _outlines(name), _outlines(other)
    return ours[0] == theirs[0] or ours[1] == theirs[1]
