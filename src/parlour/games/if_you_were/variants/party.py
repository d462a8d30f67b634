"""M2: everybody writes at once, and then the cards are shown in turn, an answer at a time."""

from math import ceil

from parlour.engine.game import Seat
from parlour.games.if_you_were.state import IfYouWere, Reveal, Showing, Step, Writing
from parlour.games.if_you_were.variants.standard import CHIPS_BY_ROUND, Casual, IfYouWereVariant

WRITING_SECONDS = 120
# Above this many players the countdowns are shorter, so that a card each fits in twenty minutes.
CROWD = 12
USUAL_MINUTES = 15
# What the lobby's estimate allows, from the newcomers of bench/newcomer.py.
USUAL_WRITING_SECONDS, USUAL_GUESSING_SECONDS = 70, 14
SECONDS_TO_READ = 3


def _reveal_seconds(players: int) -> int:
    return 9 if players > CROWD else 12


class Party(Casual):
    name = "party"
    written_ahead = True

    def holders(self, game: IfYouWere) -> tuple[Seat, ...]:
        """While everybody writes, no card is on the table yet."""
        return (game.turn.lead,) if game.turn.card.text else ()

    def seconds(self, game: IfYouWere, step: Step) -> int | None:
        players = len(game.seats)
        if isinstance(step, Writing):
            return WRITING_SECONDS
        if isinstance(step, Showing):
            return 15 if players > CROWD else 20
        if isinstance(step, Reveal):
            # Answers that nobody needed are read for the first time now.
            unread = len(game.surface.clues) - game.bank.round
            return _reveal_seconds(players) + SECONDS_TO_READ * unread
        return None


class PartyVariant(IfYouWereVariant):
    def turn_minutes(self, players: int) -> float:
        showing = len(CHIPS_BY_ROUND) * USUAL_GUESSING_SECONDS + _reveal_seconds(players)
        return (USUAL_WRITING_SECONDS / players + showing) / 60

    def turns(self, asked: int | None, players: int) -> int | None:
        """Whole laps of the table, so that everybody's card is shown equally often."""
        if asked:
            return ceil(asked / players) * players
        return max(1, round(USUAL_MINUTES / self.turn_minutes(players) / players)) * players


VARIANT = PartyVariant(name="party", style=Party(), suits=range(7, 41), chips=False)
