"""The judge's decisions."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from parlour.engine.cards import Card
from parlour.engine.judging.bearers import Bearers, Found
from parlour.engine.judging.chatter import readings
from parlour.engine.judging.folding import cached_keys_of, literal, phrasings, words_of
from parlour.engine.judging.lexicon import real_words
from parlour.engine.judging.names import Fit
from parlour.engine.judging.plurals import inflected_keys, other_numbers
from parlour.engine.judging.roster import Roster
from parlour.engine.judging.typos import MOST_EDITS, is_near, is_slip

_LIST = re.compile(r"\w\s*(?:[,;/|、]|\sor\s)\s*\w", re.IGNORECASE)


class Verdict(StrEnum):
    RIGHT = "right"
    CLOSE = "close"
    WRONG = "wrong"
    AMBIGUOUS = "ambiguous"


class _Answer(NamedTuple):
    """Every way to write a card, worked out once."""

    literals: frozenset[str]
    keys: frozenset[str]
    forms: frozenset[str]  # the keys, singular and plural
    phrases: tuple[list[str], ...]


@lru_cache(maxsize=4096)
def _answer(card: Card) -> _Answer:
    texts = (card.text, *card.aliases)
    phrases = {"".join(words): words for text in texts for words in phrasings(text)}
    return _Answer(
        literals=frozenset(map(literal, texts)),
        keys=frozenset(phrases),
        forms=frozenset(phrases).union(*map(inflected_keys, phrases.values())),
        phrases=tuple(phrases.values()),
    )


def judge_word(guess: str, secret: Card, roster: Roster, *, exact: bool = False) -> Verdict:
    """Judge a guess in Kind Of (J1, J2). With `exact`, a misspelling is only close."""
    answer = _answer(secret)
    keys = cached_keys_of(guess)
    if not answer.forms.isdisjoint(keys):
        return Verdict.CLOSE if _is_another_card(guess, secret, roster) else Verdict.RIGHT
    for key in keys:
        for meant in answer.keys:
            if OSA.distance(key, meant) <= MOST_EDITS and is_near(key, meant):
                verdict = _judge_near_miss(guess, answer, roster)
                return Verdict.CLOSE if exact and verdict is Verdict.RIGHT else verdict
    return Verdict.WRONG


def _is_another_card(guess: str, secret: Card, roster: Roster) -> bool:
    """A deck that holds both "glass" and "glasses" means two things by them."""
    answer = _answer(secret)
    if literal(guess) in answer.literals or roster.card_named(secret.text) is None:
        return False
    if roster.literals.find(literal(guess)):
        return True
    keys = cached_keys_of(guess)
    return answer.keys.isdisjoint(keys) and any(map(roster.keys.find, keys))


def _numbers(words: list[str]) -> list[str]:
    return [word for word in phrasings(" ".join(words))[-1] if word.isdecimal()]


def _judge_near_miss(guess: str, answer: _Answer, roster: Roster) -> Verdict:
    if _LIST.search(guess):
        return Verdict.WRONG
    _, words, standard = phrasings(guess)
    typed = "".join(words)
    in_deck = any(
        map(roster.keys.find, {*cached_keys_of(guess), *other_numbers(typed)} - answer.forms)
    )
    if in_deck or real_words().issuperset(words):
        return Verdict.CLOSE
    numbers = _numbers(standard)
    slip = any(
        _is_misspelt_phrase(words, phrase) and (not numbers or numbers == _numbers(phrase))
        for phrase in answer.phrases
    )
    return Verdict.RIGHT if slip else Verdict.CLOSE


def _is_misspelt_phrase(typed: list[str], meant: list[str]) -> bool:
    whole = "".join(typed), "".join(meant)
    if len(typed) != len(meant):
        return is_slip(*whole)
    return is_near(*whole) and all(
        word == other or is_slip(word, other) for word, other in zip(typed, meant, strict=True)
    )


@lru_cache(maxsize=64)
def _alone(card: Card) -> Bearers:
    return Roster([card]).bearers


def _named(guess: str, bearers: Bearers, exact: bool) -> Found | None:
    found = bearers.find(guess)
    return None if exact and found and found.fit >= Fit.MISSPELT_WHOLE else found


def judge_person(guess: str, secret: Card, roster: Roster, *, exact: bool = False) -> Verdict:
    """Judge a guess in If You Were (J1 to J3). With `exact`, a misspelling names nobody."""
    found = _named(guess, roster.bearers, exact)
    card = roster.card_named(secret.text)
    own = _named(guess, _alone(secret), exact) if card != secret else None
    # A secret from outside the deck must stay guessable by its full name.
    if own and card is None and own.fit <= Fit.EXACT:
        return Verdict.RIGHT
    if found and len(found.cards) > 1:
        return Verdict.AMBIGUOUS
    if found and card in found.cards:
        return Verdict.RIGHT
    return Verdict.RIGHT if own and (not found or own.fit <= found.fit) else Verdict.WRONG


def same_guess(a: str, b: str, roster: Roster, *, exact: bool = False) -> bool:
    """Whether two guesses name the same personality, whoever the secret is."""
    first, second = _named(a, roster.bearers, exact), _named(b, roster.bearers, exact)
    if first or second:
        # A guess that names a card is never a repeat of one that did not: it might be right.
        return bool(first and second and first.cards == second.cards)
    # On a Friend card, "Jackson" may be right although "Janet Jackson" was not.
    loosest = Fit.MISSPELT_PART if roster else Fit.EXACT
    fits = (_named(b, _alone(Card(a)), exact), _named(a, _alone(Card(b)), exact))
    return any(found and found.fit <= loosest for found in fits)


def is_very_name(guess: str, name: str) -> bool:
    """P10: the same name, but for case, accents, spacing, punctuation and the words around it."""

    def letters(text: str) -> str:
        return "".join(words_of(text)) or literal(text)

    return letters(name) in map(letters, readings(guess))
