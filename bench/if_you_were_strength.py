"""Measure the If You Were bots against people's clues: if_you_were_strength.py DATA_FOLDER.

With --abroad in place of the folder, measure them in the other languages.
"""

import json
import subprocess
import sys
import time
import tracemalloc
from collections import defaultdict
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple, cast, get_args

import click
from kind_of_strength import in_check_half, p95_milliseconds

from parlour import languages
from parlour.decks import builtin
from parlour.decks.answers import answered_for
from parlour.decks.packs import ALL, choose
from parlour.engine.levels import Level
from parlour.games.if_you_were.bots.answering import answer
from parlour.games.if_you_were.bots.guessing import Clue, rank
from parlour.games.if_you_were.bots.names import known_cards, named
from parlour.games.if_you_were.bots.questions import known_questions
from parlour.games.if_you_were.state import IfYouWere
from parlour.languages.cards import rows
from parlour.rooms.shelf import Recipe, decks_of, playable
from parlour.rooms.simulation import Simulation, party_of

PARTY_ANSWERS = Path(__file__).with_name("party_answers.tsv")
ANSWERS_ABROAD = Path(__file__).with_name("party_answers_abroad.tsv")
TRIPLES_PER_NAME = 10
GAMES, PLAYERS = 15, 4
CONFIDENCE_BANDS = (0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.001)


class Trial(NamedTuple):
    name: str
    category: str | None
    clues: list[str]
    question: str | None = None


class Result(NamedTuple):
    name: str
    guesses: list[str]
    confidence: float

    @property
    def right(self) -> bool:
        return self.guesses[0] == self.name


def announced() -> dict[str, str | None]:
    """The category that the table is told, by name."""
    return {c.text: None if c.category == "challenge" else c.category for c in builtin.people()}


def party_trials() -> list[Trial]:
    """Model-written answers, from before the writer had seen any of the bots' knowledge."""
    categories = announced()
    return [
        Trial(row["name"], categories[row["name"]], [row["answer"]], row["question"])
        for row in rows(PARTY_ANSWERS)
    ]


def read_trials(path: Path) -> tuple[list[Trial], list[Trial]]:
    """Every clue alone, and random threes, for the names that are in the deck."""
    categories = announced()
    clues = defaultdict(list)
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        if row["name"] in categories:
            clues[row["name"]].append(row["clue"])
    rng = Random(1)
    singles, triples = [], []
    for name, texts in clues.items():
        category = categories[name]
        singles += [Trial(name, category, [text]) for text in texts]
        if len(texts) >= 3:
            triples += [
                Trial(name, category, rng.sample(texts, 3)) for _ in range(TRIPLES_PER_NAME)
            ]
    return singles, triples


def play(trials: list[Trial]) -> list[Result]:
    requests = "\n".join(
        json.dumps(
            {"category": category, "clues": [{"question": asked, "answer": c} for c in clues]}
        )
        for _, category, clues, asked in trials
    )
    command = [sys.executable, "-m", "parlour", "bot", "guess", "if-you-were"]
    replies = subprocess.check_output(command, input=requests.encode()).splitlines()
    return [
        Result(trial.name, reply["guesses"], reply["probabilities"][0])
        for trial, reply in zip(trials, map(json.loads, replies), strict=True)
    ]


def report_strength(title: str, results: list[Result]) -> None:
    checked = [result for result in results if in_check_half(result.name)]
    for label, part in ((title, results), ("  check half of the names", checked)):
        if part:
            print(
                f"{label:30} {len(part):4} trials, {len({each.name for each in part}):3} names"
                f"   first {mean(each.right for each in part):.1%}"
                f"   top five {mean(each.name in each.guesses[:5] for each in part):.1%}"
            )


def report_calibration(results: list[Result]) -> None:
    for low, high in pairwise(CONFIDENCE_BANDS):
        if band := [each for each in results if low <= each.confidence < high]:
            print(
                f"Confidence {low:4.0%} to {high:4.0%}: {len(band):4} trials"
                f"   claimed {mean(each.confidence for each in band):.0%}"
                f"   right {mean(each.right for each in band):.0%}"
            )


def report_play(level: Level, language: str = languages.ENGLISH) -> None:
    """How soon bots find each other's cards in the standard game."""
    party = party_of("if-you-were", PLAYERS, level, {}, language)
    games = (cast(IfYouWere, Simulation(party, Random(n)).finish().game) for n in range(GAMES))
    turns = [past for game in games for past in game.recap if past.style == "interview"]
    found = [len(past.clues) for past in turns if past.guessed_by]
    shares = (f"by answer {n}: {sum(at <= n for at in found) / len(turns):.0%}" for n in (1, 3, 9))
    print(f"Bot against bot, {level:6} {len(turns):4} cards   found {'   '.join(shares)}")


def report_cost(trials: list[Trial]) -> None:
    rng = Random(1)
    tracemalloc.start()
    deck, questions = decks_of({}).people, [question.text for question in known_questions()]
    guessing = [
        partial(rank, deck, each.category, [Clue(None, text) for text in each.clues])
        for each in trials
    ]
    answering = [
        partial(answer, name, named(name), rng.choice(questions), in_full=True)
        for name in rng.choices(list(known_cards()), k=len(trials))
    ]
    for decide in (*guessing[:100], answering[0]):
        decide()
    print(f"Knowledge in memory: {tracemalloc.get_traced_memory()[0] / 1e6:.0f} MB")
    tracemalloc.stop()
    print(f"Guessing p95: {p95_milliseconds(guessing):.2f} ms")
    print(f"Answering p95: {p95_milliseconds(answering):.2f} ms")
    start = time.perf_counter()
    play(trials[:1])
    print(f"From starting the command to its first guess: {time.perf_counter() - start:.1f} s")


def report_language(language: str) -> None:
    """Model-written answers, from before the writer had seen the language's knowledge."""
    deck, _ = playable(Recipe("people", packs=choose([ALL])))
    told = {name: card.category for name, card in known_cards().items()}
    written = [row for row in rows(ANSWERS_ABROAD) if row["language"] == language]
    for title, categories in (("category known", told), ("no category", {})):
        results = []
        for row in written:
            category, clue = categories.get(row["name"]), Clue(None, row["answer"], "", language)
            ranked = rank(deck, None if category == "challenge" else category, [clue], (), language)
            results.append(Result(row["name"], [name for name, _ in ranked], ranked[0][1]))
        report_strength(f"{language}, {title}", results)
    if written:
        rng, clues = Random(1), [Clue(None, row["answer"], "", language) for row in written]
        guessing = [
            partial(rank, deck, None, rng.sample(clues, 3), (), language) for _ in clues * 3
        ]
        print(f"Guessing p95: {p95_milliseconds(guessing):.2f} ms")
    question = known_questions(language)[0].text
    answering = [
        partial(answer, name, named(name), question, in_full=True, language=language)
        for name in answered_for(language)
    ]
    print(f"Answering p95: {p95_milliseconds(answering):.2f} ms")
    report_play("normal", language)


def report_abroad() -> None:
    others = [tag for tag in languages.available() if tag != "en" and answered_for(tag)]
    deck = decks_of({}).people
    tracemalloc.start()
    for language in ("en", *others):
        rank(deck, None, [Clue(None, "Hollywood", "", language)], (), language)
        answer("Batman", named("Batman"), "?", in_full=True, language=language, asked_in=language)
        print(f"In memory, with {language} too: {tracemalloc.get_traced_memory()[0] / 1e6:.0f} MB")
    tracemalloc.stop()
    for language in others:
        report_language(language)


@click.command(help=__doc__)
@click.argument(
    "data_folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--abroad", is_flag=True, help="Measure the languages other than English.")
def main(data_folder: Path | None, abroad: bool) -> None:
    if abroad:
        report_abroad()
        return
    if data_folder is None:
        raise click.UsageError("Give DATA_FOLDER, or --abroad.")
    path = data_folder / "clues" / "clues.jsonl"
    if not path.is_file():
        raise click.ClickException(f"{path} does not exist")
    singles, triples = read_trials(path)
    if not singles:
        raise click.ClickException(f"{path} has no clue for any name in the deck")
    report_cost(triples or singles)
    one, three = play(singles), play(triples)
    report_strength("One clue", one)
    report_strength("Three clues", three)
    for title, trials in (("One clue", singles), ("Three clues", triples)):
        hidden = [trial._replace(category=None) for trial in trials]
        report_strength(f"{title}, no category", play(hidden))
    party = play(party_trials())
    report_strength("One party answer", party)
    report_calibration(one + three + party)
    for level in get_args(Level):
        report_play(level)


if __name__ == "__main__":
    main()
