"""The one writer, which stores every changed room in a batch and only then lets it be shown."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from parlour.rooms.runner import Runner
from parlour.store import Store, StoreError

log = logging.getLogger(__name__)

HEALTH_SECONDS = 1.0


@dataclass
class Counts:
    """Running totals, for the metrics."""

    saves: int = 0
    batches: int = 0
    failures: int = 0


class Writer:
    def __init__(self, store: Store, on_fault: Callable[[str], None]) -> None:
        self.counts = Counts()
        self.stopping = False
        self.queued: dict[Runner, None] = {}
        self.released: list[str] = []
        """The codes of the rooms to hand back to the store after the next batch."""
        self._store, self._on_fault = store, on_fault
        self._work, self._checking = asyncio.Event(), asyncio.Lock()
        self._failing = False
        self._health = (-HEALTH_SECONDS, False)
        self._task = asyncio.create_task(self._write_batches())

    def queue(self, runner: Runner) -> None:
        if not self.queued:
            self._work.set()
        self.queued[runner] = None

    def release(self, code: str) -> None:
        self.released.append(code)
        self._work.set()

    async def _write_batches(self) -> None:
        is_last = False
        while not is_last:
            await self._work.wait()
            self._work.clear()
            # Busy rooms would refill the queue for ever. What misses the last batch is refused.
            is_last = self.stopping
            runners, self.queued = self.queued, {}
            await self._write([runner for runner in runners if not runner.closed])
            if self.released:
                released, self.released = self.released, []
                await self._store.release(released)

    async def _write(self, runners: list[Runner]) -> None:
        try:
            if changed := [stored for runner in runners if (stored := runner.prepare())]:
                await self._store.save(changed)
                self._note_success(len(changed))
        except Exception as error:
            # Whatever went wrong, the writer must live on for the other rooms.
            self.note_failure(error)
            for runner in runners:
                runner.roll_back(in_doubt=isinstance(error, StoreError) and error.in_doubt)
            return
        for runner in runners:
            try:
                if self._store.holds(runner.room.code) and not runner.closed:
                    runner.publish()
            except Exception:
                log.exception("Room %s could not be shown", runner.room.code)
                self._on_fault(runner.room.code)

    def _note_success(self, rooms: int) -> None:
        self.counts.batches += 1
        self.counts.saves += rooms
        self._health = (monotonic(), True)
        if self._failing:
            log.warning("The store is working again")
            self._failing = False

    def note_failure(self, error: Exception) -> None:
        self.counts.failures += 1
        self._health = (monotonic(), False)
        if not self._failing:
            log.error("The store is failing, so actions are refused until it recovers: %s", error)
            self._failing = True

    async def is_healthy(self) -> bool:
        """Anybody may ask, and a check is a write, so the last write answers for a second."""
        async with self._checking:
            if monotonic() - self._health[0] >= HEALTH_SECONDS:
                try:
                    await self._store.check()
                except StoreError:
                    self._health = (monotonic(), False)
                else:
                    self._health = (monotonic(), True)
        return self._health[1] and not self.stopping

    async def stop(self, runners: list[Runner]) -> None:
        """Write these rooms one last time."""
        self.stopping = True
        self.queued |= dict.fromkeys(runners)
        self._work.set()
        await self._task
