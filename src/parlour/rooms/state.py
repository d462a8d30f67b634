"""A room as a value."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, Union

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.decks.packs import THE_BOX, Packs
from parlour.engine.cards import DeckKind
from parlour.engine.dealing import Seen
from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Entrant, Seat, Settings, State
from parlour.engine.levels import Level
from parlour.games import GAMES, game_for, rules_for
from parlour.languages import ENGLISH

Status = Literal["lobby", "playing", "over"]
HatUse = Literal["mixed", "alone", "off"]

if TYPE_CHECKING:
    AnySettings = Settings
else:
    # To read stored settings, msgspec must be told every game's own kind.
    AnySettings = Union[*(game.settings for game in GAMES.values())]


class Member(Struct, frozen=True, gc=False, omit_defaults=True):
    avatar: int
    key: bytes = b""
    """The hash of the token that opens this seat."""
    link: bytes = b""
    """The hash of a one-time pass that moves the seat to another device."""
    released: bool = False
    """The host has said that whoever next joins under this name takes the seat."""
    watching: bool = False
    """In the audience by choice, or because every seat was taken."""
    partner: Seat | None = None
    team: int | None = None
    stranger: bool = False
    """They have not yet been here with the owner, so they cannot host (T9)."""
    number: int = 0
    """Tells them from anybody who had their name before."""
    language: str = ENGLISH


class Screen(Struct, frozen=True, gc=False, omit_defaults=True):
    """A TV with a token."""

    key: bytes
    number: int
    opener: bool = False
    by_password: bool = False
    sponsor: Seat | None = None


class Knock(Struct, frozen=True, gc=False):
    """A newcomer who needs the host's yes."""

    name: str
    caller: str
    screen: bool
    answer: bool | None = None


class Removal(Struct, frozen=True, gc=False):
    name: str
    key: bytes


class Door(Struct, frozen=True, gc=False):
    secret: bytes = b""
    """The invitation, and the tokens of joins that carry an id, are made from it."""
    locked: bool = False
    password: bytes | None = None
    ask_first: bool = False
    screens: tuple[Screen, ...] = ()
    knocks: tuple[Knock, ...] = ()
    removals: tuple[Removal, ...] = ()
    arrivals: int = 0


class Tally(Struct, frozen=True, gc=False):
    games: int = 0
    wins: int = 0
    points: int = 0


class Leaver(Struct, frozen=True, gc=False):
    """Somebody who played and has gone. Their name may be another's by now."""

    name: Seat
    avatar: int
    bot: bool
    tally: Tally
    dealt: bool
    """Into the game on the table, which `tally` does not count yet."""


class Skipped(Struct, frozen=True, gc=False):
    names: tuple[Seat, ...]
    at: int


class Party(Struct, frozen=True, gc=False):
    """The people in a room and what they have agreed on."""

    settings: AnySettings
    members: dict[Seat, Member] = field(default_factory=dict)
    company: Company = Company()
    owner: Seat | None = None
    paused: bool = False
    family: bool = False
    bot_level: Level = "normal"
    night: dict[Seat, Tally] = field(default_factory=dict)
    games_played: int = 0
    leavers: tuple[Leaver, ...] = ()
    other_settings: tuple[AnySettings, ...] = ()
    """As the host left them for each game that is not the chosen one."""
    skipped: Skipped | None = None
    """The latest skip in the game on the table."""
    ended_early: bool = False
    leaders_only: bool = False
    """Whether screens leave out all but the best scores."""
    auto_variant: frozenset[str] = frozenset()
    """The games whose variant follows the head count, since the host has not picked one."""
    hat: HatUse = "mixed"

    @property
    def game_name(self) -> str:
        return str(self.settings.__struct_config__.tag)

    @property
    def is_solo(self) -> bool:
        return game_for(self.settings).solo

    @property
    def host(self) -> Seat | None:
        """T9: while the owner is away the role passes on, and it comes back with them."""
        if self.owner not in self.company.away:
            return self.owner
        return next(self.regulars_here(), self.owner)

    def language_of(self, name: Seat | None) -> str:
        """L3: a bot goes by the room's language, which is its host's, and so does a screen."""
        if name is None or self.company.is_bot(name):
            name = self.host or name
        member = self.members.get(name or "")
        return member.language if member else ENGLISH

    def regulars_here(self) -> Iterator[Seat]:
        """The people present who are not strangers, earliest first."""
        away, bots = self.company.away, self.company.bots
        for name, member in self.members.items():
            if not (member.stranger or name in away or name in bots):
                yield name

    def entrants(self) -> list[Entrant]:
        return [Entrant(n, m.partner, m.team) for n, m in self.members.items() if not m.watching]

    def member(self, name: Seat) -> Member:
        if name not in self.members:
            raise Refusal("no_such_player", name=name)
        return self.members[name]


class OwnDeck(Struct, frozen=True, gc=False):
    """A deck in the library, as one room plays it."""

    name: str
    id: str
    cards: int
    mixed: bool
    """Whether it is shuffled in with the built-in deck."""
    known_to_bots: int
    payer: str
    language: str = ENGLISH


class Shelf(Struct, frozen=True, gc=False):
    """What people have brought along."""

    decks: dict[DeckKind, OwnDeck] = field(default_factory=dict)
    tile_labels: dict[str, str] = field(default_factory=dict)
    packs: Packs = THE_BOX


class Slip(Struct, frozen=True, gc=False):
    """A word or a name in the hat."""

    kind: DeckKind
    by: Seat
    text: str


class Finished(Struct, frozen=True, gc=False):
    """A game that has been put away, with as much of its room as its results show."""

    party: Party
    tile_labels: dict[str, str]
    game: bytes
    """Packed, since it is large and seldom looked at."""
    decks: dict[DeckKind, OwnDeck] = field(default_factory=dict)


class Fan(Struct, frozen=True, gc=False, omit_defaults=True):
    """How somebody in the audience is doing in the game on the table (M6)."""

    score: int = 0
    won: int | None = None
    """What their guess at the latest secret earned, once they may know."""
    found: tuple[str, ...] = ()
    guessed_at: int | None = None
    """The clue at which they last made a sealed guess."""
    sealed: int = 0
    """What their sealed guesses will earn at the reveal."""
    applause: tuple[int, ...] = ()
    """Checksums of what they have sent this turn, so that each counts once."""


class BestFan(Struct, frozen=True, gc=False):
    name: Seat
    score: int


class Room(Struct, frozen=True, gc=False):
    code: str
    party: Party
    shelf: Shelf = field(default_factory=Shelf)
    seen: Seen = Seen()
    game: State | None = None
    moved_at: int = 0
    """When the game last moved on, or heard from somebody it was waiting for."""
    stalled: bool = False
    last: Finished | None = None
    door: Door = Door()
    hat: tuple[Slip, ...] = ()
    fans: dict[Seat, Fan] = {}
    best_fans: tuple[BestFan, ...] = ()

    @property
    def status(self) -> Status:
        if self.game is None:
            return "lobby"
        return "playing" if self.winners is None else "over"

    @property
    def winners(self) -> tuple[str, ...] | None:
        return None if self.game is None else rules_for(self.game.settings).outcome(self.game)

    @property
    def unplayed(self) -> bool:
        """Whether the game was called off before anybody had scored."""
        return self.party.ended_early and self.game is not None and not self.game.bank.ledger

    @property
    def seated(self) -> tuple[Seat, ...]:
        """The members who are in the game. One that is over still lists any who have left since."""
        if self.game is None:
            return ()
        if self.winners is None:
            return self.game.seats
        party = self.party
        gone = {leaver.name for leaver in party.leavers if leaver.dealt}
        return tuple(seat for seat in self.game.seats if seat in party.members and seat not in gone)

    @property
    def waiting_on(self) -> tuple[Seat, ...]:
        return () if self.game is None else rules_for(self.game.settings).waiting_on(self.game)

    @property
    def deadline(self) -> int | None:
        return None if self.game is None else rules_for(self.game.settings).deadline(self.game)

    @property
    def is_running(self) -> bool:
        """T3, T7: time stands still in a pause, and when none of the room's people is present."""
        return not self.party.paused and next(self.party.regulars_here(), None) is not None

    def with_party(self, **changes: object) -> "Room":
        return replace(self, party=replace(self.party, **changes))

    def with_door(self, **changes: object) -> "Room":
        return replace(self, door=replace(self.door, **changes))

    def with_company(self, **changes: frozenset[Seat]) -> "Room":
        return self.with_party(company=replace(self.party.company, **changes))

    def with_member(self, name: Seat, **changes: object) -> "Room":
        member = replace(self.party.member(name), **changes)
        return self.with_party(members=self.party.members | {name: member})
