"""Which cards the bots can play in each language. Importing this loads none of their knowledge."""

from collections.abc import Container
from functools import cache

from parlour.engine.description import Repertoire


def _person(text: str, language: str) -> str | None:
    from parlour.games.if_you_were.bots.names import known_as

    return known_as(text, language)


def _people(language: str) -> Container[str]:
    from parlour.games.if_you_were.bots.names import known_people

    return known_people(language)


def _question(text: str, language: str) -> str | None:
    from parlour.games.if_you_were.bots.questions import recognise

    return question.text if (question := recognise(text, language)) else None


@cache
def _questions(language: str) -> Container[str]:
    from parlour.games.if_you_were.bots.questions import known_questions

    return frozenset(question.text for question in known_questions(language))


PEOPLE = Repertoire(_person, _people)
QUESTIONS = Repertoire(_question, _questions)
