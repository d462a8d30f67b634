"""What one room costs the server, and holding back whoever makes it cost too much."""

from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Seat
from parlour.rooms import actions as do
from parlour.rooms.rates import Rate
from parlour.rooms.space import KB, MB, SERVER, Space
from parlour.store import Stored

LARGEST_GAME = 2 * MB
# A room's size is rounded up to this, so that most actions leave it as it was.
BLOCK = 8 * KB
# A room in memory is objects, and the views made from them: about this many times its stored size.
UNPACKED = 5

# A change smaller than this is covered by the limits on messages and requests.
SMALL_CHANGE = 4 * KB
SEAT_CHANGES = Rate(2 * MB, 40 * KB, "too_fast.large_changes")
ADDRESS_CHANGES = Rate(100 * MB, 2 * MB, "too_fast.network_changes")

# Anybody may do these, and each sends everybody some news. One guest can take hundreds
# of seats, so all the seats of a room draw on one allowance for them.
PREFERENCES = frozenset(
    {do.PickAvatar, do.PickPartner, do.PickTeam, do.Watch, do.PutInHat, do.TakeFromHat}
)
# However much a room has cost, its people can stop the game and get out.
WAYS_OUT = frozenset({do.Leave, do.Remove, do.End, do.Pause, do.ToLobby})

TOO_LARGE = Refusal("too_large.game", megabytes=LARGEST_GAME // MB)

Spender = Seat | None


def spender_of(seat: Seat, action: Action) -> Spender:
    return None if type(action) in PREFERENCES else seat


def rounded(size: int) -> int:
    return -(-size // BLOCK) * BLOCK


class Costs:
    __slots__ = ("_code", "_game_bytes", "_parts", "_parts_bytes", "_size", "_space", "payer")

    def __init__(self, stored: Stored, space: Space) -> None:
        """`stored` is the whole room, which the store has counted already."""
        self.payer, self._code, self._size = stored.payer, stored.code, stored.size
        self._space = space
        self._parts: dict[str, int] = {}
        self._note_parts(stored)
        space.memory.add(self.payer, self._size * UNPACKED)

    def _note_parts(self, stored: Stored) -> None:
        parts = {name: len(body) for name, body in stored.parts.items()}
        self._parts = parts = parts if stored.whole else self._parts | parts
        self._parts_bytes = sum(parts.values())
        self._game_bytes = sum([size for name, size in parts.items() if name.startswith("game.")])

    def measure(self, stored: Stored) -> Stored:
        """Count a write that is about to be made, and give it the size of the whole room."""
        if stored.parts:
            self._note_parts(stored)
        size = rounded(self._parts_bytes + len(stored.live))
        if growth := size - self._size:
            self._space.disk.add(self.payer, growth)
            self._space.memory.add(self.payer, growth * UNPACKED)
            self._size = size
        return replace(stored, size=size)

    def charge(self, spenders: list[Spender], stored: Stored, longest_message: int) -> None:
        cost = max(sum(map(len, stored.parts.values())) + len(stored.live), longest_message)
        if cost > SMALL_CHANGE or None in spenders:
            cost = max(cost, SMALL_CHANGE)
            for spender in set(spenders):
                self._space.rates.bucket(SEAT_CHANGES, (self._code, spender)).take(cost)
            if self.payer != SERVER:
                self._space.rates.bucket(ADDRESS_CHANGES, self.payer).take(cost)

    def check(self, seat: Seat, action: Action) -> None:
        if type(action) in WAYS_OUT:
            return
        space = self._space
        if self._game_bytes > LARGEST_GAME and type(action) not in do.ROOM_ACTION_TYPES:
            raise TOO_LARGE.anew()
        for budget in (space.memory, space.disk):
            if budget.is_overdrawn(self.payer):
                raise budget.refusal()
        space.rates.check(SEAT_CHANGES, (self._code, spender_of(seat, action)))
        space.rates.check(ADDRESS_CHANGES, self.payer)

    def leave_memory(self) -> None:
        self._space.memory.add(self.payer, -self._size * UNPACKED)
