"""A BM25 index of the personalities: how strongly each word, pair or trait points to each card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise
from math import log

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from parlour.engine.judging.lexicon import real_words
from parlour.games.if_you_were.bots.knowledge import Personality, evoked_traits, personalities
from parlour.games.if_you_were.bots.words import SMALL_WORDS, Phrase, stem, terms, words

Scores = NDArray[np.float64]

SATURATION = 0.6  # BM25's k1
PAIR_WEIGHT = 0.5
SMALL_PAIR_WEIGHT = 0.2
DECADE_WEIGHT = 0.3
TRAIT_WEIGHT = 0.7
EVOKED_TRAIT_COUNT = 0.15
RESPELT_WEIGHT = 0.7
MOST_RESPELT = 4  # words of one clue

# Words that frame a clue. Few facts hold them, so their rarity would pass for meaning.
FRAMING = frozenset(
    terms(
        """famous known name named called best great popular following person character played
        play role star starred appeared became become made make said say used year time people
        well first last like real title born world noted remembered considered whose later career
        portrayed fictional legendary celebrity released recorded hit new get go take give"""
    )
)
FRAMING_WEIGHT = 0.35


def features(text_terms: Phrase) -> dict[str, float]:
    """The words, pairs of words and decades of a text, each with its weight in a clue."""
    telling = [term for term in text_terms if term not in SMALL_WORDS]
    # Pairs with small words in them are what is left of "Let It Be".
    found = {" ".join(pair): SMALL_PAIR_WEIGHT for pair in pairwise(text_terms)}
    found |= {" ".join(pair): PAIR_WEIGHT for pair in pairwise(telling)}
    for term in telling:
        found[term] = FRAMING_WEIGHT if term in FRAMING else 1.0
        if len(term) == 4 and term.isdigit():
            found[f"{term[:3]}#"] = DECADE_WEIGHT
    return found


def trait_features(traits: Iterable[str]) -> dict[str, float]:
    return {f"#{trait}": TRAIT_WEIGHT for trait in traits}


def respelt_features(text: str) -> dict[str, float]:
    """The known words that are one slip away from the text's non-words."""
    unknown = [
        stem(word)
        for word in words(text)
        if len(word) > 4 and stem(word) not in _postings() and word not in real_words()
    ]
    matches = (
        process.extractOne(typed, _vocabulary(), scorer=OSA.distance, score_cutoff=1)
        for typed in unknown[:MOST_RESPELT]
    )
    return {match[0]: RESPELT_WEIGHT for match in matches if match}


def _texts(who: Personality) -> Iterator[tuple[str, float]]:
    """Everything known of a personality, with how much a mention there counts."""
    for place, fact in enumerate(who.facts):
        yield fact, 1.3 - 0.6 * place / len(who.facts)
    for text in (who.card.note, *who.card.aliases):
        yield text, 1.0
    for text in (who.card.text, *who.touches, *who.answers.values()):
        yield text, 0.5


def _counts(who: Personality) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for text, weight in _texts(who):
        text_terms = terms(text)
        for feature in features(text_terms):
            counts[feature] += weight
        for feature in trait_features(evoked_traits(text_terms)):
            counts[feature] += weight * EVOKED_TRAIT_COUNT
    for feature, weight in zip(trait_features(who.traits), who.traits.values(), strict=True):
        counts[feature] += 2 * weight
    return counts


@cache
def _postings() -> dict[str, list[tuple[int, float]]]:
    postings = defaultdict(list)
    for row, who in enumerate(personalities()):
        for feature, count in _counts(who).items():
            postings[feature].append((row, count / (count + SATURATION)))
    return dict(postings)


@cache
def _vocabulary() -> list[str]:
    return [feature for feature in _postings() if feature.isalpha()]


def scores(wanted: Mapping[str, float], candidates: NDArray[np.bool_]) -> Scores:
    """One score a candidate. Rarity is judged among them: "singer" says little in `music`."""
    total = np.zeros(len(candidates))
    for feature, weight in wanted.items():
        if posting := _postings().get(feature):
            rows, strengths = zip(*posting, strict=True)
            column = np.zeros(len(candidates))
            column[list(rows)] = strengths
            share = (column[candidates].mean() + column.mean()) / 2
            total += weight * -log(share) * column
    return total[candidates]
