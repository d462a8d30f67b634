"""All that the rest of Parlour knows about a game."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from parlour.engine.audience import Riddle
from parlour.engine.bots import BotCommand, Player, ViewT
from parlour.engine.cards import Card, DeckKind
from parlour.engine.dealing import Deck, Decks, Seen
from parlour.engine.game import (
    Action,
    Company,
    Context,
    Entrant,
    Notice,
    Plan,
    Seat,
    Settings,
    State,
    Variant,
)
from parlour.engine.judging import Verdict
from parlour.engine.views import PrivateView, Stage

StateT = TypeVar("StateT", bound=State)
SettingsT = TypeVar("SettingsT", bound=Settings)
ActionT = TypeVar("ActionT", bound=Action)

TileLabels = Mapping[str, str]
"""A room's own labels, by the name of the tile that each replaces."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(Generic[StateT, SettingsT, ActionT]):
    """A game's pure functions."""

    plan: Callable[[SettingsT, Sequence[Entrant]], Plan]
    seed: Callable[[SettingsT], str | None] = lambda _: None
    """With a seed, `start` deals the same on every server, whatever the room has seen."""
    start: Callable[[SettingsT, Sequence[Entrant], Seen, Context], StateT]
    act: Callable[[StateT, Seat, ActionT, Context], tuple[StateT, Notice | None]]
    """Only called with an action that `actions` lists for the seat."""
    expire: Callable[[StateT, Context], StateT]
    skip: Callable[[StateT, Context], StateT]
    """Go on without those whom the game is waiting on."""
    leave: Callable[[StateT, Seat, Context], StateT]
    admit: Callable[[StateT, Entrant, Context], StateT] = lambda game, _entrant, _ctx: game
    """M7: seat a latecomer if the game has room for them. Asked as each new turn begins."""
    end: Callable[[StateT], StateT]
    reword: Callable[[StateT, Seat, str], StateT] = lambda game, _seat, _language: game
    """A seat has changed language. For a game whose state holds more of one than `CardText`."""

    actions: Callable[[StateT, Seat, Company], tuple[str, ...]]
    deadline: Callable[[StateT], int | None]
    waiting_on: Callable[[StateT], tuple[Seat, ...]]
    patience: Callable[[StateT], int | None] = lambda _: None
    """T2: the milliseconds after which they count as idle, where the room's usual is too long."""
    account: Callable[[StateT, Seat], str] = lambda _, seat: seat
    """The name under which a seat scores: its own, its team's, or one that the table shares."""
    outcome: Callable[[StateT], tuple[str, ...] | None]
    """The accounts that have won, once the game is over."""
    rating: Callable[[StateT], int | None] = lambda _: None
    """From 1 to 5, once a game that the table plays for one score is over."""
    stage: Callable[[StateT, Company], Stage]
    private_views: Callable[[StateT, Sequence[Seat], Company], dict[Seat, PrivateView]]
    """Of several playing seats at once, since most of the work is the same for all of them."""

    riddle: Callable[[StateT], Riddle | None] = lambda _: None
    applause: Callable[[StateT], tuple[str, ...]] = lambda _: ()
    """The actions that the audience may send now, besides a guess."""
    applaud: Callable[[StateT, ActionT], StateT] = lambda game, _action: game
    """Count one of those, or refuse it. The room lets each person send the same one once a turn."""


class Judge(Protocol):
    def __call__(
        self, guess: str, secret: Card, deck: Deck, language: str, /, *, exact: bool
    ) -> Verdict: ...


@dataclass(frozen=True)
class Repertoire:
    """For cards of which bots know more in some languages than in others."""

    identify: Callable[[str, str], str | None]
    """The id of the built-in card that bots take a text in some language for."""
    in_language: Callable[[str], Container[str]]
    """The ids that they can play in a room's language."""


@dataclass(frozen=True)
class DeckUse:
    """How a game deals from one kind of deck."""

    cards_a_turn: Callable[[int], int]
    """The most that a turn uses, given the number of players."""
    bots_know: Callable[[str], bool] | None = None
    """Whether bots can play a card's English text, in a room of any language."""
    repertoire: Repertoire | None = None
    """In place of `bots_know`."""


@dataclass(frozen=True)
class Printer:
    template: Path
    contents: Callable[[Mapping[DeckKind, Sequence[Card]], TileLabels, str], dict[str, object]]
    """What the Typst template reads, given the decks that replace the box's, and a language."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[StateT, SettingsT, ActionT, ViewT]):
    """Making one of these must load no bot's knowledge, and no Typst."""

    title: str
    state: type[StateT]
    settings: type[SettingsT]
    action_types: tuple[type[ActionT], ...]
    rules: Rules[StateT, SettingsT, ActionT]
    variants: Mapping[str, Variant]
    reasons: type[StrEnum]
    """Those of its ledger's lines."""
    solo: bool = False
    """Its room is one player's alone, begins at once, and never holds another game."""
    adjustable: bool = False
    """Whether the host may change a score."""
    decks: Mapping[DeckKind, DeckUse]
    """The first is the one whose cards are guessed."""
    has_tiles: bool = False
    judge: Judge
    bot: Player[ViewT]
    bot_commands: Callable[[], Mapping[str, BotCommand]] = dict
    printer: Printer | None = None
    searches: Mapping[str, Callable[[str, TileLabels, str], object]] = field(default_factory=dict)
    """A seat may POST a `text` to /api/rooms/CODE/NAME, and gets this as JSON, in its language."""
    downloads: Mapping[str, Callable[[StateT, Decks, str], bytes]] = field(default_factory=dict)
    """The owner may GET /api/rooms/CODE/NAME, a CSV file about the last game, in their language."""
    constants: Mapping[str, object] = field(default_factory=dict)
    """Figures from the rules that its screens quote. The client's copies are generated."""

    @property
    def name(self) -> str:
        return str(self.settings.__struct_config__.tag)
