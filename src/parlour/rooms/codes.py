"""Choosing room codes that are short at a home party, and cannot be guessed anywhere else."""

from itertools import islice
from time import time

from parlour.engine.manners import CODE_LETTERS

OPEN_SECONDS = 60 * 60
"""A room that has been empty for longer no longer opens to its code alone."""

SHORT, LONG, LONGEST = 4, 8, 12
"""The longest codes mark the rooms of solo games, which nobody can join."""
MOST_SHORT_CODES = 5
# One guess in a million, with a margin for the codes that are too rude to use.
CODES_A_ROOM = 2_000_000


def is_open(used: float) -> bool:
    return time() - used < OPEN_SECONDS


class OpenRooms:
    """When each room that opens to its code was last used."""

    def __init__(self) -> None:
        self.used: dict[str, float] = {}

    def code_length(self, *, public: bool) -> int:
        shared = (used for code, used in self.used.items() if len(code) < LONGEST)
        still_open = islice(filter(is_open, shared), MOST_SHORT_CODES)
        if not public and len(list(still_open)) < MOST_SHORT_CODES:
            return SHORT
        needed = (len(self.used) + 1) * CODES_A_ROOM
        enough = (n for n in range(LONG, LONGEST) if len(CODE_LETTERS) ** n >= needed)
        return next(enough, LONGEST - 1)
