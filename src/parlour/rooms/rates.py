"""Limits on how fast something may be used: a burst, and then so much a second."""

from collections.abc import Hashable
from dataclasses import dataclass
from time import monotonic

from parlour.engine.errors import Refusal

MOST_BUCKETS = 100_000


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    per_second: float
    key: str
    """The refusal of whoever has used it up."""

    def refusal(self) -> Refusal:
        return Refusal(self.key)


class Bucket:
    __slots__ = ("_filled_at", "_left", "rate")

    def __init__(self, rate: Rate) -> None:
        self.rate, self._left, self._filled_at = rate, float(rate.burst), monotonic()

    def take(self, count: int = 1) -> bool:
        """False if it is empty. The last take may leave a debt, and a take of nought only asks."""
        now = monotonic()
        left = min(self.rate.burst, self._left + (now - self._filled_at) * self.rate.per_second)
        allowed = left >= 1
        self._left, self._filled_at = left - count if allowed else left, now
        return allowed


class Buckets:
    """A bucket for each rate and each user of it."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[str, Hashable], Bucket] = {}

    def bucket(self, rate: Rate, user: Hashable) -> Bucket:
        # Reinserting keeps the longest unused bucket first, to be forgotten first.
        key = (rate.key, user)
        self._buckets[key] = bucket = self._buckets.pop(key, None) or Bucket(rate)
        if len(self._buckets) > MOST_BUCKETS:
            del self._buckets[next(iter(self._buckets))]
        return bucket

    def take(self, rate: Rate, user: Hashable, count: int = 1) -> None:
        if not self.bucket(rate, user).take(count):
            raise rate.refusal()

    def check(self, rate: Rate, user: Hashable) -> None:
        """Refuse whoever has used a rate up. It is quick for those who have never drawn on it."""
        if (rate.key, user) in self._buckets:
            self.take(rate, user, 0)
