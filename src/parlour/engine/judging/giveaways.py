"""P13: whether an answer gives the name away."""

import re
from typing import Literal

from parlour.engine.cards import Card
from parlour.engine.judging.bearers import own_names
from parlour.engine.judging.folding import phrasings, without_article, words_of
from parlour.engine.judging.names import all_words, is_telling
from parlour.engine.judging.numerals import with_digits

_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
# Thai, Lao, Burmese, Khmer, kana, Han and Hangul: no space need follow a name.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]")
_BETWEEN_SCRIPTS = re.compile(
    r"(?<=[a-zA-Z])(?=[\u0e00-\ud7af])(?![\u1e00-\u2fff])|(?<=[\u3040-\ud7af])(?=[a-zA-Z])"
)


def _holds(words: list[str], key: str) -> bool:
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


def name_in(answer: str, secret: Card) -> Literal["full", "part"] | None:
    """How much of the secret's name the answer holds."""
    answer = _BETWEEN_SCRIPTS.sub(" ", answer)
    readings = [*phrasings(answer), *phrasings(_POSSESSIVE.sub("", answer))]

    def said(word: str) -> bool:
        return any(_holds(words, word) for words in readings)

    if any(said("".join(words)) for words in phrasings(secret.text)):
        return "full"
    # A one-word alias may be an everyday word ("The Rock"), so it earns only a warning.
    aliases = [without_article(words_of(alias)) for alias in secret.aliases]
    if any(said("".join(with_digits(words))) for words in aliases if len(words) > 1):
        return "full"
    parts = [words[0] for words in aliases if len(words) == 1]
    for name, divisible in own_names(secret):
        words = all_words(name)
        if len(words) > 1 and said("".join(words)):
            return "full"
        if len(name) > 1 and all(said("".join(member.words)) for member in name):
            return "full"
        if divisible:
            parts += words
    return "part" if any(map(said, filter(is_telling, parts))) else None
