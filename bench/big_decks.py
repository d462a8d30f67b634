"""How long another room waits while a huge deck is handled: `python -m bench.big_decks`."""

import random
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path

from parlour.printing.box import MAX_CARDS
from tests.support.server import HttpRoom, Server

ENTRIES = 100_000
PAUSE_SECONDS = 0.005
SYLLABLES = [first + vowel for first in "bdfgklmnprstvz" for vowel in "aeiouä"]


def deck(kind: str, count: int) -> bytes:
    chance = random.Random(1)

    def word() -> str:
        return "".join(chance.choices(SYLLABLES, k=5))

    lines = (word() if kind == "words" else f"{word()} {word()}".title() for _ in range(count))
    return "\n".join(lines).encode()


def watch(label: str, bystanders: HttpRoom, work: Callable[[], object]) -> None:
    """Time one stored action after another, for as long as `work` takes."""
    waits, began = [], time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(work)
        for locked in cycle((True, False)):
            sent = time.perf_counter()
            bystanders.act("Ada", "set_house_rules", locked=locked)
            waits.append(1000 * (time.perf_counter() - sent))
            if job.done():
                break
            time.sleep(PAUSE_SECONDS)
        job.result()
    waits.sort()
    print(
        f"{label:<16} took {time.perf_counter() - began:5.1f} s; {len(waits):4} other actions: "
        f"p99 {waits[len(waits) * 99 // 100]:4.0f} ms, slowest {waits[-1]:4.0f} ms"
    )


def fetch(room: HttpRoom, method: str, path: str, body: bytes | None = None) -> None:
    status, answer = room.request(method, path, body, "Ada")
    assert status == 200, answer


def play(room: HttpRoom, kind: str) -> None:
    """Start games and make wrong guesses, which search the whole deck."""
    for guess in deck(kind, 20).decode().splitlines():
        room.act("Ada", "start")
        if kind == "words":
            room.act(giver := room.who_may("turn_card")[0], "turn_card")
            room.act(giver, "choose", word=room.view(giver)["card"][0])
        else:
            room.act(room.who_may("ask")[0], "ask")
            room.act(room.who_may("answer")[0], "answer", text="A teapot")
        room.act(room.who_may("guess")[0], "guess", text=guess[:-1] + "xy")
        room.act("Ada", "end")


def measure(server: Server, game: str, kind: str) -> None:
    bystanders, room = server.room(), server.room(game)
    put = partial(fetch, room, "PUT", f"decks/{kind}")
    watch("nothing", bystanders, partial(time.sleep, 2))
    watch(f"upload {kind}", bystanders, partial(put, deck(kind, ENTRIES)))
    watch(f"play {kind}", bystanders, partial(play, room, kind))
    server.stop()
    server.start()
    bystanders.view("Ada")
    watch("restart alone", bystanders, partial(time.sleep, 5))
    watch(f"reload {kind}", bystanders, room.view)
    watch(f"download {kind}", bystanders, partial(fetch, room, "GET", f"decks/{kind}"))
    smaller = deck(kind, MAX_CARDS)

    def print_both() -> None:
        assert room.request("GET", f"print/{game}", seat="Ada")[1]["error"] == "too_large"
        put(smaller)
        fetch(room, "GET", f"print/{game}")

    watch(f"print {kind}", bystanders, print_both)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        measure(server, "kind-of", "words")
        measure(server, "if-you-were", "people")


if __name__ == "__main__":
    main()
