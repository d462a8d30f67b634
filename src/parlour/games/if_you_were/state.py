"""A game of If You Were as a value. Every kind of turn is built from the same steps."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.cards import Card
from parlour.engine.game import Past, Seat, Settings, State, Surface, from_left
from parlour.engine.translating import CardText

StyleName = Literal["interview", "reverse", "team", "lightning", "mix", "party", "together"]
Outcome = Literal["none", "some", "all"]
"""How many of those who are guessing get the card from one answer."""
Special = Literal["challenge", "friend", "reverse"]


class Reason(StrEnum):
    GAVE = "gave"
    GUESSED = "guessed"
    WRONG = "wrong"
    UNGUESSED = "unguessed"
    FOUL = "foul"
    REVERSE_GUESSED = "reverse_guessed"
    REVERSE_GAVE = "reverse_gave"
    REVERSE_WRONG = "reverse_wrong"
    REVERSE_MISSED = "reverse_missed"
    LAUGHS = "laughs"


class IfYouWereSettings(Settings, frozen=True, tag="if-you-were"):
    timers: Literal["normal", "long", "off"] = "normal"
    friends: bool = True
    exact_spelling: bool = False
    """A misspelt name is wrong (J2)."""


class Team(Struct, frozen=True, gc=False):
    name: str
    members: tuple[Seat, ...]


class Ask(Struct, frozen=True, gc=False, array_like=True):
    """A question still to come."""

    asker: Seat
    answerer: Seat
    round: int = 1


class Clue(Struct, frozen=True, gc=False):
    asker: Seat
    answerer: Seat
    round: int
    question: CardText
    answer: str | None
    """None if it was said aloud."""


class Attempt(Struct, frozen=True, gc=False):
    """A guess that the table has heard."""

    by: Seat
    text: str | None
    """None if it was said aloud."""
    right: bool | None
    """None until the player of a Friend card has judged it."""
    after: int
    """How many clues had been given."""
    round: int
    cost: int = 0
    team: str | None = None
    """Set if the guess was heard from a whole team, for which `by` only stands."""


class IfYouWereSurface(Surface, frozen=True):
    clues: tuple[Clue, ...] = ()
    guesses: tuple[Attempt, ...] = ()
    laughs: tuple[int, ...] = ()
    """How many each clue has had, where there is laughing (M2)."""


class Blank(Struct, frozen=True, gc=False):
    question: CardText
    answer: str | None = None
    draft: str = ""
    """What has been typed and not yet sent."""


class Sheet(Struct, frozen=True, gc=False):
    """M2: one player's card and questions, which they answer in order before any is shown."""

    seat: Seat
    card: Card
    blanks: tuple[Blank, ...]
    trades: int = 0
    swapped: bool = False

    @property
    def answered(self) -> int:
        return sum([blank.answer is not None for blank in self.blanks])


class Laughed(Struct, frozen=True, gc=False, array_like=True):
    by: Seat
    clue: int


class Bet(Struct, frozen=True, gc=False):
    by: Seat
    on: Outcome


class Whisper(Struct, frozen=True, gc=False):
    by: Seat
    text: str


class Proposal(Struct, frozen=True, gc=False):
    by: Seat
    text: str | None
    """None proposes to pass."""


class Naming(Struct, frozen=True, gc=False, tag="naming"):
    """The player of a Friend card decides who to be."""


class Asking(Struct, frozen=True, gc=False, tag="asking"):
    ask: Ask


class Answering(Struct, frozen=True, gc=False, tag="answering"):
    ask: Ask
    question: str
    after: int = 0
    """How many clues have been given: a tiny deck may put the same question twice running."""


class Floor(Struct, frozen=True, gc=False, tag="floor"):
    """Guesses are settled as they arrive, once `first` has had their chance."""

    waiting: tuple[Seat, ...]
    first: Seat | None = None


class Huddle(Struct, frozen=True, gc=False, tag="huddle"):
    """A team agrees on one guess."""

    waiting: tuple[Seat, ...]
    then: tuple[Seat, ...] = ()
    proposals: tuple[Proposal, ...] = ()


class Sealed(Struct, frozen=True, gc=False, tag="sealed"):
    """Guesses are opened together."""

    waiting: tuple[Seat, ...]
    attempts: tuple[Attempt, ...] = ()


Guessing = Floor | Huddle | Sealed


class Judging(Struct, frozen=True, gc=False, tag="judging"):
    """The player of a Friend card rules on guesses that do not match what they typed."""

    attempts: tuple[Attempt, ...]
    resume: Guessing


class Writing(Struct, frozen=True, gc=False, tag="writing"):
    """Everybody fills in their sheet."""

    waiting: tuple[Seat, ...]
    closes: int | None = None
    """The clock's full time."""
    timed: tuple[Seat, ...] = ()
    """Who has had the clock started again."""


class Showing(Struct, frozen=True, gc=False, tag="showing"):
    """An answer from a sheet is on show, for one sealed guess each."""

    waiting: tuple[Seat, ...]
    attempts: tuple[Attempt, ...] = ()
    bets: tuple[Bet, ...] = ()
    timed: tuple[Seat, ...] = ()
    """Who has had the countdown started again."""


class Reveal(Struct, frozen=True, gc=False, tag="reveal"):
    waiting: tuple[Seat, ...]


class Vote(Struct, frozen=True, gc=False, tag="vote"):
    waiting: tuple[Seat, ...]


class Over(Struct, frozen=True, gc=False, tag="over"):
    pass


Step = Naming | Asking | Answering | Guessing | Judging | Writing | Showing | Reveal | Vote | Over


class Foul(Struct, frozen=True, gc=False):
    by: Seat
    clue: int
    upheld: bool | None = None


class Turn(Struct, frozen=True, gc=False):
    style: StyleName
    lead: Seat
    """The personality, or in Reverse play the questioner."""
    card: Card
    category: str | None
    """As announced."""
    special: Special | None
    step: Step
    queue: tuple[Ask, ...] = ()
    deadline: int | None = None
    traded: bool = False
    swapped: bool = False
    void: bool = False
    foul: Foul | None = None
    whispers: tuple[Whisper, ...] = ()
    traded_by: Seat | None = None
    answer_id: int = 0
    """The prompt at which the last answer was given."""
    cut_off: tuple[Seat, ...] = ()
    """Who could still have guessed at the last answer when their time ran out (T3)."""
    stalemate: bool = False
    """The game ended here because nobody could ever have won it (T7)."""
    trades: int = 0
    unshown: tuple[Clue, ...] = ()
    """Answers that were written ahead, and are still to come."""
    held: tuple[Attempt, ...] = ()
    """Guesses that have been judged, and are kept for the reveal."""
    laughed: tuple[Laughed, ...] = ()
    bets_won: tuple[Seat, ...] = ()


class PastPersonality(Past, frozen=True, tag="if-you-were"):
    lead: Seat
    style: StyleName
    name: CardText
    clues: tuple[Clue, ...]
    guessed_by: tuple[Seat, ...]
    laughs: tuple[int, ...] = ()
    bets_won: tuple[Seat, ...] = ()
    missed_by: tuple[Seat, ...] = ()
    """A name for each wrong guess."""
    is_typed: bool = False
    """It was a Friend card."""


class IfYouWere(State, frozen=True):
    settings: IfYouWereSettings
    order: tuple[Seat, ...]
    """Everyone who began the game, so that the role passes left past an emptied seat."""
    teams: tuple[Team, ...]
    turns: int | None
    recap: tuple[PastPersonality, ...]
    turn: Turn
    surface: IfYouWereSurface
    sheets: tuple[Sheet, ...] = ()
    """Those of this lap that have not been shown."""
    laps_left: int = 0
    """How many more times everybody will be dealt a sheet."""

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        """Everyone still playing, starting on the left of `seat`."""
        return tuple([other for other in from_left(self.order, seat) if other in self.seats])

    def account(self, seat: Seat) -> str:
        """Whose pile a seat plays for."""
        return next((team.name for team in self.teams if seat in team.members), seat)

    def side(self, seat: Seat) -> tuple[Seat, ...]:
        """The seat's team without the personality, starting on their left."""
        mates = next((set(team.members) for team in self.teams if seat in team.members), {seat})
        return tuple(
            [o for o in from_left(self.order, self.turn.lead) if o in mates and o in self.seats]
        )

    def with_turn(self, **changes: object) -> "IfYouWere":
        return replace(self, turn=replace(self.turn, **changes))
