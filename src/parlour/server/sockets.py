"""Carrying sessions over WebSockets."""

import asyncio
from struct import pack

from aiohttp import WSMsgType, web

from parlour.engine.errors import Refusal
from parlour.server import limits
from parlour.server.session import Session
from parlour.server.site import SITE

routes = web.RouteTableDef()

HEARTBEAT_SECONDS = 20


class Wire:
    """Writes straight to the transport, because awaiting one sleeping phone stalls its room."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def send(self, message: bytes) -> None:
        transport, size = self._transport, len(message)
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.MOST_UNSENT_BYTES:
            transport.abort()
        elif size < 126:
            transport.write(pack("!BB", 0x81, size) + message)
        elif size < 65536:
            transport.write(pack("!BBH", 0x81, 126, size) + message)
        else:
            transport.write(pack("!BBQ", 0x81, 127, size) + message)

    def close(self) -> None:
        if not self._transport.is_closing():
            self._transport.write(pack("!BBH", 0x88, 2, 1000))
            self._transport.close()


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    address, transport = site.address_of(request), request.transport
    site.limits.check_sockets(address)
    ws = web.WebSocketResponse(
        compress=False, max_msg_size=limits.MOST_MESSAGE_BYTES, heartbeat=HEARTBEAT_SECONDS
    )
    if transport is None or not ws.can_prepare(request):
        raise Refusal("bad_request", "This address is for WebSocket connections.")
    await ws.prepare(request)
    session = Session(site, request.match_info["code"], address, Wire(transport))
    try:
        async for message in ws:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                session.receive(message.data)
    finally:
        session.end()
    return ws
