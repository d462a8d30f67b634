"""Text as the bots compare it: words, stems and phrases."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from snowballstemmer import stemmer

from parlour.decks.builtin import DATA
from parlour.engine.judging.folding import words_of
from parlour.engine.judging.lexicon import word_set

KNOWLEDGE = DATA / "knowledge"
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


def words(text: str) -> Phrase:
    """In lower case, without accents, punctuation or a possessive ending."""
    return tuple(words_of(re.sub(r"['’][sS]\b", "", text)))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer may not be shared between threads.
    return str(stemmer("english").stemWord(word))


def telling_stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in words(text) if word not in SMALL_WORDS)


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
    written = words(re.sub(r"\bUS\b", "USA", text))
    found: list[str] = []
    start = 0
    while start < len(written):
        longest = LONGEST_PHRASE if written[start] in _synonym_openers() else 0
        runs = (written[start : start + size] for size in range(longest, 0, -1))
        run = next((run for run in runs if run in _synonyms()), written[start : start + 1])
        found += _synonyms().get(run, run)
        start += len(run)
    return tuple(word if word in SMALL_WORDS else stem(word) for word in found)
