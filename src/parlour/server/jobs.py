"""A request that needs a worker, held to its address's limits from its first byte to its last."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from aiohttp import web

from parlour.decks.report import MAX_BYTES
from parlour.server import limits
from parlour.server.site import SITE, read_body

Result = TypeVar("Result")


class Job:
    def __init__(self, request: web.Request) -> None:
        self._request, self._site = request, request.app[SITE]
        self.address = self._site.address_of(request)
        self.payer = self._site.limits.payer(self.address)
        self._held = 0

    async def read_upload(self) -> bytes:
        """It counts against the address's memory as it arrives, so a stalled one holds little."""
        site, promised = self._site, min(self._request.content_length or 0, MAX_BYTES)
        site.limits.take(limits.DECK_BYTES, self.address, 0)
        site.hub.space.memory.check(self.payer, promised)
        return await read_body(self._request, MAX_BYTES, self._hold)

    async def fetch(self, deck: str) -> bytes:
        """A deck's packed cards, which count as an upload does."""
        body = await self._site.hub.library.body(deck)
        self._hold(len(body))
        return body

    def _hold(self, size: int) -> None:
        self._site.limits.take(limits.DECK_BYTES, self.address, size)
        memory = self._site.hub.space.memory
        memory.add(self.payer, -self._held)
        self._held += size
        try:
            memory.check(self.payer, self._held)
        finally:
            memory.add(self.payer, self._held)

    def let_go(self) -> None:
        """The upload has been read, and need no longer be counted."""
        self._site.hub.space.memory.add(self.payer, -self._held)
        self._held = 0

    async def run(self, work: Callable[[], Result], *, heavy: bool) -> Result:
        return await self._site.workers.run(work, self.payer, heavy=heavy)


@contextmanager
def job_for(request: web.Request) -> Iterator[Job]:
    site, job = request.app[SITE], Job(request)
    site.limits.jobs.check(job.address)
    site.limits.take(limits.HEAVY_JOBS, job.address)
    site.limits.jobs.count(job.address, +1)
    try:
        with site.hub.using_store():
            yield job
    finally:
        job.let_go()
        site.limits.jobs.count(job.address, -1)
