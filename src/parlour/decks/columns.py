"""Which column of a table holds the cards. No answer is better than a wrong one."""

import re
from collections import Counter
from dataclasses import replace
from statistics import median

from parlour.decks.categories import LABELS, category_id
from parlour.decks.column_names import CARD_ROLES, describes_cards, hinted_roles, is_subject, role
from parlour.decks.headings import beyond_latin, is_figure
from parlour.decks.markers import BULLET
from parlour.decks.table import Table, cell_at, check_width, share
from parlour.engine.cards import DeckKind

_CODE = re.compile(
    r"https?://\S+|\S+\.(jpe?g|png|gif|mp3)|(?![A-Za-z]{3,}[_-]?\d+$)(?=\S*\d)[!-~]+|[!-~]*[a-z][A-Z][!-~]*"
)


def column_with_role(table: Table, wanted: str) -> int | None:
    return next((at for at, label in enumerate(table.header) if role(label) == wanted), None)


def category_column(table: Table, kind: DeckKind) -> int | None:
    """By its header, or else by holding Parlour's own categories."""
    named = column_with_role(table, "category")
    if named is not None or kind != "people":
        return named
    for index in range(table.width):
        if share(table.sample(index, 50), lambda cell: category_id(cell) in LABELS) >= 0.5:
            return index
    if table.width == 2 and not table.header:
        groups = table.sample(1)
        if _is_text(groups) and len(set(groups)) <= 0.7 * min(
            len(groups), len(set(table.sample(0)))
        ):
            return 1
    return None


def with_full_names(table: Table) -> Table:
    """Given names and surnames in two columns make a third, which holds the cards."""
    given, family, name = (column_with_role(table, r) for r in ("forename", "surname", "people"))
    # Beside "Prénom", "Nom" is the surname; beside "Apellidos", "Nombre" is the given name.
    parts = [name if at is None else at for at in (given, family)]
    if None in parts or parts[0] == parts[1]:
        return table
    width = max(table.width, len(table.header))
    check_width(width)

    def extended(row: list[str], cell: str) -> list[str]:
        return [*row, *[""] * (width - len(row)), cell] if cell else row

    def full_name(row: list[str]) -> str:
        first, last = (cell_at(row, at) for at in parts)
        whole = next((a for a, b in ((first, last), (last, first)) if f" {b} " in f" {a} "), "")
        return whole or f"{first} {last}".strip()

    rows = [extended(row, full_name(row)) for row in table.rows]
    return replace(table, rows=rows, header=extended(table.header, "Full name"), card_column=width)


def card_column(table: Table, kind: DeckKind) -> int | None:
    if table.card_column is not None:
        return table.card_column
    used = sorted({at for row in table.rows for at, cell in enumerate(row) if cell})
    headed = (column_with_role(table, wanted) for wanted in (kind, "text"))
    named = next((at for at in headed if at is not None), None)
    if named is not None and named not in used:
        return None
    if len(used) == 1:
        return used[0]
    if kind == "people" and column_with_role(table, "surname") is not None:
        return None
    if named is not None:
        return named
    return None if table.doubtful or _wraps(table) else _by_contents(table, used, kind)


def _wraps(table: Table) -> bool:
    """Whether the rows may be one comma-separated list, broken into lines."""
    lengths = Counter(map(len, filter(None, table.rows)))
    ragged = len(lengths) > 2 and lengths.most_common(1)[0][1] < 0.6 * table.size
    return ragged and table.separator == "," and not table.header


def _by_contents(table: Table, used: list[int], kind: DeckKind) -> int | None:
    samples = {index: table.sample(index) for index in used}
    fullest = max(map(len, samples.values()))
    texts = {
        index: cells
        for index, cells in samples.items()
        if len(cells) >= fullest / 2
        and not describes_cards(cell_at(table.header, index))
        and _is_text(cells)
    }
    if kind == "people" and (categories := category_column(table, kind)) is not None:
        texts.pop(categories, None)
    # A column that says the same few things again and again sorts the cards.
    variety = max((len(set(cells)) for cells in texts.values()), default=0)
    varied = {index: cells for index, cells in texts.items() if len(set(cells)) > variety / 2}
    if not varied:
        return None
    if kind == "questions":
        asking = [at for at, cells in texts.items() if _asks(cells)]
        return _only([at for at in varied if at in asking or not asking])
    if kind == "people":
        return _people_column(table, varied)
    return _words_column(table, varied, skipped=min(varied) != min(texts))


def _only(indexes: list[int]) -> int | None:
    return indexes[0] if len(indexes) == 1 else None


def _is_text(cells: list[str]) -> bool:
    odd = share(cells, lambda cell: is_figure(cell) or BULLET.fullmatch(cell) or _is_code(cell))
    return bool(cells) and odd < 0.7


def _is_code(cell: str) -> bool:
    return bool(_CODE.fullmatch(cell[:80]))


def _asks(cells: list[str]) -> bool:
    return share(cells, lambda cell: cell.endswith(("?", "？", "؟"))) > 0.5


def _length(cells: list[str]) -> float:
    return median(cell.count(" ") + 1 for cell in cells)


def _is_full_name(cell: str) -> bool:
    return " " in cell and not (cell[0].islower() or cell.rpartition(" ")[2][0].islower())


def _people_column(table: Table, columns: dict[int, list[str]]) -> int | None:
    named = [at for at in columns if "people" in hinted_roles(cell_at(table.header, at))]
    if len(named) == 1:
        return named[0]
    names = [at for at, cells in columns.items() if share(cells, lambda c: c[0].islower()) < 0.5]
    if len(columns) == 1 or len(names) == 1:
        return (names or list(columns))[0]
    full = [at for at in names if share(columns[at], _is_full_name) >= 0.5]
    if len(full) > 1 and not table.header:
        return None  # It may be a grid, with a person in every cell.
    return _only([at for at in names[:1] if at in full])


def _words_column(table: Table, columns: dict[int, list[str]], *, skipped: bool) -> int | None:
    """The word being learnt comes before its translations, unless a header says otherwise."""
    for wanted in CARD_ROLES:
        named = [at for at in columns if wanted in hinted_roles(cell_at(table.header, at))]
        if len(named) == 1 and (wanted == "words" or named[0] == min(columns)):
            return named[0]
    first, *others = columns.values()
    if _length(first) > 4 and (skipped or any(_length(cells) <= 2 for cells in others)):
        return None
    subjects = [label.casefold() for label in table.header if is_subject(label)]
    if sum(label.endswith("s") for label in subjects) > 1:
        return None  # "Animals, Fruits, Places" are lists side by side.
    if len(others) > 1 and (skipped or not table.header or len(subjects) == len(table.header)):
        # It may as well be a grid, or a list that wraps, with a card in every cell.
        alike = all(_look(cells) == _look(first) for cells in others)
        return None if alike or skipped else min(columns)
    return min(columns)


def _look(cells: list[str]) -> tuple[bool, bool]:
    return share(cells, beyond_latin) > 0.5, _length(cells) > 2
