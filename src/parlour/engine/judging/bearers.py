"""J3: finding the cards that a guess could name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from parlour.engine.cards import Card
from parlour.engine.judging.chatter import readings
from parlour.engine.judging.folding import keys_of
from parlour.engine.judging.forms import singulars
from parlour.engine.judging.given_names import sex_of
from parlour.engine.judging.hash_index import HashIndex
from parlour.engine.judging.letters import folded, folded_set, literal, spellings
from parlour.engine.judging.names import (
    Fit,
    Name,
    Person,
    all_words,
    fit,
    parse,
    telling,
    with_sex,
    with_title_mended,
)
from parlour.engine.judging.notes import plain_texts
from parlour.engine.judging.titles import titles
from parlour.engine.judging.typos import MOST_EDITS
from parlour.engine.judging.usage import with_english
from parlour.engine.judging.word_index import WordIndex

_NEAREST_WORDS = 12
_WORDS_LOOKED_UP = 4
# However many share a name, a guess takes bounded time and memory.
_MOST_NAMES_TRIED = 500
_MOST_CARDS_FOUND = 8
_GUESSES_REMEMBERED = 256
_MOST_PLACES = 3


class Found(NamedTuple):
    fit: Fit
    cards: frozenset[Card]


_Numbered = tuple[Fit, list[int]]


def _names(text: str, language: str) -> list[Name]:
    names = (parse(spelt, language) for plain in plain_texts(text) for spelt in spellings(plain))
    return [tuple(map(with_sex, name)) for name in names if name]


def names_at(card: Card, place: int, language: str) -> Iterator[tuple[Name, bool]]:
    """The names in a card's text (place 0) or in an alias, and whether a part of each counts."""
    mains = _names(card.text, language)
    if place == 0:
        yield from ((name, True) for name in mains)
        return
    main = mains[0] if mains else ()
    for name in _names(card.aliases[place - 1], language):
        words = all_words(name)
        shares_a_word = any(word in words for word in telling(all_words(main), language))
        # Part of a nickname does not count. "Abe Lincoln" is no nickname, and is the same man.
        if len(main) == 1 and shares_a_word and _of(language).isdisjoint(words):
            yield (name[0]._replace(traits={**main[0].traits, **name[0].traits}), *name[1:]), True
        else:
            yield name, False


def _fits(guess: Name, card: Card, place: int, language: str) -> Iterator[Fit]:
    for name, divisible in names_at(card, place, language):
        found = fit(guess, name, language)
        if found and (divisible or found in (Fit.WHOLE, Fit.MISSPELT_WHOLE)):
            yield found
        # "Venus and Serena Williams" bear a surname too.
        shares_a_surname = not place and len(name[0].words) == 1 < len(name[-1].words)
        if shares_a_surname and (found := fit(guess, (Person(name[-1].words[-1:], {}),), language)):
            yield Fit.PART if found is Fit.WHOLE else Fit.MISSPELT_PART


@cache
def _of(language: str) -> frozenset[str]:
    names = [usage.names for usage in with_english(language)]
    return folded_set(" ".join(f"{one.of} {one.of_or_from}" for one in names))


@cache
def _place(language: str) -> re.Pattern[str]:
    def one_of(key: str) -> str:
        words = (word for usage in usages for word in getattr(usage.names, key).split())
        return "|".join(word if word.endswith("'") else rf"{word}\s" for word in words) or "(?!)"

    usages = with_english(language)
    or_ = "|".join(word for usage in usages for word in usage.or_.split())
    link = f"{one_of('in_')}|(?P<of>{one_of('of')})|(?P<either>{one_of('of_or_from')})"
    return re.compile(rf"(?<=.)\s(?:{link})(?!.*\b(?:{or_})\b)(?=[^,;/|]+$)", re.IGNORECASE)


def _without_place(guess: str, language: str) -> Iterator[str]:
    """ "Elizabeth II of England", "Yoda de Star Wars"; but the Prince of Persia is not Prince."""
    for link in reversed(list(_place(language).finditer(guess))):
        name = guess[: link.start()]
        is_one_word = len(all_words(parse(name, language))) < 2
        is_title = folded(name) in titles(language)
        if not ((link["of"] and is_one_word) or (link["either"] and is_title)):
            yield name


def _as_misspelt(found: Fit) -> Fit:
    return Fit.MISSPELT_WHOLE if found in (Fit.WHOLE, Fit.MISSPELT_WHOLE) else Fit.MISSPELT_PART


def _search_words(text: str, language: str) -> Iterator[str]:
    for words in map(all_words, _names(text, language)):
        yield from (*telling(words, language), "".join(words), "".join(words[-2:]))


def _other_numbers(key: str) -> set[str]:
    """A Beatle is one of the Beatles, but Adams is not Adam."""
    others = {key + "s", key + "es", *singulars(key)}
    return set() if any(map(sex_of, (key, *others))) else others


class Bearers:
    """An index from the words in names to cards. Names are numbered through the whole deck."""

    def __init__(
        self, cards: Sequence[Card], texts: HashIndex, keys: HashIndex, language: str
    ) -> None:
        self._cards, self._titles, self._keys, self._language = cards, texts, keys, language
        self._first_names = np.cumsum([0, *(1 + len(c.aliases) for c in cards)], dtype=np.uint32)
        self._words = WordIndex(self._entries())
        self._recent: dict[tuple[str, bool], _Numbered | None] = {}

    def _entries(self) -> Iterator[tuple[str, int]]:
        for number in sorted(self._titles.numbers.tolist()):
            card = self._cards[number]
            for name, text in enumerate((card.text, *card.aliases), int(self._first_names[number])):
                for word in set(_search_words(text, self._language)):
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
        texts = readings(guess, self._language)
        for text in texts:
            # Searching is slow, so it is kept for the guess with all, or nothing, around it.
            found = self._look_up(text) or (text in (guess, texts[-1]) and self._search(text))
            if found and found[0] <= loosest:
                return found
        for name in islice(_without_place(texts[-1], self._language), _MOST_PLACES):
            if (found := self._look_up(name) or self._search(name)) and found[0] <= Fit.WHOLE:
                return found
        return None

    def _look_up(self, guess: str) -> _Numbered | None:
        if same := self._titles.find(literal(guess)):
            return Fit.LITERAL, same
        same = self._with_keys(keys_of(guess, self._language))
        return (Fit.EXACT, same) if same else None

    def _search(self, guess: str) -> _Numbered | None:
        names = (parse(spelt, self._language) for spelt in spellings(guess))
        fits = [found for name in names for found in self._fits(name)]
        if not fits and (mended := with_title_mended(guess, self._language)):
            fits = [
                (_as_misspelt(found), number)
                for found, number in self._fits(parse(mended, self._language))
            ]
        best = min((found for found, _ in fits), default=Fit.MISSPELT_PART)
        if best > Fit.PART and (
            plural := self._with_keys(_other_numbers(keys_of(guess, self._language)[-1]))
        ):
            return Fit.OTHER_NUMBER, plural
        return (best, [number for found, number in fits if found is best]) if fits else None

    def _with_keys(self, keys: Iterable[str]) -> list[int]:
        return [number for key in keys for number in self._keys.find(key)]

    def _fits(self, guess: Name) -> Iterator[tuple[Fit, int]]:
        for name in self._candidates(guess):
            number = int(self._first_names.searchsorted(np.uint32(name), "right")) - 1
            place = name - int(self._first_names[number])
            for found in _fits(guess, self._cards[number], place, self._language):
                yield found, number

    def _candidates(self, guess: Name) -> set[int]:
        words = all_words(guess)
        longest = sorted(telling(words, self._language), key=len)[-_WORDS_LOOKED_UP:]
        near = {word: self._near(word) for word in {*longest, "".join(words)}}
        # Every word must fit, so the rarest one narrows the search most.
        rarest = min(filter(None, map(near.get, longest)), key=len, default=list[int]())
        # But a first name may stand for an initial, as in "Joanne Rowling".
        surname = self._words.near(words[-1], 0, 1) if len(words) > 1 else []
        lists = (rarest, surname, near["".join(words)])
        return {name for names in lists for name in names[:_MOST_NAMES_TRIED]}

    def _near(self, word: str) -> list[int]:
        return self._words.near(word, min(MOST_EDITS, len(word) // 2), _NEAREST_WORDS)
