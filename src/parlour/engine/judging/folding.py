"""J1: reducing a text to what matters about it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from breame.spelling import get_american_spelling

from parlour.engine.judging.letters import folded, folded_set, literal, spellings, words_of
from parlour.engine.judging.numerals import with_digits
from parlour.engine.judging.usage import usage_of
from parlour.languages import ENGLISH

__all__ = [
    "bare_words",
    "cached_keys_of",
    "keys_of",
    "literal",
    "phrasings",
    "spellings",
    "without_elisions",
    "words_of",
]

_APOSTROPHE = "['’ʼ`´]"
_BETWEEN_WORDS = re.compile(rf"[\s_.,:;!?¿¡…\"«»“”()-]+|{_APOSTROPHE}")


class _SmallWords(NamedTuple):
    article: re.Pattern[str]
    elision: re.Pattern[str]
    and_: frozenset[str]
    links: frozenset[str]


@cache
def _small_words(language: str) -> _SmallWords:
    usage = usage_of(language)
    articles = [article.replace("_", r"\s+") for article in usage.articles.split()]
    whole = "|".join(article for article in articles if article[-1] != "'") or "(?!)"
    elided = "|".join(article[:-1] for article in articles if article[-1] == "'") or "(?!)"
    # One letter and a hyphen is part of a word (O-ring). Arabic attaches its article.
    article = rf"(?:{elided}){_APOSTROPHE}|(?:{whole})(?:\s|(?<=\w\w)[-_])|ال(?=\w\w)"
    elisions = "|".join(usage.elisions.split()) or "(?!)"
    return _SmallWords(
        re.compile(rf"\W*(?:{article})(?=\W*\w)"),
        re.compile(rf"\b({elisions}){_APOSTROPHE}", re.IGNORECASE),
        folded_set(usage.and_) | {"and"},
        folded_set(usage.links),
    )


def without_elisions(text: str, language: str) -> str:
    """With "l'eau" as two words."""
    return _small_words(language).elision.sub(r"\1 ", text)


def _unlinked(words: list[str], small: _SmallWords) -> list[str]:
    """ "Camión de basura" is "camión de la basura", but "vitamina A" keeps its last word."""
    if len(words) < 3 or not small.links:
        return words
    return [words[0], *(word for word in words[1:-1] if folded(word) not in small.links), words[-1]]


def phrasings(text: str, language: str = ENGLISH) -> list[list[str]]:
    """The text's words as typed, then without an article, then in standard spelling."""
    small = _small_words(language)
    text = text.replace("&", " and ")
    typed = words_of(text) or [literal(text).replace("\ufe0f", "")]
    article = small.article.match(plain := literal(text))
    rest = plain[article.end() :] if article else plain
    if language == ENGLISH:
        bare = (article and words_of(rest)) or typed
        standard = [get_american_spelling(word) for word in with_digits(bare) if word != "and"]
        return [typed, bare, standard or bare]
    bare = words_of(without_elisions(rest, language)) or typed
    standard = with_digits(_unlinked(bare, small), language)
    standard[1:-1] = [word for word in standard[1:-1] if word not in small.and_]
    return [typed, bare, standard]


def bare_words(text: str, language: str) -> list[str]:
    """The words that can take an ending, with their accents, as a dictionary needs them."""
    small = _small_words(language)
    article = small.article.match(plain := literal(text))
    words = _BETWEEN_WORDS.split(plain[article.end() :] if article else plain)
    return _unlinked(list(filter(None, words)), small)


def keys_of(text: str, language: str = ENGLISH) -> tuple[str, ...]:
    """Two texts that share a key are the same answer. The first key is the closest to the text."""
    if text.isascii() and text.isalpha():
        word = text.lower()
        spelt = get_american_spelling(word) if language == ENGLISH else word
        standard = with_digits([spelt], language)[0]
        return (word,) if standard == word else (word, standard)
    phrases = (words for spelt in spellings(text) for words in phrasings(spelt, language))
    return tuple(dict.fromkeys(map("".join, phrases)))


cached_keys_of = lru_cache(maxsize=4096)(keys_of)
