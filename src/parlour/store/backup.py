"""Copying a SQLite store, whether or not a server is using it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.engine.errors import Refusal
from parlour.store.sqlite import check_format

# The server's own commits would wait behind one great flush to the same disk.
PAGES_A_FLUSH = 1000


def _copy(store: Path, copy: Path) -> None:
    """It is one read, so it sees the store at one instant and holds up no writer."""
    copy.touch(mode=0o600)  # It holds every secret card.
    reader = sqlite3.connect(f"{store.as_uri()}?mode=ro", uri=True)
    with closing(reader), copy.open("r+b") as file, closing(sqlite3.connect(copy)) as writer:
        reader.execute("BEGIN")
        check_format(reader, store)
        reader.backup(writer, pages=PAGES_A_FLUSH, progress=lambda *_: os.fsync(file.fileno()))


def back_up(store: Path, target: Path) -> None:
    """`target` appears whole or not at all, and is itself a store."""
    store = store.expanduser().resolve()
    if not store.is_file():
        raise Refusal("bad_store.missing", store=store)
    if target.exists():
        raise Refusal("cannot_back_up", target=target)
    try:
        with TemporaryDirectory(prefix=".parlour-", dir=target.parent) as folder:
            _copy(store, copy := Path(folder, "copy"))
            copy.rename(target)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refusal("cannot_back_up.failed", store=store, target=target, cause=cause) from None
