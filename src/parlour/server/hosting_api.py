"""What only a browser on the server's own machine may do: open a tunnel, and stop Parlour."""

import sys

from aiohttp import web

from parlour.engine.errors import Refusal
from parlour.server.own_machine import SIDE_DOOR
from parlour.server.site import SITE, Site, json_response
from parlour.server.tunnel import INSTALL_COMMANDS, RELEASES, find_cloudflared

routes = web.RouteTableDef()


async def _own_site(request: web.Request) -> Site:
    await request.app[SIDE_DOOR].check_key(request)
    return request.app[SITE]


def _tunnel_state(site: Site) -> str:
    if site.config.public_url:
        return "needless"
    if site.tunnel.is_running:
        return "open" if site.tunnel.link else "opening"
    return "closed" if find_cloudflared() else "missing"


def _state(site: Site) -> web.Response:
    problem = site.tunnel.problem
    tunnel = {
        "state": _tunnel_state(site),
        "link": site.tunnel.link,
        "problem": problem and problem.as_json(),
        "install": INSTALL_COMMANDS.get(sys.platform),
        "releases": RELEASES,
    }
    return json_response({"tunnel": tunnel, "stoppable": site.config.stoppable})


@routes.get("/api/hosting")
async def state(request: web.Request) -> web.Response:
    return _state(await _own_site(request))


@routes.put("/api/hosting/tunnel")
async def open_tunnel(request: web.Request) -> web.Response:
    site = await _own_site(request)
    if _tunnel_state(site) == "closed":
        site.tunnel.start(site.local_url)
    return _state(site)


@routes.delete("/api/hosting/tunnel")
async def close_tunnel(request: web.Request) -> web.Response:
    site = await _own_site(request)
    await site.tunnel.close()
    return _state(site)


@routes.delete("/api/hosting")
async def stop(request: web.Request) -> web.Response:
    site = await _own_site(request)
    if not site.config.stoppable:
        raise Refusal("not_now.unstoppable")
    site.stopping.set()
    return json_response({"ok": True})
