"""J1: II, two, 2nd and "the Second" are all 2."""

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")

_TENS_VALUES = {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
_ROMAN = {"x" * (n // 10) + _ROMAN_UNITS[n % 10]: n for n in range(1, 40)}
_ANYWHERE = (
    {word: n for n, word in enumerate(_SMALL.split())}
    | _TENS_VALUES
    | {"hundred": 100, "thousand": 1000}
    | {numeral: n for numeral, n in _ROMAN.items() if len(numeral) > 1}
)
# Alone, "second" and "X" are not numbers.
_IN_A_PHRASE = _ANYWHERE | _ROMAN | {word: n for n, word in enumerate(_ORDINALS.split(), start=1)}


def with_digits(words: list[str]) -> list[str]:
    values = _IN_A_PHRASE if len(words) > 1 else _ANYWHERE
    result: list[str] = []
    previous = ""
    for word in words:
        value = values.get(word)
        if value is None and word[:-2].isdecimal() and word.endswith(("st", "nd", "rd", "th")):
            value = int(word[:-2])
        if value is None:
            result.append(word)
        elif previous in _TENS_VALUES and value < 10:
            result[-1] = str(_TENS_VALUES[previous] + value)
        elif previous == "the":
            result[-1] = str(value)
        else:
            result.append(str(value))
        previous = word
    return result
