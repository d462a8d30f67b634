"""Starting and stopping a server."""

import asyncio
import errno
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError

from parlour.engine import guesses
from parlour.engine.errors import Refusal
from parlour.languages import Sentence
from parlour.rooms import wording
from parlour.rooms.hub import MOVING, Hub
from parlour.rooms.library import Library
from parlour.rooms.space import make_space
from parlour.rooms.state import Shelf
from parlour.server.app import make_app
from parlour.server.config import Config
from parlour.server.limits import AddressLimits
from parlour.server.relay import add_relay, own_address
from parlour.server.site import Site
from parlour.server.watchdog import watch
from parlour.server.workers import Workers
from parlour.store.opening import open_store

log = logging.getLogger(__name__)

BACKLOG = 4096
SHUTDOWN_SECONDS = 2
SECONDS_A_DAY = 86_400
# On Windows, Ctrl+C cancels the main task instead.
STOP_SIGNALS = () if sys.platform == "win32" else (signal.SIGINT, signal.SIGTERM)


def _is_ours(record: logging.LogRecord) -> bool:
    """A client's malformed HTTP is answered, not logged: it could fill a disk or hold a token."""
    clients_fault = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return not (record.exc_info and isinstance(record.exc_info[1], clients_fault))


logging.getLogger("aiohttp.server").addFilter(_is_ours)


@asynccontextmanager
async def _listening(app: web.Application, host: str, port: int) -> AsyncIterator[web.AppRunner]:
    runner = web.AppRunner(
        app,
        access_log=None,
        shutdown_timeout=SHUTDOWN_SECONDS,
        keepalive_timeout=75,
        auto_decompress=False,
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=BACKLOG).start()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise Refusal("cannot_listen.in_use", port=str(port), next=str(port + 1)) from None
            raise Refusal("cannot_listen", host=host, port=str(port), error=str(error)) from None
        yield runner
    finally:
        await runner.cleanup()


async def _send_everyone_away(site: Site) -> None:
    await site.hub.close()
    for session in list(site.sockets):
        session.drop(MOVING)


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[Site]:
    store = await open_store(config.store)
    keep_seconds = config.keep_days * SECONDS_A_DAY
    space, workers = make_space(config.most_memory_mb, config.most_disk_mb), Workers()
    library = Library(store, space, workers, config.decks)
    hub = Hub(store, library, most_rooms=config.most_rooms, keep_seconds=keep_seconds)
    limits = AddressLimits(enabled=config.address_limits)
    site = Site(config, hub, workers, limits)
    async with AsyncExitStack() as stack:
        try:
            app = make_app(site)
            add_relay(app, site)
            listener = await stack.enter_async_context(_listening(app, config.host, config.port))
            site.port = listener.addresses[0][1]
            stack.callback(asyncio.create_task(watch(site, listener)).cancel)
            if cluster := store.cluster:
                address = own_address(site, cluster)
                await cluster.join(address)
                log.info("Other servers reach this one at %s", address)
            if config.metrics_port is not None:
                from parlour.server.metrics import make_metrics_app

                metrics = _listening(make_metrics_app(site), "127.0.0.1", config.metrics_port)
                await stack.enter_async_context(metrics)
            stack.push_async_callback(site.tunnel.close)
            if config.share:
                site.tunnel.start(site.local_url)
                await site.tunnel.wait_for_link()
            yield site
        finally:
            await _send_everyone_away(site)


def warm_up() -> None:
    Sentence("too_late").say()  # This loads the catalogue.
    wording.prototypes()
    guesses.warm_up()


async def _serve(config: Config, announce: Callable[[Site], None]) -> None:
    loop, starting = asyncio.get_running_loop(), asyncio.current_task()
    assert starting is not None
    for number in STOP_SIGNALS:
        loop.add_signal_handler(number, starting.cancel)
    async with serving(config) as site:
        for number in STOP_SIGNALS:
            loop.add_signal_handler(number, site.stopping.set)
        log.info("Listening on %s:%d", config.host, site.port)
        announce(site)
        # With no files to spare just now, each of these is loaded when it is first needed.
        with suppress(OSError):
            await site.hub.library.decks(Shelf())
            await asyncio.to_thread(warm_up)
        # What is loaded by now lives for ever, so the collector need never look at it again.
        gc.freeze()
        await site.stopping.wait()
        log.info("Stopping. Every game is saved, and goes on when Parlour starts again")


def run(config: Config, announce: Callable[[Site], None]) -> None:
    # A thread that reads a deck or thinks for a bot gives way to the rooms this often.
    sys.setswitchinterval(0.001)
    # Rooms and connections leave no cycles, so a collection holds everyone up for little.
    gc.set_threshold(200_000, 3, 3)
    if sys.platform == "win32":
        # asyncio's own loop stops listening for good if a connection is reset as it is accepted.
        from winloop import run as run_loop
    else:
        import resource

        from uvloop import run as run_loop

        with suppress(ValueError, OSError):
            most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**63, 2**20)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        run_loop(_serve(config, announce))
