"""`parlour bot`: ask the bots for guesses and clues, a JSON line at a time."""

from importlib import import_module
from types import ModuleType

import click

game_argument = click.argument("game", type=click.Choice(["kind-of", "if-you-were"]))


@click.group(name="bot")
def command() -> None:
    """Ask the bots for guesses or clues, in JSON Lines."""


@command.command()
@game_argument
def guess(game: str) -> None:
    """Read clues on standard input; write ten guesses, best first.

    \b
    kind-of:      {"definitely": ["rubber", "pink"], "kind_of": ["flexible"], "not": ["written"]}
    if-you-were:  {"category": "leaders", "clues": [{"question": null, "answer": "a toga"}]}
    """
    from parlour.cli.lines import answer_lines

    bot = _bot(game)
    answer_lines(bot.GuessRequest, bot.guess)


@command.command()
@game_argument
def clue(game: str) -> None:
    """Read secrets on standard input; write the bot's clues.

    \b
    kind-of:      {"secret": "eraser"}
    if-you-were:  {"secret": "Cleopatra", "question": "If you were a pet, which would you be?"}
    """
    from parlour.cli.lines import answer_lines

    bot = _bot(game)
    answer_lines(bot.ClueRequest, bot.clue)


def _bot(game: str) -> ModuleType:
    return import_module(f"parlour.bots.{game.replace('-', '_')}.lines")
