"""Sending a room's updates to the devices that watch it, and answers to those who asked."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol

from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.rooms import door
from parlour.rooms.presence import Presence, Somebody
from parlour.rooms.state import Room
from parlour.rooms.updates import Ack, Update, Updater, encode


class Device(Protocol):
    """A connection that watches a room. `send` never waits."""

    seat: Seat | None
    key: bytes
    who: Somebody
    send: Callable[[bytes], None]

    def drop(self, reason: Refusal) -> None: ...


Asker = Device | asyncio.Future[Ack] | None
"""Who is owed the answer to an action."""

Owed = list[tuple[Asker, Ack]]


def refused(action_id: str | int | None, refusal: Refusal) -> Ack:
    return Ack(action_id, None, refusal.code, refusal.message, refusal.key, refusal.params)


def _tell(
    devices: list[Device], common: Update, special: dict[Seat | None, Update], owed: Owed
) -> int:
    """At most one message a device, since writing to sockets is most of what an action costs.

    Returns the size of the longest.
    """
    acks: dict[Device, list[Ack]] = {}
    for asker, ack in owed:
        if isinstance(asker, asyncio.Future):
            if not asker.done():
                asker.set_result(ack)
        elif asker is not None:
            acks.setdefault(asker, []).append(ack)
    message = encode(common) if common.set or common.add else b""
    longest = len(message)
    for device in devices:
        if device in acks or (special and device.seat in special):
            own = special.get(device.seat, common)
            sent = encode(Update(own.now, own.view, own.set, own.add, acks.get(device)))
            longest = max(longest, len(sent))
            device.send(sent)
        elif message:
            device.send(message)
    return longest


class Devices:
    """Those that watch one room. They are only ever shown a room that has been stored."""

    __slots__ = ("_presence", "_updater", "attached")

    def __init__(self, room: Room, presence: Presence) -> None:
        self.attached: list[Device] = []
        self._presence, self._updater = presence, Updater(room)

    def view(self, seat: Seat | None) -> dict[str, Any]:
        return self._updater.whole(seat)

    def count(self, seat: Seat | None) -> int:
        """Of one seat, or of all the screens."""
        return sum(device.seat == seat for device in self.attached)

    def attach(self, device: Device, now: int) -> int:
        """Returns the size of the view that the device is sent."""
        self.attached.append(device)
        self._presence.count(device.who, +1)
        self._updater.admit(device.seat)
        device.send(view := encode(Update(now, view=self.view(device.seat))))
        return len(view)

    def detach(self, device: Device) -> None:
        if device not in self.attached:
            return
        self.attached = [other for other in self.attached if other is not device]
        self._presence.count(device.who, -1)
        if not self.count(device.seat):
            self._updater.dismiss(device.seat)

    def show(self, room: Room, now: int, owed: Owed) -> int:
        """Then drop those who no longer belong. Returns the size of the longest message."""
        before = self._updater.room
        longest = _tell(self.attached, *self._updater.advance(room, now), owed)
        if room.party is not before.party or room.door is not before.door:
            for device in self.attached:
                if refusal := door.turned_out(room, device.seat, device.key):
                    self._drop(device, refusal)
        return longest

    def answer(self, now: int, owed: Owed) -> None:
        _tell(self.attached, Update(now), {}, owed)

    def drop_all(self, reason: Refusal) -> None:
        for device in self.attached:
            self._drop(device, reason)

    def _drop(self, device: Device, reason: Refusal) -> None:
        self.detach(device)
        device.drop(reason)
