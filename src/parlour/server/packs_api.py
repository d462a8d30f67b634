"""M9: choosing among the packs of built-in cards."""

import asyncio
from functools import cache
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder
from msgspec.structs import asdict, replace

from parlour.decks import packs
from parlour.engine.cards import UNNAMED
from parlour.engine.game import Text
from parlour.server.deck_api import restock_room
from parlour.server.entering import enter_as_host
from parlour.server.jobs import job_for
from parlour.server.site import decode, json_response, read_body

routes = web.RouteTableDef()


class Wanted(Struct):
    packs: Annotated[tuple[Text, ...], Meta(min_length=1)]
    without: tuple[Text, ...] = ()


WANTED = Decoder(Wanted)


@cache
def _on_offer() -> list[dict[str, object]]:
    def contents(pack: str) -> dict[str, object]:
        held = {kind: cards for kind in packs.KINDS if (cards := packs.cards_in(pack, kind))}
        return {
            "cards": {k: sum(c.category not in UNNAMED for c in held[k]) for k in held},
            "categories": {kind: packs.categories(kind, [pack]) for kind in held},
        }

    return [asdict(pack) | contents(pack.name) for pack in packs.every_pack()]


@routes.get("/api/packs")
async def list_packs(request: web.Request) -> web.Response:
    return json_response({"packs": await asyncio.to_thread(_on_offer)})


@routes.put("/api/rooms/{code}/packs")
async def choose_packs(request: web.Request) -> web.Response:
    wanted, runner = decode(WANTED, await read_body(request)), await enter_as_host(request)
    with job_for(request):
        chosen = await asyncio.to_thread(packs.choose, wanted.packs, wanted.without)
        shelf = runner.room.shelf
        await restock_room(request, runner, shelf, replace(shelf, packs=chosen))
    return json_response({"ok": True})
