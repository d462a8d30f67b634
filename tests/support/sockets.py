"""A WebSocket client that keeps a view up to date, as the browser does."""

import json
from uuid import uuid4

from aiohttp import WSMsgType


class Socket:
    def __init__(self, ws):
        self.ws, self.view, self.received = ws, None, []

    @classmethod
    async def open(cls, http, room, seat=None, lang=None, **options):
        url = f"{room.server.url}api/rooms/{room.code}/socket"
        socket = cls(await http.ws_connect(url, **options))
        hello = {"type": "hello", "token": seat and room.tokens[seat]}
        await socket.ws.send_json(hello | ({"lang": lang} if lang else {}))
        await socket.receive()
        return socket

    async def receive(self):
        """The next message, or None once the server has closed the connection."""
        frame = await self.ws.receive(timeout=20)
        if frame.type is not WSMsgType.TEXT:
            return None
        message = json.loads(frame.data)
        self.received.append(message)
        if "view" in message:
            self.view = dict(message["view"])
        if self.view is not None:
            self.view |= message.get("set", {})
            self.view |= {k: self.view[k] + more for k, more in message.get("add", {}).items()}
        return message

    async def until(self, condition):
        while not condition(self.view):
            assert await self.receive() is not None

    async def answer(self):
        while True:
            message = await self.receive()
            if message is None or "error" in message:
                return message
            if "acks" in message:
                return message["acks"][0]

    async def act(self, kind, **fields):
        await self.ws.send_json({"id": uuid4().hex, "type": kind, **fields})
        return await self.answer()


def handshake(room):
    return (
        f"GET /api/rooms/{room.code}/socket HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    ).encode()


def frame(payload, first=0x81):
    return bytes([first, 0x80 | len(payload), 0, 0, 0, 0]) + payload
