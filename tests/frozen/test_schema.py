"""Every stored type, field and order, against the record of them in `schema.txt`.

Stores that people already have must go on opening, so a stored type may only gain a field with a
default, or a value or type where there was a choice of them. Any other change needs a higher
`store.FORMAT` and a migration: see "Changing what is stored" in docs/developing.md.

To renew the record: python -m tests.frozen.test_schema
"""

from pathlib import Path

import pytest
from msgspec import NODEFAULT, defstruct, inspect

from parlour.engine.cards import Card
from parlour.engine.game import State
from parlour.games import GAMES
from parlour.rooms.kept import About
from parlour.rooms.receipts import NOTICES
from parlour.rooms.state import Room

RECORD = Path(__file__).with_name("schema.txt")
STORED = (Room, Card, About, *(game.state for game in GAMES.values()))


class Schema:
    """`types` has a list of lines for each type: its encoding, and then a line for each field."""

    def __init__(self, *roots):
        self.types = {}
        for root in roots:
            self.name(inspect.type_info(root))

    def name(self, kind):
        match kind:
            case inspect.StructType():
                return self.struct(kind)
            case inspect.UnionType():
                return "|".join(map(self.name, kind.types))
            case inspect.LiteralType():
                return "|".join(map(repr, kind.values))
            case inspect.CollectionType():
                return f"[ {self.name(kind.item_type)} ]"
            case inspect.TupleType():
                return f"( {' '.join(map(self.name, kind.item_types))} )"
            case inspect.DictType():
                return f"{{ {self.name(kind.key_type)} : {self.name(kind.value_type)} }}"
        return type(kind).__name__.removesuffix("Type").lower()

    def struct(self, kind):
        # Two games may each have a type of the same name.
        games = (name for name in GAMES if f".{name.replace('-', '_')}." in kind.cls.__module__)
        name = ".".join([*games, kind.cls.__name__])
        if kind.cls is not State:  # It stands for the games' own states.
            tag = f", with {kind.tag_field} = {kind.tag!r}" if kind.tag else ""
            encoding = ("an array" if kind.array_like else "a map") + tag
            self.types[name] = [encoding, *map(self.field, kind.fields)]
        return name

    def field(self, field):
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        # What was left out of a record takes the default, so that is stored too, in effect.
        shown = "..." if hasattr(default, "__struct_fields__") else repr(default)
        return f"{field.encode_name} {self.name(field.type)}" + f" = {shown}" * (not field.required)


def today():
    notices = ["a receipt's answer, as its place here", *(f"{notice} = " for notice in NOTICES)]
    return Schema(*STORED).types | {"Notice": [line.strip() for line in notices]}


def recorded():
    blocks = (block.split("\n  ") for block in RECORD.read_text("utf-8").strip().split("\n\n"))
    return {name: lines for name, *lines in blocks}


def still_reads(was, now):
    """Whether a field is the same, but for having more choices."""
    old, new = was.split(), now.split()
    if "=" not in old and "=" in new:
        new = new[: new.index("=")]
    pairs = zip(old, new, strict=False)
    return len(old) == len(new) and all({*a.split("|")} <= {*b.split("|")} for a, b in pairs)


def breakages(was, now):
    for name, (encoding, *fields) in was.items():
        if name not in now:
            yield f"{name} is no longer stored, or has another name"
            continue
        new_encoding, *new_fields = now[name]
        if new_encoding != encoding:
            yield f"{name} was {encoding}, and is now {new_encoding}"
        old, new = ({line.split()[0]: line for line in lines} for lines in (fields, new_fields))
        for field, line in old.items():
            if not still_reads(line, new.get(field, "")):
                yield f"{name} had `{line}`, and now has `{new.get(field, 'no such field')}`"
        for field in new.keys() - old.keys():
            if "=" not in new[field].split():
                yield f"{name} has a new field with no default: `{new[field]}`"
        by_name = encoding.startswith("a map")
        order = [field for field in new if field in old or not by_name]
        if old.keys() <= new.keys() and order[: len(old)] != list(old):
            yield f"{name} has its fields in another order"


def test_what_was_stored_can_still_be_read():
    broken = list(breakages(recorded(), today()))
    assert not broken, "\n".join([*broken, "", __doc__])


A, B = ("a", int), ("b", str, "")


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ([A, B, ("c", int, 0)], None),
        ([("a", int | None), B], None),
        ([A], "no such field"),
        ([("a", str), B], "now has `a str`"),
        ([A, ("b", str, "x")], "now has `b str = 'x'`"),
        ([A, ("c", int), B], "new field with no default"),
        ([A, ("c", int, 0), B], "another order"),
    ],
)
def test_the_test_tells_a_safe_change_from_a_breaking_one(fields, complaint):
    was, now = (Schema(defstruct("T", each, array_like=True)).types for each in ([A, B], fields))
    found = " ".join(breakages(was, now))
    assert complaint in found if complaint else not found


if __name__ == "__main__":
    blocks = ("\n  ".join([name, *lines]) for name, lines in sorted(today().items()))
    RECORD.write_text("\n\n".join(blocks) + "\n", "utf-8")
