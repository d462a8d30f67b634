"""Clients that do what the protocol asks: when in doubt, send the same thing again."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType

Json = dict[str, Any]

PATIENCE_SECONDS = 1.5
RETRY_SECONDS = 0.1
PASSING = ("reconnect", "not_stored", "too_fast")


class Broken(Exception):  # noqa: N818 - it names what happened to the promise
    """The servers did not keep their promise."""


def expect(kept: object, promise: str) -> None:
    if not kept:
        raise Broken(promise)


def _settled(answer: Json) -> Json:
    if answer.get("error") in PASSING:
        raise ConnectionError
    return answer


@dataclass
class Network:
    """A load balancer that knows nothing: any server first, and the next if that one fails."""

    http: ClientSession
    urls: Sequence[str]
    rng: Random
    retries: int = 0

    async def insist(self, attempt: Callable[[str], Awaitable[Any]]) -> Any:
        turn = self.rng.randrange(len(self.urls))
        while True:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    return await attempt(self.urls[turn % len(self.urls)])
            except (ClientError, OSError):
                self.retries += 1
                turn += 1
                await asyncio.sleep(RETRY_SECONDS)

    async def request(self, path: str, body: Json | None = None, token: str = "") -> Json:
        async def attempt(url: str) -> Json:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            method = "GET" if body is None else "POST"
            async with self.http.request(method, url + path, json=body, headers=headers) as answer:
                return _settled(await answer.json())

        result: Json = await self.insist(attempt)
        return result


class HttpPhone:
    def __init__(self, network: Network, code: str, token: str) -> None:
        self._network, self._room, self._token = network, f"api/rooms/{code}", token

    async def view(self) -> Json:
        view = await self._network.request(f"{self._room}/view", token=self._token)
        expect("error" not in view, f"A seat was lost: {view}")
        return view

    async def act(self, action: Json) -> Json:
        return await self._network.request(f"{self._room}/actions", action, self._token)

    async def hang_up(self) -> None:
        pass  # It holds no connection of its own.


class SocketPhone:
    """Its view is built from updates, as the browser's is."""

    def __init__(self, network: Network, code: str, token: str) -> None:
        self._network, self._path, self._token = network, f"api/rooms/{code}/socket", token
        self._ws: ClientWebSocketResponse | None = None
        self._view: Json = {}

    async def view(self) -> Json:
        await self._exchange({"type": "ping"}, lambda message: set(message) == {"now"})
        return self._view

    async def act(self, action: Json) -> Json:
        message = await self._exchange(action, lambda message: "acks" in message)
        answer: Json = message["acks"][0]
        expect(answer["id"] == action["id"], "An answer went to the wrong action")
        return answer

    async def _exchange(self, sent: Json, is_answer: Callable[[Json], bool]) -> Any:
        async def attempt(url: str) -> Json:
            ws, self._ws = self._ws, None
            try:
                if ws is None:
                    ws = await self._network.http.ws_connect(url + self._path)
                    await ws.send_json({"type": "hello", "token": self._token})
                    await self._receive(ws)
                await ws.send_json(sent)
                while not is_answer(message := await self._receive(ws)):
                    pass
                _settled(message.get("acks", [{}])[0])
            except BaseException:
                await _close(ws)
                raise
            self._ws = ws
            return message

        return await self._network.insist(attempt)

    async def _receive(self, ws: ClientWebSocketResponse) -> Json:
        frame = await ws.receive()
        if frame.type is not WSMsgType.TEXT:
            raise ConnectionError
        message = _settled(frame.json())
        expect("error" not in message, f"A seat was lost: {message}")
        view = message.get("view", self._view) | message.get("set", {})
        self._view = view | {name: view[name] + new for name, new in message.get("add", {}).items()}
        return message

    async def hang_up(self) -> None:
        await _close(self._ws)


async def _close(ws: ClientWebSocketResponse | None) -> None:
    """Without waiting long for a server that may be frozen."""
    if ws is not None:
        closing = asyncio.create_task(ws.close())
        await asyncio.wait([closing], timeout=RETRY_SECONDS)
        closing.cancel()
