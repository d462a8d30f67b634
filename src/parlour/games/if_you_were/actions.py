"""What a player can do in If You Were."""

from typing import Literal

from parlour.engine.game import Action, Guess, Seat, Text, Typed


class NameFriend(Typed, frozen=True):
    pass


class Trade(Action, frozen=True):
    pass


class Ask(Action, frozen=True):
    pass


class SwapQuestion(Action, frozen=True):
    pass


class Answer(Typed, frozen=True):
    """With `careful`, an answer that holds part of the name is held back with the warning."""

    careful: bool = False


class AnswerAloud(Action, frozen=True):
    pass


class Pass(Action, frozen=True):
    pass


class Second(Action, frozen=True):
    by: Seat


class Ruling(Action, frozen=True, kw_only=True):
    """With `answer_id` in place of a prompt, it outlives the buzzer but not its answer (T3)."""

    answer_id: int | None = None


class Heard(Ruling, frozen=True):
    """A ruling on a spoken guess, or on a typed one at a Friend card."""

    by: Seat
    verdict: Literal["right", "wrong", "pass"]
    confirmed: bool = False


class MoveOn(Action, frozen=True):
    """Nobody else is guessing aloud; in Lightning, no more answers."""


class Overrule(Ruling, frozen=True):
    by: Text


class UndoWrong(Ruling, frozen=True):
    """Take back a Wrong without paying the guess."""

    by: Seat


class Confer(Typed, frozen=True):
    pass


class CallFoul(Action, frozen=True):
    clue: int


class Vote(Action, frozen=True):
    agree: bool


IfYouWereAction = (
    NameFriend
    | Trade
    | Ask
    | SwapQuestion
    | Answer
    | AnswerAloud
    | Guess
    | Pass
    | Second
    | Heard
    | MoveOn
    | Overrule
    | UndoWrong
    | Confer
    | CallFoul
    | Vote
)
