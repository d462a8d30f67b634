"""A page of a file as it was read: every cell, and what became of it."""

from collections.abc import Container

from msgspec import Struct

from parlour.decks.categories import category_id
from parlour.decks.picking import why_left_out
from parlour.decks.report import MAX_ENTRY_LENGTH, shorten
from parlour.decks.table import Table, cell_at
from parlour.languages import ENGLISH, labels

PAGE_ROWS = 50


class GridCell(Struct, frozen=True, omit_defaults=True):
    """`left_out` is one of `REASONS`, here and in a row."""

    text: str
    left_out: str = ""


class GridRow(Struct, frozen=True):
    number: int
    cells: list[GridCell]
    left_out: str


class GridColumn(Struct, frozen=True):
    """`holds` is what the column gives while it is `used`: "card", or a detail of the cards."""

    number: int
    label: str
    holds: str
    used: bool


class GridSheet(Struct, frozen=True):
    name: str
    used: bool


class Grid(Struct, frozen=True):
    """`rows` begin at `start` among the `total` filled rows of `sheets[sheet]` that were found.

    `card_columns` has the numbers of the columns that give cards, in every sheet.
    """

    sheets: list[GridSheet]
    sheet: int
    card_columns: list[int]
    columns: list[GridColumn]
    rows: list[GridRow]
    start: int
    total: int
    page_rows: int


def page(
    tables: list[Table],
    kind: str,
    *,
    sheet: int | None = None,
    find: str = "",
    also: Container[int] = (),
    start: int = 0,
    page_rows: int = PAGE_ROWS,
    language: str = ENGLISH,
) -> Grid:
    """By default, the top of the first sheet that gives cards. A search finds the rows `also`."""
    tables = [table for table in tables if table.left_out in ("", "other_list")]
    if sheet is None or not 0 <= sheet < len(tables):
        sheet = next(at for at, table in enumerate(tables) if table.uses)
    table, wanted = tables[sheet], find.strip().casefold()
    found = [
        at
        for at, row in enumerate(table.rows)
        if row and (table.first_row + at in also or wanted in "\n".join(row).casefold())
    ]
    start = max(0, min(start, (len(found) - 1) // page_rows * page_rows))
    header = list(table.header)
    if table.added is not None:
        ours = {label: labels("columns", language)[key] for key, label in labels("columns").items()}
        header = [ours.get(label, label) for label in header]
    columns = [
        GridColumn(
            table.first_column + index,
            shorten(cell_at(header, index)),
            table.uses.get(index) or table.holds.get(index, "card"),
            index in table.uses,
        )
        for index in range(table.width)
    ]

    def cell(at: int, index: int) -> GridCell:
        text = shorten(cell_at(table.rows[at], index), MAX_ENTRY_LENGTH)
        left_out = why_left_out(table, at, index) if text else ""
        if kind == "people" and table.uses.get(index) == "category" and not left_out:
            text = labels("categories", language).get(category_id(text), text)
        return GridCell(text, left_out)

    rows = [
        GridRow(
            table.first_row + at,
            [cell(at, index) for index in range(len(columns))],
            table.rows_out.get(at, ""),
        )
        for at in found[start : start + page_rows]
    ]
    sheets = [GridSheet(shorten(other.name), bool(other.uses)) for other in tables]
    cards = [t.first_column + at for t in tables for at, use in t.uses.items() if use == "card"]
    return Grid(sheets, sheet, cards, columns, rows, start, len(found), page_rows)
