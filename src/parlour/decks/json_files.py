"""JSON and JSON Lines as tables: one for each list in the document."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec

from parlour.decks.cells import join_aliases
from parlour.decks.table import (
    Table,
    check_cell_count,
    check_entry_count,
    check_width,
    tidy,
    trimmed,
)
from parlour.engine.errors import Refusal

_OPENING = re.compile(r"""\s*(//.*\s*)?(\[\s*(["'{\[\]]|\d+\s*,)|\{\s*["'}])""")
_MAX_DEPTH = 20


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text[:1000]))


def read_json(text: str) -> list[Table]:
    check_cell_count(text.count(",") + text.count("["))
    try:
        if re.match(r"\s*\{.*\} *\n\s*\{", text[:100_000]):
            document: Any = msgspec.json.Decoder().decode_lines(text)
        else:
            document = msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise Refusal("bad_json", f"The file is not valid JSON ({error}).") from None
    except RecursionError:
        raise _too_deep() from None
    return list(islice(_tables(document, ()), 1000))


def _too_deep() -> Refusal:
    return Refusal("bad_json", f"The JSON is nested more than {_MAX_DEPTH} levels deep.")


def _tables(value: Any, path: tuple[str, ...]) -> Iterator[Table]:
    if len(path) > _MAX_DEPTH:
        raise _too_deep()
    name = tidy(".".join(path))
    if isinstance(value, list):
        yield _list_table(value, name)
    elif isinstance(value, dict):
        if _is_card(value):
            yield _list_table([value], name)
        elif any(map(_holds_list, value.values())):
            for key, inner in value.items():
                # A flat object beside a list describes it.
                if _holds_list(inner) or (isinstance(inner, dict) and len(inner) > 10):
                    yield from _tables(inner, (*path, key))
        elif len(value) == 1 and isinstance(inner := next(iter(value.values())), dict):
            yield from _tables(inner, (*path, *value))
        else:
            yield _mapping_table(value, name)


def _is_card(value: dict[str, Any]) -> bool:
    """A lone record, as in JSON Lines of one line."""
    return "text" in value and all(
        key == "aliases" or not isinstance(inner, list | dict) for key, inner in value.items()
    )


def _holds_list(value: Any, depth: int = 0) -> bool:
    if depth > _MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, dict):
        return any(_holds_list(inner, depth + 1) for inner in value.values())
    return isinstance(value, list)


def _mapping_table(mapping: dict[str, Any], name: str) -> Table:
    """{"Hund": "dog"} and {"Hund": {"meaning": "dog"}} have their keys as the first column."""
    if all(isinstance(inner, dict) for inner in mapping.values()):
        return _list_table([{"key": key} | inner for key, inner in mapping.items()], name)
    return _list_table([list(pair) for pair in mapping.items()], name, exact=True)


def _list_table(items: list[Any], name: str, *, exact: bool = False) -> Table:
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
    return Table(rows, name=name, header=list(map(tidy, keys)), exact=exact)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        parts = [part for part in value if isinstance(part, str)]
        return join_aliases(parts)
    return "" if value is None or isinstance(value, dict | bool) else str(value)
