"""Who may do what to a room, and what each of those actions does."""

from msgspec.structs import replace

from parlour.engine.bank import ADJUSTED, Claim
from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Seat
from parlour.engine.spoken import language_named
from parlour.games import game_for, rules_for
from parlour.rooms import actions as do
from parlour.rooms import door, hat, lobby, seating
from parlour.rooms.state import Room, Skipped, Status

EVERYONE = ("leave", "pick_avatar", "watch", "pick_partner", "pick_team", "pick_language")
HAT = ("put_in_hat", "take_from_hat")
HOST = ("set_house_rules", "remove", "send_away")
OWNER = ("hand_over", "release")
HOST_BETWEEN_GAMES = ("start", "configure", "add_bot")
HOST_BY_STATUS: dict[Status, tuple[str, ...]] = {
    "lobby": HOST_BETWEEN_GAMES,
    "playing": ("end",),
    "over": (*HOST_BETWEEN_GAMES, "to_lobby"),
}


def replaceable(room: Room) -> tuple[Seat, ...]:
    """T2: a bot may stand in for whoever is away, or idle while the game waits."""
    company, idle = room.party.company, room.waiting_on if room.stalled else ()
    if not (company.away or idle) or room.game is None or room.status != "playing":
        return ()
    return tuple(
        seat
        for seat in room.game.seats
        if (seat in company.away or seat in idle) and not company.is_bot(seat)
    )


def is_stuck(room: Room) -> bool:
    """Whether anyone at the table, and not only the host, may skip."""
    return room.stalled or all(map(room.party.company.is_absent, room.waiting_on))


class Powers:
    """The room's actions for each seat, with what is the same for all worked out once."""

    def __init__(self, room: Room) -> None:
        party, status = room.party, room.status
        self._room, self._host = room, party.host
        live = status == "playing" and not party.paused
        self._players = room.game.seats if room.game and live else ()
        stand_in = ("stand_in",) if live and replaceable(room) else ()
        self._for_players = (*stand_in, "skip") if live and is_stuck(room) else stand_in
        self._hat_is_open = status == "lobby" and party.hat != "off"
        self._for_host = (*HOST, *HOST_BY_STATUS[status])
        if room.door.knocks:
            self._for_host += ("admit", "turn_away")
        if status == "playing":
            self._for_host += (*stand_in, "skip", "pause") if live else ("resume",)
        if room.game and game_for(room.game.settings).adjustable:
            self._for_host += ("adjust",)

    def of(self, seat: Seat) -> tuple[str, ...]:
        if self._room.party.is_solo:
            return ("pick_language",)
        own: tuple[str, ...] = (
            ("reclaim", *EVERYONE) if seat in self._room.party.company.stand_ins else EVERYONE
        )
        if self._hat_is_open and not self._room.party.member(seat).watching:
            own += HAT
        if seat == self._host:
            party = self._room.party
            has_others = len(party.members) - len(party.company.bots) > 1
            return self._for_host + (OWNER if seat == party.owner and has_others else ()) + own
        return self._for_players + own if seat in self._players else own


def use(room: Room, seat: Seat, action: do.RoomAction, ctx: Context) -> Room:  # noqa: C901
    """One flat case for each action. `Powers` has already allowed it."""
    match action:
        case do.Start():
            return lobby.start(room, ctx)
        case do.ToLobby():
            return lobby.put_away(room)
        case do.Configure():
            return lobby.configure(room, action.game, action.settings or {})
        case do.End():
            assert room.game is not None
            game = rules_for(room.party.settings).end(room.game)
            return replace(room, game=game, stalled=False).with_party(
                paused=False, ended_early=True
            )
        case do.Pause() | do.Resume():
            return room.with_party(paused=isinstance(action, do.Pause))
        case do.Skip():
            return skip(room, ctx)
        case do.SetHouseRules():
            return _set_house_rules(room, seat, action)
        case do.AddBot():
            return seating.add_bot(room, ctx.rng)
        case do.Leave():
            return seating.remove(room, seat, ctx)
        case do.Remove():
            return _remove(room, seat, action.name, ctx)
        case do.Admit() | do.TurnAway():
            return door.answer(room, seat, action.name, yes=isinstance(action, do.Admit))
        case do.SendAway():
            return door.send_away(room, seat, action.screen)
        case do.Reclaim():
            return seating.reclaim(room, seat)
        case do.Watch():
            return seating.watch(room, seat, watching=action.watching)
        case do.PickPartner():
            if action.name is not None:
                room.party.member(action.name)
            return room.with_member(seat, partner=action.name)
        case do.PickTeam():
            return room.with_member(seat, team=action.team)
        case do.PickAvatar():
            return room.with_member(seat, avatar=action.avatar)
        case do.PickLanguage():
            return _pick_language(room, seat, language_named(action.lang))
        case do.PutInHat():
            return hat.put_in(room, seat, action.text)
        case do.TakeFromHat():
            return hat.take_out(room, seat, action.text)
        case do.HandOver():
            return seating.hand_over(room, _person(room, action.name))
        case do.Release():
            return _release(room, action)
        case do.StandIn():
            return _stand_in(room, action.name)
        case do.Adjust():
            return _adjust(room, action)


def skip(room: Room, ctx: Context) -> Room:
    """Every skip comes through here, whoever asks for it, and is announced."""
    assert room.game is not None
    skipped = Skipped(ctx.company.to_skip(room.waiting_on), ctx.now)
    game = rules_for(room.party.settings).skip(room.game, ctx)
    if game == room.game:
        return room
    return replace(room, game=game, moved_at=ctx.now, stalled=False).with_party(skipped=skipped)


def _pick_language(room: Room, seat: Seat, language: str) -> Room:
    room = room.with_member(seat, language=language)
    if room.game is None or seat not in room.seated:
        return room
    return replace(room, game=rules_for(room.game.settings).reword(room.game, seat, language))


def _person(room: Room, name: Seat) -> Seat:
    room.party.member(name)
    if name in room.party.company.bots:
        raise Refusal("is_a_bot", name=name)
    return name


def _set_house_rules(room: Room, seat: Seat, action: do.SetHouseRules) -> Room:
    if (action.locked, action.ask_first) != (None, None):
        door.check_owner(room, seat, "owner_only.door")
    rules = {
        "family": action.family,
        "bot_level": action.bot_level,
        "leaders_only": action.leaders_only,
        "hat": action.hat,
    }
    if action.family:
        room = hat.made_polite(room)
    room = room.with_party(**{name: to for name, to in rules.items() if to is not None})
    return door.set_locks(room, locked=action.locked, ask_first=action.ask_first)


def _remove(room: Room, host: Seat, name: Seat, ctx: Context) -> Room:
    if name == room.party.owner:
        door.check_owner(room, host, "owner_only.seat")
    if name != host and name not in room.party.company.bots:
        room = door.shut_out(room, name)
    return seating.remove(room, name, ctx)


def _release(room: Room, action: do.Release) -> Room:
    if action.name == room.party.owner:
        raise Refusal("not_now.owners_seat")
    return room.with_member(_person(room, action.name), released=action.released)


def _stand_in(room: Room, name: Seat) -> Room:
    if name not in replaceable(room):
        raise Refusal("not_away")
    return room.with_company(stand_ins=room.party.company.stand_ins | {name})


def _adjust(room: Room, action: do.Adjust) -> Room:
    """K12."""
    game = room.game
    if game is None or action.name not in game.bank.scores:
        raise Refusal("no_such_player.score", name=action.name)
    bank = game.bank.pay(Claim(action.name, action.amount, ADJUSTED))
    return replace(room, game=replace(game, bank=bank))
