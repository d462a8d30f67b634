"""J3: finding the cards that a guess could name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.engine.cards import Card
from parlour.engine.judging.folding import keys_of, literal
from parlour.engine.judging.names import Fit, Name, Person, all_words, fit, is_telling, parse
from parlour.engine.judging.plurals import other_numbers
from parlour.engine.judging.typos import MOST_EDITS
from parlour.engine.judging.word_index import WordIndex

_NEAREST_WORDS = 12
_WORDS_LOOKED_UP = 4


class Found(NamedTuple):
    fit: Fit
    cards: frozenset[Card]


def own_names(card: Card) -> Iterator[tuple[Name, bool]]:
    """Each name of a card, and whether a part of it counts. Part of a nickname does not."""
    main = parse(card.text)
    if main:
        yield main, True
    main_words = set(filter(is_telling, all_words(main)))
    for name in filter(None, map(parse, card.aliases)):
        words = all_words(name)
        yield name, len(main) == 1 and "of" not in words and not main_words.isdisjoint(words)


def _fits(guess: Name, card: Card) -> Iterator[Fit]:
    for name, divisible in own_names(card):
        found = fit(guess, name)
        if found and (divisible or found in (Fit.WHOLE, Fit.MISSPELT_WHOLE)):
            yield found
    # "Venus and Serena Williams" bear a surname too.
    group = parse(card.text)
    if len(group) > 1 and len(group[0].words) == 1 and len(group[-1].words) > 1:
        found = fit(guess, (Person(group[-1].words[-1:], frozenset()),))
        if found:
            yield Fit.PART if found is Fit.WHOLE else Fit.MISSPELT_PART


class Bearers:
    """An index from names, and from the words in them, to cards."""

    def __init__(self, cards: Sequence[Card]) -> None:
        by_key: dict[str, list[Card]] = defaultdict(list)
        by_word: dict[str, list[Card]] = defaultdict(list)
        for card in cards:
            for text in (card.text, *card.aliases):
                for key in keys_of(text):
                    by_key[key].append(card)
                words = all_words(parse(text))
                for word in {*filter(is_telling, words), "".join(words), "".join(words[-2:])}:
                    by_word[word].append(card)
        # The garbage collector stops visiting tuples of cards, but would walk lists for ever.
        self._by_key = {key: tuple(found) for key, found in by_key.items()}
        self._by_word = {word: tuple(found) for word, found in by_word.items()}
        self._words = WordIndex(by_word)
        self.find = lru_cache(maxsize=256)(self._find)

    def _find(self, guess: str) -> Found | None:
        """The cards that the guess fits best."""
        keys = keys_of(guess)
        if exact := self._with_keys(keys):
            same = frozenset(card for card in exact if literal(card.text) == literal(guess))
            return Found(Fit.LITERAL, same) if same else Found(Fit.EXACT, exact)
        name = parse(guess)
        fits = [(found, card) for card in self._candidates(name) for found in _fits(name, card)]
        best = min((found for found, _ in fits), default=Fit.MISSPELT_PART)
        if best > Fit.PART and (plural := self._with_keys(list(other_numbers(keys[-1])))):
            return Found(Fit.OTHER_NUMBER, plural)
        cards = frozenset(card for found, card in fits if found is best)
        return Found(best, cards) if cards else None

    def _with_keys(self, keys: Sequence[str]) -> frozenset[Card]:
        return frozenset(card for key in keys for card in self._by_key.get(key, ()))

    def _candidates(self, guess: Name) -> set[Card]:
        words = all_words(guess)
        if not words:
            return set()
        telling = sorted(filter(is_telling, words), key=len)[-_WORDS_LOOKED_UP:]
        # Every word must fit, so the rarest one narrows the search most.
        by_word = min(filter(None, map(self._near, telling)), key=len, default=set[Card]())
        return by_word | self._near("".join(words))

    def _near(self, word: str) -> set[Card]:
        nearest = self._words.nearest(word, min(MOST_EDITS, len(word) // 2), _NEAREST_WORDS)
        return {card for other in nearest for card in self._by_word[other]}
