"""One room in memory: apply the rules, have the result stored, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable
from random import SystemRandom
from typing import Any, Protocol
from weakref import proxy

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Context, Notice, Seat
from parlour.languages import ENGLISH
from parlour.rooms import door, hat, play, seating, translation
from parlour.rooms.actions import ROOM_ACTION_TYPES, Reclaim
from parlour.rooms.bot_seats import BotSeats
from parlour.rooms.clock import Clock
from parlour.rooms.costs import Costs, Spender, spender_of
from parlour.rooms.devices import Asker, Device, Devices, Owed, refused
from parlour.rooms.presence import Presence, Somebody
from parlour.rooms.receipts import Receipts, Refusals, mark
from parlour.rooms.snapshots import Snapshot, pack
from parlour.rooms.state import Room
from parlour.rooms.updates import Ack
from parlour.store import Stored

log = logging.getLogger(__name__)

TICK_MS = 1000
# A room that is in use is stored this often even if nothing happens, to show that it is open.
USED_SECONDS = 300

# Nobody can work out the next card from the ones before.
RNG = SystemRandom()

NOT_STORED = Refusal("not_stored")
IN_DOUBT = Refusal("in_doubt")
UNSEATED = Refusal("bad_token.lost")
BROKEN = Refusal("server_fault")


class Hub(Protocol):
    def queue(self, runner: "Runner") -> None: ...

    def used(self, code: str, when: float) -> None: ...

    def idle(self, runner: "Runner", seconds: float) -> None: ...


class Commit(Struct):
    """What has happened since the last one. It is stored and shown as a whole, or not at all."""

    decks: Decks
    owed: Owed = field(default_factory=list)
    spenders: list[Spender] = field(default_factory=list)
    snapshot: Snapshot | None = None
    stored: Stored | None = None
    """These two are set once it is on its way to the store, unless nothing needs writing."""


class Runner:
    def __init__(self, saved: Snapshot, decks: Decks, costs: Costs, hub: Hub) -> None:
        self.room, self._receipts = saved.room, saved.receipts
        self.saved, self.decks, self.costs = saved, decks, costs
        self.must_rewrite = False
        """The store may not hold just what was saved: a write failed, or the format is old."""
        self.closed = False
        self._hub = hub
        self._next = Commit(decks)
        self._saving: Commit | None = None
        self._clock = Clock(saved.now, running=saved.room.is_running)
        self._refusals = Refusals()
        # Apart, or a crowd would push out the players'. A fan's repeat is harmless anyway.
        self._fans_receipts = Receipts()
        self.presence = Presence(saved.used)
        self.devices = Devices(saved.room, decks, self.presence)
        self._bots = BotSeats(proxy(self))  # A cycle would keep a closed room in memory.
        self._bots.show(saved.room)
        self._timer = asyncio.get_running_loop().call_later(RNG.random(), self._tick)

    def now(self) -> int:
        return self._clock.now()

    def view(self, seat: Seat | None, language: str = ENGLISH) -> dict[str, Any]:
        """Only what has been stored is ever shown."""
        return translation.view_in(language, self.devices.view(seat), self.saved.room, self.decks)

    def _context(self) -> Context:
        party, decks = self.room.party, hat.mixed_into(self._next.decks, self.room)
        return Context(self._clock.now(), RNG, decks, party.company, language_of=party.language_of)

    def _set(self, room: Room) -> None:
        if room.party is not self.room.party:
            self._clock.run(running=room.is_running)
        self.room = room
        self._hub.queue(self)

    def act(self, seat: Seat, action: Action, asker: Asker, *, by_bot: bool = False) -> None:
        """Even a refusal waits its turn, because it may rest on what is not yet stored."""
        self._next.owed.append((asker, self._answer(seat, action, by_bot=by_bot)))
        self._hub.queue(self)

    def _answer(self, seat: Seat, action: Action, *, by_bot: bool) -> Ack:
        if (member := self.room.party.members.get(seat)) is None:
            return refused(action.id, UNSEATED)
        receipt = None if action.id is None else mark(seat, member.number, action.id)
        if receipt is not None:
            if done := self._receipts.find(receipt) or self._fans_receipts.find(receipt):
                return Ack(action.id, done[0])
            if refused_before := self._refusals.find(receipt):
                return refused_before
        try:
            room, notice = self._apply(seat, action, by_bot=by_bot)
        except Refusal as refusal:
            return self._refusals.note(receipt, refused(action.id, refusal))
        except Exception:
            log.exception("A rule failed on %s", action.__struct_config__.tag)
            return refused(action.id, BROKEN)
        if (
            receipt is not None
            and type(action) not in ROOM_ACTION_TYPES
            and seat not in self.room.seated
        ):
            self._fans_receipts = self._fans_receipts.add(receipt, notice)
        elif receipt is not None:
            self._receipts = self._receipts.add(receipt, notice)
        self._set(room)
        return Ack(action.id, notice)

    def _apply(self, seat: Seat, action: Action, *, by_bot: bool) -> tuple[Room, Notice | None]:
        ctx = self._context()
        self.room = room = play.expire(self.room, ctx)
        if by_bot:
            return play.apply(room, seat, action, ctx)
        self.costs.check(seat, action)
        is_back = seat in ctx.company.stand_ins or room.party.members[seat].released
        if is_back and type(action) is not Reclaim:
            room = seating.reclaim(room, seat)
            ctx = replace(ctx, company=room.party.company, language_of=room.party.language_of)
        played = play.apply(room, seat, action, ctx)
        self._next.spenders.append(spender_of(seat, action))
        return played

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
        self._next.decks = decks or self._next.decks
        (await self._stored()).check()

    async def caught_up(self) -> None:
        """Wait for what has happened so far to be stored, or given up."""
        if self.room is not self.saved.room and not self.closed:
            await self._stored()
        self._check_open()

    async def _stored(self) -> Ack:
        answer: asyncio.Future[Ack] = asyncio.get_running_loop().create_future()
        self._next.owed.append((answer, Ack(None)))
        self._hub.queue(self)
        return await answer

    def _check_open(self) -> None:
        if self.closed:
            raise NOT_STORED.anew()

    def touch(self, who: Somebody) -> None:
        """T8: any request shows that a seat is present."""
        self.presence.touch(who)
        if isinstance(who, str) and seating.has_lapsed(self.room.party, who):
            self._set(seating.reclaim(self.room, who))

    def attach(self, device: Device, language: str = ENGLISH) -> int:
        """Returns the size of the view that the device is sent."""
        refusal = door.turned_out(self.saved.room, device.seat, device.key)
        if refusal or self.closed:
            device.drop(refusal or NOT_STORED)
            return 0
        size = self.devices.attach(device, self.now(), language)
        self.touch(device.who)
        return size

    def _tick(self) -> None:
        now, deadline = self.now(), self.room.deadline
        wait = TICK_MS if deadline is None or deadline <= now else min(TICK_MS, deadline - now + 1)
        self._timer = asyncio.get_running_loop().call_later(wait / 1000, self._tick)
        if (room := self.presence.take_attendance(self.room, now)) is not self.room:
            self._set(room)
        if self.room.is_running:
            room = play.pass_time(self.room, self._context())
            # A running clock is stored every second, so that it resumes where it stood.
            if room is not self.room or (deadline and now - self.saved.now >= TICK_MS // 2):
                self._set(room)
        if not self.devices.attached:
            self._hub.idle(self, self.presence.idle_seconds())
        if not self.closed and self._is_overdue():
            self._hub.queue(self)

    def _is_overdue(self) -> bool:
        return self.must_rewrite or self.presence.used - self.saved.used >= USED_SECONDS

    def prepare(self) -> Stored | None:
        """Close the commit under way, and say what to write. `publish` or `roll_back` follows."""
        self._saving = commit = self._next
        self._next = Commit(commit.decks)
        saved, now = self.saved, self._clock.now()
        if (
            self.room is not saved.room
            or self._receipts is not saved.receipts
            or (now - saved.now >= TICK_MS // 2 and saved.room.deadline is not None)
            or self._is_overdue()
        ):
            commit.snapshot = Snapshot(self.room, self._receipts, now, self.presence.used)
            packed = pack(commit.snapshot, None if self.must_rewrite else saved)
            commit.stored = self.costs.measure(packed)
        return commit.stored

    def publish(self) -> None:
        """Tell everyone what has just been stored, if anything has, and answer the askers."""
        commit = self._saving
        assert commit is not None
        if commit.snapshot is not None:
            self.saved, self.must_rewrite = commit.snapshot, False
            self._hub.used(self.room.code, commit.snapshot.used)
        self.decks, room = commit.decks, self.saved.room
        longest = self.devices.show(room, commit.decks, self._clock.now(), commit.owed)
        self._saving = None
        if commit.stored is not None:
            self.costs.charge(commit.spenders, commit.stored, longest)
        self._bots.show(room)

    def roll_back(self, *, in_doubt: bool) -> None:
        """Refuse and forget everything since the last save.

        `in_doubt` means that the store may have taken the commit after all. Only a request with
        an id can then safely be sent again.
        """
        saved, sent = self.saved, self._saving.owed if self._saving else []
        refusals = [
            (to, refused(ack.id, IN_DOUBT if in_doubt and ack.id is None else NOT_STORED))
            for to, ack in sent
        ]
        refusals += [(to, refused(ack.id, NOT_STORED)) for to, ack in self._next.owed]
        self.room, self._receipts = saved.room, saved.receipts
        self._next, self._saving, self.must_rewrite = Commit(self.decks), None, True
        self._refusals, self._fans_receipts = Refusals(), Receipts()
        self._clock = Clock(saved.now, running=saved.room.is_running)
        self.devices.answer(saved.now, refusals)
        self._bots.show(saved.room)

    def close(self, reason: Refusal) -> None:
        """Stop running the room here. What was stored stays stored."""
        self.closed = True
        self._timer.cancel()
        del self._timer
        self.roll_back(in_doubt=True)
        self._bots.stop()
        self.costs.leave_memory()
        self.devices.drop_all(reason)
