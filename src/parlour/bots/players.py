"""The two questions that a room puts to a bot: how long will you take, and what do you do?"""

from functools import cache
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any

from parlour.bots.levels import Level
from parlour.engine.game import Action, Sight


class BowOut:
    """A bot's move when the game waits on it and it has no way to play."""


@cache
def _player(game: str) -> ModuleType:
    return import_module(f"parlour.bots.{game.replace('-', '_')}.player")


def pause(game: str, sight: Sight[Any, Any, Any], level: Level, rng: Random) -> int | None:
    """Milliseconds until the bot next looks up, or None if there is nothing for it to do.

    This runs on the event loop, so it must be quick and must load no knowledge.
    """
    wait: int | None = _player(game).pause(sight, level, rng)
    return wait


def decide(
    game: str, sight: Sight[Any, Any, Any], level: Level, rng: Random
) -> Action | BowOut | None:
    """None lets the moment go by."""
    move: Action | BowOut | None = _player(game).decide(sight, level, rng)
    return move
