"""What every request handler shares, and reading and writing their bodies."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from parlour import languages
from parlour.engine.errors import Refusal
from parlour.rooms import codes
from parlour.rooms.hub import NO_ROOM, Hub
from parlour.rooms.runner import Runner
from parlour.server import limits
from parlour.server.addresses import client_address, is_global
from parlour.server.config import Config
from parlour.server.hops import hop_of
from parlour.server.workers import Workers

Body = TypeVar("Body")

BODY_SECONDS = 60


@dataclass
class Site:
    config: Config
    hub: Hub
    workers: Workers
    limits: limits.AddressLimits
    public_url: str | None
    port: int = 0
    printed: dict[tuple[str, str], bytes] = field(default_factory=dict)
    sockets: set[Any] = field(default_factory=set)
    responses: Counter[int] = field(default_factory=Counter)

    def address_of(self, request: web.BaseRequest) -> str:
        if hop := hop_of(request, self.hub.store.cluster):
            return hop.address
        forwarded = request.headers.getall("X-Forwarded-For", ())
        return client_address(request.remote or "", forwarded, self.config.trusted_proxies)

    def caller_of(self, request: web.BaseRequest) -> str:
        return limits.hashed(self.address_of(request))

    def is_public(self, address: str) -> bool:
        """Whether strangers can be expected here, as they can if this client is on the internet."""
        return bool(self.public_url or self.config.trusted_proxies) or is_global(address)

    def check_origin(self, origin: str | None, host: str | None) -> None:
        """A page from elsewhere may not use its visitors' browsers to reach this server."""
        ours = (host, urlsplit(self.public_url).netloc if self.public_url else host)
        if origin is not None and origin.partition("://")[2].lower() not in {
            str(h).lower() for h in ours
        }:
            message = "This page is not from this server. Behind a proxy, set --public-url."
            raise Refusal("bad_origin", message)

    async def open(self, code: str) -> Runner:
        code = code.strip().upper()
        if not codes.SHORT <= len(code) <= codes.LONGEST or not (code.isascii() and code.isalpha()):
            raise NO_ROOM.anew()
        return await self.hub.open(code)


SITE = web.AppKey("site", Site)


async def read_body(
    request: web.Request,
    most_bytes: int = limits.MOST_MESSAGE_BYTES,
    on_arrival: Callable[[int], None] = lambda size: None,
) -> bytes:
    """`on_arrival` is told the size of each piece, and may refuse it."""
    too_large = Refusal("too_large", f"That is larger than the limit of {most_bytes:,} bytes.")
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
        raise Refusal("bad_request", "The request did not arrive whole.") from None
    return bytes(body)


def decode(decoder: "msgspec.json.Decoder[Body]", message: bytes | str) -> Body:
    try:
        return decoder.decode(message)
    except RecursionError:
        raise Refusal("bad_request", "That message is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_request", f"That message is not understood: {error}") from None


def language_of(request: web.Request) -> str:
    asked = request.query.get("language", "")
    return languages.choose(f"{asked},{request.headers.get('Accept-Language', '')}")


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )
