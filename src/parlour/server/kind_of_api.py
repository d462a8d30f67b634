"""What Kind Of offers over HTTP besides its views and actions."""

from aiohttp import web

from parlour.decks.writing import write_deck
from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.games.kind_of.recap import missed_words
from parlour.rooms.results import results
from parlour.server import limits
from parlour.server.entering import enter_as_owner
from parlour.server.site import SITE

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/missed-words")
async def download_missed_words(request: web.Request) -> web.Response:
    """A deck to practise with. It is the owner's alone, since a deck's notes may be private."""
    site, runner = request.app[SITE], await enter_as_owner(request)
    site.limits.take(limits.HEAVY_JOBS, site.address_of(request))
    await runner.caught_up()
    room = runner.saved.room
    ended = results(room)
    if ended["game"] != "kind-of":
        raise Refusal("no_results", "The last game in this room was not Kind Of.")
    roster = (await site.hub.library.decks(room.shelf)).words.roster
    cards = [roster.card_named(word) or Card(word) for word in missed_words(ended["recap"])]
    return web.Response(
        body=write_deck(cards, "words"),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": 'attachment; filename="missed-words.csv"'},
    )
