"""The Daily as a value."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from parlour.engine.cards import Card
from parlour.engine.game import Action, Guess, Past, Settings, State, Surface, Text
from parlour.engine.translating import CardText

CLUES = 6
WHOLE_ANSWERS_FROM = 3
"""Before this clue, an answer comes without the second part that gives more away."""

Kind = Literal["words", "people"]
Section = Literal["definitely", "kind_of", "not"]


class Reason(StrEnum):
    GUESSED = "guessed"


class Pass(Action, frozen=True):
    """Take the next clue, or after the last one give up."""


DailyAction = Guess | Pass


class DailySettings(Settings, frozen=True, tag="daily"):
    date: Text | None = None
    """As 2027-01-04. Without it, the server's today."""


class TileClue(Struct, frozen=True, gc=False):
    tile: str
    section: Section


class AnswerClue(Struct, frozen=True, gc=False):
    question: CardText
    answer: str
    """The thing itself, and perhaps a second line that gives more away."""


class Puzzle(Struct, frozen=True, gc=False):
    """A word with its tiles, or a personality with their answers."""

    secret: Card
    tiles: tuple[TileClue, ...] = ()
    answers: tuple[AnswerClue, ...] = ()

    @property
    def kind(self) -> Kind:
        return "words" if self.tiles else "people"


class DailySurface(Surface, frozen=True):
    board: tuple[TileClue, ...] = ()
    answers: tuple[AnswerClue, ...] = ()
    tries: tuple[str | None, ...] = ()
    """What each clue so far was spent on: a wrong guess, or None for a pass."""
    letters: str = ""
    """The secret, with a blank for each letter that is still hidden."""
    worth: int = 0
    """The points for a right guess now."""

    @property
    def clue(self) -> int:
        return len(self.tries) + 1


class PastPuzzle(Past, frozen=True, tag="daily"):
    kind: Kind
    secret: CardText
    note: CardText
    points: int
    tries: tuple[str | None, ...]
    board: tuple[TileClue, ...]
    answers: tuple[AnswerClue, ...]
    """These two hold every clue, even those that were not needed."""


class Daily(State, frozen=True):
    settings: DailySettings
    recap: tuple[PastPuzzle, ...]
    surface: DailySurface
    date: str
    to_solve: tuple[Puzzle, ...]
    """The first is on the table. With none left, the game is over."""
    language: str
    """The player's. The blanks are for the secret's text in it."""
