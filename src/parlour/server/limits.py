"""How much one client, or one address, may ask for. A school may be one address."""

from collections import Counter
from hashlib import blake2b

from parlour.engine.errors import Refusal
from parlour.rooms.rates import Buckets, Rate
from parlour.rooms.space import KB, MB, SERVER

MOST_MESSAGE_BYTES = 8 * KB
MOST_UNSENT_BYTES = 1 * MB
MOST_SOCKETS_A_SEAT = 8
MOST_SOCKETS_AN_ADDRESS = 2500
MOST_JOBS_AN_ADDRESS = 40
MOST_UNREAD_AN_ADDRESS = 64 * MB
# A view smaller than this is covered by the limit on requests.
SMALL_VIEW = 32 * KB

MESSAGES = Rate(200, 50, "too_fast.messages")
REQUESTS = Rate(5000, 1000, "too_fast.requests")
NEW_ROOMS = Rate(1000, 1, "too_fast.new_rooms")
ARRIVALS = Rate(2500, 2, "too_fast.arrivals")
MISSES = Rate(300, 1 / 3, "too_fast.misses")
PASSWORDS = Rate(400, 2, "too_fast.passwords")
PICTURES = Rate(600, 5, "too_fast.qr_codes")
HEAVY_JOBS = Rate(250, 1 / 5, "too_fast.jobs")
DECK_BYTES = Rate(200 * MB, 200 * KB, "too_fast.large_decks")
VIEWED_BYTES = Rate(200 * MB, 5 * MB, "too_fast.large_views")


class AtOnce:
    """How many of something each address has under way."""

    def __init__(self, most: int | None, key: str) -> None:
        self._most, self._key = most, key
        self._counts: Counter[str] = Counter()

    def check(self, address: str) -> None:
        if self._most is not None and self._counts[address] >= self._most:
            raise Refusal(self._key)

    def count(self, address: str, change: int) -> None:
        if open_now := self._counts.pop(address, 0) + change:
            self._counts[address] = open_now


class AddressLimits:
    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self.sockets = AtOnce(MOST_SOCKETS_AN_ADDRESS if enabled else None, "too_fast.open_sockets")
        self.jobs = AtOnce(MOST_JOBS_AN_ADDRESS if enabled else None, "too_fast.open_jobs")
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
