"""J1: the words around a guess, such as "Is it ...?" and "... from Titanic"."""

import re
from functools import cache
from typing import NamedTuple

from parlour.engine.judging.letters import accents_optional
from parlour.engine.judging.usage import with_english
from parlour.languages import ENGLISH

_MOST_LAYERS = 6
_PART = re.compile(r"\{([a-z]+)\}")


class _Patterns(NamedTuple):
    before: re.Pattern[str]
    after: re.Pattern[str]
    aside: re.Pattern[str]


def _any(kind: str, language: str) -> str:
    """One key of `around`, the language's own before English."""
    choices = []
    for usage in reversed(with_english(language)):
        pattern = getattr(usage.around, kind)
        for name in set(_PART.findall(pattern)):
            pattern = pattern.replace(f"{{{name}}}", f"(?:{usage.around.parts[name]})")
        choices.append(pattern)
    return accents_optional("|".join(filter(None, choices)).replace("\n", ""))


@cache
def _patterns(language: str) -> _Patterns:
    openings, interjections = _any("openings", language), _any("interjections", language)
    # Interjections also begin answers ("well water"), so they need a comma or an opening next.
    before = (
        rf"\W*(?:(?:{openings})(?:[\s,.:!?¿¡…]+|(?<='))"
        rf"|(?:(?:{interjections})(?:[,.:!…]+\s*|\s(?=(?:{openings}|{interjections})\W)))+)"
    )
    after = (
        rf"(?:(?<![\s,.?!…(])[\s,.?!…(]+[¿¡]?(?:{_any('closings', language)})"
        rf"|[,.?!…]\s*[¿¡]?(?:{_any('tags', language)})"
        rf"|\s(?:{_any('pleas', language)}))\W*$"
    )
    # Where somebody is from, or a remark in brackets; but not a second guess.
    aside = (
        rf"(?<=\S)(?:,?\s(?:{_any('asides', language)})\s|\s?\()"
        rf"(?!.*(?:\b(?:{_any('second_guesses', language)})\b|[,;/|]|\?\s*\w))[^()]+\)?\W*$"
    )
    return _Patterns(*(re.compile(pattern, re.IGNORECASE) for pattern in (before, after, aside)))


def readings(guess: str, language: str = ENGLISH) -> list[str]:
    """The guess as typed, then with ever less around it: a card may itself be "It's a Sin"."""
    found = [guess]
    if guess.isalpha():
        return found
    before, after, aside = _patterns(language)
    text = " ".join(guess.replace("’", "'").split())
    heads = [text]
    while len(heads) < _MOST_LAYERS and (end := after.search(text) or aside.search(text)):
        heads.append(text := text[: end.start()])
    start = 0
    for _ in range(_MOST_LAYERS):
        found += [head[start:] for head in heads if len(head) > start]
        opening = before.match(heads[0], start)
        if not opening:
            break
        start = opening.end()
    return [guess, *found[2:]]
