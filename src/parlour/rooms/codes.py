"""Choosing room codes that are short at a home party, and cannot be guessed anywhere else."""

from itertools import islice
from time import time

from parlour.engine.manners import CODE_LETTERS

OPEN_SECONDS = 60 * 60
"""A room that has been empty for longer no longer opens to its code alone."""

SHORT, LONG, LONGEST = 4, 8, 12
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
        still_open = islice(filter(is_open, self.used.values()), MOST_SHORT_CODES)
        if not public and len(list(still_open)) < MOST_SHORT_CODES:
            return SHORT
        needed = (len(self.used) + 1) * CODES_A_ROOM
        return next((n for n in range(LONG, LONGEST) if len(CODE_LETTERS) ** n >= needed), LONGEST)
