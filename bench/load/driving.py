"""Ways to drive a hall full of tables, each bounded in time or count."""

import asyncio
import gc
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from time import perf_counter, process_time

from aiohttp import ClientSession

from bench.load.processes import Process
from bench.load.tables import Table

SEATING_AT_ONCE = 20
PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Work:
    actions: int
    seconds: float
    server_cpu: float
    generator_cpu: float
    received: int


class Hall:
    def __init__(self, server: Process, tables: Sequence[Table]) -> None:
        self.server, self.tables = server, tables

    def _totals(self) -> tuple[int, float, float, float, int]:
        done = sum(table.done for table in self.tables)
        received = sum(table.received for table in self.tables)
        return done, perf_counter(), self.server.cpu_seconds(), process_time(), received

    def _since(self, before: tuple[int, float, float, float, int]) -> Work:
        done, *times, received = (
            now - then for now, then in zip(self._totals(), before, strict=True)
        )
        return Work(int(done), *times, int(received))

    def _on_done(self, callback: Callable[[Table], None]) -> None:
        for table in self.tables:
            table.on_done = callback

    async def _settle(self) -> None:
        """Fails if any action does not reach all eight phones."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while any(table.awaited for table in self.tables):  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def play_to(self, goal: Callable[[int], int]) -> Work:
        """Flat out, until the table with each number has done so many actions."""
        goals = {table: goal(number) for number, table in enumerate(self.tables)}

        def go_on(table: Table) -> None:
            if table.done < goals[table]:
                table.act()

        before = self._totals()
        self._on_done(go_on)
        for table in self.tables:
            go_on(table)
        await self._settle()
        return self._since(before)

    async def saturate(self, seconds: float) -> Work:
        self._on_done(lambda table: table.act())
        for table in self.tables:
            table.act()
        await asyncio.sleep(1)
        before = self._totals()
        await asyncio.sleep(seconds)
        work = self._since(before)
        self._on_done(lambda table: None)
        await self._settle()
        return work

    async def pace(self, rate: int, seconds: float) -> list[float]:
        """Seconds from tap to last delivery. A tap at a busy table waits, on the clock."""
        taps: dict[Table, deque[float]] = {table: deque() for table in self.tables}
        delays: list[float] = []

        def arrived(table: Table) -> None:
            delays.append(perf_counter() - taps[table].popleft())
            if taps[table]:
                table.act()

        self._on_done(arrived)
        started, sent, order = perf_counter(), 0, cycle(self.tables)
        while (now := perf_counter()) < started + seconds:
            while sent < (now - started) * rate:
                table, sent = next(order), sent + 1
                taps[table].append(perf_counter())
                if not table.awaited:
                    table.act()
            await asyncio.sleep(0.001)
        await self._settle()
        return sorted(delays)


@asynccontextmanager
async def seated(server: Process, kind: type[Table], rooms: int) -> AsyncIterator[Hall]:
    tables = [kind(number) for number in range(rooms)]
    waiting = iter(tables)

    async def usher(http: ClientSession) -> None:
        for table in waiting:
            await table.sit_down(http, server.port)

    # The generator's own pauses must not be counted against a server.
    gc.disable()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), ClientSession() as http:
            await asyncio.gather(*(usher(http) for _ in range(SEATING_AT_ONCE)))
        await asyncio.sleep(1)
        yield Hall(server, tables)
    finally:
        for table in tables:
            for phone in table.phones:
                phone.hang_up(False)
        await asyncio.sleep(0.1)
        gc.collect()
