"""P13: whether an answer gives the name away."""

import re
from itertools import filterfalse
from typing import Literal

from msgspec.structs import replace

from parlour.engine.cards import Card
from parlour.engine.judging.bearers import names_at
from parlour.engine.judging.folding import phrasings, spellings, without_elisions
from parlour.engine.judging.names import all_words, is_telling, telling
from parlour.engine.judging.notes import is_role, plain_texts
from parlour.engine.judging.titles import formal
from parlour.languages import ENGLISH

_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
# Thai, Lao, Burmese, Khmer, kana, Han and Hangul: no space need follow a name.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]")
_BETWEEN_SCRIPTS = re.compile(
    r"(?<=[a-zA-Z])(?=[\u0e00-\ud7af])(?![\u1e00-\u2fff])|(?<=[\u3040-\ud7af])(?=[a-zA-Z])"
)


def _holds(words: tuple[str, ...], key: str) -> bool:
    """Whether some run of whole words spells the key."""
    if len(key) > 1 and _UNSPACED.search(key):
        return key in "".join(words)
    for start in range(len(words)):
        run = ""
        for word in words[start:]:
            run += word
            if run == key:
                return True
            if not key.startswith(run):
                break
    return False


def _wordings(text: str, language: str) -> list[list[str]]:
    """The text's words, in each way that J1 and J3 count as the same."""
    phrases = [words for spelt in spellings(text) for words in phrasings(spelt, language)]
    return phrases + [
        [formal(word, language) for word in words] for words in phrases if len(words) > 1
    ]


def name_in(answer: str, secret: Card, language: str = ENGLISH) -> Literal["full", "part"] | None:
    """How much of the secret's name the answer holds."""
    secret = replace(secret, aliases=tuple(filterfalse(is_role, secret.aliases)))
    answer = _BETWEEN_SCRIPTS.sub(" ", answer)
    texts = {answer, _POSSESSIVE.sub("", answer), without_elisions(answer, language)}
    readings = {tuple(words) for text in texts for words in _wordings(text, language)}

    def said(word: str) -> bool:
        return any(_holds(words, word) for words in readings)

    def said_whole(text: str) -> bool:
        return any(said("".join(words)) for words in _wordings(text, language))

    if any(map(said_whole, plain_texts(secret.text))):
        return "full"
    aliases = [plain for alias in secret.aliases for plain in plain_texts(alias)]
    held = [phrasings(alias, language)[1] for alias in aliases if said_whole(alias)]
    # A one-word alias may be an everyday word ("The Rock"), so it earns only a warning.
    if any(len(words) > 1 for words in held):
        return "full"
    parts: list[str] = []
    for place in range(1 + len(secret.aliases)):
        for name, divisible in names_at(secret, place, language):
            words = all_words(name)
            if len(words) > 1 and all(said("".join(member.words)) for member in name):
                return "full"
            if divisible:
                parts += telling(words, language)
    is_hinted = any(is_telling(word, language) for (word,) in held) or any(map(said, parts))
    return "part" if is_hinted else None
