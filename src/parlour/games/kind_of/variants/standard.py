"""The rulebook's game. Another variant says only how it differs from this one."""

from collections.abc import Sequence

from parlour.engine.bank import Claim
from parlour.engine.game import Entrant, Seat, Variant
from parlour.games.kind_of.state import KindOfSettings, Reason


class Standard(Variant):
    def order(
        self, settings: KindOfSettings, entrants: Sequence[Entrant]
    ) -> tuple[tuple[Seat, ...], ...]:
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

    def earnings(self, givers: Sequence[Seat], guesser: Seat, *, whole_card: bool) -> list[Claim]:
        """K10: what a guessed word is worth."""
        return [
            *(Claim(giver, 1, Reason.GAVE) for giver in givers),
            Claim(guesser, 1, Reason.GUESSED),
            *(Claim(giver, 1, Reason.BONUS) for giver in givers if whole_card),
        ]


VARIANT = Standard(name="standard", fewest=3, most=40)
