"""Who may come into a room (T10). Seats, the audience and TVs all pass the same door."""

from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.rooms.state import Door, Knock, Removal, Room, Screen
from parlour.rooms.wording import look_alike

MOST_SCREENS = 250
MOST_KNOCKS, MOST_KNOCKS_A_CALLER = 60, 40
REMOVALS_KEPT = 60

NO_TOKEN = b""
"""The key of a screen that watches by the room's code alone."""

LOCKED = Refusal("locked")
PASSWORD_NEEDED = Refusal("password_needed")
ASK_FIRST = Refusal("awaiting_host")
TURNED_AWAY = Refusal("turned_away")
REMOVED = Refusal("bad_token.removed", details={"removed": True})
CLOSED = Refusal("no_such_room.closed")
UNKNOWN_TOKEN = Refusal("bad_token.unknown")


class Visitor(Struct, frozen=True):
    """Somebody at the door."""

    caller: str = ""
    """A hash of their address, so that a yes for them lets in nobody from elsewhere."""
    password: bytes | None = None
    """The hash of the password that they have given rightly."""
    sponsor: Seat | None = None
    """The member who is bringing them, as on a shared phone."""


def seat_of(room: Room, key: bytes) -> Seat | None:
    """The seat that a key opens, or None for a screen's. Refuses any other."""
    if key == NO_TOKEN:
        return None
    seat = next((name for name, member in room.party.members.items() if member.key == key), None)
    if seat is None and not any(screen.key == key for screen in room.door.screens):
        removed = any(removal.key == key for removal in room.door.removals)
        raise (REMOVED if removed else UNKNOWN_TOKEN).anew()
    return seat


def opened_by(room: Room, key: bytes) -> bool:
    """Whether this is the key of the TV that opened the room."""
    return any(screen.opener and screen.key == key for screen in room.door.screens)


def is_closed(room: Room) -> bool:
    """Its people have all left, and there is no TV to gather others."""
    return room.party.owner is None and not any(screen.opener for screen in room.door.screens)


def check_locks(room: Room, visitor: Visitor, *, past_the_lock: bool = False) -> None:
    door = room.door
    if room.party.is_solo:
        raise Refusal("locked.solo")
    if door.password not in (None, visitor.password) and visitor.sponsor is None:
        raise PASSWORD_NEEDED.anew()
    with_owner = visitor.sponsor is not None and visitor.sponsor == room.party.owner
    if door.locked and not (with_owner or past_the_lock):
        raise LOCKED.anew()


def check_glance(room: Room, visitor: Visitor) -> None:
    """Whether somebody with no token may watch. They cannot knock, having no name."""
    check_locks(room, visitor)
    if room.door.ask_first:
        raise ASK_FIRST.anew()


def turned_out(room: Room, seat: Seat | None, key: bytes) -> Refusal | None:
    """Why a device that is connected may no longer be."""
    member = room.party.members.get(seat or "")
    try:
        if key == NO_TOKEN:
            check_glance(room, Visitor())
        elif member is None or member.key != key:
            seat_of(room, key)
    except Refusal as refusal:
        return refusal
    return CLOSED if is_closed(room) else None


def _must_ask(room: Room, visitor: Visitor) -> bool:
    with_host = visitor.sponsor is not None and visitor.sponsor == room.party.host
    return room.door.ask_first and not with_host


def _knock_of(door: Door, visitor: Visitor, name: str | None) -> Knock | None:
    theirs = (knock for knock in door.knocks if knock.caller == visitor.caller)
    return next((k for k in theirs if (k.screen if name is None else k.name == name)), None)


def knock(room: Room, visitor: Visitor, name: str | None) -> Room:
    """Ask for the host's yes, if it is needed and has not been asked for. A TV has no `name`."""
    door = room.door
    if not _must_ask(room, visitor) or _knock_of(door, visitor, name):
        return room
    waiting = [other for other in door.knocks if other.answer is None]
    theirs = [other for other in waiting if other.caller == visitor.caller]
    if len(waiting) >= MOST_KNOCKS or len(theirs) >= MOST_KNOCKS_A_CALLER:
        raise Refusal("too_fast.knocks")
    wanted = [name] if name else (f"TV {number}" for number in count(1))
    free = next((n for n in wanted if not any(look_alike(n, k.name) for k in waiting)), None)
    if free is None:
        raise Refusal("name_taken.waiting", name=name)
    answered = [other for other in door.knocks if other.answer is not None][-MOST_KNOCKS:]
    return room.with_door(knocks=(*answered, *waiting, Knock(free, visitor.caller, name is None)))


def let_in(room: Room, visitor: Visitor, name: str | None) -> Room:
    """Use up the host's yes, or refuse a visitor who needs one and has none."""
    if not _must_ask(room, visitor):
        return room
    asked = _knock_of(room.door, visitor, name)
    if asked is None or asked.answer is None:
        raise Refusal(ASK_FIRST.key, details={"name": asked and asked.name})
    if not asked.answer:
        raise TURNED_AWAY.anew()
    return room.with_door(knocks=tuple(other for other in room.door.knocks if other is not asked))


def answer(room: Room, host: Seat, name: str, *, yes: bool) -> Room:
    knocks = room.door.knocks
    named = [knock for knock in knocks if look_alike(knock.name, name)]
    if not named:
        raise Refusal("no_such_player.knocking", name=name)
    if yes and any(look_alike(removal.name, name) for removal in room.door.removals):
        check_owner(room, host, "owner_only.readmit")
    # With nobody of that name waiting, the host is changing their mind.
    asked = next((knock for knock in named if knock.answer is None), named[-1])
    return room.with_door(knocks=tuple(replace(k, answer=yes) if k is asked else k for k in knocks))


def check_owner(room: Room, seat: Seat, refusal_key: str) -> None:
    if seat != room.party.owner:
        raise Refusal(refusal_key, owner=room.party.owner)


def add_screen(room: Room, key: bytes, visitor: Visitor, *, opener: bool = False) -> Room:
    door = room.door
    if len(door.screens) >= MOST_SCREENS:
        raise Refusal("room_full.screens", most=MOST_SCREENS)
    number = door.arrivals + 1
    screen = Screen(key, number, opener, visitor.password is not None, visitor.sponsor)
    return room.with_door(screens=(*door.screens, screen), arrivals=number)


def set_password(room: Room, hashed: bytes | None) -> Room:
    """A screen that came in by the old password is asked for the new one."""
    screens = tuple(screen for screen in room.door.screens if not (hashed and screen.by_password))
    return room.with_door(password=hashed, screens=screens)


def set_locks(room: Room, *, locked: bool | None, ask_first: bool | None) -> Room:
    if locked is not None:
        room = room.with_door(locked=locked)
    if ask_first is not None:
        room = room.with_door(ask_first=ask_first, knocks=room.door.knocks if ask_first else ())
    return room


def _shut_out(room: Room, removals: list[Removal], screens: list[Screen]) -> Room:
    """Whoever is removed could come back under any name, so from now on everybody new must ask."""
    door = room.door
    removals = [*door.removals, *(Removal("", screen.key) for screen in screens), *removals]
    return room.with_door(
        ask_first=True,
        removals=tuple(removals[-REMOVALS_KEPT:]),
        screens=tuple(screen for screen in door.screens if screen not in screens),
    )


def shut_out(room: Room, name: Seat) -> Room:
    """The screens that they brought go with them."""
    theirs = [screen for screen in room.door.screens if screen.sponsor == name]
    return _shut_out(room, [Removal(name, room.party.member(name).key)], theirs)


def send_away(room: Room, host: Seat, number: int | None) -> Room:
    """One screen, or with no `number` all but the one that opened the room."""
    screens = room.door.screens
    sent = [s for s in screens if (not s.opener if number is None else s.number == number)]
    if number and not sent:
        raise Refusal("no_such_screen")
    if any(screen.opener for screen in sent):
        check_owner(room, host, "owner_only.first_tv")
    return _shut_out(room, [], sent)
