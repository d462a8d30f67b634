"""The shared store: any number of servers, and one owner for each room.

Every claim raises a room's `epoch`, and a write lands only under the epoch that its server
claimed. Within an epoch writes carry a rising `serial`, so one that was given up on and turns up
late cannot land on top of its successor.
"""

from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from itertools import count
from typing import Any

import asyncpg

from parlour.engine.errors import Refusal
from parlour.store import FORMAT, Elsewhere, Stored, StoreError
from parlour.store.database import ANSWER_SECONDS, Database
from parlour.store.lease import Lease

CONNECTIONS = 4
SLOWEST_BYTES_A_SECOND = 2_000_000
SLOW_SECONDS = 20
CLAIM_TRIES = 3

MAKE_TABLES = f"""
DO $$ BEGIN
    PERFORM pg_advisory_xact_lock({int.from_bytes(b"Parlour")});
    IF NOT EXISTS (
        SELECT FROM pg_tables
        WHERE tablename = 'parlour_store' AND schemaname = ANY (current_schemas(false))
    ) THEN
        CREATE TABLE parlour_store (format integer NOT NULL, secret bytea NOT NULL);
        CREATE TABLE parlour_servers (
            name text PRIMARY KEY, address text NOT NULL, expires timestamptz NOT NULL);
        CREATE TABLE parlour_rooms (
            code text PRIMARY KEY, owner text, epoch bigint NOT NULL, serial bigint NOT NULL,
            touched timestamptz, live bytea NOT NULL) WITH (fillfactor = 50);
        CREATE TABLE parlour_parts (
            code text REFERENCES parlour_rooms ON DELETE CASCADE, name text, body bytea NOT NULL,
            PRIMARY KEY (code, name)) WITH (fillfactor = 70);
        INSERT INTO parlour_store
        VALUES ({FORMAT}, uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));
    END IF;
END $$
"""
CREATE = """
WITH room AS (
    INSERT INTO parlour_rooms VALUES ($1, $2, 1, 0, clock_timestamp(), $3)
    ON CONFLICT DO NOTHING RETURNING code
), parts AS (
    INSERT INTO parlour_parts SELECT * FROM room, unnest($4::text[], $5::bytea[])
)
SELECT FROM room
"""
# Of two servers that both see a room free, the second finds that its epoch has moved.
CLAIM = """
WITH seen AS (
    SELECT room.epoch, server.name, server.address
    FROM parlour_rooms room LEFT JOIN parlour_servers server
        ON server.name = room.owner AND server.name <> $2 AND server.expires > clock_timestamp()
    WHERE code = $1
), taken AS (
    UPDATE parlour_rooms room SET owner = $2, epoch = room.epoch + 1, serial = 0 FROM seen
    WHERE code = $1 AND room.epoch = seen.epoch AND seen.name IS NULL RETURNING room.epoch
)
SELECT (SELECT epoch FROM taken), name, address FROM seen
"""
# Not part of CLAIM, whose snapshot would miss the parts of a write that it had waited for.
READ = """
SELECT NULL, live FROM parlour_rooms WHERE code = $1
UNION ALL SELECT name, body FROM parlour_parts WHERE code = $1
"""
# It answers only with the rooms that were lost: a long answer could stall it, with its locks held.
SAVE = """
WITH saved AS (
    UPDATE parlour_rooms room SET serial = $1, touched = clock_timestamp(), live = new.live
    FROM unnest($2::text[], $3::bigint[], $4::bytea[]) new (code, epoch, live)
    WHERE room.code = ANY ($2) AND room.code = new.code AND room.epoch = new.epoch
        AND room.serial < $1
    RETURNING room.code
), parts AS (
    INSERT INTO parlour_parts
    SELECT * FROM unnest($5::text[], $6::text[], $7::bytea[]) part (code, name, body)
    WHERE code IN (SELECT code FROM saved)
    ON CONFLICT (code, name) DO UPDATE SET body = excluded.body
)
SELECT unnest($2) EXCEPT SELECT code FROM saved
"""
RELEASE = """
UPDATE parlour_rooms room SET owner = NULL, epoch = room.epoch + 1
FROM unnest($1::text[], $2::bigint[]) held (code, epoch)
WHERE room.code = held.code AND room.epoch = held.epoch
"""
KEEP = "UPDATE parlour_rooms SET touched = NULL WHERE code = $1"
DELETE_IDLE = """
DELETE FROM parlour_rooms WHERE code IN (
    SELECT code FROM parlour_rooms
    WHERE touched < clock_timestamp() - make_interval(secs => $1) AND code <> ALL ($2::text[])
        AND (owner IS NULL OR owner <> ALL (ARRAY(
            SELECT name FROM parlour_servers WHERE name <> $3 AND expires > clock_timestamp())))
    FOR UPDATE SKIP LOCKED)
"""
CHECK = "UPDATE parlour_servers SET address = address WHERE name = $1"


async def _prepare(db: Database) -> Any:
    """The servers' shared secret, and the address from which PostgreSQL sees this one."""
    await db.fetch(MAKE_TABLES, seconds=SLOW_SECONDS / 2)
    if (await db.fetch("SELECT max(format) FROM parlour_store"))[0][0] > FORMAT:
        message = (
            "That database was written by a newer Parlour. Upgrade, or choose another --store."
        )
        raise Refusal("newer_store", message)
    return (await db.fetch("SELECT secret, host(inet_client_addr()) FROM parlour_store"))[0]


async def open_postgres(url: str) -> "PostgresStore":
    db = Database(url)
    try:
        secret, host = await _prepare(db)
    except StoreError as error:
        remedies: dict[type, str] = {
            asyncpg.InvalidCatalogNameError: "Make it with createdb, or correct --store.",
            asyncpg.DuplicateTableError: "It is another program's. Choose another --store.",
            asyncpg.InsufficientPrivilegeError: "Let this user create and change tables.",
        }
        remedy = remedies.get(type(error.__cause__), "Check --store, and that it is running.")
        raise Refusal("bad_store", f"Cannot use PostgreSQL ({error}). {remedy}") from None
    finally:
        db.close()
    return PostgresStore(url, secret, host or "")


class PostgresStore:
    def __init__(self, url: str, secret: bytes, host: str) -> None:
        self.on_lost: Callable[[str], None] = lambda code: None
        self._lease = Lease(url, secret, host, self._lose_all)
        # A crowd of new rooms must not keep the games in play waiting for a connection.
        self._db, self._writer = Database(url, CONNECTIONS), Database(url)
        self._epochs: dict[str, int] = {}
        self._serials = count(1)

    @property
    def cluster(self) -> Lease:
        return self._lease

    def holds(self, code: str) -> bool:
        return self._lease.is_held() and code in self._epochs

    def _lose_all(self) -> None:
        lost, self._epochs = self._epochs, {}
        for code in lost:
            self.on_lost(code)

    def _hold(self, code: str, epoch: int, lease: str) -> None:
        self._lease.confirm(lease)
        self._epochs[code] = epoch

    async def create(self, room: Stored) -> bool:
        lease, names, bodies = await self._lease.held(), [*room.parts], [*room.parts.values()]
        values = (room.code, lease, room.live, names, bodies)
        if not await self._db.fetch(CREATE, *values, seconds=_time_to_send(bodies)):
            return False
        # A request for this very code may have claimed it since.
        self._hold(room.code, self._epochs.get(room.code, 1), lease)
        return True

    async def claim(self, code: str) -> Stored | None:
        lease = await self._lease.held()
        for _ in range(CLAIM_TRIES):
            if not (rows := await self._db.fetch(CLAIM, code, lease)):
                return None
            epoch, owner, address = rows[0]
            if owner is not None:
                raise Elsewhere(address, owner, self._lease.end_of(owner))
            if epoch is not None:
                parts = dict(await self._db.fetch(READ, code, seconds=SLOW_SECONDS))
                if not parts:
                    return None
                self._hold(code, epoch, lease)
                return Stored(code, parts.pop(None), parts)
        raise StoreError("a room keeps changing hands")

    async def save(self, rooms: Sequence[Stored]) -> None:
        # No room has epoch nought, so one that is not held comes back as lost.
        epochs = {room.code: self._epochs.get(room.code, 0) for room in rooms}
        parts = [(room.code, *part) for room in rooms for part in room.parts.items()]
        codes, names, bodies = zip(*parts, strict=True) if parts else ((), (), ())
        lost = await self._writer.fetch(
            SAVE,
            next(self._serials),
            *([*epochs], [*epochs.values()], [room.live for room in rooms]),
            *(codes, names, bodies),
            seconds=_time_to_send(bodies),
        )
        for (code,) in lost:
            # Unless it has been claimed afresh in the meantime.
            if self._epochs.get(code, epochs[code]) == epochs[code]:
                self._epochs.pop(code, None)
                self.on_lost(code)

    async def release(self, codes: Sequence[str]) -> None:
        """If this fails the rooms stay this server's, which opens them again when asked."""
        epochs = [self._epochs.pop(code, 0) for code in codes]
        with suppress(StoreError):
            await self._writer.fetch(RELEASE, codes, epochs)

    async def keep(self, code: str) -> None:
        with suppress(StoreError):
            await self._db.fetch(KEEP, code)

    async def delete_idle(self, seconds: float, sparing: Set[str]) -> None:
        lease = await self._lease.held()
        await self._db.fetch(DELETE_IDLE, seconds, [*sparing], lease, seconds=SLOW_SECONDS)

    async def check(self) -> None:
        await self._db.fetch(CHECK, await self._lease.held())

    async def close(self) -> None:
        await self._lease.leave()
        self._db.close()
        self._writer.close()


def _time_to_send(bodies: Sequence[bytes]) -> float:
    return ANSWER_SECONDS + sum(map(len, bodies)) / SLOWEST_BYTES_A_SECOND
