"""M6: what the audience may guess at, and laugh at."""

from parlour.engine.audience import Riddle
from parlour.games.if_you_were import laughs
from parlour.games.if_you_were.actions import IfYouWereAction, Laugh
from parlour.games.if_you_were.state import IfYouWere
from parlour.games.if_you_were.steps import is_revealed
from parlour.games.if_you_were.variants import style_of


def riddle(game: IfYouWere) -> Riddle | None:
    """From the first answer, after which the card cannot be traded, until the reveal."""
    clues, style = game.surface.clues, style_of(game)
    if not clues or is_revealed(game):
        return None
    chance = 1 if style.one_guess else len(clues)
    return Riddle(game.turn.card, style.prize(clues[-1].round), chance)


def applause(game: IfYouWere) -> tuple[str, ...]:
    return ("laugh",) if laughs.is_open(game) else ()


def applaud(game: IfYouWere, action: IfYouWereAction) -> IfYouWere:
    assert isinstance(action, Laugh)
    return laughs.count(game, action.clue)
