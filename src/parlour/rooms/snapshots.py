"""A room as it is stored: one small blob that changes with every action, and named parts.

A stored type may gain a field with a default. Any other change to one needs a new `store.FORMAT`
and a step in `migrations.py`.
"""

from math import ceil
from typing import Any, get_origin

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, fields, replace

from parlour.engine.bank import Line
from parlour.engine.game import Seat, State
from parlour.games import game_for
from parlour.rooms.receipts import Receipts
from parlour.rooms.state import Member, Party, Room
from parlour.rooms.updates import only_surface_differs
from parlour.store import DECK_PART, FORMAT, Stored

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.decode

# What grows long is stored in pages of so many entries, so that a change rewrites only one.
PAGES = {"game.ledger": 48, "game.recap": 1, "members": 48, "fans": 48}
# The fields of a room that are not parts of their own.
NOT_PARTS = ("code", "game", "moved_at", "stalled")


class Snapshot(Struct, frozen=True, gc=False):
    room: Room
    receipts: Receipts
    now: int
    used: float = 0
    """As in `Stored`."""


def _parts(snapshot: Snapshot) -> dict[str, Any]:
    room = snapshot.room
    parts = {name: part for name, part in asdict(room).items() if name not in NOT_PARTS}
    parts |= {"format": FORMAT, "receipts": snapshot.receipts.older, "members": room.party.members}
    parts |= {DECK_PART + deck.id: None for deck in room.shelf.decks.values()}
    if room.game:
        parts |= {f"game.{name}": part for name, part in asdict(room.game).items()}
        parts["game.ledger"] = room.game.bank.ledger
        del parts["game.surface"]
    return parts


def lacks_parts(stored: Stored, snapshot: Snapshot) -> bool:
    """Whether it was stored before some part existed, so that writing only changes will not do."""
    return not _parts(snapshot).keys() <= stored.parts.keys()


def _page_count(parts: dict[str, Any], name: str) -> int:
    return ceil(len(parts.get(name, ())) / PAGES[name])


def _pages(name: str, new: Any, old: Any) -> dict[str, Any]:
    """The number of pages of a tuple or a dict, and those that differ."""
    kind, size = type(new), PAGES[name]
    if kind is dict:
        new, old = tuple(new.items()), tuple(dict(old).items())
    starts = range(0, len(new), size)
    # Nearly always the old entries stand as they were, and only the end needs looking at.
    first = len(old) // size if new[: len(old)] == old else 0
    return {name: len(starts)} | {
        f"{name}.{start // size}": kind(new[start : start + size])
        for start in starts[first:]
        if new[start : start + size] != old[start : start + size]
    }


def pack(new: Snapshot, old: Snapshot | None) -> Stored:
    """What must be written so that a store holding `old` holds `new`."""
    room = new.room
    surface = room.game.surface if room.game else None
    live = _encode((new.now, room.moved_at, room.stalled, new.receipts.recent, surface))
    if old and old.receipts.older is new.receipts.older and only_surface_differs(old.room, room):
        return Stored(room.code, live, {}, used=new.used)
    was, now = _parts(old) if old else {}, _parts(new)
    # Only writing the room whole gets rid of the parts and pages that it no longer has.
    if was.keys() - now.keys() or any(_page_count(was, n) > _page_count(now, n) for n in PAGES):
        was = {}
    changed = {name: part for name, part in now.items() if name not in was or part is not was[name]}
    if "game.bank" in changed:
        changed["game.bank"] = replace(changed["game.bank"], ledger=())
    if "party" in changed:
        changed["party"] = replace(room.party, members={})
    for name in PAGES.keys() & changed.keys():
        changed |= _pages(name, now[name], was.get(name, ()))
    parts = {name: _encode(part) for name, part in changed.items()}
    return Stored(room.code, live, parts, used=new.used, whole=not was)


def _read(parts: dict[str, bytes], name: str, kind: Any) -> Any:
    if name not in PAGES:
        return _decode(parts[name], type=kind)
    pages = range(_decode(parts[name], type=int))
    read = [_decode(parts[f"{name}.{page}"], type=kind) for page in pages]
    if get_origin(kind) is dict:
        return {key: entry for page in read for key, entry in page.items()}
    return tuple(entry for page in read for entry in page)


def _read_fields(struct: type[Struct], parts: dict[str, bytes], prefix: str = "") -> dict[str, Any]:
    """A field that was added after the room was stored has no part, and takes its default."""
    stored = (field for field in fields(struct) if prefix + field.name in parts)
    return {field.name: _read(parts, prefix + field.name, field.type) for field in stored}


def _read_game(party: Party, parts: dict[str, bytes]) -> State:
    state = game_for(party.settings).state
    game = state(**_read_fields(state, parts, "game."))
    ledger = _read(parts, "game.ledger", tuple[Line, ...])
    return replace(game, bank=replace(game.bank, ledger=ledger))


def unpack(stored: Stored) -> Snapshot:
    parts = stored.parts
    now, moved_at, stalled, recent, surface = _decode(
        stored.live, type=tuple[int, int, bool, bytes, Raw]
    )
    room = Room(stored.code, moved_at=moved_at, stalled=stalled, **_read_fields(Room, parts))
    if "members" in parts:
        room = room.with_party(members=_read(parts, "members", dict[Seat, Member]))
    if _decode(surface) is not None:
        room = replace(room, game=_read_game(room.party, parts | {"game.surface": surface}))
    receipts = Receipts(recent, _decode(parts["receipts"], type=bytes))
    return Snapshot(room, receipts, now, stored.used)
