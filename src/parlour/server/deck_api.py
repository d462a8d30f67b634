"""People's own decks, and the printed games, over HTTP."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

from aiohttp import web
from msgspec import msgpack
from msgspec.structs import replace

from parlour.decks.report import MAX_BYTES, UnclearColumn
from parlour.engine.cards import DeckKind
from parlour.engine.errors import Refusal
from parlour.rooms.runner import Runner
from parlour.rooms.shelf import restock
from parlour.rooms.state import OwnDeck, Room, Shelf
from parlour.server import deck_jobs, limits
from parlour.server.site import SITE, Site, enter_as_host, json_response, read_body
from parlour.server.workers import Workers

routes = web.RouteTableDef()

DECK = "/api/rooms/{code}/decks/{kind:words|people|questions|tiles}"
LONGEST_FILE_NAME = 100

Edit = Callable[[Shelf], Shelf]


@contextmanager
def _workers(request: web.Request) -> Iterator[Workers]:
    site = request.app[SITE]
    site.limits.take(limits.HEAVY_JOBS, site.address_of(request))
    with site.workers.place_in_line():
        yield site.workers


def _kind(request: web.Request) -> DeckKind | None:
    """None for the tiles' labels."""
    kind = request.match_info["kind"]
    return None if kind == "tiles" else cast(DeckKind, kind)


def _check_space(site: Site, deck: OwnDeck) -> None:
    shelves = {id(r.room.shelf): r.room.shelf for r in site.hub.runners.values()}.values()
    held = sum(len(own.cards) for shelf in shelves for own in shelf.decks.values())
    if held + len(deck.cards) > limits.MOST_OWN_CARDS:
        raise Refusal("server_full", "This server has no space for another large deck just now.")


def _name(given: str) -> str:
    return "".join(filter(str.isprintable, given))[-LONGEST_FILE_NAME:]


async def _read(request: web.Request, players: int) -> tuple[Edit, dict[str, Any]]:
    """What the uploaded file would do to a shelf, and its preview."""
    kind, query = _kind(request), request.query
    filename = _name(query.get("filename", ""))
    with _workers(request) as workers:
        data = await read_body(request, MAX_BYTES)
        if kind is None:
            labels, preview = await workers.run(partial(deck_jobs.read_labels, data, filename))
            return lambda shelf: replace(shelf, tile_labels=labels), preview
        job = partial(deck_jobs.read, data, kind, filename, query.get("column"), players)
        packed, preview = await workers.run(job)
    mixed = query.get("mixed", "") in ("1", "true")
    name = _name(query.get("name", "")) or filename
    deck = replace(msgpack.decode(packed, type=OwnDeck), name=name, mixed=mixed)
    _check_space(request.app[SITE], deck)
    return lambda shelf: replace(shelf, decks=shelf.decks | {kind: deck}), preview


async def _restock(request: web.Request, runner: Runner, edit: Edit) -> None:
    before = runner.room.shelf
    shelf = edit(before)
    decks = await request.app[SITE].hub.decks(shelf)

    def change(room: Room, _: object) -> Room:
        if room.shelf is not before:
            raise Refusal("too_late", "The decks have just been changed. Try again.")
        return restock(room, shelf)

    await runner.change(change, decks)


@routes.post(DECK)
@routes.put(DECK)
async def upload(request: web.Request) -> web.Response:
    """POST only previews."""
    runner = await enter_as_host(request)
    try:
        edit, preview = await _read(request, len(runner.room.party.entrants()))
    except UnclearColumn as unclear:
        body = {"error": unclear.code, "message": unclear.message, "columns": unclear.columns}
        return json_response(body, 400)
    if request.method == "PUT":
        await _restock(request, runner, edit)
    return json_response(preview)


@routes.delete(DECK)
async def put_back(request: web.Request) -> web.Response:
    runner, kind = await enter_as_host(request), _kind(request)

    def edit(shelf: Shelf) -> Shelf:
        decks = {other: deck for other, deck in shelf.decks.items() if other != kind}
        return Shelf(decks, shelf.tile_labels if kind else {})

    with _workers(request):
        await _restock(request, runner, edit)
    return json_response({"ok": True})


def _download(body: bytes, name: str, content_type: str) -> web.Response:
    headers = {
        "Content-Type": content_type,
        "Content-Disposition": f'attachment; filename="{name}"',
    }
    return web.Response(body=body, headers=headers)


@routes.get(DECK)
async def download(request: web.Request) -> web.Response:
    shelf, kind = (await enter_as_host(request)).room.shelf, _kind(request)
    if kind is None:
        job = partial(deck_jobs.write_labels, shelf.tile_labels)
    elif kind in shelf.decks:
        job = partial(deck_jobs.write, msgpack.encode(shelf.decks[kind]), kind)
    else:
        raise Refusal("no_such_deck", f"This room uses the built-in {kind}.")
    with _workers(request) as workers:
        return _download(
            await workers.run(job), f"{kind or 'tiles'}.csv", "text/csv; charset=utf-8"
        )


@routes.get("/api/print/{game:[a-z-]{1,40}}")
@routes.get("/api/rooms/{code}/print/{game:[a-z-]{1,40}}")
async def print_game(request: web.Request) -> web.Response:
    site, game = request.app[SITE], request.match_info["game"]
    shelf = (await enter_as_host(request)).room.shelf if "code" in request.match_info else Shelf()
    paper, built_in = request.query.get("paper", "a4"), shelf == Shelf()
    pdf = site.printed.get((game, paper)) if built_in else None
    if pdf is None:
        with _workers(request) as workers:
            pdf = await workers.run(
                partial(deck_jobs.print_game, game, paper, msgpack.encode(shelf))
            )
        if built_in:
            site.printed[game, paper] = pdf
    return _download(pdf, f"{game}.pdf", "application/pdf")
