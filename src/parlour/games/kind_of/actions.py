"""What a player can do in Kind Of."""

from parlour.engine.game import Action, Guess, Seat, Text, Typed
from parlour.games.kind_of.state import Gesture, Section


class TurnCard(Action, frozen=True):
    pass


class Choose(Action, frozen=True):
    word: str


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


class Undo(Action, frozen=True):
    pass


class GiveUp(Action, frozen=True):
    pass


KindOfAction = (
    TurnCard | Choose | Place | TakeBack | Guess | Question | Signal | Award | Undo | GiveUp
)
