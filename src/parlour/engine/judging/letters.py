"""J1: a text's letters, without what makes no difference to them."""

import re
import unicodedata

# Accents of Latin, Greek and Cyrillic; Hebrew points; Arabic vowels and stretching; emoji styles.
_ACCENTS = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
    "\u0640\u064b-\u065f\u0670\ufe00-\ufe0f]"
)
# These look like accented letters, but are letters in their own right.
_OWN_LETTERS = re.compile("([йїўѓќ])")
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h"}
    | dict.fromkeys("'’‘ʼʻ`", "")
    | {chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}
    # One letter as two keyboards type it: Arabic, Persian and Urdu; Cyrillic and Latin; Hebrew;
    # Malayalam and Bengali.
    | dict(zip("کیىےةہھۀەٱіәךםןףץ", "كيييهههههاiəכמנפצ", strict=True))
    | {"װ": "וו", "ױ": "וי", "ײ": "יי", "ৎ": "ত্"}
    | {whole: f"{letter}്" for whole, letter in zip("ൺൻർൽൾൿ", "ണനരലളക", strict=True)}
)
_TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_ASCII_WORD = re.compile(r"[a-z]+|[0-9]+(?:(?:st|nd|rd|th)\b)?|(?<=[a-z])(?:\+\+|#)(?![a-z])")


def literal(text: str) -> str:
    """The text as typed, but for letter case and outer spaces."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def unaccented(text: str) -> str:
    pieces = _OWN_LETTERS.split(unicodedata.normalize("NFKC", text.replace("´", "")).casefold())
    pieces[::2] = [_ACCENTS.sub("", unicodedata.normalize("NFD", piece)) for piece in pieces[::2]]
    return unicodedata.normalize("NFC", "".join(pieces)).translate(_PLAIN_LETTERS)


def _letter_or_gap(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Cf":
        return ""
    return character if category[0] in "LMN" or character in "+#" else " "


def words_of(text: str) -> list[str]:
    """The words of a text, without letter case, accents or punctuation."""
    if not text.isascii():
        text = "".join(map(_letter_or_gap, unaccented(text)))
        if not text.isascii():
            return text.replace("+", " ").replace("#", " ").split()
    return _ASCII_WORD.findall(text.lower().replace("'", ""))


def spellings(text: str) -> list[str]:
    """The text, and as a keyboard without ä types it. Not the reverse: a poet is no pot."""
    if text.isascii():
        return [text]
    spelt_out = literal(text).translate(_TWO_LETTERS)
    return [text] if spelt_out == literal(text) else [text, spelt_out]


def accents_optional(pattern: str) -> str:
    """A regular expression that also fits what is typed without accents."""

    def either(letter: re.Match[str]) -> str:
        return f"(?:{'|'.join([letter[0], *folded_set(letter[0])])})"

    return re.sub(r"[^\W\x00-\x7f]", either, pattern)


def folded(text: str) -> str:
    """The text's letters and digits, run together."""
    return "".join(words_of(text))


def folded_set(words: str) -> frozenset[str]:
    """Each word of a list, in every spelling."""
    return frozenset(word for spelt in spellings(words) for word in words_of(spelt))
