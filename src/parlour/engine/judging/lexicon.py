"""Word lists from libraries, loaded on first use."""

import unicodedata
from functools import cache
from itertools import chain


def without_marks(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def american_spellings() -> dict[str, str]:
    from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

    return dict(BRITISH_ENGLISH_SPELLINGS)


@cache
def real_words() -> frozenset[str]:
    """English words and well-known names, in lower case."""
    from spellchecker import SpellChecker

    words = (word if word.isascii() else without_marks(word) for word in SpellChecker("en"))
    return frozenset(chain(words, american_spellings()))


def warm_up() -> None:
    """Load the word lists now, so that no guess waits for them."""
    real_words()
