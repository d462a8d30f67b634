"""A database's URL, as its provider hands it out."""

import logging
import ssl
from functools import cache

log = logging.getLogger(__name__)

# These are meant for libpq or for a framework. asyncpg would pass them to the server as settings,
# which it would refuse. Parlour has its own time-outs, and its own few connections.
FOR_OTHER_CLIENTS = {
    *("connect_timeout", "tcp_user_timeout", "fallback_application_name", "load_balance_hosts"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("channel_binding", "gssencmode", "sslsni", "sslcompression"),
    *("connection_limit", "pool_timeout", "pgbouncer", "supa"),
}
SYSTEM_ROOTS = "sslrootcert=system"


@cache
def for_asyncpg(url: str) -> tuple[str, ssl.SSLContext | None]:
    """The URL without what asyncpg does not know, and the TLS settings that it cannot read."""
    address, _, query = url.partition("?")
    options = query.split("&") if query else []
    tls = ssl.create_default_context() if SYSTEM_ROOTS in options else None
    if "channel_binding=require" in options and not (tls or "sslmode=verify-full" in options):
        log.warning(
            "Parlour cannot do the channel binding that --store asks for. To make sure of the "
            "database's identity, add &%s to its URL",
            SYSTEM_ROOTS,
        )
    kept = [
        o for o in options if o.partition("=")[0] not in FOR_OTHER_CLIENTS and o != SYSTEM_ROOTS
    ]
    return f"{address}?{'&'.join(kept)}" if kept else address, tls
