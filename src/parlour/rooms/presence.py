"""Who is connected, and who has been gone for long enough to count as away (T8)."""

from collections import Counter
from time import time

from parlour.engine.game import Seat
from parlour.rooms.clock import uptime
from parlour.rooms.state import Party

PRESENT_SECONDS = 60.0


class Presence:
    __slots__ = ("_seen_at", "_used_at", "connections", "used")

    def __init__(self, used: float) -> None:
        self.used = used
        """When the room's own people or screens were last here, in seconds since 1970."""
        self.connections: Counter[Seat | None] = Counter()
        self._seen_at: dict[Seat | None, float] = {}
        self._used_at = uptime()

    def touch(self, seat: Seat | None) -> None:
        self._used_at = self._seen_at[seat] = uptime()
        self.used = time()

    def count(self, seat: Seat | None, change: int) -> None:
        self.touch(seat)
        self.connections[seat] += change
        if not self.connections[seat]:
            del self.connections[seat]

    def idle_seconds(self) -> float:
        return 0 if self.connections else uptime() - self._used_at

    def newly_away(self, party: Party) -> list[Seat]:
        """After a restart, whoever was present has the usual time to come back."""
        now, company = uptime(), party.company
        self._seen_at = {
            seat: self._seen_at.get(seat, now)
            for seat in party.members.keys() - self.connections.keys() - company.bots - company.away
        }
        return [
            seat
            for seat, seen_at in self._seen_at.items()
            if seat and now - seen_at >= PRESENT_SECONDS
        ]
