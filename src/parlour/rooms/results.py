"""T11: the last game's results, which stay open until the next one ends."""

from typing import Any

import msgspec
from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.views import PrivateView
from parlour.games import game_for
from parlour.rooms.state import Room
from parlour.rooms.views import Views

# The rest of a view is about the room as it is now, or about one seat.
NO_PART = ("room", "night", "waiting", "skipped", "audience", *PrivateView.__struct_fields__)


def as_it_ended(room: Room) -> Room:
    if room.status == "over":
        return room
    last = room.last
    if last is None:
        raise Refusal("no_results")
    game = msgspec.msgpack.decode(last.game, type=game_for(last.party.settings).state)
    shelf = replace(room.shelf, tile_labels=last.tile_labels)
    return Room(room.code, last.party, shelf, game=game)


def results(room: Room) -> dict[str, Any]:
    """What a TV was shown of the last game to end. A game in play has no part in it (T1)."""
    ended = as_it_ended(room)
    shown = {name: part for name, part in Views(ended).whole(None).items() if name not in NO_PART}
    return shown | {"game": ended.party.game_name}
