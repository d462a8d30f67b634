"""J1: II, two, 2nd and "the Second" are all 2."""

from functools import cache
from typing import NamedTuple

from parlour.engine.judging.letters import folded_set
from parlour.engine.judging.usage import usage_of
from parlour.languages import ENGLISH

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (n // 10) + _ROMAN_UNITS[n % 10]: n for n in range(1, 40)}


class _Values(NamedTuple):
    tens: dict[str, int]
    anywhere: dict[str, int]
    in_a_phrase: dict[str, int]


def _counted(words: str, first: int, step: int = 1) -> dict[str, int]:
    numbered = enumerate(words.split())
    return {word: first + step * n for n, forms in numbered for word in folded_set(forms)}


@cache
def _values(language: str) -> _Values:
    numbers = usage_of(language).numbers
    tens = _counted(numbers.tens, 20, 10)
    anywhere = _counted(numbers.cardinals, 0) | tens | _counted(numbers.thousand, 1000)
    anywhere |= {numeral: n for numeral, n in _ROMAN.items() if len(numeral) > 1}
    # Alone, "second" and "X" are not numbers.
    return _Values(tens, anywhere, anywhere | _ROMAN | _counted(numbers.ordinals, 1))


def with_digits(words: list[str], language: str = ENGLISH) -> list[str]:
    tens, anywhere, in_a_phrase = _values(language)
    values = in_a_phrase if len(words) > 1 else anywhere
    result: list[str] = []
    previous = ""
    for word in words:
        value = values.get(word)
        if value is None and word[:-2].isdecimal() and word.endswith(("st", "nd", "rd", "th")):
            value = int(word[:-2])
        if value is None:
            result.append(word)
        elif previous in tens and value < 10:
            result[-1] = str(tens[previous] + value)
        elif previous == "the":
            result[-1] = str(value)
        else:
            result.append(str(value))
        previous = word
    return result
