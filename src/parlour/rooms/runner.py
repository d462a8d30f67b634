"""One room in memory: apply the rules, have the result stored, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable
from random import SystemRandom
from typing import Any, Protocol
from weakref import proxy

from msgspec.structs import replace

from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Context, Seat
from parlour.rooms import play, seating
from parlour.rooms.actions import Reclaim
from parlour.rooms.bot_seats import BotSeats
from parlour.rooms.clock import Clock
from parlour.rooms.devices import Asker, Device, Owed, refused, tell
from parlour.rooms.presence import Presence
from parlour.rooms.receipts import mark
from parlour.rooms.snapshots import Snapshot
from parlour.rooms.state import Room
from parlour.rooms.updates import Ack, Audience, Update, encode

log = logging.getLogger(__name__)

TICK_MS = 1000
REFUSALS_KEPT = 32

# Nobody can work out the next card from the ones before.
RNG = SystemRandom()

NOT_STORED = Refusal("not_stored", "The server cannot save just now, so nothing was changed.")
UNSEATED = Refusal("bad_token", "You no longer have this seat.")
BROKEN = Refusal("server_fault", "Something went wrong on the server, and nothing was changed.")


class Batch(Protocol):
    def queue(self, runner: "Runner") -> None: ...

    def idle(self, runner: "Runner", seconds: float) -> None: ...


class Runner:
    def __init__(self, saved: Snapshot, decks: Decks, batch: Batch) -> None:
        self.room, self._receipts = saved.room, saved.receipts
        self.saved = saved
        self.in_doubt = False
        """A write failed, so the store may hold either what was saved or what was refused."""
        self.closed = False
        self.devices: list[Device] = []
        self._batch, self._decks, self._saved_decks = batch, decks, decks
        self._clock = Clock(saved.now, running=saved.room.is_running)
        self._audience = Audience(saved.room)
        self._owed: Owed = []
        self._saving: tuple[Decks, Owed] = (decks, [])
        self._refusals: dict[bytes, Ack] = {}
        self._presence = Presence()
        self._bots = BotSeats(proxy(self))  # A cycle would keep a closed room in memory.
        self._bots.show(saved.room)
        self._timer = asyncio.get_running_loop().call_later(RNG.random(), self._tick)

    def now(self) -> int:
        return self._clock.now()

    def view(self, seat: Seat | None) -> dict[str, Any]:
        """Only what has been stored is ever shown."""
        return self._audience.whole(seat)

    def seat_of(self, key: bytes) -> Seat | None:
        """None for a TV."""
        party = self.saved.room.party
        seat = next((name for name, member in party.members.items() if member.key == key), None)
        if seat is None and key not in party.screens:
            raise Refusal("bad_token", "That token does not open a seat in this room.")
        return seat

    def _context(self) -> Context:
        return Context(self._clock.now(), RNG, self._decks, self.room.party.company)

    def _set(self, room: Room) -> None:
        if room.party is not self.room.party:
            self._clock.run(running=room.is_running)
        self.room = room
        self._batch.queue(self)

    def act(self, seat: Seat, action: Action, asker: Asker, *, by_bot: bool = False) -> None:
        """Even a refusal waits its turn, because it may rest on what is not yet stored."""
        self._owed.append((asker, self._answer(seat, action, by_bot=by_bot)))
        self._batch.queue(self)

    def _answer(self, seat: Seat, action: Action, *, by_bot: bool) -> Ack:
        receipt = None if action.id is None else mark(seat, action.id)
        if receipt is not None:
            if done := self._receipts.find(receipt):
                return Ack(action.id, done[0])
            if receipt in self._refusals:
                return self._refusals[receipt]
        try:
            ctx = self._context()
            self.room = room = play.expire(self.room, ctx)
            if seat not in room.party.members:
                raise UNSEATED.anew()
            if seat in ctx.company.stand_ins and not by_bot and type(action) is not Reclaim:
                room = seating.reclaim(room, seat)
                ctx = replace(ctx, company=room.party.company)
            room, notice = play.apply(room, seat, action, ctx)
        except Refusal as refusal:
            return self._remember(receipt, refused(action.id, refusal))
        except Exception:
            log.exception("A rule failed on %s", action.__struct_config__.tag)
            return refused(action.id, BROKEN)
        if receipt is not None:
            self._receipts = self._receipts.add(receipt, notice)
        self._set(room)
        return Ack(action.id, notice)

    def _remember(self, receipt: bytes | None, refusal: Ack) -> Ack:
        if receipt is not None:
            self._refusals[receipt] = refusal
            if len(self._refusals) > REFUSALS_KEPT:
                del self._refusals[next(iter(self._refusals))]
        return refusal

    def act_as_bot(self, seat: Seat, action: Action) -> None:
        if self.room.party.company.is_bot(seat):
            self.act(seat, action, None, by_bot=True)

    def bow_out(self, seat: Seat, prompt: int) -> None:
        self._set(play.bow_out(self.room, seat, prompt, self._context()))

    async def ask(self, seat: Seat, action: Action) -> Ack:
        self._check_open()
        answer: asyncio.Future[Ack] = asyncio.get_running_loop().create_future()
        self.act(seat, action, answer)
        return await answer

    async def change(
        self, edit: Callable[[Room, Context], Room], decks: Decks | None = None
    ) -> None:
        """Make a change that is not a seat's action, and wait until it is stored."""
        self._check_open()
        self._set(edit(self.room, self._context()))
        self._decks = decks or self._decks
        if not await self._stored():
            raise NOT_STORED.anew()

    async def caught_up(self) -> None:
        """Wait for what has happened so far to be stored, or given up."""
        if self.room is not self.saved.room and not self.closed:
            await self._stored()
        self._check_open()

    async def _stored(self) -> bool:
        answer: asyncio.Future[Ack] = asyncio.get_running_loop().create_future()
        self._owed.append((answer, Ack(None)))
        self._batch.queue(self)
        return not (await answer).error

    def _check_open(self) -> None:
        if self.closed:
            raise NOT_STORED.anew()

    def touch(self, seat: Seat | None) -> None:
        """T8: any request shows that a seat is present."""
        self._presence.touch(seat)
        self._welcome_back(seat)

    def _welcome_back(self, seat: Seat | None) -> None:
        if seat is not None and seat in self.room.party.company.away:
            self._set(seating.reclaim(self.room, seat))

    def attach(self, device: Device) -> None:
        if self.closed:
            device.drop(NOT_STORED)
            return
        seat = device.seat
        self.devices.append(device)
        self._presence.count(seat, +1)
        self._audience.admit(seat)
        device.send(encode(Update(self.now(), view=self.view(seat))))
        self._welcome_back(seat)

    def detach(self, device: Device) -> None:
        if device not in self.devices:
            return
        seat = device.seat
        self.devices = [other for other in self.devices if other is not device]
        self._presence.count(seat, -1)
        if not self.connections(seat):
            self._audience.dismiss(seat)

    def connections(self, seat: Seat | None) -> int:
        return self._presence.connections[seat]

    def _tick(self) -> None:
        now, deadline = self.now(), self.room.deadline
        wait = TICK_MS if deadline is None or deadline <= now else min(TICK_MS, deadline - now + 1)
        self._timer = asyncio.get_running_loop().call_later(wait / 1000, self._tick)
        for seat in self._presence.newly_away(self.room.party):
            self._set(seating.mark_away(self.room, seat, now))
        # A return that the store failed to keep is noted again.
        for seat in filter(self.connections, self.room.party.company.away):
            self._welcome_back(seat)
        if self.room.is_running:
            room = play.pass_time(self.room, self._context())
            # A running clock is stored every second, so that it resumes where it stood.
            if room is not self.room or (deadline and now - self.saved.now >= TICK_MS // 2):
                self._set(room)
        if self.in_doubt:
            self._batch.queue(self)
        if not self.devices:
            self._batch.idle(self, self._presence.idle_seconds())

    def begin_saving(self) -> Snapshot:
        self._saving, self._owed = (self._decks, self._owed), []
        return Snapshot(self.room, self._receipts, self._clock.now())

    def needs_writing(self, snapshot: Snapshot) -> bool:
        saved = self.saved
        return (
            self.in_doubt
            or snapshot.room is not saved.room
            or snapshot.receipts is not saved.receipts
            or (snapshot.now - saved.now >= TICK_MS // 2 and saved.room.deadline is not None)
        )

    def publish(self, snapshot: Snapshot | None) -> None:
        """Tell everyone what has just been stored, if anything has, and answer the askers."""
        before = self.saved.room
        if snapshot is not None:
            self.saved, self.in_doubt = snapshot, False
        self._saved_decks, owed = self._saving
        room = self.saved.room
        tell(self.devices, *self._audience.advance(room, self._clock.now()), owed)
        if room.party is not before.party:
            self._drop_unseated()
        if room.party.company.bots or room.party.company.stand_ins or self._bots.busy:
            self._bots.show(room)

    def _drop_unseated(self) -> None:
        members = self.saved.room.party.members
        for device in self.devices:
            seat = device.seat
            if seat is not None and (seat not in members or members[seat].key != device.key):
                self.detach(device)
                device.drop(UNSEATED)

    def roll_back(self) -> None:
        """The store failed: everything since the last save is refused and forgotten."""
        saved, owed = self.saved, [*self._saving[1], *self._owed]
        self.room, self._receipts, self._decks = saved.room, saved.receipts, self._saved_decks
        self._saving, self._owed, self.in_doubt = (self._decks, []), [], True
        self._refusals.clear()
        self._clock = Clock(saved.now, running=saved.room.is_running)
        tell(
            self.devices,
            Update(saved.now),
            {},
            [(to, refused(ack.id, NOT_STORED)) for to, ack in owed],
        )

    def close(self, reason: Refusal) -> None:
        """Stop running the room here. What was stored stays stored."""
        self.closed = True
        self._timer.cancel()
        del self._timer
        self._bots.stop()
        self.roll_back()
        for device in self.devices:
            self.detach(device)
            device.drop(reason)
