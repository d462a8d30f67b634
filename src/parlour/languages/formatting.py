"""Fluent, which takes a tenth of a second to load."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import MAX_PART_LENGTH, Pattern
from fluent.runtime.types import FluentType
from fluent.syntax.ast import Message

# Fluent gives up on a sentence with too long a part, and a parameter may be anybody's text.
_LONGEST = MAX_PART_LENGTH - 300


class _Items(tuple[str, ...], FluentType):
    """A list, in a form that Fluent will hand to a function."""


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


_FUNCTIONS: dict[str, Any] = {
    "COUNT": len,
    "JOIN": lambda items, separator: _clipped(separator.join(items)),
}


@cache
def patterns(path: Path) -> tuple[FluentBundle, dict[str, Pattern]]:
    """A file's sentences by key, which is `message` or `message.attribute`."""
    bundle = FluentBundle([path.parents[1].name, "en"], _FUNCTIONS, use_isolating=False)
    source = path.read_text(encoding="utf-8") if path.exists() else ""
    bundle.add_resource(resource := FluentResource(source))
    found: dict[str, Pattern] = {}
    for name in (entry.id.name for entry in resource.body if isinstance(entry, Message)):
        message = bundle.get_message(name)
        found |= {name: message.value} if message.value else {}
        found |= {f"{name}.{part}": pattern for part, pattern in message.attributes.items()}
    return bundle, found


def _argument(value: object) -> object:
    if isinstance(value, list | tuple):
        return _Items(value)
    return value if isinstance(value, int) else _clipped(str(value))


def render(path: Path, key: str, params: Mapping[str, Any]) -> str:
    bundle, found = patterns(path)
    text, errors = bundle.format_pattern(found[key], {n: _argument(v) for n, v in params.items()})
    if errors:
        raise errors[0]
    return str(text)
