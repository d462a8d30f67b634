"""Reading people's own decks: the one way in for the lobby, the commands and the printer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from unicodedata import normalize

from parlour.decks import files
from parlour.decks.categories import category_id
from parlour.decks.cells import split_aliases, unguard
from parlour.decks.columns import card_column, category_column, column_with_role, with_full_names
from parlour.decks.headings import may_be_header, split_headings
from parlour.decks.markers import without_markers
from parlour.decks.report import (
    EXAMPLES,
    MAX_ENTRIES,
    MAX_ENTRY_LENGTH,
    REASONS,
    Column,
    Dropped,
    Reading,
    UnclearColumn,
    shorten,
    too_large,
)
from parlour.decks.table import Table, cell_at, check_entry_count, check_width, filled
from parlour.decks.tile_labels import read_tile_labels
from parlour.engine.cards import FRIEND, REVERSE, Card, DeckKind
from parlour.engine.errors import Refusal

__all__ = ["UnclearColumn", "read_deck", "read_tile_labels"]

ALL = "all"
WHOLE_LINES = "lines"
HEADER, NO_HEADER = ":header", ":no-header"

_MAX_CHOICES = 500
_CHOICES_IN_MESSAGE = 20
_COVER_SHEET_ROWS = 5


@dataclass
class _Source:
    """A column of a table, and how it is offered."""

    table: Table
    index: int
    choice: Column


class _Drops:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.examples: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, reason: str, example: str = "", count: int = 1) -> None:
        self.counts[reason] += count
        if example and len(self.examples[reason]) < EXAMPLES:
            self.examples[reason].append(shorten(example))

    def report(self) -> tuple[Dropped, ...]:
        return tuple(
            Dropped(reason, label, self.counts[reason], tuple(self.examples[reason]))
            for reason, label in REASONS.items()
            if self.counts[reason]
        )


def read_deck(
    data: bytes, kind: DeckKind, *, filename: str = "", column: str | None = None
) -> Reading:
    """Read a file or pasted text. `column` is a `Column.value`, a header or a list's name.

    It may end in `HEADER` or `NO_HEADER`, to settle what the first row is.
    """
    column = (column or "").strip()
    has_header = column.endswith(HEADER) if column.endswith((HEADER, NO_HEADER)) else None
    column = column.removesuffix(HEADER).removesuffix(NO_HEADER)
    tables = _tables(data, kind, filename, has_header)
    sources = list(islice(_sources(tables), _MAX_CHOICES))
    choices = (*(source.choice for source in sources), *_other_choices(tables))
    if not column:
        value = _clear_choice(tables, sources, kind)
        if value and has_header is None and len(tables) == 1 and may_be_header(tables[0]):
            raise _unclear_header(tables[0], value, kind)
        problem = f"It is unclear which column or list holds the {kind}."
    else:
        value = _named_choice(column, sources, choices, kind)
        problem = f"There is no column or list “{shorten(column)}”."
    if value is None:
        raise UnclearColumn(f"{problem} Choose one of: {_listed(choices)}.", choices)

    if value == WHOLE_LINES:
        tables = _tables(data, kind, filename, has_header, whole_lines=True)
    parts = _parts(value, tables, sources, kind)
    drops = _Drops()
    for table in tables:
        if not any(table is used for used, _ in parts):
            drops.add("other_list", table.name, table.size)
    entries = (card for table, index in parts for card in _entries(table, index, kind, drops))
    cards = _distinct(entries, kind, drops)
    headed = None if len(tables) > 1 or tables[0].exact else bool(tables[0].headings)
    return Reading(cards, drops.report(), value, choices, headed)


def _unclear_header(table: Table, value: str, kind: DeckKind) -> UnclearColumn:
    first, *rest = islice((row[0] for row in table.rows if row), EXAMPLES + 1)
    choices = (
        Column(value + HEADER, f"Without “{first}”", _samples(rest)),
        Column(value + NO_HEADER, f"With “{first}”", _samples([first, *rest])),
    )
    problem = f"It is unclear whether “{first}” is a header or one of the {kind}."
    return UnclearColumn(f"{problem} Choose one of: {_listed(choices)}.", choices)


def _tables(
    data: bytes, kind: DeckKind, filename: str, has_header: bool | None, whole_lines: bool = False
) -> list[Table]:
    found = files.read_tables(
        data, filename, sentences=kind == "questions", whole_lines=whole_lines
    )
    tables = []
    for table in (split_headings(table, kind, has_header) for table in found):
        if table.size == 1 and not (table.header or table.exact) and table.width > 1:
            table = _cell_by_cell(table)  # a comma-separated line
        check_entry_count(table.size)
        check_width(table.width)
        if table.size:
            tables.append(with_full_names(table) if kind == "people" else table)
    if not tables:
        raise files.empty()
    return tables


def _cell_by_cell(table: Table) -> Table:
    check_entry_count(sum(map(filled, table.rows)))
    rows = [[cell] if cell else [] for row in table.rows for cell in row]
    return replace(table, rows=rows, header=[], card_column=None, sections=[], doubtful=False)


def _samples(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(shorten, islice(filter(None, cells), EXAMPLES)))


def _sources(tables: list[Table]) -> Iterator[_Source]:
    """Every filled column, numbered as in its file and on through later sheets or lists."""
    before = 0
    for table in tables:
        width = table.width
        for index in range(width):
            if samples := _samples(cell_at(row, index) for row in table.rows):
                label = cell_at(table.header, index) or (f"Column {index + 1}" * (width > 1))
                if len(tables) > 1 or not label:
                    label = ": ".join(filter(None, (table.name, label))) or "The list"
                choice = Column(str(before + index + 1), shorten(label), samples)
                yield _Source(table, index, choice)
        before += width


def _other_choices(tables: list[Table]) -> Iterator[Column]:
    first = tables[0]
    if len(tables) > 1:
        yield Column(ALL, "Every sheet or list", _samples(table.name for table in tables))
    elif first.width > 1:
        yield Column(ALL, "Every cell", _samples(cell for row in first.rows for cell in row))
    if first.separator and not first.header:
        lines = (f"{first.separator.strip()} ".join(row) for row in first.rows)
        yield Column(WHOLE_LINES, "Whole lines", _samples(lines))


def _listed(choices: tuple[Column, ...]) -> str:
    shown = (
        f"{choice.value} = {choice.label} ({', '.join(choice.samples[:2])})"
        for choice in choices[:_CHOICES_IN_MESSAGE]
    )
    return "; ".join(shown) + ("; …" if len(choices) > _CHOICES_IN_MESSAGE else "")


def _best_of(table: Table, sources: list[_Source], kind: DeckKind) -> str | None:
    index = card_column(table, kind)
    return next((s.choice.value for s in sources if s.table is table and s.index == index), None)


def _clear_choice(tables: list[Table], sources: list[_Source], kind: DeckKind) -> str | None:
    """One table may stand beside a few lines of notes, but not beside another list."""
    *others, largest = sorted(tables, key=lambda table: table.size)
    for table in others:
        small = table.size <= _COVER_SHEET_ROWS and not table.header
        if not (small and (largest.header or largest.size >= 5 * _COVER_SHEET_ROWS)):
            return None
    return _best_of(largest, sources, kind)


def _named_choice(
    column: str, sources: list[_Source], choices: tuple[Column, ...], kind: DeckKind
) -> str | None:
    wanted = _key(column.strip())
    for choice in choices:
        if choice.value == wanted:
            return choice.value
    for source in sources:
        if wanted in (_key(source.choice.label), _key(cell_at(source.table.header, source.index))):
            return source.choice.value
    for source in sources:
        name = _key(source.table.name)
        if wanted in (name, name.rpartition(".")[2]):
            return _best_of(source.table, sources, kind)
    return None


def _parts(
    value: str, tables: list[Table], sources: list[_Source], kind: DeckKind
) -> list[tuple[Table, int]]:
    if value == WHOLE_LINES:
        return [(tables[0], 0)]
    if value != ALL:
        return [(s.table, s.index) for s in sources if s.choice.value == value]
    if len(tables) == 1:
        tables[0] = _cell_by_cell(tables[0])
    parts = []
    for table in tables:
        if (index := card_column(table, kind)) is None:
            columns = tuple(source.choice for source in sources)
            problem = f"It is unclear which column of “{shorten(table.name)}” holds the {kind}."
            raise UnclearColumn(f"{problem} Choose one of: {_listed(columns)}.", columns)
        parts.append((table, index))
    return parts


def _entries(table: Table, index: int, kind: DeckKind, drops: _Drops) -> Iterator[Card]:
    for heading in table.headings:
        drops.add("heading", heading)
    rows = table.rows
    texts = [cell_at(row, index) for row in rows]
    if table.header and not table.exact:
        rows = [list(map(unguard, row)) for row in rows]
        texts = list(map(unguard, texts))
    if not table.exact and filled(table.header) <= 1:
        texts = without_markers(texts)
    details = (
        category_column(table, kind),
        *(column_with_role(table, r) for r in ("aliases", "note")),
    )
    category_at, aliases_at, note_at = (None if at == index else at for at in details)
    named = cache(category_id) if kind == "people" else str
    may_be_cut = kind == "questions" and table.separator == "," and table.header
    sections = table.sections if kind == "people" and table.sections else [""] * len(rows)
    for text, row, section in zip(texts, rows, sections, strict=True):
        if may_be_cut and len(row) > len(table.header):
            raise Refusal(
                "uneven_row",
                f"The row “{shorten(text)}” has more cells than the header. "
                "Put a question that holds a comma in double quotes.",
            )
        aliases = split_aliases(cell) if (cell := cell_at(row, aliases_at)) else ()
        category = named(_clipped(cell_at(row, category_at) or section))
        if kind == "people" and category in (FRIEND, REVERSE) and category not in text.casefold():
            category = category.title()  # "Bob, friend" is Bob, and not a blank Friend card.
        yield Card(
            text,
            category,
            tuple(map(_clipped, aliases)) if aliases else (),
            _clipped(cell_at(row, note_at)),
        )


def _clipped(detail: str) -> str:
    return detail if len(detail) <= MAX_ENTRY_LENGTH else detail[: MAX_ENTRY_LENGTH - 1] + "…"


def _key(text: str) -> str:
    return normalize("NFC", text[:MAX_ENTRY_LENGTH].casefold())


def _distinct(entries: Iterable[Card], kind: DeckKind, drops: _Drops) -> tuple[Card, ...]:
    cards, seen = [], set()
    for card in entries:
        if not card.text:
            drops.add("blank")
        elif len(card.text) > MAX_ENTRY_LENGTH:
            drops.add("too_long", card.text)
        elif kind == "people" and card.category in (FRIEND, REVERSE):
            cards.append(card)
        elif (key := _key(card.text)) in seen:
            drops.add("duplicate", card.text)
        else:
            seen.add(key)
            cards.append(card)
    if len(cards) > MAX_ENTRIES:
        raise too_large(f"it has more than {MAX_ENTRIES:,} entries")
    if not cards and drops.counts["too_long"]:
        raise Refusal("empty_deck", f"Every entry is longer than {MAX_ENTRY_LENGTH} characters.")
    if not cards:
        raise files.empty()
    return tuple(cards)
