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
from random import Random
from statistics import mean, median, quantiles
from typing import Any, get_args

import click

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.levels import Level
from parlour.games.kind_of.bots.choices import among
from parlour.games.kind_of.bots.everyday import familiarity
from parlour.games.kind_of.bots.giving import next_tile
from parlour.games.kind_of.bots.guessing import rank
from parlour.games.kind_of.bots.knowledge import SECTIONS, Placement
from parlour.games.kind_of.bots.vocabulary import knows, vocabulary
from parlour.games.kind_of.state import KindOf
from parlour.rooms.simulation import Simulation, party_of

Line = dict[str, Any]

# With fewer people than this, a word's boards say little about what people use for it.
ENOUGH_PEOPLE = 5
OWN_DECK, DECKS_A_BOARD = 40, 5
GAMES = 10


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


def report_sections(rated: Sequence[Line]) -> None:
    words = [card.text for card in builtin.words()]
    answers = dict(zip(words, ask_bot("clue", [{"secret": w} for w in words]), strict=True))
    six = Counter(each["section"] for line in answers.values() for each in line["tiles"][:6])
    print("Giver's first six:", *(f"{name} {six[name] / six.total():.0%}" for name in SECTIONS))
    disputed = [
        each["tile"] in board["definitely"]
        for board in rated
        for each in answers[board["word"]]["tiles"]
        if each["section"] == "not"
    ]
    print(f"Giver's Nots that raters put under Definitely: {sum(disputed)} of {len(disputed)}")


def report_own_decks(title: str, boards: list[Line], words: Sequence[str]) -> None:
    """Each board's word among others drawn at random. A word that bots do not know is a miss."""
    rng, right = Random(0), []
    for board in boards * DECKS_A_BOARD:
        others = rng.sample([word for word in words if word != board["word"]], OWN_DECK - 1)
        deck = among([Card(word) for word in sorted([board["word"], *others])])
        [(place, _)] = rank(placements(first_tiles(board, 5)), deck, 1)
        right.append(deck.cards[place].text == board["word"])
    known = mean(knows(board["word"]) for board in boards)
    print(f"{title:44} {len(boards):4} boards   first {mean(right):.1%}   known {known:.1%}")


def report_pace(level: Level) -> None:
    tiles, dealt = [], 0
    for seed in range(GAMES):
        game = Simulation(party_of("kind-of", 3, level, {}), Random(seed)).finish().game
        assert isinstance(game, KindOf)
        tiles += [len(solved.board) for turn in game.recap for solved in turn.solved]
        dealt += sum(len(turn.words) for turn in game.recap)
    print(f"Three {level} bots: {len(tiles) / dealt:.0%} of words, median {median(tiles)} tiles")


def p95_milliseconds(decisions: Sequence[Callable[[], object]]) -> float:
    times = []
    for decide in decisions:
        start = time.perf_counter()
        decide()
        times.append(time.perf_counter() - start)
    return quantiles(times, n=20)[-1] * 1000


def report_cost(boards: Sequence[Line]) -> None:
    tracemalloc.start()
    rank([], every := among(vocabulary().cards), 1)
    familiarity()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    guessing = p95_milliseconds([partial(rank, placements(b), every, 10) for b in boards])
    giving = p95_milliseconds([partial(next_tile, b["word"], placements(b), every) for b in boards])
    print(f"Decision p95: guessing {guessing:.2f} ms, giving {giving:.2f} ms")
    print(f"Knowledge in memory: {held / 1e6:.0f} MB ({peak / 1e6:.0f} MB while loading)")


@click.command(help=__doc__)
@click.argument("data_folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data_folder: Path) -> None:
    path = data_folder / "boards" / "boards.jsonl"
    if not path.is_file():
        raise click.ClickException(f"{path} does not exist")
    deck = {card.text for card in builtin.words()}
    lines = list(map(json.loads, path.read_text("utf-8").splitlines()))
    boards = [board for board in lines if board["word"] in deck]
    listed = [board for board in boards if board["source"].startswith("buchanan")]
    rated = [board for board in boards if board["source"] == "intel218"]
    used = tiles_people_use(listed)
    pooled = [
        {"word": word, "definitely": [tile for tile, _ in tiles.most_common(5)]}
        for word, tiles in used.items()
    ]
    report_guessing("buchanan-*, first 3 tiles", [first_tiles(board, 3) for board in listed])
    report_guessing("intel218, whole boards", rated)
    report_guessing("buchanan-*, a word's 5 commonest tiles", pooled)
    report_giving(used)
    report_sections(rated)
    report_cost(boards)
    outside = [b for b in lines if b["word"] not in deck and len(placements(b)) >= 5]
    words = sorted({board["word"] for board in lines} - deck)
    for source in ("buchanan", "intel218"):
        chosen = [board for board in outside if board["source"].startswith(source)]
        report_own_decks(f"{source}, first 5 tiles, own deck of 40", chosen, words)
    for level in get_args(Level):
        report_pace(level)


if __name__ == "__main__":
    main()
