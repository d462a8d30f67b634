"""Playing a hosted room's bots, by the real clock."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Protocol

from parlour.engine.bots import BowOut
from parlour.engine.dealing import Decks
from parlour.engine.game import Action, Seat
from parlour.rooms.schedule import Schedule
from parlour.rooms.state import Room

log = logging.getLogger(__name__)

# Thinking happens off the event loop, so that it holds up no other room.
THINKER = ThreadPoolExecutor(1, thread_name_prefix="bots")
RNG = Random()


class Table(Protocol):
    @property
    def decks(self) -> Decks: ...

    def act_as_bot(self, seat: Seat, action: Action) -> None: ...

    def bow_out(self, seat: Seat, prompt: int) -> None: ...


def _now() -> int:
    return round(asyncio.get_running_loop().time() * 1000)


class BotSeats:
    """The table shows the room again after each move, even one that comes to nothing."""

    def __init__(self, table: Table) -> None:
        self._table, self._schedule = table, Schedule(RNG, {})
        self._room: Room | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._thinking: asyncio.Task[None] | None = None

    def show(self, room: Room) -> None:
        company = room.party.company
        if (company.bots or company.stand_ins) and room.is_running:
            self._room = room
            self._schedule.show(room, self._table.decks, _now())
            self._wait(room)
        elif self._room is not None:
            self.stop()

    def stop(self) -> None:
        for pending in (self._timer, self._thinking):
            if pending is not None:
                pending.cancel()
        self._room = self._timer = self._thinking = None
        self._schedule.stop()

    def _wait(self, room: Room) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if self._thinking is None and (seat := self._schedule.first()) is not None:
            seconds = (self._schedule.due[seat] - _now()) / 1000
            self._timer = asyncio.get_running_loop().call_later(seconds, self._wake, room, seat)

    def _wake(self, room: Room, seat: Seat) -> None:
        self._thinking = asyncio.create_task(self._play(room, seat))

    async def _play(self, room: Room, seat: Seat) -> None:
        try:
            thinking = self._schedule.thinking(room, self._table.decks, seat)
            move = await asyncio.get_running_loop().run_in_executor(THINKER, thinking)
        except Exception:
            log.exception("A bot failed to decide")
            move = BowOut()
        assert room.game is not None
        assert self._room is not None
        self._thinking, move = None, self._schedule.settle(seat, room.game, move)
        if move is None:
            self._schedule.show(self._room, self._table.decks, _now())
        elif isinstance(move, BowOut):
            self._table.bow_out(seat, room.game.surface.prompt)
        else:
            self._table.act_as_bot(seat, move)
        self._wait(self._room)
