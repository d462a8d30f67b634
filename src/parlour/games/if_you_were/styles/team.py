"""P15: a team-mate asks; that team guesses, and then the other."""

from itertools import cycle

from parlour.engine.bank import Claim
from parlour.engine.game import Seat
from parlour.games.if_you_were.state import Ask, Guessing, Huddle, IfYouWere
from parlour.games.if_you_were.styles.interview import CHIPS_BY_ROUND, Interview


class TeamTurn(Interview):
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
