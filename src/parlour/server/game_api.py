"""The routes that games ask for, besides their views and actions."""

from functools import partial

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder

from parlour.engine.errors import Refusal
from parlour.engine.game import Text
from parlour.games import GAMES, AnyGame
from parlour.rooms.rates import Rate
from parlour.rooms.results import as_it_ended
from parlour.server import limits
from parlour.server.deck_api import attachment
from parlour.server.entering import enter_as_owner, enter_seated
from parlour.server.site import SITE, decode, json_response, language_of, read_body


class Search(Struct):
    text: Text


SEARCH = Decoder(Search)
# Each one may run the judge over every tile.
SEARCHES = Rate(300, 10, "too_fast.tile_searches")


async def _search(game: AnyGame, name: str, request: web.Request) -> web.Response:
    """A POST, because what a player looks for hints at their card, and URLs get logged (T1)."""
    body = await read_body(request)
    runner, _ = await enter_seated(request)
    site = request.app[SITE]
    site.limits.take(SEARCHES, site.address_of(request))
    text, labels = decode(SEARCH, body).text, runner.room.shelf.tile_labels
    return json_response(game.searches[name](text, labels, language_of(request)))


async def _download(game: AnyGame, name: str, request: web.Request) -> web.Response:
    """It is the owner's alone, since a deck's notes may be private."""
    site, runner = request.app[SITE], await enter_as_owner(request)
    site.limits.take(limits.HEAVY_JOBS, site.address_of(request))
    await runner.caught_up()
    room = runner.saved.room
    ended = as_it_ended(room).game
    if not isinstance(ended, game.state):
        raise Refusal("no_results.other_game", game=game.title)
    sheet = game.downloads[name](ended, runner.decks, language_of(request))
    return attachment(sheet, f"{name}.csv", "text/csv; charset=utf-8")


routes = web.RouteTableDef()
for game in GAMES.values():
    for name in game.searches:
        routes.post(f"/api/rooms/{{code}}/{name}")(partial(_search, game, name))
    for name in game.downloads:
        routes.get(f"/api/rooms/{{code}}/{name}")(partial(_download, game, name))
