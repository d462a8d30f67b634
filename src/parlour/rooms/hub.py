"""The rooms that this server runs: making them, loading them, and letting them go."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import time

import msgspec
from msgspec.structs import replace

from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.manners import new_room_code
from parlour.rooms import codes
from parlour.rooms.costs import UNPACKED, Costs, rounded
from parlour.rooms.kept import KeptDecks
from parlour.rooms.library import Library
from parlour.rooms.migrations import format_of, migrate
from parlour.rooms.receipts import Receipts
from parlour.rooms.runner import NOT_STORED, RNG, Runner
from parlour.rooms.snapshots import Snapshot, lacks_parts, pack, unpack
from parlour.rooms.space import SERVER
from parlour.rooms.state import Room
from parlour.rooms.writer import Writer
from parlour.store import FORMAT, Store, Stored, StoreError

log = logging.getLogger(__name__)

IDLE_SECONDS = 90.0
HOUSEKEEPING_SECONDS = 600.0
CODE_TRIES = 20
# Long enough to come back to a game on the day that it was begun.
KEEP_SOLO_SECONDS = 26 * 60 * 60

NO_ROOM = Refusal("no_such_room")
UNREADABLE = Refusal("unreadable_room")
MOVING = Refusal("reconnect")
FULL = Refusal("server_full.room")
DAMAGE = (msgspec.DecodeError, LookupError, TypeError, ValueError, AttributeError)


class Hub:
    def __init__(
        self, store: Store, library: Library, *, most_rooms: int, keep_seconds: float
    ) -> None:
        self.store, self.library, self.space = store, library, library.space
        self.kept = KeptDecks(store.kept, library)
        self.runners: dict[str, Runner] = {}
        self.writer = Writer(store, on_fault=self._lose)
        self.queue = self.writer.queue
        self.open_rooms = codes.OpenRooms()
        self._most_rooms, self._keep_seconds = most_rooms, keep_seconds
        self._opening: dict[str, asyncio.Task[Runner]] = {}
        self._counted = asyncio.Event()
        self._housekeeper = asyncio.create_task(self._keep_house())
        store.on_lost = self._lose

    @contextmanager
    def using_store(self) -> Iterator[None]:
        """Turns the store's failure into a refusal."""
        try:
            yield
        except StoreError as error:
            self.writer.note_failure(error)
            raise NOT_STORED.anew() from None

    async def create(
        self, room: Room, decks: Decks, payer: str = SERVER, *, public: bool = False
    ) -> Runner:
        """Store `room` under a new code. A `public` one is never short."""
        await self._counted.wait()
        if len(self.runners) >= self._most_rooms:
            raise FULL.anew()
        with self.using_store():
            for tries in range(CODE_TRIES):
                length = self.open_rooms.code_length(public=public or tries > CODE_TRIES // 2)
                length = codes.LONGEST if room.party.is_solo else length
                room = replace(room, code=new_room_code(RNG, length))
                snapshot = Snapshot(room, Receipts(), 0, time())
                if stored := await self._store_new(snapshot, payer):
                    # A request for this very code may have opened it in the meantime.
                    if opening := self._opening.get(room.code):
                        await asyncio.wait([opening])
                    return self._run(snapshot, stored, decks)
        log.error("No free room code was found in %d tries", CODE_TRIES)
        raise FULL.anew()

    async def _store_new(self, snapshot: Snapshot, payer: str) -> Stored | None:
        stored = pack(snapshot, None)
        size = rounded(len(stored.live) + sum(map(len, stored.parts.values())))
        self.check_space(payer, size)
        # Noted at once, so that of many rooms made together only the first few get short codes.
        self.open_rooms.used.setdefault(stored.code, snapshot.used)
        stored = replace(stored, size=size, payer=payer)
        if not await self.store.create(stored):
            return None
        self.space.disk.add(payer, size)
        return stored

    def check_space(self, payer: str, size: int) -> None:
        self.space.disk.check(payer, size)
        self.space.memory.check(payer, size * UNPACKED)

    def _run(self, snapshot: Snapshot, stored: Stored, decks: Decks) -> Runner:
        code = stored.code
        # Loading takes a while, in which the room may have been lost or the server told to stop.
        if self.writer.stopping or not self.store.holds(code):
            raise MOVING.anew()
        if code not in self.runners:
            self.runners[code] = Runner(snapshot, decks, Costs(stored, self.space), self)
        return self.runners[code]

    async def open(self, code: str) -> Runner:
        """Raises `Elsewhere` if another server runs the room."""
        if self.store.holds(code) and (runner := self.runners.get(code)):
            return runner
        if self.writer.stopping:
            raise MOVING.anew()
        if code not in self._opening:
            self._opening[code] = task = asyncio.create_task(self._load(code))
            task.add_done_callback(lambda _: self._opening.pop(code))
        return await asyncio.shield(self._opening[code])

    async def _load(self, code: str) -> Runner:
        if code in self.writer.released:
            self.writer.released.remove(code)
        with self.using_store():
            if (stored := await self.store.claim(code)) is None:
                raise NO_ROOM.anew()
            try:
                return await self._unpack(stored)
            except DAMAGE as error:
                log.error("Room %s cannot be read (%s); it is kept", code, type(error).__name__)
                await self.store.keep(code)
                await self.store.release([code])
                raise UNREADABLE.anew() from None

    async def _unpack(self, stored: Stored) -> Runner:
        # Or one address could bring back, all at once, every room that it has stored.
        if self.space.memory.is_overdrawn(stored.payer):
            raise self.space.memory.refusal()
        if is_old := format_of(stored) < FORMAT:
            stored, old_decks = await asyncio.to_thread(migrate, stored)
            for deck, body in old_decks.items():
                await self.library.hold(deck, body, stored.payer)
        snapshot = unpack(stored)
        decks = await self.library.decks(snapshot.room.shelf, stored.payer)
        runner = self._run(snapshot, stored, decks)
        runner.must_rewrite |= is_old or lacks_parts(stored, snapshot)
        return runner

    def used(self, code: str, when: float) -> None:
        self.open_rooms.used[code] = when

    def idle(self, runner: Runner, seconds: float) -> None:
        is_stored = runner not in self.writer.queued and runner.room is runner.saved.room
        if seconds >= IDLE_SECONDS and is_stored:
            self._lose(runner.room.code)
            self.writer.release(runner.room.code)

    def _lose(self, code: str) -> None:
        if runner := self.runners.pop(code, None):
            runner.close(MOVING)

    async def _keep_house(self) -> None:
        with suppress(Refusal), self.using_store():
            await self._count()
        self._counted.set()
        while True:
            await asyncio.sleep(HOUSEKEEPING_SECONDS)
            with suppress(Refusal), self.using_store():
                sparing = {*self.runners, *self._opening}
                await self.store.delete_idle(self._keep_seconds, sparing)
                await self.store.delete_idle(KEEP_SOLO_SECONDS, sparing, letters=codes.LONGEST)
                await self.library.hold_usual()
                await self.library.sweep()
                await self._count()

    async def _count(self) -> None:
        """Also learns what other servers on the same store have added."""
        self.space.disk.recount(await self.store.sizes())
        self.open_rooms.used = await self.store.used_since(time() - codes.OPEN_SECONDS)

    async def close(self) -> None:
        """Store every clock where it stands, and let the phones know to reconnect."""
        self._housekeeper.cancel()
        await self.writer.stop(list(self.runners.values()))
        for code in list(self.runners):
            self._lose(code)
        await self.store.close()
