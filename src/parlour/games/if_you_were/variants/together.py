"""M4: ten cards and one score. The table has one guess at each of three answers."""

from collections.abc import Sequence
from itertools import cycle

from parlour.engine.bank import Claim
from parlour.engine.game import TABLE, Entrant, Seat
from parlour.games.if_you_were.state import Ask, Guessing, Huddle, IfYouWere, Reveal, Step, Team
from parlour.games.if_you_were.variants.standard import CHIPS_BY_ROUND, Casual, IfYouWereVariant

CARDS = 10
# The points a card, on average, that earn the second to the fifth star.
STARS_FROM = (0.6, 1.2, 1.8, 2.4)


class Together(Casual):
    name = "together"
    needs_second = False

    def circles(self, game: IfYouWere) -> tuple[tuple[Seat, ...], ...]:
        return (self.guessers(game),)

    def questions(self, game: IfYouWere) -> tuple[Ask, ...]:
        askers = zip(CHIPS_BY_ROUND, cycle(self.guessers(game)), strict=False)
        return tuple(Ask(asker, game.turn.lead, clue) for clue, asker in askers)

    def after_answer(self, game: IfYouWere, ask: Ask) -> Guessing | None:
        return Huddle(self.guessers(game))

    def seconds(self, game: IfYouWere, step: Step) -> int | None:
        """With nobody to beat, the table may talk for as long as it likes."""
        return super().seconds(game, step) if isinstance(step, Reveal) else None

    def holders_claims(self, game: IfYouWere, round_: int) -> list[Claim]:
        return []


class TogetherVariant(IfYouWereVariant):
    def teams(self, entrants: Sequence[Entrant]) -> tuple[Team, ...]:
        return (Team(TABLE, tuple(entrant.name for entrant in entrants)),)

    def turns(self, asked: int | None, players: int) -> int | None:
        return min(asked or CARDS, CARDS)

    def rating(self, game: IfYouWere) -> int | None:
        """Cards that an early end left unplayed count as missed."""
        each = game.bank.scores[TABLE] / (game.turns or CARDS)
        return 1 + sum(each >= least for least in STARS_FROM)


VARIANT = TogetherVariant(
    name="together", style=Together(), fewest=2, suits=range(3), chips=False, minutes_a_turn=1.25
)
