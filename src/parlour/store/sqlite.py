"""The embedded store: one file, which one server holds at a time."""

import asyncio
import errno
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from time import time
from typing import Any, NoReturn

from parlour.engine.errors import Refusal
from parlour.store import DECK_PART, FORMAT, Stored, StoreError
from parlour.store.kept import KeptTable, kept_tables

APPLICATION_ID = int.from_bytes(b"Prlr")
# A checkpoint holds up every room, so many short ones are better than a few long.
CHECKPOINT_PAGES = 200
LONGEST_LOG_BYTES = 4 * 2**20

# The statements that make each format's tables from those of the one before.
UPGRADES = {
    1: f"""
        CREATE TABLE rooms (code TEXT PRIMARY KEY, touched REAL, live BLOB NOT NULL);
        CREATE TABLE parts (code TEXT, name TEXT, body BLOB NOT NULL, PRIMARY KEY (code, name));
        CREATE TABLE health (id INTEGER PRIMARY KEY, checked REAL);
        PRAGMA application_id = {APPLICATION_ID};
    """,
    2: f"""
        ALTER TABLE rooms ADD size INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE rooms ADD used REAL NOT NULL DEFAULT 0;
        ALTER TABLE rooms ADD payer TEXT NOT NULL DEFAULT '';
        UPDATE rooms SET used = strftime('%s', 'now'),
            size = (SELECT total(length(body)) FROM parts WHERE code = rooms.code);
        CREATE TABLE decks (
            id TEXT PRIMARY KEY, payer TEXT NOT NULL, held_until REAL NOT NULL, body BLOB NOT NULL);
        CREATE INDEX deck_uses ON parts (name) WHERE name GLOB '{DECK_PART}*';
        {kept_tables("", "blob")}
    """,
}
UNKEPT = "NOT EXISTS (SELECT 1 FROM kept WHERE kept.deck = decks.id)"
UNUSED_DECKS = f"""
DELETE FROM decks WHERE held_until < ? AND {UNKEPT} AND NOT EXISTS (
    SELECT 1 FROM parts WHERE name GLOB '{DECK_PART}*' AND name = '{DECK_PART}' || decks.id)
"""
SIZES = f"""
SELECT payer, sum(size) FROM (
    SELECT payer, size FROM rooms UNION ALL SELECT payer, size FROM kept
    UNION ALL SELECT payer, length(body) FROM decks WHERE {UNKEPT}) GROUP BY payer
"""
SAVE_PART = "INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body"


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds every secret card, so other users of the machine may not read it.
        path.touch(mode=0o600)
    path = path.resolve()
    if Path(f"{path}-wal").exists():
        # Closing any other kind of connection would move a crashed store's log into its file.
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=1)) as reader:
            check_format(reader, path)
    db = sqlite3.connect(path, isolation_level=None, timeout=1, check_same_thread=False)
    try:
        check_format(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # A Mac's plain fsync stops at the drive's cache.
        db.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        db.execute(f"PRAGMA journal_size_limit = {LONGEST_LOG_BYTES}")
        found = check_format(db, path)
        # Whoever has the file open holds a shared lock on it, which goes with the process however
        # that ends. So the next transaction fails unless this server is the only one.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        # One transaction, so that a store is never left between two formats.
        steps = (f"{UPGRADES[n]} PRAGMA user_version = {n};" for n in range(found + 1, FORMAT + 1))
        db.executescript(f"BEGIN EXCLUSIVE; {''.join(steps)} COMMIT;")
        # From its next transaction on it lets in readers, such as a backup.
        db.execute("PRAGMA locking_mode = NORMAL")
        db.executescript("BEGIN IMMEDIATE; COMMIT;")
    except BaseException:
        db.close()
        raise
    return db


def check_format(db: sqlite3.Connection, path: Path) -> int:
    """The file's format, or nought if it is still empty."""
    if not db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
        return 0
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Refusal("bad_store.foreign", path=str(path))
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise Refusal("newer_store.file", path=str(path))
    return found


def _explain(error: sqlite3.Error | OSError, path: Path) -> Refusal:
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_BUSY":
        return Refusal("store_in_use", path=str(path))
    # SQLite calls a write past a quota, or one that cannot even make its log, an I/O error.
    full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    if full or name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return Refusal("disk_full", path=str(path), error=str(error))
    return Refusal("bad_store.file", path=str(path), error=str(error))


def _commit(db: sqlite3.Connection) -> None:
    try:
        db.commit()
    except sqlite3.Error as error:
        _give_up(db, error)


def _give_up(db: sqlite3.Connection, error: BaseException) -> NoReturn:
    with suppress(sqlite3.Error):
        db.rollback()
    if isinstance(error, sqlite3.Error):
        raise StoreError(error) from error
    raise error


class SqliteStore:
    """Statements run on the event loop. A commit waits for the disk, so it runs on a thread."""

    cluster = None

    def __init__(self, path: Path) -> None:
        self.on_lost: Callable[[str], None] = lambda code: None
        self.kept = KeptTable(self._fetch, "")
        self._turn, self._disk = asyncio.Lock(), ThreadPoolExecutor(1, thread_name_prefix="store")
        self._syncing: asyncio.Future[None] | None = None
        try:
            self._db = _connect(path.expanduser())
        except (sqlite3.Error, OSError) as error:
            raise _explain(error, path) from None

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[sqlite3.Connection]:
        async with self._turn:
            await self._synced()
            db = self._db
            try:
                changes = db.total_changes
                db.execute("BEGIN")
                yield db
            except BaseException as error:
                _give_up(db, error)
            if db.total_changes == changes:
                _commit(db)
            else:
                self._syncing = asyncio.get_running_loop().run_in_executor(self._disk, _commit, db)
                await asyncio.shield(self._syncing)

    async def _synced(self) -> None:
        """A commit goes on even if whoever asked for it has been cancelled."""
        if self._syncing is not None and not self._syncing.done():
            await asyncio.wait([self._syncing])

    async def _fetch(self, statement: str, *values: object) -> Any:
        async with self._transaction() as db:
            # To SQLite, $1 is a value named "1".
            return db.execute(statement, {str(n): v for n, v in enumerate(values, 1)}).fetchall()

    def holds(self, code: str) -> bool:
        return True

    async def create(self, room: Stored) -> bool:
        async with self._transaction() as db:
            new = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?, ?)"
            row = (room.code, time(), room.live, room.size, room.used, room.payer)
            if created := db.execute(new, row).rowcount > 0:
                db.executemany(SAVE_PART, [(room.code, *part) for part in room.parts.items()])
        return created

    async def claim(self, code: str) -> Stored | None:
        async with self._transaction() as db:
            read = "SELECT live, size, used, payer FROM rooms WHERE code = ?"
            room = db.execute(read, (code,)).fetchone()
            parts = dict(db.execute("SELECT name, body FROM parts WHERE code = ?", (code,)))
        return None if room is None else Stored(code, room[0], parts, *room[1:])

    async def save(self, rooms: Sequence[Stored]) -> None:
        now = time()
        async with self._transaction() as db:
            update = "UPDATE rooms SET touched = ?, live = ?, size = ?, used = ? WHERE code = ?"
            db.executemany(update, [(now, r.live, r.size, r.used, r.code) for r in rooms])
            if whole := [(room.code,) for room in rooms if room.whole]:
                db.executemany("DELETE FROM parts WHERE code = ?", whole)
            if parts := [(room.code, *part) for room in rooms for part in room.parts.items()]:
                db.executemany(SAVE_PART, parts)

    async def release(self, codes: Sequence[str]) -> None:
        pass  # There is no other server to hand them to.

    async def keep(self, code: str) -> None:
        with suppress(StoreError):
            await self._fetch("UPDATE rooms SET touched = NULL WHERE code = $1", code)

    async def delete_idle(self, seconds: float, sparing: Set[str], letters: int = 0) -> None:
        async with self._transaction() as db:
            old = db.execute("SELECT code FROM rooms WHERE touched < ?", (time() - seconds,))
            codes = [row for row in old if row[0] not in sparing and len(row[0]) >= letters]
            db.executemany("DELETE FROM parts WHERE code = ?", codes)
            db.executemany("DELETE FROM rooms WHERE code = ?", codes)

    async def add_deck(self, deck: str, body: bytes, payer: str, seconds: float) -> bool:
        until = time() + seconds
        async with self._transaction() as db:
            hold = "UPDATE decks SET held_until = max(held_until, ?) WHERE id = ?"
            if is_new := not db.execute(hold, (until, deck)).rowcount:
                db.execute("INSERT INTO decks VALUES (?, ?, ?, ?)", (deck, payer, until, body))
        return is_new

    async def read_deck(self, deck: str) -> bytes | None:
        async with self._transaction() as db:
            row = db.execute("SELECT body FROM decks WHERE id = ?", (deck,)).fetchone()
        return None if row is None else bytes(row[0])

    async def delete_unused_decks(self) -> None:
        async with self._transaction() as db:
            db.execute(UNUSED_DECKS, (time(),))

    async def sizes(self) -> dict[str, int]:
        async with self._transaction() as db:
            return dict(db.execute(SIZES))

    async def used_since(self, when: float) -> dict[str, float]:
        async with self._transaction() as db:
            return dict(db.execute("SELECT code, used FROM rooms WHERE used > ?", (when,)))

    async def check(self) -> None:
        async with self._transaction() as db:
            db.execute("REPLACE INTO health VALUES (1, ?)", (time(),))

    async def close(self) -> None:
        async with self._turn:
            await self._synced()
            self._db.close()
            self._disk.shutdown()
