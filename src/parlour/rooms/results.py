"""T11: the last game's results, which stay open until the next one ends."""

from typing import Any

import msgspec
from msgspec.structs import replace

from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.views import PrivateView
from parlour.games import game_for
from parlour.rooms import translation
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
    shelf = replace(room.shelf, tile_labels=last.tile_labels, decks=last.decks)
    return Room(room.code, last.party, shelf, game=game)


def results(room: Room, decks: Decks, language: str) -> dict[str, Any]:
    """What a TV was shown of the last game to end. A game in play has no part in it (T1)."""
    ended = as_it_ended(room)
    shown = {name: part for name, part in Views(ended).whole(None).items() if name not in NO_PART}
    # Which cards were people's own cannot be told once their deck has gone, so those stay as dealt.
    known = {
        kind: deck if kind in ended.shelf.decks else None
        for kind, deck in translation.in_play(ended, decks).items()
        if ended.shelf.decks.get(kind) in (None, room.shelf.decks.get(kind))
    }
    shown = translation.shown(shown, ended, translation.glossary(known, language))
    return shown | {"game": ended.party.game_name}
