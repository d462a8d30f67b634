"""Reading people's own decks: the one way in for the lobby, the commands and the printer.

A file becomes tables (`files`), whose headings are marked (`headings`). Here the columns are chosen
or asked about, and `picking` takes the cards from them.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from unicodedata import normalize

from parlour.decks import files, picking
from parlour.decks.columns import card_column, find_details
from parlour.decks.headings import mark_headings
from parlour.decks.report import (
    EXAMPLES,
    MAX_ENTRIES,
    MAX_ENTRY_LENGTH,
    Column,
    Edits,
    Reading,
    UnclearColumn,
    shorten,
)
from parlour.decks.table import Table, cell_at, check_entry_count, check_width, filled
from parlour.decks.text_files import LAYOUTS, read_as
from parlour.decks.tile_labels import read_tile_labels
from parlour.engine.cards import DeckKind
from parlour.engine.errors import Refusal
from parlour.languages import Sentence

__all__ = ["UnclearColumn", "read_deck", "read_tile_labels"]

ALL = "all"
HEADER, NO_HEADER = ":header", ":no-header"

_FIRST_ROWS = (
    (HEADER, "column.without", "column.named_without"),
    (NO_HEADER, "column.with", "column.named_with"),
)
_NO_EDITS = Edits()
_MAX_CHOICES = 500
_CHOICES_IN_MESSAGE = 20
_COVER_SHEET_ROWS = 5


def read_deck(
    data: bytes,
    kind: DeckKind,
    *,
    filename: str = "",
    column: str | None = None,
    edits: Edits = _NO_EDITS,
) -> Reading:
    """Read a file or pasted text. `column` is a `Column.value`, or headers, numbers or sheets.

    It may end in `HEADER` or `NO_HEADER`, to settle what the first row is.
    """
    column = (column or "").strip()
    has_header = column.endswith(HEADER) if column.endswith((HEADER, NO_HEADER)) else None
    column = column.removesuffix(HEADER).removesuffix(NO_HEADER)
    tables = _prepared(files.read_tables(data, filename, kind), kind, has_header)
    lists = [table for table in tables if not table.left_out]
    choices = (*islice(_columns(lists), _MAX_CHOICES), *_other_choices(lists))
    value = column.casefold()
    if value in lists[0].layouts or (value == "lines" and lists[0].start):
        tables = lists = _prepared(files.read_tables(data, filename, kind, value), kind, has_header)
        numbers = {1}
    else:
        numbers = _named(column, lists, kind) if column else _unasked(lists, kind)
        value = ALL if value == ALL else ",".join(map(str, sorted(numbers)))
        if not numbers or (not column and len(lists) == 1 and lists[0].doubts):
            raise _question(column, value, lists, choices, kind)
    picking.choose(tables, numbers, edits)
    cards = picking.pick(tables, kind)
    if len(cards) > MAX_ENTRIES:
        raise Refusal("too_large.entries", most=MAX_ENTRIES)
    dropped = picking.dropped(tables)
    if not cards:
        raise _no_cards({entry.reason for entry in dropped})
    headed = None if lists[1:] or lists[0].exact else "heading" in lists[0].rows_out.values()
    return Reading(tuple(cards), dropped, value, choices, headed, tables)


def _no_cards(reasons: set[str]) -> Refusal:
    if "too_long" in reasons:
        return Refusal("empty_deck.long", most=MAX_ENTRY_LENGTH)
    return Refusal("empty_deck.edited") if "removed" in reasons else files.empty()


def _prepared(found: list[Table], kind: DeckKind, has_header: bool | None) -> list[Table]:
    """The tables that have cells, with their headings marked and their numbers given."""
    tables, row, column = [table for table in found if any(table.rows)], 1, 1
    for table in (table for table in tables if not table.left_out):
        mark_headings(table, kind, has_header)
        body = table.body()
        if len(body) == 1 and filled(body[0]) > 1 and not (table.header or table.exact):
            at = table.rows.index(body[0])  # A list along one line is turned into a column.
            check_entry_count(len(body[0]))
            table.rows[at : at + 1] = [[cell] if cell else [] for cell in body[0]]
            table.rows_out = {n + (n > at) * (len(body[0]) - 1): "heading" for n in table.rows_out}
        check_entry_count(len(body))
        check_width(table.width)
        if body:
            find_details(table, kind)
            table.first_row, table.first_column = row, column
            row, column = row + len(table.rows), column + table.width
        else:
            table.left_out = "heading"
    if all(table.left_out for table in tables):
        raise files.empty()
    return tables


def _samples(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(shorten, islice(filter(None, cells), EXAMPLES)))


def _choice(value: str, says: Sentence, samples: tuple[str, ...]) -> Column:
    return Column(value, says.say(), samples, says)


def _label(table: Table, index: int, of_columns: bool, of_sheets: bool) -> Sentence:
    header, sheet = shorten(cell_at(table.header, index)), shorten(table.name)
    if not (header or of_columns):
        return Sentence("column.named", {"name": sheet}) if sheet else Sentence("column.only")
    column = Sentence("column.named", {"name": header})
    column = column if header else Sentence("column.numbered", {"number": index + 1})
    return (
        Sentence("column.in_sheet", {"sheet": sheet, "column": column})
        if of_sheets and sheet
        else column
    )


def _columns(tables: list[Table]) -> Iterator[Column]:
    for table in tables:
        body, width = table.body(), table.width
        for index in range(width):
            if samples := _samples(cell_at(row, index) for row in body):
                says = _label(table, index, width > 1, len(tables) > 1)
                yield _choice(str(table.first_column + index), says, samples)


def _other_choices(tables: list[Table]) -> Iterator[Column]:
    first, top = tables[0], tables[0].body()[:EXAMPLES]
    if len(tables) > 1:
        yield _choice(ALL, Sentence("column.every_list"), _samples(table.name for table in tables))
    elif first.width > 1:
        yield _choice(
            ALL, Sentence("column.every_cell"), _samples(cell for row in top for cell in row)
        )
    for layout in () if first.header else first.layouts:
        lines = (row[0] for row in read_as(layout, first.start).rows if row)
        samples = _samples(line for line in lines if line[-1] != ":")
        yield _choice(layout, Sentence(LAYOUTS[layout]), samples)


def _best(table: Table, kind: DeckKind) -> set[int]:
    index = card_column(table, kind)
    return set() if index is None else {table.first_column + index}


def _unasked(tables: list[Table], kind: DeckKind) -> set[int]:
    """One table may stand beside a few lines of notes, but not beside another list."""
    *others, largest = sorted(tables, key=lambda table: len(table.body()))
    plain = largest.header or len(largest.body()) >= 5 * _COVER_SHEET_ROWS
    covers = all(len(table.body()) <= _COVER_SHEET_ROWS and not table.header for table in others)
    return _best(largest, kind) if not others or (plain and covers) else set()


def _key(name: str) -> str:
    return normalize("NFC", name[:MAX_ENTRY_LENGTH].strip().casefold())


def _named(column: str, tables: list[Table], kind: DeckKind) -> set[int]:
    """The columns that their owner means, or none if any part of that is unclear."""
    wanted, first = _key(column), tables[0]
    if wanted == ALL and len(tables) == 1:
        return {index + 1 for index in range(first.width) if index != first.added}
    if wanted == ALL:
        best = [_best(table, kind) for table in tables]
        return set().union(*best) if all(best) else set()
    names: dict[str, set[int]] = {}
    for choice in _columns(tables):
        for label in (choice.label, choice.label.partition(": ")[2]):
            names.setdefault(_key(label), {int(choice.value)})
        names[choice.value] = {int(choice.value)}
    parts = [_key(part) for part in column.split(",")]
    for table in tables:
        for name in {_key(table.name), _key(table.name.rpartition(".")[2])} & {wanted, *parts}:
            names.setdefault(name, _best(table, kind))
    found = [names.get(part, set()) for part in ([wanted] if wanted in names else parts) if part]
    return set().union(*found) if all(found) else set()


def _question(
    column: str, value: str, tables: list[Table], choices: tuple[Column, ...], kind: DeckKind
) -> UnclearColumn:
    table = tables[0]
    problem = Sentence("unclear_column.which", {"kind": kind})
    if column and _key(column) not in (ALL, *(_key(table.name) for table in tables)):
        problem = Sentence("unclear_column.unknown", {"column": shorten(column)})
    elif len(tables) == 1 and table.doubts:
        # One answer settles both the column and the heading.
        doubted = [cell for at in table.doubts for cell in table.rows[at] if cell]
        quoted = Sentence("column.quoted", {"cells": _samples(doubted)})
        if value:
            problem = Sentence("unclear_column.header", {"cells": quoted, "kind": kind})
        choices = tuple(
            _choice(
                choice.value + suffix,
                Sentence(alone if value else named, {"column": choice.says, "cells": quoted}),
                tuple(
                    cell for cell in choice.samples if suffix == NO_HEADER or cell not in doubted
                ),
            )
            for choice in choices
            if choice.value == value or not value
            for suffix, alone, named in _FIRST_ROWS
        )
    shown = [f"{c.value} = {c.label} ({' | '.join(c.samples[:2])})" for c in choices]
    if len(shown) > _CHOICES_IN_MESSAGE:
        shown[_CHOICES_IN_MESSAGE - 3 : -2] = ["…"]
    return UnclearColumn(
        "unclear_column", problem=problem, choices=shown, details={"columns": choices}
    )
