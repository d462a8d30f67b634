"""J3: finding the cards that a guess could name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from parlour.engine.cards import Card
from parlour.engine.judging.chatter import readings
from parlour.engine.judging.folding import keys_of, literal, spellings
from parlour.engine.judging.forms import singulars
from parlour.engine.judging.given_names import sex_of
from parlour.engine.judging.hash_index import HashIndex
from parlour.engine.judging.names import (
    Fit,
    Name,
    Person,
    all_words,
    fit,
    is_telling,
    parse,
    with_sex,
    with_title_mended,
)
from parlour.engine.judging.notes import plain_texts
from parlour.engine.judging.typos import MOST_EDITS
from parlour.engine.judging.word_index import WordIndex

_NEAREST_WORDS = 12
_WORDS_LOOKED_UP = 4
# However many share a name, a guess takes bounded time and memory.
_MOST_NAMES_TRIED = 500
_MOST_CARDS_FOUND = 8
_GUESSES_REMEMBERED = 256
_PLACED = re.compile(r"(.+)\s(in|on|off|of)\s(?!.*\bor\b)[^,;/|]+", re.IGNORECASE)


class Found(NamedTuple):
    fit: Fit
    cards: frozenset[Card]


_Numbered = tuple[Fit, list[int]]


def _names(text: str) -> list[Name]:
    names = (parse(spelt) for plain in plain_texts(text) for spelt in spellings(plain))
    return [tuple(map(with_sex, name)) for name in names if name]


def names_at(card: Card, place: int) -> Iterator[tuple[Name, bool]]:
    """The names in a card's text (place 0) or in an alias, and whether a part of each counts."""
    mains = _names(card.text)
    if place == 0:
        yield from ((name, True) for name in mains)
        return
    main = mains[0] if mains else ()
    for name in _names(card.aliases[place - 1]):
        words = all_words(name)
        shares_a_word = any(is_telling(word) and word in words for word in all_words(main))
        # Part of a nickname does not count. "Abe Lincoln" is no nickname, and is the same man.
        if len(main) == 1 and shares_a_word and "of" not in words:
            yield (name[0]._replace(traits={**main[0].traits, **name[0].traits}), *name[1:]), True
        else:
            yield name, False


def _fits(guess: Name, card: Card, place: int) -> Iterator[Fit]:
    for name, divisible in names_at(card, place):
        found = fit(guess, name)
        if found and (divisible or found in (Fit.WHOLE, Fit.MISSPELT_WHOLE)):
            yield found
        # "Venus and Serena Williams" bear a surname too.
        shares_a_surname = not place and len(name[0].words) == 1 < len(name[-1].words)
        if shares_a_surname and (found := fit(guess, (Person(name[-1].words[-1:], {}),))):
            yield Fit.PART if found is Fit.WHOLE else Fit.MISSPELT_PART


def _as_misspelt(found: Fit) -> Fit:
    return Fit.MISSPELT_WHOLE if found in (Fit.WHOLE, Fit.MISSPELT_WHOLE) else Fit.MISSPELT_PART


def _search_words(text: str) -> Iterator[str]:
    for words in map(all_words, _names(text)):
        yield from (*filter(is_telling, words), "".join(words), "".join(words[-2:]))


def _other_numbers(key: str) -> set[str]:
    """A Beatle is one of the Beatles, but Adams is not Adam."""
    others = {key + "s", key + "es", *singulars(key)}
    return set() if any(map(sex_of, (key, *others))) else others


class Bearers:
    """An index from the words in names to cards. Names are numbered through the whole deck."""

    def __init__(self, cards: Sequence[Card], titles: HashIndex, keys: HashIndex) -> None:
        self._cards, self._titles, self._keys = cards, titles, keys
        self._first_names = np.cumsum([0, *(1 + len(c.aliases) for c in cards)], dtype=np.uint32)
        self._words = WordIndex(self._entries())
        self._recent: dict[tuple[str, bool], _Numbered | None] = {}

    def _entries(self) -> Iterator[tuple[str, int]]:
        for number in sorted(self._titles.numbers.tolist()):
            card = self._cards[number]
            for name, text in enumerate((card.text, *card.aliases), int(self._first_names[number])):
                for word in set(_search_words(text)):
                    yield word, name

    @property
    def nbytes(self) -> int:
        return self._first_names.nbytes + self._words.nbytes

    def find(self, guess: str, *, exact: bool = False) -> Found | None:
        """The cards that the guess fits best. With `exact`, a misspelling fits none."""
        try:
            found = self._recent[guess, exact]
        except KeyError:
            if len(self._recent) >= _GUESSES_REMEMBERED:
                self._recent.clear()
            found = self._find(guess, Fit.OTHER_NUMBER if exact else Fit.MISSPELT_PART)
            found = found and (found[0], sorted(set(found[1]))[:_MOST_CARDS_FOUND])
            self._recent[guess, exact] = found
        return found and Found(found[0], frozenset(self._cards[number] for number in found[1]))

    def _find(self, guess: str, loosest: Fit) -> _Numbered | None:
        texts = readings(guess)
        for text in texts:
            # Searching is slow, so it is kept for the guess with all, or nothing, around it.
            found = self._look_up(text) or (text in (guess, texts[-1]) and self._search(text))
            if found and found[0] <= loosest:
                return found
        # "Elizabeth II of England"; but the Prince of Persia is not Prince.
        placed = _PLACED.fullmatch(texts[-1])
        if placed and (placed[2].lower() != "of" or len(all_words(parse(placed[1]))) > 1):
            found = self._look_up(placed[1]) or self._search(placed[1])
            return found if found and found[0] <= Fit.WHOLE else None
        return None

    def _look_up(self, guess: str) -> _Numbered | None:
        if same := self._titles.find(literal(guess)):
            return Fit.LITERAL, same
        same = self._with_keys(keys_of(guess))
        return (Fit.EXACT, same) if same else None

    def _search(self, guess: str) -> _Numbered | None:
        fits = [found for name in map(parse, spellings(guess)) for found in self._fits(name)]
        if not fits and (mended := with_title_mended(guess)):
            fits = [(_as_misspelt(found), number) for found, number in self._fits(parse(mended))]
        best = min((found for found, _ in fits), default=Fit.MISSPELT_PART)
        if best > Fit.PART and (plural := self._with_keys(_other_numbers(keys_of(guess)[-1]))):
            return Fit.OTHER_NUMBER, plural
        return (best, [number for found, number in fits if found is best]) if fits else None

    def _with_keys(self, keys: Iterable[str]) -> list[int]:
        return [number for key in keys for number in self._keys.find(key)]

    def _fits(self, guess: Name) -> Iterator[tuple[Fit, int]]:
        for name in self._candidates(guess):
            number = int(self._first_names.searchsorted(np.uint32(name), "right")) - 1
            for found in _fits(guess, self._cards[number], name - int(self._first_names[number])):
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
