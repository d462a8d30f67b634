"""`parlour bot`: ask the bots for guesses and clues, a JSON line at a time."""

from functools import partial
from typing import TYPE_CHECKING, Any

import click

from parlour.cli.deck_files import choice_options, read_file
from parlour.cli.games import GameCommand, game_argument
from parlour.cli.language import lang_option, with_cards
from parlour.cli.packs import pack_option
from parlour.engine.errors import Refusal

if TYPE_CHECKING:
    from parlour.decks.packs import Packs
    from parlour.games import AnyGame


@click.group(name="bot")
def command() -> None:
    """Ask the bots for guesses or clues, in JSON Lines."""


def _example(name: str, game: "AnyGame") -> str | None:
    asked = game.bot_commands().get(name)
    return asked.example if asked else None


def _answer(
    name: str, game: "AnyGame", packs: "Packs", file: str | None, language: str, **choices: Any
) -> None:
    from parlour.cli.lines import answer_lines
    from parlour.rooms.shelf import Recipe, pack_deck, playable

    if (asked := game.bot_commands().get(name)) is None:
        raise Refusal("unknown_game.command", title=game.title, name=name)
    kind = next(iter(game.decks))
    if file is None:
        language = with_cards(language)
        deck, _ = playable(Recipe(kind, packs=packs))
    else:
        own = pack_deck(kind, read_file(file, kind, choices).cards, language)
        deck, _ = playable(Recipe(kind, own.id, None, language), own.body)
    answer_lines(asked.request, lambda request: asked.answer(request, deck, language))


@command.command(cls=GameCommand, about=partial(_example, "guess"))
@game_argument
@pack_option
@lang_option
@click.option("--deck", metavar="FILE", help="Choose among this deck's cards.")
@choice_options()
def guess(game: "AnyGame", packs: "Packs", deck: str | None, **choices: Any) -> None:
    """Read clues on standard input; write ten guesses, best first."""
    _answer("guess", game, packs, deck, **choices)


@command.command(cls=GameCommand, about=partial(_example, "clue"))
@game_argument
@pack_option
@lang_option
def clue(game: "AnyGame", packs: "Packs", language: str) -> None:
    """Read secrets on standard input; write the bot's clues."""
    _answer("clue", game, packs, None, language)
