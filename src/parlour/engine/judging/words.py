"""J1, J2: judging a guess at a word."""

import re
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from parlour.engine.cards import Card
from parlour.engine.judging.chatter import readings
from parlour.engine.judging.folding import cached_keys_of, literal, phrasings, spellings
from parlour.engine.judging.forms import NOUNS_IN_ING, UNLIKE_FORMS, base_phrases, singulars
from parlour.engine.judging.lexicon import real_words
from parlour.engine.judging.notes import plain_texts
from parlour.engine.judging.roster import Roster
from parlour.engine.judging.typos import is_near, is_slip
from parlour.engine.judging.verdicts import Verdict

_LIST = re.compile(r"\w\s*(?:[,;/|、]|\sor\s)\s*\w", re.IGNORECASE)
# Any form of a word begins as it does, and is within so many edits: "swimming", "taught".
_LONGEST_ENDING = 4
_SMALL_CARD = 200  # characters


class _Answer(NamedTuple):
    """Every way to write a card, worked out once."""

    literals: frozenset[str]
    keys: frozenset[str]
    forms: dict[str, list[str]]  # the words of each key, and of its base forms


def _work_out(card: Card) -> _Answer:
    texts = (card.text, *card.aliases)
    plain = [answer for text in texts for answer in plain_texts(text)]
    written = {spelt for text in (*texts, *plain) for spelt in spellings(text)}
    phrases = {"".join(words): words for text in sorted(written) for words in phrasings(text)}
    bases = {"".join(base): base for words in phrases.values() for base in base_phrases(words)}
    bases |= {past: [past] for verb, past in UNLIKE_FORMS.items() if verb in bases | phrases}
    return _Answer(frozenset(map(literal, (*texts, *plain))), frozenset(phrases), bases | phrases)


# Few large cards are kept, since one with fifty long aliases can take a megabyte.
_of_small_card = lru_cache(maxsize=2048)(_work_out)
_of_large_card = lru_cache(maxsize=16)(_work_out)


def _answer(card: Card) -> _Answer:
    small = len(card.text) + len("".join(card.aliases)) + len(card.note) <= _SMALL_CARD
    return _of_small_card(card) if small else _of_large_card(card)


def judge_word(guess: str, secret: Card, roster: Roster, *, exact: bool = False) -> Verdict:
    """Judge a guess in Kind Of (J1, J2). With `exact`, a misspelling is only close."""
    answer, texts = _answer(secret), readings(guess)
    verdict = None
    for text in texts:
        if not _resembles(text, answer):
            continue
        # In a deck that holds "It's a Sin", that is no guess at "sin".
        if any(_is_in_deck(longer, roster) for longer in texts[: texts.index(text)]):
            break
        found = _judge_form(text, secret, roster) or _judge_spelling(text, answer, roster, exact)
        if found is Verdict.RIGHT:
            return found
        verdict = found or verdict
    return verdict or Verdict.WRONG


def _resembles(guess: str, answer: _Answer) -> bool:
    """A quick test, which nearly every wrong guess fails."""
    for key in cached_keys_of(guess):
        for meant in answer.forms:
            edits = OSA.distance(key, meant)
            if edits <= _LONGEST_ENDING and (key[:1] == meant[:1] or is_near(key, meant)):
                return True
    return False


def _is_in_deck(guess: str, roster: Roster) -> bool:
    return any(map(roster.keys.find, cached_keys_of(guess)))


def _base_keys(guess: str) -> set[str]:
    phrases = [words for spelt in spellings(guess) for words in phrasings(spelt)]
    if "".join(phrases[-1]).removesuffix("s") in NOUNS_IN_ING:
        return {"".join(phrases[-1]).removesuffix("s")}
    return {"".join(base) for words in phrases for base in base_phrases(words)}


def _judge_form(guess: str, secret: Card, roster: Roster) -> Verdict | None:
    """The verdict on a guess that is the secret in some form."""
    answer, keys, bases = _answer(secret), set(cached_keys_of(guess)), _base_keys(guess)
    if answer.forms.keys().isdisjoint(keys | bases):
        return None
    if literal(guess) in answer.literals or roster.card_named(secret.text) is None:
        return Verdict.RIGHT
    # A deck that holds both "box" and "boxing" means two things by them: the nearer card wins.
    if roster.literals.find(literal(guess)):
        return Verdict.CLOSE
    for nearest in (keys, {one for key in keys for one in singulars(key)}, bases):
        if not answer.keys.isdisjoint(nearest):
            break
        if any(map(roster.keys.find, nearest)):
            return Verdict.CLOSE
    return Verdict.RIGHT


def _judge_spelling(guess: str, answer: _Answer, roster: Roster, exact: bool) -> Verdict | None:
    """The verdict on a guess that is within a slip of the secret."""
    keys = cached_keys_of(guess)
    if _LIST.search(guess) or not any(is_near(k, meant) for k in keys for meant in answer.forms):
        return None
    _, words, standard = phrasings(guess)
    in_deck = any(map(roster.keys.find, {*keys, *_base_keys(guess)}))
    if exact or in_deck or real_words().issuperset(words):
        return Verdict.CLOSE
    numbers = _numbers(standard)
    slip = any(
        _is_misspelt_phrase(words, phrase) and (not numbers or numbers == _numbers(phrase))
        for phrase in answer.forms.values()
    )
    return Verdict.RIGHT if slip else Verdict.CLOSE


def _numbers(words: list[str]) -> list[str]:
    return [word for word in phrasings(" ".join(words))[-1] if word.isdecimal()]


def _is_misspelt_phrase(typed: list[str], meant: list[str]) -> bool:
    whole = "".join(typed), "".join(meant)
    if len(typed) != len(meant):
        return is_slip(*whole)
    return is_near(*whole) and all(
        word == other or is_slip(word, other) for word, other in zip(typed, meant, strict=True)
    )
