"""P18: a card each, one answer, sealed guesses, and a point for each right one."""

from parlour.engine.bank import Bank, Claim
from parlour.engine.cards import UNNAMED
from parlour.games.if_you_were.state import IfYouWere
from parlour.games.if_you_were.variants.lightning import Lightning
from parlour.games.if_you_were.variants.standard import IfYouWereVariant


class Mix(Lightning):
    name = "mix"
    left_out = UNNAMED
    answering_seconds = None
    stake = 0

    def prize(self, round_: int) -> int:
        return 1

    def holders_claims(self, game: IfYouWere, round_: int) -> list[Claim]:
        return []

    def forfeit(self, game: IfYouWere) -> Bank:
        return game.bank


VARIANT = IfYouWereVariant(
    name="mix-and-match", style=Mix(), most=12, chips=False, one_card_each=True, minutes_a_turn=1.25
)
