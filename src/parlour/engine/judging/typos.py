"""J2: how far a misspelling may stray."""

import re
from functools import cache

from rapidfuzz.distance import OSA

from parlour.engine.judging.lexicon import real_words, without_marks
from parlour.engine.judging.usage import usage_of
from parlour.languages import ENGLISH

MOST_EDITS = 3

_ALPHABETS = re.compile("[a-z0-9\u00df-\u06ff\u10a0-\u10ff]+")
_DOUBLED = re.compile(r"(.)\1+")
_LONG_WORD = 8


@cache
def _sounds(language: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(spelt), sound) for spelt, sound in usage_of(language).spelling.sounds]


def _has_sounds(language: str) -> bool:
    return usage_of(language) is not usage_of(ENGLISH)


def _sound(word: str, language: str) -> str:
    for spelling, sound in _sounds(language):
        word = spelling.sub(sound, word)
    return _DOUBLED.sub(r"\1", word)


def sounds_alike(typed: str, meant: str, language: str = ENGLISH) -> bool:
    return _sound(typed, language) == _sound(meant, language)


def is_near(typed: str, meant: str, language: str = ENGLISH) -> bool:
    """Whether the one is within a slip of the other, be it a real word or not."""
    edits = OSA.distance(typed, meant, score_cutoff=MOST_EDITS)
    length = max(len(typed), len(meant))
    if edits > MOST_EDITS or not (typed and meant):
        return False
    if length < 2 * edits + 1:
        # Only English's sounds are so coarse as to join short words. "Bato" is "bateau".
        return length > 3 and _has_sounds(language) and sounds_alike(typed, meant, language)
    allowed = 3 if length >= 13 else 2 if length >= 7 else 1
    if typed[0] != meant[0] and length < 9:
        allowed = 1
    return edits <= allowed or sounds_alike(typed, meant, language)


def _is_likely_slip(typed: str, meant: str, language: str, *, same_letters: bool) -> bool:
    """Stricter than for English, since these languages have many words that their lists lack."""
    apart = OSA.distance(_sound(typed, language), _sound(meant, language))
    if not apart:
        return True
    is_long, begins_alike = len(meant) >= _LONG_WORD, typed[0] == meant[0]
    if OSA.distance(typed, meant) > 1:
        return apart == 1 and is_long and begins_alike
    # With one of only four letters changed, it is as likely to be another word: "mono", "moto".
    return same_letters or is_long or (begins_alike and max(len(typed), len(meant)) > 4)


def is_slip(typed: str, meant: str, language: str = ENGLISH) -> bool:
    """Whether `typed`, if it is not itself a word, is a misspelling of `meant`."""
    # Where a character is a syllable or a word, changing one makes another word.
    if not (is_near(typed, meant, language) and _ALPHABETS.fullmatch(meant)):
        return False
    if without_marks(typed) == without_marks(meant):
        return typed == meant
    same_letters = sorted(_DOUBLED.sub(r"\1", typed)) == sorted(_DOUBLED.sub(r"\1", meant))
    if _has_sounds(language):
        return _is_likely_slip(typed, meant, language, same_letters=same_letters)
    if language == ENGLISH and meant in real_words():
        return len(meant) > 3 or same_letters
    # No list tells every other word of this language from a slip, so allow less.
    if len(meant) >= 5 and (same_letters or sounds_alike(typed, meant)):
        return True
    return OSA.distance(typed, meant) <= (len(meant) - 4) // 3
