"""Measure the Kind Of bots against people's boards: kind_of_strength.py DATA_FOLDER."""

import json
import subprocess
import sys
import time
import tracemalloc
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import md5
from pathlib import Path
from statistics import mean, quantiles
from typing import Any

import click

from parlour.decks import builtin
from parlour.games.kind_of.bots.giving import next_tile
from parlour.games.kind_of.bots.guessing import rank
from parlour.games.kind_of.bots.knowledge import SECTIONS, Placement

Line = dict[str, Any]

# With fewer people than this, a word's boards say little about what people use for it.
ENOUGH_PEOPLE = 5


def ask_bot(role: str, requests: Sequence[Line]) -> list[Line]:
    done = subprocess.run(
        [sys.executable, "-m", "parlour", "bot", role, "kind-of"],
        input="".join(json.dumps(request) + "\n" for request in requests),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def placements(board: Line) -> list[Placement]:
    return [(tile, section) for section in SECTIONS for tile in board.get(section, [])]


def first_tiles(board: Line, count: int) -> Line:
    kept = placements(board)[:count]
    sections: Line = {
        name: [tile for tile, section in kept if section == name] for name in SECTIONS
    }
    return {"word": board["word"], **sections}


def in_check_half(word: str) -> bool:
    """Parameter searches use the other half of the words."""
    return md5(word.encode(), usedforsecurity=False).digest()[0] % 2 == 1


def report_guessing(title: str, boards: Sequence[Line]) -> None:
    requests: list[Line] = [{name: board.get(name, []) for name in SECTIONS} for board in boards]
    answers = ask_bot("guess", requests)
    results = [
        (board["word"], line["guesses"]) for board, line in zip(boards, answers, strict=True)
    ]
    checked = [result for result in results if in_check_half(result[0])]
    for name, part in ((title, results), ("  check half of the words", checked)):
        if part:
            first = mean(word == guesses[0] for word, guesses in part)
            five = mean(word in guesses[:5] for word, guesses in part)
            print(f"{name:44} {len(part):4} boards   first {first:.1%}   top five {five:.1%}")


def tiles_people_use(boards: Sequence[Line]) -> dict[str, Counter[str]]:
    by_word = defaultdict(list)
    for board in boards:
        by_word[board["word"]].append(board)
    return {
        word: Counter(tile for board in group for tile in board["definitely"])
        for word, group in by_word.items()
        if len(group) >= ENOUGH_PEOPLE
    }


def report_giving(used: dict[str, Counter[str]]) -> None:
    answers = ask_bot("clue", [{"secret": word} for word in used])
    shared = []
    for word, answer in zip(used, answers, strict=True):
        firm = [each["tile"] for each in answer["tiles"] if each["section"] == "definitely"]
        shared += [tile in used[word] for tile in firm[:5]]
    if shared:
        print(f"Giver's first five that people use too: {mean(shared):.1%} ({len(used)} words)")


def p95_milliseconds(decisions: Sequence[Callable[[], object]]) -> float:
    times = []
    for decide in decisions:
        start = time.perf_counter()
        decide()
        times.append(time.perf_counter() - start)
    return quantiles(times, n=20)[-1] * 1000


def report_cost(boards: Sequence[Line]) -> None:
    tracemalloc.start()
    rank([])
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    guessing = p95_milliseconds([partial(rank, placements(each)) for each in boards])
    giving = p95_milliseconds([partial(next_tile, b["word"], placements(b)) for b in boards])
    print(f"Decision p95: guessing {guessing:.2f} ms, giving {giving:.2f} ms")
    print(f"Knowledge in memory: {held / 1e6:.0f} MB ({peak / 1e6:.0f} MB while loading)")


@click.command(help=__doc__)
@click.argument("data_folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data_folder: Path) -> None:
    path = data_folder / "boards" / "boards.jsonl"
    if not path.is_file():
        raise click.ClickException(f"{path} does not exist")
    deck = {card.text for card in builtin.words()}
    lines = map(json.loads, path.read_text("utf-8").splitlines())
    boards = [board for board in lines if board["word"] in deck]
    listed = [board for board in boards if board["source"].startswith("buchanan")]
    used = tiles_people_use(listed)
    pooled = [
        {"word": word, "definitely": [tile for tile, _ in tiles.most_common(5)]}
        for word, tiles in used.items()
    ]
    report_guessing("buchanan-*, first 3 tiles", [first_tiles(board, 3) for board in listed])
    report_guessing("intel218, whole boards", [b for b in boards if b["source"] == "intel218"])
    report_guessing("buchanan-*, a word's 5 commonest tiles", pooled)
    report_giving(used)
    report_cost(boards)


if __name__ == "__main__":
    main()
