"""P15: a team-mate asks; that team guesses, and then the other."""

from collections.abc import Sequence
from itertools import cycle

from parlour.engine.bank import Claim
from parlour.engine.cards import REVERSE
from parlour.engine.game import Entrant, Seat
from parlour.games.if_you_were.state import Ask, Guessing, Huddle, IfYouWere, Team
from parlour.games.if_you_were.variants.standard import CHIPS_BY_ROUND, IfYouWereVariant, Interview

# These are ids, in views and in stored games. A device shows its own language's labels for them.
TEAM_NAMES = ("Team Coral", "Team Teal")


class TeamTurn(Interview):
    name = "team"
    left_out = frozenset({REVERSE})

    def circles(self, game: IfYouWere) -> tuple[tuple[Seat, ...], ...]:
        return tuple([game.side(team.members[0]) for team in game.teams])

    def questions(self, game: IfYouWere) -> tuple[Ask, ...]:
        lead = game.turn.lead
        askers = zip(CHIPS_BY_ROUND, cycle(game.side(lead)), strict=False)
        return tuple(Ask(asker, lead, clue) for clue, asker in askers)

    def after_answer(self, game: IfYouWere, ask: Ask) -> Guessing | None:
        mates = game.side(game.turn.lead)
        return Huddle(mates, then=tuple(s for s in self.guessers(game) if s not in mates))

    def holders_claims(self, game: IfYouWere, round_: int) -> list[Claim]:
        return []


class Teams(IfYouWereVariant):
    def teams(self, entrants: Sequence[Entrant]) -> tuple[Team, ...]:
        """Wishes are met for as long as both teams can still have three members."""
        room = max(len(entrants) - self.fewest // 2, (len(entrants) + 1) // 2)
        sides: tuple[list[Seat], list[Seat]] = ([], [])
        for entrant in sorted(entrants, key=lambda entrant: entrant.team is None):
            wish = entrant.team
            side = (
                sides[wish] if wish is not None and len(sides[wish]) < room else min(sides, key=len)
            )
            side.append(entrant.name)
        return tuple(
            Team(name, tuple(entrant.name for entrant in entrants if entrant.name in side))
            for name, side in zip(TEAM_NAMES, sides, strict=True)
        )


VARIANT = Teams(name="teams", style=TeamTurn(), fewest=6, most=40, chips_a_turn=1.6)
