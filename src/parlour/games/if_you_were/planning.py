"""The game that a lobby would start, and how long it would last."""

from collections.abc import Sequence

from parlour.engine.game import Entrant, Plan, turns_within
from parlour.games.if_you_were.state import IfYouWereSettings
from parlour.games.if_you_were.variants import VARIANTS
from parlour.games.if_you_were.variants.standard import IfYouWereVariant

ALL_CHIPS, OPENING_CHIPS, WINNING_CHIPS = 150, 5, 25
MOST_TURNS = 200
"""T7: the last turn of a game that nobody wins."""


def _usual_turns(variant: IfYouWereVariant, piles: int) -> float:
    """Until the leader, who earns about half as much again as the average, has won."""
    payout = variant.chips_a_turn + variant.each_seat_adds * piles
    to_win = (WINNING_CHIPS - OPENING_CHIPS) * piles / 1.5
    return max(1, min(to_win, ALL_CHIPS - OPENING_CHIPS * piles)) / payout


def plan(settings: IfYouWereSettings, entrants: Sequence[Entrant]) -> Plan:
    variant = VARIANTS[settings.variant]
    teams, players = variant.teams(entrants), max(1, len(entrants))
    groups = tuple(team.members for team in teams) if len(teams) > 1 else ()
    # Teams alternate, so a round lasts until the larger one has been through its members.
    per_round = len(groups) * max(map(len, groups)) if groups else len(entrants)
    asked, minutes = settings.turns, variant.turn_minutes(players)
    if settings.minutes:
        asked = min(MOST_TURNS, turns_within(settings.minutes, minutes, per_round))
    turns = variant.turns(asked, players)
    likely: float = turns or MOST_TURNS
    if variant.chips:
        likely = min(likely, _usual_turns(variant, len(groups or entrants)))
    return variant.plan(
        groups, turns, likely_turns=likely, minutes_a_turn=minutes, per_round=per_round
    )
