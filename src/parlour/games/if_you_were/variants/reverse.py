"""P11: one player asks, and everyone else is the personality."""

from collections.abc import Sequence

from parlour.engine.bank import Bank, Claim
from parlour.engine.cards import UNNAMED
from parlour.engine.game import Seat
from parlour.games.if_you_were.state import Ask, Floor, Guessing, IfYouWere, Reason
from parlour.games.if_you_were.variants.standard import IfYouWereVariant, Interview


class Reverse(Interview):
    name = "reverse"
    left_out = UNNAMED
    stake = 2
    timed_floor = False
    one_guess = True

    def holders(self, game: IfYouWere) -> tuple[Seat, ...]:
        return game.others(game.turn.lead)

    def guessers(self, game: IfYouWere) -> tuple[Seat, ...]:
        return (game.turn.lead,)

    def circles(self, game: IfYouWere) -> tuple[tuple[Seat, ...], ...]:
        return (self.holders(game),)

    def questions(self, game: IfYouWere) -> tuple[Ask, ...]:
        return tuple(Ask(game.turn.lead, holder) for holder in self.holders(game))

    def after_answer(self, game: IfYouWere, ask: Ask) -> Guessing | None:
        return None if game.turn.queue else Floor(self.guessers(game))

    def prize(self, round_: int) -> int:
        return 4

    def guessers_claims(self, game: IfYouWere, by: Sequence[Seat], round_: int) -> list[Claim]:
        return [Claim(game.turn.lead, self.prize(round_), Reason.REVERSE_GUESSED)]

    def holders_claims(self, game: IfYouWere, round_: int) -> list[Claim]:
        return [Claim(holder, 2, Reason.REVERSE_GAVE) for holder in self.holders(game)]

    def fine(self, game: IfYouWere, seat: Seat) -> Bank:
        # The one guess is paid for with the forfeit, so that passing costs the same.
        return game.bank

    def forfeit(self, game: IfYouWere) -> Bank:
        bank = game.bank.charge(game.turn.lead, self.stake, Reason.REVERSE_WRONG)
        for holder in self.holders(game):
            bank = bank.charge(holder, 1, Reason.REVERSE_MISSED)
        return bank


VARIANT = IfYouWereVariant(name="reverse", style=Reverse(), chips_a_turn=1, each_seat_adds=1.2)
