"""A server under test: one process, on one core, on loopback."""

import asyncio
import os
import socket
import subprocess
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

SERVER_CORE, GENERATOR_CORE = sorted(os.sched_getaffinity(0))[:2]


@dataclass(frozen=True)
class Process:
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_bytes(self) -> int:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE")


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _start(command: Sequence[str]) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        ["taskset", "--cpu-list", str(SERVER_CORE), *command],
        stdout=subprocess.DEVNULL,
        env=os.environ | {"NODE_ENV": "production"},
    )


@asynccontextmanager
async def running(command: Callable[[int], Sequence[str]]) -> AsyncIterator[Process]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    child = _start(command(port))
    try:
        async with asyncio.timeout(60):
            while not _is_listening(port):
                if child.poll() is not None:
                    raise RuntimeError(f"{command(port)} did not start")
                await asyncio.sleep(0.005)
        yield Process(child.pid, port)
    finally:
        child.kill()
        child.wait()
