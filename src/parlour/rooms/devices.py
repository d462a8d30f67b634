"""Sending a room's updates to the devices that watch it, and answers to those who asked."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol

from parlour.engine.dealing import Decks
from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.languages import ENGLISH
from parlour.rooms import door, translation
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
Acks = dict[Device, list[Ack]]


def refused(action_id: str | int | None, refusal: Refusal) -> Ack:
    return Ack(action_id, None, refusal.code, refusal.message, refusal.key, refusal.params)


def _acks(owed: Owed) -> Acks:
    """Answer those who asked over HTTP, and sort the other answers by device."""
    acks: Acks = {}
    for asker, ack in owed:
        if isinstance(asker, asyncio.Future):
            if not asker.done():
                asker.set_result(ack)
        elif asker is not None:
            acks.setdefault(asker, []).append(ack)
    return acks


def _tell(
    devices: list[Device], common: Update, special: dict[Seat | None, Update], acks: Acks
) -> int:
    """At most one message a device, since writing to sockets is most of what an action costs.

    Returns the size of the longest.
    """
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

    __slots__ = ("_by_language", "_decks", "_presence", "_updater", "attached")

    def __init__(self, room: Room, decks: Decks, presence: Presence) -> None:
        self.attached: list[Device] = []
        self._presence, self._updater = presence, Updater(room)
        self._decks, self._by_language = decks, dict[str, list[Device]]()
        translation.get_ready(room, decks)

    def view(self, seat: Seat | None) -> dict[str, Any]:
        return self._updater.whole(seat)

    def count(self, seat: Seat | None) -> int:
        """Of one seat, or of all the screens."""
        return sum(device.seat == seat for device in self.attached)

    def attach(self, device: Device, now: int, language: str = ENGLISH) -> int:
        """Returns the size of the view that is sent. Only a screen says what its language is."""
        room = self._updater.room
        if device.seat is not None:
            language = room.party.members[device.seat].language
        self.attached.append(device)
        self._by_language.setdefault(language, []).append(device)
        self._presence.count(device.who, +1)
        self._updater.admit(device.seat)
        view = translation.view_in(language, self.view(device.seat), room, self._decks)
        device.send(message := encode(Update(now, view=view)))
        return len(message)

    def detach(self, device: Device) -> None:
        if device not in self.attached:
            return
        self.attached = [other for other in self.attached if other is not device]
        for language, devices in self._by_language.items():
            self._by_language[language] = [other for other in devices if other is not device]
        self._presence.count(device.who, -1)
        if not self.count(device.seat):
            self._updater.dismiss(device.seat)

    def show(self, room: Room, decks: Decks, now: int, owed: Owed) -> int:
        """Then drop those who no longer belong. Returns the size of the longest message."""
        before = self._updater.room
        common, special = self._updater.advance(room, now)
        if room.party is not before.party or decks is not self._decks:
            self._decks = decks
            translation.get_ready(room, decks)
            special |= {seat: Update(now, view=self.view(seat)) for seat in self._regroup(room)}
        acks, longest = _acks(owed), 0
        for language, devices in self._by_language.items():
            updates = common, special
            if language != ENGLISH and devices:
                seats = special.keys() & {device.seat for device in devices} if special else ()
                word = translation.for_updates(language, room, decks)
                updates = word(common), {seat: word(special[seat]) for seat in seats}
            longest = max(longest, _tell(devices, *updates, acks))
        if room.party is not before.party or room.door is not before.door:
            for device in self.attached:
                if refusal := door.turned_out(room, device.seat, device.key):
                    self._drop(device, refusal)
        return longest

    def _regroup(self, room: Room) -> set[Seat]:
        """Move the devices of the seats that have changed language, and say which those are."""
        groups: dict[str, list[Device]] = {}
        moved = set()
        for was, devices in self._by_language.items():
            for device in devices:
                member = room.party.members.get(device.seat or "")
                groups.setdefault(member.language if member else was, []).append(device)
                if device.seat and member and member.language != was:
                    moved.add(device.seat)
        self._by_language = groups
        return moved

    def answer(self, now: int, owed: Owed) -> None:
        _tell(self.attached, Update(now), {}, _acks(owed))

    def drop_all(self, reason: Refusal) -> None:
        for device in self.attached:
            self._drop(device, reason)

    def _drop(self, device: Device, reason: Refusal) -> None:
        self.detach(device)
        device.drop(reason)
