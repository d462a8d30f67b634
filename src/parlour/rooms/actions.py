"""What people can do to a room, whichever game it plays."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta

from parlour.engine.game import Action, Text
from parlour.engine.levels import Level
from parlour.games import GAMES
from parlour.rooms.state import HatUse

AVATARS = 40


class Start(Action, frozen=True):
    """After a game, this is the rematch."""


class ToLobby(Action, frozen=True):
    pass


class End(Action, frozen=True):
    pass


class Pause(Action, frozen=True):
    pass


class Resume(Action, frozen=True):
    pass


class Skip(Action, frozen=True):
    pass


class Configure(Action, frozen=True):
    """Choose the game and its settings. What is left out stays as it is."""

    game: Text | None = None
    settings: dict[Text, Text | int | bool | None] | None = None


class SetHouseRules(Action, frozen=True):
    locked: bool | None = None
    family: bool | None = None
    bot_level: Level | None = None
    ask_first: bool | None = None
    """Whether anybody new needs the host's yes."""
    leaders_only: bool | None = None
    hat: HatUse | None = None


class AddBot(Action, frozen=True):
    pass


class Leave(Action, frozen=True):
    pass


class Reclaim(Action, frozen=True):
    """Take one's seat back from a stand-in."""


class Watch(Action, frozen=True):
    watching: bool


class PickPartner(Action, frozen=True):
    name: Text | None


class PickTeam(Action, frozen=True):
    team: Annotated[int, Meta(ge=0, le=1)] | None


class PickAvatar(Action, frozen=True):
    avatar: Annotated[int, Meta(ge=0, lt=AVATARS)]


class PickLanguage(Action, frozen=True):
    lang: Text


class PutInHat(Action, frozen=True):
    text: Text


class TakeFromHat(Action, frozen=True):
    text: Text


class Remove(Action, frozen=True):
    name: Text


class HandOver(Action, frozen=True):
    name: Text


class Release(Action, frozen=True):
    """Let whoever next joins under this name take the seat, or call that off."""

    name: Text
    released: bool = True


class Admit(Action, frozen=True):
    name: Text


class TurnAway(Action, frozen=True):
    name: Text


class SendAway(Action, frozen=True):
    """One screen; with nought, those that have no token; with none, all but the room's own TV."""

    screen: int | None = None


class StandIn(Action, frozen=True):
    name: Text


class Adjust(Action, frozen=True):
    name: Text
    amount: Annotated[int, Meta(ge=-100, le=100)]


RoomAction = (
    Start
    | ToLobby
    | End
    | Pause
    | Resume
    | Skip
    | Configure
    | SetHouseRules
    | AddBot
    | Leave
    | Reclaim
    | Watch
    | PickPartner
    | PickTeam
    | PickAvatar
    | PickLanguage
    | PutInHat
    | TakeFromHat
    | Remove
    | HandOver
    | Release
    | Admit
    | TurnAway
    | SendAway
    | StandIn
    | Adjust
)
ROOM_ACTION_TYPES = frozenset(get_args(RoomAction))


@cache
def action_decoder(game: str) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(reduce(or_, GAMES[game].action_types, RoomAction))
