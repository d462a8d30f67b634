"""M5: which puzzles a date has. It depends on the files in `lists/`, and on nothing else.

Each list is gone through in order, again and again, so a word comes back only after as many days
as its list is long. A change to a list's length or order changes every date's puzzle.
"""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from parlour import languages
from parlour.decks import packs
from parlour.decks.answers import written_answers
from parlour.engine.cards import Card, in_language
from parlour.games.daily.state import (
    WHOLE_ANSWERS_FROM,
    AnswerClue,
    Kind,
    Puzzle,
    Section,
    TileClue,
)
from parlour.languages.cards import rows

LISTS = Path(__file__).with_name("lists")
FIRST_DAY = date(2027, 1, 1)


@cache
def _word_rows() -> list[dict[str, str]]:
    return rows(LISTS / "words.tsv")


@cache
def levels() -> list[list[str]]:
    """The words of each level, from the easiest up."""
    by_level = groupby(_word_rows(), itemgetter("level"))
    return [[row["word"] for row in level] for _, level in by_level]


@cache
def tiles_by_word() -> dict[str, str]:
    return {row["word"]: row["tiles"] for row in _word_rows()}


@cache
def personalities() -> dict[str, list[str]]:
    """Each has several hands of questions, and plays the next one each time that they come back."""
    return {row["person"]: row["hands"].split("|") for row in rows(LISTS / "people.tsv")}


@cache
def questions() -> dict[str, str]:
    return {row["key"]: row["question"] for row in rows(LISTS / "questions.tsv")}


@cache
def cards(kind: Kind) -> dict[str, Card]:
    """The packs supply a secret's category and aliases."""
    return {card.text: card for card in packs.deck(kind, packs.choose([packs.ALL]))}


def personality(name: str) -> Card:
    """With its names in every language, for those who are not in the box's deck (L2)."""
    card = cards("people")[name]
    abroad = (in_language(card, "people", language) for language in languages.available())
    names = dict.fromkeys(text for other in abroad for text in (other.text, *other.aliases))
    return replace(card, aliases=tuple(text for text in names if text != name))


def tiles_of(word: str) -> tuple[TileClue, ...]:
    pairs = (clue.split(":") for clue in tiles_by_word()[word].split("|"))
    return tuple(TileClue(tile, cast(Section, section)) for section, tile in pairs)


def _answers(person: str, keys: list[str], language: str) -> Iterator[AnswerClue]:
    written = written_answers(person, language)
    for clue, key in enumerate(keys, 1):
        parts = written[key] if clue >= WHOLE_ANSWERS_FROM else written[key][:1]
        yield AnswerClue(questions()[key], "\n".join(parts))


def puzzles_of(day: date, language: str = languages.ENGLISH) -> tuple[Puzzle, ...]:
    """Only the wording of the answers depends on the language."""
    number = (day - FIRST_DAY).days
    words = (level[number % len(level)] for level in levels())
    lap, place = divmod(number, len(personalities()))
    person, hands = list(personalities().items())[place]
    answers = tuple(_answers(person, hands[lap % len(hands)].split(), language))
    return (
        *(Puzzle(cards("words")[word], tiles_of(word)) for word in words),
        Puzzle(personality(person), answers=answers),
    )
