"""How much one client, or one address, may ask for. A school may be one address."""

from collections import Counter
from hashlib import blake2b

from parlour.engine.errors import Refusal
from parlour.rooms.rates import Buckets, Rate
from parlour.rooms.space import KB, MB, SERVER

MOST_MESSAGE_BYTES = 8 * KB
MOST_UNSENT_BYTES = 1 * MB
MOST_SOCKETS_A_SEAT = 8
MOST_SOCKETS_AN_ADDRESS = 2000
MOST_JOBS_AN_ADDRESS = 40
MOST_UNREAD_AN_ADDRESS = 64 * MB
# A view smaller than this is covered by the limit on requests.
SMALL_VIEW = 32 * KB

MESSAGES = Rate(200, 50, "messages")
REQUESTS = Rate(5000, 1000, "requests")
NEW_ROOMS = Rate(1000, 1, "new rooms")
ARRIVALS = Rate(2000, 2, "new seats, screens or links")
MISSES = Rate(300, 1 / 3, "wrong codes or passwords")
PASSWORDS = Rate(400, 2, "passwords")
PICTURES = Rate(600, 5, "QR codes")
HEAVY_JOBS = Rate(250, 1 / 5, "uploads or printouts")
DECK_BYTES = Rate(200 * MB, 200 * KB, "large decks")
VIEWED_BYTES = Rate(200 * MB, 5 * MB, "large views")


class AtOnce:
    """How many of something each address has under way."""

    def __init__(self, most: int | None, what: str) -> None:
        self._most, self._what = most, what
        self._counts: Counter[str] = Counter()

    def check(self, address: str) -> None:
        if self._most is not None and self._counts[address] >= self._most:
            raise Refusal("too_fast", f"Too many {self._what} at once from this address.")

    def count(self, address: str, change: int) -> None:
        if open_now := self._counts.pop(address, 0) + change:
            self._counts[address] = open_now


class AddressLimits:
    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self.sockets = AtOnce(MOST_SOCKETS_AN_ADDRESS if enabled else None, "connections")
        self.jobs = AtOnce(MOST_JOBS_AN_ADDRESS if enabled else None, "uploads or printouts")
        self._buckets = Buckets()

    def take(self, rate: Rate, address: str, count: int = 1) -> None:
        if self.enabled:
            self._buckets.take(rate, address, count)

    def take_view(self, address: str, size: int) -> None:
        """It has been sent already, so this never refuses."""
        if self.enabled and size > SMALL_VIEW:
            self._buckets.bucket(VIEWED_BYTES, address).take(size)

    def payer(self, address: str) -> str:
        """Whose share of memory and disk an address draws on."""
        return hashed(address) if self.enabled else SERVER


def hashed(address: str) -> str:
    """What stands for an address in the store."""
    return blake2b(address.encode(), digest_size=8).hexdigest()
