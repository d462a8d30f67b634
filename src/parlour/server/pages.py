"""The web app, and what it needs to invite guests."""

import asyncio
from functools import lru_cache
from html import escape
from io import BytesIO
from pathlib import Path

from aiohttp import web

from parlour.engine.errors import Refusal
from parlour.engine.manners import CODE_LETTERS
from parlour.languages import ENGLISH
from parlour.rooms import codes
from parlour.server import limits
from parlour.server.addresses import is_global, is_loopback, lan_urls
from parlour.server.site import SITE, json_response, language_of, read_body

routes = web.RouteTableDef()

LONGEST_LINK = 300
FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
ASK_AGAIN = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}


def _file(path: Path, headers: dict[str, str]) -> web.StreamResponse:
    if not path.is_file():
        raise web.HTTPNotFound
    return web.FileResponse(path, headers=headers)


def _public_page(path: Path, url: str) -> web.Response:
    """Most chat apps show a link's picture only if its address is written in full."""
    if not path.is_file():
        raise web.HTTPNotFound
    page = path.read_text("utf-8").replace('content="assets/', f'content="{escape(url)}assets/')
    return web.Response(text=page, content_type="text/html", headers=ASK_AGAIN)


@routes.get("/")
async def home(request: web.Request) -> web.StreamResponse:
    language = language_of(request)
    page = "index.html" if language == ENGLISH else f"index.{language}.html"
    site = request.app[SITE]
    if site.public_url:
        return _public_page(site.config.static / page, site.public_url)
    return _file(site.config.static / page, ASK_AGAIN)


def way_home(request: web.Request) -> web.Response:
    """A browser at a mistyped address goes to the home page, or to the room that it names."""
    *folders, last = request.raw_path.partition("?")[0].split("/")[1:]
    typed = (last or "".join(folders[-1:])).upper()
    room = f"#{typed}" if len(typed) >= codes.SHORT and set(typed) <= set(CODE_LETTERS) else ""
    # The way is relative, because a proxy may have put Parlour in a folder.
    return web.Response(status=302, headers={"Location": ("../" * len(folders) or "./") + room})


@routes.get(r"/assets/{name:[\w-][\w.-]{0,99}}")
async def asset(request: web.Request) -> web.StreamResponse:
    name = request.match_info["name"]
    # The build puts a hash of the contents after a hyphen.
    return _file(request.app[SITE].config.static / "assets" / name, FOR_EVER if "-" in name else {})


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    if not await request.app[SITE].hub.writer.is_healthy():
        raise Refusal("not_stored.health")
    return json_response({"ok": True})


@routes.get("/api/addresses")
async def addresses(request: web.Request) -> web.Response:
    """Where guests should go. With none, the address that the asker used will do."""
    site = request.app[SITE]
    if site.tunnel.link and is_global(site.address_of(request)):
        return json_response({"urls": [site.tunnel.link], "lan": False, "tunnel": True})
    if site.guests_url:
        return json_response({"urls": [site.guests_url], "lan": False})
    # Only somebody at this machine needs its other addresses, or should learn them.
    local = is_loopback(request.remote or "") and "X-Forwarded-For" not in request.headers
    return json_response(
        {"urls": lan_urls(site.config.host, site.port) if local else [], "lan": True}
    )


@lru_cache(maxsize=256)
def _qr_svg(link: str) -> bytes:
    import segno

    picture = BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", border=3, light="white", omitsize=True)
    return picture.getvalue()


@routes.post("/api/qr")
async def qr_code(request: web.Request) -> web.Response:
    """The link comes in the body, because it may open a seat and URLs end up in logs."""
    site = request.app[SITE]
    site.limits.take(limits.PICTURES, site.address_of(request))
    link = (await read_body(request, LONGEST_LINK)).decode(errors="replace")
    return web.Response(body=await asyncio.to_thread(_qr_svg, link), content_type="image/svg+xml")
