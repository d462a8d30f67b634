"""Every greedy guest at once, beside a room of ordinary players: `python -m bench.greed`.

It needs Linux, and a C compiler for `--sync-ms`. It fails on any 5xx, on memory past the cap, and
on a p99 more than three times the quiet one.
"""

import argparse
import asyncio
import multiprocessing
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter

from bench.greed.guests import Guest, be_greedy, words
from parlour.rooms.space import MB
from tests.support.server import Server

MEMORY_CAP = 1024 * MB
TAP_SECONDS = 0.05
PHONES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal")


def family_memory(pid: int) -> int:
    """A process and all its descendants, with shared pages counted once."""
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        own = 1024 * int(next(line for line in lines if line.startswith("Pss:")).split()[1])
        tasks = Path(f"/proc/{pid}/task").iterdir()
        children = [child for task in tasks for child in (task / "children").read_text().split()]
        return own + sum(family_memory(int(child)) for child in children)
    return 0


async def ordinary_play(port: int, seconds: float) -> list[float]:
    """Milliseconds from each tile's tap until the last of eight phones has it."""
    guest = Guest(port, 1, Counter())
    async with guest.http:
        path, tokens = await guest.room(*PHONES, settings={"seconds": None})

        async def act(**action: object) -> None:
            assert await guest.ask("POST", f"{path}/actions", tokens[0], json=action)

        await act(type="start")
        await act(type="turn_card")
        await act(
            type="choose", word=(await guest.ask("GET", f"{path}/view", tokens[0]))["card"][0]
        )
        phones = [await guest.http.ws_connect(f"{path}/socket") for _ in tokens]
        for phone, token in zip(phones, tokens, strict=True):
            await phone.send_json({"type": "hello", "token": token})
            await phone.receive()
        waits, until = [], perf_counter() + seconds
        while (sent := perf_counter()) < until:
            section = ("definitely", "not")[len(waits) % 2]
            await phones[0].send_json({"type": "place", "tile": "pink", "section": section})
            for phone in phones:
                while "board" not in await phone.receive_str():
                    pass
            waits.append(1000 * (perf_counter() - sent))
            await asyncio.sleep(TAP_SECONDS)
    return sorted(waits)


def percentiles(waits: list[float]) -> tuple[float, float]:
    return waits[len(waits) // 2], waits[len(waits) * 99 // 100]


def slow_disk(folder: Path, sync_ms: int) -> dict[str, str]:
    source, library = Path(__file__).with_name("slow_disk.c"), folder / "slow_disk.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
    return {"LD_PRELOAD": str(library), "SYNC_MS": str(sync_ms)}


def measure(server: Server, seconds: float) -> bool:
    samples: list[tuple[int, int, int]] = []
    done = Event()

    def sample() -> None:
        while not done.wait(0.25):
            disk = sum(file.stat().st_size for file in server.folder.glob("parlour.sqlite*"))
            pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
            samples.append((pages * 4096, family_memory(server.process.pid), disk))

    asyncio.run(ordinary_play(server.port, 3))
    quiet = percentiles(asyncio.run(ordinary_play(server.port, seconds / 4)))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        greed = apart.submit(be_greedy, server.port, seconds)
        Thread(target=sample, daemon=True).start()
        busy = percentiles(asyncio.run(ordinary_play(server.port, seconds)))
        done.set()
        statuses, modest = greed.result()
    for name, counts in statuses.items():
        print(f"{name:<16}", ", ".join(f"{n} of {status}" for status, n in sorted(counts.items())))
    print(f"A three-word deck: median {modest[len(modest) // 2]:.2f} s, longest {modest[-1]:.2f} s")
    sixths = [samples[len(samples) * n // 6 : len(samples) * (n + 1) // 6] for n in range(6)]
    for column, what in enumerate(("Server's memory", "With its workers", "Disk")):
        peaks = (max(row[column] for row in sixth) // MB for sixth in sixths)
        print(f"{what}, the most in each sixth of the run, MB:", *peaks)
    print("Tap to last phone, ms: quiet p50 {:.1f} p99 {:.1f};".format(*quiet), end=" ")
    print("beside them p50 {:.1f} p99 {:.1f}".format(*busy), f"({busy[1] / quiet[1]:.1f}x)")
    return (
        not any(status[0] == "5" for counts in statuses.values() for status in counts)
        and set(statuses["a modest guest"]) == {"200"}
        and max(row[1] for row in samples) < MEMORY_CAP
        and busy[1] <= 3 * quiet[1]
        and "Traceback" not in server.log
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=240)
    parser.add_argument("--sync-ms", type=int, default=30, help="added to each sync of the disk")
    options = parser.parse_args()
    capped = ["prlimit", f"--data={MEMORY_CAP}", sys.executable, "-m", "parlour"]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "words.txt").write_bytes(words(20_000, 12))
        env = slow_disk(folder, options.sync_ms) if options.sync_ms else {}
        with Server(folder, "--words", "words.txt", env=env, command=capped) as server:
            rooms = [server.room(names=["Ada"]) for _ in range(101)]
            server.kill()
            server.start()
            for room in rooms:
                room.view("Ada")
            sys.exit(not measure(server, options.seconds))


if __name__ == "__main__":
    main()
