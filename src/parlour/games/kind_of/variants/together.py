"""M3: the rulebook's turns, with one giver and one score for the whole table."""

from bisect import bisect
from collections.abc import Sequence

from parlour.engine.bank import Claim
from parlour.engine.game import TABLE, Entrant, Seat, turns_within
from parlour.games.kind_of.state import KindOf, KindOfSettings, Order, Reason
from parlour.games.kind_of.variants.standard import Standard

TURNS_FOR_TWO = 4
# The points a card, out of seven, that earn the second star, the third, and so on.
STARS = (2, 3.5, 5, 6.25)


class Together(Standard):
    options = ("seconds",)
    trades = True

    def order(self, settings: KindOfSettings, entrants: Sequence[Entrant]) -> Order:
        return tuple((entrant.name,) for entrant in entrants)

    def turns(self, settings: KindOfSettings, order: Order) -> int:
        if settings.minutes:
            return turns_within(settings.minutes, self.minutes_a_turn(settings, order), len(order))
        return TURNS_FOR_TWO if len(order) == 2 else len(order)

    def account(self, game: KindOf, seat: Seat) -> str:
        return TABLE

    def earnings(self, givers: Sequence[Seat], guesser: Seat, *, whole_card: bool) -> list[Claim]:
        return [Claim(TABLE, 1, Reason.GUESSED), Claim(TABLE, int(whole_card), Reason.BONUS)]

    def rating(self, game: KindOf) -> int | None:
        return 1 + bisect(STARS, game.bank.scores[TABLE] / max(len(game.recap), 1))


VARIANT = Together(name="together", fewest=2, most=40, suits=range(3))
