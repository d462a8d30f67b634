"""What each device is shown. Views are built up from state, never stripped down from it (T1).

A view is one flat object: the fields of `Shared`, of the game's surface, and of `Own`.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from parlour.bots.levels import Level
from parlour.engine.bank import Line
from parlour.engine.cards import DeckKind
from parlour.engine.game import Hold, Plan, Seat, Sight
from parlour.games import AnyHand, AnyRecap, AnySettings, AnyStage, rules_for
from parlour.rooms import lobby
from parlour.rooms.powers import Powers, is_stuck, replaceable
from parlour.rooms.state import Room, Status, Tally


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
    settings: AnySettings
    plan: Plan
    paused: bool
    running: bool
    """Whether the room's time is passing."""
    locked: bool
    has_password: bool
    family: bool
    bot_level: Level
    decks: tuple[DeckSummary, ...]
    games_played: int


class Waiting(Struct, frozen=True, gc=False):
    on: tuple[Seat, ...] = ()
    stuck: bool = False
    replaceable: tuple[Seat, ...] = ()


class Shared(Struct, frozen=True, gc=False):
    room: RoomSummary
    players: tuple[Player, ...]
    tile_labels: dict[str, str]
    night: dict[Seat, Tally]
    scores: dict[str, int]
    ledger: tuple[Line, ...] = ()
    stage: AnyStage | None = None
    recap: AnyRecap = ()
    waiting: Waiting = Waiting()
    winners: tuple[str, ...] | None = None


class Own(Struct, frozen=True, gc=False):
    you: Seat | None = None
    actions: tuple[str, ...] = ()
    card: tuple[str, ...] | None = None
    hand: AnyHand | None = None


def _summary(room: Room, status: Status) -> RoomSummary:
    party = room.party
    return RoomSummary(
        code=room.code,
        game=party.game_name,
        status=status,
        host=party.host,
        settings=party.settings,
        plan=lobby.plan(party),
        paused=party.paused,
        running=room.is_running,
        locked=party.locked,
        has_password=party.password is not None,
        family=party.family,
        bot_level=party.bot_level,
        decks=tuple(
            DeckSummary(kind, deck.name, len(deck.cards), deck.mixed, deck.known_to_bots)
            for kind, deck in room.shelf.decks.items()
        ),
        games_played=party.games_played,
    )


def _players(room: Room) -> tuple[Player, ...]:
    company, game = room.party.company, room.game
    return tuple(
        Player(
            name=name,
            avatar=member.avatar,
            bot=name in company.bots,
            stand_in=name in company.stand_ins,
            away=name in company.away,
            released=member.released,
            audience=member.watching if game is None else name not in game.seats,
            watching=member.watching,
            partner=member.partner,
            team=member.team,
        )
        for name, member in room.party.members.items()
    )


class Views:
    """Every view of one moment of a room. `before` lends the parts that cannot have changed."""

    def __init__(self, room: Room, before: "Views | None" = None) -> None:
        self.room = room
        self._powers = Powers(room)
        game, status = room.game, room.status
        self._cast = (room.party, room.shelf, status, game.seats if game else None)
        if before is not None and before._cast == self._cast:
            summary, players = before.shared.room, before.shared.players
        else:
            summary, players = _summary(room, status), _players(room)
        lasting = (summary, players, room.shelf.tile_labels, lobby.night(room))
        if game is None:
            self.shared: Shared = Shared(*lasting, {p.name: 0 for p in players if not p.audience})
            return
        stuck = status == "playing" and is_stuck(room)
        self.shared = Shared(
            *lasting,
            scores=game.bank.scores,
            ledger=game.bank.ledger,
            stage=rules_for(game.settings).stage(game, room.party.company),
            recap=game.recap,
            waiting=Waiting(room.waiting_on, stuck, replaceable(room)),
            winners=room.winners,
        )

    def own(self, seat: Seat | None) -> Own:
        party = self.room.party
        if seat is None or seat not in party.members:
            return Own()
        hold = _hold(self.room, seat)
        allowed = self._powers.of(seat)
        return Own(seat, allowed if party.paused else hold.actions + allowed, hold.card, hold.hand)

    def whole(self, seat: Seat | None) -> dict[str, Any]:
        game = self.room.game
        return asdict(self.shared) | (asdict(game.surface) if game else {}) | asdict(self.own(seat))


def _hold(room: Room, seat: Seat) -> Hold:
    game = room.game
    if game is None or seat not in game.seats:
        return Hold()
    return rules_for(game.settings).hold(game, seat, room.party.company)


def sight(room: Room, seat: Seat) -> Sight[Any, Any, Any]:
    """A seat's view of the game in play, typed for a bot."""
    game, company, hold = room.game, room.party.company, _hold(room, seat)
    assert game is not None
    return Sight(
        you=seat,
        actions=hold.actions,
        card=hold.card,
        hand=hold.hand,
        stage=rules_for(game.settings).stage(game, company),
        surface=game.surface,
        scores=game.bank.scores,
        humans=company.humans(game.seats),
    )
