"""One room of 40 seats and 2,000 watching, beside a server that only writes to as many sockets.

Run as a program, with a port, this is that bare server.
"""

import asyncio
import sys
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any, ClassVar

import uvloop
from aiohttp import ClientSession
from picows import WSFrame, WSListener, WSTransport, ws_create_server

from bench.load.script import TILES, Move
from bench.load.tables import TEXT, ParlourTable, Phone, Table

SEATS, WATCHING = 40, 2000
SECONDS_A_GUESS = 5
A_TILE = b'{"now":123456,"add":{"board":[{"tile":"rubber","section":"definitely"}]}}'


class CrowdTable(ParlourTable):
    """Tiles are played, and words guessed, for ever."""

    names = tuple(f"Guest {number}" for number in range(SEATS + WATCHING))
    room: ClassVar[dict[str, Any]] = {"game": "kind-of", "settings": {"rounds": 10}}

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self._moves = self._play(Random(number))

    def _play(self, rng: Random) -> Iterator[Move]:
        yield 0, {"type": "start"}
        for turn in range(200):
            giver = turn % 20 * 2
            yield giver, {"type": "turn_card"}
            for word in self.card:
                yield giver, {"type": "choose", "word": word}
                for tile in rng.sample(TILES, 8):
                    yield giver + 1, {"type": "place", "tile": tile, "section": "definitely"}
                yield (giver + 2) % SEATS, {"type": "guess", "text": word}

    def is_delivery(self, phone: Phone, message: bytes) -> bool:
        only_an_answer = b'"set"' not in message and b'"add"' not in message
        if only_an_answer and b'"view"' not in message:
            return False
        return super().is_delivery(phone, message)

    async def guess_along(self) -> None:
        """Everybody in the audience keeps guessing, and never the same thing twice."""
        at_once = 10
        for number in count():
            phone = self.phones[SEATS + number % WATCHING]
            phone.send(TEXT, b'{"type":"guess","id":%d,"text":"thing %d"}' % (number, number))
            if number % at_once == 0:
                await asyncio.sleep(at_once * SECONDS_A_GUESS / WATCHING)


class BareTable(Table):
    async def sit_down(self, http: ClientSession, port: int) -> None:
        for _ in range(SEATS + WATCHING):
            await self.connect(f"ws://127.0.0.1:{port}/")

    def send(self, phone: Phone, action: dict[str, Any]) -> None:
        phone.send(TEXT, A_TILE)

    def is_delivery(self, phone: Phone, message: bytes) -> bool:
        return True


class Echo(WSListener):
    everybody: ClassVar[list[WSTransport]] = []

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.everybody.append(transport)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        message = frame.get_payload_as_bytes()
        for other in self.everybody:
            other.send(TEXT, message)


def bare_server(port: int) -> list[str]:
    return [sys.executable, "-m", __name__, str(port)]


async def _serve(port: int) -> None:
    await (await ws_create_server(lambda _: Echo(), "127.0.0.1", port)).serve_forever()


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1])))
