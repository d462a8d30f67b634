"""The two kinds of turn in which the personality draws the questions and guesses are sealed."""

from parlour.engine.bank import Bank, Claim
from parlour.games.if_you_were.state import Ask, Guessing, IfYouWere, Sealed
from parlour.games.if_you_were.styles.interview import Interview


class SealedTurn(Interview):
    def questions(self, game: IfYouWere) -> tuple[Ask, ...]:
        return (Ask(game.turn.lead, game.turn.lead),)

    def after_answer(self, game: IfYouWere, ask: Ask) -> Guessing | None:
        return Sealed(self.guessers(game))


class Lightning(SealedTurn):
    """P16: as many answers as fit in a minute."""

    answering_seconds = 60


class Mix(SealedTurn):
    """P18: one answer, and a point for each right guess."""

    stake = 0

    def prize(self, round_: int) -> int:
        return 1

    def holders_claims(self, game: IfYouWere, round_: int) -> list[Claim]:
        return []

    def forfeit(self, game: IfYouWere) -> Bank:
        return game.bank
