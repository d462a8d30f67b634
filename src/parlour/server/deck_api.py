"""People's own decks, and the printed games, over HTTP."""

from functools import partial
from typing import Any, cast

from aiohttp import web
from msgspec import ValidationError, convert
from msgspec.structs import replace

from parlour.engine.cards import DeckKind
from parlour.engine.errors import Refusal
from parlour.rooms.runner import Runner
from parlour.rooms.shelf import PackedDeck, restock
from parlour.rooms.space import LARGE_BYTES
from parlour.rooms.state import Room, Shelf
from parlour.server import deck_jobs
from parlour.server.entering import enter_as_owner
from parlour.server.jobs import Job, job_for
from parlour.server.site import SITE, json_response, language_of

routes = web.RouteTableDef()

DECK = "/api/rooms/{code}/decks/{kind:words|people|questions|tiles}"
LONGEST_FILE_NAME = 100
# Printing more cards than the box holds is a heavy job.
LIGHT_PRINTOUT = 600


def _kind(request: web.Request) -> DeckKind | None:
    """None for the tiles' labels."""
    kind = request.match_info["kind"]
    return None if kind == "tiles" else cast(DeckKind, kind)


def _name(given: str) -> str:
    return "".join(filter(str.isprintable, given))[-LONGEST_FILE_NAME:]


async def _read(
    request: web.Request, job: Job, players: int
) -> tuple[PackedDeck | dict[str, str], dict[str, Any]]:
    """The uploaded deck or tile labels, and a preview."""
    kind, query, data = _kind(request), request.query, await job.read_upload()
    filename, heavy = _name(query.get("filename", "")), len(data) > LARGE_BYTES
    if kind is None:
        return await job.run(partial(deck_jobs.read_labels, data, filename), heavy=heavy)
    try:
        asked = convert({"lang": language_of(request), **query}, deck_jobs.Asked, strict=False)
    except ValidationError as error:
        raise Refusal("bad_request.query", error=str(error)) from None
    read = partial(deck_jobs.read, data, kind, filename, asked, players, language_of(request))
    return await job.run(read, heavy=heavy)


async def restock_room(request: web.Request, runner: Runner, before: Shelf, shelf: Shelf) -> None:
    decks = await request.app[SITE].hub.library.decks(shelf, runner.costs.payer)

    def change(room: Room, _: object) -> Room:
        if room.shelf is not before:
            raise Refusal("too_late.decks")
        return restock(room, shelf)

    await runner.change(change, decks)


async def _shelve(request: web.Request, runner: Runner, job: Job, packed: PackedDeck) -> None:
    kind, query = _kind(request), request.query
    assert kind is not None
    name = _name(query.get("name", "")) or _name(query.get("filename", ""))
    own = packed.shelved(name, job.payer, mixed=query.get("mixed", "") in ("1", "true"))
    before = runner.room.shelf
    shelf = replace(before, decks=before.decks | {kind: own})
    ready = await request.app[SITE].hub.library.add(kind, shelf, packed.body)
    await restock_room(request, runner, before, shelf)
    del ready  # The room holds it now.


@routes.post(DECK)
@routes.put(DECK)
async def upload(request: web.Request) -> web.Response:
    """POST only previews."""
    runner = await enter_as_owner(request)
    with job_for(request) as job:
        found, preview = await _read(request, job, len(runner.room.party.entrants()))
        job.let_go()
        if request.method == "PUT" and isinstance(found, PackedDeck):
            await _shelve(request, runner, job, found)
        elif request.method == "PUT":
            shelf = runner.room.shelf
            await restock_room(request, runner, shelf, replace(shelf, tile_labels=found))
    return json_response(preview)


@routes.delete(DECK)
async def put_back(request: web.Request) -> web.Response:
    runner, kind = await enter_as_owner(request), _kind(request)
    shelf = runner.room.shelf
    decks = {other: deck for other, deck in shelf.decks.items() if other != kind}
    emptier = Shelf(decks, shelf.tile_labels if kind else {}, shelf.packs)
    with job_for(request):
        await restock_room(request, runner, shelf, emptier)
    return json_response({"ok": True})


def attachment(body: bytes, name: str, content_type: str) -> web.Response:
    headers = {
        "Content-Type": content_type,
        "Content-Disposition": f'attachment; filename="{name}"',
    }
    return web.Response(body=body, headers=headers)


@routes.get(DECK)
async def download(request: web.Request) -> web.Response:
    shelf, kind = (await enter_as_owner(request)).room.shelf, _kind(request)
    if kind is not None and kind not in shelf.decks:
        raise Refusal("no_such_deck.built_in", kind=kind)
    with job_for(request) as job:
        if kind is None:
            sheet = await job.run(partial(deck_jobs.write_labels, shelf.tile_labels), heavy=False)
        else:
            body = await job.fetch(shelf.decks[kind].id)
            sheet = await job.run(
                partial(deck_jobs.write, body, kind), heavy=len(body) > LARGE_BYTES
            )
    return attachment(sheet, f"{kind or 'tiles'}.csv", "text/csv; charset=utf-8")


@routes.get("/api/print/{game:[a-z-]{1,40}}")
@routes.get("/api/rooms/{code}/print/{game:[a-z-]{1,40}}")
async def print_game(request: web.Request) -> web.Response:
    site, game = request.app[SITE], request.match_info["game"]
    shelf = (await enter_as_owner(request)).room.shelf if "code" in request.match_info else Shelf()
    paper, built_in = request.query.get("paper", "a4"), shelf == Shelf()
    language = language_of(request)
    pdf = site.printed.get((game, paper, language)) if built_in else None
    if pdf is None:
        with job_for(request) as job:
            own = {kind: await job.fetch(deck.id) for kind, deck in shelf.decks.items()}
            heavy = any(deck.cards > LIGHT_PRINTOUT for deck in shelf.decks.values())
            work = partial(deck_jobs.print_game, game, paper, language, shelf, own)
            pdf = await job.run(work, heavy=heavy)
        if built_in:
            site.printed[game, paper, language] = pdf
    return attachment(pdf, f"{game}.pdf", "application/pdf")
