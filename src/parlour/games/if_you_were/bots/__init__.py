"""The bots of If You Were. Importing this loads none of their knowledge."""

from parlour.engine.bots import BotCommand, Player
from parlour.games.if_you_were.bots.player import decide, pause

BOT = Player(pause, decide)


def commands() -> dict[str, BotCommand]:
    from parlour.games.if_you_were.bots.lines import COMMANDS

    return COMMANDS


def knows_question(text: str) -> bool:
    from parlour.games.if_you_were.bots.questions import recognise

    return recognise(text) is not None


def knows_person(text: str) -> bool:
    from parlour.games.if_you_were.bots.names import known_as

    return known_as(text) is not None
