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
from parlour.store import DECK_PART, FORMAT, Elsewhere, Stored, StoreError
from parlour.store.database import ANSWER_SECONDS, Database
from parlour.store.kept import KeptTable, kept_tables
from parlour.store.lease import Lease

CONNECTIONS = 4
SLOWEST_BYTES_A_SECOND = 2_000_000
SLOW_SECONDS = 20
UPGRADE_SECONDS = 120
CLAIM_TRIES = 3

# The statements that make each format's tables from those of the one before.
UPGRADES = {
    1: """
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
        VALUES (1, uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));
    """,
    2: f"""
        ALTER TABLE parlour_rooms ADD size bigint NOT NULL DEFAULT 0,
            ADD used float8 NOT NULL DEFAULT 0, ADD payer text NOT NULL DEFAULT '';
        UPDATE parlour_rooms room SET used = extract(epoch FROM now()), size = (
            SELECT coalesce(sum(length(body)), 0) FROM parlour_parts WHERE code = room.code);
        CREATE TABLE parlour_decks (
            id text PRIMARY KEY, payer text NOT NULL, held_until timestamptz NOT NULL,
            body bytea NOT NULL);
        CREATE INDEX parlour_deck_uses ON parlour_parts (name) WHERE name LIKE '{DECK_PART}%';
        {kept_tables("parlour_", "bytea")}
    """,
}
# One statement, so that a store is never left between two formats.
UPGRADE = f"""
DO $$ DECLARE had integer := 0; BEGIN
    PERFORM pg_advisory_xact_lock({int.from_bytes(b"Parlour")});
    IF EXISTS (
        SELECT FROM pg_tables
        WHERE tablename = 'parlour_store' AND schemaname = ANY (current_schemas(false))
    ) THEN
        SELECT max(format) INTO had FROM parlour_store;
    END IF;
    {"".join(f"IF had < {n} THEN {step} END IF;" for n, step in UPGRADES.items())}
    IF had < {FORMAT} THEN UPDATE parlour_store SET format = {FORMAT}; END IF;
END $$
"""
CREATE = """
WITH room AS (
    INSERT INTO parlour_rooms VALUES ($1, $2, 1, 0, clock_timestamp(), $3, $6, $7, $8)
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
SELECT live, size, used, payer,
    ARRAY(SELECT name FROM parlour_parts WHERE code = $1 ORDER BY name),
    ARRAY(SELECT body FROM parlour_parts WHERE code = $1 ORDER BY name)
FROM parlour_rooms WHERE code = $1
"""
# It answers only with the rooms that were lost: a long answer could stall it, with its locks held.
SAVE = """
WITH saved AS (
    UPDATE parlour_rooms room SET serial = $1, touched = clock_timestamp(),
        live = new.live, size = new.size, used = new.used
    FROM unnest($2::text[], $3::bigint[], $4::bytea[], $8::bigint[], $9::float8[])
        new (code, epoch, live, size, used)
    WHERE room.code = ANY ($2) AND room.code = new.code AND room.epoch = new.epoch
        AND room.serial < $1
    RETURNING room.code
), parts AS (
    INSERT INTO parlour_parts
    SELECT * FROM unnest($5::text[], $6::text[], $7::bytea[]) part (code, name, body)
    WHERE code IN (SELECT code FROM saved)
    ON CONFLICT (code, name) DO UPDATE SET body = excluded.body
), left_over AS (
    DELETE FROM parlour_parts
    WHERE code = ANY ($10::text[]) AND code IN (SELECT code FROM saved)
        AND (code, name) NOT IN (SELECT * FROM unnest($5::text[], $6::text[]))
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
        AND length(code) >= $4
        AND (owner IS NULL OR owner <> ALL (ARRAY(
            SELECT name FROM parlour_servers WHERE name <> $3 AND expires > clock_timestamp())))
    FOR UPDATE SKIP LOCKED)
"""
HOLD_DECK = """
UPDATE parlour_decks
SET held_until = greatest(held_until, clock_timestamp() + make_interval(secs => $2))
WHERE id = $1 RETURNING id
"""
ADD_DECK = """
INSERT INTO parlour_decks VALUES ($1, $2, clock_timestamp() + make_interval(secs => $3), $4)
ON CONFLICT DO NOTHING RETURNING id
"""
READ_DECK = "SELECT body FROM parlour_decks WHERE id = $1"
UNKEPT = "NOT EXISTS (SELECT FROM parlour_kept kept WHERE kept.deck = deck.id)"
UNUSED_DECKS = f"""
DELETE FROM parlour_decks deck WHERE held_until < clock_timestamp() AND {UNKEPT} AND NOT EXISTS (
    SELECT FROM parlour_parts WHERE name LIKE '{DECK_PART}%' AND name = '{DECK_PART}' || deck.id)
"""
SIZES = f"""
SELECT payer, sum(size)::bigint FROM (
    SELECT payer, size FROM parlour_rooms UNION ALL SELECT payer, size FROM parlour_kept
    UNION ALL SELECT payer, length(body) FROM parlour_decks deck WHERE {UNKEPT}
) sizes GROUP BY payer
"""
USED = "SELECT code, used FROM parlour_rooms WHERE used > $1"
CHECK = "UPDATE parlour_servers SET address = address WHERE name = $1"


async def _prepare(db: Database) -> Any:
    """The servers' shared secret, and the address from which PostgreSQL sees this one."""
    # A database that does not answer is reported without waiting as long as an upgrade may take.
    await db.fetch("SELECT", seconds=SLOW_SECONDS / 2)
    await db.fetch(UPGRADE, seconds=UPGRADE_SECONDS)
    if (await db.fetch("SELECT max(format) FROM parlour_store"))[0][0] > FORMAT:
        raise Refusal("newer_store.postgres")
    return (await db.fetch("SELECT secret, host(inet_client_addr()) FROM parlour_store"))[0]


async def open_postgres(url: str) -> "PostgresStore":
    db = Database(url)
    try:
        secret, host = await _prepare(db)
    except StoreError as error:
        remedies: dict[type, str] = {
            asyncpg.InvalidCatalogNameError: "bad_store.no_database",
            asyncpg.DuplicateTableError: "bad_store.foreign_database",
            asyncpg.InsufficientPrivilegeError: "bad_store.no_privilege",
            asyncpg.ProtocolViolationError: "bad_store.pooled",
        }
        remedy = remedies.get(type(error.__cause__), "bad_store.postgres")
        raise Refusal(remedy, error=str(error)) from None
    finally:
        db.close()
    return PostgresStore(url, secret, host or "")


class PostgresStore:
    def __init__(self, url: str, secret: bytes, host: str) -> None:
        self.on_lost: Callable[[str], None] = lambda code: None
        self._lease = Lease(url, secret, host, self._lose_all)
        # A crowd of new rooms must not keep the games in play waiting for a connection.
        self._db, self._writer = Database(url, CONNECTIONS), Database(url)
        self.kept = KeptTable(self._db.fetch, "parlour_")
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
        values = (room.code, lease, room.live, names, bodies, room.size, room.used, room.payer)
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
                if not (rows := await self._db.fetch(READ, code, seconds=SLOW_SECONDS)):
                    return None
                self._hold(code, epoch, lease)
                live, size, used, payer, names, bodies = rows[0]
                return Stored(code, live, dict(zip(names, bodies, strict=True)), size, used, payer)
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
            *([room.size for room in rooms], [room.used for room in rooms]),
            [room.code for room in rooms if room.whole],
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

    async def delete_idle(self, seconds: float, sparing: Set[str], letters: int = 0) -> None:
        lease = await self._lease.held()
        await self._db.fetch(DELETE_IDLE, seconds, [*sparing], lease, letters, seconds=SLOW_SECONDS)

    async def add_deck(self, deck: str, body: bytes, payer: str, seconds: float) -> bool:
        if await self._db.fetch(HOLD_DECK, deck, seconds):
            return False
        values = (deck, payer, seconds, body)
        return bool(await self._db.fetch(ADD_DECK, *values, seconds=_time_to_send([body])))

    async def read_deck(self, deck: str) -> bytes | None:
        rows = await self._db.fetch(READ_DECK, deck, seconds=SLOW_SECONDS)
        return rows[0][0] if rows else None

    async def delete_unused_decks(self) -> None:
        await self._db.fetch(UNUSED_DECKS, seconds=SLOW_SECONDS)

    async def sizes(self) -> dict[str, int]:
        return dict(await self._db.fetch(SIZES, seconds=SLOW_SECONDS))

    async def used_since(self, when: float) -> dict[str, float]:
        return dict(await self._db.fetch(USED, when, seconds=SLOW_SECONDS))

    async def check(self) -> None:
        await self._db.fetch(CHECK, await self._lease.held())

    async def close(self) -> None:
        await self._lease.leave()
        self._db.close()
        self._writer.close()


def _time_to_send(bodies: Sequence[bytes]) -> float:
    return ANSWER_SECONDS + sum(map(len, bodies)) / SLOWEST_BYTES_A_SECOND
