"""J3: taking a name apart, and how well a guess fits it."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from itertools import permutations
from typing import NamedTuple

from rapidfuzz.distance import OSA

from parlour.engine.judging.folding import without_elisions
from parlour.engine.judging.given_names import is_counterpart, sex_of
from parlour.engine.judging.letters import folded_set, words_of
from parlour.engine.judging.lexicon import real_words
from parlour.engine.judging.numerals import with_digits
from parlour.engine.judging.titles import GENERATIONS, Traits, agree, formal, titles
from parlour.engine.judging.typos import is_slip, sounds_alike
from parlour.engine.judging.usage import with_english
from parlour.languages import ENGLISH

LARGEST_GROUP = 5


class _SmallWords(NamedTuple):
    unsaid: frozenset[str]
    particles: frozenset[str]
    separator: re.Pattern[str]


@cache
def _small_words(language: str) -> _SmallWords:
    usages = with_english(language)
    # Only between spaces, since "e" and "y" may be initials too: Wile E. Coyote.
    and_ = "|".join(word for usage in usages for word in usage.and_.split())
    separator = rf",(?!\s*(?:[js]n?r|junior|senior)\b)|[&+/、，＆＋]|\band\b|\s(?:'?n'?|{and_})\s"
    return _SmallWords(
        folded_set(" ".join(usage.names.unsaid for usage in usages)),
        folded_set(" ".join(usage.names.particles for usage in usages)),
        re.compile(separator, re.IGNORECASE),
    )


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
    traits: Traits
    titled: bool = False


Name = tuple[Person, ...]
Alike = Callable[[str, str], bool]


def _person(text: str, language: str) -> Person:
    words = with_digits(words_of(text))
    if language != ENGLISH:
        words = with_digits(with_digits(words_of(without_elisions(text, language))), language)
    unsaid, known = _small_words(language).unsaid, titles(language)
    words = [word for word in words if word not in unsaid]
    traits: dict[str, str] = {}
    if len(words) > 1 and words[-1] in GENERATIONS:
        traits["generation"] = GENERATIONS[words.pop()]
    start = int(len(words) > 2 and words[0] == "great" and words[1] in known)
    while start < len(words) - 1 and words[start] in known:
        traits |= known[words[start]]
        start += 1
    words = words[start:]
    if len(words) == 1 and not start:
        words = [formal(words[0], language)]  # Mum is Mom
    return Person(tuple(words), traits, titled=start > 0)


def parse(text: str, language: str) -> Name:
    """One person, or each member of a group."""
    members = (_person(part, language) for part in _small_words(language).separator.split(text))
    name, known = tuple(person for person in members if person.words), titles(language)
    if len(name) == 2 and name[1].titled and (title := " ".join(name[0].words)) in known:
        return Person(name[1].words, known[title], titled=True), name[1]  # Mr and Mrs Smith
    return name


def with_sex(person: Person) -> Person:
    """Add what a card's given name tells. In "Dr James", as in a guess, it may be a surname."""
    sex = None if person.titled and len(person.words) == 1 else sex_of(person.words[0])
    return person._replace(traits={"sex": sex, **person.traits}) if sex else person


def all_words(name: Name) -> list[str]:
    return [word for person in name for word in person.words]


def is_telling(word: str, language: str) -> bool:
    """Whether this word of a name could stand for its bearer."""
    particles = _small_words(language).particles
    return word not in particles and not word.isdecimal() and not _is_initial(word)


def telling(words: Sequence[str], language: str) -> list[str]:
    return [word for word in words if is_telling(word, language)]


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.isascii() and word.isalpha()


def _same(typed: str, meant: str) -> bool:
    return typed == meant


def _misspelt(typed: str, meant: str) -> bool:
    if typed == meant or sex_of(typed) or is_counterpart(typed, meant):
        return typed == meant
    # The word list holds "Micheal" too.
    jumbled = sex_of(meant) and sorted(typed) == sorted(meant) and sounds_alike(typed, meant)
    return bool(jumbled or typed not in real_words()) and is_slip(typed, meant)


def with_title_mended(guess: str, language: str) -> str | None:
    """The guess with its first word put right, if that is a misspelt title: "Captian Hook"."""
    first, *rest = words_of(guess) or [""]
    if not rest or len(first) < 4 or first in titles(language):
        return None
    title = next((t for t in titles(language) if t[0] == first[0] and _misspelt(first, t)), None)
    return title and " ".join([title, *rest])


def _misspelt_in_context(typed: str, meant: str) -> bool:
    """Beside the rest of a name, a real word can be a slip too: "Jane Austin"."""
    if is_counterpart(typed, meant):
        return False
    if typed in real_words():
        return typed == meant or (sounds_alike(typed, meant) and is_slip(typed, meant))
    return is_slip(typed, meant) or (len(meant) > 2 and sounds_alike(typed, meant))


def _alike_joined(typed: Sequence[str], meant: Sequence[str], alike: Alike) -> bool:
    """Spacing aside. An initial more or less is no slip: Michael B. Jordan is somebody else."""
    ours, theirs = "".join(typed), "".join(meant)
    if not alike(ours, theirs):
        return False
    edits = OSA.distance(ours, theirs)
    return all(
        edits < OSA.distance("".join([*words[:place], *words[place + 1 :]]), other)
        for words, other in ((typed, theirs), (meant, ours))
        for place, word in enumerate(words)
        if _is_initial(word)
    )


def _places(
    typed: Sequence[str], meant: Sequence[str], alike: Alike, language: str
) -> list[int] | None:
    """Where each typed word stands in the name, or None if one has no place there."""
    places: list[int] = []
    spelt_out = False
    for position, word in enumerate(typed):
        inner = position < len(typed) - 1
        for place in range(places[-1] + 1 if places else 0, len(meant)):
            other = meant[place]
            if alike(word, other):
                spelt_out = spelt_out or is_telling(other, language)
                break
            if inner and word[0] == other[0] and (_is_initial(word) or _is_initial(other)):
                break
        else:
            return None
        # George W. Bush is not George H. W. Bush.
        if places and _is_initial(word) and place > places[-1] + 1:
            return None
        places.append(place)
    return places if spelt_out else None


def _person_fit(guess: Person, person: Person, alike: Alike, language: str) -> Fit | None:
    if not agree(guess.traits, person.traits):
        return None
    typed, meant = guess.words, person.words
    numbers = set(filter(str.isdecimal, meant))
    if len(typed) > 1 and typed[-1] == "1" and not numbers:
        typed = typed[:-1]  # Napoleon is Napoleon I
    if any(word.isdecimal() and word not in numbers for word in typed):
        return None
    if typed == meant or (len(typed) != len(meant) and _alike_joined(typed, meant, alike)):
        return Fit.WHOLE
    places = _places(typed, meant, alike, language)
    if places is None:
        # "Davinci", "Van Gogh" as one word.
        joined = len(meant) > 2 and _alike_joined(typed, meant[-2:], alike)
        return Fit.PART if joined else None
    if len(places) == len(meant):
        return Fit.WHOLE
    # "Martin Luther" is someone else, and so is "King Charles" to Charles Darwin.
    last = max(place for place, word in enumerate(meant) if is_telling(word, language))
    may_reign = "rank" in person.traits or numbers or "great" in meant
    if places[-1] < last and (len(places) > 1 or ("rank" in guess.traits and not may_reign)):
        return None
    return Fit.PART


def _group_fit(guess: Name, name: Name, alike: Alike, language: str) -> Fit | None:
    if len(guess) != len(name) or len(name) > LARGEST_GROUP:
        return None
    surname = name[-1].words[-1]
    with_surname = [Person((*member.words, surname), member.traits) for member in name]
    fits = [
        [
            _person_fit(typed, member, alike, language)
            or (len(typed.words) > 1 and _person_fit(typed, longer, alike, language))
            for member, longer in zip(name, with_surname, strict=True)
        ]
        for typed in guess
    ]
    orders = permutations(range(len(name)))
    matched = any(all(fits[i][j] for i, j in enumerate(order)) for order in orders)
    return Fit.WHOLE if matched else None


def _fit(guess: Name, name: Name, alike: Alike, language: str) -> Fit | None:
    if len(name) > 1:
        return _group_fit(guess, name, alike, language)
    return _person_fit(guess[0], name[0], alike, language) if len(guess) == 1 else None


def fit(guess: Name, name: Name, language: str) -> Fit | None:
    typed, meant = all_words(guess), all_words(name)
    # In another order, or with other commas: "Einstein, Albert", "Ron Harry Hermione".
    reordered = len(guess) != len(name) or (len(name) == 1 and typed != meant)
    if reordered and len(typed) > 1 and sorted(typed) == sorted(meant):
        return Fit.WHOLE
    if found := _fit(guess, name, _same, language):
        # Without its title, "Queen Victoria" is no more than a part of a name.
        untitled = len(meant) == 1 and name[0].titled and not guess[0].titled
        return Fit.PART if untitled else found
    found = _fit(guess, name, _misspelt_in_context if len(typed) > 1 else _misspelt, language)
    return found and (Fit.MISSPELT_WHOLE if found is Fit.WHOLE else Fit.MISSPELT_PART)
