"""What each device is shown. Views are built up from state, never stripped down from it (T1).

A view is one flat object: the fields of `PublicView`, of the game's surface, and of `PrivateView`.
"""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from parlour.decks.packs import KINDS, supplying
from parlour.engine.bank import Line
from parlour.engine.cards import DeckKind
from parlour.engine.dealing import Decks
from parlour.engine.game import Past, Plan, Seat, Settings
from parlour.engine.levels import Level
from parlour.engine.views import AnyBotView, BotView, FanView, PrivateView, Stage
from parlour.games import rules_for
from parlour.languages import ENGLISH
from parlour.rooms import audience, hat, keys, lobby
from parlour.rooms.night import Total, totals
from parlour.rooms.powers import Powers, is_stuck, replaceable
from parlour.rooms.state import BestFan, Fan, HatUse, Room, Shelf, Skipped, Status

# Every phone is sent the list of players, so the rest of a large audience is only counted.
WATCHERS_LISTED = 40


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
    lang: str
    tag: str
    """Changes with the cards. Unlike a hash, it lets no guest check a guess at them."""


class HatSummary(Struct, frozen=True, gc=False):
    use: HatUse
    kind: DeckKind
    slips: int


class RoomSummary(Struct, frozen=True, gc=False):
    code: str
    game: str
    status: Status
    host: Seat | None
    owner: Seat | None
    """Another player hosts only while the owner is away."""
    settings: Settings
    auto_variant: bool
    """Whether the next game's variant follows the head count."""
    next_variant: str
    plan: Plan
    paused: bool
    running: bool
    """Whether the room's time is passing."""
    locked: bool
    has_password: bool
    ask_first: bool
    screens: int
    family: bool
    leaders_only: bool
    bot_level: Level
    decks: tuple[DeckSummary, ...]
    hat: HatSummary
    packs: dict[str, tuple[str, ...]]
    """Which packs supply each kind of card."""
    categories_off: tuple[str, ...]
    as_boxed: bool
    """Whether the cards and tiles are just the box's."""
    games_played: int
    blocker: lobby.Blocker | None
    left_out: tuple[Seat, ...]
    shorter: tuple[lobby.Length, ...]
    full_minutes: int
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


class AudienceView(Struct, frozen=True, gc=False):
    unlisted: int
    """How many are watching besides those in `players`. Rounded down to two figures."""
    leaders: tuple[BestFan, ...]


class PublicView(Struct, frozen=True, gc=False):
    room: RoomSummary
    players: tuple[Player, ...]
    tile_labels: dict[str, str]
    night: dict[str, Total]
    audience: AudienceView
    scores: dict[str, int]
    ledger: tuple[Line, ...] = ()
    stage: Stage | None = None
    recap: tuple[Past, ...] = ()
    waiting: Waiting = Waiting()
    winners: tuple[str, ...] | None = None
    unplayed: bool = False
    left: tuple[Gone, ...] = ()
    skipped: Skipped | None = None
    rating: int | None = None
    """From 1 to 5, at the end of a game played for one score."""


NOBODYS = PrivateView()
TAG_LENGTH = 8


def _deck(room: Room, kind: DeckKind) -> DeckSummary:
    deck = room.shelf.decks[kind]
    tag = keys.derive(room.door.secret, "deck", deck.id)[:TAG_LENGTH]
    return DeckSummary(
        kind, deck.name, deck.cards, deck.mixed, deck.known_to_bots, deck.language, tag
    )


def _summary(room: Room) -> RoomSummary:
    party, coming = room.party, lobby.coming_settings(room.party)
    return RoomSummary(
        code=room.code,
        game=party.game_name,
        status=room.status,
        host=party.host,
        owner=party.owner,
        settings=party.settings if room.game else coming,
        next_variant=coming.variant,
        auto_variant=party.game_name in party.auto_variant,
        plan=lobby.plan(party),
        paused=party.paused,
        running=room.is_running,
        locked=room.door.locked,
        has_password=room.door.password is not None,
        ask_first=room.door.ask_first,
        screens=len(room.door.screens),
        family=party.family,
        leaders_only=party.leaders_only,
        bot_level=party.bot_level,
        decks=tuple(_deck(room, kind) for kind in room.shelf.decks),
        hat=HatSummary(party.hat, hat.kind_for(party), len(hat.slips(room))),
        packs={kind: supplying(kind, room.shelf.packs.names) for kind in KINDS},
        categories_off=room.shelf.packs.without,
        as_boxed=room.shelf == Shelf(),
        games_played=party.games_played,
        blocker=lobby.blocker(room),
        left_out=lobby.left_out(party),
        shorter=lobby.shorter_games(party),
        full_minutes=lobby.minutes_taken(party, None),
        has_results=room.last is not None or room.status == "over",
    )


def unlisted(room: Room) -> list[Seat]:
    party = room.party
    needed = {*room.seated, party.owner, party.host}
    watchers = [name for name, one in party.members.items() if one.watching and name not in needed]
    return watchers[WATCHERS_LISTED:]


def _roughly(count: int) -> int:
    """So that most arrivals in a crowd are news to nobody."""
    return count - count % int(10 ** max(0, len(str(count)) - 2))


def _players(room: Room) -> tuple[Player, ...]:
    company, seated, left_off = room.party.company, room.seated, set(unlisted(room))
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
        if name not in left_off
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


class _Reused(Struct, frozen=True, gc=False):
    """The parts of the views that most moves leave as they were."""

    summary: RoomSummary
    players: tuple[Player, ...]
    night: dict[str, Total]
    left: tuple[Gone, ...]
    powers: dict[Seat, tuple[str, ...]]


def _slow_parts(room: Room) -> _Reused:
    powers = Powers(room)
    by_seat = {seat: powers.of(seat) for seat in room.party.members}
    return _Reused(_summary(room), _players(room), totals(room), _left(room), by_seat)


class Views:
    """Every view of one moment of a room. `before` lends the parts that cannot have changed."""

    __slots__ = ("_cast", "_reused", "public", "room")

    def __init__(self, room: Room, before: "Views | None" = None) -> None:
        self.room = room
        game, winners = room.game, room.winners
        stuck = game is not None and winners is None and is_stuck(room)
        waiting = Waiting(room.waiting_on, stuck, replaceable(room))
        seats = game.seats if game else None
        # Final scores count towards the night, and the host may still adjust them.
        final_scores = game.bank.scores if game and winners is not None else None
        fixtures = (room.party, room.door, room.shelf, room.hat)
        self._cast = (*fixtures, seats, final_scores, stuck, waiting.replaceable)
        if before is not None and before._cast == self._cast:
            self._reused: _Reused = before._reused
        else:
            self._reused = _slow_parts(room)
        kept = self._reused
        others = len(room.party.members) - len(kept.players)
        crowd = AudienceView(_roughly(others), room.best_fans)
        head = (kept.summary, kept.players, room.shelf.tile_labels, kept.night, crowd)
        if game is None:
            self.public: PublicView = PublicView(
                *head, {p.name: 0 for p in kept.players if not p.audience}
            )
            return
        rules, bank = rules_for(game.settings), game.bank
        self.public = PublicView(
            *head,
            scores=bank.scores,
            ledger=bank.ledger,
            stage=rules.stage(game, room.party.company),
            recap=game.recap,
            waiting=waiting,
            winners=winners,
            unplayed=room.unplayed,
            left=kept.left,
            skipped=room.party.skipped,
            rating=None if winners is None else rules.rating(game),
        )

    def private(self, seats: Collection[Seat | None]) -> dict[Seat | None, PrivateView]:
        room, powers = self.room, self._reused.powers
        own = dict.fromkeys(seats, NOBODYS)
        for seat, view in _private_views(room, [seat for seat in seats if seat in powers]).items():
            actions = powers[seat] if room.party.paused else view.actions + powers[seat]
            own[seat] = PrivateView(seat, actions, view.card, view.hand, (), view.fan)
        if room.game is None:
            for writer in {slip.by for slip in room.hat}.intersection(own):
                own[writer] = replace(own[writer], slips=hat.own(room, writer))
        if (knocks := self.room.door.knocks) and (host := self.room.party.host) and host in own:
            own[host] = replace(
                own[host], knocking=tuple(k.name for k in knocks if k.answer is None)
            )
        return own

    def whole(self, seat: Seat | None, own: PrivateView | None = None) -> dict[str, Any]:
        game, own = self.room.game, own or self.private([seat])[seat]
        return asdict(self.public) | (asdict(game.surface) if game else {}) | asdict(own)


def _private_views(room: Room, seats: Sequence[Seat]) -> dict[Seat, PrivateView]:
    """The game's part of them."""
    game = room.game
    if game is None:
        return dict.fromkeys(seats, NOBODYS)
    wanted = set(seats)
    playing = [seat for seat in room.seated if seat in wanted]
    views = rules_for(game.settings).private_views(game, playing, room.party.company)
    # In a crowd, most are doing just as somebody else is.
    alike: dict[Fan, PrivateView] = {}
    for name in wanted.difference(playing):
        fan = room.fans.get(name, audience.NEW_FAN)
        if fan not in alike:
            shown = FanView(fan.score, fan.won, fan.guessed_at is not None)
            alike[fan] = PrivateView(actions=audience.actions(game, fan), fan=shown)
        views[name] = alike[fan]
    return views


def bot_views(room: Room, seats: Sequence[Seat], decks: Decks) -> list[AnyBotView]:
    game, company = room.game, room.party.company
    if game is None or not seats:
        return []
    stage = rules_for(game.settings).stage(game, company)
    public = (stage, game.surface, game.bank.scores, company.humans(game.seats), decks)
    spoken = {s: tag for s in game.seats if (tag := room.party.language_of(s)) != ENGLISH}
    return [
        BotView(
            seat, view.actions, view.card, view.hand, *public, spoken.get(seat, ENGLISH), spoken
        )
        for seat, view in _private_views(room, seats).items()
    ]


def bot_view(room: Room, seat: Seat, decks: Decks) -> AnyBotView:
    return bot_views(room, [seat], decks)[0]
