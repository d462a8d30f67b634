"""The bots of If You Were. Importing this loads none of their knowledge."""

from parlour.engine.bots import BotCommand, Player
from parlour.games.if_you_were.bots.player import decide, pause

BOT = Player(pause, decide)


def commands() -> dict[str, BotCommand]:
    from parlour.games.if_you_were.bots.lines import COMMANDS

    return COMMANDS
