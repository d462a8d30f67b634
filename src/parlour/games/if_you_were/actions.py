"""What a player can do in If You Were."""

from typing import Literal

from parlour.engine.game import Action, Guess, Seat, Text, Typed
from parlour.games.if_you_were.state import Outcome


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


class Rewrite(Typed, frozen=True):
    """Change an answer that has not been shown yet. The first is `clue` 0."""

    clue: int
    careful: bool = False


class Draft(Typed, frozen=True):
    """The next answer so far, which counts if the clock runs out."""


class DropDraft(Action, frozen=True):
    pass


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
    """Nobody else is guessing aloud; in Lightning and Party, no more answers."""


class MoreTime(Action, frozen=True):
    """Start the countdown again, for a player who has had to wait for a shared device."""


class Laugh(Action, frozen=True):
    clue: int


class PlaceBet(Action, frozen=True):
    on: Outcome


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
    | Rewrite
    | Draft
    | DropDraft
    | MoreTime
    | Laugh
    | PlaceBet
)
