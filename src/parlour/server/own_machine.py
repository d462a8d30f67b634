"""Giving this machine's key, to its kept decks and its tunnel, to its own browsers alone.

No request to the server's port can prove that it is from this machine: a proxy or a tunnel brings
guests in from loopback, with whatever headers they like. So the key is served on a second port,
picked at random, to which nothing forwards.
"""

import asyncio
import hmac
import socket

from aiohttp import web

from parlour.engine.errors import Refusal
from parlour.rooms import keys
from parlour.server.addresses import is_loopback
from parlour.server.entering import key_in
from parlour.server.site import SITE, Site, json_response

routes = web.RouteTableDef()

NOT_HERE = Refusal("bad_origin.own_machine")


def _local_address(request: web.BaseRequest) -> str:
    return str(request.get_extra_info("sockname", ("",))[0])


def own_host(request: web.BaseRequest) -> str | None:
    """What a request calls this machine, if it seems to come from here.

    Only its address or `localhost` will do. Any other name may belong to a page from elsewhere,
    which has pointed that name at this machine.
    """
    local, peer = _local_address(request), request.remote or ""
    host = request.headers.get("Host", "").partition(":")[0]
    if is_loopback(local):
        return host if is_loopback(peer) and host in (local, "localhost") else None
    return host if host and host == peer == local else None


def _page_host(request: web.BaseRequest, port: int) -> str | None:
    """The same, but only for Parlour's own page, opened straight at its `port`."""
    host = own_host(request)
    is_ours = request.headers.get("Origin") == f"http://{host}:{port}".removesuffix(":80")
    return host if is_ours else None


class SideDoor:
    """It listens at an address only once a browser there has asked."""

    def __init__(self, site: Site) -> None:
        self._site, self._key = site, ""
        self._runner: web.ServerRunner | None = None
        self._ports: dict[str, int] = {}
        self._opening = asyncio.Lock()

    async def port_at(self, address: str) -> int:
        async with self._opening:
            if self._runner is None:
                self._key = await self._machine_key()
                self._runner = web.ServerRunner(web.Server(self._answer, access_log=None))
                await self._runner.setup()
            if address not in self._ports:
                await web.TCPSite(self._runner, address, 0).start()
                self._ports[address] = self._runner.addresses[-1][1]
        return self._ports[address]

    async def check_key(self, request: web.Request) -> None:
        """A page that was open before a restart has the key, though this door has not given it."""
        self._key = self._key or await self._machine_key()
        if not hmac.compare_digest(key_in(request), keys.key_of(self._key)):
            raise Refusal("bad_token")

    async def _machine_key(self) -> str:
        hub = self._site.hub
        # A file has just one machine, whose name may change with the network that it is on.
        machine = socket.gethostname() if hub.store.cluster else ""
        with hub.using_store():
            return await hub.store.kept.machine_key(machine, keys.new_token())

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        if _page_host(request, self._site.port) is None:
            return json_response(NOT_HERE.as_json(), 403)
        response = json_response({"key": self._key})
        response.headers["Access-Control-Allow-Origin"] = request.headers["Origin"]
        response.headers["Cache-Control"] = "no-store"
        return response

    async def close(self, _: web.Application) -> None:
        if self._runner:
            await self._runner.cleanup()


SIDE_DOOR = web.AppKey("side_door", SideDoor)


@routes.post("/api/own-machine")
async def where_to_ask(request: web.Request) -> web.Response:
    """A POST always names its origin, so a page from elsewhere cannot have ports opened."""
    if (host := _page_host(request, request.app[SITE].port)) is None:
        return json_response({"url": None})
    port = await request.app[SIDE_DOOR].port_at(_local_address(request))
    return json_response({"url": f"http://{host}:{port}/"})
