"""Taking the cards from the chosen columns, and accounting for every other cell."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from unicodedata import normalize

from parlour.decks.categories import category_id
from parlour.decks.cells import is_own_header, split_aliases, unguard
from parlour.decks.markers import without_markers
from parlour.decks.report import (
    EXAMPLES,
    MAX_ENTRY_LENGTH,
    REASONS,
    Dropped,
    Edits,
    shorten,
)
from parlour.decks.table import Table, cell_at, column_of, filled, put, tidy
from parlour.engine.cards import FRIEND, REVERSE, Card
from parlour.engine.errors import Refusal
from parlour.languages import Sentence


def choose(tables: list[Table], numbers: set[int], edits: Edits) -> None:
    """Settle which columns and rows count, and leave the cells as players will see them."""
    lists = [table for table in tables if not table.left_out]

    def row_at(number: int) -> tuple[Table, int]:
        table = lists[bisect(lists, number, key=lambda table: table.first_row) - 1]
        if not 0 <= (at := number - table.first_row) < len(table.rows):
            raise Refusal("bad_edit.row", row=str(number))
        return table, at

    for table, at in map(row_at, edits.keep_rows):
        table.rows_out.pop(at, None)
    for table, at in map(row_at, edits.skip_rows):
        if table.rows[at]:
            table.rows_out.setdefault(at, "removed")
    for table in lists:
        _use_columns(table, numbers, edits)
    for row, column, text in edits.mend:
        _mend(*row_at(row), column, tidy(text))


def _mend(table: Table, at: int, column: int, text: str) -> None:
    if not 0 <= (index := column - table.first_column) < table.width:
        raise Refusal("bad_edit.column", row=str(table.first_row + at), column=str(column))
    if table.uses.get(index) == "name":
        raise Refusal("bad_edit.name", column=column)
    if text:
        put(table.rows[at], index, text)
    elif cell_at(table.rows[at], index):
        table.cells_out[at, index] = "removed"


def _use_columns(table: Table, numbers: set[int], edits: Edits) -> None:
    cards = [at for at in range(table.width) if table.first_column + at in numbers]
    if not cards:
        table.left_out = "other_list"
        return
    notes = is_own_header(table.header) if edits.notes is None else edits.notes
    wanted = {"note": notes, "name": table.added in cards}
    table.uses = {
        at: detail
        for at, detail in table.holds.items()
        if wanted.get(detail, True) and table.first_column + at not in edits.skip_columns
    } | dict.fromkeys(cards, "card")
    for index in () if table.exact else table.uses:
        rows = [row for row in table.body() if index < len(row) and row[index]]
        texts = column_of(rows, index)
        if table.header:
            texts = list(map(unguard, texts))
        if filled(table.header) <= 1 and index in cards:
            texts = without_markers(texts)
        for row, text in zip(rows, texts, strict=True):
            row[index] = text


def _entries(table: Table, kind: str) -> Iterator[tuple[int, int, Card]]:
    cards = sorted(at for at, use in table.uses.items() if use == "card")
    details = {use: at for at, use in table.uses.items() if use != "card"}
    named = cache(category_id) if kind == "people" else str
    may_be_cut = kind == "questions" and table.separator == "," and table.header

    def detail(at: int, name: str) -> str:
        index = details.get(name)
        return "" if (at, index) in table.cells_out else cell_at(table.rows[at], index)

    for at, row in enumerate(table.rows):
        if at in table.rows_out:
            continue
        if may_be_cut and len(row) > len(table.header):
            raise Refusal("uneven_row", row=shorten(row[0]))
        for index in cards:
            if not (text := cell_at(row, index)):
                continue
            if not details:
                yield at, index, Card(text)
                continue
            category = named(_clipped(detail(at, "category")))
            if category in (FRIEND, REVERSE) and kind == "people" and category not in text.lower():
                category = category.title()  # "Bob, friend" is Bob, and not a blank Friend card.
            aliases = split_aliases(cell) if (cell := detail(at, "aliases")) else ()
            aliases = tuple(map(_clipped, aliases))
            yield at, index, Card(text, category, aliases, _clipped(detail(at, "note")))


def _clipped(detail: str) -> str:
    return shorten(detail, MAX_ENTRY_LENGTH)


def pick(tables: list[Table], kind: str) -> list[Card]:
    """The distinct cards. Cells that give none are marked in their tables."""
    cards = []
    spellings: dict[str, tuple[str, ...]] = {}
    for table in tables:
        for at, index, card in _entries(table, kind):
            if (at, index) in table.cells_out:
                continue
            if len(card.text) > MAX_ENTRY_LENGTH:
                table.cells_out[at, index] = "too_long"
            elif kind == "people" and card.category in (FRIEND, REVERSE):
                cards.append(card)
            else:
                key = normalize("NFC", card.text.casefold())
                earlier = spellings.get(key, ())
                if earlier and (earlier[2:] or any(_same(card.text, old) for old in earlier)):
                    table.cells_out[at, index] = "duplicate"
                else:
                    spellings[key] = (*earlier, card.text)
                    cards.append(card)
    return cards


def _same(one: str, other: str) -> bool:
    """Of two texts that fold alike. "Maße" is not "Masse", but "MASSE" may be either."""
    careless = any(text.isupper() or text.islower() for text in (one, other))
    return careless or one.lower() == other.lower()


def why_left_out(table: Table, at: int, index: int) -> str:
    """One of `REASONS`, or nothing for a cell that is a card or belongs to one."""
    if reason := table.rows_out.get(at) or table.cells_out.get((at, index)) or table.left_out:
        return reason
    if index not in table.uses:
        return "note" if table.holds.get(index) == "note" else "other_column"
    if table.uses[index] == "card":
        return ""
    row = table.rows[at]
    cards = (i for i, use in table.uses.items() if use == "card" and cell_at(row, i))
    return "" if any((at, i) not in table.cells_out for i in cards) else "no_card"


def _left_out(table: Table) -> Iterator[tuple[str, str]]:
    """Each reason and text: of a whole row where that is left out, and else of a cell."""
    cards = [index for index, use in table.uses.items() if use == "card"]
    marked = {at for at, _ in table.cells_out}
    for at, row in enumerate(table.rows):
        if table.left_out:
            yield from [(table.left_out, table.name or row[-1])] if row else []
        elif at in table.rows_out:
            yield table.rows_out[at], ", ".join(filter(None, row))
        elif len(row) != 1 or cards[0] or at in marked:  # Else it is one card and no more.
            blank = not (cell_at(row, cards[0]) or any(cell_at(row, index) for index in cards))
            if blank:
                yield "blank", ""
            for index, cell in enumerate(row):
                plainly_used = index in table.uses and not blank and at not in marked
                if cell and not plainly_used and (reason := why_left_out(table, at, index)):
                    yield reason, cell


def dropped(tables: list[Table]) -> tuple[Dropped, ...]:
    counts: Counter[str] = Counter()
    examples: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for table in tables:
        for reason, text in _left_out(table):
            counts[reason] += 1
            if text and len(examples[reason]) < EXAMPLES:
                examples[reason][shorten(text)] = None
    limit = {"most": MAX_ENTRY_LENGTH}
    return tuple(
        Dropped(
            reason,
            Sentence(f"dropped.{reason}", limit).say(),
            counts[reason],
            tuple(examples[reason]),
        )
        for reason in REASONS
        if counts[reason]
    )
