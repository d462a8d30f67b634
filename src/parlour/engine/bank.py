"""Points and chips. Nothing moves without a line in the ledger (T5)."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.errors import Refusal

ADJUSTED = "adjusted"
"""The reason for a correction. Each game names its other reasons."""
MOST_CORRECTIONS = 200
"""`adjusted` lines in one turn. The rules bound every other kind of line."""


class Line(Struct, frozen=True, gc=False):
    turn: int
    round: int
    to: str
    amount: int
    reason: str


class Claim(Struct, frozen=True, gc=False):
    """One share of a payout."""

    to: str
    amount: int
    reason: str


class Bank(Struct, frozen=True, gc=False):
    """Scores by player or team. With a `pot` they are chips; without, points from nowhere."""

    scores: dict[str, int]
    pot: int | None = None
    ledger: tuple[Line, ...] = ()
    turn: int = 0
    round: int = 1

    def pay(self, *claims: Claim) -> "Bank":
        """A pot that cannot cover the claims is dealt a chip at a time, in their order (P14)."""
        if self.pot is None or self.pot >= sum(claim.amount for claim in claims):
            return self._post(claims)
        chips = [
            index
            for lap in range(max(claim.amount for claim in claims))
            for index, claim in enumerate(claims)
            if lap < claim.amount
        ][: self.pot]
        return self._post(replace(claim, amount=chips.count(i)) for i, claim in enumerate(claims))

    def charge(self, payer: str, amount: int, reason: str) -> "Bank":
        """You pay what you have (P1)."""
        return self._post([Claim(payer, -min(amount, self.scores[payer]), reason)])

    def backdated(self, turn: int, round_: int, change: Callable[["Bank"], "Bank"]) -> "Bank":
        """Book the lines that `change` writes to an earlier turn: the one that they correct."""
        changed = change(replace(self, turn=turn, round=round_))
        return replace(changed, turn=self.turn, round=self.round)

    def leaders(self, among: Iterable[str]) -> tuple[str, ...]:
        scores = {name: self.scores[name] for name in among}
        best = max(scores.values(), default=0)
        return tuple(name for name, score in scores.items() if score == best)

    def _post(self, claims: Iterable[Claim]) -> "Bank":
        lines = [Line(self.turn, self.round, c.to, c.amount, c.reason) for c in claims if c.amount]
        if any(line.reason == ADJUSTED for line in lines):
            self._check_corrections(lines)
        scores = dict(self.scores)
        for line in lines:
            scores[line.to] += line.amount
        pot = None if self.pot is None else self.pot - sum(line.amount for line in lines)
        return replace(self, scores=scores, pot=pot, ledger=(*self.ledger, *lines))

    def _check_corrections(self, new: list[Line]) -> None:
        this_turn = (line for line in (*self.ledger, *new) if line.turn == self.turn)
        if sum(line.reason == ADJUSTED for line in this_turn) > MOST_CORRECTIONS:
            raise Refusal("too_many_corrections", most=MOST_CORRECTIONS)
