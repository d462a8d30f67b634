"""The HTTP application: its routes, its errors and its guards."""

import logging
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from parlour.engine.errors import Refusal
from parlour.rooms.hub import MOVING
from parlour.rooms.runner import BROKEN
from parlour.server import (
    api,
    deck_api,
    door_api,
    game_api,
    hosting_api,
    kept_api,
    limits,
    own_machine,
    packs_api,
    pages,
    sockets,
)
from parlour.server.site import SITE, Site, json_response, language_of
from parlour.server.watchdog import is_for_want_of_files
from parlour.store import Elsewhere

log = logging.getLogger(__name__)

ROUTES = (
    *api.routes,
    *deck_api.routes,
    *packs_api.routes,
    *kept_api.routes,
    *own_machine.routes,
    *hosting_api.routes,
    *game_api.routes,
    *door_api.routes,
    *sockets.routes,
    *pages.routes,
)

STATUSES = {
    401: ("bad_token", "password_needed", "wrong_password"),
    403: ("host_only", "owner_only", "locked", "awaiting_host", "turned_away", "bad_origin"),
    404: ("no_such_room", "no_such_deck", "no_such_screen", "no_results"),
    409: (
        *("name_taken", "room_full", "not_now", "paused", "too_late", "already_guessed"),
        *("too_few_players", "too_many_players"),
    ),
    410: ("unreadable_room",),
    413: ("too_large",),
    429: ("too_fast", "over_share", "no_space"),
    500: ("server_fault",),
    503: ("not_stored", "reconnect", "server_full"),
    504: ("in_doubt",),
}
STATUS_OF = {code: status for status, codes in STATUSES.items() for code in codes}

SAFE_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
# Older browsers do not count a WebSocket to the same host as 'self'.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; media-src 'self' data: blob:; manifest-src 'self'; "
    "connect-src 'self'{sockets}{side_door}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HOST_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789.-:")


def refusal_response(request: web.Request, refusal: Refusal) -> web.Response:
    return json_response(refusal.as_json(language_of(request)), STATUS_OF.get(refusal.code, 400))


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    site = request.app[SITE]
    try:
        site.limits.take(limits.REQUESTS, site.address_of(request))
        site.check_origin(request.headers.get("Origin"), request.headers.get("Host"))
        return await handler(request)
    except Refusal as refusal:
        return refusal_response(request, refusal)
    except Elsewhere:
        return refusal_response(request, MOVING)
    except web.HTTPClientError as error:
        if error.status == 404 and "text/html" in request.headers.get("Accept", ""):
            return pages.way_home(request)
        code = error.reason.lower().replace(" ", "_")
        return json_response({"error": code, "message": f"{error.reason}."}, error.status)
    except ConnectionError:
        return web.Response(status=400)
    except Exception as error:
        if is_for_want_of_files(error):
            return refusal_response(request, Refusal("server_full"))
        log.exception("A request failed")
        return refusal_response(request, BROKEN)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    site = request.app[SITE]
    site.responses[response.status] += 1
    hosts = {request.headers.get("Host", "").lower(), urlsplit(site.public_url or "").netloc}
    sockets = "".join(
        f" ws://{h} wss://{h}" for h in sorted(hosts) if h and set(h) <= HOST_CHARACTERS
    )
    own_host = request.path == "/" and own_machine.own_host(request)
    side_door = f" http://{own_host}:*" if own_host else ""
    response.headers.update(SAFE_HEADERS)
    response.headers["Content-Security-Policy"] = POLICY.format(
        sockets=sockets, side_door=side_door
    )
    response.headers["Server"] = "Parlour"
    response.headers.setdefault("Cache-Control", "no-store")


def make_app(site: Site) -> web.Application:
    app = web.Application(middlewares=[guard])
    app[SITE] = site
    app[own_machine.SIDE_DOOR] = side_door = own_machine.SideDoor(site)
    app.on_cleanup.append(side_door.close)
    app.add_routes(ROUTES)
    app.on_response_prepare.append(_add_headers)
    return app
