"""Print web/src/protocol.ts, so that the client's types come from the server's own."""

import json
from typing import Any, get_args

from msgspec import NODEFAULT, inspect

from parlour.decks import builtin
from parlour.decks.grid import Grid
from parlour.decks.report import MAX_BYTES, MAX_ENTRY_LENGTH
from parlour.engine.bank import ADJUSTED, Line
from parlour.engine.game import MAX_TEXT, TABLE, Action, Past, Settings
from parlour.engine.spoken import deck_languages
from parlour.engine.views import Hand, PrivateView, Stage
from parlour.games import GAMES
from parlour.rooms import actions as do
from parlour.rooms import codes, hat, kept
from parlour.rooms.updates import Ack
from parlour.rooms.views import PublicView
from parlour.rooms.wording import LONGEST_NAME

SCALARS = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}

# A tap that waited out a lost connection must not start, end or change some later game.
FOR_ONE_STATUS = (
    do.Start,
    do.ToLobby,
    do.Configure,
    do.End,
    do.Pause,
    do.Resume,
    do.StandIn,
    do.Adjust,
)


def narrowed(kind: inspect.StructType, field: inspect.Field) -> inspect.Type:
    """The registry knows every value that a variant or a ledger's reason can have."""
    if field.name == "variant":
        return inspect.LiteralType(tuple(GAMES[str(kind.tag)].variants))
    if (kind.cls, field.name) == (Line, "reason"):
        reasons = [reason for game in GAMES.values() for reason in game.reasons]
        return inspect.LiteralType(tuple(dict.fromkeys([*reasons, ADJUSTED])))
    return field.type


class Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def name(self, kind: Any) -> str:
        match kind:
            case inspect.Metadata():
                return self.name(kind.type)
            case inspect.LiteralType():
                return " | ".join(json.dumps(value) for value in kind.values)
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in kind.cls)
            case inspect.UnionType():
                return " | ".join(map(self.name, kind.types))
            case inspect.VarTupleType() | inspect.ListType():
                return f"Array<{self.name(kind.item_type)}>"
            case inspect.DictType():
                return f"Record<string, {self.name(kind.value_type)}>"
            case inspect.StructType() if kind.cls in (Settings, Stage, Hand, Past):
                each_games = inspect.multi_type_info(kind.cls.__subclasses__())
                return " | ".join(map(self.name, each_games))
            case inspect.StructType():
                self.interfaces[kind.cls.__name__] = "".join(f"  {f};\n" for f in self.fields(kind))
                return str(kind.cls.__name__)
        return SCALARS[type(kind)]

    def fields(self, kind: inspect.StructType) -> list[str]:
        sent = issubclass(kind.cls, Action)
        may_omit = sent or kind.cls.__struct_config__.omit_defaults
        return [f'{kind.tag_field}: "{kind.tag}"'] * bool(kind.tag) + [
            f"{field.name}{'?' * (may_omit and field.default is not NODEFAULT)}: "
            + self.name(narrowed(kind, field))
            for field in kind.fields
            if not (sent and field.name in Action.__struct_fields__)
        ]

    def actions(self, name: str, types: tuple[type[Action], ...]) -> str:
        kinds: Any = inspect.multi_type_info(types)
        cases = "".join(f"\n  | {{ {'; '.join(self.fields(kind))} }}" for kind in kinds)
        return f"export type {name} ={cases};\n"


def holds_for() -> str:
    """How long each room action stays meant. Skip, like a game's actions, answers one prompt."""
    spans = "".join(
        f'  {kind.__struct_config__.tag}: "{"status" if kind in FOR_ONE_STATUS else "room"}",\n'
        for kind in get_args(do.RoomAction)
        if kind is not do.Skip
    )
    return (
        'export const HOLDS_FOR: Partial<Record<Action["type"], "status" | "room">> = '
        f"{{\n{spans}}};\n"
    )


def registry() -> str:
    games = [game for game in GAMES.values() if not game.solo]
    constants = {
        "SOLO_GAMES": [game.name for game in GAMES.values() if game.solo],
        "DECK_KINDS": {game.name: [*game.decks, *["tiles"] * game.has_tiles] for game in games},
        "VARIANT_SIZES": {
            game.name: {name: [way.fewest, way.most] for name, way in game.variants.items()}
            for game in games
        },
        "AVATARS": do.AVATARS,
        "DECK_LANGUAGES": deck_languages(),
        "TABLE": TABLE,
        "LONGEST_SLIP": hat.LONGEST_SLIP,
        "MOST_SLIPS_EACH": hat.MOST_EACH,
    }
    each = [
        *constants.items(),
        *(pair for game in GAMES.values() for pair in game.constants.items()),
    ]
    return "".join(f"export const {name} = {json.dumps(value)} as const;\n" for name, value in each)


def protocol() -> str:
    writer = Writer()
    surfaces = [game.state.__annotations__["surface"] for game in GAMES.values()]
    for struct in (PublicView, PrivateView, Ack, Grid, kept.KeptDeck, *surfaces):
        writer.name(inspect.type_info(struct))
    actions = {"RoomAction": get_args(do.RoomAction)} | {
        f"{game.state.__name__}Action": game.action_types for game in GAMES.values()
    }
    colors = dict.fromkeys(tile.color for tile in builtin.tiles())
    tiles = {color: [t.name for t in builtin.tiles() if t.color == color] for color in colors}
    return "\n".join(
        [
            "// Written by `make protocol` from the server's types. Do not edit.\n",
            *(
                f"export interface {name} {{\n{body}}}\n"
                for name, body in writer.interfaces.items()
            ),
            *(writer.actions(name, types) for name, types in actions.items()),
            f"export type Action = {' | '.join(actions)};\n",
            holds_for(),
            registry(),
            f"export const MAX_TEXT = {MAX_TEXT};\nexport const LONGEST_NAME = {LONGEST_NAME};\n"
            f"export const SHORTEST_CODE = {codes.SHORT};\n"
            f"export const MAX_DECK_BYTES = {MAX_BYTES};\n"
            f"export const MAX_CARD_LENGTH = {MAX_ENTRY_LENGTH};\n",
            f"export const KEPT_DAYS = {kept.KEPT_DAYS};\n"
            f"export const DELETED_DAYS = {kept.DELETED_DAYS};\n"
            f"export const LONGEST_DECK_NAME = {kept.LONGEST_DECK_NAME};\n",
            "export const TILES = {",
            *(f"  {color}: {json.dumps(names)}," for color, names in tiles.items()),
            "} as const;",
        ]
    )


if __name__ == "__main__":
    print(protocol())
