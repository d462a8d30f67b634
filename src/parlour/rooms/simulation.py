"""Whole games played by bots, through the real rules, on a simulated clock."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from typing import Any

from parlour.engine.bots import BowOut, Player
from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Company, Context, Seat, State
from parlour.engine.levels import Level
from parlour.engine.views import AnyBotView
from parlour.games import game_for
from parlour.languages import ENGLISH
from parlour.rooms import lobby, play
from parlour.rooms.schedule import Schedule
from parlour.rooms.shelf import decks_of
from parlour.rooms.state import Member, Party, Room

NAMES = tuple(
    """Ada Bo Cy Dee Eli Fay Gus Hal Ida Jo Kit Lou Max Nia Oz Pia Quin Rex Sam Tia Uma Vic Wes Xan
    Yan Zoe Abe Bea Cal Dot Eve Flo Gil Hob Ike Jan Kai Lea Mo Ned""".split()  # noqa: SIM905
)
DAY_MS = 24 * 60 * 60 * 1000


@dataclass(frozen=True)
class Move:
    at: int
    seat: Seat
    action: Action
    taken: bool
    """False if the rules refused it, or it changed nothing."""


def party_of(
    game: str, seats: int, level: Level, settings: dict[str, Any], language: str = ENGLISH
) -> Party:
    """A table of bots. Refuses one at which the game cannot be played."""
    chosen = lobby.make_settings(game, settings)
    limits = game_for(chosen).variants[chosen.variant]
    if not limits.fewest <= seats <= limits.most:
        raise Refusal("bad_players", fewest=limits.fewest, most=limits.most, seats=str(seats))
    names = NAMES[:seats]
    members = dict.fromkeys(names, Member(avatar=0, language=language))
    return Party(chosen, members, Company(bots=frozenset(names)), bot_level=level)


class Simulation:
    """One game."""

    def __init__(
        self,
        party: Party,
        rng: Random,
        people: Mapping[Seat, Player[AnyBotView]] | None = None,
        decks: Decks | None = None,
    ) -> None:
        people = people or {}
        room = Room("", party).with_company(bots=party.company.bots - people.keys())
        self._schedule, self._company = Schedule(rng, people), room.party.company
        self._rng, self._decks = rng, decks or decks_of({})
        self._party, self.now = party, 0
        self.room = lobby.start(room, self._context())

    @property
    def game(self) -> State:
        assert self.room.game is not None
        return self.room.game

    def finish(self) -> "Simulation":
        for _ in self.moves():
            pass
        return self

    def moves(self) -> Iterator[Move]:
        """Play to the end, reporting each action once it has been applied."""
        while self.room.winners is None:
            if self.now > DAY_MS:
                raise Refusal("endless_game")
            self._schedule.show(self.room, self._decks, self.now)
            if move := self._step():
                yield move

    def _context(self) -> Context:
        spoken = self._party.language_of
        return Context(self.now, self._rng, self._decks, self._company, self._some_day, spoken)

    def _some_day(self) -> date:
        """The date is simulated too, so that a seed gives the same game tomorrow."""
        return date(2024, 1, 1) + timedelta(self._rng.randrange(1000))

    def _step(self) -> Move | None:
        schedule, deadline = self._schedule, self.room.deadline
        seat = schedule.first()
        if seat is None or (deadline is not None and deadline <= schedule.due[seat]):
            self.now = self.now + play.ABSENT_MS if deadline is None else deadline
            self.room = play.pass_time(self.room, self._context())
            return None
        self.now = schedule.due[seat]
        thinking = schedule.thinking(self.room, self._decks, seat)
        decision = schedule.settle(seat, self.game, thinking())
        if isinstance(decision, BowOut):
            self.room = play.bow_out(self.room, seat, self.game.surface.prompt, self._context())
        return self._apply(seat, decision) if isinstance(decision, Action) else None

    def _apply(self, seat: Seat, action: Action) -> Move:
        before = self.game
        try:
            self.room, _ = play.apply(self.room, seat, action, self._context())
        except Refusal:
            return Move(self.now, seat, action, taken=False)
        return Move(self.now, seat, action, taken=self.game is not before)
