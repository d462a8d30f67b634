"""Where rooms are kept. A store holds opaque blobs and knows nothing of games."""

import asyncio
from collections.abc import Callable, Sequence, Set
from typing import Protocol

from msgspec import Struct

from parlour.store.kept import KeptTable

FORMAT = 2
"""The version of the tables and of every blob in them."""

DECK_PART = "deck."
"""A room that has a part named so, followed by a deck's id, keeps that deck in the store."""


class Stored(Struct, frozen=True, gc=False):
    """A room's blobs. When saving, `parts` holds only those that changed, unless it is `whole`."""

    code: str
    live: bytes
    parts: dict[str, bytes]
    size: int = 0
    """The bytes that the whole room counts for."""
    used: float = 0
    """When one of its own people or screens was last there, in seconds since 1970."""
    payer: str = ""
    """Whose share of the store it comes out of. Saving never changes it."""
    whole: bool = False


class StoreError(Exception):
    """The store did not do what was asked or, if `in_doubt`, cannot tell whether it did."""

    def __init__(self, cause: object, *, in_doubt: bool = False) -> None:
        super().__init__(cause)
        self.in_doubt = in_doubt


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
    kept: KeptTable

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

    async def delete_idle(self, seconds: float, sparing: Set[str], letters: int = 0) -> None:
        """Only rooms whose code has at least so many `letters`."""

    async def add_deck(self, deck: str, body: bytes, payer: str, seconds: float) -> bool:
        """Hold a deck for so long, then while it is used or kept. False if it was here already."""

    async def read_deck(self, deck: str) -> bytes | None: ...

    async def delete_unused_decks(self) -> None: ...

    async def sizes(self) -> dict[str, int]:
        """The bytes of each payer's rooms and decks. Its keepers pay for a kept deck."""

    async def used_since(self, when: float) -> dict[str, float]:
        """The rooms that were `used` after `when`, and when they were."""

    async def check(self) -> None:
        """Raise `StoreError` unless a write would succeed."""

    async def close(self) -> None: ...
