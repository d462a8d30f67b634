"""Choosing a store from what the user typed."""

from pathlib import Path

from platformdirs import user_data_path

from parlour.engine.errors import Refusal
from parlour.store import Store
from parlour.store.sqlite import SqliteStore


def usual_store() -> str:
    return str(user_data_path("parlour", False) / "parlour.sqlite")


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


async def open_store(location: str) -> Store:
    if is_postgres(location):
        from parlour.store.postgres import open_postgres

        return await open_postgres(location)
    if "://" in location:
        # The rest of a URL may hold a password, so only its scheme is repeated.
        scheme = location.partition("://")[0]
        raise Refusal("bad_store.scheme", scheme=scheme)
    return SqliteStore(Path(location))
