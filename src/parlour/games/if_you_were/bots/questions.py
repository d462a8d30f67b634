"""The questions to which the bots have answers, however they are worded."""

import re
from functools import cache
from random import Random
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from parlour.decks import packs
from parlour.games.if_you_were.bots.names import KNOWLEDGE
from parlour.games.if_you_were.bots.words import words
from parlour.languages.cards import rows

# In a shorter word one slip often makes another: weather, feather; dessert, desert.
SHORTEST_MISSPELT = 8

_FILLERS = r"(?:(?:an?|the|any|famous|(?:kind|type|sort|style|brand|make|breed|piece|item) of) )*"
_SUBJECT = r"(?P<subject>[\w'’-]+(?: [\w'’-]+){0,7}?)"
_WORDINGS = tuple(
    re.compile(wording, re.IGNORECASE)
    for wording in (
        rf"\b(?:if (?:you|u|i) (?:were|was|are|could be|had to be)|imagine you (?:were|are)) "
        rf"{_FILLERS}{_SUBJECT}(?: ?[,?!.:;…–—]| -| (?:which|what|who|then)\b|$)",
        rf"\b(?:what|which) {_FILLERS}{_SUBJECT} (?:would you be|are you)\b",
        rf"^{_FILLERS}{_SUBJECT}[?!.…]*$",
    )
)


class Question(NamedTuple):
    key: str
    text: str
    other_subjects: tuple[str, ...]

    @property
    def subject(self) -> str:
        """Such as "a kind of weather"."""
        return self.text.removeprefix("If you were ").partition(",")[0]


@cache
def known_questions() -> tuple[Question, ...]:
    listed = rows(KNOWLEDGE / "answers" / "questions.tsv")
    return tuple(
        Question(row["key"], row["text"], tuple(filter(None, row["also"].split("|"))))
        for row in listed
    )


def _asked_for(question: str) -> str:
    tidy = " ".join(question.split())
    subject = next((found["subject"] for w in _WORDINGS if (found := w.search(tidy))), "")
    # Stems would confuse "music" with "musical".
    return " ".join(re.sub(r"(?<=ch)es$|s$", "", word) for word in words(subject))


@cache
def _by_subject() -> dict[str, Question]:
    return {
        _asked_for(subject): question
        for question in known_questions()
        for subject in (question.text, *question.other_subjects)
    }


def recognise(text: str) -> Question | None:
    """None for a narrower kind too: few of the bots' cars are racing cars."""
    asked = _asked_for(text)
    slips = int(len(asked) >= SHORTEST_MISSPELT)
    found = process.extractOne(asked, _by_subject().keys(), scorer=OSA.distance, score_cutoff=slips)
    return _by_subject()[found[0]] if found else None


@cache
def _topics() -> dict[str, str]:
    cards = packs.deck("questions", packs.choose([packs.ALL]))
    return {_asked_for(card.text): card.category for card in cards}


def nearest_first(text: str) -> list[Question]:
    """Every known question, those nearest to the text first. No card has a say in this (T1)."""
    asked, same = _asked_for(text), recognise(text)
    topic, head = _topics().get(asked), _by_subject().get(asked.rpartition(" ")[2])
    shuffled = Random(ascii(asked)).sample(known_questions(), len(known_questions()))
    topics = _known_topics()
    return sorted(shuffled, key=lambda q: (q != same, q != head, topics[q.key] != topic))


@cache
def _known_topics() -> dict[str, str]:
    return {question.key: _topics()[_asked_for(question.text)] for question in known_questions()}
