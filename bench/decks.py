"""Time reading decks and printing the games: `python bench/decks.py`. Each is the best of three."""

import io
import json
import random
import string
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from functools import partial

import openpyxl

from parlour.decks.reading import read_deck
from parlour.games import GAMES

SIZES = (10_000, 100_000)


def files(count: int) -> dict[str, bytes]:
    chance = random.Random(1)
    words = ["".join(chance.choices(string.ascii_lowercase + "äö", k=12)) for _ in range(count)]
    rows = [("word", "meaning"), *((word, word[::-1]) for word in words)]
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(workbook := io.BytesIO())
    return {
        "list": "\n".join(words).encode(),
        "csv": "\n".join(map(",".join, rows)).encode(),
        "json": json.dumps(words).encode(),
        "xlsx": workbook.getvalue(),
    }


def seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, "gc.enable()", number=1, repeat=3))


def main() -> None:
    for count in SIZES:
        for name, data in files(count).items():
            read = partial(read_deck, data, "words")
            print(f"read {len(read().cards):>7,} from {name:<4} {seconds(read):.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        for game in (name for name in GAMES if GAMES[name].printer):
            # A new process each time, because Typst remembers what it has laid out.
            command = [sys.executable, "-m", "parlour", "print", game, "-o", f"{folder}/box.pdf"]
            run = partial(subprocess.run, command, check=True, capture_output=True)
            print(f"print {game:<12} {seconds(run):.2f} s")


if __name__ == "__main__":
    main()
