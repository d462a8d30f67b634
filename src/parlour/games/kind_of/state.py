"""A game of Kind Of as a value."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from parlour.engine.cards import Card
from parlour.engine.game import Past, Seat, Settings, State, Surface
from parlour.engine.translating import CardText

Section = Literal["definitely", "kind_of", "not"]
Gesture = Literal["nod", "shake", "keep_going"]
Ending = Literal["all_guessed", "time_up", "gave_up", "skipped", "ended"]
Order = tuple[tuple[Seat, ...], ...]
Teams = dict[str, tuple[Seat, ...]]

# These are ids, in views and in stored games. A device shows its own language's labels for them.
TEAM_NAMES = ("Team Coral", "Team Teal")


class Reason(StrEnum):
    GAVE = "gave"
    GUESSED = "guessed"
    BONUS = "bonus"


class KindOfSettings(Settings, frozen=True, tag="kind-of"):
    rounds: Annotated[int, Meta(ge=1, le=10)] = 3
    """`turns` overrides it, and `minutes` can only shorten it."""
    seconds: Annotated[int, Meta(ge=5, le=1800)] | None = 180
    solo: bool = False
    exact_spelling: bool = False
    """A misspelling is close, and not right (J2)."""
    word_bank: bool = False
    teams: bool = False


class Placed(Struct, frozen=True, gc=False):
    tile: str
    section: Section


class Remark(Struct, frozen=True, gc=False, omit_defaults=True):
    """Something that the whole table heard or saw. A gesture may be `at` a guess."""

    id: int
    kind: Literal["guess", "question", "skipped", "nod", "shake", "keep_going"]
    by: Seat
    text: str = ""
    at: int | None = None


class Joke(Struct, frozen=True, gc=False):
    """A wrong guess, under its id in the feed, and the laughs that it got."""

    id: int
    by: Seat
    text: str
    laughs: int = 0
    laughers: tuple[Seat, ...] = ()
    """The players among those who laughed. The rest are in the audience."""


class KindOfSurface(Surface, frozen=True):
    board: tuple[Placed, ...] = ()
    feed: tuple[Remark, ...] = ()
    asked: bool = False
    """A question has just been posted, so a gesture to the table would answer it (K7)."""
    word_bank: tuple[CardText, ...] = ()
    """Words that the card's are among, if the host asked for them."""
    taken_back: tuple[str, ...] = ()
    """Tiles that were played for this word and are now off the board."""
    bot_guesses: tuple[str, ...] = ()
    """The bots' latest guesses at this word. They remember nothing, and the feed is short."""
    bot_tries: int = 0
    """How many of those came since the givers last touched a tile or said to keep going."""
    jokes: tuple[Joke, ...] = ()
    """During a race, the guesses that got a laugh. During its reveal, the ones on show."""


class Solved(Struct, frozen=True, gc=False):
    word: CardText
    by: Seat
    board: tuple[Placed, ...]


class Finder(Struct, frozen=True, gc=False):
    """Somebody who got the word of a race, after so many milliseconds and so many tiles."""

    by: Seat
    points: int
    after: int
    tiles: int
    tile: str | None = None
    """The one that they say gave it to them."""


class RaceResult(Struct, frozen=True, gc=False):
    board: tuple[Placed, ...]
    finders: tuple[Finder, ...]
    guessers: int
    """How many were there to find it."""
    gave: int
    bonus: int
    jokes: tuple[Joke, ...]


class PastTurn(Past, frozen=True, tag="kind-of"):
    givers: tuple[Seat, ...]
    words: tuple[CardText, ...]
    solved: tuple[Solved, ...]
    ending: Ending
    race: RaceResult | None = None


class LateWord(Struct, frozen=True, gc=False):
    """What was being described at the last buzzer. A shout of it can be recorded `until` (T3)."""

    word: str
    board: tuple[Placed, ...]
    until: int


class Phase(Struct, frozen=True, gc=False, kw_only=True):
    excused: tuple[Seat, ...] = ()
    """Givers who were skipped while away. Their partner plays on, and they may rejoin (T2)."""
    late_word: LateWord | None = None
    """Left open by the turn before."""
    latecomer: Seat | None = None
    """Offered a seat as this turn began, but with nobody to make a pair with yet (M7)."""


class Ready(Phase, frozen=True, tag="ready"):
    """The givers may browse the tiles. The card is still face down."""

    givers: tuple[Seat, ...]


class Describing(Phase, frozen=True, tag="describing"):
    givers: tuple[Seat, ...]
    card: tuple[Card, ...]
    deadline: int | None
    word: Card | None = None
    solved: tuple[Solved, ...] = ()


class Picking(Phase, frozen=True, tag="picking"):
    givers: tuple[Seat, ...]
    card: tuple[Card, ...]
    deadline: int
    latest: int
    """No trade puts the deadline off beyond this."""


class Racing(Phase, frozen=True, tag="racing"):
    givers: tuple[Seat, ...]
    word: Card
    began: int
    deadline: int
    finders: tuple[Finder, ...] = ()
    near_misses: dict[Seat, tuple[str, ...]] = {}

    def is_found_by(self, seat: Seat) -> bool:
        return any(finder.by == seat for finder in self.finders)


class Reveal(Phase, frozen=True, tag="reveal"):
    """The table is shown the last entry of the recap."""

    givers: tuple[Seat, ...]
    deadline: int


Race = Picking | Racing | Reveal


class Over(Phase, frozen=True, tag="over"):
    givers: tuple[Seat, ...] = ()


class KindOf(State, frozen=True):
    settings: KindOfSettings
    order: Order
    """The pairs or solo givers, in the order of their turns."""
    turns: int
    recap: tuple[PastTurn, ...]
    turn: Ready | Describing | Over | Race
    surface: KindOfSurface
    teams: Teams = field(default_factory=dict)
    missed_turns: int = 0
    """Those that latecomers would have had in the rounds before they came."""

    def guessers(self, givers: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """K6: everyone who is not giving."""
        return tuple([seat for seat in self.seats if seat not in givers])

    def with_givers(self, givers: tuple[Seat, ...], instead_of: tuple[Seat, ...] = ()) -> "KindOf":
        """Put them last in the order, or in the place of others."""
        if not instead_of:
            return replace(self, order=(*self.order, givers))
        return replace(self, order=tuple(givers if g == instead_of else g for g in self.order))

    def with_turn(self, **changes: object) -> "KindOf":
        return replace(self, turn=replace(self.turn, **changes))

    def with_surface(self, **changes: object) -> "KindOf":
        return replace(self, surface=replace(self.surface, **changes))
