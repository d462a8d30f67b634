"""A personality's written answer to a question."""

from collections.abc import Sequence
from functools import cache

from parlour.engine.cards import Card
from parlour.engine.judging import name_in
from parlour.engine.manners import is_rude
from parlour.games.if_you_were.bots.names import answers_of
from parlour.games.if_you_were.bots.questions import (
    Question,
    known_questions,
    nearest_first,
    recognise,
)
from parlour.languages import Sentence


def answer(
    name: str, card: Card, question: str, *, in_full: bool, said: Sequence[str] = ()
) -> str | None:
    """An answer that any room would take, and that is not among those `said` in this turn.

    `name` is the built-in name of the person on the `card`, which may be from somebody's own deck.
    """
    written, asked = answers_of(name), recognise(question)
    heard = set(map(without_excuse, said))
    for known in nearest_first(question):
        parts = written[known.key]
        text = joined(parts if in_full else parts[:1])
        if heard.isdisjoint((parts[0], joined(parts))) and is_allowed(text, card):
            return text if known == asked else _excused(known, text)
    return None


def joined(parts: Sequence[str]) -> str:
    thing, *more = parts
    stop = "" if thing.rstrip("\"”'’").endswith(("!", "?", "…", ".")) else "."
    return f"{thing}{stop} {more[0]}" if more else thing


def _excused(instead: Question, text: str) -> str:
    return Sentence("bot_says.instead", {"subject": instead.subject, "answer": text}).say()


@cache
def _excuses() -> tuple[str, ...]:
    return tuple(_excused(question, "") for question in known_questions())


def without_excuse(text: str) -> str:
    """A bot's answer, without any words that say it is to another question."""
    return text.removeprefix(next(filter(text.startswith, _excuses()), ""))


def is_allowed(text: str, card: Card) -> bool:
    return not name_in(text, card) and not is_rude(text)
