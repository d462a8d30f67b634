"""What the player may see of the Daily, besides its surface."""

from collections.abc import Sequence
from typing import Literal

from parlour.engine.game import Company, Seat
from parlour.engine.views import BotView, Hand, PrivateView, Stage
from parlour.games.daily.rules import PUZZLES, actions
from parlour.games.daily.state import Daily, DailySurface, Kind


class DailyStage(Stage, frozen=True, tag="daily"):
    phase: Literal[Kind, "over"]
    date: str
    turn: int
    turns: int
    category: str | None


DailyView = BotView[DailyStage, DailySurface, Hand]


def stage(game: Daily, company: Company) -> DailyStage:
    if not game.to_solve:
        return DailyStage("over", game.date, game.bank.turn, PUZZLES, None)
    puzzle = game.to_solve[0]
    return DailyStage(puzzle.kind, game.date, game.bank.turn, PUZZLES, puzzle.secret.category)


def private_views(game: Daily, seats: Sequence[Seat], company: Company) -> dict[Seat, PrivateView]:
    return {seat: PrivateView(seat, actions(game)) for seat in seats}
