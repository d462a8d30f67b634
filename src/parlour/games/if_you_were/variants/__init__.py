"""The ways to play, a file each."""

from parlour.games.if_you_were.state import IfYouWere
from parlour.games.if_you_were.variants import (
    challenge,
    lightning,
    mix_and_match,
    party,
    reverse,
    standard,
    teams,
    together,
)

VARIANTS: dict[str, standard.IfYouWereVariant] = {
    file.VARIANT.name: file.VARIANT
    for file in (standard, party, together, teams, lightning, challenge, mix_and_match, reverse)
}
STYLES = {variant.style.name: variant.style for variant in VARIANTS.values()}


def style_of(game: IfYouWere) -> standard.Interview:
    """The turn's style is its variant's, unless a Reverse card was drawn (P11)."""
    return STYLES[game.turn.style]
