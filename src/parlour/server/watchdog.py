"""Watching for what no single request shows: idle or stalled connections, and too few files."""

import asyncio
import errno
import logging
import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import ExitStack

from aiohttp import web

from parlour.server import limits
from parlour.server.addresses import client_address, is_proxy
from parlour.server.site import Site

log = logging.getLogger(__name__)

LOOK_SECONDS = 1
QUIET_SECONDS = 60
SPARE_FILES = 8
OUT_OF_FILES = (
    "Parlour has run out of open files, so new connections fail until some close. Raise the limit "
    "before starting it: `ulimit -n 65536`, or LimitNOFILE=65536 in a systemd unit"
)


def is_for_want_of_files(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.EMFILE, errno.ENFILE)


def _is_out_of_files() -> bool:
    """The event loop turns a connection away without a word when it cannot open a file for it."""
    try:
        with ExitStack() as opened:
            for _ in range(SPARE_FILES):
                opened.callback(os.close, os.open(os.devnull, os.O_RDONLY))
    except OSError as error:
        return is_for_want_of_files(error)
    return False


def cut_excess(site: Site, transports: Iterable[asyncio.Transport]) -> None:
    """Hang up on the HTTP connections that take an address past its limits, the newest first."""
    by_address = defaultdict(list)
    for transport in transports:
        peer = (transport.get_extra_info("peername") or [""])[0]
        if not is_proxy(peer, site.proxies):
            by_address[client_address(peer, (), ())].append(transport)
    for open_now in by_address.values():
        unread = 0
        for number, transport in enumerate(open_now):
            unread += (own := transport.get_write_buffer_size())
            stalled = own and unread > limits.MOST_UNREAD_AN_ADDRESS
            if stalled or number >= limits.MOST_SOCKETS_AN_ADDRESS:
                transport.abort()


async def watch(site: Site, listener: web.AppRunner) -> None:
    loop, complained_at = asyncio.get_running_loop(), -float("inf")
    assert listener.server is not None
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if _is_out_of_files() and loop.time() - complained_at >= QUIET_SECONDS:
            complained_at = loop.time()
            log.error(OUT_OF_FILES)
        if site.limits.enabled:
            cut_excess(site, [c.transport for c in listener.server.connections if c.transport])
