"""The games that a room can play."""

from typing import Any

from parlour.engine.game import Rules
from parlour.games import if_you_were, kind_of
from parlour.games.if_you_were.state import IfYouWere, IfYouWereSettings, PastPersonality
from parlour.games.if_you_were.view import IfYouWereHand, IfYouWereStage
from parlour.games.kind_of.state import KindOf, KindOfSettings, PastTurn
from parlour.games.kind_of.view import KindOfHand, KindOfStage

GAMES: dict[str, Rules[Any, Any]] = {"kind-of": kind_of.RULES, "if-you-were": if_you_were.RULES}

AnyGame = KindOf | IfYouWere
AnySettings = KindOfSettings | IfYouWereSettings
AnyStage = KindOfStage | IfYouWereStage
AnyHand = KindOfHand | IfYouWereHand
AnyRecap = tuple[PastTurn | PastPersonality, ...]

_BY_SETTINGS = {rules.settings: rules for rules in GAMES.values()}


def rules_for(settings: AnySettings) -> Rules[Any, Any]:
    return _BY_SETTINGS[type(settings)]
