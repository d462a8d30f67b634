"""A room as it is stored: one small blob that changes with every action, and named parts.

Any change to the types stored here needs a new `store.FORMAT` and a migration, unless it only
adds a field with a default.
"""

from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, fields

from parlour.engine.dealing import Seen
from parlour.games import rules_for
from parlour.rooms.receipts import Receipts
from parlour.rooms.state import Finished, Party, Room, Shelf
from parlour.rooms.updates import only_surface_differs
from parlour.store import Stored

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.decode


class Snapshot(Struct, frozen=True, gc=False):
    room: Room
    receipts: Receipts
    now: int


def _parts(snapshot: Snapshot) -> dict[str, Any]:
    room = snapshot.room
    game = asdict(room.game) if room.game else {}
    return {
        "party": room.party,
        "shelf": room.shelf,
        "seen": room.seen,
        "last": room.last,
        "receipts": snapshot.receipts.older,
        **{f"game.{name}": part for name, part in game.items() if name != "surface"},
    }


def pack(new: Snapshot, old: Snapshot | None) -> Stored:
    """What must be written so that a store holding `old` holds `new`."""
    room = new.room
    surface = room.game.surface if room.game else None
    live = _encode((new.now, room.moved_at, room.stalled, new.receipts.recent, surface))
    if old and old.receipts.older is new.receipts.older and only_surface_differs(old.room, room):
        return Stored(room.code, live, {})
    was = _parts(old) if old else {}
    changed = {
        name: _encode(part)
        for name, part in _parts(new).items()
        if name not in was or part is not was[name]
    }
    return Stored(room.code, live, changed)


def unpack(stored: Stored) -> Snapshot:
    parts = stored.parts
    now, moved_at, stalled, recent, surface = _decode(
        stored.live, type=tuple[int, int, bool, bytes, Raw]
    )
    party, game = _decode(parts["party"], type=Party), None
    if _decode(surface) is not None:
        state = rules_for(party.settings).state
        blobs = parts | {"game.surface": surface}
        game = state(
            **{f.name: _decode(blobs[f"game.{f.name}"], type=f.type) for f in fields(state)}
        )
    shelf, seen = _decode(parts["shelf"], type=Shelf), _decode(parts["seen"], type=Seen)
    last = _decode(parts.get("last", _encode(None)), type=Finished | None)
    room = Room(stored.code, party, shelf, seen, game, moved_at, stalled, last)
    return Snapshot(room, Receipts(recent, _decode(parts["receipts"], type=bytes)), now)
