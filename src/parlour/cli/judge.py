"""`parlour judge`: try the judge of a live game from a script."""

from typing import TYPE_CHECKING

import click

from parlour.cli.games import GameCommand, game_argument

if TYPE_CHECKING:
    from parlour.games import AnyGame


@click.command(name="judge", cls=GameCommand, about=lambda game: next(iter(game.decks)))
@game_argument
@click.option("--exact", is_flag=True, help="Ask for exact spelling, as a host may.")
def command(game: "AnyGame", exact: bool) -> None:
    """Judge guesses, in JSON Lines.

    \b
    In:  {"secret": "eraser", "guess": "erasers"}
    Out: {"verdict": "right"} (or close, wrong, ambiguous)
    """
    from msgspec import Struct

    from parlour.cli.lines import answer_lines
    from parlour.decks import packs
    from parlour.engine.cards import Card
    from parlour.engine.errors import Refusal
    from parlour.engine.game import MAX_TEXT
    from parlour.engine.judging import Roster

    class Request(Struct):
        secret: str
        guess: str

    roster = Roster(packs.deck(next(iter(game.decks))))

    def answer(request: Request) -> dict[str, str]:
        if not request.secret.strip():
            raise Refusal("no_secret")
        if max(len(request.secret), len(request.guess)) > MAX_TEXT:
            raise Refusal("too_long", most=MAX_TEXT)
        secret = roster.card_named(request.secret) or Card(request.secret)
        return {"verdict": game.judge(request.guess, secret, roster, exact=exact)}

    answer_lines(Request, answer)
