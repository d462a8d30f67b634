"""Remembering which actions have been done, so that a retry changes nothing."""

from hashlib import blake2b

from msgspec import Struct

from parlour.engine.game import Notice, Seat
from parlour.rooms.updates import Ack

# An answer is stored as its place here, so a new one goes at the end.
NOTICES: tuple[Notice | None, ...] = (None, "right", "close", "wrong", "ambiguous", "partial_name")
CODES = {notice: bytes([code]) for code, notice in enumerate(NOTICES)}

MARK_BYTES = 8
RECENT_BYTES = 32 * (MARK_BYTES + 1)
OLDER_BYTES = 1024 * (MARK_BYTES + 1)

REFUSALS_KEPT = 32
# The same action, with the same id, may be tried again after these.
PASSING = ("too_fast", "over_share")


def mark(seat: Seat, member_number: int, action_id: str | int) -> bytes:
    """The number keeps a newcomer's ids apart from those of a leaver who had the same name."""
    salt = member_number.to_bytes(16)
    return blake2b(f"{seat}\n{action_id}".encode(), digest_size=MARK_BYTES, salt=salt).digest()


class Receipts(Struct, frozen=True, gc=False):
    """Packed marks, each followed by its answer. Only `recent` is stored with every action."""

    recent: bytes = b""
    older: bytes = b""

    def find(self, action: bytes) -> tuple[Notice | None] | None:
        for packed in (self.recent, self.older):
            if (place := packed.find(action)) >= 0:
                return (NOTICES[packed[place + MARK_BYTES]],)
        return None

    def add(self, action: bytes, notice: Notice | None) -> "Receipts":
        recent = self.recent + action + CODES[notice]
        if len(recent) < RECENT_BYTES:
            return Receipts(recent, self.older)
        return Receipts(b"", (self.older + recent)[-OLDER_BYTES:])


class Refusals:
    """The last few refused actions, so that a retry gets the same answer. They are not stored."""

    __slots__ = ("_by_mark",)

    def __init__(self) -> None:
        self._by_mark: dict[bytes, Ack] = {}

    def find(self, action: bytes) -> Ack | None:
        return self._by_mark.get(action)

    def note(self, action: bytes | None, refusal: Ack) -> Ack:
        if action is not None and refusal.error not in PASSING:
            self._by_mark[action] = refusal
            if len(self._by_mark) > REFUSALS_KEPT:
                del self._by_mark[next(iter(self._by_mark))]
        return refusal
