"""Measure every contender in turn, several times over, and print medians with their spread."""

import argparse
import asyncio
import json
import os
import resource
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import uvloop

from bench.load.chart import bar_chart
from bench.load.contenders import CONTENDERS, ROOT, Contender, install_peers
from bench.load.driving import seated
from bench.load.processes import GENERATOR_CORE, running
from bench.load.script import ACTIONS_A_TURN, SEATS

PACED_RATE = 4000
RATE = "Actions a second at saturation"

Figures = dict[str, float]


async def measure(contender: Contender, rooms: int, seconds: float) -> Figures:
    # The store is beside the checkout because /tmp may be memory, where a commit costs nothing.
    with TemporaryDirectory(dir=ROOT / ".tools") as folder:
        store = str(Path(folder, "bench.sqlite"))
        async with running(lambda port: contender.command(port, store)) as server:
            await asyncio.sleep(2)
            empty = server.resident_bytes()
            async with seated(server, contender.table, rooms) as hall:
                # This warms the server up, and spreads the tables over a turn.
                await hall.play_to(lambda number: 2 + number % ACTIONS_A_TURN)
                memory = server.resident_bytes() - empty
                work = await hall.saturate(seconds)
                delays = await hall.pace(PACED_RATE, seconds)
    return {
        RATE: work.actions / work.seconds,
        "CPU an action, µs": work.server_cpu / work.actions * 1e6,
        "Server's core busy, %": work.server_cpu / work.seconds * 100,
        "Generator's core busy, %": work.generator_cpu / work.seconds * 100,
        f"p50 at {PACED_RATE:,} a second, ms": delays[len(delays) // 2] * 1000,
        f"p99 at {PACED_RATE:,} a second, ms": delays[len(delays) * 99 // 100] * 1000,
        "Bytes an action, to all 8": work.received / work.actions,
        "Memory a connection, KB": memory / (rooms * SEATS) / 1000,
    }


def spread(values: list[float]) -> str:
    middle, low, high = (
        f"{value:,.{1 if median(values) < 30 else 0}f}"
        for value in (median(values), min(values), max(values))
    )
    return f"{middle} ({low} to {high})"


def report(runs: dict[str, list[Figures]]) -> None:
    print("| Median (least to most) |", " | ".join(CONTENDERS[name].label for name in runs), "|")
    print("| --- " * (len(runs) + 1) + "|")
    for figure in next(iter(runs.values()))[0]:
        cells = (spread([run[figure] for run in own]) for own in runs.values())
        print(f"| {figure} |", " | ".join(cells), "|")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.load", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CONTENDERS, help="and leave the chart alone")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--rooms", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=8)
    options = parser.parse_args()
    runs: dict[str, list[Figures]] = {name: [] for name in options.only or CONTENDERS}
    (ROOT / ".tools").mkdir(exist_ok=True)
    if list(runs) != ["parlour"]:
        install_peers()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, {GENERATOR_CORE})
    for number in range(1, options.runs + 1):
        for name, own in runs.items():
            own.append(uvloop.run(measure(CONTENDERS[name], options.rooms, options.seconds)))
            print(f"Run {number}, {name}: {own[-1][RATE]:,.0f} a second", file=sys.stderr)
    report(runs)
    rates = {name: round(median(run[RATE] for run in own)) for name, own in runs.items()}
    if not options.only:
        bars = {CONTENDERS[name].label: rate for name, rate in rates.items()}
        title = f"Actions a second on one core, {options.rooms:,} rooms of {SEATS}"
        (ROOT / "docs/speed.svg").write_text(bar_chart(title, bars))
    print(json.dumps({name: rate for name, rate in rates.items() if name != "boardgame_io"}))


if __name__ == "__main__":
    main()
