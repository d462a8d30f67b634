"""Each way in which one guest once exhausted a server. Each goes on until it is cancelled."""

import asyncio
import json
import os
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import cache
from itertools import count, cycle
from random import Random
from socket import create_connection
from string import ascii_lowercase
from time import perf_counter
from typing import Any

from aiohttp import ClientError, ClientSession, TCPConnector

ACTIONS_A_SECOND = 50
"""As many as one WebSocket may send."""
HEALTH_CALLERS, HEALTH_CALLS_A_SECOND = 50, 10
RETRY_SECONDS = 1


class Guest:
    """A client with a loopback address of its own."""

    def __init__(self, port: int, number: int, statuses: Counter[str]) -> None:
        self.port, self.address, self._statuses = port, f"127.0.0.{number}", statuses
        connector = TCPConnector(local_addr=(self.address, 0), limit=0)
        self.http = ClientSession(f"http://127.0.0.1:{port}", connector=connector)

    async def ask(self, method: str, path: str, token: str = "", **body: Any) -> Any:
        """The answer, or None if it is a refusal."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            async with self.http.request(method, path, headers=headers, **body) as response:
                answer = await response.read()
        except ClientError:
            self._statuses["cut off"] += 1
            return None
        self._statuses[str(response.status)] += 1
        return (json.loads(answer) if answer[:1] == b"{" else answer) if response.ok else None

    async def room(self, *names: str, **options: Any) -> tuple[str, list[str]]:
        """Its path, and each seat's token."""
        wanted = {"game": "kind-of", "name": names[0], **options}
        while not (made := await self.ask("POST", "/api/rooms", json=wanted)):  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)
        path = f"/api/rooms/{made['code']}"
        seats = [await self.ask("POST", f"{path}/seats", json={"name": n}) for n in names[1:]]
        return path, [seat["token"] for seat in (made, *seats)]

    async def upload(self, kind: str, deck: bytes) -> tuple[str, str]:
        path, (token,) = await self.room("Eve")
        # A first line of its own, or the server would store it only once.
        own = (
            b'{"text": "%s"}\n' % path.encode() if deck[:1] == b"{" else path[-4:].encode() + b"\n"
        )
        if not await self.ask("PUT", f"{path}/decks/{kind}", token, data=own + deck):
            await asyncio.sleep(RETRY_SECONDS)
        return path, token


def _word(rng: Random, letters: int) -> str:
    return "".join(rng.choices(ascii_lowercase, k=letters))


@cache
def words(entries: int, letters: int) -> bytes:
    rng = Random(entries)
    ending = _word(rng, letters - 8)
    return "\n".join(_word(rng, 8) + ending for _ in range(entries)).encode()


@cache
def people(entries: int, aliases: int) -> bytes:
    rng = Random(entries)
    cards = (
        {
            "text": f"{_word(rng, 5)} {_word(rng, 7)}",
            "aliases": [_word(rng, 8) for _ in range(aliases)],
        }
        for _ in range(entries)
    )
    return "\n".join(map(json.dumps, cards)).encode()


async def many_aliases(guest: Guest) -> None:
    kept = []
    while True:
        kept.append(await guest.upload("people", people(4000, 50)))
        for path, token in kept:
            await guest.ask("GET", f"{path}/view", token)


async def huge_decks(guest: Guest) -> None:
    while True:
        await guest.upload("words", words(100_000, 199))


async def large_lists(guest: Guest) -> None:
    while True:
        await asyncio.gather(*(guest.upload("words", words(190_000, 9)) for _ in range(10)))


async def stalled_uploads(guest: Guest) -> None:
    path, (token,) = await guest.room("Eve")
    head = f"PUT {path}/decks/words HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {token}\r\n"
    while True:
        with ExitStack() as stalled:
            for _ in range(32):
                line = create_connection(("127.0.0.1", guest.port), 5, (guest.address, 0))
                stalled.enter_context(line).sendall(
                    f"{head}Content-Length: 99999\r\n\r\na".encode()
                )
            await asyncio.sleep(55)


async def many_rooms(guest: Guest) -> None:
    rooms = [await guest.room("Eve") for _ in range(101)]
    for path, (token,) in cycle(rooms):
        await guest.ask("GET", f"{path}/view", token)
        await asyncio.sleep(0.5)


async def printouts(guest: Guest) -> None:
    for entries in cycle((300, 300, 6000)):
        path, token = await guest.upload("people", people(entries, 0))
        await guest.ask("GET", f"{path}/print/if-you-were", token)


async def award_and_undo(guest: Guest) -> None:
    path, tokens = await guest.room("Eve", "Bo", "Cy", settings={"seconds": None, "turns": 200})

    async def act(token: str, **action: Any) -> Any:
        await asyncio.sleep(1 / ACTIONS_A_SECOND)
        return await guest.ask("POST", f"{path}/actions", token, json=action)

    await act(tokens[0], type="start")
    for token, guesser in cycle(zip(tokens, ("Bo", "Cy", "Eve"), strict=True)):
        await act(token, type="turn_card")
        card = (await guest.ask("GET", f"{path}/view", token) or {}).get("card") or [""]
        await act(token, type="choose", word=card[0])
        while await act(token, type="award", to=guesser) and await act(token, type="undo"):
            pass
        await act(token, type="give_up")


async def avatars(guest: Guest) -> None:
    path, tokens = await guest.room(*(f"Guest number {number}" for number in range(232)))

    async def listen(token: str) -> None:
        with suppress(ClientError):
            async with guest.http.ws_connect(f"{path}/socket") as socket:
                await socket.send_json({"type": "hello", "token": token})
                async for _ in socket:
                    pass

    async def pick() -> None:
        for number in count():
            action = {"type": "pick_avatar", "avatar": number % 39}
            await guest.ask("POST", f"{path}/actions", tokens[number % 232], json=action)
            await asyncio.sleep(1 / ACTIONS_A_SECOND)

    await asyncio.gather(pick(), *map(listen, tokens[:8]))


async def health_checks(guest: Guest) -> None:
    async def call(number: int) -> None:
        await asyncio.sleep(number / HEALTH_CALLERS / HEALTH_CALLS_A_SECOND)
        while True:
            await guest.ask("GET", "/healthz")
            await asyncio.sleep(1 / HEALTH_CALLS_A_SECOND)

    await asyncio.gather(*map(call, range(HEALTH_CALLERS)))


GREEDY: list[Callable[[Guest], Awaitable[None]]] = [
    many_aliases,
    huge_decks,
    large_lists,
    stalled_uploads,
    many_rooms,
    printouts,
    award_and_undo,
    avatars,
    health_checks,
]


async def _be_greedy(port: int, seconds: float) -> tuple[dict[str, Counter[str]], list[float]]:
    statuses: dict[str, Counter[str]] = {way.__name__: Counter() for way in GREEDY}
    guests = [Guest(port, 10 + n, statuses[way.__name__]) for n, way in enumerate(GREEDY)]
    modest, waits = Guest(port, 2, statuses.setdefault("a modest guest", Counter())), []

    async def be_modest() -> None:
        while True:
            await asyncio.sleep(5)
            began = perf_counter()
            await modest.upload("words", b"one\ntwo\nthree")
            waits.append(perf_counter() - began)
            await modest.ask("GET", "/api/print/kind-of")

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as all_at_once:
            all_at_once.create_task(be_modest())
            for way, guest in zip(GREEDY, guests, strict=True):
                all_at_once.create_task(way(guest))
    await asyncio.gather(*(guest.http.close() for guest in (*guests, modest)))
    return statuses, sorted(waits)


def be_greedy(port: int, seconds: float) -> tuple[dict[str, Counter[str]], list[float]]:
    os.nice(10)  # Real guests bring their own processors.
    return asyncio.run(_be_greedy(port, seconds))
