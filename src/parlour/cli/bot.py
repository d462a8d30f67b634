"""`parlour bot`: ask the bots for guesses and clues, a JSON line at a time."""

from functools import partial
from typing import TYPE_CHECKING

import click

from parlour.cli.games import GameCommand, game_argument
from parlour.engine.errors import Refusal

if TYPE_CHECKING:
    from parlour.games import AnyGame


@click.group(name="bot")
def command() -> None:
    """Ask the bots for guesses or clues, in JSON Lines."""


def _example(name: str, game: "AnyGame") -> str | None:
    asked = game.bot_commands().get(name)
    return asked.example if asked else None


def _answer(name: str, game: "AnyGame") -> None:
    from parlour.cli.lines import answer_lines

    if (asked := game.bot_commands().get(name)) is None:
        raise Refusal("unknown_game.command", title=game.title, name=name)
    answer_lines(asked.request, asked.answer)


@command.command(cls=GameCommand, about=partial(_example, "guess"))
@game_argument
def guess(game: "AnyGame") -> None:
    """Read clues on standard input; write ten guesses, best first."""
    _answer("guess", game)


@command.command(cls=GameCommand, about=partial(_example, "clue"))
@game_argument
def clue(game: "AnyGame") -> None:
    """Read secrets on standard input; write the bot's clues."""
    _answer("clue", game)
