"""What a game must offer so that a room can play it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from parlour.engine.dealing import Decks, Seen

MAX_TEXT = 200

Seat = str
"""A seat goes by its player's name, which is unique in the room."""

Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Turns = Annotated[int, Meta(ge=1, le=200)]
Minutes = Annotated[int, Meta(ge=1, le=600)]

Notice = Literal["right", "close", "wrong", "ambiguous", "partial_name"]
"""What only the sender of an action is told."""


def action_type(class_name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in class_name).lstrip("_")


class Action(Struct, frozen=True, gc=False, kw_only=True, tag_field="type", tag=action_type):
    """`id` makes a retry harmless, and `prompt` stops a late tap landing on the next word."""

    id: Annotated[str, Meta(max_length=200)] | int | None = None
    prompt: int | None = None


class Typed(Action, frozen=True):
    """An action that carries a player's own words."""

    text: Text


class Guess(Typed, frozen=True):
    pass


class Company(Struct, frozen=True, gc=False):
    """Who is at the table just now."""

    bots: frozenset[Seat] = frozenset()
    stand_ins: frozenset[Seat] = frozenset()
    away: frozenset[Seat] = frozenset()

    def is_bot(self, seat: Seat) -> bool:
        return seat in self.bots or seat in self.stand_ins

    def is_absent(self, seat: Seat) -> bool:
        return seat in self.away and seat not in self.stand_ins

    def to_skip(self, waiting: Sequence[Seat]) -> tuple[Seat, ...]:
        """T2: those who are here keep their turn when somebody absent is skipped."""
        return tuple(filter(self.is_absent, waiting)) or tuple(waiting)

    def humans(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Those of `seats` that a present person plays."""
        return tuple([seat for seat in seats if seat not in self.away and not self.is_bot(seat)])


class Context(Struct, frozen=True, gc=False):
    """Everything from outside that a rule may use. `now` is the room's time in milliseconds."""

    now: int
    rng: Random
    decks: Decks
    company: Company


class Entrant(Struct, frozen=True, gc=False):
    """A player as the lobby hands them to a game."""

    name: Seat
    partner: Seat | None = None
    team: int | None = None


class Plan(Struct, frozen=True, gc=False):
    """The game that Start would begin."""

    fewest: int
    most: int
    groups: tuple[tuple[Seat, ...], ...]
    """The pairs or teams, if there are any."""
    turns: int | None
    minutes: int
    short_turns: int
    """The turns that a quarter of an hour would become."""
    half_hour_turns: int
    per_round: int
    """How many turns it takes for everybody to have had one."""


def turns_within(minutes: int, minutes_a_turn: float, per_round: int) -> int:
    """T7: as many whole rounds as fit, and one even if it does not."""
    per_round = max(1, per_round)
    return max(1, round(minutes / minutes_a_turn) // per_round) * per_round


def from_left(seats: Sequence[Seat], seat: Seat) -> tuple[Seat, ...]:
    """Everyone else, starting on the left of `seat`."""
    if seat not in seats:
        return tuple(seats)
    index = seats.index(seat)
    return (*seats[index + 1 :], *seats[:index])


class Hold(Struct, frozen=True, gc=False):
    """What one seat alone may see and do."""

    actions: tuple[str, ...] = ()
    card: tuple[str, ...] | None = None
    hand: Any = None


Game = TypeVar("Game")
Settings = TypeVar("Settings")


@dataclass(frozen=True, slots=True)
class Rules(Generic[Game, Settings]):
    """A game's pure functions.

    A game's state has at least `settings`, `seats`, `bank`, `seen`, `recap` and `surface`.
    The surface is what lies on the table: it is public as it stands and holds the `prompt`.
    While only the surface changes, nothing else is shown or stored again, so the functions
    that read a game must give the same answers as before.
    """

    state: type[Game]
    settings: type[Settings]
    action_types: tuple[type[Action], ...]
    adjustable: bool
    """Whether the host may change a score."""

    plan: Callable[[Settings, Sequence[Entrant]], Plan]
    start: Callable[[Settings, Sequence[Entrant], Seen, Context], Game]
    act: Callable[[Game, Seat, Any, Context], tuple[Game, Notice | None]]
    """Only called with an action that `actions` lists for the seat."""
    expire: Callable[[Game, Context], Game]
    skip: Callable[[Game, Context], Game]
    """Go on without those whom the game is waiting on."""
    leave: Callable[[Game, Seat, Context], Game]
    end: Callable[[Game], Game]

    actions: Callable[[Game, Seat, Company], tuple[str, ...]]
    deadline: Callable[[Game], int | None]
    waiting_on: Callable[[Game], tuple[Seat, ...]]
    outcome: Callable[[Game], tuple[str, ...] | None]
    """The winners, once the game is over."""
    account: Callable[[Game, Seat], str]
    """The name under which a seat scores: its own or its team's."""
    stage: Callable[[Game, Company], Any]
    """What everyone may see."""
    holds: Callable[[Game, Sequence[Seat], Company], dict[Seat, Hold]]
    """What each of some playing seats may see. Most of the work is the same for all of them."""


Stage = TypeVar("Stage")
Surface = TypeVar("Surface")
Hand = TypeVar("Hand")


@dataclass(frozen=True, slots=True)
class Sight(Generic[Stage, Surface, Hand]):
    """One seat's view of a game: all that a bot has to go on (T1)."""

    you: Seat
    actions: tuple[str, ...]
    card: tuple[str, ...] | None
    hand: Hand | None
    stage: Stage
    surface: Surface
    scores: dict[str, int]
    humans: tuple[Seat, ...]
