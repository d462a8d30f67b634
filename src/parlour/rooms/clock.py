"""A room's own time, which stands still in a pause and while no server runs it (T3)."""

from time import monotonic

# Every room looks at the time each second, so a longer gap means that the server was not running.
LONGEST_GAP_SECONDS = 3.0


class Uptime:
    """Seconds for which this process has been awake: neither frozen nor on a sleeping machine."""

    __slots__ = ("_read_at", "_seconds")

    def __init__(self) -> None:
        self._read_at, self._seconds = monotonic(), 0.0

    def read(self) -> float:
        now = monotonic()
        if 0 < now - self._read_at <= LONGEST_GAP_SECONDS:
            self._seconds += now - self._read_at
        self._read_at = now
        return self._seconds


uptime = Uptime().read


class Clock:
    __slots__ = ("_base", "_since")

    def __init__(self, now: int, *, running: bool) -> None:
        self._base = now
        self._since = uptime() if running else None

    def now(self) -> int:
        """In milliseconds."""
        if self._since is None:
            return self._base
        return self._base + round((uptime() - self._since) * 1000)

    def run(self, *, running: bool) -> None:
        if running != (self._since is not None):
            self._base = self.now()
            self._since = uptime() if running else None
