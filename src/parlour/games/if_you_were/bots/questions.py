"""The questions to which the bots have answers, however they are worded."""

import re
from functools import cache
from random import Random
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from parlour.decks import packs
from parlour.decks.answers import KNOWLEDGE, written_answers
from parlour.games.if_you_were.bots import rewording
from parlour.games.if_you_were.bots.names import bots_language, known_people
from parlour.games.if_you_were.bots.words import words
from parlour.languages import ENGLISH
from parlour.languages.cards import rows, wordings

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

    def subject(self, language: str = ENGLISH) -> str:
        """Such as "a kind of weather"."""
        if self.text in wordings(language, "questions"):
            return rewording.subject_in(self.text, language)
        return self.text.removeprefix("If you were ").partition(",")[0]


@cache
def known_questions(language: str = ENGLISH) -> tuple[Question, ...]:
    """Those that have an answer in the language from everybody whom the bots know in it."""
    if (language := bots_language(language)) != ENGLISH:
        written = [written_answers(name, language) for name in known_people(language)]
        return tuple(q for q in known_questions() if all(q.key in each for each in written))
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


@cache
def _ids_in(language: str) -> dict[rewording.Subject, str]:
    """A language's questions, and the known ones by their other names: "coche" for "auto"."""
    others = {
        subject: question.text
        for question in known_questions()
        for english in (_asked_for(question.text), *question.other_subjects)
        for name in rewording.names_for(english, language)
        for subject in rewording.subjects(name, language)
    }
    return others | rewording.by_subject(language)


def in_english(text: str, language: str) -> str:
    """The id of the built-in question that a text means, or else the text."""
    if not wordings(language, "questions"):
        return text
    ids = map(_ids_in(language).get, rewording.subjects(text, language))
    return next(filter(None, ids), text)


def recognise(text: str, language: str = ENGLISH) -> Question | None:
    """None for a narrower kind too: few of the bots' cars are racing cars."""
    text = in_english(text, language)
    asked = _asked_for(text)
    slips = int(len(asked) >= SHORTEST_MISSPELT)
    found = process.extractOne(asked, _by_subject().keys(), scorer=OSA.distance, score_cutoff=slips)
    return _by_subject()[found[0]] if found else None


@cache
def _topics() -> dict[str, str]:
    cards = packs.deck("questions", packs.choose([packs.ALL]))
    return {_asked_for(card.text): card.category for card in cards}


def _head(text: str, language: str) -> Question | None:
    """The known question of which this one is a narrower kind."""
    if wordings(language, "questions"):
        alone = (recognise(word, language) for word in rewording.telling_words(text, language))
        if broader := next(filter(None, alone), None):
            return broader
    return _by_subject().get(_asked_for(in_english(text, language)).rpartition(" ")[2])


def nearest_first(text: str, asked_in: str = ENGLISH, language: str = ENGLISH) -> list[Question]:
    """Every question known in a language, the nearest first. No card has a say in this (T1)."""
    english, known = in_english(text, asked_in), known_questions(language)
    asked, same = _asked_for(english), recognise(english)
    topic, head = _topics().get(asked), _head(text, asked_in)
    shuffled = Random(ascii(asked)).sample(known, len(known))
    topics = _known_topics()
    return sorted(shuffled, key=lambda q: (q != same, q != head, topics[q.key] != topic))


@cache
def _known_topics() -> dict[str, str]:
    return {question.key: _topics()[_asked_for(question.text)] for question in known_questions()}
