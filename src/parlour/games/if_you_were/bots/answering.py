"""A personality's written answer to a question."""

import re
from collections.abc import Sequence
from functools import cache

from parlour.decks.answers import written_answers
from parlour.engine.cards import Card, in_language
from parlour.engine.guesses import built_in_name_in
from parlour.engine.judging import name_in
from parlour.engine.manners import is_rude
from parlour.games.if_you_were.bots.names import bots_language, known_cards
from parlour.games.if_you_were.bots.questions import (
    Question,
    known_questions,
    nearest_first,
    recognise,
)
from parlour.languages import ENGLISH, Sentence


def answer(
    name: str,
    card: Card,
    question: str,
    *,
    in_full: bool,
    said: Sequence[str] = (),
    language: str = ENGLISH,
    asked_in: str = ENGLISH,
) -> str | None:
    """An answer that any room would take, and if possible not among those `said` in this turn.

    `name` is the built-in name of the person on the `card`, which may be from somebody's own deck.
    Bots must know that person in the `language`.
    """
    language = bots_language(language)
    written, asked = written_answers(name, language), recognise(question, asked_in)
    heard = {without_excuse(text, language) for text in said}
    nearest = nearest_first(question, asked_in, language)
    # A large table may ask more questions than a language has answers.
    for known in sorted(nearest, key=lambda known: _is_among(written[known.key], heard)):
        parts = written[known.key]
        text = joined(parts if in_full else parts[:1])
        text = text if known == asked else _excused(known, text, language)
        if is_allowed(text, known_cards()[name], language, card):
            return text
    return None


def _is_among(parts: Sequence[str], heard: set[str]) -> bool:
    return bool(heard) and not heard.isdisjoint((parts[0], joined(parts)))


def joined(parts: Sequence[str]) -> str:
    thing, *more = parts
    stop = "" if thing.rstrip("\"”'’").endswith(("!", "?", "…", ".")) else "."
    return f"{thing}{stop} {more[0]}" if more else thing


def _excused(instead: Question, text: str, language: str) -> str:
    params = {"subject": instead.subject(language), "answer": text}
    return re.sub(r"\s", " ", Sentence("bot_says.instead", params).say(language))


@cache
def _excuses(language: str) -> tuple[str, ...]:
    return tuple(_excused(question, "", language) for question in known_questions(language))


def without_excuse(text: str, language: str = ENGLISH) -> str:
    """A bot's answer, without any words that say it is to another question."""
    return text.removeprefix(next(filter(text.startswith, _excuses(bots_language(language))), ""))


def is_allowed(text: str, card: Card, language: str = ENGLISH, dealt: Card | None = None) -> bool:
    """P13, for a built-in card and for any own card that was `dealt` as that person."""
    if dealt is not None and dealt != card and name_in(text, dealt, language):
        return False
    slip = built_in_name_in(text, card, language)
    if slip == "part" and language != ENGLISH:
        # A word of a nickname only earns a warning, and may be the joke: "Sí, chef".
        slip = name_in(text, Card(in_language(card, "people", language).text), language)
    return not slip and not is_rude(text, language)
