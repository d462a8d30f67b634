"""What reading a deck is told and finds, and its limits. Light, so that a server can hold it."""

from typing import TYPE_CHECKING

from msgspec import Struct

from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.languages import Sentence

if TYPE_CHECKING:
    from parlour.decks.table import Table

MAX_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 150 * 2**20
MAX_ENTRIES = 200_000
MAX_ENTRY_LENGTH = 300
MAX_ALIASES = 50
MAX_LINES = 2**20
MAX_COLUMNS = 200
MAX_CELLS = 4_000_000

EXAMPLES = 3

_REASONS = """blank duplicate too_long heading total other_list other_column no_card note removed
    hidden"""
REASONS = _REASONS.split()


class Edits(Struct, frozen=True, forbid_unknown_fields=True):
    """What a file's owner changes. Rows and columns count from 1, and on through later sheets.

    `notes` left as None keeps them only in a deck that Parlour wrote. `mend` has a row, a column
    and that cell's new text.
    """

    notes: bool | None = None
    skip_columns: frozenset[int] = frozenset()
    skip_rows: frozenset[int] = frozenset()
    keep_rows: frozenset[int] = frozenset()
    mend: tuple[tuple[int, int, str], ...] = ()


class Dropped(Struct, frozen=True):
    """Entries left out for one reason: one of `REASONS`, whose English is the `label`."""

    reason: str
    label: str
    count: int
    examples: tuple[str, ...]


class Column(Struct, frozen=True):
    """One way to read a file, chosen by passing `value` as `column`. `label` is in English."""

    value: str
    label: str
    samples: tuple[str, ...]
    says: Sentence


class Reading(Struct, frozen=True):
    """`column` is the value of the entry in `columns` that gave the cards, or several numbers.

    `has_header` says whether rows at the top were left out, or is None if the format settles that.
    """

    cards: tuple[Card, ...]
    dropped: tuple[Dropped, ...]
    column: str
    columns: tuple[Column, ...]
    has_header: bool | None
    tables: "list[Table]"


class UnclearColumn(Refusal):
    """The file can be read, once its owner says which of `columns` holds the cards."""

    @property
    def columns(self) -> tuple[Column, ...]:
        return tuple(self.details["columns"])


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
