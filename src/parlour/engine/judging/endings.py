"""J1: the forms of a word in languages other than English, by their endings and a dictionary.

A dictionary alone will not do. It gives a form one headword, so "velas" is only ever a verb, and
it files some nouns under others: "vaca" under "vaco".
"""

from collections.abc import Iterator
from functools import cache

from parlour.engine.judging.dictionaries import dictionary
from parlour.engine.judging.letters import folded, folded_set, spellings
from parlour.engine.judging.usage import Endings, Forms, usage_of

# The categories of card that come in two sexes, and those that may be a verb.
_LIVING = frozenset({"animal", "job", "person"})
_DOINGS = frozenset({"activity", ""})
_SHORTEST_ROOT = 2


def _changed(word: str, endings: Endings) -> Iterator[str]:
    """The word with each new ending that fits it."""
    for old, new in endings.items():
        if word.endswith(old):
            yield from (word.removesuffix(old) + ending for ending in new.split())


def plurals(word: str, language: str) -> list[str]:
    """Its regular plurals. The longest ending that fits decides."""
    endings = usage_of(language).forms.plurals
    old = max(filter(word.endswith, endings), key=len, default=None)
    if old is None or len(word) < _SHORTEST_ROOT:
        return []
    return list(_changed(word, {old: endings[old]}))


def singulars(word: str, language: str) -> set[str]:
    """The words of which this would be the regular plural."""
    endings = usage_of(language).forms.plurals
    pairs = ((old, new) for old, several in endings.items() for new in several.split())
    found = {word.removesuffix(new) + old for old, new in pairs if word.endswith(new)}
    return {one for one in found if word in plurals(one, language)} - {word}


@cache
def _own_words(language: str) -> frozenset[str]:
    return folded_set(usage_of(language).forms.own_words)


def _is_among(word: str, forms: list[str]) -> bool:
    return any(folded(word) == folded(spelt) for form in forms for spelt in spellings(form))


def _is_filed_under(word: str, headword: str, language: str) -> bool:
    """As far as the dictionary knows."""
    lemmas = dictionary(language).lemmas(word)
    return not lemmas or folded(headword) in lemmas


def _is_inflection(form: str, word: str, endings: Endings, language: str) -> bool:
    return _is_among(form, list(_changed(word, endings))) and _is_filed_under(form, word, language)


def _is_singular(typed: str, meant: str, language: str) -> bool:
    """The card may be the plural itself, unless it is a headword: "ours" is not several "our"."""
    lemmas, others = dictionary(language).lemmas(meant), usage_of(language).forms.other_plurals
    if folded(meant) in _own_words(language) or lemmas == {folded(meant)}:
        return False
    if _is_among(meant, plurals(typed, language)):
        # An ending that only replaces another proves little: "sole" is not several "sola".
        return len(meant) > len(typed) or _is_filed_under(meant, typed, language)
    return bool(lemmas) and _is_inflection(meant, typed, others, language)


def _is_same_verb(typed: str, meant: str, language: str) -> bool:
    """Only a long form on a card is surely a verb: "nadando" is, but "casa" is not."""
    verbs = usage_of(language).forms.verbs
    return _is_inflection(typed, meant, verbs, language) or (
        len(meant) > len(typed) and _is_inflection(meant, typed, verbs, language)
    )


def _is_derived(typed: str, meant: str, category: str, language: str) -> bool:
    """A feminine or a diminutive. Of things, these are often other things: puerta, mosquito."""
    forms = usage_of(language).forms
    living = category in _LIVING
    feminines = list(_changed(meant, forms.feminines)) if living else []
    small = [one for word in (meant, *feminines) for one in _changed(word, forms.diminutives)]
    return any(
        _is_among(typed, [form, *plurals(form, language)])
        and folded(form) not in _own_words(language)
        and (living or _is_filed_under(form, meant, language))
        for form in (*feminines, *small)
    )


def is_form(typed: str, meant: str, category: str, language: str) -> bool:
    """Whether the one is the other in another number, gender, size or tense."""
    if _is_among(typed, [meant]):
        return True
    forms, lemmas = usage_of(language).forms, dictionary(language).lemmas
    if forms == Forms():
        return not (lemmas(typed) | {folded(typed)}).isdisjoint(lemmas(meant) | {folded(meant)})
    typed = dictionary(language).respelt(typed)
    return folded(typed) not in _own_words(language) and (
        _is_among(typed, plurals(meant, language))
        or _is_inflection(typed, meant, forms.other_plurals, language)
        or _is_singular(typed, meant, language)
        or (category in _DOINGS and _is_same_verb(typed, meant, language))
        or _is_derived(typed, meant, category, language)
    )


def is_same_phrase(typed: list[str], meant: list[str], category: str, language: str) -> bool:
    """Word for word ("osos polares"), or else run together ("Zahn Bürsten")."""
    if len(typed) != len(meant):
        typed, meant = ["".join(typed)], ["".join(meant)]
    return all(is_form(*pair, category, language) for pair in zip(typed, meant, strict=True))


def is_word(word: str, language: str) -> bool:
    """Whether it is a word that the dictionary lists, or the regular plural of one."""
    return any(one in dictionary(language) for one in (word, *singulars(word, language)))
