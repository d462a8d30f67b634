"""What every request handler shares, and reading and writing their bodies."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from parlour import languages
from parlour.engine.errors import Refusal
from parlour.engine.spoken import language_named
from parlour.rooms import codes
from parlour.rooms.hub import NO_ROOM, Hub
from parlour.rooms.runner import Runner
from parlour.server import limits
from parlour.server.addresses import client_address, is_global, own_networks, url_of
from parlour.server.config import Config
from parlour.server.hops import hop_of
from parlour.server.tunnel import Tunnel
from parlour.server.workers import Workers

Body = TypeVar("Body")

BODY_SECONDS = 60
# The cookie that the language picker sets, so that the very first page is the right one.
PICKED = "parlour-language"


@dataclass
class Site:
    config: Config
    hub: Hub
    workers: Workers
    limits: limits.AddressLimits
    port: int = 0
    tunnel: Tunnel = field(default_factory=Tunnel)
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    printed: dict[tuple[str, str, str], bytes] = field(default_factory=dict)
    sockets: set[Any] = field(default_factory=set)
    responses: Counter[int] = field(default_factory=Counter)

    @property
    def public_url(self) -> str | None:
        return self.tunnel.link or self.config.public_url

    @property
    def guests_url(self) -> str | None:
        """Where all guests go. A tunnel opened from the lobby is only for the distant ones."""
        return self.public_url if self.config.share else self.config.public_url

    @property
    def local_url(self) -> str:
        host = self.config.host
        return url_of(
            {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host), self.port
        )

    @property
    def proxies(self) -> tuple[IPv4Network | IPv6Network, ...]:
        """cloudflared connects from this machine, on behalf of each guest."""
        tunnel = own_networks(self.config.host) if self.tunnel.is_running else ()
        return self.config.trusted_proxies + tunnel

    def address_of(self, request: web.BaseRequest) -> str:
        if hop := hop_of(request, self.hub.store.cluster):
            return hop.address
        forwarded = request.headers.getall("X-Forwarded-For", ())
        return client_address(request.remote or "", forwarded, self.proxies)

    def caller_of(self, request: web.BaseRequest) -> str:
        return limits.hashed(self.address_of(request))

    def is_public(self, address: str) -> bool:
        """Whether strangers can be expected here, as they can if this client is on the internet."""
        return bool(self.public_url or self.proxies) or is_global(address)

    def is_guessable(self, runner: Runner, address: str) -> bool:
        """A room from before the tunnel has a code that is too short to face the internet."""
        return self.tunnel.is_running and len(runner.room.code) < codes.LONG and is_global(address)

    def check_origin(self, origin: str | None, host: str | None) -> None:
        """A page from elsewhere may not use its visitors' browsers to reach this server."""
        ours = (host, urlsplit(self.public_url).netloc if self.public_url else host)
        if origin is not None and origin.partition("://")[2].lower() not in {
            str(h).lower() for h in ours
        }:
            raise Refusal("bad_origin.proxy")

    async def open(self, code: str) -> Runner:
        code = code.strip().upper()
        if not codes.SHORT <= len(code) <= codes.LONGEST or not (code.isascii() and code.isalpha()):
            raise NO_ROOM.anew()
        return await self.hub.open(code)


SITE = web.AppKey("site", Site)
SPOKEN = web.RequestKey("spoken", str)
"""The language of the seat that a request is from, or is for."""


async def read_body(
    request: web.Request,
    most_bytes: int = limits.MOST_MESSAGE_BYTES,
    on_arrival: Callable[[int], None] = lambda size: None,
) -> bytes:
    """`on_arrival` is told the size of each piece, and may refuse it."""
    too_large = Refusal("too_large.request", most=most_bytes)
    if (request.content_length or 0) > most_bytes:
        raise too_large
    if request.content.at_eof():
        return await request.read()  # Nothing, or what the relay read before the room came here.
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.content.iter_any():
                on_arrival(len(chunk))
                body += chunk
                if len(body) > most_bytes:
                    raise too_large
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Refusal("bad_request.cut_short") from None
    return bytes(body)


def decode(decoder: "msgspec.json.Decoder[Body]", message: bytes | str) -> Body:
    try:
        return decoder.decode(message)
    except RecursionError:
        raise Refusal("bad_request.deep") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_request.unclear", error=str(error)) from None


def language_of(request: web.Request) -> str:
    """The one that the query names, or else the seat's, or else the browser's."""
    browsers = request.cookies.get(PICKED, ""), request.headers.get("Accept-Language", "")
    wishes = (request.query.get("language", ""), request.get(SPOKEN, ""), *browsers)
    return languages.choose(",".join(wishes))


def note_language(request: web.Request, tag: str | None) -> str:
    """That of a seat to come. Whatever is said to the request from now on is in it."""
    if tag is None:
        return languages.ENGLISH
    request[SPOKEN] = language = language_named(tag)
    return language


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )
