"""The rooms that this server runs, and the one writer that stores their changes in batches."""

import asyncio
import logging
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.manners import new_room_code
from parlour.rooms.receipts import Receipts
from parlour.rooms.runner import NOT_STORED, RNG, Runner
from parlour.rooms.shelf import decks_of
from parlour.rooms.snapshots import Snapshot, pack, unpack
from parlour.rooms.state import Room, Shelf
from parlour.store import Store, StoreError

log = logging.getLogger(__name__)

IDLE_SECONDS = 90.0
HOUSEKEEPING_SECONDS = 600.0
CODE_TRIES = 50

NO_ROOM = Refusal("no_such_room", "There is no room with that code. Check it and try again.")
UNREADABLE = Refusal("unreadable_room", "This room is damaged and cannot be opened. It is kept.")
MOVING = Refusal("reconnect", "The server is restarting or handing this room on.")
FULL = Refusal("server_full", "This server has no space for another room just now.")


@dataclass
class Counts:
    """Running totals, for the metrics."""

    saves: int = 0
    batches: int = 0
    failures: int = 0


class Hub:
    def __init__(self, store: Store, shelf: Shelf, *, most_rooms: int, keep_seconds: float) -> None:
        self.store, self.shelf = store, shelf
        self.runners: dict[str, Runner] = {}
        self.counts = Counts()
        self._most_rooms, self._keep_seconds = most_rooms, keep_seconds
        self._opening: dict[str, asyncio.Task[Runner]] = {}
        self._queued: dict[Runner, None] = {}
        self._released: list[str] = []
        self._work = asyncio.Event()
        self._stopping = False
        self._failing = False
        self._usual_decks = asyncio.ensure_future(asyncio.to_thread(decks_of, shelf))
        self._writer = asyncio.create_task(self._write_batches())
        self._housekeeper = asyncio.create_task(self._keep_house())
        store.on_lost = self._lose

    async def decks(self, shelf: Shelf) -> Decks:
        if shelf.decks == self.shelf.decks:
            return await asyncio.shield(self._usual_decks)
        return await asyncio.to_thread(decks_of, shelf)

    async def create(self, room: Room) -> Runner:
        """Store `room` under a new code."""
        if len(self.runners) >= self._most_rooms:
            raise FULL.anew()
        decks = await self.decks(room.shelf)
        for _ in range(CODE_TRIES):
            snapshot = Snapshot(replace(room, code=new_room_code(RNG)), Receipts(), 0)
            try:
                created = await self.store.create(pack(snapshot, None))
            except StoreError as error:
                self._note_failure(error)
                raise NOT_STORED.anew() from None
            if created:
                # A request for this very code may have opened it in the meantime.
                if opening := self._opening.get(snapshot.room.code):
                    await asyncio.wait([opening])
                return self._run(snapshot, decks)
        raise FULL.anew()

    def _run(self, snapshot: Snapshot, decks: Decks) -> Runner:
        code = snapshot.room.code
        # Loading takes a while, in which the room may have been lost or the server told to stop.
        if self._stopping or not self.store.holds(code):
            raise MOVING.anew()
        if code not in self.runners:
            self.runners[code] = Runner(snapshot, decks, self)
        return self.runners[code]

    async def open(self, code: str) -> Runner:
        """Raises `Elsewhere` if another server runs the room."""
        if self.store.holds(code) and (runner := self.runners.get(code)):
            return runner
        if self._stopping:
            raise MOVING.anew()
        if code not in self._opening:
            self._opening[code] = task = asyncio.create_task(self._load(code))
            task.add_done_callback(lambda _: self._opening.pop(code))
        return await asyncio.shield(self._opening[code])

    async def _load(self, code: str) -> Runner:
        if code in self._released:
            self._released.remove(code)
        try:
            stored = await self.store.claim(code)
        except StoreError as error:
            self._note_failure(error)
            raise NOT_STORED.anew() from None
        if stored is None:
            raise NO_ROOM.anew()
        try:
            snapshot = unpack(stored)
            return self._run(snapshot, await self.decks(snapshot.room.shelf))
        except (msgspec.DecodeError, KeyError, TypeError, ValueError, IndexError) as error:
            log.error("Room %s cannot be read (%s); it is kept", code, type(error).__name__)
            await self.store.keep(code)
            await self.store.release([code])
            raise UNREADABLE.anew() from None

    def queue(self, runner: Runner) -> None:
        if not self._queued:
            self._work.set()
        self._queued[runner] = None

    def idle(self, runner: Runner, seconds: float) -> None:
        if (
            seconds >= IDLE_SECONDS
            and runner not in self._queued
            and runner.room is runner.saved.room
        ):
            self._lose(runner.room.code)
            self._released.append(runner.room.code)
            self._work.set()

    def _lose(self, code: str) -> None:
        if runner := self.runners.pop(code, None):
            runner.close(MOVING)

    async def _write_batches(self) -> None:
        is_last = False
        while not is_last:
            await self._work.wait()
            self._work.clear()
            # Busy rooms would refill the queue for ever. What misses the last batch is refused.
            is_last = self._stopping
            runners, self._queued = self._queued, {}
            await self._write([(r, r.begin_saving()) for r in runners if not r.closed])
            if self._released:
                released, self._released = self._released, []
                await self.store.release(released)

    async def _write(self, batch: list[tuple[Runner, Snapshot]]) -> None:
        changed = {runner: snapshot for runner, snapshot in batch if runner.needs_writing(snapshot)}
        try:
            if changed:
                await self.store.save(
                    [pack(s, None if r.in_doubt else r.saved) for r, s in changed.items()]
                )
                self._note_success(len(changed))
        except Exception as error:
            # Whatever went wrong, the writer must live on for the other rooms.
            self._note_failure(error)
            for runner, _ in batch:
                runner.roll_back()
            return
        for runner, _ in batch:
            try:
                if self.store.holds(runner.room.code) and not runner.closed:
                    runner.publish(changed.get(runner))
            except Exception:
                log.exception("Room %s could not be shown", runner.room.code)
                self._lose(runner.room.code)

    def _note_success(self, rooms: int) -> None:
        self.counts.batches += 1
        self.counts.saves += rooms
        if self._failing:
            log.warning("The store is working again")
            self._failing = False

    def _note_failure(self, error: Exception) -> None:
        self.counts.failures += 1
        if not self._failing:
            log.error("The store is failing, so actions are refused until it recovers: %s", error)
            self._failing = True

    async def is_healthy(self) -> bool:
        try:
            await self.store.check()
        except StoreError:
            return False
        return not self._stopping

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(HOUSEKEEPING_SECONDS)
            try:
                await self.store.delete_idle(
                    self._keep_seconds, sparing={*self.runners, *self._opening}
                )
            except StoreError as error:
                self._note_failure(error)

    async def close(self) -> None:
        """Store every clock where it stands, and let the phones know to reconnect."""
        self._stopping = True
        self._housekeeper.cancel()
        self._queued |= dict.fromkeys(self.runners.values())
        self._work.set()
        await self._writer
        for code in list(self.runners):
            self._lose(code)
        await self.store.close()
