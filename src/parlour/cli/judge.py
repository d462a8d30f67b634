"""`parlour judge`: try the judge of a live game from a script."""

from functools import cache
from typing import TYPE_CHECKING

import click

from parlour.cli.games import GameCommand, game_argument
from parlour.cli.language import lang_option

if TYPE_CHECKING:
    from parlour.games import AnyGame


@click.command(name="judge", cls=GameCommand, about=lambda game: next(iter(game.decks)))
@game_argument
@lang_option
@click.option("--exact", is_flag=True, help="Ask for exact spelling, as a host may.")
def command(game: "AnyGame", language: str, exact: bool) -> None:
    """Judge guesses, in JSON Lines.

    \b
    In:  {"secret": "eraser", "guess": "erasers"}
    Out: {"verdict": "right"} (or close, wrong, ambiguous)
    """
    from msgspec import Struct

    from parlour.cli.lines import answer_lines
    from parlour.decks import packs
    from parlour.engine.cards import Card
    from parlour.engine.dealing import Deck
    from parlour.engine.errors import Refusal
    from parlour.engine.game import MAX_TEXT
    from parlour.engine.judging import Roster, warm_up
    from parlour.languages import available
    from parlour.rooms.shelf import Recipe, playable

    class Request(Struct):
        secret: str
        guess: str

    kind = next(iter(game.decks))
    # In a language that has no built-in cards, every secret is somebody's own.
    has_cards = language in available()
    if not has_cards:
        warm_up(language)

    @cache
    def deck_of(pack: str) -> Deck:
        if not has_cards:
            return Deck((), Roster((), language))
        return playable(Recipe(kind, packs=packs.choose([pack])))[0]

    def find(text: str) -> tuple[Card, Deck]:
        """Among the box's cards, or else the packs', or else as somebody's own."""
        for deck in map(deck_of, (packs.BOX, packs.ALL)):
            card = deck.roster_in(kind, language).card_named(text)
            card_id = deck.id_of(kind, language, card) if card else text
            if (card or kind == "people") and (found := deck.roster.card_named(card_id)):
                return found, deck
        return Card(text), Deck((Card(text),), deck_of(packs.BOX).roster_in(kind, language), own=1)

    def answer(request: Request) -> dict[str, str]:
        if not request.secret.strip():
            raise Refusal("no_secret")
        if max(len(request.secret), len(request.guess)) > MAX_TEXT:
            raise Refusal("too_long", most=MAX_TEXT)
        secret, among = find(request.secret)
        return {"verdict": game.judge(request.guess, secret, among, language, exact=exact)}

    answer_lines(Request, answer)
