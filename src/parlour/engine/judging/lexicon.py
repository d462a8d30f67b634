"""What libraries know of English words, loaded on first use."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import chain

from breame.spelling import get_british_spelling
from snowballstemmer import stemmer

LANGUAGE = "en"


def without_marks(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def real_words() -> frozenset[str]:
    """English words and well-known names, in lower case."""
    from spellchecker import SpellChecker

    words = [word if word.isascii() else without_marks(word) for word in SpellChecker(LANGUAGE)]
    return frozenset(chain(words, set(map(get_british_spelling, words))))


@cache
def _lemmatizer() -> Callable[[str], str | None]:
    from simplemma.strategies import DictionaryLookupStrategy
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    # This dictionary stays packed, in 3 MB where the usual one takes 20.
    return partial(DictionaryLookupStrategy(StreamDictionaryFactory()).get_lemma, lang=LANGUAGE)


def lemma(word: str) -> str:
    """The word as a dictionary lists it: "goose" for "geese"."""
    return (_lemmatizer()(word) or word).lower()


@lru_cache(maxsize=256)
def stem(word: str) -> str:
    # A stemmer may not be shared between threads.
    return str(stemmer("english").stemWord(word))
