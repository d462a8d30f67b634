"""Reading new labels for the tiles, to play in another language."""

from parlour.decks import builtin, files
from parlour.decks.cells import unguard
from parlour.decks.headings import mark_headings
from parlour.decks.markers import without_markers
from parlour.decks.report import shorten
from parlour.decks.table import Table, cell_at, check_width, filled
from parlour.engine.errors import Refusal

MAX_LABEL_LENGTH = 40


def read_tile_labels(data: bytes, filename: str = "") -> dict[str, str]:
    """Map built-in tile names to labels. A tile that the file leaves out keeps its name."""
    tables = [table for table in files.read_tables(data, filename) if _size(table)]
    if not tables:
        raise files.empty()
    table = max(tables, key=_size)
    check_width(table.width)
    is_list = _size(table) == 1 or all(filled(row) <= 1 for row in table.rows)
    labels = _in_order(table) if is_list and not _is_one_pair(table) else _by_name(table)
    _check(labels)
    return labels


def _size(table: Table) -> int:
    return 0 if table.left_out else len(table.body())


def _names() -> dict[str, str]:
    return {tile.name.casefold(): tile.name for tile in builtin.tiles()}


def _is_one_pair(table: Table) -> bool:
    return _size(table) == 1 and max(map(filled, table.rows)) == 2


def _in_order(table: Table) -> dict[str, str]:
    names = list(_names().values())
    labels = [cell for row in table.rows for cell in row if cell]
    if (given := len(labels)) != len(names):
        mark_headings(table, "words")
        table.rows_out |= dict.fromkeys(table.doubts, "heading")
        labels = [cell for row in table.body() for cell in row if cell]
    if len(labels) != len(names):
        raise Refusal("bad_tile_labels.count", tiles=len(names), given=str(given))
    return dict(zip(names, without_markers(labels), strict=True))


def _by_name(table: Table) -> dict[str, str]:
    names = _names()
    rows = [row for row in table.rows if row]
    used = [index for index in range(table.width) if any(cell_at(row, index) for row in rows)]
    name_at = max(used, key=lambda at: sum(cell_at(row, at).casefold() in names for row in rows))
    known = [at for at, row in enumerate(rows) if cell_at(row, name_at).casefold() in names]
    if not known:
        raise Refusal("bad_tile_labels.no_names")
    if len(used) != 2:
        raise Refusal("bad_tile_labels.columns")
    label_at = sum(used) - name_at
    # One full row above the first tile is a header; any other unknown row is a mistake.
    full_rows_above = [row for row in rows[: known[0]] if filled(row) > 1]
    labels: dict[str, str] = {}
    for row in full_rows_above[1:] + rows[known[0] :]:
        given, label = cell_at(row, name_at), unguard(cell_at(row, label_at))
        if (name := names.get(given.casefold())) is None:
            raise Refusal("bad_tile_labels.unknown", name=shorten(given))
        if label and labels.setdefault(name, label) != label:
            raise Refusal("bad_tile_labels.twice", name=name)
    return labels


def _check(labels: dict[str, str]) -> None:
    if not labels:
        raise Refusal("bad_tile_labels.none")
    for name, label in labels.items():
        if len(label) > MAX_LABEL_LENGTH:
            raise Refusal("bad_tile_labels.long", name=name, most=MAX_LABEL_LENGTH)
