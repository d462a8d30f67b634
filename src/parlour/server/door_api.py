"""Getting into a room over HTTP, and keeping others out."""

import asyncio

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from parlour.engine.game import Action, Text
from parlour.rooms import door, keys, seating
from parlour.rooms.actions import SetHouseRules
from parlour.rooms.door import Visitor
from parlour.rooms.presence import Onlooker
from parlour.rooms.runner import RNG, Runner
from parlour.rooms.shelf import restock
from parlour.rooms.state import Room
from parlour.rooms.views import unlisted
from parlour.server import limits
from parlour.server.entering import (
    NEEDS_A_SEAT,
    enter,
    enter_as_host,
    enter_as_owner,
    enter_seated,
    enter_with_token,
    key_in,
    visitor_of,
)
from parlour.server.site import SITE, decode, json_response, note_language, read_body

routes = web.RouteTableDef()

# Anybody could guess a shorter id, so it gives the same seat only to the address that sent it.
UNGUESSABLE_ID = 20


class Arrival(Struct):
    name: Text = ""
    password: Text | None = None
    link: Text | None = None
    id: Text | int | None = None
    watching: bool = False
    lang: Text | None = None


class Password(Struct):
    password: Text | None = None


ARRIVAL, PASSWORD = Decoder(Arrival), Decoder(Password)


def _token_for(request: web.Request, runner: Runner, wanted: Arrival) -> str:
    """The same token for the same request, so that one whose answer was lost can be sent again."""
    if wanted.id is None:
        return keys.new_token()
    guessable = len(str(wanted.id)) < UNGUESSABLE_ID
    caller = request.app[SITE].caller_of(request) if guessable else ""
    what = (request.path.rpartition("/")[2], wanted.name, wanted.link, wanted.id, caller)
    return keys.derive(runner.room.door.secret, *what)


def _holds(room: Room, key: bytes) -> bool:
    seated = any(member.key == key for member in room.party.members.values())
    return seated or any(screen.key == key for screen in room.door.screens)


async def _welcome(request: web.Request, runner: Runner, token: str) -> web.Response:
    await runner.caught_up()
    key = keys.key_of(token)
    seat = door.seat_of(runner.saved.room, key)
    runner.touch(seat or key)
    # They looked in before they came in, and are no onlooker now.
    runner.presence.forget(Onlooker(request.app[SITE].caller_of(request)))
    answer = {"code": runner.room.code, "token": token}
    return json_response(answer if seat is None else answer | {"name": seat})


def _count_arrival(request: web.Request, runner: Runner) -> None:
    site = request.app[SITE]
    site.limits.take(limits.ARRIVALS, site.address_of(request))
    site.hub.check_space(runner.costs.payer, 0)


async def _seat(
    request: web.Request, runner: Runner, wanted: Arrival, key: bytes, who: Visitor
) -> None:
    hub = request.app[SITE].hub
    shelf = hub.library.usual.shelf
    if runner.room.party.owner is None:
        shelf = replace(shelf, packs=runner.room.shelf.packs)
    with hub.using_store():
        decks = await hub.library.for_new_room(shelf, runner.costs.payer)
    language = note_language(request, wanted.lang)
    name = seating.check_arrival(runner.room, wanted.name, who, language)
    await runner.change(lambda room, _: door.knock(room, who, name))

    def sit(room: Room, _: object) -> Room:
        if _holds(room, key):
            return room
        seating.check_arrival(room, name, who)
        room = door.let_in(room, who, name)
        _count_arrival(request, runner)
        if room.party.owner is None:
            room = restock(room, shelf)  # The last owner's decks went with them.
        met_owner = runner.presence.is_owner_here(room.party)
        return seating.join(
            room, name, key, RNG, met_owner=met_owner, watching=wanted.watching, language=language
        )

    await runner.change(sit, decks if runner.room.party.owner is None else None)


@routes.post("/api/rooms/{code}/seats")
async def take_seat(request: web.Request) -> web.Response:
    """A seated player's token lets them seat somebody else on the same device."""
    wanted = decode(ARRIVAL, await read_body(request))
    note_language(request, wanted.lang)
    link = None if wanted.link is None else keys.key_of(wanted.link)
    runner, sponsor = await enter(request, link)
    token = _token_for(request, runner, wanted)
    key = keys.key_of(token)
    if _holds(runner.room, key):
        return await _welcome(request, runner, token)
    if link is not None:
        await runner.change(lambda room, _: seating.follow_link(room, link, key))
    else:
        visitor = await visitor_of(request, runner, wanted.password, sponsor)
        await _seat(request, runner, wanted, key, visitor)
    return await _welcome(request, runner, token)


@routes.post("/api/rooms/{code}/screens")
async def add_screen(request: web.Request) -> web.Response:
    """A token that keeps a TV in the room if the host later locks it."""
    wanted = decode(ARRIVAL, await read_body(request) or b"{}")
    runner, sponsor = await enter(request)
    token = _token_for(request, runner, wanted)
    key = keys.key_of(token)
    if not _holds(runner.room, key):
        visitor = await visitor_of(request, runner, wanted.password, sponsor)
        door.check_locks(runner.room, visitor)
        await runner.change(lambda room, _: door.knock(room, visitor, None))

        def watch(room: Room, _: object) -> Room:
            door.check_locks(room, visitor)
            room = door.let_in(room, visitor, None)
            _count_arrival(request, runner)
            return room if _holds(room, key) else door.add_screen(room, key, visitor)

        await runner.change(watch)
    return await _welcome(request, runner, token)


@routes.get("/api/rooms/{code}/screens")
async def list_screens(request: web.Request) -> web.Response:
    """Who is watching changes with no action, so it is asked for and is in no view."""
    runner = await enter_as_host(request)
    way_in, presence = runner.saved.room.door, runner.presence
    screens = [
        {"screen": screen.number, "opener": screen.opener, "here": presence.is_here(screen.key)}
        for screen in way_in.screens
    ]
    onlookers = 0 if way_in.locked or way_in.ask_first else presence.onlookers()
    audience = unlisted(runner.saved.room)
    return json_response({"screens": screens, "onlookers": onlookers, "audience": audience})


@routes.get("/api/rooms/{code}/invitation")
async def invitation(request: web.Request) -> web.Response:
    runner, _ = await enter_with_token(request)
    await runner.caught_up()
    room = runner.room
    answer = {"invitation": keys.invitation(room.door.secret)}
    return json_response(answer | {"opener": door.opened_by(room, key_in(request))})


@routes.post("/api/rooms/{code}/link")
async def make_link(request: web.Request) -> web.Response:
    runner, seat = await enter_seated(request)
    _count_arrival(request, runner)
    link = keys.new_token()
    await runner.change(lambda room, _: room.with_member(seat, link=keys.key_of(link)))
    return json_response({"link": link})


@routes.put("/api/rooms/{code}/password")
async def set_password(request: web.Request) -> web.Response:
    site, password = request.app[SITE], decode(PASSWORD, await read_body(request)).password
    runner, _ = await enter(request)
    if not door.opened_by(runner.room, key_in(request)):
        await enter_as_owner(request, "owner_only.password")
    site.limits.take(limits.PASSWORDS, site.address_of(request))
    hashed = await asyncio.to_thread(keys.hash_password, password) if password else None
    await runner.change(lambda room, _: door.set_password(room, hashed))
    return json_response({"ok": True})


async def act_as_screen(request: web.Request, runner: Runner, action: Action) -> None:
    """The TV that opened a room can lock and unlock it, and do nothing else."""
    if not (isinstance(action, SetHouseRules) and door.opened_by(runner.room, key_in(request))):
        raise NEEDS_A_SEAT.anew()
    _count_arrival(request, runner)
    locks = {"locked": action.locked, "ask_first": action.ask_first}
    await runner.change(lambda room, _: door.set_locks(room, **locks))
