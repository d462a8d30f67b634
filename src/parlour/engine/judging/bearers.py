"""J3: finding the cards that a guess could name."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from parlour.engine.cards import Card
from parlour.engine.judging.folding import keys_of, literal
from parlour.engine.judging.hash_index import HashIndex
from parlour.engine.judging.names import Fit, Name, Person, all_words, fit, is_telling, parse
from parlour.engine.judging.plurals import other_numbers
from parlour.engine.judging.typos import MOST_EDITS
from parlour.engine.judging.word_index import WordIndex

_NEAREST_WORDS = 12
_WORDS_LOOKED_UP = 4
# However many share a name, a guess takes bounded time and memory.
_MOST_NAMES_TRIED = 500
_MOST_CARDS_FOUND = 8
_GUESSES_REMEMBERED = 64


class Found(NamedTuple):
    fit: Fit
    cards: frozenset[Card]


_Numbered = tuple[Fit, list[int]]


def is_divisible(name: Name, main: Name) -> bool:
    """Whether a part of this name of a card counts. Part of a nickname does not."""
    words = all_words(name)
    shares_a_word = any(is_telling(word) and word in words for word in all_words(main))
    return name == main or (len(main) == 1 and "of" not in words and shares_a_word)


def own_names(card: Card) -> Iterator[tuple[Name, bool]]:
    """Each name of a card, and whether a part of it counts."""
    main = parse(card.text)
    for name in filter(None, (main, *map(parse, card.aliases))):
        yield name, is_divisible(name, main)


def _fit(guess: Name, card: Card, place: int) -> Fit | None:
    """How the guess fits the card's text (place 0) or one of its aliases."""
    name = parse(card.aliases[place - 1] if place else card.text)
    found = fit(guess, name) if name else None
    if place and found in (Fit.PART, Fit.MISSPELT_PART):
        return found if is_divisible(name, parse(card.text)) else None
    # "Venus and Serena Williams" bear a surname too.
    if not (found or place) and len(name) > 1 and len(name[0].words) == 1 < len(name[-1].words):
        found = fit(guess, (Person(name[-1].words[-1:], frozenset()),))
        return found and (Fit.PART if found is Fit.WHOLE else Fit.MISSPELT_PART)
    return found


def _search_words(text: str) -> set[str]:
    words = all_words(parse(text))
    return {*filter(is_telling, words), "".join(words), "".join(words[-2:])}


class Bearers:
    """An index from the words in names to cards. Names are numbered through the whole deck."""

    def __init__(self, cards: Sequence[Card], titles: HashIndex, keys: HashIndex) -> None:
        self._cards, self._titles, self._keys = cards, titles, keys
        self._first_names = np.cumsum([0, *(1 + len(c.aliases) for c in cards)], dtype=np.uint32)
        self._words = WordIndex(self._entries())
        self._recent: dict[str, _Numbered | None] = {}

    def _entries(self) -> Iterator[tuple[str, int]]:
        for number in sorted(self._titles.numbers.tolist()):
            card = self._cards[number]
            for name, text in enumerate((card.text, *card.aliases), int(self._first_names[number])):
                for word in _search_words(text):
                    yield word, name

    @property
    def nbytes(self) -> int:
        return self._first_names.nbytes + self._words.nbytes

    def find(self, guess: str) -> Found | None:
        """The cards that the guess fits best."""
        try:
            found = self._recent[guess]
        except KeyError:
            if len(self._recent) >= _GUESSES_REMEMBERED:
                self._recent.clear()
            found = self._find(guess)
            found = self._recent[guess] = found and (
                found[0],
                sorted({*found[1]})[:_MOST_CARDS_FOUND],
            )
        return found and Found(found[0], frozenset(self._cards[number] for number in found[1]))

    def _find(self, guess: str) -> _Numbered | None:
        if same := self._titles.find(literal(guess)):
            return Fit.LITERAL, same
        keys = keys_of(guess)
        if exact := self._with_keys(keys):
            return Fit.EXACT, exact
        fits = list(self._fits(parse(guess)))
        best = min((found for found, _ in fits), default=Fit.MISSPELT_PART)
        if best > Fit.PART and (plural := self._with_keys(other_numbers(keys[-1]))):
            return Fit.OTHER_NUMBER, plural
        return (best, [number for found, number in fits if found is best]) if fits else None

    def _with_keys(self, keys: Iterable[str]) -> list[int]:
        return [number for key in keys for number in self._keys.find(key)]

    def _fits(self, guess: Name) -> Iterator[tuple[Fit, int]]:
        for name in self._candidates(guess):
            number = int(self._first_names.searchsorted(np.uint32(name), "right")) - 1
            if found := _fit(guess, self._cards[number], name - int(self._first_names[number])):
                yield found, number

    def _candidates(self, guess: Name) -> set[int]:
        words = all_words(guess)
        telling = sorted(filter(is_telling, words), key=len)[-_WORDS_LOOKED_UP:]
        near = {word: self._near(word) for word in {*telling, "".join(words)}}
        # Every word must fit, so the rarest one narrows the search most.
        rarest = min(filter(None, map(near.get, telling)), key=len, default=list[int]())
        # But a first name may stand for an initial, as in "Joanne Rowling".
        surname = self._words.near(words[-1], 0, 1) if len(words) > 1 else []
        lists = (rarest, surname, near["".join(words)])
        return {name for names in lists for name in names[:_MOST_NAMES_TRIED]}

    def _near(self, word: str) -> list[int]:
        return self._words.near(word, min(MOST_EDITS, len(word) // 2), _NEAREST_WORDS)
