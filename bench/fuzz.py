"""Send malformed and out-of-turn messages to a server of our own, and check that nothing gives.

python -m bench.fuzz [MESSAGES]
"""

import asyncio
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, get_args

from aiohttp import ClientSession, WSMsgType

from parlour.games import GAMES
from parlour.games.if_you_were.variants import VARIANTS
from parlour.rooms.actions import RoomAction
from parlour.server.limits import MESSAGES
from tests.support.server import HttpRoom, Server
from tests.support.sockets import Socket

NAMES = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo")
TYPES = {
    str(kind.__struct_config__.tag): kind.__struct_fields__
    for kind in (*get_args(RoomAction), *(k for r in GAMES.values() for k in r.action_types))
}
PLAUSIBLE = ("Ada", "Bo", "pink", "definitely", "nod", "right", 0, 1, True, False)
ODD = (None, "", "\x00", "\ud800", "💥" + "x" * 200, -1, 2**64, 1e308, [], {}, [[[]]], {"type": 1})
PATHS = ("seats", "link", "password", "decks", "decks/x", "socket", "view/x", "%ff", "../..", "")
HEADERS = (
    {"Content-Encoding": "gzip"},
    {"Content-Type": "multipart/form-data"},
    {"X-Forwarded-For": "\t,,"},
    {"Origin": "http://["},
    {"Upgrade": "websocket", "Connection": "Upgrade"},
    {},
)


def _action(kind: str, values: tuple[object, ...], rng: Random) -> dict[str, Any]:
    fields = (name for name in TYPES[kind] if name != "prompt")
    return {"type": kind} | {name: rng.choice(values) for name in fields}


def bad_messages(allowed: list[str], rng: Random) -> Iterator[bytes]:
    """None of these may succeed, for a seat that may send the `allowed` types."""
    forbidden = [kind for kind in TYPES if kind not in allowed]
    while True:
        any_action = _action(rng.choice(list(TYPES)), PLAUSIBLE, rng)
        whole = json.dumps(any_action).encode()
        out_of_turn = _action(rng.choice(forbidden), PLAUSIBLE, rng)
        yield json.dumps(out_of_turn | {"id": f"{rng.random()}"}).encode()
        yield json.dumps(_action(rng.choice(forbidden), ODD, rng)).encode()
        yield json.dumps(any_action | {"prompt": rng.choice((-1, 10**30, "1", []))}).encode()
        yield json.dumps(any_action | {"type": rng.choice(ODD)}).encode()
        yield whole[: rng.randrange(len(whole))]
        yield rng.choice(
            (
                b"\xff" + rng.randbytes(rng.randrange(200)),
                whole + whole,
                json.dumps(rng.choice(ODD)).encode(),
                b'{"x":' + b"[" * rng.randrange(8000),
                whole.decode().encode("utf-16"),
            )
        )


async def _over_http(
    http: ClientSession, room: HttpRoom, seat: str, message: bytes, rng: Random
) -> str:
    path, token, method = "actions", room.tokens[seat], "POST"
    if rng.random() < 0.2:
        path, token = rng.choice(PATHS), rng.choice(("x", "", token[:-1]))
        method = rng.choice(("GET", "POST", "PUT", "DELETE", "PATCH"))
    url = f"{room.server.url}api/rooms/{room.code}/{path}"
    headers = rng.choice(HEADERS) if path != "actions" else {}
    headers = headers | {"Authorization": f"Bearer {token}"}
    async with http.request(method, url, data=message, headers=headers) as response:
        assert 400 <= response.status < 500, (response.status, method, path, message)
        await response.read()
        return f"HTTP {response.status}"


async def _pester(http: ClientSession, room: HttpRoom, count: int, rng: Random) -> Counter[str]:
    answers: Counter[str] = Counter()
    # Everyone stays connected, so that nobody is marked away in the meantime.
    present = [await Socket.open(http, room, seat) for seat in NAMES]
    listeners = [asyncio.create_task(anext(socket.ws, None)) for socket in present]
    before = [_state(room, seat) for seat in NAMES]
    while answers.total() < count:
        seat = rng.choice(NAMES)
        socket = await Socket.open(http, room, seat)
        # The table may skip a player who has been idle for long, which is no fault.
        messages = bad_messages([*socket.view["actions"], "skip", "stand_in"], rng)
        for _ in range(min(MESSAGES.burst, count) // 4):
            await socket.ws.send_frame(message := next(messages), WSMsgType.BINARY)
            ack = await socket.answer()
            assert ack.get("error") not in (None, "server_fault"), (ack, message)
            answers[f"WebSocket {ack['error']}"] += 1
        for _ in range(min(MESSAGES.burst, count) // 4):
            answers[await _over_http(http, room, seat, next(messages), rng)] += 1
        await socket.ws.close()
    assert [_state(room, seat) for seat in NAMES] == before
    for listener, socket in zip(listeners, present, strict=True):
        listener.cancel()
        await socket.ws.close()
    return answers


def _state(room: HttpRoom, seat: str) -> dict[str, Any]:
    """Without what follows from time passing alone."""
    return {k: v for k, v in room.view(seat).items() if k not in ("waiting", "actions")}


def _rooms(server: Server) -> Iterator[HttpRoom]:
    yield server.room(names=NAMES)
    room = server.room(names=NAMES, settings={"seconds": None})
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    room.act("Ada", "choose", word=room.view("Ada")["card"][0])
    yield room
    for variant in VARIANTS:
        settings = {"variant": variant, "timers": "off", "friends": False}
        room = server.room("if-you-were", NAMES, settings=settings)
        room.act("Ada", "start")
        for kind in ("ask", "answer_aloud"):
            for seat in room.who_may(kind)[:1]:
                room.act(seat, kind)
        yield room


async def fuzz(folder: Path, messages: int) -> Counter[str]:
    answers: Counter[str] = Counter()
    with Server(folder, "--no-address-limits") as server:
        async with ClientSession() as http:
            for room in _rooms(server):
                share = messages // (2 + len(VARIANTS))
                answers += await _pester(http, room, share, Random(answers.total()))
        assert "Traceback" not in server.log, server.log
    return answers


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        found = asyncio.run(fuzz(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100_000))
    for answer, times in found.most_common():
        print(f"{times:8,} {answer}")
    print(f"{found.total():,} messages: no 5xx, no traceback and no change of state")
