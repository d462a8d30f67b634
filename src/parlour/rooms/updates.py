"""Telling each device only what has changed in its view."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Notice, Seat
from parlour.engine.views import PrivateView
from parlour.rooms.state import Room
from parlour.rooms.views import Views

encode = msgspec.json.Encoder().encode


class Ack(Struct, frozen=True, gc=False, omit_defaults=True):
    """The answer to one action: stored, or refused with an `error`."""

    id: str | int | None
    verdict: Notice | None = None
    error: str | None = None
    message: str | None = None
    key: str | None = None
    params: dict[str, Any] | None = None

    def check(self) -> None:
        if self.key:
            raise Refusal(self.key, **self.params or {})


class Update(Struct, gc=False, omit_defaults=True):
    """A message to a device: a whole `view`, or sections to `set` and items to `add` to lists."""

    now: int
    view: dict[str, Any] | None = None
    set: dict[str, Any] | None = None
    add: dict[str, Any] | None = None
    acks: list[Ack] | None = None


def _note_changes(old: Struct, new: Struct, update: Update) -> None:
    for name, was, now in zip(new.__struct_fields__, astuple(old), astuple(new), strict=True):
        if was is now or was == now:
            continue
        if type(now) is tuple and was and now[: len(was)] == was:
            update.add = {**(update.add or {}), name: now[len(was) :]}
        else:
            update.set = {**(update.set or {}), name: now}


def only_surface_differs(old: Room, new: Room) -> bool:
    return old.fans is new.fans and _only_surface_and_fans_differ(old, new)


def _only_surface_and_fans_differ(old: Room, new: Room) -> bool:
    was, now = old.game, new.game
    return (
        was is not None
        and now is not None
        and old.party is new.party
        and old.door is new.door
        and old.best_fans is new.best_fans
        and old.stalled == new.stalled
        and replace(now, surface=was.surface) == was
    )


class Updater:
    """Remembers what a room's devices were last told, to work out what they must be told next."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._views = Views(room)
        self._told: dict[Seat | None, PrivateView] = {}

    def whole(self, seat: Seat | None) -> dict[str, Any]:
        self._views.room = self.room
        return self._views.whole(seat)

    def admit(self, seat: Seat | None) -> None:
        self._told |= self._views.private([seat])

    def dismiss(self, seat: Seat | None) -> None:
        del self._told[seat]

    def advance(self, room: Room, now: int) -> tuple[Update, dict[Seat | None, Update]]:
        """The update for everyone, and for the admitted seats that need another."""
        old, self.room = self.room, room
        common = Update(now)
        if old.game is not None and room.game is not None and type(old.game) is type(room.game):
            _note_changes(old.game.surface, room.game.surface, common)
            if only_surface_differs(old, room):
                return common, {}
            if _only_surface_and_fans_differ(old, room):
                self._views.room = room
                fans = [name for name, fan in room.fans.items() if fan is not old.fans.get(name)]
                return common, self._tell(self._views.private(self._told.keys() & fans), common)
        before, views = self._views, Views(room, self._views)
        self._views, private = views, views.private(self._told)
        if type(old.game) is not type(room.game):
            self._told = private
            return common, {
                seat: Update(now, view=views.whole(seat, own)) for seat, own in private.items()
            }
        _note_changes(before.public, views.public, common)
        return common, self._tell(private, common)

    def _tell(
        self, private: dict[Seat | None, PrivateView], common: Update
    ) -> dict[Seat | None, Update]:
        special = {}
        for seat, own in private.items():
            if own != self._told[seat]:
                special[seat] = update = replace(common)
                _note_changes(self._told[seat], own, update)
        self._told |= private
        return special
