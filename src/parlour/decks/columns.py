"""What each column of a table holds. No answer is better than a wrong one."""

import re
from collections import Counter
from statistics import median

from parlour.decks.categories import category_id
from parlour.decks.column_names import CARD_ROLES, DETAIL_ROLES, role, roles_within, words_in
from parlour.decks.markers import BULLET
from parlour.decks.table import (
    Table,
    beyond_latin,
    cell_at,
    column_of,
    filled,
    is_figure,
    is_lower,
    share,
)
from parlour.languages import labels

_CODE = re.compile(
    r"https?://\S+|\S+\.(jpe?g|png|gif|mp3)|[!-~]*[a-z][A-Z][!-~]*"
    r"|(?![A-Za-z]{3,}[_-]?\d+$)(?=\S*\d)[!-~]+"
)


def _headed(table: Table, wanted: str) -> int | None:
    return next((at for at, label in enumerate(table.header) if role(label) == wanted), None)


def _samples(table: Table) -> dict[int, list[str]]:
    """The filled cells of each column, from rows spread over the whole table."""
    body = table.body()
    rows = body[:: len(body) // 500 | 1]
    return {index: cells for index in range(table.width) if (cells := column_of(rows, index))}


def find_details(table: Table, kind: str) -> None:
    """Note the columns of categories, aliases and notes. People may get one more column."""
    if kind == "people":
        _add_full_names(table)
        _add_subheadings(table)
    table.holds |= {at: name for name in DETAIL_ROLES if (at := _headed(table, name)) is not None}
    if kind == "people" and "category" not in table.holds.values():
        columns, known = _samples(table), labels("categories")
        for at, cells in columns.items():
            groups = at == 1 and len(columns) == 2 and not table.header and _is_text(cells)
            few = groups and len(set(cells)) <= 0.7 * min(len(cells), len(set(columns.get(0, ()))))
            if few or share(cells[:50], lambda cell: category_id(cell[:60]) in known) >= 0.5:
                table.holds.setdefault(at, "category")
                break


def _add_full_names(table: Table) -> None:
    given, family, name = (_headed(table, wanted) for wanted in ("forename", "surname", "people"))
    # Beside "Prénom", "Nom" is the surname; beside "Apellidos", "Nombre" is the given name.
    parts = [at for at in (name if at is None else at for at in (given, family)) if at is not None]
    if len(set(parts)) < 2:
        return

    def full_name(row: list[str]) -> str:
        first, last = (cell_at(row, at) for at in parts)
        whole = next((a for a, b in ((first, last), (last, first)) if f" {b} " in f" {a} "), "")
        return whole or f"{first} {last}".strip()

    names = ["" if at in table.rows_out else full_name(row) for at, row in enumerate(table.rows)]
    table.add_column(labels("columns")["fullName"], names)
    table.card_column = table.added
    table.holds = dict.fromkeys(parts, "name")


def _add_subheadings(table: Table) -> None:
    """Each person's category is the subheading above them, if there are several."""
    if len(table.rows_out) < 2 or filled(table.header) > 1:
        return
    heading, cells = "", []
    for at, row in enumerate(table.rows):
        if at in table.rows_out:
            heading = row[-1].strip("#/:=*_- ") or heading
        cells.append(heading if row and at not in table.rows_out else "")
    if len(set(cells) - {""}) > 1:
        table.add_column(labels("columns")["category"], cells)


def card_column(table: Table, kind: str) -> int | None:
    if table.card_column is not None or table.doubtful:
        return table.card_column
    columns = _samples(table)
    for wanted in (kind, "text"):
        named = [at for at, label in enumerate(table.header) if role(label) == wanted]
        # "Week 1 words" beside "Week 2 words" settles nothing.
        if len({tuple(words_in(table.header[at])) for at in named}) < len(named):
            return None
        if named:
            return named[0] if column_of(table.body(), named[0]) else None
    if len(columns) == 1:
        return min(columns)
    if _wraps(table) or (kind == "people" and _headed(table, "surname") is not None):
        return None
    fullest = max(map(len, columns.values()), default=0)
    texts = {
        at: cells
        for at, cells in columns.items()
        if len(cells) >= fullest / 2 and _is_text(cells) and not _is_detail(table, at)
    }
    # A column that says the same few things again and again sorts the cards.
    variety = max((len(set(cells)) for cells in texts.values()), default=0)
    varied = {at: cells for at, cells in texts.items() if len(set(cells)) > variety / 2}
    labels = {at: cell_at(table.header, at) for at in varied}
    hinted = [at for at, label in labels.items() if kind in roles_within(label)]
    if len(named := hinted or [at for at in labels if role(labels[at]) in CARD_ROLES]) == 1:
        return named[0]
    likely = _likely(table, varied, kind) if len(varied) > 1 else list(varied)
    return likely[0] if len(likely) == 1 else None


def _likely(table: Table, columns: dict[int, list[str]], kind: str) -> list[int]:
    """Of several columns of varied text, those that look like cards."""
    first, *others = columns.values()
    if kind == "questions":
        return [at for at in columns if share(columns[at], lambda cell: cell[-1] in "?？؟") > 0.5]
    if kind == "people":
        names = [at for at in columns if share(columns[at], is_lower) < 0.5]
        full = [at for at in names if share(columns[at], _is_full_name) >= 0.5]
        return names[:1] if names[:1] == full[:1] and (table.header or len(full) == 1) else names
    # The word being learnt comes before its translations. But sentences may come before their
    # words, and columns that are all alike may be lists side by side.
    labels = [cell_at(table.header, at) for at in columns]
    named = any(role(label) in ("language", "other") for label in labels)
    top = labels if table.header else [cells[0] for cells in columns.values() if table.doubts]
    series = len({tuple(words_in(label)) for label in top}) == 1
    plurals = sum(label.endswith("s") for label in top) > 1
    alike = all(_look(cells) == _look(first) for cells in others)
    if not named and alike and (len(others) > 1 or series or plurals):
        return list(columns)
    sentences = _length(first) > 4 and any(_length(cells) <= 2 for cells in others)
    signed = "people" in roles_within(labels[0])  # "Your name", on a form
    return list(columns) if sentences or signed else [min(columns)]


def _wraps(table: Table) -> bool:
    """Whether the rows may be one comma-separated list, broken into lines."""
    lengths = Counter(map(len, table.body()))
    ragged = len(lengths) > 1 and lengths.most_common(1)[0][1] < 0.6 * lengths.total()
    return ragged and max(lengths) > 2 and table.separator == "," and not table.header


def _is_detail(table: Table, index: int) -> bool:
    """By its header's last word, too: "English meaning", "word type"."""
    label = cell_at(table.header, index)
    named = role(label) or role("".join(words_in(label)[-1:]))
    return index in table.holds or named in (*DETAIL_ROLES, "aside")


def _is_text(cells: list[str]) -> bool:
    return (
        share(cells, lambda c: is_figure(c) or BULLET.fullmatch(c) or _CODE.fullmatch(c[:80])) < 0.7
    )


def _is_full_name(cell: str) -> bool:
    return " " in cell and not (cell[0].islower() or cell.rpartition(" ")[2][0].islower())


def _length(cells: list[str]) -> float:
    return median(cell.count(" ") + 1 for cell in cells)


def _look(cells: list[str]) -> tuple[bool, bool]:
    return share(cells, beyond_latin) > 0.5, _length(cells) > 2
