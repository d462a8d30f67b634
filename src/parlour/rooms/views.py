"""What each device is shown. Views are built up from state, never stripped down from it (T1).

A view is one flat object: the fields of `Shared`, of the game's surface, and of `Own`.
"""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from parlour.bots.levels import Level
from parlour.engine.bank import Line
from parlour.engine.cards import DeckKind
from parlour.engine.game import Hold, Plan, Seat, Sight
from parlour.games import AnyHand, AnyRecap, AnySettings, AnyStage, rules_for
from parlour.rooms import lobby
from parlour.rooms.night import Total, totals
from parlour.rooms.powers import Powers, is_stuck, replaceable
from parlour.rooms.state import Room, Skipped, Status


class Player(Struct, frozen=True, gc=False, omit_defaults=True):
    name: Seat
    avatar: int
    bot: bool = False
    stand_in: bool = False
    away: bool = False
    released: bool = False
    audience: bool = False
    """Not playing in this game, or in the lobby the coming one."""
    watching: bool = False
    """Not playing in the next game."""
    partner: Seat | None = None
    team: int | None = None


class DeckSummary(Struct, frozen=True, gc=False):
    kind: DeckKind
    name: str
    cards: int
    mixed: bool
    known_to_bots: int


class RoomSummary(Struct, frozen=True, gc=False):
    code: str
    game: str
    status: Status
    host: Seat | None
    owner: Seat | None
    """Another player hosts only while the owner is away."""
    settings: AnySettings
    plan: Plan
    paused: bool
    running: bool
    """Whether the room's time is passing."""
    locked: bool
    has_password: bool
    ask_first: bool
    screens: int
    family: bool
    bot_level: Level
    decks: tuple[DeckSummary, ...]
    games_played: int
    blocker: lobby.Blocker | None
    left_out: tuple[Seat, ...]
    shorter: tuple[lobby.Length, ...]
    has_results: bool
    """Whether a game has ended here, so that there are results to ask for."""


class Waiting(Struct, frozen=True, gc=False):
    on: tuple[Seat, ...] = ()
    stuck: bool = False
    replaceable: tuple[Seat, ...] = ()


class Gone(Struct, frozen=True, gc=False):
    """A name on the scoreboard whose player has left. Anybody here who bears it is another."""

    name: str
    avatar: int
    bot: bool
    finished: bool
    """They stayed to the end, and so keep their place."""


class Shared(Struct, frozen=True, gc=False):
    room: RoomSummary
    players: tuple[Player, ...]
    tile_labels: dict[str, str]
    night: dict[str, Total]
    scores: dict[str, int]
    ledger: tuple[Line, ...] = ()
    stage: AnyStage | None = None
    recap: AnyRecap = ()
    waiting: Waiting = Waiting()
    winners: tuple[str, ...] | None = None
    unplayed: bool = False
    left: tuple[Gone, ...] = ()
    skipped: Skipped | None = None


class Own(Struct, frozen=True, gc=False):
    you: Seat | None = None
    actions: tuple[str, ...] = ()
    card: tuple[str, ...] | None = None
    hand: AnyHand | None = None
    knocking: tuple[str, ...] = ()
    """For the host, the names of those who ask to come in."""


NOBODYS, EMPTY_HANDED = Own(), Hold()


def _summary(room: Room) -> RoomSummary:
    party = room.party
    return RoomSummary(
        code=room.code,
        game=party.game_name,
        status=room.status,
        host=party.host,
        owner=party.owner,
        settings=party.settings,
        plan=lobby.plan(party),
        paused=party.paused,
        running=room.is_running,
        locked=room.door.locked,
        has_password=room.door.password is not None,
        ask_first=room.door.ask_first,
        screens=len(room.door.screens),
        family=party.family,
        bot_level=party.bot_level,
        decks=tuple(
            DeckSummary(kind, deck.name, deck.cards, deck.mixed, deck.known_to_bots)
            for kind, deck in room.shelf.decks.items()
        ),
        games_played=party.games_played,
        blocker=lobby.blocker(party),
        left_out=lobby.left_out(party),
        shorter=lobby.shorter_games(party),
        has_results=room.last is not None or room.status == "over",
    )


def _players(room: Room) -> tuple[Player, ...]:
    company, seated = room.party.company, room.seated
    return tuple(
        Player(
            name=name,
            avatar=member.avatar,
            bot=name in company.bots,
            stand_in=name in company.stand_ins,
            away=name in company.away,
            released=member.released,
            audience=name not in seated if room.game else member.watching or name in company.away,
            watching=member.watching,
            partner=member.partner,
            team=member.team,
        )
        for name, member in room.party.members.items()
    )


def _left(room: Room) -> tuple[Gone, ...]:
    game = room.game
    if game is None:
        return ()
    account = rules_for(game.settings).account
    here = {account(game, seat) for seat in room.seated}
    finished = {account(game, seat) for seat in game.seats}
    faces = {one.name: (one.avatar, one.bot) for one in room.party.leavers if one.dealt}
    return tuple(
        Gone(name, *faces.get(name, (0, False)), finished=name in finished)
        for name in game.bank.scores
        if name not in here
    )


class Lasting(Struct, frozen=True, gc=False):
    """The parts of the views that most moves leave as they were."""

    summary: RoomSummary
    players: tuple[Player, ...]
    night: dict[str, Total]
    left: tuple[Gone, ...]
    powers: dict[Seat, tuple[str, ...]]


def _lasting(room: Room) -> Lasting:
    powers = Powers(room)
    by_seat = {seat: powers.of(seat) for seat in room.party.members}
    return Lasting(_summary(room), _players(room), totals(room), _left(room), by_seat)


class Views:
    """Every view of one moment of a room. `before` lends the parts that cannot have changed."""

    __slots__ = ("_cast", "_lasting", "room", "shared")

    def __init__(self, room: Room, before: "Views | None" = None) -> None:
        self.room = room
        game, winners = room.game, room.winners
        stuck = game is not None and winners is None and is_stuck(room)
        waiting = Waiting(room.waiting_on, stuck, replaceable(room))
        seats = game.seats if game else None
        # Final scores count towards the night, and the host may still adjust them.
        final_scores = game.bank.scores if game and winners is not None else None
        fixtures = (room.party, room.door, room.shelf)
        self._cast = (*fixtures, seats, final_scores, stuck, waiting.replaceable)
        if before is not None and before._cast == self._cast:
            self._lasting: Lasting = before._lasting
        else:
            self._lasting = _lasting(room)
        kept = self._lasting
        head = (kept.summary, kept.players, room.shelf.tile_labels, kept.night)
        if game is None:
            self.shared: Shared = Shared(*head, {p.name: 0 for p in kept.players if not p.audience})
            return
        stage = rules_for(game.settings).stage(game, room.party.company)
        bank = game.bank
        self.shared = Shared(
            *head,
            scores=bank.scores,
            ledger=bank.ledger,
            stage=stage,
            recap=game.recap,
            waiting=waiting,
            winners=winners,
            unplayed=room.unplayed,
            left=kept.left,
            skipped=room.party.skipped,
        )

    def own(self, seats: Collection[Seat | None]) -> dict[Seat | None, Own]:
        paused, powers = self.room.party.paused, self._lasting.powers
        own = dict.fromkeys(seats, NOBODYS)
        for seat, hold in _holds(self.room, [seat for seat in seats if seat in powers]).items():
            actions = powers[seat] if paused else hold.actions + powers[seat]
            own[seat] = Own(seat, actions, hold.card, hold.hand)
        if (knocks := self.room.door.knocks) and (host := self.room.party.host) and host in own:
            own[host] = replace(
                own[host], knocking=tuple(k.name for k in knocks if k.answer is None)
            )
        return own

    def whole(self, seat: Seat | None) -> dict[str, Any]:
        game, own = self.room.game, self.own([seat])[seat]
        return asdict(self.shared) | (asdict(game.surface) if game else {}) | asdict(own)


def _holds(room: Room, seats: Sequence[Seat]) -> dict[Seat, Hold]:
    game, held = room.game, dict.fromkeys(seats, EMPTY_HANDED)
    if game is not None:
        playing = [seat for seat in room.seated if seat in held]
        held |= rules_for(game.settings).holds(game, playing, room.party.company)
    return held


def sights(room: Room, seats: Sequence[Seat]) -> list[Sight[Any, Any, Any]]:
    """Seats' views of the game, typed for a bot."""
    if not seats:
        return []
    game, company = room.game, room.party.company
    assert game is not None
    stage = rules_for(game.settings).stage(game, company)
    public = (stage, game.surface, game.bank.scores, company.humans(game.seats))
    return [
        Sight(seat, hold.actions, hold.card, hold.hand, *public)
        for seat, hold in _holds(room, seats).items()
    ]


def sight(room: Room, seat: Seat) -> Sight[Any, Any, Any]:
    return sights(room, [seat])[0]
