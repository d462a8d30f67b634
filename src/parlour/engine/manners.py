"""The family filter, and room codes that are safe to read aloud."""

import random
import re
import unicodedata
from functools import cache
from typing import NamedTuple

from parlour.engine.judging.letters import accents_optional, folded_set
from parlour.engine.judging.usage import with_english
from parlour.languages import ENGLISH

_SIGNS = str.maketrans("4@31!05$7", "aaeiiosst")
_TOKEN = re.compile(r"[a-z0-9@$*]+(?:!+[a-z0-9]+)*")
_SPELT_OUT = re.compile(r"\b(?:[a-z][ ._-]+){2,}[a-z]\b")
_STRETCHED = re.compile(r"(.)\1{2,}")
_ACCENTS = re.compile("[\u0300-\u036f\u200b-\u200d]")

# No vowels; no V, which passes for a U; no Q, which on a tile passes for an a.
CODE_LETTERS = "BCDFGHJKLMNPRSTWXZ"
_RUDE_CODE = re.compile(
    "F[CKX][CK]|FK|PHK|KKK|SHT|CNT|KNT|DCK|DKS|CCK|CKS|NGG|NGR|FGT|FGS|TWT|WNK|SLT|WTF|STF|GTF"
    "|BTCH|PSS|PRN|PRCK|SXX|XXX|SX|JZZ|KMS|NZ|RTRD|DMN|CRP|TTS|BDSM|MLF|DLD|HTLR|SPNK|NSFW"
)


class _Swearing(NamedTuple):
    words: frozenset[str]
    inside: re.Pattern[str]
    phrases: re.Pattern[str]
    everyday: re.Pattern[str] | None


@cache
def _swearing(language: str) -> _Swearing:
    lists = [usage.manners for usage in with_english(language)]
    words = {word for one in lists for word in folded_set(one.words)}
    for one in lists:
        endings = ("", *one.endings.split())
        words |= {stem + ending for stem in folded_set(one.stems) for ending in endings}
    inside = accents_optional("|".join(part for one in lists for part in one.inside.split()))
    phrases = accents_optional("|".join(one.phrases for one in lists if one.phrases))
    everyday = lists[-1].everyday
    return _Swearing(
        frozenset(words),
        re.compile(inside),
        re.compile(rf"\b(?:{phrases})\b", re.IGNORECASE),
        re.compile(rf"\b(?:{everyday})\b", re.IGNORECASE) if everyday else None,
    )


def _is_rude_word(token: str, swearing: _Swearing) -> bool:
    rude = swearing.words
    if token.isalpha():
        word = token
    elif token.isdecimal():
        return False
    else:
        word = token.rstrip("0123456789").strip("*").translate(_SIGNS)
        if "*" in token.lstrip("*"):
            masked = re.compile(token.lstrip("*").translate(_SIGNS).replace("*", "."))
            return word in rude or any(map(masked.fullmatch, rude))
    if word in rude or swearing.inside.search(word):
        return True
    return _STRETCHED.search(word) is not None and any(
        _STRETCHED.sub(kept, word) in rude for kept in (r"\1", r"\1\1")
    )


def is_rude(text: str, language: str = ENGLISH) -> bool:
    """Whether it holds the language's swearing or slurs, or English's, even thinly disguised."""
    swearing = _swearing(language)
    if swearing.everyday:
        # While it has its accents, which are all that tell "cono" from "coño".
        text = swearing.everyday.sub(" ", unicodedata.normalize("NFC", text))
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    if swearing.phrases.search(text):
        return True
    text = text.casefold()
    tokens = _TOKEN.findall(text)
    if len(tokens) > 2:
        tokens += ["".join(filter(str.isalpha, run)) for run in _SPELT_OUT.findall(text)]
    # Most texts have nothing in disguise.
    if "".join(tokens).isalpha() and not _STRETCHED.search(joined := " ".join(tokens)):
        return not swearing.words.isdisjoint(tokens) or bool(swearing.inside.search(joined))
    return any(_is_rude_word(token, swearing) for token in tokens)


def is_clean_code(code: str) -> bool:
    return _RUDE_CODE.search(code) is None


def new_room_code(rng: random.Random, length: int = 4) -> str:
    """Capital letters that spell nothing rude."""
    while True:
        code = "".join(rng.choices(CODE_LETTERS, k=length))
        if is_clean_code(code):
            return code
