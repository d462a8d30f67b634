"""Which kind of thing a question asks for, however it is worded."""

import re
from functools import cache

from parlour.games.if_you_were.bots.knowledge import Kind, kinds
from parlour.games.if_you_were.bots.words import Phrase, phrases, words

_FILLERS = r"(?:(?:kind|type|sort|style|brand|make) of |famous |any )*"
_SUBJECT = r"(?P<subject>[\w'’-]+(?: [\w'’-]+){0,7}?)"
_WORDINGS = (
    re.compile(
        rf"\bif you (?:were|was|could be|had to be) (?:an? |the )?{_FILLERS}{_SUBJECT}"
        r"(?: ?[,?.:…]| which\b| what\b| who\b|$)",
        re.IGNORECASE,
    ),
    re.compile(rf"\b(?:what|which) {_FILLERS}{_SUBJECT} (?:would you be|are you)\b", re.IGNORECASE),
)


def subject(question: str) -> str | None:
    """The question's own words for what it asks for, with no article."""
    tidy = " ".join(question.split())
    matches = (wording.search(tidy) for wording in _WORDINGS)
    return next((match["subject"] for match in matches if match), None)


def _singular(text: str) -> Phrase:
    # Stems would confuse "music" with "musical".
    return tuple(word.removesuffix("s") for word in words(text))


@cache
def _by_name() -> dict[Phrase, Kind]:
    others = {_singular(name): kind for kind in kinds() for name in kind.other_names}
    return others | {_singular(kind.name): kind for kind in kinds()}


def asked_kind(question: str) -> Kind | None:
    """None for a narrower kind too: most of the cars that the bots know are not racing cars."""
    if asked := subject(question):
        return _by_name().get(_singular(asked))
    mentioned = (_by_name().get(phrase) for phrase in phrases(_singular(question)))
    return next(filter(None, mentioned), None)


def knows_question(text: str) -> bool:
    return asked_kind(text) is not None
