"""The rulebook's game. Another variant says only how it differs from this one."""

from collections.abc import Sequence
from typing import ClassVar

from parlour.engine.bank import Claim
from parlour.engine.game import Context, Entrant, Seat, Variant, turns_within
from parlour.games.kind_of.state import KindOf, KindOfSettings, Order, Reason, Teams

SECONDS_BETWEEN_TURNS = 20
USUAL_UNTIMED_SECONDS = 240


class Standard(Variant):
    options: ClassVar[tuple[str, ...]] = ("seconds", "solo")
    """The settings that its lobby offers, besides those that every variant has."""
    trades: ClassVar[bool] = False
    """M9: whether a card of six that has just been turned may be traded for another."""

    def teams(self, settings: KindOfSettings, entrants: Sequence[Entrant]) -> Teams:
        return {}

    def order(self, settings: KindOfSettings, entrants: Sequence[Entrant]) -> Order:
        """K1: mutual choices pair first, then those whom somebody chose, then the rest."""
        names = [entrant.name for entrant in entrants]
        if settings.solo or len(names) % 2:
            return tuple((name,) for name in names)
        wishes = {entrant.name: entrant.partner for entrant in entrants}
        chosen = [(a, b) for a, b in wishes.items() if b is not None and b != a]
        mutual = [(a, b) for a, b in chosen if wishes.get(b) == a]
        free, pairs = list(names), []
        for a, b in mutual + chosen:
            if a in free and b in free:
                pairs.append((a, b))
                free = [name for name in free if name not in (a, b)]
        pairs += zip(free[::2], free[1::2], strict=True)
        return tuple(sorted(pairs, key=lambda pair: min(map(names.index, pair))))

    def minutes_a_turn(self, settings: KindOfSettings, order: Order) -> float:
        return ((settings.seconds or USUAL_UNTIMED_SECONDS) + SECONDS_BETWEEN_TURNS) / 60

    def turns(self, settings: KindOfSettings, order: Order) -> int:
        """K11, T7: whole rounds, unless the host has named a number of turns."""
        turns, minutes = settings.rounds * len(order), settings.minutes
        if not minutes:
            return turns
        return min(turns, turns_within(minutes, self.minutes_a_turn(settings, order), len(order)))

    def begin_turn(self, game: KindOf, ctx: Context) -> KindOf:
        """K4: nothing happens until a giver turns the card over."""
        return game

    def account(self, game: KindOf, seat: Seat) -> str:
        return seat

    def place(self, game: KindOf, entrant: Entrant) -> KindOf:
        """M7: put a latecomer in the order. Where there are pairs, it takes two."""
        name, waiting = entrant.name, game.turn.latecomer
        if all(len(givers) == 1 for givers in game.order):
            return game.with_givers((name,))
        if waiting is None or waiting == name or len(game.seats) + 2 > self.most:
            return game.with_turn(latecomer=name)
        return game.with_turn(latecomer=None).with_givers((waiting, name))

    def rating(self, game: KindOf) -> int | None:
        return None

    def earnings(self, givers: Sequence[Seat], guesser: Seat, *, whole_card: bool) -> list[Claim]:
        """K10: what a guessed word is worth."""
        return [
            *(Claim(giver, 1, Reason.GAVE) for giver in givers),
            Claim(guesser, 1, Reason.GUESSED),
            *(Claim(giver, 1, Reason.BONUS) for giver in givers if whole_card),
        ]


VARIANT = Standard(name="standard", fewest=3, most=40, suits=range(3, 7))
