"""The tables of kept decks. Their statements suit SQLite and PostgreSQL alike."""

from collections.abc import Awaitable, Callable
from time import time
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple


class KeptRow(Struct, frozen=True, gc=False):
    collection: bytes
    """The hash of the key that opens the collection."""
    id: str
    link: bytes
    """The hash of the secret in its link."""
    deck: str
    """The cards, which stay in the store for as long as this row does."""
    payer: str
    size: int
    expires: float
    deleted: bool
    about: bytes


COLUMNS = ", ".join(KeptRow.__struct_fields__)


def kept_tables(prefix: str, blob: str) -> str:
    return f"""
        CREATE TABLE {prefix}kept (
            collection {blob}, id text, link {blob} NOT NULL UNIQUE, deck text NOT NULL,
            payer text NOT NULL, size bigint NOT NULL, expires float8 NOT NULL,
            deleted boolean NOT NULL, about {blob} NOT NULL, PRIMARY KEY (collection, id));
        CREATE INDEX {prefix}kept_decks ON {prefix}kept (deck);
        CREATE TABLE {prefix}machines (name text PRIMARY KEY, key text NOT NULL);
    """


class KeptTable:
    """`fetch` runs one statement, whose values are `$1`, `$2` and so on, and gives its rows."""

    def __init__(self, fetch: Callable[..., Awaitable[Any]], prefix: str) -> None:
        self._fetch, self._kept, self._machines = fetch, f"{prefix}kept", f"{prefix}machines"

    async def _rows(self, condition: str, value: bytes) -> list[KeptRow]:
        read = f"SELECT {COLUMNS} FROM {self._kept} WHERE {condition} AND expires > $2"
        rows = await self._fetch(f"{read} ORDER BY expires DESC", value, time())
        return [KeptRow(*row) for row in rows]

    async def collection(self, collection: bytes) -> list[KeptRow]:
        """The one that will last longest comes first."""
        return await self._rows("collection = $1", collection)

    async def linked(self, link: bytes) -> KeptRow | None:
        return next(iter(await self._rows("link = $1 AND NOT deleted", link)), None)

    async def put(self, row: KeptRow) -> None:
        changes = ", ".join(f"{name} = excluded.{name}" for name in KeptRow.__struct_fields__)
        await self._fetch(
            f"INSERT INTO {self._kept} ({COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) "
            f"ON CONFLICT (collection, id) DO UPDATE SET {changes}",
            *astuple(row),
        )

    async def update(self, row: KeptRow, **columns: object) -> None:
        """Does nothing if the row has been deleted or brought back since it was read."""
        changes = ", ".join(f"{name} = ${n}" for n, name in enumerate(columns, 4))
        await self._fetch(
            f"UPDATE {self._kept} SET {changes} WHERE collection = $1 AND id = $2 AND deleted = $3",
            *(row.collection, row.id, row.deleted, *columns.values()),
        )

    async def purge(self, row: KeptRow) -> None:
        purge = f"DELETE FROM {self._kept} WHERE collection = $1 AND id = $2 AND deleted"
        await self._fetch(purge, row.collection, row.id)

    async def delete_expired(self) -> None:
        await self._fetch(f"DELETE FROM {self._kept} WHERE expires <= $1", time())

    async def sizes(self, payer: str) -> tuple[int, int]:
        """The bytes of one payer's rows, and of everybody's."""
        read = f"SELECT sum(size) FILTER (WHERE payer = $1), sum(size) FROM {self._kept}"
        own, total = (await self._fetch(read, payer))[0]
        return int(own or 0), int(total or 0)

    async def machine_key(self, machine: str, new_key: str) -> str:
        """The first key that was ever offered for this machine."""
        add = f"INSERT INTO {self._machines} VALUES ($1, $2) ON CONFLICT DO NOTHING"
        await self._fetch(add, machine, new_key)
        rows = await self._fetch(f"SELECT key FROM {self._machines} WHERE name = $1", machine)
        return str(rows[0][0])
