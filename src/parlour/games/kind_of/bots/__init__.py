"""The bots of Kind Of. Importing this loads none of their knowledge."""

from parlour.engine.bots import BotCommand, Player
from parlour.games.kind_of.bots.player import decide, pause

BOT = Player(pause, decide)


def knows(word: str) -> bool:
    from parlour.games.kind_of.bots import vocabulary

    return vocabulary.knows(word)


def commands() -> dict[str, BotCommand]:
    from parlour.games.kind_of.bots.lines import COMMANDS

    return COMMANDS
