"""The family filter, and room codes that are safe to read aloud."""

import random
import re
import unicodedata

from parlour.languages import ENGLISH

# Swearing, sexual insults and slurs. Words with an everyday meaning too (cock, tit, ass, pussy)
# count only in compounds, so that a bird, a donkey or a cat can still be guessed.
_STEMS = """arse arsehole asshole asshat dumbass bastard bitch bitchy bollock blowjob bullshit
    dipshit horseshit batshit shit shite shitty shitting shithead shithole shitface cocksucker cunt
    dickhead dildo douchebag fag faggot fuck fucker fck fuk fuq fvck phuck handjob jizz kike nigga
    nigger paki piss porn porno raghead retard skank slut slutty titties tranny twat wank wanker
    wetback whore"""
_RUDE = frozenset(
    stem + ending for stem in _STEMS.split() for ending in ("", "s", "es", "ed", "ing")
) | {"spic", "spics"}
_SIGNS = str.maketrans("4@31!05$7", "aaeiiosst")
_TOKEN = re.compile(r"[a-z0-9@$*]+(?:!+[a-z0-9]+)*")
_SPELT_OUT = re.compile(r"\b(?:[a-z][ ._-]+){2,}[a-z]\b")
_STRETCHED = re.compile(r"(.)\1{2,}")
_ACCENTS = re.compile("[\u0300-\u036f\u200b-\u200d]")
# "Dick" with a capital is somebody's name.
_NOT_THE_NAME = re.compile(r"\b(?:a|my|your|his|you|big)\s+dicks?\b|^dicks?$")

# No vowels; no V, which passes for a U; no Q, which on a tile passes for an a.
CODE_LETTERS = "BCDFGHJKLMNPRSTWXZ"
_RUDE_CODE = re.compile(
    "F[CKX][CK]|FK|PHK|KKK|SHT|CNT|KNT|DCK|DKS|CCK|CKS|NGG|NGR|FGT|FGS|TWT|WNK|SLT|WTF|STF|GTF"
    "|BTCH|PSS|PRN|PRCK|SXX|XXX|SX|JZZ|KMS|NZ|RTRD|DMN|CRP|TTS|BDSM|MLF|DLD|HTLR|SPNK|NSFW"
)


def _is_rude_word(token: str) -> bool:
    if token.isalpha():
        word = token
    elif token.isdecimal():
        return False
    else:
        word = token.rstrip("0123456789").strip("*").translate(_SIGNS)
        if "*" in token.lstrip("*"):
            masked = re.compile(token.lstrip("*").translate(_SIGNS).replace("*", "."))
            return word in _RUDE or any(map(masked.fullmatch, _RUDE))
    if word in _RUDE or "fuck" in word:
        return True
    return _STRETCHED.search(word) is not None and any(
        _STRETCHED.sub(kept, word) in _RUDE for kept in (r"\1", r"\1\1")
    )


def is_rude(text: str, language: str = ENGLISH) -> bool:
    """Whether the text holds an English swear word or slur, plain or thinly disguised."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    if "dick" in text and _NOT_THE_NAME.search(text):
        return True
    text = text.lower()
    tokens = _TOKEN.findall(text)
    if len(tokens) > 2:
        tokens += ["".join(filter(str.isalpha, run)) for run in _SPELT_OUT.findall(text)]
    return any(map(_is_rude_word, tokens))


def is_clean_code(code: str) -> bool:
    return _RUDE_CODE.search(code) is None


def new_room_code(rng: random.Random, length: int = 4) -> str:
    """Capital letters that spell nothing rude."""
    while True:
        code = "".join(rng.choices(CODE_LETTERS, k=length))
        if is_clean_code(code):
            return code
