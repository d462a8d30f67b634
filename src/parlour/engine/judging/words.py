"""J1, J2: judging a guess at a word."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from parlour.engine.cards import Card
from parlour.engine.judging import endings
from parlour.engine.judging.chatter import readings
from parlour.engine.judging.folding import bare_words, cached_keys_of, phrasings
from parlour.engine.judging.forms import NOUNS_IN_ING, UNLIKE_FORMS, base_phrases, singulars
from parlour.engine.judging.letters import folded, literal, spellings
from parlour.engine.judging.lexicon import real_words
from parlour.engine.judging.notes import plain_texts
from parlour.engine.judging.roster import Roster
from parlour.engine.judging.typos import is_near, is_slip
from parlour.engine.judging.usage import usage_of
from parlour.engine.judging.verdicts import Verdict
from parlour.languages import ENGLISH

# Any form of a word begins as it does, and is within so many edits: "swimming", "taught".
_LONGEST_ENDING = 4
_LONGEST_FOREIGN_ENDINGS = 7  # "Lehrerinnen", "ositos polares"
_SMALL_CARD = 200  # characters


class _Answer(NamedTuple):
    """Every way to write a card, worked out once."""

    literals: frozenset[str]
    keys: frozenset[str]
    forms: dict[str, list[str]]  # the words of each key, and of its base forms or plurals
    phrases: list[list[str]]  # in other languages than English, the words that take endings


def _work_out(card: Card, language: str) -> _Answer:
    texts = (card.text, *card.aliases)
    plain = [answer for text in texts for answer in plain_texts(text)]
    literals = frozenset(map(literal, (*texts, *plain)))
    written = sorted({spelt for text in (*texts, *plain) for spelt in spellings(text)})
    keyed = {"".join(words): words for text in written for words in phrasings(text, language)}
    if language == ENGLISH:
        bases = {"".join(base): base for words in keyed.values() for base in base_phrases(words)}
        bases |= {past: [past] for verb, past in UNLIKE_FORMS.items() if verb in bases | keyed}
        return _Answer(literals, frozenset(keyed), bases | keyed, [])
    phrases = [bare_words(text, language) for text in plain]
    alone = (words[0] for words in phrases if len(words) == 1)
    plurals = {folded(plural) for word in alone for plural in endings.plurals(word, language)}
    return _Answer(literals, frozenset(keyed), {key: [key] for key in plurals} | keyed, phrases)


# Few large cards are kept, since one with fifty long aliases can take a megabyte.
_of_small_card = lru_cache(maxsize=2048)(_work_out)
_of_large_card = lru_cache(maxsize=16)(_work_out)


def _answer(card: Card, language: str) -> _Answer:
    small = len(card.text) + len("".join(card.aliases)) + len(card.note) <= _SMALL_CARD
    return _of_small_card(card, language) if small else _of_large_card(card, language)


def judge_word(guess: str, secret: Card, roster: Roster, *, exact: bool = False) -> Verdict:
    """Judge a guess in Kind Of (J1, J2). With `exact`, a misspelling is only close."""
    language = roster.language
    answer, texts = _answer(secret, language), readings(guess, language)
    judge_form = _judge_english_form if language == ENGLISH else _judge_form
    verdict = None
    for text in texts:
        if not _resembles(text, answer, language):
            continue
        # In a deck that holds "It's a Sin", that is no guess at "sin".
        if any(_is_in_deck(longer, roster) for longer in texts[: texts.index(text)]):
            break
        found = judge_form(text, secret, roster) or _judge_spelling(text, answer, roster, exact)
        if found is Verdict.RIGHT:
            return found
        verdict = found or verdict
    return verdict or Verdict.WRONG


def _resembles(guess: str, answer: _Answer, language: str) -> bool:
    """A quick test, which nearly every wrong guess fails."""
    longest = _LONGEST_ENDING if language == ENGLISH else _LONGEST_FOREIGN_ENDINGS
    for key in cached_keys_of(guess, language):
        for meant in answer.forms:
            if (edits := OSA.distance(key, meant)) > longest:
                continue
            if edits > _LONGEST_ENDING:
                if key[:3] == meant[:3]:
                    return True
            elif key[:1] == meant[:1] or is_near(key, meant, language):
                return True
    return False


def _is_in_deck(guess: str, roster: Roster) -> bool:
    return any(map(roster.keys.find, cached_keys_of(guess, roster.language)))


def _base_keys(guess: str) -> set[str]:
    phrases = [words for spelt in spellings(guess) for words in phrasings(spelt)]
    if "".join(phrases[-1]).removesuffix("s") in NOUNS_IN_ING:
        return {"".join(phrases[-1]).removesuffix("s")}
    return {"".join(base) for words in phrases for base in base_phrases(words)}


def _judge_english_form(guess: str, secret: Card, roster: Roster) -> Verdict | None:
    """The verdict on a guess that is the secret in some form."""
    answer, bases = _answer(secret, ENGLISH), _base_keys(guess)
    keys = set(cached_keys_of(guess, ENGLISH))
    if answer.forms.keys().isdisjoint(keys | bases):
        return None
    return _nearer_card(
        guess, secret, roster, keys, {one for k in keys for one in singulars(k)}, bases
    )


def _judge_form(guess: str, secret: Card, roster: Roster) -> Verdict | None:
    """The same, in any other language."""
    language = roster.language
    answer, keys = _answer(secret, language), set(cached_keys_of(guess, language))
    words = bare_words(guess, language)
    if answer.keys.isdisjoint(keys) and not any(
        endings.is_same_phrase(words, phrase, secret.category, language)
        for phrase in answer.phrases
    ):
        return None
    ones = {folded(one) for one in endings.singulars("".join(words), language)}
    return _nearer_card(guess, secret, roster, keys, ones)


def _nearer_card(guess: str, secret: Card, roster: Roster, *ever_further: set[str]) -> Verdict:
    """A deck that holds both "box" and "boxing" means two things by them: the nearer card wins."""
    answer = _answer(secret, roster.language)
    if literal(guess) in answer.literals or roster.card_named(secret.text) is None:
        return Verdict.RIGHT
    if roster.literals.find(literal(guess)):
        return Verdict.CLOSE
    for keys in ever_further:
        if not answer.keys.isdisjoint(keys):
            break
        if any(map(roster.keys.find, keys)):
            return Verdict.CLOSE
    return Verdict.RIGHT


@cache
def _list(language: str) -> re.Pattern[str]:
    or_ = "|".join(usage_of(language).or_.split())
    return re.compile(rf"\w\s*(?:[,;/|、]|\s(?:{or_})\s)\s*\w", re.IGNORECASE)


def is_real(guess: str, language: str) -> bool:
    """Whether every word of it is one of the language's, and so no misspelling (J2)."""
    if language == ENGLISH:
        return real_words().issuperset(phrasings(guess)[1])
    words = bare_words(guess, language)
    return all(endings.is_word(word, language) for word in words)


def _judge_spelling(guess: str, answer: _Answer, roster: Roster, exact: bool) -> Verdict | None:
    """The verdict on a guess that is within a slip of the secret."""
    language = roster.language
    keys = cached_keys_of(guess, language)
    near = (is_near(key, meant, language) for key in keys for meant in answer.forms)
    if _list(language).search(guess) or not any(near):
        return None
    _, words, standard = phrasings(guess, language)
    bases = _base_keys(guess) if language == ENGLISH else ()
    if exact or any(map(roster.keys.find, {*keys, *bases})) or is_real(guess, language):
        return Verdict.CLOSE
    numbers = _numbers(standard, language)
    slip = any(
        _is_misspelt_phrase(words, phrase, language)
        and (not numbers or numbers == _numbers(phrase, language))
        for key, phrase in answer.forms.items()
        if language == ENGLISH or key in answer.keys
    )
    return Verdict.RIGHT if slip else Verdict.CLOSE


def _numbers(words: list[str], language: str) -> list[str]:
    return [word for word in phrasings(" ".join(words), language)[-1] if word.isdecimal()]


def _is_misspelt_phrase(typed: list[str], meant: list[str], language: str) -> bool:
    whole = "".join(typed), "".join(meant)
    if len(typed) != len(meant):
        return is_slip(*whole, language)
    return is_near(*whole, language) and all(
        word == other or is_slip(word, other, language)
        for word, other in zip(typed, meant, strict=True)
    )
