"""What a player can do in Kind Of."""

from parlour.engine.game import Action, Guess, Seat, Text, Typed
from parlour.engine.translating import CardText
from parlour.games.kind_of.state import Gesture, Section


class TurnCard(Action, frozen=True):
    pass


class Choose(Action, frozen=True):
    word: CardText


class Place(Action, frozen=True):
    tile: Text
    section: Section


class TakeBack(Action, frozen=True):
    tile: Text


class Question(Typed, frozen=True):
    pass


class Signal(Action, frozen=True):
    gesture: Gesture
    at: int | None = None


class Award(Action, frozen=True):
    """That's it: for a shouted guess, or a typed one that the judge turned down."""

    to: Seat
    word: CardText | None = None
    """The word that the giver means, so that a slow tap cannot win another."""


class Undo(Action, frozen=True):
    word: CardText | None = None
    """By default, the last one guessed."""


class MovePoint(Action, frozen=True):
    """It was somebody else who said it."""

    to: Seat
    word: CardText | None = None
    """By default, the last one guessed."""


class GiveUp(Action, frozen=True):
    pass


class Trade(Action, frozen=True):
    """Never heard of them: other words, please."""


class LaughAt(Action, frozen=True):
    at: int
    """The id of a wrong guess."""


class Credit(Action, frozen=True):
    """This is the tile that gave me the word."""

    tile: Text


Scoring = Award | Undo | MovePoint
Giving = TurnCard | Choose | Place | TakeBack | Signal | GiveUp | Trade
KindOfAction = Giving | Guess | Question | LaughAt | Credit | Scoring
