"""Reading files and making PDFs in another process, so that no room waits for them."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from threading import Thread
from typing import TypeVar

from parlour.engine.errors import Refusal

Result = TypeVar("Result")

MOST_WAITING = 32
JOB_SECONDS = 60


def _follow_parent() -> None:
    """A worker ends with its server, even one that is killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def wait() -> None:
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pid = 0
        self._waiting = 0
        self._turn = asyncio.Lock()

    @contextmanager
    def place_in_line(self) -> Iterator[None]:
        """Taken before an upload is read, which bounds the memory that uploads can hold."""
        if self._waiting >= MOST_WAITING:
            raise Refusal("too_fast", "The server is busy with other files. Try again shortly.")
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1

    async def run(self, job: Callable[[], Result]) -> Result:
        loop = asyncio.get_running_loop()
        async with self._turn:
            try:
                async with asyncio.timeout(JOB_SECONDS):
                    if self._pool is None:
                        spawn = multiprocessing.get_context("spawn")
                        self._pool = ProcessPoolExecutor(1, spawn, _follow_parent)
                        self._pid = await loop.run_in_executor(self._pool, os.getpid)
                    return await loop.run_in_executor(self._pool, job)
            except (TimeoutError, BrokenExecutor):
                self.close()
                raise Refusal("too_large", "That was too much work, so it was given up.") from None

    def close(self) -> None:
        if self._pool is not None:
            if self._pid:
                with suppress(OSError):
                    os.kill(self._pid, signal.SIGTERM)
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool, self._pid = None, 0
