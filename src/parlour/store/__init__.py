"""Where rooms are kept. A store holds opaque blobs and knows nothing of games."""

import asyncio
from collections.abc import Callable, Sequence, Set
from typing import Protocol

from msgspec import Struct

FORMAT = 1
"""The version of the tables and of every blob in them."""


class Stored(Struct, frozen=True, gc=False):
    """A room's blobs. When saving, `parts` holds only those that changed."""

    code: str
    live: bytes
    parts: dict[str, bytes]


class StoreError(Exception):
    """The store did not do what was asked, or cannot tell whether it did."""


class Elsewhere(Exception):  # noqa: N818 - an answer, not a fault
    """Another server runs this room."""

    def __init__(self, address: str, lease: str, gone: asyncio.Event) -> None:
        super().__init__(address)
        self.address, self.lease = address, lease
        self.gone = gone
        """Set once that server's lease is over."""


class Cluster(Protocol):
    """This server's place among those that share a store."""

    secret: bytes
    """Known to every server, and to nobody else."""
    host: str
    """The address from which the store sees this server, if it sees one."""
    name: str
    """Of this server's present lease."""

    async def join(self, address: str) -> None:
        """Begin to run rooms, and have the others send their requests for them to `address`."""


class Store(Protocol):
    on_lost: Callable[[str], None]
    """Called with the code of a room that this server may no longer run."""

    @property
    def cluster(self) -> Cluster | None:
        """None where there can be no other server."""

    def holds(self, code: str) -> bool:
        """Whether a room that was claimed or created is this server's still, at this instant."""

    async def create(self, room: Stored) -> bool:
        """False if the code is taken."""

    async def claim(self, code: str) -> Stored | None:
        """Become the one server that runs a room. Raises `Elsewhere` if another does."""

    async def save(self, rooms: Sequence[Stored]) -> None:
        """On return each room is durable, or has been reported to `on_lost` and not written."""

    async def release(self, codes: Sequence[str]) -> None:
        """Let any server claim these rooms. Never fails."""

    async def keep(self, code: str) -> None:
        """Never delete this room for being idle. Never fails."""

    async def delete_idle(self, seconds: float, sparing: Set[str]) -> None: ...

    async def check(self) -> None:
        """Raise `StoreError` unless a write would succeed."""

    async def close(self) -> None: ...
