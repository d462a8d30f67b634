"""Word lists from libraries, loaded on first use."""

from functools import cache


@cache
def american_spellings() -> dict[str, str]:
    from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

    return dict(BRITISH_ENGLISH_SPELLINGS)


@cache
def real_words() -> frozenset[str]:
    """English words and well-known names, in lower case."""
    from spellchecker import SpellChecker

    return frozenset(SpellChecker(language="en")).union(american_spellings())


def warm_up() -> None:
    """Load the word lists now, so that no guess waits for them."""
    real_words()
