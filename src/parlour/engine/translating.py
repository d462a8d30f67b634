"""L1: how a card's text reaches a device in its own language.

States and views hold a card's id, which is its English text. A field that does so has the type
`CardText`, and that is all that a game need do: the room translates it on the way out, and in an
action on the way back. A struct's `is_typed` exempts a card that a player typed (L3).
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

CardText = Annotated[str, "card text"]
"""A word, a name, a note or a question. It may lie in a tuple, or among a dict's values."""

Say = Callable[[str], str]
Value = TypeVar("Value")


def _is_card_text(hint: object) -> bool:
    return hint == CardText or any(map(_is_card_text, get_args(hint)))


def _may_hold_any(hint: object) -> bool:
    if isinstance(hint, type) and issubclass(hint, Struct):
        # A `Stage` stands for every game's own kind.
        return bool(hint.__subclasses__() or card_fields(hint))
    return hint == CardText or any(map(_may_hold_any, get_args(hint)))


@cache
def card_fields(struct: type[Struct]) -> Mapping[str, bool]:
    """The fields worth looking at, and whether each is card text or only has some further in."""
    hints = get_type_hints(struct, include_extras=True)
    names = (name for name in struct.__struct_fields__ if _may_hold_any(hints[name]))
    return {name: _is_card_text(hints[name]) for name in names}


def _walk(value: Any, say: Say, is_card_text: bool) -> Any:
    if isinstance(value, str):
        return say(value) if is_card_text else value
    if isinstance(value, Struct):
        return translated(value, say)
    if isinstance(value, tuple):
        return tuple([_walk(item, say, is_card_text) for item in value])
    if isinstance(value, dict):
        return {key: _walk(item, say, is_card_text) for key, item in value.items()}
    return value


def is_typed(value: object) -> bool:
    """Whether a player typed the card that a struct is about, which may read like any other."""
    return getattr(value, "is_typed", False)


def translated(value: Value, say: Say) -> Value:
    """A struct with all of its card text put through `say`."""
    if not isinstance(value, Struct) or not (fields := card_fields(type(value))):
        return value
    if is_typed(value):
        fields = {name: is_card_text for name, is_card_text in fields.items() if not is_card_text}
    return replace(value, **{n: _walk(getattr(value, n), say, fields[n]) for n in fields})


def translated_fields(values: dict[str, Any], say: Say, *structs: type[Struct]) -> dict[str, Any]:
    """The same for some of the fields of these structs, laid side by side as in a view."""
    return values | {
        name: _walk(values[name], say, is_card_text)
        for struct in structs
        for name, is_card_text in card_fields(struct).items()
        if name in values
    }
