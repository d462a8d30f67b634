"""Rooms over plain HTTP."""

import asyncio
from typing import Annotated
from urllib.parse import unquote

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder

from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Text
from parlour.rooms import keys, lobby, seating
from parlour.rooms.actions import action_decoder
from parlour.rooms.runner import RNG
from parlour.rooms.state import Party, Room
from parlour.rooms.updates import encode
from parlour.server import limits
from parlour.server.site import (
    SITE,
    decode,
    enter,
    enter_as_host,
    enter_seated,
    json_response,
    read_body,
)

routes = web.RouteTableDef()

NAME_WARNING = "That answer holds part of the name. The table may call it blatant."


class NewRoom(Struct):
    game: Text
    name: Text | None = None
    variant: Text | None = None
    settings: dict[Text, Text | int | bool | None] | None = None
    bots: Annotated[int, Meta(ge=0, lt=seating.MOST_SEATS)] = 0
    start: bool = False


class NewSeat(Struct):
    name: Text = ""
    password: Text | None = None
    link: Text | None = None


class Password(Struct):
    password: Text | None = None


NEW_ROOM, NEW_SEAT, PASSWORD = Decoder(NewRoom), Decoder(NewSeat), Decoder(Password)


def _furnish(room: Room, wanted: NewRoom, key: bytes, ctx: Context) -> Room:
    if wanted.name is None:
        room = seating.add_screen(room, key)
    else:
        room = seating.join(room, wanted.name, key, RNG)
    for _ in range(wanted.bots):
        room = seating.add_bot(room, RNG)
    if not wanted.start:
        return room
    return lobby.start(room, Context(0, RNG, ctx.decks, room.party.company))


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    site, token = request.app[SITE], keys.new_token()
    wanted = decode(NEW_ROOM, await read_body(request))
    changes = (wanted.settings or {}) | ({"variant": wanted.variant} if wanted.variant else {})
    library, address = site.hub.library, site.address_of(request)
    room = Room("", Party(lobby.make_settings(wanted.game, changes)), library.usual.shelf)
    with site.hub.using_store():
        ctx = Context(0, RNG, await library.for_new_room(), Company())
    room = _furnish(room, wanted, keys.key_of(token), ctx)
    site.limits.take(limits.NEW_ROOMS, address)
    runner = await site.hub.create(room, site.limits.payer(address), public=site.is_public(address))
    return json_response({"code": runner.room.code, "token": token, "name": room.party.host})


@routes.post("/api/rooms/{code}/seats")
async def take_seat(request: web.Request) -> web.Response:
    """A seated player's token lets them seat somebody else on the same device."""
    site, token = request.app[SITE], keys.new_token()
    body = await read_body(request)
    runner, friend = await enter(request)
    wanted, key = decode(NEW_SEAT, body), keys.key_of(token)
    if wanted.link is not None:
        link = keys.key_of(wanted.link)
        await runner.change(lambda room, _: seating.follow_link(room, link, key))
    else:
        if friend is None:
            await site.check_password(runner, wanted.password, site.address_of(request))
        invited = friend is not None and friend == runner.room.party.host
        await runner.change(
            lambda room, _: seating.join(room, wanted.name, key, RNG, invited=invited)
        )
    seat = runner.seat_of(key)
    runner.touch(seat)
    return json_response({"code": runner.room.code, "token": token, "name": seat})


@routes.post("/api/rooms/{code}/screens")
async def add_screen(request: web.Request) -> web.Response:
    """A token that keeps a TV in the room if the host later locks it."""
    site, token = request.app[SITE], keys.new_token()
    wanted = decode(PASSWORD, await read_body(request) or b"{}")
    runner, seat = await enter(request)
    if seat is None:
        await site.admit_screen(runner, wanted.password, site.address_of(request))
    await runner.change(lambda room, _: seating.add_screen(room, keys.key_of(token)))
    return json_response({"code": runner.room.code, "token": token})


@routes.post("/api/rooms/{code}/link")
async def make_link(request: web.Request) -> web.Response:
    runner, seat = await enter_seated(request)
    link = keys.new_token()
    await runner.change(lambda room, _: room.with_member(seat, link=keys.key_of(link)))
    return json_response({"link": link})


@routes.put("/api/rooms/{code}/password")
async def set_password(request: web.Request) -> web.Response:
    site, password = request.app[SITE], decode(PASSWORD, await read_body(request)).password
    runner = await enter_as_host(request)
    site.limits.take(limits.PASSWORDS, site.address_of(request))
    hashed = await asyncio.to_thread(keys.hash_password, password) if password else None
    await runner.change(lambda room, _: room.with_party(password=hashed))
    return json_response({"ok": True})


@routes.get("/api/rooms/{code}/view")
async def view(request: web.Request) -> web.Response:
    site = request.app[SITE]
    runner, seat = await enter(request)
    if "Authorization" not in request.headers:
        password = request.headers.get("X-Room-Password")
        await site.admit_screen(runner, password and unquote(password), site.address_of(request))
    await runner.caught_up()
    site.limits.take(limits.VIEWED_BYTES, address := site.address_of(request), 0)
    body = encode(runner.view(seat) | {"now": runner.now()})
    site.limits.take_view(address, len(body))
    return web.Response(body=body, content_type="application/json")


@routes.post("/api/rooms/{code}/actions")
async def act(request: web.Request) -> web.Response:
    body = await read_body(request)
    runner, seat = await enter_seated(request)
    ack = await runner.ask(seat, decode(action_decoder(runner.room.party.game_name), body))
    if ack.error:
        raise Refusal(ack.error, ack.message or "")
    if ack.verdict == "partial_name":
        return json_response({"ok": True, "verdict": ack.verdict, "warning": NAME_WARNING})
    return json_response({"ok": True, "verdict": ack.verdict} if ack.verdict else {"ok": True})
