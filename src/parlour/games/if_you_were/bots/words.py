"""Text as the bots compare it: words, stems and phrases."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from snowballstemmer import algorithms, stemmer

from parlour.decks.answers import KNOWLEDGE
from parlour.engine.judging.folding import words_of
from parlour.engine.judging.lexicon import word_set

LONGEST_PHRASE = 4

SMALL_WORDS = word_set(
    """a about after all also am an and another any are as at be because been before being both but
    by can could did do does during each for from had has have he her hers herself him himself his
    how i if in into is it its just many may me more most much my no not of off on one only or
    other our out over own same she should so some such than that the their them then there these
    they this those though through to too under until up upon us very was we were what when where
    which while who whom whose why will with would you your s"""
)

Phrase = tuple[str, ...]

_POSSESSIVE = re.compile(r"['’][sS]\b")
_APOSTROPHE = re.compile("['’]")
_US = re.compile(r"\bUS\b")


def words(text: str) -> Phrase:
    """In lower case, without accents, punctuation or a possessive ending."""
    return tuple(words_of(_POSSESSIVE.sub("", text)))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer may not be shared between threads.
    return word if word in SMALL_WORDS else str(stemmer("english").stemWord(word))


def words_in(text: str) -> Phrase:
    """For a language other than English, where an apostrophe parts two words: "l'ail"."""
    return tuple(words_of(_APOSTROPHE.sub(" ", text)))


@cache
def _algorithm(language: str) -> str | None:
    """Snowball calls each of its stemmers by its language's English name."""
    from babel import Locale

    name = Locale("en").languages.get(language.partition("-")[0], "").lower()
    return name if name in algorithms() else None


@lru_cache(maxsize=20_000)
def stem_in(word: str, language: str) -> str:
    algorithm = _algorithm(language)
    return str(stemmer(algorithm).stemWord(word)) if algorithm else word


def phrases(sequence: Sequence[str]) -> Iterator[Phrase]:
    """Every short run of words, the longest first."""
    for size in range(LONGEST_PHRASE, 0, -1):
        for start in range(len(sequence) - size + 1):
            yield tuple(sequence[start : start + size])


@cache
def _synonyms() -> dict[Phrase, Phrase]:
    lines = (KNOWLEDGE / "synonyms.txt").read_text(encoding="utf-8").splitlines()
    groups = [line.split(";") for line in lines if not line.startswith("#")]
    return {words(other): words(first) for first, *others in groups for other in others}


@cache
def _synonym_openers() -> frozenset[str]:
    return frozenset(phrase[0] for phrase in _synonyms())


def terms(text: str) -> Phrase:
    """The stems of a text in order, each synonym replaced by the first of its line."""
    written = words(_US.sub("USA", text) if "US" in text else text)
    plain = _synonym_openers().isdisjoint(written)
    return tuple(map(stem, written if plain else _with_first_synonyms(written)))


def _with_first_synonyms(written: Phrase) -> Iterator[str]:
    synonyms, openers, end = _synonyms(), _synonym_openers(), 0
    for start, word in enumerate(written):
        if start < end:
            continue
        if word not in openers:
            yield word
            continue
        runs = (written[start : start + size] for size in range(LONGEST_PHRASE, 0, -1))
        run = next((run for run in runs if run in synonyms), (word,))
        yield from synonyms.get(run, run)
        end = start + len(run)
