"""What Kind Of offers over HTTP besides its views and actions."""

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder

from parlour.decks import builtin
from parlour.decks.writing import write_deck
from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.engine.game import Text
from parlour.games.kind_of.recap import missed_words
from parlour.games.kind_of.tile_search import find_tiles
from parlour.rooms.rates import Rate
from parlour.rooms.results import results
from parlour.server import limits
from parlour.server.entering import enter_as_owner, enter_seated
from parlour.server.site import SITE, decode, json_response, read_body

routes = web.RouteTableDef()


class Search(Struct):
    text: Text


SEARCH = Decoder(Search)
# Each one runs the judge over every tile.
SEARCHES = Rate(300, 10, "too_fast.tile_searches")


@routes.post("/api/rooms/{code}/tile-search")
async def search_tiles(request: web.Request) -> web.Response:
    """A POST, because what a giver looks for hints at their word, and URLs get logged (T1)."""
    body = await read_body(request)
    runner, _ = await enter_seated(request)
    site = request.app[SITE]
    site.limits.take(SEARCHES, site.address_of(request))
    own = runner.room.shelf.tile_labels
    labels = {tile.name: own.get(tile.name, tile.name) for tile in builtin.tiles()}
    return json_response({"tiles": find_tiles(decode(SEARCH, body).text, labels)})


@routes.get("/api/rooms/{code}/missed-words")
async def download_missed_words(request: web.Request) -> web.Response:
    """A deck to practise with. It is the owner's alone, since a deck's notes may be private."""
    site, runner = request.app[SITE], await enter_as_owner(request)
    site.limits.take(limits.HEAVY_JOBS, site.address_of(request))
    await runner.caught_up()
    room = runner.saved.room
    ended = results(room)
    if ended["game"] != "kind-of":
        raise Refusal("no_results.kind_of")
    roster = (await site.hub.library.decks(room.shelf)).words.roster
    cards = [roster.card_named(word) or Card(word) for word in missed_words(ended["recap"])]
    return web.Response(
        body=write_deck(cards, "words"),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": 'attachment; filename="missed-words.csv"'},
    )
