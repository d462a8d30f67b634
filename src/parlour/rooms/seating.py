"""Arriving, leaving, and being present (T2, T8)."""

from itertools import chain, count
from random import Random

from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Seat
from parlour.games import rules_for
from parlour.languages import ENGLISH
from parlour.rooms import audience, door, hat, night
from parlour.rooms.actions import AVATARS
from parlour.rooms.state import Door, Member, Party, Room
from parlour.rooms.wording import clean_name, look_alike

MOST_SEATS, MOST_WATCHING = 40, 2000
BOT_NAMES = ("Pip", "Mabel", "Otto", "Juniper", "Basil", "Clover", "Hugo", "Wren", "Olive", "Ziggy")


def _namesake(room: Room, name: str) -> Seat | None:
    return next((other for other in room.party.members if look_alike(other, name)), None)


def _seats_are_full(room: Room) -> bool:
    return len(room.party.entrants()) >= MOST_SEATS


def _add(room: Room, name: Seat, key: bytes, rng: Random, *, watching: bool = False) -> Room:
    members = room.party.members
    if len(members) >= MOST_SEATS + MOST_WATCHING:
        raise Refusal("room_full.people", most=MOST_SEATS, watching=MOST_WATCHING)
    unused = sorted(set(range(AVATARS)) - {member.avatar for member in members.values()})
    avatar, number = rng.choice(unused or range(AVATARS)), room.door.arrivals + 1
    member = Member(avatar, key, watching=watching or _seats_are_full(room), number=number)
    return room.with_party(members=members | {name: member}).with_door(arrivals=number)


def _free_name(room: Room, name: str, language: str) -> Seat:
    """The name that a newcomer would have: their own, or a released seat's."""
    name = clean_name(name, family=room.party.family, language=language)
    taken = _namesake(room, name)
    if taken is not None and not room.party.members[taken].released:
        raise Refusal("name_taken.here", name=taken)
    return taken or name


def check_arrival(room: Room, name: str, visitor: door.Visitor, language: str = ENGLISH) -> Seat:
    """Refuse whoever the locks keep out, before saying anything of who is inside."""
    taken = room.party.members.get(_namesake(room, name) or "")
    door.check_locks(room, visitor, past_the_lock=taken is not None and taken.released)
    return _free_name(room, name, language)


def join(
    room: Room,
    name: str,
    key: bytes,
    rng: Random,
    *,
    met_owner: bool = True,
    watching: bool = False,
    language: str = ENGLISH,
) -> Room:
    """Take in a newcomer who has passed the door. During a game they begin in the audience."""
    party, name = room.party, _free_name(room, name, language)
    if name in party.members:
        return _hand_seat_to(hat.without(room, name), name, key).with_member(
            name, language=language
        )
    room = _add(room, name, key, rng, watching=watching).with_member(name, language=language)
    if party.owner is None:
        return room.with_party(owner=name)
    if not met_owner or party.owner in party.company.away:
        return room.with_member(name, stranger=True)
    return room


def strangers_here(party: Party) -> list[Seat]:
    away = party.company.away
    return [name for name, member in party.members.items() if member.stranger and name not in away]


def meet_owner(room: Room) -> Room:
    for name in strangers_here(room.party):
        room = room.with_member(name, stranger=False)
    return room


def hand_over(room: Room, name: Seat) -> Room:
    """A release that the last owner made must not give the room to whoever types the name."""
    return room.with_party(owner=name).with_member(name, stranger=False, released=False)


def _hand_seat_to(room: Room, name: Seat, key: bytes) -> Room:
    return room.with_member(name, key=key, link=b"", released=False)


def follow_link(room: Room, link: bytes, key: bytes) -> Room:
    name = next((n for n, member in room.party.members.items() if member.link == link), None)
    if name is None:
        raise Refusal("bad_token.link")
    return _hand_seat_to(room, name, key)


def add_bot(room: Room, rng: Random) -> Room:
    if _seats_are_full(room):
        raise Refusal("room_full.seats", most=MOST_SEATS)
    numbered = (f"{name} {number}" for number in count(2) for name in BOT_NAMES)
    shuffled = rng.sample(BOT_NAMES, len(BOT_NAMES))
    name = next(n for n in chain(shuffled, numbered) if _namesake(room, n) is None)
    return _add(room, name, b"", rng).with_company(bots=room.party.company.bots | {name})


def watch(room: Room, name: Seat, *, watching: bool) -> Room:
    if not watching and room.party.member(name).watching and _seats_are_full(room):
        raise Refusal("room_full.seats", most=MOST_SEATS)
    return room.with_member(name, watching=watching)


def _emptied(room: Room) -> Room:
    """T9: nothing of a party is left for a stranger. A TV's room waits, as locked as it was."""
    old = room.party
    party = Party(
        old.settings, family=old.family, bot_level=old.bot_level, auto_variant=old.auto_variant
    )
    emptied = Room(room.code, party, room.shelf, door=replace(room.door, knocks=()))
    return replace(emptied, door=Door(room.door.secret)) if door.is_closed(emptied) else emptied


def remove(room: Room, name: Seat, ctx: Context) -> Room:
    party, company, gone = room.party, room.party.company, {name}
    party.member(name)
    room = audience.without(night.remember_leaver(hat.without(room, name), name), name)
    members = {
        other: replace(member, partner=None) if member.partner == name else member
        for other, member in party.members.items()
        if other != name
    }
    room = room.with_party(members=members).with_company(
        bots=company.bots - gone, stand_ins=company.stand_ins - gone, away=company.away - gone
    )
    if party.owner == name:
        regulars = (n for n, m in members.items() if not m.stranger and n not in company.bots)
        if (heir := next(chain(room.party.regulars_here(), regulars), None)) is None:
            return _emptied(room)
        room = hand_over(room, heir)
    game = room.game
    if game is None or room.status == "over" or name not in game.seats:
        return room
    game = rules_for(game.settings).leave(game, name, replace(ctx, company=room.party.company))
    room = replace(room, game=game, moved_at=ctx.now, stalled=False)
    return room.with_party(paused=False, ended_early=True) if room.status == "over" else room


def mark_away(room: Room, name: Seat, now: int) -> Room:
    room = room.with_company(away=room.party.company.away | {name})
    # The table gets a little while to choose a stand-in before the seat is skipped.
    return replace(room, moved_at=now) if name in room.waiting_on else room


def has_lapsed(party: Party, name: Seat) -> bool:
    """Whether a member has something to take back."""
    member = party.members.get(name)
    return member is not None and (member.released or name in party.company.away)


def reclaim(room: Room, name: Seat) -> Room:
    """T2: they take the seat back on return, from a bot or from whoever it was released for."""
    company = room.party.company
    room = room.with_member(name, released=False)
    return room.with_company(away=company.away - {name}, stand_ins=company.stand_ins - {name})
