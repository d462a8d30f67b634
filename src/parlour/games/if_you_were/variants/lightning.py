"""P16: the personality gives as many answers as fit in a minute, and guesses are sealed."""

from parlour.engine.cards import REVERSE
from parlour.games.if_you_were.state import Ask, Guessing, IfYouWere, Sealed, StyleName
from parlour.games.if_you_were.variants.standard import IfYouWereVariant, Interview


class Lightning(Interview):
    name: StyleName = "lightning"
    left_out = frozenset({REVERSE})
    answering_seconds: int | None = 60
    one_guess = True

    def questions(self, game: IfYouWere) -> tuple[Ask, ...]:
        return (Ask(game.turn.lead, game.turn.lead),)

    def after_answer(self, game: IfYouWere, ask: Ask) -> Guessing | None:
        return Sealed(self.guessers(game))


VARIANT = IfYouWereVariant(name="lightning", style=Lightning(), minutes_a_turn=2, each_seat_adds=1)
