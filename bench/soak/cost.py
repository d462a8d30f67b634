"""`python -m bench.soak.cost`: the server's own CPU for an action, on each store."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import uvloop

from bench.load.contenders import parlour
from bench.load.driving import seated
from bench.load.processes import running
from bench.load.script import ACTIONS_A_TURN
from bench.load.tables import ParlourTable
from tests.support.postgres import Postgres

ROOMS, RUNS, SECONDS, PACED_RATE = 250, 3, 4, 300


async def microseconds(store: str) -> tuple[float, float]:
    """Flat out, and at a rate so low that nearly every action is a batch of its own."""
    async with (
        running(partial(parlour, store=store)) as server,
        seated(server, ParlourTable, ROOMS) as hall,
    ):
        await hall.play_to(lambda number: 2 + number % ACTIONS_A_TURN)
        work = await hall.saturate(SECONDS)
        before = server.cpu_seconds()
        paced = len(await hall.pace(PACED_RATE, SECONDS))
        return work.server_cpu / work.actions * 1e6, (server.cpu_seconds() - before) / paced * 1e6


def main() -> None:
    runs: dict[str, list[tuple[float, float]]] = {"SQLite": [], "PostgreSQL": []}
    with TemporaryDirectory() as folder, Postgres(fsync=True) as postgres:
        for run in range(RUNS):
            runs["SQLite"].append(uvloop.run(microseconds(str(Path(folder, str(run))))))
            runs["PostgreSQL"].append(uvloop.run(microseconds(postgres.new_database())))
    for store, figures in runs.items():
        flat_out, paced = map(median, zip(*figures, strict=True))
        print(f"{store}: {flat_out:.0f} µs flat out, {paced:.0f} µs at {PACED_RATE} a second")


if __name__ == "__main__":
    main()
