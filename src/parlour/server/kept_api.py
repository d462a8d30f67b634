"""Kept decks over HTTP. Keys and links travel in headers and bodies, never in a URL."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, cast

from aiohttp import web
from msgspec import Meta, Struct, json

from parlour.engine.errors import Refusal
from parlour.rooms.kept import (
    LONGEST_DECK_NAME,
    About,
    KeptDecks,
    Kind,
    about_of,
    ids_in_play,
    pack_labels,
)
from parlour.rooms.space import LARGE_BYTES
from parlour.rooms.wording import clean_text
from parlour.server import deck_jobs, limits
from parlour.server.deck_api import restock_room
from parlour.server.entering import enter_as_owner
from parlour.server.jobs import job_for
from parlour.server.site import SITE, decode, json_response, read_body

routes = web.RouteTableDef()

IN_ROOM = "/api/rooms/{code}/kept"
SHORTEST_KEY = 32


class Keep(Struct):
    key: str
    kind: Kind
    name: str


class Use(Struct):
    key: str
    id: str


class Link(Struct):
    link: str


class Change(Struct):
    name: Annotated[str, Meta(max_length=LONGEST_DECK_NAME)] | None = None
    deleted: bool | None = None


KEEP, USE, LINK, CHANGE = map(json.Decoder, (Keep, Use, Link, Change))


def _checked(key: str) -> str:
    if len(key) < SHORTEST_KEY:
        raise Refusal("bad_token.kept", least=SHORTEST_KEY)
    return key


def _key_in(request: web.Request) -> str:
    return _checked(request.headers.get("Authorization", "").removeprefix("Bearer "))


def _name(given: str) -> str:
    return clean_text(given, family=False)[:LONGEST_DECK_NAME]


@contextmanager
def _guessing(request: web.Request) -> Iterator[KeptDecks]:
    """A wrong key or link is a miss. After too many, an address learns nothing, right or wrong."""
    site = request.app[SITE]
    site.limits.take(limits.MISSES, address := site.address_of(request), 0)
    try:
        with site.hub.using_store():
            yield site.hub.kept
    except Refusal as refusal:
        if refusal.code == "no_such_deck":
            site.limits.take(limits.MISSES, address)
        raise


@routes.get("/api/kept")
async def collection(request: web.Request) -> web.Response:
    site = request.app[SITE]
    with _guessing(request) as kept:
        decks = await kept.listed(_key_in(request))
    if not decks:
        site.limits.take(limits.MISSES, site.address_of(request))
    response = json_response({"decks": decks})
    site.limits.take_view(site.address_of(request), response.content_length or 0)
    return response


@routes.patch("/api/kept/{id}")
async def change(request: web.Request) -> web.Response:
    key, asked = _key_in(request), decode(CHANGE, await read_body(request))
    name = None if asked.name is None else _name(asked.name)
    with job_for(request), _guessing(request) as kept:
        return json_response(await kept.change(key, request.match_info["id"], name, asked.deleted))


@routes.post("/api/kept/link")
async def look_at_link(request: web.Request) -> web.Response:
    link = decode(LINK, await read_body(request)).link
    with _guessing(request) as kept:
        about = about_of(await kept.follow(link))
    return json_response({"kind": about.kind, "name": about.name, "cards": about.cards})


@routes.post("/api/kept/copy")
async def copy(request: web.Request) -> web.Response:
    key, link = _key_in(request), decode(LINK, await read_body(request)).link
    with job_for(request) as job, _guessing(request) as kept:
        row = await kept.follow(link)
        body = await job.fetch(row.deck)
        return json_response(await kept.keep(key, about_of(row), body, job.payer))


@routes.post("/api/kept/{kind:words|people|questions|tiles}")
async def keep_file(request: web.Request) -> web.Response:
    """For a deck that Parlour wrote out, such as those that browsers used to hold."""
    key, kind, query = _key_in(request), cast(Kind, request.match_info["kind"]), request.query
    name = _name(query.get("name", kind))
    shown, mixed = _name(query.get("shown") or name), query.get("mixed") in ("1", "true")
    with job_for(request) as job, _guessing(request) as kept:
        data = await job.read_upload()
        read = partial(deck_jobs.read_download, data, kind)
        deck = await job.run(read, heavy=len(data) > LARGE_BYTES)
        about = About(kind, name, shown, deck.cards, mixed, deck.known_to_bots)
        return json_response(await kept.keep(key, about, deck.body, job.payer))


@routes.get(IN_ROOM)
async def in_play(request: web.Request) -> web.Response:
    """Not in the view, where an id would let a guest check a guess at the cards."""
    return json_response({"ids": ids_in_play((await enter_as_owner(request)).room.shelf)})


@routes.post(IN_ROOM)
async def keep_from_room(request: web.Request) -> web.Response:
    shelf = (await enter_as_owner(request)).room.shelf
    asked = decode(KEEP, await read_body(request))
    key, kind, name = _checked(asked.key), asked.kind, _name(asked.name)
    if not (shelf.tile_labels if kind == "tiles" else kind in shelf.decks):
        raise Refusal("no_such_deck.built_in", kind=kind)
    with job_for(request) as job, _guessing(request) as kept:
        if kind == "tiles":
            labels = pack_labels(shelf.tile_labels)
            about, body = About(kind, name, name, labels.cards, False, 0), labels.body
        else:
            own = shelf.decks[kind]
            about = About(
                kind, name, own.name, own.cards, own.mixed, own.known_to_bots, language=own.language
            )
            body = await job.fetch(own.id)
        return json_response(await kept.keep(key, about, body, job.payer))


@routes.put(IN_ROOM)
async def put_in_play(request: web.Request) -> web.Response:
    runner, asked = await enter_as_owner(request), decode(USE, await read_body(request))
    with job_for(request) as job, _guessing(request) as kept:
        row, before = await kept.use(asked.key, asked.id), runner.room.shelf
        await restock_room(request, runner, before, await kept.shelve(row, before, job.payer))
    return json_response({"ok": True})
