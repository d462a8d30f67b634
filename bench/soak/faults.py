"""Breaking things under tables in play, one at a time, and timing each recovery."""

import asyncio
import signal
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from time import monotonic

from aiohttp import ClientSession, TCPConnector

from bench.soak.phones import Network, expect
from bench.soak.tables import Table
from tests.support.postgres import Postgres
from tests.support.server import Server

GIVE_UP_SECONDS = 60
LONGEST_GAME_SECONDS = 300
# An answer already on its way when a fault strikes proves no recovery.
IN_FLIGHT_SECONDS = 0.3


@dataclass
class Soak:
    servers: Sequence[Server]
    postgres: Postgres | None
    rng: Random
    tables: list[Table] = field(default_factory=list)
    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """For each kind of fault, the seconds from each until every table had acted again."""
    takeovers: list[float] = field(default_factory=list)
    """From each kill or freeze until another server showed every room, however slow the phones."""
    retries: int = 0

    async def run(self, faults: Sequence[str], tables: int, pause: float) -> None:
        """Raises `Broken`, in an exception group, at the first broken promise."""
        async with ClientSession(connector=TCPConnector(limit=0)) as http:
            network = Network(http, [server.url for server in self.servers], self.rng)
            self.tables = [Table(network, number, self.rng, pause) for number in range(tables)]
            async with asyncio.TaskGroup() as group:
                games = [group.create_task(table.play()) for table in self.tables]
                await self._all_play_after(monotonic())
                for fault in faults:
                    await asyncio.sleep(self.rng.random())
                    await getattr(self, fault)(self.rng.choice(self.servers))
                for table in self.tables:
                    table.closing = True
                _, stuck = await asyncio.wait(games, timeout=LONGEST_GAME_SECONDS)
                expect(not stuck, "A game never ended")
            await self._audit_the_store()
            self.retries = network.retries

    async def _audit_the_store(self) -> None:
        """After a restart, every finished game has to come from the store."""
        for server in self.servers:
            await asyncio.to_thread(server.stop)
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in self.servers))
        for table in self.tables:
            await table.audit()
        for server in self.servers:
            expect("Traceback" not in server.log, f"A server failed:\n{server.log[-3000:]}")

    async def _all_play_after(self, moment: float) -> float:
        while any(table.served_at < moment + IN_FLIGHT_SECONDS for table in self.tables):
            expect(monotonic() - moment < GIVE_UP_SECONDS, "A table never got to play on")
            await asyncio.sleep(0.02)
        return monotonic() - moment

    async def _recover_from(self, fault: str, moment: float) -> None:
        self.waits[fault].append(await self._all_play_after(moment))

    async def _do_without(self, fault: str, server: Server) -> None:
        moment, other = monotonic(), next(other for other in self.servers if other is not server)

        async def take_over() -> None:
            async with ClientSession() as http:
                network = Network(http, [other.url], self.rng)
                await asyncio.gather(
                    *(network.request(f"api/rooms/{table.code}/view") for table in self.tables)
                )
            self.takeovers.append(monotonic() - moment)

        await asyncio.gather(take_over(), self._recover_from(fault, moment))

    async def kill(self, server: Server) -> None:
        server.kill()
        if len(self.servers) > 1:
            await self._do_without("kill", server)
            await asyncio.to_thread(server.start)
        else:
            restart = asyncio.to_thread(server.start)
            await asyncio.gather(restart, self._recover_from("kill", monotonic()))

    async def freeze(self, server: Server) -> None:
        server.process.send_signal(signal.SIGSTOP)
        await self._do_without("freeze", server)
        server.process.send_signal(signal.SIGCONT)

    async def stall(self, server: Server) -> None:
        """A freeze that ends at about the time that its lease does."""
        server.process.send_signal(signal.SIGSTOP)
        moment = monotonic()
        await asyncio.sleep(self.rng.uniform(4, 6.5))
        server.process.send_signal(signal.SIGCONT)
        await self._recover_from("stall", moment)

    async def restart_postgres(self, _: Server) -> None:
        assert self.postgres is not None
        moment = monotonic()
        await asyncio.to_thread(self.postgres.stop, crash=self.rng.random() < 0.5)
        await asyncio.to_thread(self.postgres.start)
        await self._recover_from("restart_postgres", moment)
