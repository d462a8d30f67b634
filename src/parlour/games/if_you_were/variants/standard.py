"""The rulebook's game (P3 to P8). Every other variant says only how it differs from this one."""

from collections.abc import Sequence
from dataclasses import dataclass

from parlour.engine.bank import Bank, Claim
from parlour.engine.cards import UNNAMED
from parlour.engine.game import Entrant, Seat, Variant
from parlour.games.if_you_were.state import (
    Ask,
    Floor,
    Guessing,
    Huddle,
    IfYouWere,
    Reason,
    Reveal,
    Sealed,
    Step,
    StyleName,
    Team,
    Vote,
)

CHIPS_BY_ROUND = {1: 3, 2: 2, 3: 1}
UNGUESSED_CHIPS = 2
COUNTDOWN_SECONDS: dict[type, int] = {Floor: 30, Huddle: 60, Sealed: 45, Reveal: 12, Vote: 20}


class Interview:
    """A style of turn: who sees the card, who asks, how guesses are taken and what they pay."""

    name: StyleName = "interview"
    left_out: frozenset[str] = frozenset()
    """The categories of card that cannot be played in this way."""
    stake = 1
    """What a wrong guess costs."""
    answering_seconds: int | None = None
    """If set, questions keep coming for this long."""
    timed_floor = True
    one_guess = False
    """Whether a player has one guess at the card, and not one at each answer."""
    needs_second = True
    """Whether a huddle's guess takes two to agree."""
    free_trades = False
    written_ahead = False
    """Whether everybody answers at once, before any card is shown."""

    def seconds(self, game: IfYouWere, step: Step) -> int | None:
        """The step's countdown, if it has one."""
        untimed = isinstance(step, Floor) and not self.timed_floor
        return None if untimed else COUNTDOWN_SECONDS.get(type(step))

    def holders(self, game: IfYouWere) -> tuple[Seat, ...]:
        """Who sees the card."""
        return (game.turn.lead,)

    def guessers(self, game: IfYouWere) -> tuple[Seat, ...]:
        return game.others(game.turn.lead)

    def circles(self, game: IfYouWere) -> tuple[tuple[Seat, ...], ...]:
        """The groups that confer in private."""
        return ()

    def confidants(self, game: IfYouWere, seat: Seat) -> tuple[Seat, ...]:
        """Who confers with `seat`, itself included."""
        return next((group for group in self.circles(game) if seat in group), ())

    def questions(self, game: IfYouWere) -> tuple[Ask, ...]:
        """P4, P6: three rounds of one question from every other player."""
        lead, askers = game.turn.lead, self.guessers(game)
        return tuple(Ask(asker, lead, round_) for round_ in CHIPS_BY_ROUND for asker in askers)

    def after_answer(self, game: IfYouWere, ask: Ask) -> Guessing | None:
        """P5: the questioner has the first chance."""
        guessers = self.guessers(game)
        return Floor(guessers, first=ask.asker if ask.asker in guessers else None)

    def prize(self, round_: int) -> int:
        return CHIPS_BY_ROUND[round_]

    def guessers_claims(self, game: IfYouWere, by: Sequence[Seat], round_: int) -> list[Claim]:
        return [Claim(game.account(seat), self.prize(round_), Reason.GUESSED) for seat in by]

    def holders_claims(self, game: IfYouWere, round_: int) -> list[Claim]:
        return [Claim(game.turn.lead, self.prize(round_), Reason.GAVE)]

    def pay(self, game: IfYouWere, claims: Sequence[Claim]) -> Bank:
        return game.bank.pay(*claims)

    def fine(self, game: IfYouWere, seat: Seat) -> Bank:
        """P7."""
        return game.bank.charge(game.account(seat), self.stake, Reason.WRONG)

    def forfeit(self, game: IfYouWere) -> Bank:
        """P8."""
        return game.bank.charge(game.account(game.turn.lead), UNGUESSED_CHIPS, Reason.UNGUESSED)


class Casual(Interview):
    """What the ways outside the rulebook share: named cards, free trades (M9) and no fines."""

    left_out = UNNAMED
    stake = 0
    free_trades = True

    def pay(self, game: IfYouWere, claims: Sequence[Claim]) -> Bank:
        """The ledger has rounds only where the rulebook does."""
        return game.bank.backdated(game.bank.turn, 1, lambda bank: bank.pay(*claims))

    def forfeit(self, game: IfYouWere) -> Bank:
        return game.bank


@dataclass(frozen=True, kw_only=True)
class IfYouWereVariant(Variant):
    fewest: int = 3
    most: int = 20
    style: Interview
    left_out: frozenset[str] = frozenset()
    """Categories of card that it does without, besides those of the turn's style."""
    announces: bool = True
    """Whether the table is told each card's category."""
    chips: bool = True
    """Without chips it is played for points, over a set number of turns."""
    one_card_each: bool = False
    # Rough figures for the lobby's estimate of a game's length.
    minutes_a_turn: float = 2.5
    chips_a_turn: float = 4.0
    each_seat_adds: float = 0.0

    def teams(self, entrants: Sequence[Entrant]) -> tuple[Team, ...]:
        return ()

    def turns(self, asked: int | None, players: int) -> int | None:
        """The last turn, if there is one, given how many the host has asked for."""
        return min(asked or players, players) if self.one_card_each else asked

    def turn_minutes(self, players: int) -> float:
        return self.minutes_a_turn

    def rating(self, game: IfYouWere) -> int | None:
        """From 1 to 5, where the table plays as one."""
        return None


VARIANT = IfYouWereVariant(name="standard", style=Interview(), suits=range(3, 7))
