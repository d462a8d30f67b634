"""Arriving, leaving, and being present (T2, T8)."""

from itertools import chain, count
from random import Random

from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Seat
from parlour.games import rules_for
from parlour.rooms import night
from parlour.rooms.actions import AVATARS
from parlour.rooms.state import Member, Room
from parlour.rooms.wording import clean_name, name_key

MOST_SEATS, MOST_WATCHING, MOST_SCREENS = 40, 200, 64
BOT_NAMES = ("Pip", "Mabel", "Otto", "Juniper", "Basil", "Clover", "Hugo", "Wren", "Olive", "Ziggy")


def _namesake(room: Room, name: str) -> Seat | None:
    key = name_key(name)
    return next((other for other in room.party.members if name_key(other) == key), None)


def _seats_are_full(room: Room) -> bool:
    return len(room.party.entrants()) >= MOST_SEATS


def _add(room: Room, name: Seat, key: bytes, rng: Random) -> Room:
    members = room.party.members
    if len(members) >= MOST_SEATS + MOST_WATCHING:
        message = f"This room is full: it holds {MOST_SEATS} players and {MOST_WATCHING} watching."
        raise Refusal("room_full", message)
    unused = sorted(set(range(AVATARS)) - {member.avatar for member in members.values()})
    member = Member(rng.choice(unused or range(AVATARS)), key, watching=_seats_are_full(room))
    return room.with_party(members=members | {name: member})


def join(room: Room, name: str, key: bytes, rng: Random, *, invited: bool = False) -> Room:
    """Seat a newcomer. During a game they watch, and they play in the next."""
    party = room.party
    name = clean_name(name, family=party.family)
    taken = _namesake(room, name)
    if taken is not None and party.members[taken].released:
        return _hand_seat_to(room, taken, key)
    if party.locked and not invited:
        raise Refusal("locked", "The host has locked this room.")
    if taken is not None:
        raise Refusal("name_taken", f"Somebody here is already called {taken}. Pick another name.")
    return _add(room, name, key, rng).with_party(chosen_host=party.chosen_host or name)


def _hand_seat_to(room: Room, name: Seat, key: bytes) -> Room:
    return room.with_member(name, key=key, link=b"", released=False)


def follow_link(room: Room, link: bytes, key: bytes) -> Room:
    name = next((n for n, member in room.party.members.items() if member.link == link), None)
    if name is None:
        raise Refusal("bad_token", "That link has been used already, or is for another room.")
    return _hand_seat_to(room, name, key)


def add_screen(room: Room, key: bytes) -> Room:
    return room.with_party(screens=(*room.party.screens, key)[-MOST_SCREENS:])


def add_bot(room: Room, rng: Random) -> Room:
    if _seats_are_full(room):
        raise Refusal("room_full", f"All {MOST_SEATS} seats are taken.")
    numbered = (f"{name} {number}" for number in count(2) for name in BOT_NAMES)
    shuffled = rng.sample(BOT_NAMES, len(BOT_NAMES))
    name = next(n for n in chain(shuffled, numbered) if _namesake(room, n) is None)
    return _add(room, name, b"", rng).with_company(bots=room.party.company.bots | {name})


def watch(room: Room, name: Seat, *, watching: bool) -> Room:
    if not watching and room.party.member(name).watching and _seats_are_full(room):
        raise Refusal("room_full", f"All {MOST_SEATS} seats are taken.")
    return room.with_member(name, watching=watching)


def remove(room: Room, name: Seat, ctx: Context) -> Room:
    party, company, gone = room.party, room.party.company, {name}
    party.member(name)
    room = night.remember_leaver(room, name)
    members = {
        other: replace(member, partner=None) if member.partner == name else member
        for other, member in party.members.items()
        if other != name
    }
    room = room.with_party(
        members=members,
        chosen_host=None if party.chosen_host == name else party.chosen_host,
    ).with_company(
        bots=company.bots - gone, stand_ins=company.stand_ins - gone, away=company.away - gone
    )
    if room.party.chosen_host is None:
        people = (other for other in members if other not in company.bots)
        room = room.with_party(chosen_host=room.party.host or next(people, None))
    if room.party.chosen_host is None:
        # With nobody left to open it again, the room must let the next person in.
        room = room.with_party(locked=False, paused=False)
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


def reclaim(room: Room, name: Seat) -> Room:
    """T2: they take the seat back on return."""
    company = room.party.company
    return room.with_company(away=company.away - {name}, stand_ins=company.stand_ins - {name})
