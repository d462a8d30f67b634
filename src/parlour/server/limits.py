"""How much one client, or one address, may ask for. A school may be one address."""

from dataclasses import dataclass
from time import monotonic

from parlour.engine.errors import Refusal

MOST_MESSAGE_BYTES = 8 * 1024
MOST_UNSENT_BYTES = 1024 * 1024
MOST_SOCKETS_A_SEAT = 8
MOST_SCREENS_A_ROOM = 250
MOST_SOCKETS_AN_ADDRESS = 2000
MOST_OWN_CARDS = 2_000_000
MOST_ADDRESSES = 100_000


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    per_second: float
    what: str

    def refusal(self) -> Refusal:
        return Refusal("too_fast", f"Too many {self.what}. Wait a moment and try again.")


MESSAGES = Rate(200, 50, "messages")
REQUESTS = Rate(5000, 1000, "requests")
NEW_ROOMS = Rate(1000, 1, "new rooms")
MISSES = Rate(300, 1 / 3, "wrong codes or passwords")
PASSWORDS = Rate(400, 2, "passwords")
PICTURES = Rate(600, 5, "QR codes")
HEAVY_JOBS = Rate(250, 1 / 5, "uploads or printouts")


class Bucket:
    __slots__ = ("_filled_at", "_left", "rate")

    def __init__(self, rate: Rate) -> None:
        self.rate, self._left, self._filled_at = rate, float(rate.burst), monotonic()

    def take(self, count: int = 1) -> bool:
        """A count of nought only asks whether one could be taken."""
        now = monotonic()
        left = min(self.rate.burst, self._left + (now - self._filled_at) * self.rate.per_second)
        allowed = left >= 1
        self._left, self._filled_at = left - count if allowed else left, now
        return allowed


class AddressLimits:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._buckets: dict[tuple[str, str], Bucket] = {}
        self._sockets: dict[str, int] = {}

    def take(self, rate: Rate, address: str, count: int = 1) -> None:
        if not self._enabled:
            return
        # Reinserting keeps the longest unused bucket first, to be forgotten first.
        key = (rate.what, address)
        self._buckets[key] = bucket = self._buckets.pop(key, None) or Bucket(rate)
        if len(self._buckets) > MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        if not bucket.take(count):
            raise rate.refusal()

    def check_sockets(self, address: str) -> None:
        if self._enabled and self._sockets.get(address, 0) >= MOST_SOCKETS_AN_ADDRESS:
            raise Refusal("too_fast", "Too many connections from this address.")

    def count_socket(self, address: str, change: int) -> None:
        if open_now := self._sockets.pop(address, 0) + change:
            self._sockets[address] = open_now
