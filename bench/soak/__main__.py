"""`python -m bench.soak sqlite` or `python -m bench.soak postgres`."""

import argparse
import asyncio
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bench.soak.faults import Soak
from tests.support.postgres import Postgres
from tests.support.server import Server

FAULTS = {"sqlite": 200, "postgres": 100}
FAULTS_BETWEEN_RESTARTS = 5


def cluster_faults(count: int, rng: Random) -> list[str]:
    faults = []
    for number, fault in enumerate(rng.choices(["kill", "freeze", "stall"], [5, 4, 1], k=count), 1):
        faults += [fault] if number % FAULTS_BETWEEN_RESTARTS else [fault, "restart_postgres"]
    return faults


def report(soak: Soak) -> None:
    tables = soak.tables
    print(f"{sum(len(table.finished) for table in tables):,} games, all finished")
    print(f"{sum(table.actions for table in tables):,} actions, none lost or done twice")
    print(f"{soak.retries:,} retries, and {sum(t.repeats for t in tables):,} deliberate repeats")
    for fault, waits in sorted(soak.waits.items()):
        times = f"median {median(waits):.1f} s, longest {max(waits):.1f} s"
        print(f"{len(waits)} x {fault}: every table played on after {times}")
    if soak.takeovers:
        print(f"Longest takeover: {max(soak.takeovers):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.soak")
    parser.add_argument("store", choices=FAULTS)
    parser.add_argument("--faults", type=int)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--pause", type=float, default=0.05, help="seconds between actions")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    count, rng = options.faults or FAULTS[options.store], Random(options.seed)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        if options.store == "sqlite":
            postgres, stores, faults = None, [None], ["kill"] * count
        else:
            postgres = stack.enter_context(Postgres(fsync=True))
            stores, faults = [postgres.new_database()] * 3, cluster_faults(count, rng)
        servers = [
            stack.enter_context(Server(folder, "--no-address-limits", store=store))
            for store in stores
        ]
        soak = Soak(servers, postgres, rng)
        asyncio.run(soak.run(faults, options.tables, options.pause))
    report(soak)


if __name__ == "__main__":
    main()
