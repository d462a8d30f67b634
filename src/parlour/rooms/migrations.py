"""Bringing a room that an earlier release stored up to the present format.

A room is migrated when it is first opened, and its next write replaces it whole. So a server that
is killed meanwhile leaves the old room as it was. Migrations work on plain MessagePack values,
because the stored types go on changing.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from secrets import token_bytes
from typing import Any

from msgspec.msgpack import decode, encode
from msgspec.structs import replace

from parlour.store import DECK_PART, FORMAT, Stored


@dataclass
class OldRoom:
    live: list[Any]
    parts: dict[str, Any]
    decks: dict[str, bytes] = field(default_factory=dict)
    """What the store must hold before the room can be opened, by id."""


def _from_1(room: OldRoom) -> None:
    parts = room.parts
    # Decks moved from each room into the library.
    for deck in parts["shelf"]["decks"].values():
        body = encode(deck["cards"])
        deck |= {"id": sha256(body).hexdigest(), "cards": len(deck["cards"]), "payer": ""}
        room.decks[deck["id"]], parts[DECK_PART + deck["id"]] = body, None
    # The door became a part of its own. An empty room's first screen is taken to have opened it.
    party = parts["party"]
    party["owner"] = party.pop("chosen_host")
    screens = [
        {"key": key, "number": number, "opener": number == 1 and party["owner"] is None}
        for number, key in enumerate(party.pop("screens"), 1)
    ]
    parts["door"] = {name: party.pop(name) for name in ("locked", "password")}
    parts["door"] |= {"secret": token_bytes(16), "screens": screens, "arrivals": len(screens)}
    # A game's history went into pages.
    if "game.bank" in parts:
        parts["game.ledger.0"], parts["game.ledger"] = parts["game.bank"].pop("ledger"), 1
        parts["game.recap.0"], parts["game.recap"] = parts["game.recap"], 1


MIGRATIONS: dict[int, Callable[[OldRoom], None]] = {1: _from_1}
"""From each format to the next."""


def format_of(stored: Stored) -> int:
    return decode(stored.parts["format"], type=int) if "format" in stored.parts else 1


def migrate(stored: Stored) -> tuple[Stored, dict[str, bytes]]:
    """The room in the present format, and the decks that it needs. Slow if they are large."""
    room = OldRoom(decode(stored.live), {name: decode(part) for name, part in stored.parts.items()})
    for number in range(format_of(stored), FORMAT):
        MIGRATIONS[number](room)
    parts = {name: encode(part) for name, part in (room.parts | {"format": FORMAT}).items()}
    return replace(stored, live=encode(room.live), parts=parts), room.decks
