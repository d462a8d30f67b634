"""J1: reducing a text to what matters about it."""

import re
import unicodedata
from functools import lru_cache

from breame.spelling import get_american_spelling

from parlour.engine.judging.lexicon import word_set
from parlour.engine.judging.numerals import with_digits

# With the other small words that come before an answer: "to run", "some rice", "my aunt".
ARTICLES = word_set("""
    a an the to some my our your der die das den dem ein eine einen le la les un une du des el los
    las una unos unas il lo gli i uno o os as um uma de het een en et ett ο η το οι τα ένα ένας μια
""")
# One letter and a hyphen is part of a word (O-ring). French, Italian and Arabic attach theirs.
_ARTICLE = re.compile(
    rf"\W*(?:(?:de\s+(?=l))?(?:(?:{'|'.join(sorted(ARTICLES))})(?:\s|(?<=\w\w)[-_])|(?:l|un)['’ʼ`´])"
    r"|ال(?=\w\w))(?=\W*\w)"
)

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


def spellings(text: str) -> list[str]:
    """The text, and as a keyboard without ä types it. Not the reverse: a poet is no pot."""
    if text.isascii():
        return [text]
    spelt_out = literal(text).translate(_TWO_LETTERS)
    return [text] if spelt_out == literal(text) else [text, spelt_out]


def phrasings(text: str) -> list[list[str]]:
    """The text's words as typed, then without an article, then in standard spelling."""
    text = text.replace("&", " and ")
    typed = words_of(text) or [literal(text).replace("\ufe0f", "")]
    article = _ARTICLE.match(plain := literal(text))
    bare = (article and words_of(plain[article.end() :])) or typed
    standard = [get_american_spelling(word) for word in with_digits(bare) if word != "and"]
    return [typed, bare, standard or bare]


def keys_of(text: str) -> tuple[str, ...]:
    """Two texts that share a key are the same answer. The first key is the closest to the text."""
    if text.isascii() and text.isalpha():
        word = text.lower()
        standard = with_digits([get_american_spelling(word)])[0]
        return (word,) if standard == word else (word, standard)
    phrases = (words for spelt in spellings(text) for words in phrasings(spelt))
    return tuple(dict.fromkeys(map("".join, phrases)))


cached_keys_of = lru_cache(maxsize=4096)(keys_of)
