"""Who is connected, and who has been gone for long enough to count as away (T8)."""

from asyncio import Task
from collections import Counter
from math import inf
from time import time
from typing import Any, NamedTuple

from parlour.engine.game import Seat
from parlour.rooms import seating
from parlour.rooms.clock import uptime
from parlour.rooms.state import Party, Room

PRESENT_SECONDS = 60.0


class Onlooker(NamedTuple):
    """Somebody who watches with no token, known only by a hash of their address."""

    caller: str


Somebody = Seat | bytes | Onlooker
"""A seat, a screen by its key, or an onlooker."""


class Presence:
    __slots__ = ("_loaded_at", "_requests", "_seen_at", "_touched_at", "connections", "used")

    def __init__(self, used: float) -> None:
        self.connections: Counter[Somebody] = Counter()
        self._requests: set[Task[Any]] = set()
        self._seen_at: dict[Somebody, float] = {}
        self._loaded_at = self._touched_at = uptime()
        self.used = used
        """When one of the room's own seats or screens was last here, in seconds since 1970."""

    def touch(self, who: Somebody) -> None:
        self._touched_at = self._seen_at[who] = uptime()
        if not isinstance(who, Onlooker):
            self.used = time()

    def stay_for(self, request: Task[Any] | None) -> None:
        """A request may wait for minutes behind uploads, and must then find its room in memory."""
        assert request is not None
        self._requests.add(request)
        request.add_done_callback(self._requests.discard)

    def forget(self, who: Somebody) -> None:
        self._seen_at.pop(who, None)

    def count(self, who: Somebody, change: int) -> None:
        self.touch(who)
        self.connections[who] += change
        if not self.connections[who]:
            del self.connections[who]

    def is_here(self, who: Somebody) -> bool:
        return who in self.connections or uptime() - self._seen_at.get(who, -inf) < PRESENT_SECONDS

    def onlookers(self) -> int:
        everybody = self._seen_at.keys() | self.connections.keys()
        return sum(self.connections[who] or 1 for who in everybody if isinstance(who, Onlooker))

    def idle_seconds(self) -> float:
        return 0 if self.connections or self._requests else uptime() - self._touched_at

    def is_owner_here(self, party: Party) -> bool:
        """Seen by this server lately, and not just still counted as present after a restart."""
        return party.owner is not None and self.is_here(party.owner)

    def take_attendance(self, room: Room, now: int) -> Room:
        for seat in self._newly_away(room.party):
            room = seating.mark_away(room, seat, now)
        # A return that the store failed to keep is noted again.
        for seat in filter(self.connections.get, room.party.company.away):
            room = seating.reclaim(room, seat)
        if seating.strangers_here(room.party) and self.is_owner_here(room.party):
            room = seating.meet_owner(room)
        return room

    def _newly_away(self, party: Party) -> list[Seat]:
        """Asked every second. After a restart, those who were present have a minute to return."""
        long_ago, company = uptime() - PRESENT_SECONDS, party.company
        self._seen_at = {who: at for who, at in self._seen_at.items() if at > long_ago}
        if any(not isinstance(who, Onlooker) for who in self.connections):
            self.used = time()
        if self._loaded_at > long_ago:
            return []
        expected = party.members.keys() - company.bots - company.away
        return [seat for seat in expected if not self.is_here(seat)]
