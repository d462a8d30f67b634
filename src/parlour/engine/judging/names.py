"""J3: taking a name apart, and how well a guess fits it."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

from parlour.engine.judging.folding import words_of
from parlour.engine.judging.lexicon import real_words, word_set
from parlour.engine.judging.numerals import with_digits
from parlour.engine.judging.typos import is_slip, sounds_alike

LARGEST_GROUP = 5

# Anyone may be called by these.
_COURTESIES = word_set("""
    mr mister dr doctor sir dame president prof professor general gen captain capt reverend rev
    senator chancellor prime minister chairman admiral detective inspector agent
""")
# These tell people apart: Prince Harry is not Harry Potter.
_RANKS = word_set("""
    king queen prince princess emperor empress pharaoh tsar czar pope saint st lord lady count duke
    duchess mrs ms miss madame mother father uncle aunt
""")
_TITLES = _COURTESIES | _RANKS
_UNSAID = frozenset({"the", "jr", "junior"})
_FILLERS = word_set("""
    of and in on to a an de da di del du van von der la le el al bin mc o great little big old
    young wise wicked good bad brothers sisters twins family man men woman women boy boys girl
    girls baby who sr senior
""")
_SEPARATORS = re.compile(r"[,&+/、，＆＋]|\band\b|\s'?n'?\s", re.IGNORECASE)


class Fit(IntEnum):
    """How a guess names a card, best first."""

    LITERAL = 0
    EXACT = 1
    WHOLE = 2
    PART = 3
    OTHER_NUMBER = 4
    MISSPELT_WHOLE = 5
    MISSPELT_PART = 6


class Person(NamedTuple):
    words: tuple[str, ...]
    ranks: frozenset[str]
    titled: bool = False


Name = tuple[Person, ...]
Alike = Callable[[str, str], bool]


def _person(text: str) -> Person:
    words = [word for word in with_digits(words_of(text)) if word not in _UNSAID]
    start = 0
    while start < len(words) - 1 and words[start] in _TITLES:
        start += 1
    return Person(tuple(words[start:]), _RANKS.intersection(words[:start]), titled=start > 0)


def parse(text: str) -> Name:
    """One person, or each member of a group."""
    return tuple(person for person in map(_person, _SEPARATORS.split(text)) if person.words)


def all_words(name: Name) -> list[str]:
    return [word for person in name for word in person.words]


def is_telling(word: str) -> bool:
    """Whether this word of a name could stand for its bearer."""
    return word not in _FILLERS and not word.isdecimal() and not _is_initial(word)


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.isascii() and word.isalpha()


def _same(typed: str, meant: str) -> bool:
    return typed == meant


def _misspelt(typed: str, meant: str) -> bool:
    return typed == meant or (typed not in real_words() and is_slip(typed, meant))


def _misspelt_in_context(typed: str, meant: str) -> bool:
    """Beside the rest of a name, a real word can be a slip too: "Jane Austin"."""
    if typed in real_words():
        return typed == meant or (sounds_alike(typed, meant) and is_slip(typed, meant))
    return is_slip(typed, meant) or (len(meant) > 2 and sounds_alike(typed, meant))


def _places(typed: Sequence[str], meant: Sequence[str], alike: Alike) -> list[int] | None:
    """Where each typed word stands in the name, or None if one has no place there."""
    places: list[int] = []
    spelt_out = False
    for position, word in enumerate(typed):
        inner = position < len(typed) - 1
        for place in range(places[-1] + 1 if places else 0, len(meant)):
            other = meant[place]
            if alike(word, other):
                spelt_out = spelt_out or is_telling(other)
                break
            if inner and word[0] == other[0] and (_is_initial(word) or _is_initial(other)):
                break
        else:
            middle_initial = inner and position > 0 and _is_initial(word)
            if middle_initial and not any(map(_is_initial, meant)):
                continue
            return None
        places.append(place)
    return places if spelt_out else None


def _person_fit(guess: Person, person: Person, alike: Alike) -> Fit | None:
    typed, meant = guess.words, person.words
    numbers = set(filter(str.isdecimal, meant))
    if len(typed) > 1 and typed[-1] == "1" and not numbers:
        typed = typed[:-1]  # Napoleon is Napoleon I
    if any(word.isdecimal() and word not in numbers for word in typed):
        return None
    if typed == meant or (len(typed) != len(meant) and alike("".join(typed), "".join(meant))):
        return Fit.WHOLE
    places = _places(typed, meant, alike)
    if places is None:
        # "Davinci", "Van Gogh" as one word.
        joined = len(meant) > 2 and alike("".join(typed), "".join(meant[-2:]))
        return Fit.PART if joined else None
    if len(places) == len(meant):
        return Fit.WHOLE
    # "Martin Luther" is someone else, and so is "King Charles" to Charles Darwin.
    last = max(place for place, word in enumerate(meant) if is_telling(word))
    ranked = guess.ranks <= person.ranks or (not person.ranks and (numbers or "great" in meant))
    if (len(places) > 1 and places[-1] < last) or not ranked:
        return None
    return Fit.PART


def _group_fit(guess: Name, name: Name, alike: Alike) -> Fit | None:
    if len(guess) != len(name) or len(name) > LARGEST_GROUP:
        return None
    surname = name[-1].words[-1]
    with_surname = [Person((*member.words, surname), member.ranks) for member in name]
    fits = [
        [
            _person_fit(typed, member, alike)
            or (len(typed.words) > 1 and _person_fit(typed, longer, alike))
            for member, longer in zip(name, with_surname, strict=True)
        ]
        for typed in guess
    ]
    orders = permutations(range(len(name)))
    matched = any(all(fits[i][j] for i, j in enumerate(order)) for order in orders)
    return Fit.WHOLE if matched else None


def _fit(guess: Name, name: Name, alike: Alike) -> Fit | None:
    if len(name) > 1:
        return _group_fit(guess, name, alike)
    return _person_fit(guess[0], name[0], alike) if len(guess) == 1 else None


def fit(guess: Name, name: Name) -> Fit | None:
    typed, meant = all_words(guess), all_words(name)
    if len(typed) > 1 and sorted(typed) == sorted(meant):
        return Fit.WHOLE
    if found := _fit(guess, name, _same):
        # Without its title, "Queen Victoria" is no more than a part of a name.
        untitled = len(meant) == 1 and name[0].titled and not guess[0].titled
        return Fit.PART if untitled else found
    found = _fit(guess, name, _misspelt_in_context if len(typed) > 1 else _misspelt)
    return found and (Fit.MISSPELT_WHOLE if found is Fit.WHOLE else Fit.MISSPELT_PART)
