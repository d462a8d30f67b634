"""One room in memory: apply the rules, have the result stored, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable
from random import SystemRandom
from time import monotonic
from typing import Any, Protocol

from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Context, Seat
from parlour.rooms import play, seating
from parlour.rooms.bot_seats import BotSeats
from parlour.rooms.clock import Clock
from parlour.rooms.receipts import mark
from parlour.rooms.snapshots import Snapshot
from parlour.rooms.state import Room
from parlour.rooms.updates import Ack, Audience, Update, encode

log = logging.getLogger(__name__)

PRESENT_SECONDS = 60.0
TICK_MS = 1000
REFUSALS_KEPT = 32

# Nobody can work out the next card from the ones before.
RNG = SystemRandom()

NOT_STORED = Refusal("not_stored", "The server cannot save just now, so nothing was changed.")
UNSEATED = Refusal("bad_token", "You no longer have this seat.")
BROKEN = Refusal("server_fault", "Something went wrong on the server, and nothing was changed.")


class Device(Protocol):
    """A connection that watches a room. `send` never waits."""

    seat: Seat | None
    key: bytes
    send: Callable[[bytes], None]

    def drop(self, reason: Refusal) -> None: ...


Asker = Device | asyncio.Future[Ack] | None
"""Who is owed the answer to an action."""


class Batch(Protocol):
    def queue(self, runner: "Runner") -> None: ...

    def idle(self, runner: "Runner", seconds: float) -> None: ...


def refused(action_id: str | int | None, refusal: Refusal) -> Ack:
    return Ack(action_id, error=refusal.code, message=refusal.message)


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
        self._owed: list[tuple[Asker, Ack]] = []
        self._saving: tuple[Decks, list[tuple[Asker, Ack]]] = (decks, [])
        self._refusals: dict[bytes, Ack] = {}
        self._connections: dict[Seat | None, int] = {}
        self._used_at = monotonic()
        # After a restart, whoever was present has the usual time to come back.
        self._seen_at = dict.fromkeys(saved.room.party.members, self._used_at)
        self._bots = BotSeats(self._act_as_bot, self._skip_as_bot)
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
            if (
                seat in ctx.company.stand_ins
                and not by_bot
                and action.__struct_config__.tag != "reclaim"
            ):
                room = seating.reclaim(room, seat)
                ctx = Context(ctx.now, RNG, self._decks, room.party.company)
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

    def _act_as_bot(self, seat: Seat, action: Action) -> None:
        if self.room.party.company.is_bot(seat):
            self.act(seat, action, None, by_bot=True)

    def _skip_as_bot(self, seat: Seat, prompt: int) -> None:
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
        self._used_at = monotonic()
        if seat is not None:
            self._seen_at[seat] = self._used_at
            if seat in self.room.party.company.away:
                self._set(seating.reclaim(self.room, seat))

    def attach(self, device: Device) -> None:
        if self.closed:
            device.drop(NOT_STORED)
            return
        seat = device.seat
        self.devices.append(device)
        self._connections[seat] = self._connections.get(seat, 0) + 1
        self._audience.admit(seat)
        device.send(encode(Update(self.now(), view=self.view(seat))))
        self.touch(seat)

    def detach(self, device: Device) -> None:
        if device not in self.devices:
            return
        seat = device.seat
        self.devices = [other for other in self.devices if other is not device]
        self._used_at = monotonic()
        self._connections[seat] -= 1
        if not self._connections[seat]:
            del self._connections[seat]
            self._audience.dismiss(seat)
            if seat is not None:
                self._seen_at[seat] = self._used_at

    def connections(self, seat: Seat | None) -> int:
        return self._connections.get(seat, 0)

    def _tick(self) -> None:
        now, deadline = self.now(), self.room.deadline
        wait = TICK_MS if deadline is None or deadline <= now else min(TICK_MS, deadline - now + 1)
        self._timer = asyncio.get_running_loop().call_later(wait / 1000, self._tick)
        self._note_absences(now)
        if self.room.is_running:
            room = play.pass_time(self.room, self._context())
            # A running clock is stored every second, so that it resumes where it stood.
            if room is not self.room or (deadline and now - self.saved.now >= TICK_MS // 2):
                self._set(room)
        if self.in_doubt:
            self._batch.queue(self)
        if not self.devices:
            self._batch.idle(self, monotonic() - self._used_at)

    def _note_absences(self, now: int) -> None:
        party, seconds = self.room.party, monotonic()
        self._seen_at = {seat: self._seen_at.get(seat, seconds) for seat in party.members}
        for seat, seen_at in self._seen_at.items():
            if seat in party.company.bots:
                continue
            gone = seat not in self._connections and seconds - seen_at >= PRESENT_SECONDS
            if gone and seat not in party.company.away:
                self._set(seating.mark_away(self.room, seat, now))
            elif seat in self._connections and seat in party.company.away:
                self._set(seating.reclaim(self.room, seat))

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
        self._tell(*self._audience.advance(room, self._clock.now()), owed)
        if room.party is not before.party:
            self._drop_unseated()
        if room.party.company.bots or room.party.company.stand_ins or self._bots.busy:
            self._bots.show(room)

    def _tell(
        self, common: Update, special: dict[Seat | None, Update], owed: list[tuple[Asker, Ack]]
    ) -> None:
        acks: dict[Device, list[Ack]] = {}
        for asker, ack in owed:
            if isinstance(asker, asyncio.Future):
                if not asker.done():
                    asker.set_result(ack)
            elif asker is not None:
                acks.setdefault(asker, []).append(ack)
        message = encode(common) if common.set or common.add else None
        for device in self.devices:
            if device in acks or device.seat in special:
                own = special.get(device.seat, common)
                device.send(encode(Update(own.now, own.view, own.set, own.add, acks.get(device))))
            elif message:
                device.send(message)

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
        self._tell(Update(saved.now), {}, [(to, refused(ack.id, NOT_STORED)) for to, ack in owed])

    def close(self, reason: Refusal) -> None:
        """Stop running the room here. What was stored stays stored."""
        self.closed = True
        self._timer.cancel()
        self._bots.stop()
        self.roll_back()
        for device in self.devices:
            self.detach(device)
            device.drop(reason)
