"""A BM25 index of the personalities: how strongly each word, pair or trait points to each card.

A term is a stem, a decade or a "#trait", and has a number. A feature is one term's number, or
two packed into one. The index is a few arrays, so it is small and quick to build.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, count, pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from parlour.decks.answers import answered_for, written_answers
from parlour.engine.judging.hash_index import HashIndex
from parlour.games.if_you_were.bots.answering import joined
from parlour.games.if_you_were.bots.knowledge import Personality, personalities, traits_by_phrase
from parlour.games.if_you_were.bots.names import known_cards
from parlour.games.if_you_were.bots.reading import Reader, reader_of
from parlour.games.if_you_were.bots.words import Phrase, terms
from parlour.languages import ENGLISH

Scores = NDArray[np.float64]
Numbers = NDArray[np.int64]
Mentions = list[tuple[Phrase, float]]
"""Texts, with how much a mention in each counts."""

SATURATION = 0.6  # BM25's k1
CROWD = 150  # in judging rarity, the whole index counts as this many more candidates
UNANSWERED_SHARE = 0.1  # and a card with no answers in the language as this much of one
BEST_FACT_COUNT, LAST_FACT_COUNT = 1.3, 0.7
HINT_COUNT = 0.5
THING_COUNT = 0.25
SECOND_PART_COUNT = 0.4
TRAIT_COUNT = 2.0
EVOKED_TRAIT_COUNT = 0.15

PAIR_WEIGHT = 0.5
SMALL_PAIR_WEIGHT = 0.2
DECADE_WEIGHT = 0.3
TRAIT_WEIGHT = 0.7
RESPELT_WEIGHT = 0.7
PART_WEIGHT = 0.6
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

TERM_BITS = 20


def trait_features(traits: Iterable[str]) -> dict[Phrase, float]:
    return {(f"#{trait}",): TRAIT_WEIGHT for trait in sorted(traits)}


def _decades(text_terms: Iterable[str]) -> list[str]:
    return [f"{term[:3]}#" for term in text_terms if len(term) == 4 and term.isdigit()]


def _answer_mentions(parts: Sequence[str], reader: Reader) -> Mentions:
    return list(zip(map(reader.terms, parts), (THING_COUNT, SECOND_PART_COUNT), strict=False))


def _mentions(who: Personality, reader: Reader) -> Mentions:
    """All that is known of a personality, but for their written answers."""
    counts = np.linspace(BEST_FACT_COUNT, LAST_FACT_COUNT, len(who.facts)).tolist()
    found = list(zip(map(reader.terms, who.facts), counts, strict=True))
    found += [(reader.terms(text), 1.0) for text in (who.card.note, *who.card.aliases)]
    found += [((decade,), weight) for text, weight in found for decade in _decades(text)]
    found += [(reader.terms(text), HINT_COUNT) for text in (who.card.text, *who.hints)]
    traits = enumerate(who.traits)
    return found + [((f"#{trait}",), TRAIT_COUNT / (1 + at / 4)) for at, trait in traits]


class Index:
    """Of one language. Every language's has the same rows."""

    def __init__(self, language: str) -> None:
        self._language, self.reader = language, reader_of(language)
        self._framing = FRAMING if language == ENGLISH else frozenset()
        # No term has the number 0, which stands between texts. Small words have the next ones.
        self._first_terms = ("", *sorted(self.reader.small_words))
        self.names = tuple(known_cards())
        self.rows = {name: row for row, name in enumerate(self.names)}
        numbers = defaultdict[str, int](count(len(self._first_terms)).__next__)
        numbers.update(zip(self._first_terms, count()))
        self._numbers: dict[str, int] = numbers
        by_phrase = traits_by_phrase() if language == ENGLISH else {}
        evoking = [(phrase, trait) for phrase, traits in by_phrase.items() for trait in traits]
        evoking = sorted(pair for pair in evoking if len(pair[0]) <= 2)
        self._evoking = np.array(
            [_packed([numbers[t] for t in text]) for text, _ in evoking], np.int64
        )
        self._evoked = np.array([numbers[f"#{trait}"] for _, trait in evoking], np.int64)
        cells, counts, pronouns, lines = [], [], [], []
        answered = [name in answered_for(language) for name in self.names]
        for row, who in enumerate(personalities(language)):
            answers = self._answers(row) if answered[row] else []
            mentions = _mentions(who, self.reader)
            mentions += chain.from_iterable(_answer_mentions(a, self.reader) for a in answers)
            found, times = self._tally(mentions)
            cells.append(found * len(self.names) + row)
            counts.append(times.astype(np.float32))
            pronouns.append(who.pronoun)
            lines += [(text, row) for parts in answers for text in {parts[0], joined(parts)}]
        # A cell is a feature and a row in one number, so a feature's cells sort side by side.
        every_cell = np.concatenate(cells)
        order = np.argsort(every_cell)
        self._cells, self._counts = every_cell[order], np.concatenate(counts)[order]
        self._numbers = dict(numbers)
        self._vocabulary = [term for term in numbers if term.isalpha()]
        self._authors = HashIndex(lines)
        self._shares = np.where(answered, 1, UNANSWERED_SHARE)
        self.pronouns, self.answered = np.array(pronouns), np.array(answered)

    def _answers(self, row: int) -> list[list[str]]:
        return list(written_answers(self.names[row], self._language).values())

    def familiar(self, text: str) -> int:
        """How many of a text's words it has met, which tells what language the text is in."""
        return sum(term in self._numbers for term in self.reader.terms(text))

    def features(self, text_terms: Phrase) -> dict[Phrase, float]:
        """The words, pairs of words and decades of a clue, each with its weight."""
        telling = [term for term in text_terms if term not in self.reader.small_words]
        # Pairs with small words in them are what is left of "Let It Be".
        found: dict[Phrase, float] = dict.fromkeys(pairwise(text_terms), SMALL_PAIR_WEIGHT)
        found.update(dict.fromkeys(pairwise(telling), PAIR_WEIGHT))
        for term in telling:
            if term not in self._numbers:
                found |= {(part,): PART_WEIGHT for part in self.reader.parts(term, self._numbers)}
        found |= {(term,): FRAMING_WEIGHT if term in self._framing else 1.0 for term in telling}
        return found | {(decade,): DECADE_WEIGHT for decade in _decades(telling)}

    def _tally(self, mentions: Mentions) -> tuple[Numbers, Scores]:
        """The features of some texts, and how much each is mentioned."""
        spaced = chain.from_iterable((*text, "") for text, _ in mentions)
        said = np.fromiter(map(self._numbers.__getitem__, spaced), np.int64)
        weights = np.repeat([w for _, w in mentions], [len(text) + 1 for text, _ in mentions])
        telling = said >= len(self._first_terms)
        # Each term is paired with the next, and each telling term with the next telling one.
        kept = np.flatnonzero(telling | (said == 0))
        apart = np.flatnonzero(np.diff(kept) > 1)
        first = np.concatenate([np.arange(len(said) - 1), kept[apart]])
        second = np.concatenate([np.arange(1, len(said)), kept[apart + 1]])
        within = (said[first] > 0) & (said[second] > 0)
        first, second = first[within], second[within]
        found, times = _summed(
            np.concatenate([said[telling], said[first] << TERM_BITS | said[second]]),
            np.concatenate([weights[telling], weights[first]]),
        )
        at = found.searchsorted(self._evoking).clip(max=len(found) - 1)
        held = found[at] == self._evoking
        return _summed(
            np.concatenate([found, self._evoked[held]]),
            np.concatenate([times, times[at[held]] * EVOKED_TRAIT_COUNT]),
        )

    def respelt_features(self, text: str) -> dict[Phrase, float]:
        """The known words that are one slip away from the text's non-words."""
        unknown = self.reader.misspelt(text, self._numbers)
        matches = (
            process.extractOne(typed, self._vocabulary, scorer=OSA.distance, score_cutoff=1)
            for typed in unknown[:MOST_RESPELT]
        )
        return {(match[0],): RESPELT_WEIGHT for match in matches if match}

    def _very_lines(self, answer: str) -> Iterable[tuple[int, Mentions]]:
        """The row of each person for whom a bot could have said this, and the parts said."""
        for row in set(self._authors.find(answer)):
            for parts in self._answers(row):
                if answer == parts[0]:
                    yield row, _answer_mentions(parts[:1], self.reader)
                elif answer == joined(parts):
                    yield row, _answer_mentions(parts, self.reader)

    def scores(self, wanted: Mapping[Phrase, float], candidates: Numbers, forget: str) -> Scores:
        """One score a row. Rarity is judged partly among the candidates: "singer" says little in
        `music`. A written answer that reads as `forget` is left out of the evidence.
        """
        known = [text for text in wanted if all(term in self._numbers for term in text)]
        found = np.array([_packed([self._numbers[t] for t in text]) for text in known], np.int64)
        counts = np.zeros((len(known), len(self.names)))
        bounds = self._cells.searchsorted(np.add.outer(found, [0, 1]) * len(self.names))
        for line, (start, end) in zip(counts, bounds, strict=True):
            line[self._cells[start:end] % len(self.names)] = self._counts[start:end]
        for row, mentions in self._very_lines(forget):
            own, times = self._tally(mentions)
            counts[:, row] -= (found[:, None] == own) @ times
        # Rounding leaves nothing of a mention that has been taken away.
        counts = counts.round(3)
        strengths = counts / (counts + SATURATION)
        overall = strengths.sum(axis=1) / self._shares.sum()
        shares = strengths[:, candidates].sum(axis=1) + CROWD * overall
        shares = (shares / (self._shares[candidates].sum() + CROWD)).clip(max=1)
        rarities = -np.log(shares, where=shares > 0, out=np.zeros(len(known)))
        total: Scores = ([wanted[text] for text in known] * rarities) @ strengths
        return total


def _packed(numbers: Sequence[int]) -> int:
    return numbers[0] if len(numbers) == 1 else numbers[0] << TERM_BITS | numbers[1]


def _summed(found: Numbers, weights: Scores) -> tuple[Numbers, Scores]:
    distinct, places = np.unique(found, return_inverse=True)
    return distinct, np.bincount(places, weights).astype(np.float64)


@cache
def index_of(language: str) -> Index:
    return Index(language)
