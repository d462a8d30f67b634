"""J1: reducing a text to what matters about it."""

import re
import unicodedata
from functools import lru_cache

from parlour.engine.judging.lexicon import american_spellings, word_set
from parlour.engine.judging.numerals import with_digits

ARTICLES = word_set("a an the der die das ein eine le la les un une el los las una il")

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
)
_ASCII_WORD = re.compile(r"[a-z]+|[0-9]+(?:(?:st|nd|rd|th)\b)?|(?<=[a-z])(?:\+\+|#)(?![a-z])")


def literal(text: str) -> str:
    """The text as typed, but for letter case and outer spaces."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def _unaccented(text: str) -> str:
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
        text = "".join(map(_letter_or_gap, _unaccented(text)))
        if not text.isascii():
            return text.replace("+", " ").replace("#", " ").split()
    return _ASCII_WORD.findall(text.lower().replace("'", ""))


def without_article(words: list[str]) -> list[str]:
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words


def phrasings(text: str) -> list[list[str]]:
    """The text's words as typed, then without an article, then in standard spelling."""
    typed = words_of(text.replace("&", " and ")) or [literal(text).replace("\ufe0f", "")]
    bare = without_article(typed)
    american = american_spellings()
    standard = [american.get(word, word) for word in with_digits(bare) if word != "and"]
    return [typed, bare, standard or bare]


def keys_of(text: str) -> tuple[str, ...]:
    """Two texts that share a key are the same answer. The first key is the closest to the text."""
    if text.isascii() and text.isalpha():
        word = text.lower()
        standard = american_spellings().get(word) or with_digits([word])[0]
        return (word,) if standard == word else (word, standard)
    return tuple(dict.fromkeys(map("".join, phrasings(text))))


cached_keys_of = lru_cache(maxsize=8192)(keys_of)
