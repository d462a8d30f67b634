"""Reading files and making PDFs in other processes, so that no room waits for them.

Each job has a process of its own, because Typst keeps all that it has ever typeset.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from threading import Thread
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import pebble

from parlour.engine.errors import Refusal
from parlour.rooms.space import MB

Result = TypeVar("Result")

JOB_SECONDS = 60
JOB_MEMORY = 832 * MB
JOBS_AT_ONCE = 2

if sys.platform == "win32":
    PROCESSES = multiprocessing.get_context("spawn")
else:
    # Each job's process is a copy of one that has done the imports, so it starts at once.
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(
        [
            __name__,
            "parlour.server.deck_jobs",
            "parlour.decks.reading",
            "parlour.printing.box",
            "parlour.languages.formatting",
        ]
    )


def _follow_parent() -> None:
    """A worker ends with its server, even one that is killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


# Pebble's types call this argument `mp_context`, which it ignores, and then it forks the server.
@pebble.concurrent.process(timeout=JOB_SECONDS, context=PROCESSES)  # type: ignore[call-overload, untyped-decorator]
def _start(job: Callable[[], Any]) -> Any:
    Thread(target=_follow_parent, daemon=True).start()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A handler would wait for Typst to finish.
    if sys.platform != "win32":
        import resource

        # Enough to give way to the rooms, and not so much as to starve on a busy machine.
        os.nice(4)
        with suppress(ValueError, OSError):  # A lower limit may be in force already.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (JOB_MEMORY, JOB_MEMORY))
    return job()


class Workers:
    """Payers take turns, and only one job at a time is heavy, so a small one never waits long."""

    def __init__(self) -> None:
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._heavy, self._places = asyncio.Lock(), asyncio.Semaphore(JOBS_AT_ONCE)

    async def run(self, job: Callable[[], Result], payer: str, *, heavy: bool) -> Result:
        turn = self._turns.setdefault(payer if heavy else f"{payer} light", asyncio.Lock())
        async with turn, self._heavy if heavy else nullcontext(), self._places:
            try:
                result: Result = await asyncio.wrap_future(await asyncio.to_thread(_start, job))
            except (TimeoutError, MemoryError, pebble.ProcessExpired):
                raise Refusal(
                    "too_large.job", seconds=JOB_SECONDS, megabytes=JOB_MEMORY // MB
                ) from None
        return result
