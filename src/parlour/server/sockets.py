"""Carrying sessions over WebSockets.

aiohttp reads and checks the request, and then hands the connection to picows, which costs far
less time and memory for each message. Neither has a public way to do that, and serving sockets
through aiohttp's own interface was measured slower. So `_hand_over` uses the internals of both,
and pyproject.toml bounds both versions: run tests/server/test_sockets.py before raising a bound.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from aiohttp import web
from picows import WSAutoPingStrategy, WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport
from picows.picows import WSProtocol  # type: ignore[attr-defined]

from parlour.engine.errors import Refusal
from parlour.server import limits
from parlour.server.session import Session, Wire
from parlour.server.site import SITE

routes = web.RouteTableDef()

# picows logs every connection and every client's mistake, so a client could fill the log.
log = logging.getLogger(__name__)
log.setLevel(logging.ERROR)

HEARTBEAT_SECONDS = 20
CLOSING_SECONDS = 5
HELD_MESSAGE_BYTES = 64
READ_BUFFER_BYTES = 2048
WRITE_BUFFER_BYTES = 16 * 1024

TEXT, CLOSE = WSMsgType.TEXT, WSMsgType.CLOSE
DATA = (TEXT, WSMsgType.BINARY, WSMsgType.CONTINUATION)
TOO_LARGE = Refusal("too_large.message", most=str(limits.MOST_MESSAGE_BYTES))


class Socket(WSListener):
    """Sending never waits, because awaiting one sleeping phone would stall its room."""

    __slots__ = ("_backlog", "_begin", "_fragments", "_session", "_transport", "_unsent", "send")

    def __init__(self, begin: Callable[[Wire], Session]) -> None:
        self._begin, self._fragments = begin, b""
        self._backlog: list[bytes] | None = None
        """What waits while the device is behind. A room's devices share these bytes."""
        self._unsent = 0

    def on_ws_connected(self, transport: WSTransport) -> None:
        transport.underlying_transport.set_write_buffer_limits(WRITE_BUFFER_BYTES)
        self._transport = transport
        self.send: Callable[[bytes], None] = partial(transport.send, TEXT)
        self._session = self._begin(self)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        kind = frame.msg_type
        if kind in DATA:
            message, self._fragments = self._fragments + frame.get_payload_as_bytes(), b""
            if len(message) > limits.MOST_MESSAGE_BYTES:
                self._session.drop(TOO_LARGE)
            elif frame.fin:
                self._session.receive(message)
            else:
                self._fragments = message
        elif kind == CLOSE:
            self.close()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._session.end()
        del self._session, self._transport  # Cycles would keep the buffers in memory for long.

    def pause_writing(self) -> None:
        """The message being written always goes whole, however large: it may be the first view."""
        self._backlog, self._unsent = [], 0
        self._session.send = self._hold_back

    def _hold_back(self, message: bytes) -> None:
        assert self._backlog is not None
        self._unsent += len(message) + HELD_MESSAGE_BYTES
        if self._unsent <= limits.MOST_UNSENT_BYTES or not self._backlog:
            self._backlog.append(message)
        else:
            # The device has stopped reading. It gets the whole view when it reconnects.
            self._transport.disconnect(graceful=False)

    def resume_writing(self) -> None:
        backlog, self._backlog, self._session.send = self._backlog, None, self.send
        for message in backlog or ():
            self._session.send(message)

    def close(self) -> None:
        transport = self._transport
        transport.send_close(WSCloseCode.OK)
        transport.disconnect()
        asyncio.get_running_loop().call_later(CLOSING_SECONDS, transport.underlying_transport.abort)


def _hand_over(request: web.Request, transport: asyncio.Transport, socket: Socket) -> None:
    protocol = WSProtocol(
        host_port=None,
        ws_path=None,
        is_client_side=False,
        ws_listener_factory=lambda _: socket,
        logger=log,
        disconnect_on_exception=True,
        websocket_handshake_timeout=CLOSING_SECONDS,
        enable_auto_ping=True,
        auto_ping_idle_timeout=HEARTBEAT_SECONDS,
        auto_ping_reply_timeout=HEARTBEAT_SECONDS,
        auto_ping_strategy=WSAutoPingStrategy.PING_WHEN_IDLE,
        enable_auto_pong=True,
        max_frame_size=2 * limits.MOST_MESSAGE_BYTES,
        extra_headers=None,
        read_buffer_init_size=READ_BUFFER_BYTES,
    )
    # To aiohttp the client has gone, and its answer to this request goes nowhere.
    request.protocol.transport = None
    request.protocol.connection_lost(None)
    transport.set_protocol(protocol)
    protocol.connection_made(transport)
    key = request.headers["Sec-WebSocket-Key"]
    handshake = (
        "GET / HTTP/1.1\r\nHost: parlour\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n"
    ).encode()
    protocol.get_buffer(len(handshake))[: len(handshake)] = handshake
    protocol.buffer_updated(len(handshake))


@routes.get("/api/rooms/{code}/socket", allow_head=False)
async def socket(request: web.Request) -> web.Response:
    site = request.app[SITE]
    address, transport = site.address_of(request), request.transport
    site.limits.sockets.check(address)
    well_formed = len(request.headers.get("Sec-WebSocket-Key", "")) == 24
    if transport is None or not (well_formed and web.WebSocketResponse().can_prepare(request)):
        raise Refusal("bad_request.not_a_socket")
    _hand_over(
        request, transport, Socket(partial(Session, site, request.match_info["code"], address))
    )
    return web.Response(status=101)
