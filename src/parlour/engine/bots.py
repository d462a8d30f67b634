"""What a game's bots offer to a room, and to `parlour bot`."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from parlour.engine.dealing import Deck
from parlour.engine.game import Action
from parlour.engine.levels import Level

ViewT = TypeVar("ViewT")


class BowOut:
    """A bot's move when the game waits on it and it has no way to play."""


@dataclass(frozen=True)
class Player(Generic[ViewT]):
    """The two questions that a room puts to a bot: how long will you take, and what do you do?"""

    pause: Callable[[ViewT, Level, Random], int | None]
    """Milliseconds until it next looks up, or None if there is nothing for it to do.

    This runs on the event loop, so it must be quick and must load no knowledge.
    """
    decide: Callable[[ViewT, Level, Random], Action | BowOut | None]
    """None lets the moment go by."""


class BotCommand(NamedTuple):
    """`parlour bot guess` or `parlour bot clue`: a JSON line's type, and how to answer it."""

    request: type
    answer: Callable[[Any, Deck, str], object]
    """The last argument is the language of the cards, guesses and answers, in and out."""
    example: str
