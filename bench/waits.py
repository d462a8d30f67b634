"""Everything else that people wait for, each on a server of its own.

python -m bench.waits [NAME ...]
"""

import asyncio
import os
import resource
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import uvloop
from aiohttp import ClientSession

from bench.load.contenders import ROOT, parlour
from bench.load.crowd import BareTable, CrowdTable, bare_server
from bench.load.driving import Hall, Work, seated
from bench.load.other_tables import BotTable, if_you_were
from bench.load.processes import GENERATOR_CORE, SERVER_CORE, Process, running
from bench.load.script import ACTIONS_A_TURN, TILES, TURNS
from bench.load.tables import ParlourTable, Table, post
from parlour.games.if_you_were.variants import VARIANTS

SECONDS = 4


@asynccontextmanager
async def server(store: str) -> AsyncIterator[Process]:
    async with running(lambda port: parlour(port, store)) as process:
        yield process


@asynccontextmanager
async def hall(store: str, kind: type[Table], rooms: int) -> AsyncIterator[Hall]:
    async with server(store) as process, seated(process, kind, rooms) as tables:
        yield tables


def cost(work: Work) -> str:
    return f"{work.server_cpu / work.actions * 1e6:.0f} µs of CPU an action"


def tail(delays: list[float]) -> str:
    return f"p50 {median(delays) * 1e3:.1f} ms, p99 {delays[len(delays) * 99 // 100] * 1e3:.1f} ms"


async def saturated(store: str, rooms: int) -> str:
    """The median of three servers, since one may differ from the next by a fifth."""
    runs = []
    for _ in range(3):
        async with hall(store, ParlourTable, rooms) as tables:
            await tables.play_to(lambda number: 2 + number % ACTIONS_A_TURN)
            runs.append(await tables.saturate(SECONDS))
    return cost(sorted(runs, key=lambda work: work.server_cpu / work.actions)[1])


async def room_counts(store: str) -> None:
    for rooms in (100, 1000):
        print(f"{rooms:,} rooms: {await saturated(store, rooms)}")


async def postgres(store: str) -> None:
    from tests.support.postgres import Postgres

    with Postgres(fsync=True) as database:
        print(f"1,000 rooms on PostgreSQL: {await saturated(database.new_database(), 1000)}")


async def first_and_last_turn(store: str) -> None:
    async with hall(store, ParlourTable, 250) as tables:
        await tables.play_to(lambda number: 1)
        print("First turn:", cost(await tables.play_to(lambda number: 1 + ACTIONS_A_TURN)))
        await tables.play_to(lambda number: 1 + (TURNS - 1) * ACTIONS_A_TURN)
        print("Last turn:", cost(await tables.play_to(lambda number: 1 + TURNS * ACTIONS_A_TURN)))


async def variants(store: str) -> None:
    for variant in VARIANTS:
        async with hall(store, if_you_were(variant), 250) as tables:
            print(f"If You Were, {variant}, 250 rooms: {cost(await tables.saturate(SECONDS))}")


async def bots(store: str) -> None:
    async with hall(store, BotTable, 500) as busy, seated(busy.server, ParlourTable, 50) as people:
        await asyncio.sleep(15)
        cpu, moves = busy.server.cpu_seconds(), sum(table.done for table in busy.tables)
        delays = await people.pace(200, 10)
        cpu = busy.server.cpu_seconds() - cpu
        moves = sum(table.done for table in busy.tables) - moves
    print(f"500 rooms of 7 bots: {moves / 10:.0f} moves a second on {cpu * 10:.0f}% of a core")
    print(f"People in other rooms meanwhile: {tail(delays)}")


async def crowd(store: str) -> None:
    async with hall(store, CrowdTable, 1) as tables:
        print(f"2,040 phones join, one at a time: {tables.server.cpu_seconds():.1f} s of CPU")
        [table] = tables.tables
        assert isinstance(table, CrowdTable)
        guessing = asyncio.create_task(table.guess_along())
        print(f"All guessing, a tap to the last phone: {tail(await tables.pace(5, 20))}")
        guessing.cancel()
    async with running(bare_server) as bare, seated(bare, BareTable, 1) as tables:
        print(f"Bare socket writes to as many: {tail(await tables.pace(5, 20))}")


async def reconnecting(store: str) -> None:
    async with hall(store, ParlourTable, 1000) as before:
        await before.play_to(lambda number: 2 + number % ACTIONS_A_TURN)
    tables = [table for table in before.tables if isinstance(table, ParlourTable)]
    started = perf_counter()
    async with server(store) as process, asyncio.timeout(120):
        await asyncio.gather(*(t.greet(process.port, token) for t in tables for token in t.tokens))
        seconds, cpu = perf_counter() - started, process.cpu_seconds()
    print(
        f"From a restart until 8,000 phones have their views: {seconds:.1f} s, {cpu:.1f} s of CPU"
    )


async def http(store: str) -> None:
    async def play(session: ClientSession, port: int, until: float, delays: list[float]) -> None:
        room = await post(session, port, "api/rooms", {"game": "kind-of", "name": "Ada"})
        path = f"api/rooms/{room['code']}"
        for name in ("Bo", "Cy"):
            await post(session, port, f"{path}/seats", {"name": name})
        headers = {"Authorization": f"Bearer {room['token']}"}
        async with ClientSession(f"http://127.0.0.1:{port}/{path}/", headers=headers) as seat:

            async def act(**action: object) -> None:
                async with seat.post("actions", json=action, raise_for_status=True) as answer:
                    await answer.read()

            await act(type="start")
            await act(type="turn_card")
            await act(type="choose", word=(await (await seat.get("view")).json())["card"][0])
            while (sent := perf_counter()) < until:
                await act(id=f"{sent}", type="place", tile=TILES[len(delays) % 9], section="not")
                delays.append(perf_counter() - sent)

    async with server(store) as process, ClientSession() as session:
        await asyncio.sleep(2)
        for clients in (1, 50):
            until, delays = perf_counter() + SECONDS, list[float]()
            await asyncio.gather(
                *(play(session, process.port, until, delays) for _ in range(clients))
            )
            rate = len(delays) // SECONDS
            print(f"HTTP, {clients} at once: {rate:,} a second, {tail(sorted(delays))}")


async def first_page(store: str) -> None:
    for stored in (0, 10_000):
        async with server(store) as process, ClientSession() as session:
            for _ in range(stored):
                await post(session, process.port, "api/rooms", {"game": "kind-of", "name": "Ada"})
        times = []
        for _ in range(5):
            started = perf_counter()
            async with server(store) as process, ClientSession(raise_for_status=True) as session:
                await (await session.get(f"http://127.0.0.1:{process.port}/")).read()
                times.append(perf_counter() - started)
        print(f"Command to first page, {stored:,} rooms stored: {median(times):.2f} s")


def _seconds(*arguments: str) -> float:
    started = perf_counter()
    subprocess.run([sys.executable, "-m", "parlour", *arguments], check=True, capture_output=True)
    return perf_counter() - started


async def commands(store: str) -> None:
    print(f"parlour --help: {median(_seconds('--help') for _ in range(9)):.2f} s")
    for game in ("kind-of", "if-you-were"):
        seconds = _seconds("simulate", game, "--players", "4", "--games", "100")
        print(f"parlour simulate {game}, 100 games of 4: {seconds:.1f} s")


def _throttled_load(port: int) -> float:
    from playwright.sync_api import sync_playwright

    from tests.support.devices import HOST, launch_chromium

    # Chromium slows a page down by spinning beside it, which needs the other core.
    os.sched_setaffinity(0, {SERVER_CORE, GENERATOR_CORE})
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 360, "height": 640})
        # A phone's browser is running already.
        page.goto(f"http://{HOST}:{port}/healthz")
        page.wait_for_timeout(2000)
        devtools = page.context.new_cdp_session(page)
        slow_4g = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", slow_4g | {"offline": False})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(f"http://{HOST}:{port}/")
        painted = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
        return float(page.wait_for_function(painted).json_value()) / 1000


async def slow_phone(store: str) -> None:
    async with server(store) as process:
        times = [await asyncio.to_thread(_throttled_load, process.port) for _ in range(5)]
    print(f"Home page drawn, at 1.6 Mbit/s, 150 ms and a quarter of the CPU: {median(times):.2f} s")


MEASURES = {
    measure.__name__: measure
    for measure in (
        *(room_counts, first_and_last_turn, postgres, variants, bots, crowd, reconnecting),
        *(http, first_page, commands, slow_phone),
    )
}

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    os.sched_setaffinity(0, {GENERATOR_CORE})
    (ROOT / ".tools").mkdir(exist_ok=True)
    for name in sys.argv[1:] or MEASURES:
        with TemporaryDirectory(dir=ROOT / ".tools") as folder:
            uvloop.run(MEASURES[name](str(Path(folder, "waits.sqlite"))))
