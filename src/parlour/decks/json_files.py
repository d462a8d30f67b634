"""JSON and JSON Lines as tables: one for each list in the document."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from parlour.decks.cells import join_aliases
from parlour.decks.report import MAX_COLUMNS
from parlour.decks.table import Table, check_cell_count, check_entry_count, check_width, trimmed
from parlour.engine.errors import Refusal

_OPENING = re.compile(r"""\s*(//.*\s*)?(\[\s*(["'{\[\]]|\d+\s*,)|\{\s*["'}])""")
_MAX_DEPTH = 20


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text[:1000]))


def read_json(text: str) -> list[Table]:
    # A list or an object takes the memory of several cells.
    check_cell_count(text.count(",") + 3 * (text.count("[") + text.count("{")))
    try:
        if re.match(r'\s*\{("text": .*\}\s*$|.*\} *\n\s*\{)', text[:100_000]):
            return [_table(msgspec.json.Decoder().decode_lines(text), ())]
        return list(_tables(msgspec.json.decode(text), ()))
    except msgspec.DecodeError as error:
        raise Refusal("bad_json.syntax", error=str(error)) from None
    except RecursionError:
        raise Refusal("bad_json.deep", most=_MAX_DEPTH) from None


def _tables(value: Any, path: tuple[str, ...]) -> Iterator[Table]:
    if not isinstance(value, dict):
        yield _table(value if isinstance(value, list) else [value], path)
    elif len(value) == 1 and isinstance(inner := next(iter(value.values())), dict):
        yield from _tables(inner, (*path, *value))
    elif len(value) <= MAX_COLUMNS and _holds_list(value):
        for key, inner in value.items():
            if _holds_list(inner) or (isinstance(inner, dict) and len(inner) > 10):
                yield from _tables(inner, (*path, key))
            else:  # It describes the lists beside it.
                yield Table([trimmed([_cell(inner)])], left_out="heading")
    # A mapping has its keys as the first column: {"Hund": "dog"}, {"Hund": {"meaning": "dog"}}.
    elif all(isinstance(inner, dict) for inner in value.values()):
        yield _table([{"key": key} | inner for key, inner in value.items()], path)
    else:
        yield _table([list(pair) for pair in value.items()], path, exact=True)


def _holds_list(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_list, value.values()))
    return isinstance(value, list)


def _table(items: list[Any], path: tuple[str, ...], *, exact: bool = False) -> Table:
    if len(path) > _MAX_DEPTH:
        raise Refusal("bad_json.deep", most=_MAX_DEPTH)
    check_entry_count(len(items))
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    check_width(len(keys))
    check_cell_count(len(keys) * len(items))

    def cells(item: Any) -> list[Any]:
        if isinstance(item, dict):
            return [item.get(key) for key in keys]
        return item if isinstance(item, list) else [item]

    rows = [trimmed(map(_cell, cells(item))) for item in items]
    # Only a list of rows can start with a header.
    exact = exact or not all(isinstance(item, list) for item in items)
    return Table(rows, ".".join(trimmed(path)), trimmed(keys), exact)


def _cell(value: Any) -> str:
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return join_aliases(list(filter(None, map(_cell, parts))))
    return "" if value is None else str(value)
