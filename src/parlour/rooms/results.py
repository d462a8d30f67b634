"""T11: the last game's results, which stay open until the next one ends."""

from typing import Any

import msgspec
from msgspec.structs import replace

from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.translating import Say
from parlour.engine.views import PrivateView
from parlour.games import game_for
from parlour.rooms import translation
from parlour.rooms.shelf import decks_of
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


def _glossary(ended: Room, room: Room, decks: Decks, language: str) -> Say:
    """Once an own deck has gone its cards cannot be told from the rest, so all stay as dealt."""
    brought = ended.shelf.decks
    then = decks_of({kind: getattr(decks, kind) for kind in brought})
    gone = {kind for kind in brought if brought[kind] != room.shelf.decks.get(kind)}
    played = translation.in_play(replace(ended, hat=room.hat), then)
    return translation.glossary({k: d for k, d in played.items() if k not in gone}, language)


def results(room: Room, decks: Decks, language: str) -> dict[str, Any]:
    """What a TV was shown of the last game to end. A game in play has no part in it (T1)."""
    ended = as_it_ended(room)
    shown = {name: part for name, part in Views(ended).whole(None).items() if name not in NO_PART}
    shown = translation.shown(shown, ended, _glossary(ended, room, decks, language))
    return shown | {"game": ended.party.game_name}
