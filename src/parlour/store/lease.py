"""A server's right to run rooms, which runs out in PostgreSQL's own time unless it is renewed.

The server stops believing in its lease a little before PostgreSQL does, and a lease that has run
out is never taken up again. So by the time another server can claim a room, this one has let go.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, time

from parlour.store import StoreError
from parlour.store.database import Database

log = logging.getLogger(__name__)

LEASE_SECONDS = 6
TRUSTED_SECONDS = 5.5
RENEW_SECONDS = 1.0
RETRY_SECONDS = 0.25

EXPIRY = f"clock_timestamp() + interval '{LEASE_SECONDS} seconds'"
JOIN = f"""
WITH swept AS (
    DELETE FROM parlour_servers WHERE name IN (
        SELECT name FROM parlour_servers WHERE name = $3 OR expires < clock_timestamp()
        FOR UPDATE SKIP LOCKED))
INSERT INTO parlour_servers VALUES ($1, $2, {EXPIRY})
"""
RENEW = f"""
UPDATE parlour_servers SET expires = {EXPIRY} WHERE name = $1 AND expires > clock_timestamp()
RETURNING ARRAY(SELECT name FROM parlour_servers WHERE expires > clock_timestamp())
"""
LEAVE = "DELETE FROM parlour_servers WHERE name = $1"


class Lease:
    def __init__(self, url: str, secret: bytes, host: str, on_lapse: Callable[[], None]) -> None:
        self.secret, self.host = secret, host
        self.name = ""
        self._address = ""
        self._db, self._on_lapse = Database(url), on_lapse
        self._held = asyncio.Event()
        self._asked_at = (0.0, 0.0)
        self._peers: dict[str, asyncio.Event] = {}
        self._tasks: list[asyncio.Task[None]] = []

    async def join(self, address: str) -> None:
        self._address = address
        with suppress(StoreError):
            await self._renew()
        self._tasks = [asyncio.create_task(job) for job in (self._keep_renewing(), self._watch())]

    def is_held(self) -> bool:
        """Reads the clock, because a server that has just woken has not yet run its timers."""
        # The steady clock stands still while a machine is suspended, and the other can be set back.
        steady, wall = self._asked_at
        if self._held.is_set() and max(monotonic() - steady, time() - wall) >= TRUSTED_SECONDS:
            self._lapse()
        return self._held.is_set()

    async def held(self) -> str:
        """The name of the lease, after a short wait for a new one if need be."""
        if not self.is_held():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._held.wait(), RENEW_SECONDS)
        self.confirm(self.name)
        return self.name

    def confirm(self, name: str) -> None:
        if not self.is_held() or name != self.name:
            raise StoreError("this server cannot renew its lease in PostgreSQL")

    def end_of(self, peer: str) -> asyncio.Event:
        """Set once another server's lease is seen to be over."""
        return self._peers.setdefault(peer, asyncio.Event())

    def _lapse(self) -> None:
        log.warning("This server's lease ran out, so any server may now take its rooms")
        self._held.clear()
        self._on_lapse()

    async def _renew(self) -> None:
        asked_at = (monotonic(), time())
        if not self.is_held():
            name = secrets.token_hex(8)
            await self._db.fetch(JOIN, name, self._address, self.name)
            self.name, self._asked_at = name, asked_at
            self._held.set()
            return
        watched = set(self._peers)
        rows = await self._db.fetch(RENEW, self.name)
        if not self.is_held():
            return
        if not rows:
            self._lapse()
            return
        self._asked_at = asked_at
        for peer in watched.difference(rows[0][0]):
            self._peers.pop(peer).set()

    async def _keep_renewing(self) -> None:
        while True:
            try:
                await self._renew()
            except StoreError:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                await asyncio.sleep(RENEW_SECONDS if self.is_held() else 0)

    async def _watch(self) -> None:
        """Sends phones away on time even while a renewal hangs."""
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            self.is_held()

    async def leave(self) -> None:
        """Hands every room over at once."""
        for task in self._tasks:
            task.cancel()
        self._held.clear()
        with suppress(StoreError):
            await self._db.fetch(LEAVE, self.name)
        self._db.close()
