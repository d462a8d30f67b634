"""The embedded store: one file, which one server holds at a time."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import time

from parlour.engine.errors import Refusal
from parlour.store import FORMAT, Stored, StoreError

APPLICATION_ID = int.from_bytes(b"Prlr")
# A checkpoint holds up every room, so many short ones are better than a few long.
CHECKPOINT_PAGES = 200

SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY, touched REAL, live BLOB NOT NULL);
CREATE TABLE parts (code TEXT, name TEXT, body BLOB NOT NULL, PRIMARY KEY (code, name));
CREATE TABLE health (id INTEGER PRIMARY KEY, checked REAL);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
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
            _check_format(reader, path)
    db = sqlite3.connect(path, isolation_level=None, timeout=1)
    try:
        # The lock is the operating system's, so it goes with the process however that ends.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        is_new = _check_format(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        db.executescript(SCHEMA if is_new else "BEGIN EXCLUSIVE; COMMIT;")
        # The reader's index of the log, for which the sole user of a file has no need.
        Path(f"{path}-shm").unlink(missing_ok=True)
    except BaseException:
        db.close()
        raise
    return db


def _check_format(db: sqlite3.Connection, path: Path) -> bool:
    """Whether the file is still empty."""
    if not db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
        return True
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Refusal("bad_store", f"{path} is another program's database. Choose another --store.")
    if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        message = f"{path} was written by a newer Parlour. Upgrade, or choose another --store."
        raise Refusal("newer_store", message)
    return False


class SqliteStore:
    """Commits run on the event loop: what arrives during one makes up the next batch."""

    cluster = None

    def __init__(self, path: Path) -> None:
        self.on_lost: Callable[[str], None] = lambda code: None
        try:
            self._db = _connect(path.expanduser())
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                message = f"Another Parlour is using {path}. Stop it, or choose another --store."
                raise Refusal("store_in_use", message) from None
            message = f"Cannot use {path} as the store ({error}). Choose another --store."
            raise Refusal("bad_store", message) from None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        db = self._db
        try:
            db.execute("BEGIN")
            yield db
            db.execute("COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                db.rollback()
            raise StoreError(error) from error

    def holds(self, code: str) -> bool:
        return True

    async def create(self, room: Stored) -> bool:
        with self._transaction() as db:
            new = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?)"
            if created := db.execute(new, (room.code, time(), room.live)).rowcount > 0:
                db.executemany(SAVE_PART, [(room.code, *part) for part in room.parts.items()])
        return created

    async def claim(self, code: str) -> Stored | None:
        with self._transaction() as db:
            room = db.execute("SELECT live FROM rooms WHERE code = ?", (code,)).fetchone()
            parts = dict(db.execute("SELECT name, body FROM parts WHERE code = ?", (code,)))
        return None if room is None else Stored(code, room[0], parts)

    async def save(self, rooms: Sequence[Stored]) -> None:
        now = time()
        with self._transaction() as db:
            update = "UPDATE rooms SET touched = ?, live = ? WHERE code = ?"
            db.executemany(update, [(now, room.live, room.code) for room in rooms])
            if parts := [(room.code, *part) for room in rooms for part in room.parts.items()]:
                db.executemany(SAVE_PART, parts)

    async def release(self, codes: Sequence[str]) -> None:
        pass  # There is no other server to hand them to.

    async def keep(self, code: str) -> None:
        with suppress(StoreError), self._transaction() as db:
            db.execute("UPDATE rooms SET touched = NULL WHERE code = ?", (code,))

    async def delete_idle(self, seconds: float, sparing: Set[str]) -> None:
        with self._transaction() as db:
            old = db.execute("SELECT code FROM rooms WHERE touched < ?", (time() - seconds,))
            codes = [row for row in old if row[0] not in sparing]
            db.executemany("DELETE FROM parts WHERE code = ?", codes)
            db.executemany("DELETE FROM rooms WHERE code = ?", codes)

    async def check(self) -> None:
        with self._transaction() as db:
            db.execute("REPLACE INTO health VALUES (1, ?)", (time(),))

    async def close(self) -> None:
        self._db.close()
