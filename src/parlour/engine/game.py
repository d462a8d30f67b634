"""What every game is made of: seats, actions, settings and state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.engine import guesses
from parlour.engine.bank import Bank
from parlour.engine.cards import Card
from parlour.engine.dealing import Decks, Seen
from parlour.engine.judging import Verdict
from parlour.languages import ENGLISH

MAX_TEXT = 200

Seat = str
"""A seat goes by its player's name, which is unique in the room."""

TABLE = "The table"
"""The one account of a game in which everybody shares a score."""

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


def latest_date() -> date:
    """The date in the time zone that is furthest ahead."""
    return datetime.now(timezone(timedelta(hours=14))).date()


class Context(Struct, frozen=True, gc=False):
    """Everything from outside that a rule may use. `now` is the room's time in milliseconds."""

    now: int
    rng: Random
    decks: Decks
    company: Company
    today: Callable[[], date] = date.today
    language_of: Callable[[Seat], str] = lambda _: ENGLISH
    latest_date: Callable[[], date] = latest_date

    def judge_word(self, by: Seat, guess: str, secret: Card, *, exact: bool = False) -> Verdict:
        """L2: a guess is judged in its author's language."""
        language = self.language_of(by)
        return guesses.judge_word(guess, secret, self.decks.words, language, exact=exact)

    def judge_person(self, by: Seat, guess: str, secret: Card, *, exact: bool = False) -> Verdict:
        language = self.language_of(by)
        return guesses.judge_person(guess, secret, self.decks.people, language, exact=exact)

    def person_meant(self, by: Seat, guess: str, *, exact: bool = False) -> str:
        """A guess in the form in which `same_guess` can compare it with anybody else's."""
        language = self.language_of(by)
        return guesses.person_meant(guess, self.decks.people, language, exact=exact) or guess

    def name_in(self, by: Seat, answer: str, secret: Card) -> Literal["full", "part"] | None:
        return guesses.name_in(answer, secret, self.decks.people, self.language_of(by))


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


@dataclass(frozen=True, kw_only=True)
class Variant:
    """One way to play a game. Each game adds what its own rules need to know."""

    name: str
    fewest: int
    most: int
    suits: range = range(0)
    """The head counts at which a lobby offers it until the host picks."""

    def plan(
        self,
        groups: tuple[tuple[Seat, ...], ...],
        turns: int | None,
        *,
        likely_turns: float,
        minutes_a_turn: float,
        per_round: int,
    ) -> Plan:
        minutes = max(1, round(likely_turns * minutes_a_turn))
        short, half_hour = (turns_within(n, minutes_a_turn, per_round) for n in (15, 30))
        return Plan(self.fewest, self.most, groups, turns, minutes, short, half_hour, per_round)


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


class Settings(Struct, frozen=True, gc=False, forbid_unknown_fields=True, tag_field="game"):
    """What the host has chosen. A game's own kind is tagged with the game's name."""

    variant: str = "standard"
    turns: Turns | None = None
    minutes: Minutes | None = None
    """Becomes a number of turns at Start (T7)."""


class Surface(Struct, frozen=True, gc=False):
    """What lies on the table: the part of a game that changes fast, public as it stands.

    While only the surface changes, nothing else is shown or stored again, so the rules that read
    a game must give the same answers as before.
    """

    prompt: int
    """Counts the things that the table has been asked to do."""


class Past(Struct, frozen=True, gc=False, tag_field="game"):
    """A finished turn, public as it stands."""

    number: int


class State(Struct, frozen=True, gc=False):
    """What a room may know of any game in play. Each game adds its own fields."""

    settings: Settings
    seats: tuple[Seat, ...]
    bank: Bank
    seen: Seen
    recap: tuple[Past, ...]
    surface: Surface
