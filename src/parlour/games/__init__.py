"""The registry of games. Nothing else outside a game's folder names it."""

from typing import cast

from parlour.engine.bots import ViewT
from parlour.engine.description import ActionT, Game, Rules, SettingsT, StateT
from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Settings, State
from parlour.engine.views import AnyBotView
from parlour.games import daily, if_you_were, kind_of

AnyGame = Game[State, Settings, Action, AnyBotView]

GAMES: dict[str, AnyGame] = {}
_BY_SETTINGS: dict[type[Settings], AnyGame] = {}


def register(game: Game[StateT, SettingsT, ActionT, ViewT]) -> None:
    # Safe because a room finds a game by its settings, and so only ever hands it its own types.
    GAMES[game.name] = _BY_SETTINGS[game.settings] = cast(AnyGame, game)


register(kind_of.GAME)
register(if_you_were.GAME)
register(daily.GAME)

DECK_USES = {kind: use for game in reversed(GAMES.values()) for kind, use in game.decks.items()}
"""A deck that somebody brings is measured against the first game that deals its kind."""


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal("unknown_game", name=name, games=list(GAMES))
    return GAMES[name]


def game_for(settings: Settings) -> AnyGame:
    return _BY_SETTINGS[type(settings)]


def rules_for(settings: Settings) -> Rules[State, Settings, Action]:
    return _BY_SETTINGS[type(settings)].rules
