"""Any server serves any room: what is meant for another server's room is passed on to it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import suppress
from string import punctuation
from time import monotonic
from typing import Any, TypeVar
from urllib.parse import quote

import aiohttp
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler
from yarl import URL

from parlour.engine.errors import Refusal
from parlour.rooms.hub import MOVING
from parlour.rooms.runner import IN_DOUBT
from parlour.rooms.updates import encode
from parlour.server import hops, limits
from parlour.server.addresses import lan_urls, url_of
from parlour.server.session import ENVELOPE
from parlour.server.site import BODY_SECONDS, Site, decode, json_response
from parlour.server.sockets import HEARTBEAT_SECONDS
from parlour.store import Cluster, Elsewhere

log = logging.getLogger(__name__)

Result = TypeVar("Result")

TAKEOVER_SECONDS = 9
RETRY_SECONDS = 0.2
CONNECT_SECONDS = 2
ANSWER_SECONDS = 300
NOT_MINE = 421

REQUEST_HEADERS = (
    *("Host", "Origin", "Authorization", "Content-Length"),
    *("X-Room-Password", "X-Room-Invitation"),
)
ANSWER_HEADERS = ("Content-Type", "Content-Length", "Content-Disposition", "Cache-Control")


class Unanswered(Exception):  # noqa: N818 - the room is asked for again
    """The owner did not deal with a request, and it is safe to send again."""


def own_address(site: Site, cluster: Cluster) -> str:
    """--advertise, or --host, or the address that reaches PostgreSQL, or the likeliest other."""
    urls, seen = lan_urls(site.config.host, site.port), url_of(cluster.host, site.port)
    return site.config.advertise or (seen if seen in urls else urls[0])


async def _first(*jobs: Coroutine[Any, Any, Result]) -> Result:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task.done()).result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _fail_on(event: asyncio.Event) -> Any:
    await event.wait()
    raise aiohttp.ServerDisconnectedError


async def _small_body(request: web.Request) -> bytes | None:
    """A message is held, so that it can be sent again. An upload only passes through."""
    size = request.content_length
    if request.body_exists and (size is None or size > limits.MOST_MESSAGE_BYTES):
        return None
    try:
        return await asyncio.wait_for(request.read(), BODY_SECONDS)
    except (TimeoutError, web.RequestPayloadError):
        raise ConnectionError from None


def _is_repeatable(request: web.Request, body: bytes | None) -> bool:
    """Whether doing it twice comes to the same as doing it once."""
    if request.path.endswith(("/actions", "/seats", "/screens")) and request.method == "POST":
        with suppress(Refusal):
            return decode(ENVELOPE, body or b"").id is not None
        return False
    return True


async def _pump(source: Any, sink: Any) -> bytes:
    """The last message. Awaiting each send holds the source back, so nothing piles up here."""
    data = b""
    async for message in source:
        if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            data = message.data.encode() if message.type is WSMsgType.TEXT else message.data
            try:
                await sink.send_frame(data, message.type)
            except ConnectionError:
                # What the sink said before it hung up may still be on its way back.
                await asyncio.sleep(CONNECT_SECONDS)
                raise
    return data


class Relay:
    def __init__(self, site: Site, cluster: Cluster) -> None:
        self._site, self._cluster = site, cluster
        self._stopping = asyncio.Event()
        self._complained_of: str | None = None
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(ANSWER_SECONDS, sock_connect=CONNECT_SECONDS),
        )

    async def stop(self, _: web.Application) -> None:
        """Relayed sockets are sent away. Relayed requests have a moment to finish."""
        self._stopping.set()

    async def close(self, _: web.Application) -> None:
        await self._http.close()

    @web.middleware
    async def route(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if "code" not in request.match_info:
            return await handler(request)
        if hops.HEADER in request.headers:
            if await self._accepts(request):
                return await handler(request)
            return json_response(MOVING.as_json() | {"error": "not_mine"}, NOT_MINE)
        give_up, pause = monotonic() + TAKEOVER_SECONDS, RETRY_SECONDS
        while owner := await self._owner(request):
            with suppress(Unanswered):
                return await self._pass_on(request, owner)
            if monotonic() >= give_up:
                self._complain(owner)
                raise MOVING.anew()
            # Every phone of a dead server waits here, so they must not all keep asking.
            with suppress(TimeoutError):
                await asyncio.wait_for(owner.gone.wait(), min(pause, give_up - monotonic()))
            pause *= 2
        return await handler(request)

    async def _owner(self, request: web.Request) -> Elsewhere | None:
        try:
            await self._site.open(request.match_info["code"])
        except Elsewhere as owner:
            return owner
        except Refusal as refusal:
            # The handler says these, in the form that suits it, and counts the miss.
            if refusal.code not in ("no_such_room", "unreadable_room"):
                raise
        return None

    async def _accepts(self, request: web.Request) -> bool:
        """A relayed request is never relayed again."""
        if (hop := hops.hop_of(request, self._cluster)) is None:
            return False
        if hop.out_of_guesses:
            # Or else the rooms that exist would be the ones that still answer.
            with suppress(Refusal):
                for _ in range(limits.MISSES.burst):
                    self._site.limits.take(limits.MISSES, hop.address)
        with suppress(Refusal):
            return await self._owner(request) is None
        return False

    def _complain(self, owner: Elsewhere) -> None:
        if self._complained_of != owner.lease:
            self._complained_of = owner.lease
            log.error("The server at %s does not answer. Check its --advertise", owner.address)

    async def _pass_on(self, request: web.Request, owner: Elsewhere) -> web.StreamResponse:
        hop = hops.Hop(self._site.address_of(request), out_of_guesses=True)
        with suppress(Refusal):
            self._site.limits.take(limits.MISSES, hop.address, 0)
            hop = hop._replace(out_of_guesses=False)
        headers = {
            name: request.headers[name].encode("ascii", "replace").decode()
            for name in REQUEST_HEADERS
            if name in request.headers
        }
        headers[hops.HEADER] = hops.sign(self._cluster, owner.lease, hop)
        target = quote(request.rel_url.raw_path_qs, safe=punctuation, errors="surrogateescape")
        url = URL(owner.address.rstrip("/") + target, encoded=True)
        if request.path.endswith("/socket") and web.WebSocketResponse().can_prepare(request):
            self._site.limits.sockets.check(hop.address)
            self._site.limits.sockets.count(hop.address, +1)
            try:
                return await self._pass_socket(request, owner, url, headers)
            finally:
                self._site.limits.sockets.count(hop.address, -1)
        return await self._pass_request(request, owner, url, headers)

    async def _while_owned(self, owner: Elsewhere, *jobs: Coroutine[Any, Any, Result]) -> Result:
        """A frozen server never hangs up, so its lease says when to stop waiting."""
        return await _first(*jobs, _fail_on(owner.gone))

    async def _pass_request(
        self, request: web.Request, owner: Elsewhere, url: URL, headers: dict[str, str]
    ) -> web.StreamResponse:
        body = await _small_body(request)

        async def upload() -> AsyncIterator[bytes]:
            async for chunk in request.content.iter_any():
                yield chunk

        async def ask() -> aiohttp.ClientResponse:
            data = upload() if body is None else body or None
            return await self._http.request(
                request.method, url, headers=headers, data=data, allow_redirects=False
            )

        try:
            answer = await self._while_owned(owner, ask())
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            raise Unanswered from None
        except (aiohttp.ClientError, TimeoutError):
            # A 503 tells the client to send it again, which must not do it twice.
            if not _is_repeatable(request, body):
                raise IN_DOUBT.anew() from None
            raise MOVING.anew() if body is None else Unanswered from None
        async with answer:
            if answer.status == NOT_MINE:
                raise MOVING.anew() if body is None else Unanswered
            return await self._pass_answer(request, owner, answer)

    async def _pass_answer(
        self, request: web.Request, owner: Elsewhere, answer: aiohttp.ClientResponse
    ) -> web.StreamResponse:
        headers = {name: answer.headers[name] for name in ANSWER_HEADERS if name in answer.headers}
        if answer.content.is_eof():
            return web.Response(body=await answer.read(), status=answer.status, headers=headers)
        response = web.StreamResponse(status=answer.status, headers=headers)

        async def download() -> None:
            await response.prepare(request)
            async for chunk in answer.content.iter_any():
                await response.write(chunk)

        try:
            await self._while_owned(owner, download())
        except (aiohttp.ClientError, OSError):
            _hang_up(request)
        return response

    async def _pass_socket(
        self, request: web.Request, owner: Elsewhere, url: URL, headers: dict[str, str]
    ) -> web.StreamResponse:
        async def connect() -> Any:
            headers.pop("Content-Length", None)
            return await self._http.ws_connect(url, headers=headers, max_msg_size=0)

        try:
            upstream = await self._while_owned(owner, connect())
        except (aiohttp.ClientError, TimeoutError) as error:
            if isinstance(error, aiohttp.WSServerHandshakeError) and error.status == 429:
                raise limits.REQUESTS.refusal() from None
            raise Unanswered from None
        # A message that is only a little too large goes on, for the owner to refuse in words.
        client = web.WebSocketResponse(
            compress=False, max_msg_size=2 * limits.MOST_MESSAGE_BYTES, heartbeat=HEARTBEAT_SECONDS
        )
        last, transport = b"", request.transport
        try:
            await client.prepare(request)
            with suppress(aiohttp.ClientError, OSError):
                pumps = _pump(upstream, client), _pump(client, upstream)
                last = await self._while_owned(owner, *pumps, _fail_on(self._stopping))
            await asyncio.wait_for(_say_goodbye(client, last), CONNECT_SECONDS)
        except OSError:
            _hang_up(request)
        finally:
            if transport and transport.get_write_buffer_size():
                transport.abort()  # The device has stopped reading.
            with suppress(TimeoutError):
                await asyncio.wait_for(upstream.close(), RETRY_SECONDS)
        return client


def add_relay(app: web.Application, site: Site) -> None:
    if cluster := site.hub.store.cluster:
        relay = Relay(site, cluster)
        app.middlewares.append(relay.route)
        app.on_shutdown.append(relay.stop)
        app.on_cleanup.append(relay.close)


async def _say_goodbye(client: web.WebSocketResponse, last: bytes) -> None:
    """Unless the owner has already said why it closed."""
    if not client.closed and not last.startswith(b'{"error"'):
        await client.send_frame(encode(MOVING.as_json()), WSMsgType.TEXT)
    await client.close()


def _hang_up(request: web.Request) -> None:
    if request.transport is not None:
        request.transport.abort()
