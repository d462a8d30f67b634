"""What every request handler shares, and the checks that they all make."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.rooms import codes, keys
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

    async def enter(self, code: str, token: str | None, address: str) -> tuple[Runner, Seat | None]:
        """The room, and the seat that the token opens.

        An address that has guessed too many codes learns nothing more, right or wrong. Its
        seated players go on playing.
        """
        if token is None:
            self.limits.take(limits.MISSES, address, 0)
        try:
            runner = await self.open(code)
            seat = None if token is None else runner.seat_of(keys.key_of(token))
        except Refusal as refusal:
            if refusal.code in ("no_such_room", "bad_token"):
                self.limits.take(limits.MISSES, address)
            raise
        runner.touch(seat)
        return runner, seat

    async def check_password(self, runner: Runner, password: str | None, address: str) -> None:
        hashed = runner.room.party.password
        if hashed is None:
            return
        if password is None:
            raise Refusal("password_needed", "This room has a password.")
        self.limits.take(limits.PASSWORDS, address)
        if not await asyncio.to_thread(keys.password_matches, password, hashed):
            self.limits.take(limits.MISSES, address)
            raise Refusal("wrong_password", "That is not the room's password.")

    async def admit_screen(self, runner: Runner, password: str | None, address: str) -> None:
        """Whether somebody with no token may watch."""
        party = runner.room.party
        if party.locked and party.password is None:
            raise Refusal("locked", "The host has locked this room.")
        await self.check_password(runner, password, address)


SITE = web.AppKey("site", Site)


def token_of(request: web.Request) -> str | None:
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def enter(request: web.Request) -> tuple[Runner, Seat | None]:
    site = request.app[SITE]
    return await site.enter(request.match_info["code"], token_of(request), site.address_of(request))


async def enter_seated(request: web.Request) -> tuple[Runner, Seat]:
    runner, seat = await enter(request)
    if seat is None:
        raise Refusal("bad_token", "Send a seat's token as “Authorization: Bearer TOKEN”.")
    return runner, seat


async def enter_as_host(request: web.Request) -> Runner:
    runner, seat = await enter_seated(request)
    if seat != runner.room.party.host:
        raise Refusal("host_only", f"Only the host, {runner.room.party.host}, can do that.")
    return runner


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


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )
