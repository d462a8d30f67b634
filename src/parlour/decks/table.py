"""The one shape that every kind of file is brought into before its cards are picked."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from parlour.decks.report import MAX_CELLS, MAX_COLUMNS, MAX_ENTRIES, MAX_ENTRY_LENGTH
from parlour.engine.errors import Refusal

Item = TypeVar("Item")

_BREAKS = dict.fromkeys(map(ord, "\t\n\v\f\r\x85\u2028\u2029"), " ") | {0: None, 0xFFFF: None}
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


def put(row: list[str], index: int, cell: str) -> None:
    row += [""] * (index + 1 - len(row))
    row[index] = cell


def column_of(rows: Iterable[list[str]], index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")


def share(cells: Sequence[Item], test: Callable[[Item], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0.0


def is_figure(cell: str) -> bool:
    return not any(map(str.isalpha, cell)) and any(map(str.isdigit, cell))


def is_lower(cell: str) -> bool:
    return cell[0].islower()


def beyond_latin(cell: str) -> bool:
    return cell[0] > "\u036f"


def check_entry_count(count: int) -> None:
    if count > MAX_ENTRIES + _ROOM_FOR_HEADINGS:
        raise Refusal("too_large.entries", most=MAX_ENTRIES)


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise Refusal("too_large.cells", most=MAX_CELLS)


def check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise Refusal("too_large.columns", most=MAX_COLUMNS)


@dataclass
class Table:
    """A text file, a sheet or a JSON list. No row is ever taken out: it is marked as left out."""

    rows: list[list[str]]
    name: str = ""
    header: list[str] = field(default_factory=list)

    # What the format says
    exact: bool = False  # No row is a title and no text a bullet, as in JSON.
    left_out: str = ""  # Why no card comes from here: one of `REASONS`.
    card_column: int | None = None
    separator: str = ""
    layouts: tuple[str, ...] = ()  # Other ways to divide the text
    start: str = ""  # Enough of it to show them
    doubtful: bool = False  # One of those is as likely as this.

    # What reading finds, by index
    first_row: int = 1
    first_column: int = 1
    rows_out: dict[int, str] = field(default_factory=dict)
    cells_out: dict[tuple[int, int], str] = field(default_factory=dict)
    doubts: list[int] = field(default_factory=list)  # Rows that may be headings or entries
    added: int | None = None  # A column that Parlour made from other cells
    holds: dict[int, str] = field(default_factory=dict)  # The details that columns could give
    uses: dict[int, str] = field(default_factory=dict)  # "card", or the detail that they do give

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    def body(self) -> list[list[str]]:
        return [row for at, row in enumerate(self.rows) if row and at not in self.rows_out]

    def add_column(self, label: str, cells: Iterable[str]) -> None:
        self.added = width = max(self.width, len(self.header))
        self.width = width + 1
        check_cell_count(width * len(self.rows))
        for row, cell in zip((self.header, *self.rows), (label, *cells), strict=True):
            if cell:
                put(row, width, cell)
