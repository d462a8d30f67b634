"""The server's memory and disk, counted in bytes, with a share of each for every address.

Whatever takes space has a payer: a short hash of the address that asked for it. As a share fills,
what matters least is refused first, so a game in play outlasts everything else.
"""

import logging
from collections import Counter
from dataclasses import dataclass, field

from parlour.engine.errors import Refusal
from parlour.rooms.rates import Buckets

log = logging.getLogger(__name__)

KB, MB = 2**10, 2**20
MEMORY_MB, MEMORY_SHARE_MB = 512, 96
DISK_MB, DISK_SHARE_MB = 2048, 128

SERVER = ""
"""The payer of what is nobody's in particular. It is held only to the total."""

# How full a share, or the whole, may get with large things and with small ones.
LARGE_BYTES = 256 * KB
FOR_LARGE, FOR_SMALL = 0.75, 0.9


class Budget:
    def __init__(self, what: str, total: int, share: int) -> None:
        self._what, self.total, self.share = what, total, share
        self._held: Counter[str] = Counter()
        self.used = 0
        self._was_full = False

    def check(self, payer: str, size: int) -> None:
        """Refuse `size` more bytes unless they fit."""
        fullest = FOR_LARGE if size > LARGE_BYTES else FOR_SMALL
        if payer != SERVER and self._held[payer] + size > self.share * fullest:
            raise self.refusal()
        was_full, self._was_full = self._was_full, self.used + size > self.total * fullest
        if self._was_full:
            if not was_full:
                log.warning("Rooms and decks are near the limit set by --most-%s-mb", self._what)
            raise Refusal("no_space")

    def is_overdrawn(self, payer: str) -> bool:
        return payer != SERVER and self._held.get(payer, 0) > self.share

    def refusal(self) -> Refusal:
        return Refusal("over_share", resource=self._what, megabytes=self.share // MB)

    def add(self, payer: str, size: int) -> None:
        """A negative size gives space back."""
        self.used += size
        self._held[payer] += size
        if not self._held[payer]:
            del self._held[payer]

    def recount(self, sizes: dict[str, int]) -> None:
        self._held, self.used = Counter(sizes), sum(sizes.values())


@dataclass(frozen=True)
class Space:
    memory: Budget
    disk: Budget
    rates: Buckets = field(default_factory=Buckets)


def make_space(memory_mb: int = MEMORY_MB, disk_mb: int = DISK_MB) -> Space:
    return Space(
        Budget("memory", memory_mb * MB, MEMORY_SHARE_MB * MB),
        Budget("disk", disk_mb * MB, DISK_SHARE_MB * MB),
    )
