"""The last game's results, which are too bulky to travel in every view."""

from urllib.parse import unquote

from aiohttp import web

from parlour.rooms.results import results
from parlour.server.site import SITE, enter, json_response

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/results")
async def last_results(request: web.Request) -> web.Response:
    site = request.app[SITE]
    runner, _ = await enter(request)
    if "Authorization" not in request.headers:
        password = request.headers.get("X-Room-Password")
        await site.admit_screen(runner, password and unquote(password), site.address_of(request))
    await runner.caught_up()
    return json_response(results(runner.saved.room))
