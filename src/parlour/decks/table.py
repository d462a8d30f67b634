"""The one shape that every kind of file is brought into before its cards are picked."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from parlour.decks.report import MAX_CELLS, MAX_COLUMNS, MAX_ENTRIES, MAX_ENTRY_LENGTH, too_large

_BREAKS = dict.fromkeys(map(ord, "\t\n\v\f\r\x85\u2028\u2029"), " ") | {0: None}
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
_PADDING = _INVISIBLE + "".join(filter(str.isspace, map(chr, range(0x3001))))
_ROOM_FOR_HEADINGS = 50


def tidy(cell: str) -> str:
    """A cell as one trimmed line in NFC."""
    if not cell.isprintable():
        cell = cell.translate(_BREAKS).strip(_PADDING)
    cell = cell.strip()
    # Normalising is quadratic in a run of accents, and such a cell is too long to be kept anyway.
    return cell if len(cell) > 3 * MAX_ENTRY_LENGTH else unicodedata.normalize("NFC", cell)


def trimmed(cells: Iterable[str]) -> list[str]:
    """A row's tidy cells, up to its last filled one. A blank row is an empty list."""
    row = [tidy(cell) for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def cell_at(row: Sequence[str], index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")


def share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0.0


def check_entry_count(count: int) -> None:
    if count > MAX_ENTRIES + _ROOM_FOR_HEADINGS:
        raise too_large(f"it has more than {MAX_ENTRIES:,} entries")


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise too_large(f"it spans more than {MAX_CELLS:,} cells")


def check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise too_large(f"it has more than {MAX_COLUMNS} columns")


@dataclass
class Table:
    """A text file, a sheet or a JSON list.

    `exact` says that the format itself tells entries from headings, as JSON and Anki's exports
    do, so no row is to be taken for a title and no text for a bullet. `sections` has each row's
    subheading, if there are any. `doubtful` says that the separator may be part of the entries.
    """

    rows: list[list[str]]
    name: str = ""
    header: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    exact: bool = False
    card_column: int | None = None
    separator: str = ""
    sections: list[str] = field(default_factory=list)
    doubtful: bool = False

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def size(self) -> int:
        return len(self.rows) - self.rows.count([])

    def sample(self, index: int, count: int = 500) -> list[str]:
        """The filled cells of a column, from rows spread over the whole table."""
        step = len(self.rows) // count | 1
        return [cell for row in self.rows[::step] if (cell := cell_at(row, index))]
