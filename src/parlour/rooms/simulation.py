"""Whole games played by bots, through the real rules, on a simulated clock."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from parlour.engine.bots import Player
from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Company, Context, Seat, State
from parlour.engine.levels import Level
from parlour.engine.views import AnyBotView
from parlour.games import game_for
from parlour.rooms import lobby, play
from parlour.rooms.shelf import decks_of
from parlour.rooms.state import Member, Party, Room
from parlour.rooms.views import bot_view, bot_views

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


def party_of(game: str, seats: int, level: Level, settings: dict[str, Any]) -> Party:
    """A table of bots. Refuses one at which the game cannot be played."""
    chosen = lobby.make_settings(game, settings)
    limits = game_for(chosen).variants[chosen.variant]
    if not limits.fewest <= seats <= limits.most:
        message = f"This game takes {limits.fewest} to {limits.most} players, not {seats}."
        raise Refusal("bad_players", message)
    names = NAMES[:seats]
    members = dict.fromkeys(names, Member(avatar=0))
    return Party(chosen, members, Company(bots=frozenset(names)), bot_level=level)


class Simulation:
    """One game. Seats are woken just as `BotSeats` wakes them in a hosted room."""

    def __init__(
        self,
        party: Party,
        rng: Random,
        people: Mapping[Seat, Player[AnyBotView]] | None = None,
        decks: Decks | None = None,
    ) -> None:
        people = people or {}
        room = Room("", party).with_company(bots=party.company.bots - people.keys())
        bot = game_for(party.settings).bot
        self._players = {s: people.get(s, bot) for s in party.members}
        self._rng, self._decks = rng, decks or decks_of({})
        self._company, self._level = room.party.company, party.bot_level
        self._due: dict[Seat, int] = {}
        self.now = 0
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
        shown = None
        while self.room.winners is None:
            if self.now > DAY_MS:
                raise Refusal("endless_game", "The game had not ended after a simulated day.")
            if self.game is not shown:
                if shown is None or shown.surface.prompt != self.game.surface.prompt:
                    self._due.clear()
                shown = self.game
                self._wake_idle()
            if move := self._step():
                yield move

    def _context(self) -> Context:
        return Context(self.now, self._rng, self._decks, self._company)

    def _wake_idle(self) -> None:
        for view in bot_views(
            self.room, [seat for seat in self.game.seats if seat not in self._due]
        ):
            self._wake(view)

    def _wake(self, view: AnyBotView) -> None:
        wait = self._players[view.you].pause(view, self._level, self._rng)
        if wait is not None:
            self._due[view.you] = self.now + wait

    def _step(self) -> Move | None:
        seat = min(self._due, key=self._due.__getitem__, default=None)
        deadline = self.room.deadline
        if seat is None or (deadline is not None and deadline <= self._due[seat]):
            self.now = self.now + play.ABSENT_MS if deadline is None else deadline
            self.room = play.pass_time(self.room, self._context())
            return None
        self.now = self._due.pop(seat)
        view, before = bot_view(self.room, seat), self.game
        action = self._players[seat].decide(view, self._level, self._rng)
        move = self._apply(seat, action) if isinstance(action, Action) else None
        if action is not None and self.game is before:
            self.room = play.bow_out(self.room, seat, view.surface.prompt, self._context())
        if self.game is before:
            self._wake(view)
        return move

    def _apply(self, seat: Seat, action: Action) -> Move:
        before = self.game
        try:
            self.room, _ = play.apply(self.room, seat, action, self._context())
        except Refusal:
            return Move(self.now, seat, action, taken=False)
        return Move(self.now, seat, action, taken=self.game is not before)
