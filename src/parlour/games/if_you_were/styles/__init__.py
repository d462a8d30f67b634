"""The kinds of turn: who sees the card, who asks, how guesses are taken and what they pay."""

from parlour.games.if_you_were.state import IfYouWere, StyleName
from parlour.games.if_you_were.styles.interview import Interview
from parlour.games.if_you_were.styles.reverse import Reverse
from parlour.games.if_you_were.styles.sealed import Lightning, Mix
from parlour.games.if_you_were.styles.team import TeamTurn

STYLES: dict[StyleName, Interview] = {
    "interview": Interview(),
    "reverse": Reverse(),
    "team": TeamTurn(),
    "lightning": Lightning(),
    "mix": Mix(),
}


def style_of(game: IfYouWere) -> Interview:
    return STYLES[game.turn.style]
