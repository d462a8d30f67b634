"""Talking to PostgreSQL, one whole statement at a time.

Nothing here opens a transaction. A server that freezes between two statements therefore holds no
lock, and blocks nobody.
"""

import asyncio
import os
import ssl
import sys
from contextlib import suppress
from typing import Any

import asyncpg

from parlour.store import StoreError
from parlour.store.pasted import for_asyncpg

ANSWER_SECONDS = 3.0
SETTINGS = {
    "application_name": "parlour",
    "default_transaction_isolation": "read committed",
    # A statement that was given up on must not keep its backend waiting for ever.
    "lock_timeout": "3s",
}
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


def _cause(error: Exception) -> str:
    """One line, with no part of the URL that could be its password."""
    if isinstance(error, TimeoutError):
        return "no answer in time"
    if isinstance(error, ssl.SSLError):
        return f"TLS failed: {error.reason}"
    if "rejected SSL" in str(error):
        return "the URL asks for TLS, which the database does not offer"
    if isinstance(error, OSError):
        known = error.errno is not None and error.errno > 0
        return os.strerror(error.errno or 0) if known else error.strerror or "no connection"
    return str(error).partition("\n")[0] or type(error).__name__


async def _connect(url: str, **options: Any) -> asyncpg.Connection:
    try:
        return await asyncpg.connect(url, **options)
    except (ValueError, IndexError, OverflowError):
        # The parser's own message quotes the URL.
        message = "the URL should look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
        raise StoreError(message) from None


async def _skip_reset(connection: asyncpg.Connection) -> None:
    """No statement leaves anything behind, so a reset would be a round trip for nothing."""


class Database:
    """A few connections, made when needed and thrown away at the first doubt."""

    def __init__(self, url: str, connections: int = 1) -> None:
        url, tls = for_asyncpg(url)
        self._pool = asyncpg.create_pool(
            url,
            ssl=tls,
            server_settings=SETTINGS,
            min_size=0,
            max_size=connections,
            # Retiring a connection waits for the network, and would hold its place meanwhile.
            max_queries=sys.maxsize,
            connect=_connect,
            reset=_skip_reset,
        )

    async def fetch(self, statement: str, *values: object, seconds: float = ANSWER_SECONDS) -> Any:
        sent = False
        try:
            async with asyncio.timeout(seconds), (await self._pool).acquire() as connection:
                sent = True
                try:
                    return await connection.fetch(statement, *values)
                except BaseException:
                    with suppress(asyncpg.InterfaceError):  # The pool may have dropped it already.
                        connection.terminate()
                    raise
        except FAILURES as error:
            # A statement that PostgreSQL answered with a plain error was rolled back.
            refused = getattr(error, "severity_en", None) == "ERROR"
            raise StoreError(_cause(error), in_doubt=sent and not refused) from error

    def close(self) -> None:
        with suppress(asyncpg.InterfaceError):  # It was never used.
            self._pool.terminate()
