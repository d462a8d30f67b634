"""Playing a room's bots: each waits a human while, then decides from its own view."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Protocol

from msgspec.structs import replace

from parlour.engine.bots import BowOut
from parlour.engine.game import Action, Seat
from parlour.engine.views import AnyBotView
from parlour.games import game_for
from parlour.rooms.state import Room
from parlour.rooms.views import bot_view, bot_views

log = logging.getLogger(__name__)

# Thinking happens off the event loop, so that it holds up no other room.
THINKER = ThreadPoolExecutor(1, thread_name_prefix="bots")
RNG = Random()
# A bot remembers nothing, so it would make a refused move for ever.
MOST_TRIES = 3


class Table(Protocol):
    def act_as_bot(self, seat: Seat, action: Action) -> None: ...

    def bow_out(self, seat: Seat, prompt: int) -> None: ...


class BotSeats:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._room: Room | None = None
        self.busy: dict[Seat, asyncio.Task[None]] = {}

    def show(self, room: Room) -> None:
        """A new prompt starts every bot's wait afresh; lesser changes only wake idle bots."""
        before, game = self._room, room.game
        if game is None or not room.is_running or room.status != "playing":
            self.stop()
            return
        if (
            before is None
            or before.game is None
            or before.game.surface.prompt != game.surface.prompt
        ):
            self.stop()
        self._room = room
        bots = filter(room.party.company.is_bot, game.seats)
        for view in bot_views(room, [seat for seat in bots if seat not in self.busy]):
            self._wake(room, view)

    def stop(self) -> None:
        for task in self.busy.values():
            task.cancel()
        self.busy, self._room = {}, None

    def _wake(self, room: Room, view: AnyBotView, tried: tuple[Room, ...] = ()) -> None:
        wait = game_for(room.party.settings).bot.pause(view, room.party.bot_level, RNG)
        if wait is not None:
            self.busy[view.you] = asyncio.create_task(self._play(view.you, wait, tried))

    async def _play(self, seat: Seat, wait: int, tried: tuple[Room, ...]) -> None:
        """`tried` holds the room as it stood at each of the bot's last moves."""
        await asyncio.sleep(wait / 1000)
        room = self._room
        assert room is not None
        view, party = bot_view(room, seat), room.party
        try:
            move = await asyncio.get_running_loop().run_in_executor(
                THINKER, game_for(party.settings).bot.decide, view, party.bot_level, RNG
            )
        except Exception:
            log.exception("A bot failed to decide")
            move = BowOut()
        del self.busy[seat]
        in_vain = [past for past in tried if past.game is room.game]
        if isinstance(move, BowOut) or (move is not None and len(in_vain) >= MOST_TRIES):
            self._table.bow_out(seat, view.surface.prompt)
        elif move is not None:
            self._table.act_as_bot(seat, replace(move, prompt=view.surface.prompt))
        # It looks again even if its move comes to nothing, as when the store is down.
        if self._room is not None and self._room.party.company.is_bot(seat):
            tried = tried if move is None else (*tried, room)[-MOST_TRIES:]
            self._wake(self._room, bot_view(self._room, seat), tried)
