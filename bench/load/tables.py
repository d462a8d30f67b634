"""Tables of eight real WebSocket clients, in each server's own protocol."""

import asyncio
import re
from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, ClassVar

from aiohttp import ClientSession
from msgspec import json, msgpack
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from bench.load.script import SEATS, moves

TEXT, BINARY = WSMsgType.TEXT, WSMsgType.BINARY
NAMES = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal")


class Phone(WSListener):
    def __init__(self, table: "Table", seat: int) -> None:
        self.table, self.seat = table, seat
        self.seated = asyncio.get_running_loop().create_future()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.send, self.hang_up = transport.send, transport.disconnect

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        table, kind = self.table, frame.msg_type
        if kind != TEXT and kind != BINARY:
            return
        message = frame.get_payload_as_bytes()
        table.received += len(message)
        if table.is_delivery(self, message) and table.awaited:
            table.awaited -= 1
            if not table.awaited:
                table.done += 1
                table.on_done(table)


class Table:
    """An action is done when it has reached every phone. One is under way at a time."""

    def __init__(self, number: int) -> None:
        self.phones: list[Phone] = []
        self.awaited = self.done = self.received = self.actor = 0
        self.on_done: Callable[[Table], None] = lambda table: None
        self._moves = moves(self.card_of, Random(number))

    def act(self) -> None:
        self.actor, action = next(self._moves)
        self.awaited = len(self.phones)
        self.send(self.phones[self.actor], action)

    async def connect(self, url: str) -> Phone:
        phone = Phone(self, len(self.phones))
        await ws_connect(lambda: phone, url, websocket_handshake_timeout=60, proxy=None)
        self.phones.append(phone)
        return phone

    def card_of(self, turn: int) -> list[str]:
        return [f"secret{turn}{letter}" for letter in "abcdef"]

    async def sit_down(self, http: ClientSession, port: int) -> None:
        raise NotImplementedError

    def send(self, phone: Phone, action: dict[str, Any]) -> None:
        raise NotImplementedError

    def is_delivery(self, phone: Phone, message: bytes) -> bool:
        raise NotImplementedError


async def post(http: ClientSession, port: int, path: str, body: object) -> Any:
    async with http.post(f"http://127.0.0.1:{port}/{path}", json=body) as response:
        response.raise_for_status()
        return await response.json()


class ParlourTable(Table):
    """Sends ids and prompts, as the browser does, and fails on any refusal."""

    PROMPT = re.compile(rb'"prompt":(\d+)')
    room: ClassVar[dict[str, Any]] = {"game": "kind-of"}
    names: tuple[str, ...] = NAMES
    ids = count(36**12)
    prompt: int | None = None
    card: list[str]

    async def sit_down(self, http: ClientSession, port: int) -> None:
        host = await post(http, port, "api/rooms", self.room | {"name": self.names[0]})
        self.path = f"api/rooms/{host['code']}"
        guests = [await post(http, port, f"{self.path}/seats", {"name": n}) for n in self.names[1:]]
        self.tokens = [seat["token"] for seat in (host, *guests)]
        for token in self.tokens:
            await self.greet(port, token)

    async def greet(self, port: int, token: str) -> None:
        phone = await self.connect(f"ws://127.0.0.1:{port}/{self.path}/socket")
        phone.send(TEXT, json.encode({"type": "hello", "token": token}))
        await phone.seated

    def card_of(self, turn: int) -> list[str]:
        return self.card

    def send(self, phone: Phone, action: dict[str, Any]) -> None:
        action["id"], action["prompt"] = f"{next(self.ids):x}", self.prompt
        phone.send(TEXT, json.encode(action))

    def is_delivery(self, phone: Phone, message: bytes) -> bool:
        if not phone.seated.done():
            phone.seated.set_result(None)
        elif phone.seat == self.actor:
            if b'"error"' in message:
                raise RuntimeError(message)
            if prompt := self.PROMPT.search(message):
                self.prompt = int(prompt[1])
                if b'"card":[' in message:
                    self.card = json.decode(message)["set"]["card"]
        return True


class ColyseusTable(Table):
    JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH = 10, 13, 14, 15

    async def sit_down(self, http: ClientSession, port: int) -> None:
        path = "matchmake/create/kind_of"
        for name in NAMES:
            seat = await post(http, port, path, {"name": name})
            path = f"matchmake/joinById/{seat['roomId']}"
            room = f"{seat['processId']}/{seat['roomId']}?sessionId={seat['sessionId']}"
            await (await self.connect(f"ws://127.0.0.1:{port}/{room}")).seated

    def send(self, phone: Phone, action: dict[str, Any]) -> None:
        kind = msgpack.encode(action.pop("type"))
        phone.send(BINARY, bytes([self.ROOM_DATA]) + kind + msgpack.encode(action))

    def is_delivery(self, phone: Phone, message: bytes) -> bool:
        if message[0] == self.ROOM_STATE_PATCH:
            return True
        if message[0] == self.JOIN_ROOM:
            phone.send(BINARY, bytes([self.JOIN_ROOM]))
        elif message[0] == self.ROOM_STATE:
            phone.seated.set_result(None)
        return False


class BoardgameTable(Table):
    """Speaks Socket.IO by hand: 0 opens, 2 and 3 are ping and pong, 40 joins, 42 is an event."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.match, self.credentials = "", list[str]()

    async def sit_down(self, http: ClientSession, port: int) -> None:
        made = await post(http, port, "games/kind-of/create", {"numPlayers": SEATS})
        self.match = made["matchID"]
        for seat, name in enumerate(NAMES):
            body = {"playerID": str(seat), "playerName": name}
            joined = await post(http, port, f"games/kind-of/{self.match}/join", body)
            self.credentials.append(joined["playerCredentials"])
            url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
            await (await self.connect(url)).seated

    def emit(self, phone: Phone, *event: object) -> None:
        phone.send(TEXT, b"42/kind-of," + json.encode(event))

    def send(self, phone: Phone, action: dict[str, Any]) -> None:
        player = {"playerID": str(phone.seat), "credentials": self.credentials[phone.seat]}
        move = {
            "type": "MAKE_MOVE",
            "payload": {"type": action.pop("type"), "args": [action]} | player,
        }
        self.emit(phone, "update", move, 0, self.match, str(phone.seat))

    def is_delivery(self, phone: Phone, message: bytes) -> bool:
        if message.startswith(b'42/kind-of,["update"'):
            return True
        if message == b"2":
            phone.send(TEXT, b"3")
        elif message.startswith(b"0"):
            phone.send(TEXT, b"40/kind-of,")
        elif message.startswith(b"40"):
            self.emit(
                phone, "sync", self.match, str(phone.seat), self.credentials[phone.seat], SEATS
            )
        elif message.startswith(b'42/kind-of,["sync"'):
            phone.seated.set_result(None)
        return False
