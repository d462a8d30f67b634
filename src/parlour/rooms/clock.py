"""A room's own time, which stands still in a pause and while no server runs it (T3)."""

from time import monotonic


class Clock:
    __slots__ = ("_base", "_since")

    def __init__(self, now: int, *, running: bool) -> None:
        self._base = now
        self._since = monotonic() if running else None

    def now(self) -> int:
        """In milliseconds."""
        if self._since is None:
            return self._base
        return self._base + int((monotonic() - self._since) * 1000)

    def run(self, *, running: bool) -> None:
        if running != (self._since is not None):
            self._base = self.now()
            self._since = monotonic() if running else None
