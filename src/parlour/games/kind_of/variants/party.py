"""M1: a turn is a race for one word, which `race.py` plays."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from parlour.engine.game import Context, Entrant, Seat, turns_within
from parlour.games.kind_of.dealing import offer_words
from parlour.games.kind_of.state import TEAM_NAMES, KindOf, KindOfSettings, Order, Ready, Teams
from parlour.games.kind_of.variants.standard import Standard

MOST_SINGLE_GIVERS = 12
LARGEST_GROUP = 3
# Enough for forty in threes, and few enough for a quarter of an hour.
MOST_GROUPS = 14
USUAL_MINUTES = 15
# From picking to the end of the reveal, as `bench/newcomer.py` measures it. A group
# plays its tiles sooner than one giver can.
SECONDS_A_TURN, SECONDS_A_GROUPS_TURN = 67, 50


def _in_groups(names: Sequence[Seat], count: int) -> Order:
    return tuple(
        tuple(names[len(names) * n // count : len(names) * (n + 1) // count]) for n in range(count)
    )


class Party(Standard):
    options = ("teams",)

    def teams(self, settings: KindOfSettings, entrants: Sequence[Entrant]) -> Teams:
        """Every right guess scores, so wishes are met only while the sides stay even."""
        if not settings.teams:
            return {}
        sides: tuple[list[Seat], ...] = ([], [])
        for entrant in sorted(entrants, key=lambda entrant: entrant.team is None):
            wish = entrant.team
            has_room = wish is not None and len(sides[wish]) < len(entrants) / 2
            (sides[wish or 0] if has_room else min(sides, key=len)).append(entrant.name)
        return dict(zip(TEAM_NAMES, map(tuple, sides), strict=True))

    def order(self, settings: KindOfSettings, entrants: Sequence[Entrant]) -> Order:
        """Those who give together are of one team, and the teams take turns."""
        sides = [*self.teams(settings, entrants).values()] or [tuple(e.name for e in entrants)]
        singly, most = len(entrants) <= MOST_SINGLE_GIVERS, MOST_GROUPS // len(sides)
        groups = [_in_groups(s, len(s) if singly else min(len(s) // 2, most)) for s in sides]
        return tuple(givers for row in zip_longest(*groups) for givers in row if givers)

    def minutes_a_turn(self, settings: KindOfSettings, order: Order) -> float:
        in_groups = sum(map(len, order)) > MOST_SINGLE_GIVERS
        return (SECONDS_A_GROUPS_TURN if in_groups else SECONDS_A_TURN) / 60

    def turns(self, settings: KindOfSettings, order: Order) -> int:
        minutes_a_turn = self.minutes_a_turn(settings, order)
        if settings.minutes:
            return turns_within(settings.minutes, minutes_a_turn, len(order))
        return max(1, round(USUAL_MINUTES / minutes_a_turn / max(len(order), 1))) * len(order)

    def begin_turn(self, game: KindOf, ctx: Context) -> KindOf:
        return offer_words(game, ctx) if isinstance(game.turn, Ready) else game

    def account(self, game: KindOf, seat: Seat) -> str:
        return next((team for team, members in game.teams.items() if seat in members), seat)

    def place(self, game: KindOf, entrant: Entrant) -> KindOf:
        """M7: on the smaller team, and in a crowd with others, so that the game is no longer."""
        name, mates = entrant.name, game.seats
        if game.teams:
            team = min(game.teams, key=lambda team: len({*game.teams[team]} & {*game.seats}))
            mates = game.teams[team]
            game = replace(game, teams=game.teams | {team: (*mates, name)})
        short = [g for g in game.order if len(g) < LARGEST_GROUP and g[0] in mates]
        if len(game.seats) < MOST_SINGLE_GIVERS or not short:
            return game.with_givers((name,))
        # The last of the smallest is the least likely to have had its turn in this round.
        joined = min(reversed(short), key=len)
        return game.with_givers((*joined, name), instead_of=joined)


VARIANT = Party(name="party", fewest=3, most=40, suits=range(7, 41))
