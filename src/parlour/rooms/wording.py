"""Making what people type fit to show to the table."""

import re
import unicodedata

from parlour.engine.errors import Refusal
from parlour.engine.manners import is_rude

LONGEST_NAME = 32

# Control characters, and marks that would turn the text around them back to front.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Letters that draw nothing.
_FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufe0e\ufe0f\u034f")


def clean_text(text: str, *, family: bool) -> str:
    if not text.isprintable():
        text = _UNSHOWABLE.sub(" ", text)
    text = " ".join(text.split())
    if not text:
        raise Refusal("empty_text", "Type something first.")
    if family and is_rude(text):
        raise Refusal("family_filter", "The family filter is on. Please put it another way.")
    return text


def clean_name(name: str, *, family: bool) -> str:
    name = unicodedata.normalize("NFC", name)
    if not name_key(name):
        raise Refusal("bad_name", "Type a name first.")
    name = clean_text(name, family=family)
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name", f"A name can have at most {LONGEST_NAME} characters.")
    return name


def name_key(name: str) -> str:
    """Equal for two names that the table could not tell apart."""
    visible = (
        c
        for c in unicodedata.normalize("NFKC", _UNSHOWABLE.sub(" ", name)).casefold()
        if c not in _FILLERS and unicodedata.category(c) != "Cf"
    )
    return " ".join("".join(visible).split())
