"""J2: how far a misspelling may stray."""

import re

from rapidfuzz.distance import OSA

from parlour.engine.judging.lexicon import real_words, without_marks

MOST_EDITS = 3

_ALPHABETS = re.compile("[a-z0-9\u00df-\u06ff\u10a0-\u10ff]+")
_DOUBLED = re.compile(r"(.)\1+")
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        ("ph|v", "f"),
        ("sch|[tsc]i(?=[aou])", "sh"),
        ("s?c(?=[eiy])|t?z", "s"),
        ("x", "ks"),
        ("c(?!h)|q", "k"),
        ("(?<=[^cst])h|(?<=[^aeiou])e$", ""),
        ("[aeiouy]+(?:w(?![aeiouy]))?", "a"),
    ]
]


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return _DOUBLED.sub(r"\1", word)


def sounds_alike(typed: str, meant: str) -> bool:
    return _sound(typed) == _sound(meant)


def is_near(typed: str, meant: str) -> bool:
    """Whether the one is within a slip of the other, be it a real word or not."""
    edits = OSA.distance(typed, meant, score_cutoff=MOST_EDITS)
    length = max(len(typed), len(meant))
    if edits > MOST_EDITS or length < 2 * edits + 1 or not (typed and meant):
        return False
    allowed = 3 if length >= 13 else 2 if length >= 7 else 1
    if typed[0] != meant[0] and length < 9:
        allowed = 1
    return edits <= allowed or sounds_alike(typed, meant)


def is_slip(typed: str, meant: str) -> bool:
    """Whether `typed`, if it is not itself a word, is a misspelling of `meant`."""
    # Where a character is a syllable or a word, changing one makes another word.
    if not (is_near(typed, meant) and _ALPHABETS.fullmatch(meant)):
        return False
    if without_marks(typed) == without_marks(meant):
        return typed == meant
    same_letters = sorted(_DOUBLED.sub(r"\1", typed)) == sorted(_DOUBLED.sub(r"\1", meant))
    if meant in real_words():
        return len(meant) > 3 or same_letters
    # No list tells the other words of this language from slips, so allow less.
    if len(meant) >= 5 and (same_letters or sounds_alike(typed, meant)):
        return True
    return OSA.distance(typed, meant) <= (len(meant) - 4) // 3
