"""Rooms over plain HTTP."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Text
from parlour.games import GAMES
from parlour.languages import Sentence
from parlour.rooms import door, keys, lobby, seating
from parlour.rooms.actions import action_decoder
from parlour.rooms.results import results
from parlour.rooms.runner import RNG
from parlour.rooms.shelf import carry_on
from parlour.rooms.state import Door, Party, Room, Shelf
from parlour.rooms.updates import encode
from parlour.server import limits
from parlour.server.door_api import act_as_screen
from parlour.server.entering import enter_to_watch, enter_with_token
from parlour.server.site import (
    SITE,
    Site,
    decode,
    json_response,
    language_of,
    note_language,
    read_body,
)
from parlour.store import Elsewhere

routes = web.RouteTableDef()


class EarlierRoom(Struct):
    code: Text
    invitation: Text


class NewRoom(Struct):
    game: Text
    name: Text | None = None
    lang: Text | None = None
    variant: Text | None = None
    auto_variant: bool = False
    date: Text | None = None
    settings: dict[Text, Text | int | bool | None] | None = None
    bots: Annotated[int, Meta(ge=0, lt=seating.MOST_SEATS)] = 0
    start: bool = False
    after: EarlierRoom | None = None


NEW_ROOM = Decoder(NewRoom)
SOLO_NAME = "You"


def _furnish(room: Room, wanted: NewRoom, key: bytes, ctx: Context, language: str) -> Room:
    if wanted.name is None:
        room = door.add_screen(room, key, door.Visitor(), opener=True)
    else:
        room = seating.join(room, wanted.name, key, RNG, language=language)
    for _ in range(wanted.bots):
        room = seating.add_bot(room, RNG)
    if not wanted.start:
        return room
    party = room.party
    return lobby.start(room, replace(ctx, company=party.company, language_of=party.language_of))


async def _following(room: Room, after: EarlierRoom, site: Site) -> Room:
    """An earlier room that is gone, or busy on another server, must not hold up a new one."""
    with suppress(Refusal, Elsewhere):
        earlier = (await site.open(after.code)).room
        if keys.is_invitation(after.invitation, earlier.door.secret):
            return carry_on(room, earlier)
    return room


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    site, token = request.app[SITE], keys.new_token()
    wanted = decode(NEW_ROOM, await read_body(request))
    language = note_language(request, wanted.lang)
    changes = (wanted.settings or {}) | ({"variant": wanted.variant} if wanted.variant else {})
    changes |= {} if wanted.date is None else {"date": wanted.date}
    library, address = site.hub.library, site.address_of(request)
    party, key = Party(lobby.make_settings(wanted.game, changes)), keys.key_of(token)
    room = Room("", party, library.usual.shelf, door=Door(keys.new_secret()))
    if wanted.auto_variant:
        picked = {wanted.game} if "variant" in changes else set()
        room = room.with_party(auto_variant=frozenset(GAMES.keys() - picked))
    if party.is_solo:
        # It is the same on every server, so it takes no notice of this one's decks.
        room = replace(room, shelf=Shelf())
        wanted = replace(wanted, name=wanted.name or SOLO_NAME, start=True, after=None)
    site.limits.take(limits.NEW_ROOMS, address)
    if wanted.after:
        room = await _following(room, wanted.after, site)
    with site.hub.using_store():
        decks = await library.for_new_room(room.shelf, payer := site.limits.payer(address))
    furnish = partial(_furnish, room, wanted, key, Context(0, RNG, decks, Company()), language)
    # A solo game reads its own files as it starts.
    room = await asyncio.to_thread(furnish) if party.is_solo else furnish()
    runner = await site.hub.create(room, decks, payer, public=site.is_public(address))
    runner.touch(room.party.owner or key)
    answer = {"code": runner.room.code, "token": token, "name": room.party.owner}
    return json_response(answer | {"invitation": keys.invitation(room.door.secret)})


def _shown(request: web.Request, make: Callable[[], object]) -> web.Response:
    """A long game's view is large, so an address may only fetch so much of them."""
    site = request.app[SITE]
    site.limits.take(limits.VIEWED_BYTES, address := site.address_of(request), 0)
    body = encode(make())
    site.limits.take_view(address, len(body))
    return web.Response(body=body, content_type="application/json")


@routes.get("/api/rooms/{code}/view")
async def view(request: web.Request) -> web.Response:
    runner, seat = await enter_to_watch(request)
    return _shown(request, lambda: runner.view(seat, language_of(request)) | {"now": runner.now()})


@routes.get("/api/rooms/{code}/results")
async def last_results(request: web.Request) -> web.Response:
    """They are too bulky to travel in every view."""
    runner, _ = await enter_to_watch(request)
    return _shown(request, lambda: results(runner.saved.room, runner.decks, language_of(request)))


@routes.post("/api/rooms/{code}/actions")
async def act(request: web.Request) -> web.Response:
    body = await read_body(request)
    runner, seat = await enter_with_token(request)
    action = decode(action_decoder(runner.room.party.game_name), body)
    if seat is None:
        await act_as_screen(request, runner, action)
        return json_response({"ok": True})
    ack = await runner.ask(seat, action)
    ack.check()
    if ack.verdict == "partial_name":
        warning = {
            "warning": Sentence("partial_name").say(language_of(request)),
            "key": "partial_name",
        }
        return json_response({"ok": True, "verdict": ack.verdict, **warning})
    return json_response({"ok": True, "verdict": ack.verdict} if ack.verdict else {"ok": True})
