"""Sending a room's updates to the devices that watch it, and answers to those who asked."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.rooms.presence import Somebody
from parlour.rooms.updates import Ack, Update, encode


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


def tell(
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
