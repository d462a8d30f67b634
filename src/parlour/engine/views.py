"""What a game shows. The glossary in docs/developing.md has these names side by side."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct

from parlour.engine.dealing import Decks
from parlour.engine.game import Seat, Surface
from parlour.engine.translating import CardText
from parlour.languages import ENGLISH


class Stage(Struct, frozen=True, gc=False, tag_field="game"):
    """Where the game stands, as everyone may see it."""


class Hand(Struct, frozen=True, gc=False, tag_field="game"):
    """The secrets that one seat holds."""


class FanView(Struct, frozen=True, gc=False):
    """For somebody in the audience."""

    score: int
    won: int | None
    """What their guess at the latest secret earned, once they may know."""
    sealed: bool
    """They have made a guess that will be judged at the reveal."""


class PrivateView(Struct, frozen=True, gc=False):
    """What one seat alone may see and do."""

    you: Seat | None = None
    actions: tuple[str, ...] = ()
    card: tuple[CardText, ...] | None = None
    hand: Hand | None = None
    knocking: tuple[str, ...] = ()
    """For the host, the names of those who ask to come in. The room fills it in."""
    fan: FanView | None = None
    slips: tuple[str, ...] = ()
    """In the lobby, what this seat has put in the hat. The room fills it in."""


StageT = TypeVar("StageT", bound=Stage)
SurfaceT = TypeVar("SurfaceT", bound=Surface)
HandT = TypeVar("HandT", bound=Hand)


@dataclass(frozen=True, slots=True)
class BotView(Generic[StageT, SurfaceT, HandT]):
    """One seat's view of a game: all that a bot has to go on (T1)."""

    you: Seat
    actions: tuple[str, ...]
    card: tuple[str, ...] | None
    hand: HandT | None
    stage: StageT
    surface: SurfaceT
    scores: dict[str, int]
    humans: tuple[Seat, ...]
    decks: Decks
    """What the room plays with, which says nothing of what has been dealt."""
    language: str = ENGLISH
    """L3: the room's. Cards here go by their ids, and a guess that is an id is translated."""
    languages: dict[Seat, str] = field(default_factory=dict)
    """Those of the seats that do not play in English."""


AnyBotView = BotView[Stage, Surface, Hand]
