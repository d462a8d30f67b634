"""P17: the standard game, with no category announced."""

from parlour.engine.cards import FRIEND
from parlour.games.if_you_were.variants.standard import IfYouWereVariant, Interview

VARIANT = IfYouWereVariant(
    name="challenge",
    style=Interview(),
    left_out=frozenset({FRIEND}),
    announces=False,
    minutes_a_turn=3,
)
